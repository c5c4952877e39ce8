//! A whole command line for a game that needs no commands of its own.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anglerfish_core::assets::FileError;
use anglerfish_core::draw::Draw;
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::App;
use anglerfish_core::testkit::LevelSetup;
use anglerfish_core::time::Tick;
use clap::{
    ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint,
};

use super::named_file::NamedFile;
use super::{Explorable, ExploreLevel, GuiCommand, Play, ReplayCommand, Run, print_json};
use crate::host::{DataFolder, Error, Host};
use crate::report;

#[derive(Parser)]
#[command(about = None)]
struct Line<C: Subcommand> {
    /// Keep saved data in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    data_dir: Option<PathBuf>,
    /// Take the game's assets from this folder, and reload them when saved
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    assets: Option<String>,
    #[command(subcommand)]
    command: Option<C>,
}

#[derive(Subcommand)]
enum Basic<O: Args> {
    /// Play in a window or the terminal (the default)
    Play {
        #[command(flatten)]
        options: O,
        #[command(flatten)]
        play: Play,
    },
    /// Run an input script with no display, and print the final tick and hash
    Run {
        #[command(flatten)]
        options: O,
        #[command(flatten)]
        run: Run,
    },
    /// Check, view, edit or dump a screen layout
    #[command(subcommand)]
    Gui(GuiCommand),
}

#[derive(Subcommand)]
enum WithReplays<O: Args> {
    #[command(flatten)]
    Basic(Basic<O>),
    /// Check, watch, compare or export a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
}

#[derive(Subcommand)]
enum WithExplorer<O: Args> {
    #[command(flatten)]
    Others(WithReplays<O>),
    /// Explore a level
    #[command(subcommand)]
    Level(LevelCommand),
}

#[derive(Subcommand)]
enum LevelCommand {
    /// Search a level for a win, for faults, and for what cannot be reached
    Explore(ExploreLevel),
}

#[derive(Args, Default)]
struct NoOptions;

impl Host {
    /// Reads the command line and carries out `play` or `run` on the app that `start` makes from a
    /// seed and the data folder, if there is one. It also has `--version` and the `gui` tools.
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
        self.dispatch(|host, command| {
            host.basic(command, |seed, data, NoOptions| start(seed, data))
        })
    }

    /// As [`main`](Self::main), with the `replay` commands for the
    /// simulation `S` that the app [records](App::recording).
    pub fn main_with_replays<S: Replayable + Draw, A: App>(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> ExitCode {
        self.main_with_options::<S, _, _>(|seed, data, NoOptions| start(seed, data))
    }

    /// As [`main_with_replays`](Self::main_with_replays), with options of your own for `play` and `run`.
    ///
    /// ```no_run
    /// # use anglerfish::{draw::Draw, replay::Replayable, sim::App};
    /// use anglerfish::clap;
    /// use anglerfish::host::{Error, Host};
    ///
    /// #[derive(clap::Args, Default)]
    /// struct Options {
    ///     /// Start on this level
    ///     #[arg(long)]
    ///     level: Option<String>,
    /// }
    ///
    /// # fn example<Rules: Replayable + Draw, Game: App>(new_game: fn(Option<String>) -> Result<Game, Error>) -> std::process::ExitCode {
    /// Host::new("Hop").main_with_options::<Rules, _, _>(|_seed, _data, Options { level }| new_game(level))
    /// # }
    /// ```
    pub fn main_with_options<S: Replayable + Draw, A: App, O: Args + Default>(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> ExitCode {
        self.dispatch(|host, command| host.with_replays::<S, A, O>(command, start))
    }

    /// As [`main_with_options`](Self::main_with_options), with `level explore`. For no options, take `()`.
    ///
    /// ```no_run
    /// # use anglerfish::{assets::{Packed, map::Map}, draw::Draw, replay::Replayable, sim::App};
    /// # use anglerfish::host::{Error, Host, cli::Explorable};
    /// # fn example<Rules: Explorable + Replayable<Setup = Packed<Map>> + Draw, Game: App>(new_game: fn() -> Result<Game, Error>) -> std::process::ExitCode {
    /// Host::new("Hop").main_with_explorer::<Rules, _, _>(|_seed, _data, ()| new_game())
    /// # }
    /// ```
    pub fn main_with_explorer<S, A: App, O: Args + Default>(
        self,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> ExitCode
    where
        S: Explorable + Replayable<Setup: LevelSetup> + Draw,
    {
        self.dispatch(|host, command| match command {
            Some(WithExplorer::Level(LevelCommand::Explore(explore))) => {
                explore.execute::<S>(&host, |name, seed| {
                    let NamedFile { path, built_in } = NamedFile::find(&host, name);
                    S::Setup::of_level(&*built_in.unwrap_or_else(|| host.files()), &path, seed)
                })
            }
            Some(WithExplorer::Others(other)) => host.with_replays::<S, A, O>(Some(other), start),
            None => host.with_replays::<S, A, O>(None, start),
        })
    }

    fn with_replays<S: Replayable + Draw, A: App, O: Args + Default>(
        self,
        command: Option<WithReplays<O>>,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> Result<(), Error> {
        match command {
            Some(WithReplays::Replay(replay)) => replay.execute::<S>(self),
            Some(WithReplays::Basic(basic)) => self.basic(Some(basic), start),
            None => self.basic(None, start),
        }
    }

    fn dispatch<C: Subcommand>(
        self,
        execute: impl FnOnce(Self, Option<C>) -> Result<(), Error>,
    ) -> ExitCode {
        let version = self.version.unwrap_or(concat!("on anglerfish ", env!("CARGO_PKG_VERSION")));
        let command = Line::<C>::command().display_name(self.title).version(version);
        let command = command.mut_arg("assets", |arg| arg.hide(self.assets.is_none()));
        let (host, matches) = self.read_line(command);
        let line = Line::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let outcome = host.use_assets(line.assets).and_then(|()| match line.data_dir {
            Some(folder) => execute(host.data(Some(DataFolder::new(folder))), line.command),
            None => execute(host, line.command),
        });
        outcome.map_or_else(Error::exit_code, |()| ExitCode::SUCCESS)
    }

    /// Parses the command line. The flags for online play are there only if asked for, since a game may have
    /// options of its own with those names.
    fn read_line(self, command: Command) -> (Self, ArgMatches) {
        #[cfg(feature = "online")]
        if self.has_online_flags {
            use super::Online;
            let add = |command: Command, name| {
                // A struct's own words would replace those of the command.
                command.mut_subcommand(name, |it| {
                    let about = it.get_about().cloned().unwrap_or_default();
                    Online::augment_args(it).about(about).long_about(None)
                })
            };
            let matches = ["play", "run"].into_iter().fold(command, add).get_matches();
            let own = matches.subcommand().filter(|(name, _)| matches!(*name, "play" | "run"));
            let online = own.and_then(|(_, own)| Online::from_arg_matches(own).ok());
            return (online.unwrap_or_default().apply(self), matches);
        }
        (self, command.get_matches())
    }

    fn use_assets(&self, folder: Option<String>) -> Result<(), Error> {
        let Some(folder) = folder else { return Ok(()) };
        match self.assets {
            None => Err(FileError::new(folder, "this game has no folder of assets").into()),
            Some(_) if !Path::new(&folder).is_dir() => {
                Err(FileError::new(folder, "no such folder").into())
            }
            Some(assets) => {
                assets.read_through(self.files(), Some(folder));
                Ok(())
            }
        }
    }

    fn basic<A: App, O: Args + Default>(
        self,
        command: Option<Basic<O>>,
        start: impl FnOnce(u64, Option<&mut DataFolder>, O) -> Result<A, Error>,
    ) -> Result<(), Error> {
        let default = || Basic::Play { options: O::default(), play: Play::default() };
        match command.unwrap_or_else(default) {
            Basic::Play { options, play } => {
                play.execute(self, |seed, data| start(seed, data, options))
            }
            Basic::Run { options, run } => {
                let (app, tick) =
                    run.execute(self.clone(), |seed, data| start(seed, data, options))?;
                print_json(&self.report(&app, tick).map_err(|error| Error::Output(error.into()))?)
            }
            Basic::Gui(command) => command.execute(self),
        }
    }

    /// What `run` prints. Online the hash is the match's, since each side's menus are its own.
    #[cfg_attr(not(feature = "online"), expect(clippy::unused_self))]
    fn report(&self, app: &impl App, tick: Tick) -> serde_json::Result<serde_json::Value> {
        #[cfg(feature = "online")]
        if let Some(outcome) = self.invitation.as_ref().and_then(|it| it.outcome.get()) {
            let mut fields =
                report::with(app.report(), outcome.hash.unwrap_or(app.state_hash()), tick)?;
            fields["rollbacks"] = outcome.rollbacks.into();
            return Ok(fields);
        }
        report::of(app, tick)
    }
}
