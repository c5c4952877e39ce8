//! The game that `play` and `run` start.

use std::path::Path;

use anglerfish::assets::{FileError, Files};
use anglerfish::game::{Dive, Game, SavedData};
use anglerfish::host::cli::warn;
use anglerfish::host::{DataFolder, Error, Host};
use anglerfish::replay::Replay;
use anglerfish::sim::App;
use anglerfish::time::Tick;
use clap::{Args, ValueHint};

use super::level;

#[derive(Args, Default)]
pub(super) struct Setup {
    /// Skip the menus, and dive into a built-in level or a Tiled map, which reloads when saved
    #[arg(long, value_name = "NAME|FILE.tmx", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["join", "watch"])]
    level: Option<String>,
    /// Skip the menus, and race the fish of a replay through its level
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["level", "side"])]
    ghost: Option<String>,
    /// Take any of the game's screens from this folder, and reload them when saved
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    screens: Option<String>,
}

impl Setup {
    /// Files are watched for changes only if it `is_live`.
    pub(super) fn start(
        &self,
        host: &Host,
        is_live: bool,
        seed: u64,
        data: Option<&mut DataFolder>,
    ) -> Result<Game, Error> {
        // A wrong call must fail before any stored file is moved aside.
        let level = self
            .level
            .as_ref()
            .map(|name| level::find_to_play(&*host.files(), name, seed))
            .transpose()?;
        let read_ghost = |path: &String| {
            let bytes = host.files().read(path)?;
            Replay::<Dive>::from_bytes(path, &bytes).map(|_| bytes)
        };
        let ghost = self.ghost.as_ref().map(read_ghost).transpose()?;
        if let Some(folder) = self.screens.as_ref().filter(|folder| !Path::new(folder).is_dir()) {
            return Err(FileError::new(folder, "no such folder").into());
        }

        let (mut saved, mut refusals) = (SavedData::default(), Vec::new());
        if let Some(data) = data {
            for name in SavedData::names() {
                data.merge_with(name, SavedData::merge);
                refusals.extend(data.load(name, |bytes| saved.load(name, bytes)).err());
            }
        }
        refusals.iter().for_each(warn);

        let mut game = Game::new(seed, saved)?;
        let reloads_level = is_live && self.level.as_deref().is_some_and(level::is_file);
        if self.screens.is_some() || reloads_level {
            game = game.with_files(host.requested_files());
        }
        if let Some(folder) = &self.screens {
            game = game.override_screens(folder);
        }
        if let Some(level) = &level {
            game = game.dive_into(level)?;
        }
        if let Some(replay) = ghost {
            game.take_over(&replay, Tick(0))?;
        }
        for refusal in &refusals {
            game.warn(&refusal.to_string());
        }
        Ok(game)
    }
}
