//! A program in a real pseudo-terminal, with an emulator for a screen.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use super::eventually;

pub(crate) struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<Output>>,
}

/// All that the program has written, and the screen that it makes.
#[derive(Default)]
pub(crate) struct Output {
    pub(crate) bytes: Vec<u8>,
    emulator: vt100::Parser,
}

impl Pty {
    /// Starts `command` at 80 × 24.
    pub(crate) fn start(command: &Command) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        for (name, value) in command.get_envs() {
            builder.env(name, value.unwrap_or_default());
        }
        let child = pair.slave.spawn_command(builder).unwrap();

        let output = Arc::<Mutex<Output>>::default();
        let (shared, mut reader) = (Arc::clone(&output), pair.master.try_clone_reader().unwrap());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let Ok(mut output) = shared.lock() else { return };
                output.bytes.extend(&buffer[..length]);
                output.emulator.process(&buffer[..length]);
            }
        });
        Self { keyboard: pair.master.take_writer().unwrap(), master: pair.master, child, output }
    }

    /// The output, which stalls the link while it is locked.
    pub(crate) fn link(&self) -> Arc<Mutex<Output>> {
        Arc::clone(&self.output)
    }

    pub(crate) fn output(&self) -> MutexGuard<'_, Output> {
        self.output.lock().unwrap()
    }

    pub(crate) fn screen(&self) -> vt100::Screen {
        self.output().emulator.screen().clone()
    }

    pub(crate) fn has_sent(&self, bytes: &str) -> bool {
        String::from_utf8_lossy(&self.output().bytes).contains(bytes)
    }

    pub(crate) fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The column and row at which some words start.
    pub(crate) fn find(screen: &vt100::Screen, words: &str) -> Option<(u16, u16)> {
        (0..)
            .zip(screen.rows(0, screen.size().1.into()))
            .find_map(|(row, text)| Some((text[..text.find(words)?].chars().count() as u16, row)))
    }

    /// Clicks on some words, once they have stopped moving.
    #[track_caller]
    pub(crate) fn click(&mut self, words: &str) {
        let mut place = None;
        assert!(eventually(|| {
            std::thread::sleep(std::time::Duration::from_millis(300));
            std::mem::replace(&mut place, Self::find(&self.screen(), words)) == place
                && place.is_some()
        }));
        let (column, row) = place.unwrap();
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 2, row + 1));
    }

    #[track_caller]
    pub(crate) fn wait_until(&self, condition: impl Fn(&vt100::Screen) -> bool) {
        assert!(eventually(|| condition(&self.screen())), "screen:\n{}", self.screen().contents());
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    pub(crate) fn resize(&self, cols: u16, rows: u16) {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Waits for the program to end, and tells whether it succeeded.
    #[track_caller]
    pub(crate) fn succeeds(&mut self) -> bool {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "it is still running");
        self.child.wait().unwrap().success()
    }

    /// Sends a signal, which must be what ends the program.
    #[track_caller]
    pub(crate) fn ends_by(&mut self, signal: Signal) {
        self.signal(signal);
        let mut ended = None;
        let has_ended = || {
            ended = waitpid(Some(self.pid()), WaitOptions::NOHANG).unwrap();
            ended.is_some()
        };
        assert!(eventually(has_ended), "it is still running");
        assert_eq!(ended.unwrap().1.terminating_signal(), Some(signal.as_raw()), "{ended:?}");
    }

    /// Stalls the terminal for good, as Ctrl+S does outside raw mode.
    #[cfg(target_os = "linux")]
    pub(crate) fn stop_output(&self) {
        use rustix::fs::{Mode, OFlags, open};
        use rustix::termios::{Action, tcflow};

        let device = open(self.master.tty_name().unwrap(), OFlags::NOCTTY, Mode::empty());
        tcflow(device.unwrap(), Action::OOff).unwrap();
    }

    pub(crate) fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    /// Waits until every mode is as a shell expects it.
    #[track_caller]
    pub(crate) fn wait_until_restored(&self) {
        self.wait_until(|screen| {
            let fresh = vt100::Parser::default();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.input_mode_formatted() == fresh.screen().input_mode_formatted()
        });
        let sent = String::from_utf8_lossy(&self.output().bytes).into_owned();
        let pairs =
            [("\x1b[>15u", "\x1b[<1u"), ("\x1b[?1004h", "\x1b[?1004l"), ("\x1b[?7l", "\x1b[?7h")];
        for (on, off) in pairs {
            assert!(sent.rfind(on).unwrap() < sent.rfind(off).unwrap(), "{on:?} is still on");
        }
        assert!(eventually(|| !self.is_raw()), "it is still raw");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
