//! The terminal modes that a game needs, and the promise to undo them.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, terminal};

/// Whether the modes are on. A process has one terminal, and the panic hook must reach it.
static ENTERED: AtomicBool = AtomicBool::new(false);

/// Turns the modes on, until [`leave`] or a panic.
pub(crate) fn enter() -> io::Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
    });

    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    let mut out = io::stdout().lock();
    execute!(out, EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
    execute!(out, EnableMouseCapture, EnableFocusChange)?;
    // Both are optional. Asking whether the kitty protocol exists would delay the first frame, and
    // terminals without it ignore the request.
    let _ = execute!(out, EnableBracketedPaste);
    let _ = execute!(out, PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()));
    Ok(())
}

/// Turns the modes off, if they are on. Errors are dropped: the terminal may be gone.
pub(crate) fn leave() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    // The lock waits for a frame that is half written.
    let mut out = io::stdout().lock();
    let _ = execute!(out, PopKeyboardEnhancementFlags);
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, DisableFocusChange, DisableMouseCapture, SetAttribute(Attribute::Reset));
    let _ = execute!(out, cursor::Show, EnableLineWrap, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

/// Writes a frame, to be shown all at once where the terminal can. After [`leave`] it does nothing,
/// so that a late frame cannot land on the shell's screen.
pub(crate) fn write_frame(frame: &str) {
    let mut out = io::stdout().lock();
    if ENTERED.load(Ordering::SeqCst) {
        let _ = write!(out, "\x1b[?2026h{frame}\x1b[?2026l").and_then(|()| out.flush());
    }
}
