//! The system's clipboard where there is one, and a private one elsewhere.

use std::cell::OnceCell;
use std::io::Write;
use std::process::{Command, Stdio};

/// Copy and paste that always work within the app.
pub(super) struct Clipboard {
    /// Opened at first use, since that can be slow.
    system: OnceCell<Option<arboard::Clipboard>>,
    /// Under Wayland, wl-clipboard's programs are tried first. The library reaches only X11's clipboard, which a
    /// compositor may keep from a window that is not X11's, or else needs a protocol that some lack.
    is_wayland: bool,
    private: String,
}

impl Clipboard {
    pub(super) fn system() -> Self {
        let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
        Self { system: OnceCell::new(), is_wayland, private: String::new() }
    }

    pub(super) fn private() -> Self {
        Self { system: OnceCell::from(None), is_wayland: false, private: String::new() }
    }

    pub(super) fn copy(&mut self, text: String) {
        let is_copied = self.is_wayland && wayland_copy(&text).is_some();
        if !is_copied && let Some(system) = self.open() {
            // The private copy stands in if this fails.
            let _ = system.set_text(&text);
        }
        self.private = text;
    }

    pub(super) fn paste(&mut self) -> String {
        let shared = self.is_wayland.then(wayland_paste).flatten();
        let shared = shared.or_else(|| self.open()?.get_text().ok());
        shared.unwrap_or_else(|| self.private.clone())
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system.get_or_init(|| arboard::Clipboard::new().ok());
        self.system.get_mut()?.as_mut()
    }
}

fn wayland_copy(text: &str) -> Option<()> {
    let mut command = Command::new("wl-copy");
    command
        .args(["--type", "text/plain"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut copier = command.spawn().ok()?;
    let written = copier.stdin.take()?.write_all(text.as_bytes());
    (copier.wait().ok()?.success() && written.is_ok()).then_some(())
}

fn wayland_paste() -> Option<String> {
    let pasted = Command::new("wl-paste").args(["--no-newline", "--type", "text"]).output().ok()?;
    pasted.status.success().then(|| String::from_utf8_lossy(&pasted.stdout).into_owned())
}
