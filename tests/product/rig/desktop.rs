//! A program in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{Folder, eventually, installed};

/// A process that does not outlive its test.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    /// Waits for it to end, and tells whether it succeeded.
    #[track_caller]
    pub(crate) fn succeeds(&mut self) -> bool {
        assert!(eventually(|| self.0.try_wait().unwrap().is_some()), "it is still running");
        self.0.wait().unwrap().success()
    }

    /// Sends a signal, which must be what ends it.
    #[track_caller]
    pub(crate) fn ends_by(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
        assert!(!self.succeeds());
        assert_eq!(self.0.wait().unwrap().signal(), Some(signal.as_raw()));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

/// An X server with no window manager, so that a window lies at the screen's origin.
pub(crate) struct Desktop {
    display: String,
    _server: Process,
    folder: Folder,
}

impl Desktop {
    pub(crate) const SIZE: (usize, usize) = (1280, 720);

    /// Starts the server, or reports a skipped test if that cannot be done here.
    pub(crate) fn start() -> Option<Self> {
        if !installed(&["Xvfb", "xdotool"]) {
            return None;
        }
        let folder = Folder::new();
        let mut server = folder.command("Xvfb");
        server
            .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir .".split(' '));
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap();
        Some(Self { display: format!(":{}", number.unwrap()), _server: server, folder })
    }

    /// Starts `command`, waits for its first frame and gives it the focus.
    pub(crate) fn open(&self, command: &mut Command) -> Process {
        let program = command.env("DISPLAY", &self.display).stdout(Stdio::null()).spawn().unwrap();
        let program = Process(program);
        assert!(eventually(|| self.pixels().iter().any(|&pixel| pixel != 0)), "nothing was drawn");
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window()));
        program
    }

    pub(crate) fn window(&self) -> String {
        self.xdotool("search --sync --onlyvisible --name .").lines().next().unwrap().into()
    }

    pub(crate) fn xdotool(&self, line: &str) -> String {
        self.run("xdotool", line)
    }

    pub(crate) fn run(&self, program: &str, line: &str) -> String {
        let mut command = self.folder.command(program);
        let output = command.env("DISPLAY", &self.display).args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{program} {line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The screen as `0RGB`, from the file that the server draws in.
    pub(crate) fn pixels(&self) -> Vec<u32> {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let (_, picture) = file.split_at(file.len() - 4 * Self::SIZE.0 * Self::SIZE.1);
        picture.as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes) & 0x00FF_FFFF).collect()
    }
}
