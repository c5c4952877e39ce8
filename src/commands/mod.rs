//! The command line. `docs/commands.md` is its manual.

mod level;

use std::path::PathBuf;

use anglerfish::game::Dive;
use anglerfish::host::cli::{ReplayCommand, print};
use anglerfish::host::{DataFolder, Error, Host};
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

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
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List, check or solve levels
    #[command(subcommand)]
    Level(LevelCommand),
    /// Check, watch or export a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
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
            .sounds(anglerfish::game::sound)
            .data(self.data_dir.map(DataFolder::new));
        let files = host.files();
        match self.command {
            Command::Level(command) => command.execute(&*files),
            Command::Replay(command) => command.execute::<Dive>(host),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "anglerfish", &mut script);
                print(String::from_utf8_lossy(&script).trim_end())
            }
        }
    }
}
