//! The commands that any game gets, as [`clap`] arguments that a larger command line can include.
//!
//! Results go to standard output, and errors and progress to standard error.

mod edit;
mod explore;
mod export;
mod gif;
mod gui;
mod named_file;
#[cfg(feature = "online")]
mod online;
mod program;
mod progress;
mod replay;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anglerfish_core::assets::Files;
use anglerfish_core::draw::Canvas;
use anglerfish_core::input::{Event, Script};
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
use clap::{Args, ValueEnum};
pub use edit::Edit;
pub use explore::{Explorable, ExploreLevel};
pub use export::Export;
pub use gui::{Dump, GuiCommand, Opening};
#[cfg(feature = "online")]
pub use online::Online;
pub use replay::ReplayCommand;

pub use super::messages::warn;
use super::messages::{Escaped, EscapingJson};
use super::{Colors, DataFolder, Disk, Error, FrontendKind, Graphics, Host, OutputKind};

/// Where an app is shown.
#[derive(Args, Clone, Debug, Default)]
pub struct Show {
    /// Use a window
    #[arg(long, conflicts_with = "term")]
    window: bool,
    /// Use the terminal
    #[arg(long)]
    term: bool,
    /// Fill the screen
    #[arg(long, conflicts_with = "term")]
    fullscreen: bool,
    /// The terminal's colours
    #[arg(long, alias = "colour", value_name = "MODE", default_value = "auto", ignore_case = true)]
    color: ColorMode,
    /// What the terminal's picture is made of
    #[arg(long, value_name = "KIND", ignore_case = true)]
    graphics: Option<GraphicsKind>,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum GraphicsKind {
    /// Pixels if the terminal says that it has them, and else cells (the default)
    Auto,
    /// Pixels, by the kitty graphics protocol
    Kitty,
    /// Pixels, as sixels
    Sixel,
    /// The finest block characters that the terminal is known to have
    Cells,
    /// Two blocks to a cell
    Halves,
    /// Four blocks to a cell
    Quadrants,
    /// Six blocks to a cell
    Sextants,
}

#[derive(ValueEnum, Clone, Copy, Debug, Default)]
enum ColorMode {
    #[default]
    Auto,
    #[value(aliases = ["true", "24bit"])]
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(alias = "never")]
    None,
}

impl Show {
    /// The host with these options.
    pub fn apply(&self, host: Host) -> Host {
        let canvas = host.chosen_canvas().fullscreen();
        let host = if self.fullscreen { host.canvas(canvas) } else { host };
        let host = host.colors(match self.color {
            ColorMode::Auto => None,
            ColorMode::Truecolor => Some(Colors::True),
            ColorMode::Indexed => Some(Colors::Indexed),
            ColorMode::None => Some(Colors::None),
        });
        let graphics = self.graphics.map_or(host.graphics, |kind| match kind {
            GraphicsKind::Auto => Graphics::Auto,
            GraphicsKind::Kitty => Graphics::Kitty,
            GraphicsKind::Sixel => Graphics::Sixel,
            GraphicsKind::Cells => Graphics::Cells,
            GraphicsKind::Halves => Graphics::Halves,
            GraphicsKind::Quadrants => Graphics::Quadrants,
            GraphicsKind::Sextants => Graphics::Sextants,
        });
        let host = host.graphics(graphics);
        match (self.window, self.term) {
            (true, _) => host.frontend(FrontendKind::Window),
            (_, true) => host.frontend(FrontendKind::Terminal),
            _ => host,
        }
    }
}

/// The options of `play`.
#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct Play {
    #[command(flatten)]
    show: Show,
    /// The seed of all randomness (a new one each time by default)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a replay to this file at the end
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

impl Play {
    /// Plays the app that `start` makes from the seed and the data folder, which is the user's
    /// unless the host has another.
    ///
    /// # Errors
    /// If `start` or [`Host::play`] fails.
    pub fn execute<A: App>(
        self,
        host: Host,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> Result<(), Error> {
        let mut host = self.show.apply(if self.mute { host.mute() } else { host });
        if host.data_folder().is_none() {
            let folder = DataFolder::of_user(host.title);
            host = host.data(folder);
        }
        // Nine digits are few enough to read back from a replay and type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let mut app = start(seed, host.data_folder())?;
        host.record(self.record).play(&mut app)
    }
}

/// The options of `run`.
#[derive(Args, Clone, Debug)]
#[group(skip)]
pub struct Run {
    /// The input script: one `TICK verb arguments` a line
    #[arg(value_hint = clap::ValueHint::FilePath)]
    script: String,
    /// The seed of all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write a PNG of the last frame
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Write a replay to this file at the end
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Run {
    /// Runs the script on the app that `start` makes from the seed and the host's data folder.
    /// Returns the app as it ended, and the number of ticks.
    ///
    /// # Errors
    /// If `start` fails, the script cannot be read, or a file cannot be written.
    pub fn execute<A: App>(
        self,
        mut host: Host,
        start: impl FnOnce(u64, Option<&mut DataFolder>) -> Result<A, Error>,
    ) -> Result<(A, Tick), Error> {
        let script = host.read_script(&self.script)?;
        let mut app = start(self.seed, host.data_folder())?;
        let host = host.record(self.record);
        let shot = self.shot.map(|path| host.output(path, OutputKind::Png)).transpose()?;
        let ticks = host.run(&mut app, &script)?;
        let canvas = canvas_after(host.chosen_canvas(), &script, ticks);
        shot.map(|shot| shot.on(canvas).screenshot(&app)).transpose()?;
        Ok((app, ticks))
    }
}

/// A canvas as the first `ticks` of a script leave it.
fn canvas_after(canvas: Canvas, script: &Script, ticks: Tick) -> Canvas {
    let events = script.events().iter().take_while(|(tick, _)| *tick < ticks);
    events.fold(canvas, |canvas, (_, event)| match *event {
        Event::Resize(size) => canvas.resized(size),
        _ => canvas,
    })
}

/// Reads an input script from disk. [`Host::read_script`] also guards it from being overwritten.
///
/// # Errors
/// If the file cannot be read, or a line is wrong.
pub fn read_script(path: &str) -> Result<Script, Error> {
    Ok(Script::parse(path, &Disk::default().read(path)?)?)
}

/// Prints a result and a line feed, with control characters escaped. Unlike `println!`, it does
/// not panic on a closed pipe.
///
/// # Errors
/// If standard output cannot be written.
pub fn print(result: impl Display) -> Result<(), Error> {
    writeln!(std::io::stdout().lock(), "{}", Escaped(result)).map_err(Error::Output)
}

/// Passes over a reader that has gone, for a command whose exit code is its answer.
fn unless_closed(printed: Result<(), Error>) -> Result<(), Error> {
    printed.or_else(|error| if error.is_closed_pipe() { Ok(()) } else { Err(error) })
}

/// Prints a result as one line of JSON.
///
/// # Errors
/// If standard output cannot be written, or the value has no JSON form.
pub fn print_json(result: &impl serde::Serialize) -> Result<(), Error> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let written =
        result.serialize(&mut serde_json::Serializer::with_formatter(&mut out, EscapingJson));
    written.map_err(|error| Error::Output(error.into()))?;
    writeln!(out).and_then(|()| out.flush()).map_err(Error::Output)
}
