//! `replay verify`, `replay play` and `replay export`.

use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::draw::Draw;
use anglerfish_core::replay::{Replay, Replayable, Viewer};
use clap::{Subcommand, ValueHint};

use super::{Export, Show, print};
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
    /// Watch a replay, with pause, step, speed and seek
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
}

impl ReplayCommand {
    /// Carries out the command on a replay of `S`.
    ///
    /// # Errors
    /// If the file is refused, a hash differs, or the result cannot be shown or written.
    pub fn execute<S: Replayable + Draw>(self, host: Host) -> Result<(), Error> {
        let (Self::Verify { file } | Self::Play { file, .. } | Self::Export { file, .. }) = &self;
        let replay = Replay::<S>::from_bytes(file, &host.files().read(file)?)?;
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
        }
    }
}
