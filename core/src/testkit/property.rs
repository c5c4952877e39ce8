//! Searches for input that breaks a rule.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{panics, shrink};
use crate::input::{InputSnapshot, Script};
use crate::sim::Simulation;
use crate::time::Tick;

const BROKEN: &str = "the rule does not hold";

/// A rule that must hold at every tick, whatever the input. A panic breaks it too.
///
/// ```
/// use anglerfish_core::input::{InputSnapshot, Key};
/// use anglerfish_core::sim::PlainState;
/// use anglerfish_core::testkit::{Player, Property};
///
/// #[derive(Clone, serde::Serialize)]
/// struct Gun { shells: i32 }
///
/// impl PlainState for Gun {
///     type Input = InputSnapshot;
///     fn update(&mut self, input: &InputSnapshot) {
///         self.shells -= i32::from(input.pressed(Key::Space));
///     }
/// }
///
/// let scripts = Player::new().taps([Key::Space, Key::R]).scripts(2000);
/// let failure = Property::new(|| Gun { shells: 0 }, |gun| gun.shells >= 0).check(&scripts);
/// assert_eq!(failure.unwrap_err().script.to_string(), "0 down Space\n1 end\n");
/// ```
pub struct Property<'a, A> {
    start: Box<dyn Fn() -> A + 'a>,
    holds: Box<dyn Fn(&A) -> bool + 'a>,
    cases: u32,
    seed: u64,
}

/// Input that breaks a [`Property`]. It prints as a script, with the cause in comments.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub struct Failure {
    /// The shrunken input. The failure comes with its last tick.
    pub script: Script,
    /// The input as it was found, up to the failure.
    pub original: Script,
    /// The panic's message, or that the rule does not hold.
    pub cause: String,
}

impl<'a, A: Simulation<Input = InputSnapshot>> Property<'a, A> {
    /// The rule that `holds` is true of every state that the app from `start` can reach.
    pub fn new(start: impl Fn() -> A + 'a, holds: impl Fn(&A) -> bool + 'a) -> Self {
        Self { start: Box::new(start), holds: Box::new(holds), cases: 32, seed: 0 }
    }

    /// How many scripts to try. The default is 32.
    #[must_use]
    pub fn cases(self, cases: u32) -> Self {
        Self { cases, ..self }
    }

    /// Picks other scripts. With the same seed, every run tries the same ones.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays random scripts, such as a [`Player`](super::Player)'s.
    ///
    /// # Errors
    /// The first failure, shrunk.
    ///
    /// # Panics
    /// If the strategy filters out so much that it cannot make a script.
    pub fn check(&self, scripts: &impl Strategy<Value = Script>) -> Result<(), Failure> {
        let rng_seed = RngSeed::Fixed(self.seed);
        let mut runner = TestRunner::new(Config { rng_seed, ..Config::default() });
        (0..self.cases).try_for_each(|_| match scripts.new_tree(&mut runner) {
            Ok(tree) => self.check_script(&tree.current()),
            Err(reason) => panic!("the strategy made no script: {reason}"),
        })
    }

    /// Plays one script, such as one from a bug report.
    ///
    /// # Errors
    /// Its failure, shrunk.
    pub fn check_script(&self, script: &Script) -> Result<(), Failure> {
        let Some((length, mut cause)) = self.first_failure(script) else { return Ok(()) };
        let original = Script::new(script.events().to_vec(), length);
        let script = shrink(&original, |script| {
            // A shorter script may meet another bug. A panic and a broken rule are never one.
            let is_alike = |(_, latest): &(Tick, String)| (latest == BROKEN) == (cause == BROKEN);
            self.first_failure(script).filter(is_alike).map(|(_, latest)| cause = latest).is_some()
        });
        Err(Failure { script, original, cause })
    }

    /// How many ticks it takes to fail, and why it does.
    fn first_failure(&self, script: &Script) -> Option<(Tick, String)> {
        let mut ticks = Tick(0);
        let held = catch_unwind(AssertUnwindSafe(|| {
            let mut app = (self.start)();
            (self.holds)(&app)
                && script.snapshots().all(|input| {
                    ticks += Tick(1);
                    app.step(&input);
                    (self.holds)(&app)
                })
        }));
        match held {
            Ok(true) => None,
            Ok(false) => Some((ticks, BROKEN.to_owned())),
            Err(panic) => Some((ticks, panics::message(&*panic).to_owned())),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.lines().try_for_each(|line| writeln!(f, "# {line}"))?;
        let (ticks, events) = (self.original.length().0, self.original.events().len());
        write!(f, "# shrunk from {events} events in {ticks} ticks\n{}", self.script)
    }
}

/// The script on lines of its own, ready to copy from the output of `unwrap`.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
