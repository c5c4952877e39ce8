//! Plays an app from a test.

use super::HasScreen;
use crate::draw::{Canvas, Draw, DrawList};
use crate::gui;
use crate::input::{Button, Event, InputCollector, InputSnapshot, Key, Script, Switch};
use crate::math::Vec2;
use crate::sim::Simulation;
use crate::time::{TICK_RATE, Tick};

/// How long a user waits for a control to slide or fade in.
const PATIENCE: Tick = Tick(5 * TICK_RATE as u64);

/// A user for tests. It reaches the app only through input events, as a real one does, and notes
/// them, so any scene can be had as a [`Script`].
///
/// Each action takes one tick unless it says otherwise. One that cannot be done panics, with what
/// was there instead.
///
/// ```
/// use anglerfish_core::input::{InputSnapshot, Key};
/// use anglerfish_core::sim::PlainState;
/// use anglerfish_core::testkit::Harness;
///
/// #[derive(Clone, serde::Serialize)]
/// struct Lift(u32);
///
/// impl PlainState for Lift {
///     type Input = InputSnapshot;
///     fn update(&mut self, input: &InputSnapshot) {
///         self.0 += u32::from(input.is_down(Key::Up));
///     }
/// }
///
/// let mut user = Harness::new(Lift(0));
/// user.hold(Key::Up, 30).wait(9);
/// assert_eq!(user.app().0, 30);
/// assert_eq!(user.script().to_string(), "0 down Up\n30 up Up\n40 end\n");
/// ```
pub struct Harness<A> {
    app: A,
    collector: InputCollector,
    events: Vec<(Tick, Event)>,
    now: Tick,
    canvas: Canvas,
}

impl<A: Simulation<Input = InputSnapshot>> Harness<A> {
    /// Takes charge of an app, at tick 0.
    pub fn new(app: A) -> Self {
        let (collector, canvas) = (InputCollector::new(), Canvas::DEFAULT);
        Self { app, collector, events: Vec::new(), now: Tick(0), canvas }
    }

    /// The same, for an app that draws on another canvas than the default.
    #[must_use]
    pub fn on(self, canvas: Canvas) -> Self {
        Self { canvas, ..self }
    }

    /// The app.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// The app, to take its requests for example. Changes made here are not in the script.
    pub fn app_mut(&mut self) -> &mut A {
        &mut self.app
    }

    /// All the input so far.
    pub fn script(&self) -> Script {
        Script::new(self.events.clone(), self.now)
    }

    /// Delivers events within one tick.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        for event in events {
            if let Event::Resize(size) = event {
                self.canvas = self.canvas.resized(size);
            }
            self.events.push((self.now, event.clone()));
            self.collector.push(event);
        }
        self.app.step(&self.collector.tick());
        self.now += Tick(1);
        self
    }

    /// Plays a script, counting its ticks from now.
    pub fn play(&mut self, script: &Script) -> &mut Self {
        let mut events = script.events();
        for tick in (0..script.length().0).map(Tick) {
            let due;
            (due, events) = events.split_at(events.partition_point(|(at, _)| *at == tick));
            self.send(due.iter().map(|(_, event)| event.clone()));
        }
        self
    }

    /// Lets ticks pass. What is held stays held.
    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        (0..ticks).fold(self, |harness, _| harness.send([]))
    }

    /// Waits until the app meets a condition.
    ///
    /// # Panics
    /// If it has not after `most` ticks.
    #[track_caller]
    pub fn wait_until(&mut self, most: u64, mut met: impl FnMut(&A) -> bool) -> &mut Self {
        let deadline = self.now + Tick(most);
        while !met(&self.app) {
            assert!(self.now < deadline, "the condition was not met within {most} ticks");
            self.wait(1);
        }
        self
    }

    /// Presses a key or button, and keeps it down.
    pub fn press(&mut self, switch: impl Into<Switch>) -> &mut Self {
        self.send([Event::down(switch.into())])
    }

    /// Lets go of a key or button.
    pub fn release(&mut self, switch: impl Into<Switch>) -> &mut Self {
        self.send([Event::up(switch.into())])
    }

    /// Presses and releases a key or button.
    pub fn tap(&mut self, switch: impl Into<Switch>) -> &mut Self {
        let switch = switch.into();
        self.send([Event::down(switch), Event::up(switch)])
    }

    /// Keeps a key or button down for at least one tick, and takes one more to release it.
    pub fn hold(&mut self, switch: impl Into<Switch>, ticks: u64) -> &mut Self {
        let switch = switch.into();
        self.press(switch).wait(ticks.saturating_sub(1)).release(switch)
    }

    /// Types text into whatever has the focus.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send([Event::Text(text.to_owned())])
    }

    /// Moves the pointer to a point on the canvas.
    pub fn point_at(&mut self, point: Vec2) -> &mut Self {
        self.send([Event::Pointer(Some(point))])
    }

    /// Moves the pointer and clicks, in two ticks.
    pub fn click_at(&mut self, point: Vec2) -> &mut Self {
        self.point_at(point).tap(Button::Left)
    }

    /// Drags with the left button, in four ticks.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.point_at(from).press(Button::Left).point_at(to).release(Button::Left)
    }
}

impl<A: Simulation<Input = InputSnapshot> + Draw> Harness<A> {
    /// Every text on show, back to front.
    pub fn labels(&self) -> Vec<String> {
        self.frame().labels().map(|label| label.text.string.to_owned()).collect()
    }

    /// Whether some text on show contains `words`.
    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    /// Clicks on the frontmost text that reads `text`.
    ///
    /// # Panics
    /// If there is none on show.
    #[track_caller]
    pub fn click_label(&mut self, text: &str) -> &mut Self {
        let frame = self.frame();
        let Some(label) = frame.labels().filter(|label| label.text.string == text).last() else {
            panic!("no label reads {text:?}; on show are {:?}", self.labels());
        };
        self.click_at(label.text.bounds().intersect(label.clip).center())
    }

    fn frame(&self) -> DrawList {
        let mut list = DrawList::on(self.canvas);
        self.app.draw(&mut list, 1.0);
        list
    }
}

impl<A: Simulation<Input = InputSnapshot> + HasScreen> Harness<A> {
    /// The control of that name, as it stands.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn control(&self, name: &str) -> gui::ControlInfo {
        let Some(control) = self.app().screen().control(name) else {
            self.give_up(name, "does not exist")
        };
        control
    }

    /// Clicks on the control of that name, as soon as a click would reach it.
    ///
    /// # Panics
    /// If after five seconds it is still missing, hidden, disabled or covered.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let mut waited = Tick(0);
        let at = loop {
            match self.app().screen().aim(name) {
                Ok(at) => break at,
                Err(obstacle) if waited == PATIENCE => self.give_up(name, obstacle),
                Err(_) => waited += Tick(1),
            }
            self.wait(1);
        };
        // All in one tick, so that a moving control cannot slip away.
        self.send(Event::click(at))
    }

    /// [Clicks](Self::click) on the text field of that name, and replaces its text.
    ///
    /// # Panics
    /// As `click` does, or if that starts no typing.
    #[track_caller]
    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        if !(self.click(name).app().screen().is_typing() && self.control(name).focused) {
            self.give_up(name, "takes no text");
        }
        self.press(Key::Ctrl).tap(Key::A).release(Key::Ctrl).tap(Key::Backspace).type_text(text)
    }

    #[track_caller]
    fn give_up(&self, name: &str, obstacle: &str) -> ! {
        let screen = self.app().screen();
        let names = screen.controls().into_iter().filter_map(|control| control.name);
        let within_reach: Vec<String> = names.filter(|name| screen.aim(name).is_ok()).collect();
        panic!("the control {name:?} {obstacle}; within reach are {within_reach:?}");
    }
}
