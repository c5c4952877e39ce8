//! Running the layout for real. Its input is noted, so the scrubber can play it again to any time,
//! and an edit shows its effect at the same moment of the same run.

use serde::Serialize;

use super::Editor;
use super::text::constant::literal;
use crate::gui::Screen;
use crate::gui::chord::Chord;
use crate::input::{Event, Key, Modifiers};
use crate::time::{Millis, TICK_RATE, Tick};

/// After this long the scrubber starts afresh, which bounds the cost of playing again.
const LONGEST: Tick = Tick(60 * TICK_RATE as u64);

#[derive(Clone, Serialize)]
pub(super) struct Preview {
    start: Screen,
    /// The screen after `now` ticks, and after the input of that tick.
    pub screen: Screen,
    pub now: Tick,
    /// The latest tick that has been played. The clock stops while nothing changes.
    pub end: Tick,
    inputs: Vec<(Tick, Event, Modifiers)>,
    pub playing: bool,
}

impl Preview {
    fn new(start: &Screen) -> Self {
        let (start, screen) = (start.clone(), start.clone());
        Self { start, screen, now: Tick(0), end: Tick(0), inputs: Vec::new(), playing: true }
    }

    pub(super) fn is_still(&self) -> bool {
        !self.playing || (self.now >= self.end && self.screen.is_still())
    }

    pub(super) fn uses_escape(&self) -> bool {
        let escape = Chord::new(Key::Escape, Modifiers::default());
        self.screen.is_typing() || self.screen.stage.shortcuts.contains_key(&escape)
    }

    /// Plays the same input on another version of the layout.
    pub(super) fn replay_on(&mut self, start: &Screen) {
        let now = self.now;
        self.start.clone_from(start);
        self.rewind();
        self.seek(now);
    }

    fn rewind(&mut self) {
        (self.screen, self.now) = (self.start.clone(), Tick(0));
        self.feed();
    }

    fn seek(&mut self, to: Tick) {
        if to < self.now {
            self.rewind();
        }
        while self.now < to.min(LONGEST) {
            self.tick();
        }
        self.screen.take_actions();
        self.screen.take_requests();
    }

    fn tick(&mut self) {
        self.screen.end_tick(Modifiers::default());
        self.now += Tick(1);
        self.end = self.end.max(self.now);
        self.feed();
    }

    fn feed(&mut self) {
        let first = self.inputs.partition_point(|(tick, ..)| *tick < self.now);
        for (_, event, held) in
            self.inputs[first..].iter().take_while(|(tick, ..)| *tick == self.now)
        {
            self.screen.handle(event, *held);
        }
    }

    /// New input replaces all that was noted for later.
    fn handle(&mut self, event: &Event, held: Modifiers) {
        self.inputs.truncate(self.inputs.partition_point(|(tick, ..)| *tick <= self.now));
        self.inputs.push((self.now, event.clone(), held));
        (self.end, self.playing) = (self.now, true);
        self.screen.handle(event, held);
    }
}

impl Editor {
    pub(super) fn toggle_preview(&mut self) {
        self.ui.stage.set_focus(None);
        self.preview = self.preview.is_none().then(|| Preview::new(&self.scene.start));
    }

    pub(super) fn toggle_play(&mut self) {
        match &mut self.preview {
            None => self.toggle_preview(),
            Some(preview) if !preview.is_still() => preview.playing = false,
            Some(preview) => {
                if preview.now >= preview.end && preview.screen.is_still() {
                    preview.rewind();
                }
                preview.playing = true;
            }
        }
    }

    pub(super) fn scrub(&mut self, time: Millis) {
        self.settle();
        match &mut self.preview {
            Some(preview) => {
                preview.playing = false;
                preview.seek(Tick::from_seconds(time.seconds()));
            }
            None => self.set_time(time.min(self.length)),
        }
    }

    pub(super) fn send_to_preview(&mut self, event: &Event, held: Modifiers) {
        if self.preview.is_none() || self.drag.is_some() {
            return;
        }
        let at =
            self.pointer.filter(|_| self.is_over("canvas")).map(|at| self.view().unproject(at));
        let Some(preview) = &mut self.preview else { return };
        let is_live = preview.playing && preview.now >= preview.end;
        match event {
            Event::Pointer(_) if is_live => preview.handle(&Event::Pointer(at), held),
            Event::ButtonDown(_) | Event::Wheel(_) => {
                preview.handle(&Event::Pointer(at), held);
                preview.handle(event, held);
            }
            Event::KeyDown(Key::Shift | Key::Ctrl | Key::Alt | Key::Super) => {}
            Event::KeyDown(_) | Event::Text(_) | Event::Paste(_) => preview.handle(event, held),
            _ if is_live => preview.handle(event, held),
            _ => {}
        }
    }

    pub(super) fn step_preview(&mut self) {
        let Some(preview) = &mut self.preview else { return };
        if !preview.is_still() {
            if preview.now >= LONGEST {
                *preview = Preview::new(&preview.screen);
            }
            preview.tick();
        }
        self.requests.extend(preview.screen.take_requests());
        if let Some(action) = preview.screen.take_actions().pop() {
            let arguments: Vec<_> = action.args.iter().filter_map(literal).collect();
            self.say(format!("Action: {} ({})", action.name, arguments.join(", ")));
        }
        self.publish_status();
    }
}
