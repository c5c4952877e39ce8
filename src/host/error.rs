//! Why a command failed.

use std::io;
use std::process::ExitCode;

use anglerfish_core::assets::FileError;
use anglerfish_core::gui::Diagnostics;

use super::messages::tell;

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
    /// Signals could not be caught, so work would be at risk.
    #[error("cannot catch signals: {0}")]
    Signals(io::Error),
    /// A layout has errors.
    #[error(transparent)]
    Layout(#[from] Diagnostics),
    /// Online play could not begin, or could not go on.
    #[error("{0}")]
    Online(String),
    /// The text editor that started the language server has gone, or has broken the protocol.
    #[error("language client: {0}")]
    LanguageClient(io::Error),
}

impl Error {
    /// Prints the error on standard error, and gives the code to exit with.
    pub fn exit_code(self) -> ExitCode {
        match self {
            // The reader has seen enough, as `head` does.
            error if error.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::Layout(diagnostics) => tell(diagnostics),
            error => tell(format_args!("error: {error}")),
        }
        ExitCode::FAILURE
    }

    pub(super) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
