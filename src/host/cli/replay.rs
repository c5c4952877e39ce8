//! `replay verify`, `replay play`, `replay diff` and `replay export`.

use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::draw::Draw;
use anglerfish_core::replay::{Playback, Replay, ReplayDiff, Replayable, Viewer};
use clap::{ArgMatches, Command, FromArgMatches, Subcommand, ValueHint};

use super::{Export, Show, print, print_json, unless_closed};
use crate::host::{Error, Host};
use crate::report;

/// The commands on a replay file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ReplayCommand {
    /// `replay verify`.
    Verify {
        /// The replay.
        file: String,
    },
    /// `replay play`.
    Play {
        /// The replay.
        file: String,
        /// Where to show it.
        show: Show,
    },
    /// `replay export`.
    Export {
        /// The replay.
        file: String,
        /// What to make.
        export: Export,
    },
    /// `replay diff`.
    #[non_exhaustive]
    Diff {
        /// A replay.
        file: String,
        /// Another.
        other: String,
    },
    /// `replay verify --json`.
    #[non_exhaustive]
    VerifyAsJson {
        /// The replay.
        file: String,
    },
}

// The same as they are typed. A released variant cannot gain a field for a new flag.
#[derive(Subcommand)]
enum Typed {
    /// Play a replay with no display, and compare every recorded hash
    Verify {
        /// The replay
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
        /// Print the state at its last tick as JSON, as `run` does
        #[arg(long)]
        json: bool,
    },
    /// Watch a replay, with pause, step, speed, seek and an inspector
    Play {
        /// The replay
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
        /// Where to show it.
        #[command(flatten)]
        show: Show,
    },
    /// Turn a replay into an animated GIF
    Export {
        /// The replay
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
        /// What to make.
        #[command(flatten)]
        export: Export,
    },
    /// Play two replays side by side, and name the first tick and the fields that differ
    Diff {
        /// A replay
        #[arg(value_name = "A", value_hint = ValueHint::FilePath)]
        file: String,
        /// Another
        #[arg(value_name = "B", value_hint = ValueHint::FilePath)]
        other: String,
    },
}

impl FromArgMatches for ReplayCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(match Typed::from_arg_matches(matches)? {
            Typed::Verify { file, json: false } => Self::Verify { file },
            Typed::Verify { file, json: true } => Self::VerifyAsJson { file },
            Typed::Play { file, show } => Self::Play { file, show },
            Typed::Export { file, export } => Self::Export { file, export },
            Typed::Diff { file, other } => Self::Diff { file, other },
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|command| *self = command)
    }
}

impl Subcommand for ReplayCommand {
    fn augment_subcommands(command: Command) -> Command {
        Typed::augment_subcommands(command)
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Typed::augment_subcommands_for_update(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Typed::has_subcommand(name)
    }
}

impl ReplayCommand {
    /// Carries out the command on a replay of `S`.
    ///
    /// # Errors
    /// If the file is refused, a hash or the other replay differs, or the result cannot be shown or written.
    pub fn execute<S: Replayable + Draw>(self, host: Host) -> Result<(), Error> {
        let (Self::Verify { file }
        | Self::VerifyAsJson { file }
        | Self::Play { file, .. }
        | Self::Export { file, .. }
        | Self::Diff { file, .. }) = &self;
        let read = |file: &str| Replay::<S>::from_bytes(file, &host.files().read(file)?);
        let replay = read(file)?;
        match &self {
            Self::Verify { .. } => {
                let hash = replay.verify().map_err(|error| FileError::new(file, error))?;
                print(format_args!("{file}: {} ticks verified, hash {hash}", replay.length().0))
            }
            Self::VerifyAsJson { .. } => {
                let end = replay.verified_end().map_err(|error| FileError::new(file, error))?;
                let fields = report::with(end.replay_report(), end.state_hash(), replay.length());
                print_json(&fields.map_err(|error| Error::Output(error.into()))?)
            }
            Self::Play { show, .. } => {
                let viewer = Viewer::new(replay).map_err(|error| FileError::new(file, error))?;
                let mut viewer = viewer.on(host.chosen_canvas());
                show.apply(host).play(&mut viewer)
            }
            Self::Export { export, .. } => export.execute(&host, file, &replay),
            Self::Diff { other, .. } => {
                let ticks = replay.length().0;
                let start =
                    |file, replay| Playback::new(replay).map_err(|it| FileError::new(file, it));
                let Some(diff) = ReplayDiff::of(start(file, replay)?, start(other, read(other)?)?)
                else {
                    return print(format_args!("{file} and {other} agree for all {ticks} ticks"));
                };
                unless_closed(print(diff))?;
                Err(FileError::new(file, format_args!("it differs from {other}")).into())
            }
        }
    }
}
