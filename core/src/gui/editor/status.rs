//! The last thing that the editor had to tell the user.

/// The message in the status line. It is only for show, so it is not hashed.
#[derive(Clone, Debug, Default)]
pub(crate) struct StatusLine {
    message: Option<String>,
    is_warning: bool,
}

impl StatusLine {
    pub(crate) fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    pub(crate) fn is_warning(&self) -> bool {
        self.is_warning
    }

    pub(crate) fn say(&mut self, message: impl Into<String>) {
        *self = Self { message: Some(message.into()), is_warning: false };
    }

    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        *self = Self { message: Some(message.into()), is_warning: true };
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Shows what went wrong with an edit, or clears the line if nothing did.
    pub(crate) fn report(&mut self, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.clear(),
            Err(reason) => self.warn(reason),
        }
    }
}
