//! A program in a real window, on an X server of its own, or on a Wayland compositor inside that.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{Folder, eventually, installed, skip};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Window {
    Minifb,
    Winit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Server {
    X11,
    /// Weston, which gives all of its screen to the one window. That screen is a window of the X server, so
    /// the same tools press keys and take pictures.
    Wayland,
}

/// An X server with no window manager, so that a window lies at the screen's origin.
pub(crate) struct Desktop {
    window: Window,
    display: String,
    compositor: Option<Process>,
    _server: Process,
    folder: Folder,
}

impl Desktop {
    pub(crate) const SIZE: (usize, usize) = (1280, 720);

    /// Starts the server, or reports a skipped test if that cannot be done here.
    pub(crate) fn start() -> Option<Self> {
        Self::with(Window::Minifb, Server::X11, "us")
    }

    /// The same for either window on either server, with a keyboard layout.
    pub(crate) fn with(window: Window, server: Server, layout: &str) -> Option<Self> {
        let mut desktop = Self::on_x11(window)?;
        // Each device has a layout of its own, and xdotool's is made at its first key.
        desktop.xdotool("key Shift_L");
        desktop.run("setxkbmap", layout);
        if server == Server::Wayland {
            desktop.compositor = Some(desktop.start_weston()?);
            desktop.focus();
        }
        Some(desktop)
    }

    fn start_weston(&self) -> Option<Process> {
        if !installed(&["weston"]) {
            return None;
        }
        let line = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland --no-config \
            --width=1280 --height=720 --idle-time=0";
        let mut weston = self.folder.command("weston");
        weston
            .args(line.split_whitespace())
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path(""));
        let weston = Process(weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        assert!(eventually(|| self.folder.path("wayland").exists()), "weston did not start");
        Some(weston)
    }

    fn on_x11(window: Window) -> Option<Self> {
        if window == Window::Winit && !cfg!(feature = "winit") {
            skip("it needs `--workspace`, or the feature `winit`");
            return None;
        }
        if !installed(&["Xvfb", "xdotool", "setxkbmap"]) {
            return None;
        }
        let folder = Folder::new();
        let mut server = folder.command("Xvfb");
        server
            .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir .".split(' '));
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap();
        Some(Self {
            window,
            display: format!(":{}", number.unwrap()),
            compositor: None,
            _server: server,
            folder,
        })
    }

    /// Starts `command`, waits for its first frame and gives it the focus.
    pub(crate) fn open(&self, command: &mut Command) -> Process {
        command.env("ANGLERFISH_WINDOW", format!("{:?}", self.window)).env("LANG", "C.UTF-8");
        let program = Process(self.connect(command).stdout(Stdio::null()).spawn().unwrap());
        // An empty screen is black or grey.
        let has_color = |pixel: &u32| pixel & 0xFF != pixel >> 16;
        assert!(eventually(|| self.pixels().iter().any(has_color)), "nothing was drawn");
        if self.compositor.is_none() {
            self.focus();
        } else {
            // Weston follows the pointer's moves and not its place. Against a corner, the two agree.
            // Then it goes where its picture lights no bar.
            self.xdotool("mousemove 1279 719 mousemove 0 0 mousemove 320 300");
        }
        program
    }

    fn focus(&self) {
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window()));
    }

    /// Gives `command` this display, and no other.
    pub(crate) fn connect<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        match self.compositor {
            Some(_) => command
                .env("WAYLAND_DISPLAY", "wayland")
                .env("XDG_RUNTIME_DIR", self.folder.path("")),
            None => command.env("DISPLAY", &self.display),
        }
    }

    /// The program's window, or the compositor's.
    pub(crate) fn window(&self) -> String {
        let by = if self.compositor.is_some() { "class" } else { "name" };
        self.xdotool(&format!("search --sync --onlyvisible --{by} ."))
            .lines()
            .next()
            .unwrap()
            .into()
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
