//! What the tests drive the product with.

#[cfg(target_os = "linux")]
pub(crate) mod desktop;
pub(crate) mod game;
#[cfg(feature = "lsp")]
pub(crate) mod language_client;
pub(crate) mod probe;
#[cfg(unix)]
pub(crate) mod pty;
pub(crate) mod relay;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A working folder, which is also the home of programs started in it.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("pêche à pied ").unwrap())
    }

    /// Writes a file, and any folders above it.
    pub(crate) fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn list(&self, name: &str) -> Vec<std::ffi::OsString> {
        std::fs::read_dir(self.path(name)).unwrap().map(|it| it.unwrap().file_name()).collect()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A command that can reach none of the user's display, files or speakers.
    pub(crate) fn command(&self, program: impl Into<PathBuf>) -> Command {
        #[cfg(unix)]
        stop_ignoring_signals();
        let mut command = Command::new(program.into());
        command.current_dir(&self.0);
        if cfg!(unix) {
            command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
            command.env("HOME", self.path("")).env("TMPDIR", self.path(""));
            command.env("PULSE_SERVER", "unix:absent").env("ALSA_CONFIG_PATH", "alsa.conf");
            command.env("TERM", "xterm-256color");
        }
        command
    }
}

/// Under `nohup` or in a script's background job, the tests start with signals ignored, and so would
/// the programs that they start. A signal that is caught has its default action again in a child.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// Whether all of `programs` can be started. If not, says so where the test harness cannot hide it.
pub(crate) fn installed(programs: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = |name: &str| std::env::split_paths(&path).any(|folder| folder.join(name).is_file());
    let missing = programs.iter().find(|name| !found(name));
    missing.inspect(|name| skip(&format!("{name} is not installed"))).is_none()
}

/// Says that the running test cannot be done on this machine. `.ci/test` fails on the word SKIPPED.
pub(crate) fn skip(reason: &str) {
    let test = std::thread::current();
    let notice = format!("SKIPPED {}: {reason}\n", test.name().unwrap_or("a test"));
    // The harness would capture `eprintln!`, and other tests could print between two writes.
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// Whether `condition` comes true. The deadline only keeps a failure from hanging.
pub(crate) fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_mins(1);
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}
