//! `gui check`, `gui view`, `gui edit`, `gui dump` and `gui lsp`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Show, canvas_after, print, print_json};
use crate::host::{Error, Host, OutputKind};
use anglerfish_core::assets::{Assets, Files};
use anglerfish_core::glam::Vec2;
use anglerfish_core::gui::{Layout, Viewer};
use anglerfish_core::input::Script;
use anglerfish_core::time::{Millis, TICK_RATE, Tick};
use clap::{Args, Subcommand, ValueHint, value_parser};

use super::edit::Edit;
use super::named_file::NamedFile;

/// The commands on a layout. They use the host's canvas, and look among its assets for a file that is
/// not in the current folder.
#[derive(Subcommand, Clone, Debug)]
#[non_exhaustive]
pub enum GuiCommand {
    /// Load a layout and run its `Main`, to find errors, missing letters and missing translations
    Check {
        /// The layout
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
    },
    /// Show a layout, and reload it when it is saved
    View {
        /// What to show.
        #[command(flatten)]
        opening: Opening,
        /// Where to show it.
        #[command(flatten)]
        show: Show,
    },
    /// Edit a layout with the mouse
    Edit(Edit),
    /// Print a layout's controls as JSON
    Dump(Dump),
    /// Serve a text editor with errors, completion, hover and definitions
    #[cfg(feature = "lsp")]
    #[non_exhaustive]
    Lsp {
        /// Talk over standard input and output, which it does in any case
        #[arg(long)]
        stdio: bool,
    },
}

/// The layout of `gui view` or `gui dump`, and how to fill it.
#[derive(Args, Clone, Debug)]
pub struct Opening {
    /// The layout
    #[arg(value_hint = ValueHint::FilePath)]
    file: String,
    /// Run this in place of `Main ()`, such as 'Rows (10, 10, 24, 3)'
    #[arg(long, value_name = "CALL")]
    call: Option<String>,
}

/// The options of `gui dump`.
#[derive(Args, Clone, Debug)]
pub struct Dump {
    #[command(flatten)]
    opening: Opening,
    /// The time since the call, in milliseconds, up to 24 hours
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=Tick::LIMIT.millis().0))]
    at: Option<u64>,
    /// Resize the canvas after the call
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Vec2>,
    /// Run an input script after the call
    #[arg(long, value_name = "SCRIPT", value_hint = ValueHint::FilePath)]
    input: Option<String>,
    /// Write a PNG of the screen
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
}

fn size(text: &str) -> Result<Vec2, &'static str> {
    let side = |side: &str| side.trim().parse::<u16>().ok().filter(|&side| side > 0).map(f32::from);
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| Some(Vec2::new(side(width)?, side(height)?)))
        .ok_or("give a width and a height from 1 to 65535, such as 800x600")
}

impl GuiCommand {
    /// Carries out the command.
    ///
    /// # Errors
    /// If the layout has errors, or a file cannot be read or written.
    pub fn execute(self, host: Host) -> Result<(), Error> {
        match self {
            Self::Check { file } => {
                let NamedFile { path, built_in } = NamedFile::find(&host, &file);
                let files = built_in.unwrap_or_else(|| host.checked_files(&path));
                let warnings =
                    Viewer::warnings(&Layout::load_with(&*files, &path, host.controls)?, files)?;
                for warning in &warnings {
                    _ = writeln!(io::stderr(), "{warning}\n");
                }
                match warnings.len() {
                    0 => print(format_args!("{file}: no errors")),
                    1 => print(format_args!("{file}: no errors, 1 warning")),
                    count => print(format_args!("{file}: no errors, {count} warnings")),
                }
            }
            Self::View { opening, show } => {
                let mut viewer =
                    opening.open(&host, |path| host.layout_files(host.requested_files(), path))?;
                show.apply(with_sounds(host, &opening, viewer.screen().layout())).play(&mut viewer)
            }
            Self::Edit(edit) => edit.execute(host),
            Self::Dump(dump) => dump.execute(&host),
            #[cfg(feature = "lsp")]
            Self::Lsp { .. } => crate::host::lsp::serve(&host).map_err(Error::LanguageClient),
        }
    }
}

/// A theme names its sounds by the paths that the layout was read by, which need not be among the assets.
fn with_sounds(mut host: Host, opening: &Opening, layout: &Layout) -> Host {
    let is_sound = |path: &str| {
        [".wav", ".ogg", ".flac", ".mp3"].iter().any(|it| path.to_lowercase().ends_with(it))
    };
    if layout.paths().any(is_sound) && NamedFile::find(&host, &opening.file).built_in.is_none() {
        host.assets = Some(Box::leak(Box::new(Assets::new(host.files()))));
    }
    host
}

impl Opening {
    fn open(
        &self,
        host: &Host,
        disk: impl FnOnce(&str) -> Arc<dyn Files>,
    ) -> Result<Viewer, Error> {
        let NamedFile { path, built_in } = NamedFile::find(host, &self.file);
        let files = built_in.unwrap_or_else(|| disk(&path));
        let layout = Layout::load_with(&*files, &path, host.controls)?;
        Ok(Viewer::show(host.chosen_canvas(), &layout, files, self.call.as_deref())?)
    }
}

impl Dump {
    fn execute(self, host: &Host) -> Result<(), Error> {
        // Nothing reloads here, so the ticks are spared the snapshots that requested files need.
        let mut viewer = self.opening.open(host, |path| host.checked_files(path))?;
        let script = self.input.map(|path| host.read_script(&path)).transpose()?;
        let shot = self.shot.map(|path| host.output(path, OutputKind::Png)).transpose()?;
        let mut canvas = host.chosen_canvas();
        if let Some(size) = self.size {
            viewer.screen_mut().resize(size);
            canvas = canvas.resized(size);
        }
        if let Some(script) = script {
            let last = self.at.map(|millis| Tick(millis * u64::from(TICK_RATE) / 1000));
            let length = last.unwrap_or(Tick::LIMIT).min(script.length());
            let events = script.events().iter().take_while(|(tick, _)| *tick < length).cloned();
            let ticks = host.run(&mut viewer, &Script::new(events, length))?;
            canvas = canvas_after(canvas, &script, ticks);
        }
        if let Some(millis) = self.at {
            let rest = Millis(millis) - viewer.screen().time();
            viewer.screen_mut().advance(rest);
        }
        if let Some(errors) = viewer.screen().error() {
            return Err(errors.clone().into());
        }
        shot.map(|shot| shot.on(canvas).screenshot(&viewer)).transpose()?;
        print_json(&viewer.screen().controls())
    }
}
