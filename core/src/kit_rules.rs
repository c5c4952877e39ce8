//! The version of the kit's own behaviour, so that fixing the kit breaks no game's replays.
//!
//! A game keeps its old rules in its own state. It cannot keep the kit's: it calls the same function
//! before and after an upgrade. So each replay stores this version, and the kit behaves as it then
//! did for as long as that replay is being stepped.
//!
//! Invariant: the version changes only around a whole call into a simulation, and is the same for
//! every call of one replay. It is part of a replay's setup, and never state that play can alter.

use std::cell::Cell;

/// From this version on, a shape that starts sunk in several walls leaves through an open side.
pub(crate) const OPEN_SIDES: u32 = 2;

/// From this version on, a map's embedded images are read, a tile object with no size has its tile's,
/// and a capsule has an outline of its own.
pub(crate) const WHOLE_MAPS: u32 = 3;

/// From this version on, text is shaped and broken by Unicode's rules, and a screen's focus, scrolling,
/// drags, fields and number formats behave as `docs/layout-reference.md` says.
const MENDED_SCREENS: u32 = 4;

/// The version of all new play. Raise it with any change to the kit that alters outcomes.
pub(crate) const NEWEST: u32 = 4;

thread_local! {
    static CURRENT: Cell<u32> = const { Cell::new(NEWEST) };
}

pub(crate) fn current() -> u32 {
    CURRENT.get()
}

/// Whether an old replay is being stepped, whose text and screens must behave as they first did.
pub(crate) fn has_first_screens() -> bool {
    current() < MENDED_SCREENS
}

/// Calls `play` with the kit behaving as it did at `version`.
pub(crate) fn under<R>(version: u32, play: impl FnOnce() -> R) -> R {
    /// Puts the version back, after a panic too.
    struct Restore(u32);

    impl Drop for Restore {
        fn drop(&mut self) {
            CURRENT.set(self.0);
        }
    }

    let _restore = Restore(CURRENT.replace(version));
    play()
}
