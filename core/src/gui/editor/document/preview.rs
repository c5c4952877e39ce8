//! Runs the layout with real input. The input is recorded, so the scrubber can play it again to any
//! time, and an edit shows its effect at the same moment of the same run.

use crate::gui::Screen;
use crate::gui::chord::Chord;
use crate::gui::editor::text::constant::literal;
use crate::input::{Event, Key, Modifiers};
use crate::math::Vec2;
use crate::sim::Request;
use crate::stable_hash::hashed_struct;
use crate::time::{Millis, TICK_RATE, Tick};

/// After this long the recording starts afresh, which bounds the cost of playing it again.
const LONGEST: Tick = Tick(60 * TICK_RATE as u64);

/// A run of the layout, and the input that it has had.
#[derive(Clone)]
pub(crate) struct Preview {
    /// The screen before any input.
    start: Screen,
    /// The screen after `now` ticks, and after the input of that tick.
    screen: Screen,
    now: Tick,
    /// The latest tick that has been played. The clock stops while nothing changes.
    end: Tick,
    inputs: Vec<(Tick, Event, Modifiers)>,
    playing: bool,
}
hashed_struct!(Preview { start, screen, now, end, inputs, playing });

impl Preview {
    pub(super) fn new(start: &Screen) -> Self {
        let (start, screen) = (start.clone(), start.clone());
        Self { start, screen, now: Tick(0), end: Tick(0), inputs: Vec::new(), playing: true }
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The time on show.
    pub(crate) fn time(&self) -> Millis {
        self.now.millis()
    }

    /// The length of the recording.
    pub(crate) fn length(&self) -> Millis {
        self.end.millis()
    }

    /// Whether it is paused, or has nothing left to play.
    pub(crate) fn is_still(&self) -> bool {
        !self.playing || self.is_over()
    }

    fn is_over(&self) -> bool {
        self.now >= self.end && self.screen.is_still()
    }

    /// Whether the layout wants the Escape key, which otherwise ends the preview.
    pub(crate) fn uses_escape(&self) -> bool {
        let escape = Chord::new(Key::Escape, Modifiers::default());
        self.screen.is_typing() || self.screen.state().shortcuts.contains_key(&escape)
    }

    /// Gives the layout an event. `pointer` is in the layout's coordinates.
    ///
    /// New input cuts off the rest of the recording. So while that is paused or playing back, only
    /// presses and typing count, and not a pointer that merely passes over.
    pub(crate) fn send(&mut self, event: &Event, held: Modifiers, pointer: Option<Vec2>) {
        let is_live = self.playing && self.now >= self.end;
        match event {
            Event::Pointer(_) if is_live => self.record(&Event::Pointer(pointer), held),
            Event::ButtonDown(_) | Event::Wheel(_) => {
                self.record(&Event::Pointer(pointer), held);
                self.record(event, held);
            }
            Event::KeyDown(Key::Shift | Key::Ctrl | Key::Alt | Key::Super) => {}
            Event::KeyDown(_) | Event::Text(_) | Event::Paste(_) => self.record(event, held),
            _ if is_live => self.record(event, held),
            _ => {}
        }
    }

    /// Plays one tick, unless it is still.
    pub(crate) fn step(&mut self) {
        if !self.is_still() {
            if self.now >= LONGEST {
                *self = Self::new(&self.screen);
            }
            self.tick();
        }
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.screen.take_requests()
    }

    /// Drops the actions that the layout has sent, and returns the last, written as a call.
    pub(crate) fn take_last_action(&mut self) -> Option<String> {
        let action = self.screen.take_actions().pop()?;
        let arguments: Vec<_> = action.args.iter().filter_map(literal).collect();
        Some(format!("{} ({})", action.name, arguments.join(", ")))
    }

    /// Pauses or plays. A run that is over plays again from its start.
    pub(super) fn toggle_play(&mut self) {
        let was_still = self.is_still();
        if self.is_over() {
            self.rewind();
        }
        self.playing = was_still;
    }

    pub(super) fn pause_at(&mut self, time: Millis) {
        self.playing = false;
        self.seek(Tick::from_seconds(time.seconds()));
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
        self.play_inputs();
    }

    fn seek(&mut self, to: Tick) {
        if to < self.now {
            self.rewind();
        }
        while self.now < to.min(LONGEST) {
            self.tick();
        }
        // What the layout asks for on the way must not be done a second time.
        self.screen.take_actions();
        self.screen.take_requests();
    }

    fn tick(&mut self) {
        self.screen.end_tick(Modifiers::default());
        self.now += Tick(1);
        self.end = self.end.max(self.now);
        self.play_inputs();
    }

    /// Gives the screen the input that was recorded for this tick.
    fn play_inputs(&mut self) {
        let first = self.inputs.partition_point(|(tick, ..)| *tick < self.now);
        for (_, event, held) in
            self.inputs[first..].iter().take_while(|(tick, ..)| *tick == self.now)
        {
            self.screen.handle(event, *held);
        }
    }

    /// Handles an event, and records it in place of all that was recorded for later.
    fn record(&mut self, event: &Event, held: Modifiers) {
        self.inputs.truncate(self.inputs.partition_point(|(tick, ..)| *tick <= self.now));
        self.inputs.push((self.now, event.clone(), held));
        (self.end, self.playing) = (self.now, true);
        self.screen.handle(event, held);
    }
}
