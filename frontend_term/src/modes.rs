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

/// Whether the terminal may hold images, which outlive the screen that they are on.
static HAS_IMAGES: AtomicBool = AtomicBool::new(false);

const FREE_IMAGES: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// Adds each key's text to what the kitty keyboard protocol reports. crossterm has no name for it.
const REPORT_TEXT: &str = "\x1b[=16;2u";

/// A frame is written in pieces of this many bytes, so that leaving need not wait for all of it.
const PIECE: usize = 4096;

/// Turns the modes on, until [`leave`] or a panic, and asks the terminal `questions`.
pub(crate) fn enter(questions: &str) -> io::Result<()> {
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
    // Both are optional, and terminals without them ignore the request.
    let _ = execute!(out, EnableBracketedPaste);
    let _ = execute!(out, PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()));
    if cfg!(unix) {
        write!(out, "{REPORT_TEXT}{questions}")?;
    }
    out.flush()
}

/// Notes that images are about to be sent. Returns what frees any earlier ones.
#[cfg(feature = "pixels")]
pub(crate) fn start_images() -> &'static str {
    HAS_IMAGES.store(true, Ordering::SeqCst);
    FREE_IMAGES
}

/// Turns the modes off, if they are on. Errors are dropped: the terminal may be gone.
pub(crate) fn leave() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    // The lock waits for a frame to be broken off.
    let mut out = io::stdout().lock();
    if HAS_IMAGES.swap(false, Ordering::SeqCst) {
        let _ = out.write_all(FREE_IMAGES.as_bytes());
    }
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
    if !ENTERED.load(Ordering::SeqCst) {
        return;
    }
    let mut rest = frame;
    let _ = out.write_all(b"\x1b[?2026h");
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE));
        if out.write_all(piece.as_bytes()).is_err() || !ENTERED.load(Ordering::SeqCst) {
            // This ends a picture or any other sequence that is open.
            let _ = out.write_all(b"\x1b\\");
            break;
        }
    }
    let _ = out.write_all(b"\x1b[?2026l").and_then(|()| out.flush());
}
