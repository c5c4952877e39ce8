//! What a host can run.

use std::sync::Arc;

use serde::Serialize;

use super::{Request, Simulation};
use crate::draw::Draw;
use crate::files::FileError;
use crate::input::{InputSnapshot, Key, VirtualPad};
use crate::time::Tick;

/// A whole program, menus included: a [`Simulation`] of input snapshots that can be drawn.
///
/// ```
/// use anglerfish_core::draw::{Draw, DrawList};
/// use anglerfish_core::input::{InputSnapshot, Key};
/// use anglerfish_core::sim::{App, PlainState, Request};
///
/// #[derive(Clone, serde::Serialize)]
/// struct Door {
///     open: bool,
/// }
///
/// impl PlainState for Door {
///     type Input = InputSnapshot;
///     fn update(&mut self, input: &InputSnapshot) {
///         self.open |= input.pressed(Key::Escape);
///     }
/// }
///
/// impl Draw for Door {
///     fn draw(&self, _list: &mut DrawList, _blend: f32) {}
/// }
///
/// impl App for Door {
///     fn take_requests(&mut self) -> Vec<Request> {
///         if self.open { vec![Request::Quit] } else { Vec::new() }
///     }
/// }
/// ```
pub trait App: Simulation<Input = InputSnapshot> + Draw {
    /// Hands over what the app has asked of its host since the last call.
    fn take_requests(&mut self) -> Vec<Request> {
        Vec::new()
    }

    /// Whether the picture will stay as it is until there is input, so that the host may rest.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether closing should send [`CloseRequested`](crate::input::Notice::CloseRequested) and
    /// wait for [`Request::Quit`], as it must while there is unsaved work.
    fn confirms_close(&self) -> bool {
        false
    }

    /// The documents that would be lost if the program ended now. It is asked often, so share them.
    ///
    /// A host that keeps backups (`Host::back_up`) has each on disk for as long as it is listed here. Those that
    /// are left at the end come back in the next start's first tick, as
    /// [`Notice::Recovered`](crate::input::Notice::Recovered).
    fn unsaved_work(&self) -> Vec<Arc<[u8]>> {
        Vec::new()
    }

    /// Fields that the `run` command prints beside the tick and the hash, for scripts to check.
    fn report(&self) -> impl Serialize
    where
        Self: Sized,
    {
    }

    /// A replay file of what has been played, for `--record` and for crash reports.
    fn recording(&self) -> Option<Vec<u8>> {
        None
    }

    /// Goes on from `tick` of a replay file, with the player in control. A viewer in a browser asks for
    /// this, and [`Session::resume`](crate::replay::Session::resume) does the work.
    ///
    /// # Errors
    /// If it cannot, and then the app is as it was. By default it never can.
    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        let _ = (replay, tick);
        Err(FileError::new("replay", "this game's replays can only be watched"))
    }

    /// Whether it takes gamepads as they are, with their sticks, and not as the keys of its
    /// [`virtual_pad`](Self::virtual_pad). A `Screen` works either way.
    fn reads_gamepads(&self) -> bool {
        false
    }

    /// What a touch screen and a gamepad press now. In a menu, return `None`: a touch is then a click,
    /// and a gamepad presses the arrows, Enter and Escape. By default it is the arrows, Space, Enter and
    /// Escape at all times.
    fn virtual_pad(&self) -> Option<VirtualPad> {
        let pad = VirtualPad::arrows().button("Space", Key::Space).button("Enter", Key::Enter);
        Some(pad.pause(Key::Escape))
    }
}
