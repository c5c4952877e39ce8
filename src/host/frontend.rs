//! Chooses between a window and the terminal.

use std::io;

use anglerfish_core::draw::Canvas;
use anglerfish_core::runner::Frontend;
use anglerfish_minifb::Window;
use anglerfish_term::{Colors, Graphics, Terminal};

use super::{Error, window};

/// Which built-in frontend shows an app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontendKind {
    /// A window, or the terminal when there is no display.
    #[default]
    Auto,
    /// A window.
    Window,
    /// The terminal.
    Terminal,
}

/// Whether `kind` comes to the terminal, unless a window fails to open.
pub(super) fn is_terminal(kind: FrontendKind) -> bool {
    kind == FrontendKind::Terminal || (kind == FrontendKind::Auto && !Window::is_available())
}

/// Opens a frontend. An app that `edits` needs Ctrl+Z for undo.
pub(super) fn open(
    kind: FrontendKind,
    title: &str,
    canvas: Canvas,
    (colors, graphics): (Option<Colors>, Graphics),
    edits: bool,
) -> Result<Box<dyn Frontend>, Error> {
    let window = || -> io::Result<Box<dyn Frontend>> {
        if kind == FrontendKind::Auto && !Window::is_available() {
            return Err(io::Error::other("there is no display"));
        }
        window::open(canvas, title)
    };
    let terminal = || -> io::Result<Box<dyn Frontend>> {
        let mut terminal = Terminal::open_with(colors.unwrap_or_else(Colors::detect), graphics)?;
        if edits {
            terminal.deliver_ctrl_z();
        }
        Ok(Box::new(terminal))
    };
    let opened = match kind {
        FrontendKind::Window => window().map_err(|cause| format!("cannot open a window: {cause}")),
        FrontendKind::Terminal => {
            terminal().map_err(|cause| format!("cannot use the terminal: {cause}"))
        }
        FrontendKind::Auto => window().or_else(|first| {
            terminal().map_err(|second| format!("nowhere to play: {first}, and {second}"))
        }),
    };
    opened.map_err(|message| Error::Display(io::Error::other(message)))
}
