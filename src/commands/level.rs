//! `level list`, `level check`, `level solve` and `level explore`.

use std::path::{Path, PathBuf};

use anglerfish::assets::{FileError, Files};
use anglerfish::game::{Bot, Dive, Level, LightHabit, PlayerReport};
use anglerfish::host::cli::{ExploreLevel, print, print_json, warn};
use anglerfish::host::{Error, Host, OutputKind, SignalGuard};
use anglerfish::sim::Simulation;
use anglerfish::time::Tick;
use clap::{Args, Subcommand, ValueEnum, ValueHint};
use serde::Serialize;

#[derive(Subcommand)]
pub(super) enum LevelCommand {
    /// Print the names of the built-in levels, in order
    List,
    /// Load a level, count what is in it and warn of likely mistakes
    Check {
        /// A built-in level's name, or a Tiled map
        #[arg(value_hint = ValueHint::FilePath)]
        level: String,
        /// The seed of the descent
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the bot play a level, and succeed only if it wins
    Solve(Solve),
    /// Search a level for a win, for faults, and for what cannot be reached
    Explore(ExploreLevel),
}

#[derive(Args)]
pub(super) struct Solve {
    /// A built-in level's name, or a Tiled map
    #[arg(value_hint = ValueHint::FilePath)]
    level: String,
    /// The seed of all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write a replay to this file, won or not
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How the bot uses its lantern
    #[arg(long, default_value = "managed", ignore_case = true)]
    light: Light,
    /// Give the bot a person's limits: a quarter of a second to react, and imprecise aim
    #[arg(long)]
    human: bool,
}

#[derive(ValueEnum, Clone, Copy)]
enum Light {
    Managed,
    On,
    Off,
}

/// What `level solve` prints.
#[derive(Serialize)]
struct Outcome {
    won: bool,
    tick: Tick,
    hash: String,
    player: PlayerReport,
}

impl LevelCommand {
    pub(super) fn execute(self, host: &Host) -> Result<(), Error> {
        match self {
            Self::List => Level::names().try_for_each(print),
            Self::Check { level, seed, json } => {
                let report = find(&*host.files(), &level, seed)?.check();
                for warning in &report.warnings {
                    warn(format_args!("{level}: {warning}"));
                }
                if json { print_json(&report) } else { print(report.to_string().trim_end()) }
            }
            Self::Solve(solve) => solve.execute(host),
            Self::Explore(explore) => explore.execute::<Dive>(host, |name, seed| {
                Ok(Dive::session(&find_to_play(&*host.files(), name, seed)?, seed)?.setup().clone())
            }),
        }
    }
}

impl Solve {
    fn execute(self, host: &Host) -> Result<(), Error> {
        let mut session =
            Dive::session(&find_to_play(&*host.files(), &self.level, self.seed)?, self.seed)?;
        let record = self.record.map(|path| host.output(path, OutputKind::Replay)).transpose()?;
        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let bot = if self.human { Bot::new().with_human_limits() } else { Bot::new() };
        let mut bot = bot.with_light(match self.light {
            Light::Managed => LightHabit::Managed,
            Light::On => LightHabit::AlwaysOn,
            Light::Off => LightHabit::AlwaysOff,
        });
        while let Some(controls) = bot.play(session.sim()).filter(|_| !signals.is_signalled()) {
            session.step(&controls);
        }
        let written = record.map(|record| record.write(&session.replay().to_bytes()));
        signals.release();
        written.transpose()?;

        let dive = session.sim();
        let (won, tick, hash) = (dive.is_won(), dive.tick(), dive.state_hash().to_string());
        print_json(&Outcome { won, tick, hash, player: dive.player() })?;
        let cause = format!("the bot gave up after {:.0} seconds of play", tick.seconds());
        if won { Ok(()) } else { Err(FileError::new(self.level, cause).into()) }
    }
}

/// The built-in level of that name, or else the map at that path.
fn find(files: &dyn Files, level: &str, seed: u64) -> Result<Level, FileError> {
    if is_file(level) { Level::load(files, level) } else { Level::named(level, seed) }
}

/// As [`find`], with a warning for each thing in the map that play leaves out.
pub(super) fn find_to_play(files: &dyn Files, name: &str, seed: u64) -> Result<Level, FileError> {
    let level = find(files, name, seed)?;
    for warning in level.warnings() {
        warn(format_args!("{name}: {warning}"));
    }
    Ok(level)
}

/// Whether what the user typed names a map on disk, and not a built-in level.
pub(super) fn is_file(level: &str) -> bool {
    let built_in = Level::names().any(|name| name.eq_ignore_ascii_case(level));
    !built_in && (level.contains(['.', '/', '\\']) || Path::new(level).exists())
}
