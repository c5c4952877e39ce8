//! What a loop needs of a window, a terminal or any other place to play.

use std::io;
use std::time::Duration;

use crate::draw::{Canvas, DrawList};
use crate::input::{Event, VirtualPad};

/// Turns a device's input into events, and shows frames. It knows nothing of ticks or of the app.
///
/// `examples/own_frontend.rs` is a whole one.
///
/// ```
/// use std::{io, time::Duration};
///
/// use anglerfish_core::runner::{Frontend, FrontendStatus};
/// use anglerfish_core::{draw::DrawList, input::Event};
///
/// /// Keeps the words of the first frame, and then closes.
/// struct Reader(Vec<String>);
///
/// impl Frontend for Reader {
///     fn wait(&mut self, _: Duration, _: &mut Vec<Event>) -> io::Result<FrontendStatus> {
///         Ok(FrontendStatus::Ended)
///     }
///
///     fn present(&mut self, list: &DrawList) -> io::Result<()> {
///         self.0.extend(list.labels().map(|label| label.text.string.to_owned()));
///         Ok(())
///     }
/// }
/// ```
pub trait Frontend {
    /// Waits until there is input or `timeout` has passed, and adds all that has come to `events`.
    ///
    /// # Errors
    /// If the device cannot be read. That ends the program.
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus>;

    /// Shows a frame: as pixels from a [`Rasterizer`](crate::raster::Rasterizer), or by painting
    /// the list's [commands](DrawList::commands) in some other way.
    ///
    /// # Errors
    /// If it cannot be shown. That ends the program.
    fn present(&mut self, list: &DrawList) -> io::Result<()>;

    /// Says which canvas the app has, before the first frame. The pointer's positions are on it, and
    /// if it is not fixed, the frontend sends [`Event::Resize`]. [`Canvas::in_window`] works out both.
    fn set_canvas(&mut self, canvas: Canvas) {
        let _ = canvas;
    }

    /// Fills the screen, or stops doing so, if it can.
    ///
    /// # Errors
    /// If it has a window that cannot do so. The app goes on.
    fn set_fullscreen(&mut self, is_fullscreen: bool) -> io::Result<()> {
        let _ = is_fullscreen;
        Ok(())
    }

    /// Says which keys steer the app now, or that it is in a menu.
    fn set_virtual_pad(&mut self, pad: Option<&VirtualPad>) {
        let _ = pad;
    }

    /// The [grain](DrawList::grain) of its picture.
    fn grain(&self) -> f32 {
        0.0
    }

    /// Whether its frames should [describe](DrawList::descriptions) their menus.
    fn wants_descriptions(&self) -> bool {
        false
    }

    /// Whether the player is looking at it. Gamepads count only while they are.
    fn has_focus(&self) -> bool {
        true
    }

    /// How many ticks pass between frames at best: 1 gives 60 frames a second.
    fn ticks_per_frame(&self) -> u32 {
        1
    }

    /// Whether it can take a frame now. While it cannot, frames are skipped and ticks go on.
    fn is_ready(&self) -> bool {
        true
    }

    /// Whether it needs a frame although the picture is the same, as after a resize.
    fn is_stale(&self) -> bool {
        false
    }
}

/// Whether a [`Frontend`] is still in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontendStatus {
    /// Carry on.
    Open,
    /// The user asked to close it. It still works, so the app may
    /// [ask first](crate::sim::App::confirms_close).
    CloseRequested,
    /// It has gone, or the system said to end. There is nobody to ask.
    Ended,
}
