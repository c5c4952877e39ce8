//! `gui edit`.

use std::path::{Path, PathBuf};

use super::named_file::NamedFile;
use super::{Show, canvas_after, warn};
use crate::host::{Error, Graphics, Host, OutputKind, frontend};
use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::draw::Canvas;
use anglerfish_core::gui::{Editor, Layout};
use anglerfish_core::input::Script;
use anglerfish_core::time::Tick;
use clap::{Args, ValueHint};

/// The options of `gui edit`.
#[derive(Args, Clone, Debug)]
pub struct Edit {
    /// The layout; one that does not exist is started
    #[arg(value_hint = ValueHint::FilePath)]
    file: String,
    /// Run an input script, with no display
    #[arg(long, value_name = "SCRIPT", value_hint = ValueHint::FilePath)]
    input: Option<String>,
    /// Write a PNG of the editor after the script
    #[arg(long, value_name = "FILE.png", requires = "input")]
    shot: Option<PathBuf>,
    /// Use this layout as the editor's own interface
    #[arg(long, value_name = "FILE.gui", value_hint = ValueHint::FilePath)]
    interface: Option<String>,
    #[command(flatten)]
    show: Show,
}

impl Edit {
    pub(super) fn execute(self, host: Host) -> Result<(), Error> {
        let NamedFile { path: file, built_in } = &NamedFile::find(&host, &self.file);
        let canvas = host.chosen_canvas();
        if built_in.is_some() {
            let cause =
                "it is built into the program; name the folder that it came from with --assets";
            return Err(FileError::new(file, cause).into());
        }
        let host = host.mute().save_in_place();
        let files = host.layout_files(host.requested_files(), file);
        // The read makes it an input, which no output may replace, even if it does not exist yet.
        let mut editor = match Path::new(file).try_exists() {
            Ok(false) if host.files().read(file).is_err() => Editor::create(files, file)?,
            _ => Editor::open(files, file)?,
        };
        if canvas != Canvas::DEFAULT {
            editor = editor.for_canvas(canvas);
        }
        if !host.controls.is_empty() {
            editor = editor.with_controls(host.controls);
        }
        if let Some(path) = &self.interface {
            editor = editor.with_interface(&Layout::load(&*host.files(), path)?)?;
        }
        let host = host.canvas(editor.window());
        let Some(path) = &self.input else {
            // Its small type is clearer as real text than as a terminal's few pixels.
            let host =
                if host.graphics == Graphics::Auto { host.graphics(Graphics::Cells) } else { host };
            let host = self.show.apply(host);
            let mut editor =
                if frontend::is_terminal(host.frontend) { editor.in_terminal() } else { editor };
            return host.back_up(file).play(&mut editor);
        };

        // One more tick lets the editor hear how a save on the last one went.
        let script = host.read_script(path)?;
        let shot = self.shot.map(|path| host.output(path, OutputKind::Png)).transpose()?;
        let script = Script::new(script.events().to_vec(), script.length() + Tick(1));
        let ticks = host.run(&mut editor, &script)?;
        shot.map(|shot| shot.on(canvas_after(editor.window(), &script, ticks)).screenshot(&editor))
            .transpose()?;
        if let Some(errors) = editor.errors() {
            warn(format_args!("{file} has errors\n{errors}"));
        }
        if let Some(cause) = editor.save_failure() {
            return Err(FileError::new(file, format_args!("not saved: {cause}")).into());
        }
        if editor.is_modified() {
            warn(format_args!("{file}: the script's changes were not saved"));
        }
        Ok(())
    }
}
