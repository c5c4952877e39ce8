//! Stands in for `online` in a build without that feature.

use anglerfish_core::input::Event;
use anglerfish_core::multiplayer::Status;
use anglerfish_core::multiplayer::wire::{News, Update};

pub(super) struct Line;

#[expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "the real one needs both")]
impl Line {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn serve(&mut self, _: &[u8]) -> Option<Event> {
        let status = Status::Failed("this program was built without the feature `online`".into());
        Some(News::Update(Update { status, ..Update::default() }).event())
    }

    pub(super) fn take_desync(&mut self) -> bool {
        false
    }
}
