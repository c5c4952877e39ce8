//! Recording, rewinding, checking and watching any simulation.
//!
//! Implement [`Replayable`] and play inside a [`Session`]. It rewinds, and gives a [`Replay`]: a
//! file that holds the setup, each tick's input and a state hash for each second.
//!
//! ```
//! use anglerfish_core::assets::FileError;
//! use anglerfish_core::replay::{Replay, Replayable, Session};
//! use anglerfish_core::sim::{PlainState, Simulation};
//!
//! #[derive(Clone, serde::Serialize)]
//! struct Snail(i32);
//!
//! impl PlainState for Snail {
//!     type Input = i32;
//!     fn update(&mut self, stride: &i32) {
//!         self.0 += stride;
//!     }
//! }
//!
//! impl Replayable for Snail {
//!     const GAME: &str = "snail";
//!     type Setup = i32;
//!     fn start(at: &i32, _rules: u32) -> Result<Self, FileError> {
//!         Ok(Snail(*at))
//!     }
//! }
//!
//! let mut session = Session::<Snail>::new(10)?;
//! session.step(&1);
//! session.step(&500);
//! session.rewind();
//! session.step(&2);
//!
//! let file = session.replay().to_bytes();
//! let replay = Replay::<Snail>::from_bytes("snail.replay", &file)?;
//! assert_eq!(replay.verify()?, Snail(13).state_hash());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// The game of the example above, hidden, for the examples on each type.
macro_rules! snail {
    () => {
        r#"
# use anglerfish_core::{assets::FileError, replay::*, sim::*, time::Tick};
# #[derive(Clone, serde::Serialize)]
# struct Snail(i32);
# impl PlainState for Snail {
#     type Input = i32;
#     fn update(&mut self, stride: &i32) { self.0 += stride }
# }
# impl Replayable for Snail {
#     const GAME: &str = "snail";
#     type Setup = i32;
#     fn start(at: &i32, _: u32) -> Result<Self, FileError> { Ok(Snail(*at)) }
# }"#
    };
}

mod diff;
mod envelope;
mod file;
mod flow;
mod history;
mod link;
mod log;
mod meter;
mod playback;
mod recording;
mod session;
mod viewer;

pub use diff::ReplayDiff;
pub use file::limit_notice;
pub use flow::TimeFlow;
pub use link::{LinkReader, to_link};
pub use playback::Playback;
pub use recording::{Desync, Replay, VerifyError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
pub use session::{Session, SessionSnapshot};
pub use viewer::{Viewer, ViewerSnapshot};

use crate::assets::FileError;
use crate::sim::Simulation;

/// A simulation that can be started again from data, and whose inputs can be stored.
///
/// The setup and the inputs are stored with postcard, which does not describe itself: they cannot
/// use serde's `flatten`, `untagged` or `skip_serializing_if`, and their fields are a file format.
/// To change them, raise [`RULES`](Self::RULES), keep the old type, and read old replays through it
/// in [`decode_setup`](Self::decode_setup) or [`decode_input`](Self::decode_input).
pub trait Replayable: Simulation<Input: Clone + Serialize + DeserializeOwned> + Sized {
    /// The name in its files, which keeps other games' replays out.
    const GAME: &str;

    /// The version of its rules. Raise it with any change of code that alters outcomes.
    const RULES: u32 = 1;

    /// All that the first tick depends on, such as the seed, the level and the tuning.
    type Setup: Serialize + DeserializeOwned;

    /// The state at tick 0. `rules` is at most [`RULES`](Self::RULES); it is less for an old
    /// replay, which expects the old behaviour.
    ///
    /// # Errors
    /// If the setup is unusable. It may come from anyone's file, so check it.
    fn start(setup: &Self::Setup, rules: u32) -> Result<Self, FileError>;

    /// Fields that `replay verify --json` prints beside the tick and the hash. Give those of the app's
    /// [`report`](crate::sim::App::report), and one script can check both a run and a recording.
    fn replay_report(&self) -> impl Serialize {}

    /// Reads the setup of a replay that was recorded under `rules`. By default the type is taken
    /// to be unchanged. [`decode_input`](Self::decode_input) has an example.
    ///
    /// # Errors
    /// If the bytes are not such a setup.
    fn decode_setup<'de, D: Deserializer<'de>>(
        rules: u32,
        stored: D,
    ) -> Result<Self::Setup, D::Error> {
        let _ = rules;
        Deserialize::deserialize(stored)
    }

    /// Reads one input of a replay that was recorded under `rules`. By default the type is taken to
    /// be unchanged.
    ///
    /// ```
    /// # use anglerfish_core::{assets::FileError, replay::Replayable, sim::PlainState};
    /// use serde::{Deserialize, Deserializer, Serialize};
    ///
    /// /// Under rules 1, the input was only the stride.
    /// #[derive(Clone, Serialize, Deserialize)]
    /// struct Crawl {
    ///     stride: i32,
    ///     hurry: bool,
    /// }
    /// # #[derive(Clone, Serialize)]
    /// # struct Snail(i32);
    /// # impl PlainState for Snail {
    /// #     type Input = Crawl;
    /// #     fn update(&mut self, crawl: &Crawl) { self.0 += crawl.stride << u8::from(crawl.hurry) }
    /// # }
    ///
    /// impl Replayable for Snail {
    ///     const RULES: u32 = 2;
    /// #   const GAME: &str = "snail";
    /// #   type Setup = i32;
    /// #   fn start(at: &i32, _: u32) -> Result<Self, FileError> { Ok(Snail(*at)) }
    ///
    ///     fn decode_input<'de, D: Deserializer<'de>>(rules: u32, stored: D) -> Result<Crawl, D::Error> {
    ///         match rules {
    ///             1 => i32::deserialize(stored).map(|stride| Crawl { stride, hurry: false }),
    ///             _ => Crawl::deserialize(stored),
    ///         }
    ///     }
    /// }
    /// ```
    ///
    /// # Errors
    /// If the bytes are not such an input.
    fn decode_input<'de, D: Deserializer<'de>>(
        rules: u32,
        stored: D,
    ) -> Result<Self::Input, D::Error> {
        let _ = rules;
        Deserialize::deserialize(stored)
    }
}
