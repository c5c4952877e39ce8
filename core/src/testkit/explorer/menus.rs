//! Any app's menus, as something to explore.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

use super::explore::Explore;
use super::landmark::Landmark;
use super::moves::Moves;
use crate::gui::{ControlInfo, Screen};
use crate::input::{Event, InputSnapshot, Key};
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash};
use crate::testkit::HasScreen;

/// Wraps a whole app, so that an [`Explorer`](super::Explorer) clicks and keys its way through every
/// screen. The goal is to get home again, so a menu with no way back is a dead end.
///
/// ```
/// # use anglerfish_core::{draw::*, gui::Screen, input::InputSnapshot, sim::*};
/// use anglerfish_core::testkit::{Explorer, HasScreen, Menus};
/// # #[derive(Clone, serde::Serialize)]
/// # struct Game(Screen);
/// # impl PlainState for Game {
/// #     type Input = InputSnapshot;
/// #     fn update(&mut self, input: &InputSnapshot) { self.0.step(input) }
/// # }
/// # impl Draw for Game { fn draw(&self, _: &mut DrawList, _: f32) {} }
/// # impl App for Game {}
/// # impl HasScreen for Game { fn screen(&self) -> &Screen { &self.0 } }
///
/// let game = Game(Screen::from_source(r#"
///     Main () {
///         Button (0, 0, 200, 50, "Help", name: "help", onClick: Open);
///         Button (0, 60, 200, 50, "Back", name: "back", visible: false);
///     }
///     Open () { help.visible = false; }"#)?);
/// let is_home = |game: &Game| game.0.control("help").unwrap().visible;
///
/// let found = Explorer::new(|| Menus::new(game.clone(), is_home)).run();
/// assert_eq!(found.dead_ends.len(), 1);
/// assert!(found.unreached[0].name.ends_with("back"));
/// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
/// ```
pub struct Menus<A> {
    app: A,
    is_home: fn(&A) -> bool,
    invariant: fn(&A) -> Result<(), String>,
    screens: Vec<String>,
    moves: Moves,
    has_quit: bool,
}

impl<A: App + HasScreen> Menus<A> {
    /// `is_home` is true on the screen that a player must always be able to get back to.
    pub fn new(app: A, is_home: fn(&A) -> bool) -> Self {
        use Key::{Down, Enter, Escape, Left, Right, Tab, Up};
        let keys = Moves::new().taps([Escape, Escape, Enter, Tab, Up, Down, Left, Right]);
        let others = [Event::Wheel(-3.0), Event::Wheel(3.0), Event::Text("a".to_owned())];
        let moves = others.into_iter().fold(keys, |moves, event| moves.sends([event]));
        Self { app, is_home, invariant: |_| Ok(()), screens: Vec::new(), moves, has_quit: false }
    }

    /// The app.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// Names the paths of the app's layouts, so that those which never open are reported.
    #[must_use]
    pub fn screens(self, paths: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { screens: paths.into_iter().map(Into::into).collect(), ..self }
    }

    /// Also tries these keys, beside Escape, Enter, Tab, the arrows, the wheel, text and clicks.
    #[must_use]
    pub fn taps(self, keys: impl IntoIterator<Item = Key>) -> Self {
        Self { moves: self.moves.taps(keys), ..self }
    }

    /// Checks this after every tick, as [`Explore::check`].
    #[must_use]
    pub fn invariant(self, invariant: fn(&A) -> Result<(), String>) -> Self {
        Self { invariant, ..self }
    }
}

impl<A: App> Simulation for Menus<A> {
    type Input = InputSnapshot;
    type Snapshot = A::Snapshot;

    fn step(&mut self, input: &InputSnapshot) {
        self.app.step(input);
        self.has_quit = self.app.take_requests().contains(&Request::Quit);
    }

    fn state_hash(&self) -> StateHash {
        self.app.state_hash()
    }

    fn snapshot(&self) -> Result<A::Snapshot, SnapshotError> {
        self.app.snapshot()
    }

    fn restore(&mut self, snapshot: &A::Snapshot) {
        self.app.restore(snapshot);
        self.has_quit = false;
    }
}

impl<A: App + HasScreen> Explore for Menus<A> {
    type Cell = MenuCell;
    const TICKS: u64 = 100_000;

    fn moves(&self) -> Moves {
        self.moves.clone().clicks(self.app.screen().targets().into_iter().filter_map(|(_, at)| at))
    }

    fn input(&self, keys: &InputSnapshot) -> InputSnapshot {
        keys.clone()
    }

    fn cell(&self) -> MenuCell {
        MenuCell::of(self.app.screen(), self.is_goal())
    }

    fn is_goal(&self) -> bool {
        (self.is_home)(&self.app)
    }

    fn is_lost(&self) -> bool {
        self.has_quit
    }

    fn check(&self) -> Result<(), String> {
        (self.invariant)(&self.app)
    }

    fn missed(&self, cells: &[&MenuCell]) -> Vec<Landmark> {
        let unopened = self.screens.iter().filter(|path| cells.iter().all(|it| it.path != **path));
        let controls = |is_in_reach: bool| {
            let all = cells.iter().flat_map(|cell| cell.controls().map(move |it| (&cell.path, it)));
            let chosen = all.filter(|(_, (_, reach))| *reach == is_in_reach);
            chosen.map(|(path, (label, _))| format!("{path}: {label}")).collect::<BTreeSet<_>>()
        };
        let (seen, reached) = (controls(false), controls(true));
        let screens = unopened.map(|path| Landmark::new("screen", path));
        screens.chain(seen.difference(&reached).map(|it| Landmark::new("control", it))).collect()
    }
}

/// The cell of some [`Menus`]: a layout, and which of its controls a click would reach.
#[derive(Clone)]
pub struct MenuCell {
    path: String,
    is_home: bool,
    is_in_reach: Vec<bool>,
    /// They are no part of its identity, since a button's text may show a value.
    labels: Vec<String>,
}

impl MenuCell {
    fn of(screen: &Screen, is_home: bool) -> Self {
        let label = |ControlInfo { kind, name, text, .. }| match (name, text) {
            (Some(name), _) => name,
            (None, Some(text)) if !text.is_empty() => format!("{} {text}", kind.name()),
            _ => kind.name().to_owned(),
        };
        let targets = screen.targets().into_iter();
        let (labels, is_in_reach) = targets.map(|(it, at)| (label(it), at.is_some())).unzip();
        Self { path: screen.layout().path().to_owned(), is_home, is_in_reach, labels }
    }

    fn controls(&self) -> impl Iterator<Item = (&String, bool)> {
        self.labels.iter().zip(self.is_in_reach.iter().copied())
    }

    fn identity(&self) -> (&str, bool, &[bool]) {
        (&self.path, self.is_home, &self.is_in_reach)
    }
}

impl Ord for MenuCell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl PartialOrd for MenuCell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for MenuCell {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for MenuCell {}

impl fmt::Debug for MenuCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_reach: Vec<&String> = self.controls().filter(|it| it.1).map(|it| it.0).collect();
        write!(f, "{} with the controls {in_reach:?}", self.path)
    }
}
