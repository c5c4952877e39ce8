//! The command line. `docs/commands.md` is its manual.

mod asset;
mod game;
mod level;

use std::path::PathBuf;

use anglerfish::draw::Canvas;
use anglerfish::game::Dive;
use anglerfish::host::cli::{GuiCommand, Online, Play, ReplayCommand, Run, print, print_json};
use anglerfish::host::{DataFolder, Error, Host};
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use self::asset::AssetCommand;
use self::game::Setup;
use self::level::LevelCommand;

/// A small anglerfish, a dark cave and a lantern that is running out.
///
/// With no command, it plays in a window, or in the terminal when there is no display.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Line {
    /// Keep settings, progress and scores in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(display_order = 100)]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window or the terminal (the default)
    Play {
        #[command(flatten)]
        setup: Setup,
        #[command(flatten)]
        play: Play,
        #[command(flatten)]
        online: Online,
    },
    /// Run an input script with no display, and print the final state as JSON
    Run {
        #[command(flatten)]
        setup: Setup,
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        online: Online,
    },
    /// List, check, solve or explore levels
    #[command(subcommand)]
    Level(LevelCommand),
    /// Check, watch, compare or export a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Check, view, edit or dump a screen layout
    #[command(subcommand)]
    Gui(GuiCommand),
    /// Show what is read from a map or a sprite sheet
    #[command(subcommand)]
    Asset(AssetCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Line {
    pub(crate) fn execute(self) -> Result<(), Error> {
        let host = Host::new("Anglerfish")
            .canvas(Canvas::DEFAULT)
            .stand_ins(anglerfish::game::with_stand_ins)
            .sounds(anglerfish::game::sound)
            .data(self.data_dir.map(DataFolder::new));
        let default = || Command::Play {
            setup: Setup::default(),
            play: Play::default(),
            online: Online::default(),
        };
        match self.command.unwrap_or_else(default) {
            Command::Play { setup, play, online } => play
                .execute(online.apply(host.clone()), |seed, data| {
                    setup.start(&host, true, seed, data)
                }),
            Command::Run { setup, run, online } => {
                let (game, _) = run.execute(online.apply(host.clone()), |seed, data| {
                    setup.start(&host, false, seed, data)
                })?;
                print_json(&game.report())
            }
            Command::Level(command) => command.execute(&host),
            Command::Replay(command) => command.execute::<Dive>(host),
            Command::Gui(command) => command.execute(host),
            Command::Asset(command) => command.execute(&host),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "anglerfish", &mut script);
                print(String::from_utf8_lossy(&script).trim_end())
            }
        }
    }
}
