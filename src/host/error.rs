//! Why a command failed.

use std::io;
use std::process::ExitCode;

use anglerfish_core::assets::FileError;
use anglerfish_core::gui::Diagnostics;

/// A failure, in words for the user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read, used or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The window or the terminal could not be used.
    #[error("{0}")]
    Display(io::Error),
    /// Standard output could not be written.
    #[error("standard output: {0}")]
    Output(io::Error),
    /// A layout has errors.
    #[error(transparent)]
    Layout(#[from] Diagnostics),
}

impl Error {
    /// Prints the error on standard error, and gives the code to exit with.
    pub fn exit_code(self) -> ExitCode {
        match self {
            // The reader has seen enough, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Layout(diagnostics) => tell(diagnostics),
            error => tell(format_args!("error: {error}")),
        }
        ExitCode::FAILURE
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a terminal that has gone.
pub(super) fn tell(message: impl std::fmt::Display) {
    use io::Write;
    let _ = writeln!(io::stderr(), "{}", inert(message));
}

/// Escapes the control characters that a terminal would obey, as JSON does: text from files is in
/// all that is printed.
pub(super) fn inert(message: impl std::fmt::Display) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for character in message.to_string().chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            let _ = write!(text, "\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}
