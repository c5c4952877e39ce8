//! The host of a game that is built for a browser.
//!
//! It has the part of the native host that a game's `main` uses, under the same names, so one source
//! builds for both. A page cannot block, so there is no `play`, and it has no files, so there are no tools.

use std::process::ExitCode;

use anglerfish_core::assets::{Assets, FileError};
use anglerfish_core::draw::{Canvas, Draw};
use anglerfish_core::gui::{CustomKind, Diagnostics};
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
use anglerfish_web::Page;
pub use anglerfish_web::Storage as DataFolder;
use clap::{Args, Command};
use serde_json::json;

use crate::report;

/// Names a game's folder of assets. In a browser they are downloaded, from where the builder put them.
#[macro_export]
macro_rules! assets {
    ($folder:tt) => {
        $crate::assets::Assets::__lazy(|| {
            let files = ::std::sync::Arc::new($crate::assets::Streamed);
            (files.clone(), None, files)
        })
    };
}

/// Finds the bytes of a sound file from its name.
pub type Sounds = fn(&str) -> Option<&'static [u8]>;

/// A failure, in words for the player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read or used.
    #[error(transparent)]
    File(#[from] FileError),
    /// A layout has errors.
    #[error(transparent)]
    Layout(#[from] Diagnostics),
}

impl Error {
    /// Has the page show the error, and gives the code for `main` to return.
    pub fn exit_code(self) -> ExitCode {
        anglerfish_web::fail(self);
        ExitCode::FAILURE
    }
}

/// Runs an [`App`] in the page.
#[derive(Debug)]
#[must_use = "a host does nothing until it is given an app"]
pub struct Host(Page);

impl Host {
    /// The title also keeps the game's saved files apart from those of others on the same site.
    pub fn new(title: &'static str) -> Self {
        Self(Page::new(title))
    }

    /// A page has no `--version`, so this changes nothing.
    pub fn version(self, _: &'static str) -> Self {
        self
    }

    /// Chooses the canvas.
    pub fn canvas(self, canvas: Canvas) -> Self {
        Self(self.0.canvas(canvas))
    }

    /// A page has no `gui` tools, so this changes nothing.
    pub fn controls(self, _: &'static [CustomKind]) -> Self {
        self
    }

    /// A page plays sounds from the game's assets anyway, and reloads nothing.
    pub fn assets(self, _: &'static Assets) -> Self {
        self
    }

    /// Plays the app's cues and music from `sounds`, and not from its assets.
    pub fn sounds(self, sounds: Sounds) -> Self {
        Self(self.0.sounds(sounds))
    }

    /// A page has no flags, so this changes nothing. It plays online if its build has an `online` table.
    pub fn online(self) -> Self {
        self
    }

    /// Plays no sound.
    pub fn mute(self) -> Self {
        self.sounds(|_| None)
    }

    /// Plays the app that `start` makes from a seed and the browser's storage, once `main` has returned.
    pub fn main<A: App + 'static>(
        mut self,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> ExitCode {
        let app = start(self.0.seed(), Some(self.0.storage()));
        exit_code(app.map(|app| self.0.play(app, status)))
    }

    /// As [`main`](Self::main), with links, files and a viewer for replays of `S`.
    pub fn main_with_replays<S: Replayable + Draw + 'static, A: App + 'static>(
        mut self,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> ExitCode {
        let app = start(self.0.seed(), Some(self.0.storage()));
        exit_code(app.map(|app| self.0.play_with_replays::<S, A>(app, status)))
    }

    /// As [`main_with_replays`](Self::main_with_replays). The address's query has the options, as in
    /// `?level=cove.tmx` for `--level cove.tmx`.
    pub fn main_with_options<
        S: Replayable + Draw + 'static,
        A: App + 'static,
        O: Args + Default,
    >(
        mut self,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> ExitCode {
        let options = self.options().unwrap_or_else(|error| {
            let cause = error.render().to_string();
            let cause = cause.lines().next().unwrap_or_default().trim_start_matches("error: ");
            self.0.notify(&format!("The options in the address were left out: {cause}"));
            O::default()
        });
        self.main_with_replays::<S, A>(|seed, data| start(seed, data, options))
    }

    /// A page has no `level explore`, so this is [`main_with_options`](Self::main_with_options).
    pub fn main_with_explorer<
        S: Replayable + Draw + 'static,
        A: App + 'static,
        O: Args + Default,
    >(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> ExitCode {
        self.main_with_options::<S, A, O>(start)
    }

    /// Hosts add things of their own to an address, so names that are no option are passed over.
    fn options<O: Args + Default>(&self) -> Result<O, clap::Error> {
        let command = O::augment_args(Command::new("game").no_binary_name(true));
        let words = command.get_arguments().filter_map(|option| {
            let (name, is_flag) = (option.get_long()?, !option.get_action().takes_values());
            self.0.query(name).map(|value| {
                if is_flag { format!("--{name}") } else { format!("--{name}={value}") }
            })
        });
        let words: Vec<String> = words.collect();
        if words.is_empty() {
            return Ok(O::default());
        }
        O::from_arg_matches(&command.try_get_matches_from(words)?)
    }
}

fn exit_code(outcome: Result<(), Error>) -> ExitCode {
    outcome.map_or_else(Error::exit_code, |()| ExitCode::SUCCESS)
}

fn status<A: App>(app: &A, tick: Tick) -> String {
    report::of(app, tick).unwrap_or_else(|error| json!({"error": error.to_string()})).to_string()
}
