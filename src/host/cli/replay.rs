//! `replay verify`, `replay play`, `replay diff` and `replay export`.

use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::draw::Draw;
use anglerfish_core::replay::{Playback, Replay, ReplayDiff, Replayable, Viewer};
use clap::{Subcommand, ValueHint};

use super::{Export, Show, print, unless_closed};
use crate::host::{Error, Host};

/// The commands on a replay file.
#[derive(Subcommand, Clone, Debug)]
#[non_exhaustive]
pub enum ReplayCommand {
    /// Play a replay with no display, and compare every recorded hash
    Verify {
        /// The replay
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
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
    #[non_exhaustive]
    Diff {
        /// A replay
        #[arg(value_name = "A", value_hint = ValueHint::FilePath)]
        file: String,
        /// Another
        #[arg(value_name = "B", value_hint = ValueHint::FilePath)]
        other: String,
    },
}

impl ReplayCommand {
    /// Carries out the command on a replay of `S`.
    ///
    /// # Errors
    /// If the file is refused, a hash or the other replay differs, or the result cannot be shown or written.
    pub fn execute<S: Replayable + Draw>(self, host: Host) -> Result<(), Error> {
        let (Self::Verify { file }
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
