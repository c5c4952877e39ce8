//! Lets an app run while its files are still being downloaded.

use std::collections::VecDeque;

use anglerfish_core::assets::Streamed;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::input::{InputSnapshot, VirtualPad};
use anglerfish_core::sim::{App, Request, Simulation, SnapshotError, StateHash};
use anglerfish_core::time::Tick;

/// An app in which a tick that reads a file too early is undone, and stepped again when that has come.
pub(crate) struct Patient<A> {
    pub app: A,
    /// How many ticks it has stepped for good.
    pub tick: Tick,
    /// Whether a file that a tick may read has yet to come. Each tick costs a snapshot until then.
    pub is_streaming: bool,
    /// The files that were read too early, in a tick or not.
    pub missed: Vec<String>,
    /// The input of the tick that was undone, and of those that were due after it.
    waiting: VecDeque<InputSnapshot>,
    requests: Vec<Request>,
}

impl<A: App> Patient<A> {
    pub(crate) fn new(app: A) -> Self {
        let (missed, waiting, requests) = Default::default();
        Self { app, tick: Tick(0), is_streaming: true, missed, waiting, requests }
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Steps the ticks that wait, as far as their files have come.
    pub(crate) fn catch_up(&mut self) {
        while let Some(input) = self.waiting.front() {
            self.missed.extend(Streamed.take_missed());
            let before = self.is_streaming.then(|| self.app.snapshot().ok()).flatten();
            self.app.step(input);
            let (requests, missed) = (self.app.take_requests(), Streamed.take_missed());
            let before = before.filter(|_| !missed.is_empty());
            self.missed.extend(missed);
            if let Some(before) = before {
                return self.app.restore(&before);
            }
            self.requests.extend(requests);
            self.waiting.pop_front();
            self.tick += Tick(1);
        }
    }
}

impl<A: App> Simulation for Patient<A> {
    type Input = InputSnapshot;
    type Snapshot = A::Snapshot;

    fn step(&mut self, input: &InputSnapshot) {
        self.waiting.push_back(input.clone());
        if self.waiting.len() == 1 {
            self.catch_up();
        }
    }

    fn state_hash(&self) -> StateHash {
        self.app.state_hash()
    }

    fn snapshot(&self) -> Result<A::Snapshot, SnapshotError> {
        self.app.snapshot()
    }

    fn restore(&mut self, snapshot: &A::Snapshot) {
        self.app.restore(snapshot);
    }
}

impl<A: App> Draw for Patient<A> {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.app.draw(list, if self.is_waiting() { 1.0 } else { blend });
    }
}

impl<A: App> App for Patient<A> {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        self.is_waiting() || self.app.is_still()
    }

    fn reads_gamepads(&self) -> bool {
        self.app.reads_gamepads()
    }

    fn virtual_pad(&self) -> Option<VirtualPad> {
        self.app.virtual_pad()
    }
}

#[cfg(test)]
mod tests {
    use anglerfish_core::input::{Key, Script};
    use anglerfish_core::sim::PlainState;

    use super::*;

    /// Notes the size of a file at each press, and asks for something in every tick.
    #[derive(Clone, serde::Serialize)]
    struct Reader(Vec<Option<usize>>);

    impl PlainState for Reader {
        type Input = InputSnapshot;

        fn update(&mut self, input: &InputSnapshot) {
            self.0.extend(
                input.pressed(Key::Enter).then(|| Streamed.get("late.tmx").map(<[u8]>::len)),
            );
        }
    }

    impl Draw for Reader {
        fn draw(&self, _: &mut DrawList, _: f32) {}
    }

    impl App for Reader {
        fn take_requests(&mut self) -> Vec<Request> {
            vec![Request::Paste]
        }
    }

    #[test]
    fn the_app_never_sees_that_a_file_was_late() {
        Streamed.expect("late.tmx");
        let mut patient = Patient::new(Reader(Vec::new()));
        let script = Script::parse("keys", b"1 tap enter\n3 tap enter\n5 end").unwrap();
        script.snapshots().for_each(|input| patient.step(&input));
        assert_eq!((patient.tick, patient.is_waiting(), patient.app.0.len()), (Tick(1), true, 0));
        assert_eq!(patient.missed, ["late.tmx"]);

        Streamed.supply("late.tmx", b"<map/>");
        patient.catch_up();
        assert_eq!((patient.tick, &patient.app.0[..]), (Tick(5), &[Some(6); 2][..]));
        assert_eq!(patient.take_requests().len(), 5);
    }
}
