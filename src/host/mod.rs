//! Everything impure around an app: the clock, a window or terminal, files, the clipboard and sound.
//!
//! [`Host`] plays any [`App`] or runs it from a script. [`Host::main`] adds a whole command line,
//! and [`cli`] has its parts, for a game with commands of its own.

pub mod cli;
mod clipboard;
mod data;
mod disk;
mod error;
mod frame_buffer;
mod frontend;
mod live;
mod output;
mod services;
mod sound;
mod window;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anglerfish_core::input::Script;
use anglerfish_core::runner::{self, RequestedFiles, Runner};
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
pub use anglerfish_term::Colors;
pub use data::DataFolder;
pub use disk::Disk;
pub use error::Error;
pub use frame_buffer::screenshot;
pub use frontend::{FrontendKind, FrontendKind as Frontend};
use output::{tell, warn};
use services::{Saves, Services};
pub use sound::Sounds;

/// Runs an [`App`], and carries out its requests. The [crate] page has a whole program.
///
/// ```no_run
/// use anglerfish::host::{DataFolder, Error, FrontendKind, Host};
///
/// fn play(tanks: &mut impl anglerfish::sim::App) -> Result<(), Error> {
///     Host::new("Tanks")
///         .frontend(FrontendKind::Terminal)
///         .data(DataFolder::of_user("Tanks"))
///         .record(Some("duel.replay".into()))
///         .play(tanks)
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use = "a host does nothing until it plays or runs an app"]
pub struct Host {
    title: &'static str,
    frontend: FrontendKind,
    colors: Option<Colors>,
    sounds: Option<Sounds>,
    disk: Arc<Disk>,
    /// Made when first asked for, since it costs a snapshot in every tick.
    requested_files: Arc<OnceLock<Arc<RequestedFiles>>>,
    saves: Saves,
    record: Option<PathBuf>,
}

impl Host {
    /// A silent host that keeps no files, and uses a window where there is a display.
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            frontend: FrontendKind::Auto,
            colors: None,
            sounds: None,
            disk: Arc::default(),
            requested_files: Arc::default(),
            saves: Saves::Discard,
            record: None,
        }
    }

    /// Chooses between a window and the terminal.
    pub fn frontend(self, frontend: FrontendKind) -> Self {
        Self { frontend, ..self }
    }

    /// Overrides the colours that the terminal is detected to have.
    pub fn colors(self, colors: Option<Colors>) -> Self {
        Self { colors, ..self }
    }

    /// Plays the app's cues and music from `sounds`, if there is a sound device.
    pub fn sounds(self, sounds: Sounds) -> Self {
        Self { sounds: Some(sounds), ..self }
    }

    /// Plays no sound.
    pub fn mute(self) -> Self {
        Self { sounds: None, ..self }
    }

    /// Puts the app's saves in a folder. With none, they are discarded.
    pub fn data(self, folder: Option<DataFolder>) -> Self {
        Self { saves: folder.map_or(Saves::Discard, Saves::Folder), ..self }
    }

    /// Puts the app's saves at the very paths that it names, as an editor needs.
    pub fn save_in_place(self) -> Self {
        Self { saves: Saves::InPlace, ..self }
    }

    /// Writes the app's [recording](App::recording) to a file when it ends.
    pub fn record(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    /// The files on disk. While the app plays, it is told of changes to any that were read here.
    pub fn files(&self) -> Arc<Disk> {
        Arc::clone(&self.disk)
    }

    /// The same files, for an app that keeps them to read in a tick, as it does to reload a level.
    /// Such a read is then a request, and the tick itself does no I/O.
    pub fn requested_files(&self) -> Arc<RequestedFiles> {
        Arc::clone(self.requested_files.get_or_init(|| Arc::new(RequestedFiles::new(self.files()))))
    }

    /// Plays in real time until the app quits or the user closes it.
    ///
    /// # Errors
    /// If there is no window or terminal to use, or the recording cannot be written.
    pub fn play(&self, app: &mut impl App) -> Result<(), Error> {
        let edits = app.confirms_close();
        self.session(app, self.live_services(), |runner, services| {
            let mut frontend = frontend::open(self.frontend, self.title, self.colors, edits)?;
            live::play(runner, &mut *frontend, services).map_err(Error::Display)
        })
    }

    /// As [`play`](Self::play), on a frontend of your own. `examples/own_frontend.rs` has one.
    ///
    /// # Errors
    /// If the frontend fails, or the recording cannot be written.
    pub fn play_on(
        &self,
        frontend: &mut dyn runner::Frontend,
        app: &mut impl App,
    ) -> Result<(), Error> {
        self.session(app, self.live_services(), |runner, services| {
            live::play(runner, frontend, services).map_err(Error::Display)
        })
    }

    /// Steps through a script at full speed, with no display, sound or system clipboard. Returns
    /// the number of ticks, which is the script's length unless the app quits first.
    ///
    /// # Errors
    /// If the recording cannot be written. A failed save is for the app to handle.
    pub fn run(&self, app: &mut impl App, script: &Script) -> Result<Tick, Error> {
        self.session(app, Services::headless(&self.disk, &self.saves), |runner, services| {
            Ok(runner.run(script, |request| services.serve(request)))
        })
    }

    fn live_services(&self) -> Services<'_> {
        Services::live(&self.disk, &self.saves, self.sounds)
    }

    fn data_folder(&mut self) -> Option<&mut DataFolder> {
        match &mut self.saves {
            Saves::Folder(folder) => Some(folder),
            Saves::Discard | Saves::InPlace => None,
        }
    }

    /// Lets `drive` run the app, and writes the recording afterwards, however that ends.
    fn session<A: App, T>(
        &self,
        app: &mut A,
        mut services: Services<'_>,
        drive: impl FnOnce(&mut Runner<&mut A>, &mut Services<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Better to learn of a bad path now than after an hour of play.
        self.record.as_deref().map(disk::check_writable).transpose()?;
        let mut runner = Runner::new(app);
        if let Some(files) = self.requested_files.get() {
            runner = runner.with_files(Arc::clone(files));
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| drive(&mut runner, &mut services)));
        let outcome = outcome.unwrap_or_else(|panic| {
            match runner.recording().map(|bytes| self.keep_crash(&bytes)) {
                Some(Ok(path)) => {
                    tell(format_args!("A replay up to this panic is in {}", path.display()));
                }
                Some(Err(error)) => tell(format_args!("error: no replay of this panic: {error}")),
                None => {}
            }
            resume_unwind(panic)
        });
        services.report_failures();
        let Some(path) = &self.record else { return outcome };
        match runner.recording() {
            Some(bytes) => Disk::write(path, &bytes)?,
            None if outcome.is_ok() => {
                warn(format_args!("{}: not written, as nothing was played", path.display()));
            }
            None => {}
        }
        outcome
    }

    fn keep_crash(&self, recording: &[u8]) -> Result<PathBuf, Error> {
        let path = self.record.clone().unwrap_or_else(|| {
            let folder = match &self.saves {
                Saves::Folder(data) if data.create().is_ok() => data.path().into(),
                _ => std::env::temp_dir(),
            };
            disk::unused_path(|n| folder.join(format!("crash-{n}.replay")))
        });
        Disk::write(&path, recording)?;
        Ok(path)
    }
}
