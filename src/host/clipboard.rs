//! The system's clipboard where there is one, and a private one elsewhere.

use std::cell::OnceCell;

/// Copy and paste that always work within the app.
pub(super) struct Clipboard {
    /// Opened at first use, since that can be slow.
    system: OnceCell<Option<arboard::Clipboard>>,
    private: String,
}

impl Clipboard {
    pub(super) fn system() -> Self {
        Self { system: OnceCell::new(), private: String::new() }
    }

    pub(super) fn private() -> Self {
        Self { system: OnceCell::from(None), private: String::new() }
    }

    pub(super) fn copy(&mut self, text: String) {
        if let Some(system) = self.open() {
            // The private copy stands in if this fails.
            let _ = system.set_text(&text);
        }
        self.private = text;
    }

    pub(super) fn paste(&mut self) -> String {
        let shared = self.open().and_then(|system| system.get_text().ok());
        shared.unwrap_or_else(|| self.private.clone())
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system.get_or_init(|| arboard::Clipboard::new().ok());
        self.system.get_mut()?.as_mut()
    }
}
