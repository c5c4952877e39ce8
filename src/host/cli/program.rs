//! A whole command line for a game that needs no commands of its own.

use std::path::PathBuf;
use std::process::ExitCode;

use anglerfish_core::draw::Draw;
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::App;
use clap::{Parser, Subcommand};

use super::{Play, ReplayCommand, Run, print_json};
use crate::host::{DataFolder, Error, Host};

#[derive(Parser)]
#[command(about = None)]
struct Line<C: Subcommand> {
    /// Keep saved data in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<C>,
}

#[derive(Subcommand)]
enum Basic {
    /// Play in a window or the terminal (the default)
    Play(Play),
    /// Run an input script with no display, and print the final tick and hash
    Run(Run),
}

#[derive(Subcommand)]
enum WithReplays {
    #[command(flatten)]
    Basic(Basic),
    /// Check, watch or export a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
}

impl Host {
    /// Reads the command line and carries out `play` or `run` on the app that `start` makes from a
    /// seed and the data folder, if there is one.
    ///
    /// ```no_run
    /// # use anglerfish::{host::{Error, Host}, sim::App};
    /// # fn example<Tanks: App>(new_tanks: fn(u64) -> Result<Tanks, Error>) -> std::process::ExitCode {
    /// Host::new("Tanks").main(|seed, _data| new_tanks(seed))
    /// # }
    /// ```
    pub fn main<A: App>(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> ExitCode {
        self.dispatch(|host, command| host.basic(command, start))
    }

    /// As [`main`](Self::main), with `replay verify`, `replay play` and `replay export` for the
    /// simulation `S` that the app [records](App::recording).
    pub fn main_with_replays<S: Replayable + Draw, A: App>(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> ExitCode {
        self.dispatch(|host, command| match command {
            Some(WithReplays::Replay(replay)) => replay.execute::<S>(host),
            Some(WithReplays::Basic(basic)) => host.basic(Some(basic), start),
            None => host.basic(None, start),
        })
    }

    fn dispatch<C: Subcommand>(
        self,
        execute: impl FnOnce(Self, Option<C>) -> Result<(), Error>,
    ) -> ExitCode {
        let line = Line::<C>::parse();
        let host = match line.data_dir {
            Some(folder) => self.data(Some(DataFolder::new(folder))),
            None => self,
        };
        execute(host, line.command).map_or_else(Error::exit_code, |()| ExitCode::SUCCESS)
    }

    fn basic<A: App>(
        self,
        command: Option<Basic>,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> Result<(), Error> {
        match command.unwrap_or_else(|| Basic::Play(Play::default())) {
            Basic::Play(play) => play.execute(self, start),
            Basic::Run(run) => {
                let (app, tick) = run.execute(self, start)?;
                print_json(&serde_json::json!({"tick": tick, "hash": app.state_hash().to_string()}))
            }
        }
    }
}
