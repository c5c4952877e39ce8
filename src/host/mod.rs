//! Everything impure around an app: the clock, a window or terminal, gamepads, files, the clipboard and sound.
//!
//! [`Host`] plays any [`App`] or runs it from a script. [`Host::main`] adds a whole command line,
//! and [`cli`] has its parts, for a game with commands of its own.

#[cfg(feature = "embed")]
mod assets;
mod at_exit;
mod backups;
pub mod cli;
mod clipboard;
mod cores;
mod data;
mod disk;
mod error;
mod frame_buffer;
mod frontend;
mod fullscreen;
mod keeper;
mod live;
#[cfg(feature = "lsp")]
mod lsp;
mod messages;
#[cfg(feature = "online")]
mod online;
mod output;
mod pads;
mod replace;
mod services;
mod sound;
mod window;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use anglerfish_core::assets::{Assets, Bundle, FileError, Files, StandIns};
use anglerfish_core::draw::Canvas;
use anglerfish_core::gui::CustomKind;
use anglerfish_core::input::Script;
use anglerfish_core::runner::{self, RequestedFiles, Runner};
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
pub use anglerfish_term::{Colors, Graphics, SignalGuard};
use backups::Backups;
pub use cores::all_cores;
pub use data::DataFolder;
pub use disk::Disk;
pub use error::Error;
pub use frontend::{FrontendKind, FrontendKind as Frontend};
use keeper::{Keeper, Report};
pub use output::{Output, OutputKind, screenshot};
use services::{Saves, Services};
use sound::Speaker;
pub use sound::{OpenSoundOutput, SoundOutput, Sounds};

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
    version: Option<&'static str>,
    canvas: Option<Canvas>,
    assets: Option<&'static Assets>,
    controls: &'static [CustomKind],
    stand_ins: Option<fn(Arc<dyn Files>) -> StandIns>,
    is_muted: bool,
    frontend: FrontendKind,
    colors: Option<Colors>,
    graphics: Graphics,
    sounds: Option<Sounds>,
    sound_output: Option<OpenSoundOutput>,
    disk: Arc<Disk>,
    /// Made when first asked for, since it costs a snapshot in every tick.
    requested_files: Arc<OnceLock<Arc<RequestedFiles>>>,
    saves: Saves,
    /// Where the last data folder that was given is. Backups go there even if saves do not.
    data_path: Option<PathBuf>,
    record: Option<PathBuf>,
    /// The outputs that were asked for so far.
    outputs: Arc<Mutex<Vec<(PathBuf, OutputKind)>>>,
    /// The document whose unsaved work is backed up.
    document: Option<PathBuf>,
    #[cfg(feature = "online")]
    has_online_flags: bool,
    #[cfg(feature = "online")]
    invitation: Option<Arc<online::Invitation>>,
}

impl Host {
    /// A silent host that keeps no files, and uses a window where there is a display.
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            version: None,
            canvas: None,
            assets: None,
            controls: &[],
            stand_ins: None,
            is_muted: false,
            frontend: FrontendKind::Auto,
            colors: None,
            graphics: Graphics::Auto,
            sounds: None,
            sound_output: None,
            disk: Arc::default(),
            requested_files: Arc::default(),
            saves: Saves::Discard,
            data_path: None,
            record: None,
            outputs: Arc::default(),
            document: None,
            #[cfg(feature = "online")]
            has_online_flags: false,
            #[cfg(feature = "online")]
            invitation: None,
        }
    }

    /// Sets what `--version` prints after the title, such as `env!("CARGO_PKG_VERSION")`.
    pub fn version(self, version: &'static str) -> Self {
        Self { version: Some(version), ..self }
    }

    /// Chooses the canvas for the window, the terminal, shots, replays and the `gui` tools. From then on,
    /// F11 makes the window fill the screen.
    pub fn canvas(self, canvas: Canvas) -> Self {
        Self { canvas: Some(canvas), ..self }
    }

    /// Lets the `gui` tools use the game's [own controls](anglerfish_core::gui::CustomControl).
    pub fn controls(self, controls: &'static [CustomKind]) -> Self {
        Self { controls, ..self }
    }

    /// Lets the `gui` tools open copies of the game's screens, by finding missing files as the game does.
    pub fn stand_ins(self, stand_ins: fn(Arc<dyn Files>) -> StandIns) -> Self {
        Self { stand_ins: Some(stand_ins), ..self }
    }

    /// Plays sounds from the game's assets, and reloads each asset when its files are saved. What is
    /// wrong with one, or with a saved file, is shown over the game.
    pub fn assets(self, assets: &'static Assets) -> Self {
        assets.read_through(self.files(), None);
        Self { assets: Some(assets), ..self }
    }

    /// Offers online play, for a game with a [`Match`](anglerfish_core::multiplayer::Match): `play` and `run`
    /// get [`--host`, `--join` and the rest](cli::Online).
    #[cfg(feature = "online")]
    pub fn online(self) -> Self {
        Self { has_online_flags: true, ..self }
    }

    /// Chooses between a window and the terminal.
    pub fn frontend(self, frontend: FrontendKind) -> Self {
        Self { frontend, ..self }
    }

    /// Overrides the colours that the terminal is detected to have.
    pub fn colors(self, colors: Option<Colors>) -> Self {
        Self { colors, ..self }
    }

    /// Chooses what the terminal's picture is made of.
    pub fn graphics(self, graphics: Graphics) -> Self {
        Self { graphics, ..self }
    }

    /// Plays the app's cues and music from `sounds`, if there is a sound device.
    pub fn sounds(self, sounds: Sounds) -> Self {
        Self { sounds: Some(sounds), is_muted: false, ..self }
    }

    /// Plays sounds on an output of your own, which is opened when play starts.
    pub fn sound_output(self, open: OpenSoundOutput) -> Self {
        Self { sound_output: Some(open), ..self }
    }

    /// Plays no sound.
    pub fn mute(self) -> Self {
        Self { is_muted: true, ..self }
    }

    /// Puts the app's saves in a folder. With none, they are discarded.
    pub fn data(self, folder: Option<DataFolder>) -> Self {
        let data_path = folder.as_ref().map(|folder| folder.path().into());
        Self { saves: folder.map_or(Saves::Discard, Saves::Folder), data_path, ..self }
    }

    /// Puts the app's saves at the very paths that it names, as an editor needs.
    pub fn save_in_place(self) -> Self {
        Self { saves: Saves::InPlace, ..self }
    }

    /// Writes the app's [recording](App::recording) to an [`Output`] when it ends: also by a signal,
    /// a panic or a lost display.
    pub fn record(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    /// Keeps the app's [unsaved work](App::unsaved_work) on disk while it plays, and brings back what
    /// an earlier start left of `document`. Backups go in the [data folder](Self::data), or else in
    /// the user's.
    pub fn back_up(self, document: impl Into<PathBuf>) -> Self {
        Self { document: Some(document.into()), ..self }
    }

    /// A file for the command to write. Ask for it after the inputs are read, and before the work.
    ///
    /// # Errors
    /// If it is an input, another output or a file of another kind, or cannot be written.
    pub fn output(&self, path: impl Into<PathBuf>, kind: OutputKind) -> Result<Output, FileError> {
        let path = path.into();
        let mut outputs = disk::lock(&self.outputs);
        let record = self.record.clone().map(|record| (record, OutputKind::Replay));
        let mut others = outputs.iter().chain(&record).filter(|(_, other)| *other != kind);
        if others.any(|(other, _)| output::is_same_file(other, &path)) {
            return Err(FileError::new(path.to_string_lossy(), "it is named for two outputs"));
        }
        if let Saves::Folder(data) = &self.saves {
            self.disk.note_inputs(data.paths());
        }
        let output = Output::new(path.clone(), kind, self.files(), self.chosen_canvas())?;
        outputs.push((path, kind));
        Ok(output)
    }

    /// Reads an input script, which no [`output`](Self::output) will then replace.
    ///
    /// # Errors
    /// If the file cannot be read, or a line is wrong.
    pub fn read_script(&self, path: &str) -> Result<Script, FileError> {
        Script::parse(path, &self.disk.read(path)?)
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

    /// Plays in real time until the app quits, the user closes it or a signal comes. After a signal,
    /// the process ends within half a second of the return, unless you hold a [`SignalGuard`].
    ///
    /// # Errors
    /// If there is no window or terminal to use, or the recording cannot be written.
    pub fn play(&self, app: &mut impl App) -> Result<(), Error> {
        let (keeper, edits) = (self.keeper(true)?, app.confirms_close());
        let canvas = self.chosen_canvas();
        let mut frontend =
            frontend::open(self.frontend, self.title, canvas, (self.colors, self.graphics), edits)?;
        let ending = self.live(&mut *frontend, app, &keeper);
        // The work is safe by now, should closing block or fail.
        drop(frontend);
        ending?.tell()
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
        self.live(frontend, app, &self.keeper(true)?)?.tell()
    }

    /// Steps through a script at full speed, with no display, sound or system clipboard. Returns
    /// the number of ticks, which is the script's length unless the app quits first. Online it keeps real time,
    /// and ends at the last tick of the host's script.
    ///
    /// # Errors
    /// If the recording cannot be written, or online play fails. A failed save is for the app to handle.
    pub fn run(&self, app: &mut impl App, script: &Script) -> Result<Tick, Error> {
        let keeper = self.keeper(false)?;
        #[cfg(feature = "online")]
        if let Some(invitation) = &self.invitation {
            return self.run_online(app, script, &keeper, invitation);
        }
        // With nothing to keep, a signal may as well end the process at once.
        let signals = keeper.record.as_ref().map(|_| SignalGuard::new());
        let signals = signals.transpose().map_err(Error::Signals)?;
        let goes_on = || !signals.as_ref().is_some_and(SignalGuard::is_signalled);
        let services = self.services(self.speaker());
        let ending = self.session(app, services, &keeper, |runner, services| {
            Ok(runner.run_while(script, goes_on, |request| services.serve(request)))
        });
        let outcome = ending.tell();
        signals.into_iter().for_each(SignalGuard::release);
        outcome
    }

    #[cfg(feature = "online")]
    fn run_online(
        &self,
        app: &mut impl App,
        script: &Script,
        keeper: &Keeper<'_>,
        invitation: &online::Invitation,
    ) -> Result<Tick, Error> {
        // The others should hear of a signal at once, and not by a long silence.
        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let ending =
            self.session(app, self.services(self.speaker()), keeper, |runner, services| {
                let (goes_on, serve) =
                    (|| !signals.is_signalled(), |request| services.serve(request));
                let outcome = online::run(runner, script, invitation.event(false), goes_on, serve)?;
                let Some(Tick(tick)) = outcome.desync else {
                    return Ok(invitation.outcome.get_or_init(|| outcome).tick);
                };
                let kept = keeper.keep_desync(runner.app());
                Err(Error::Online(format!("the two sides are out of sync at tick {tick}. {kept}")))
            });
        let outcome = ending.tell();
        signals.release();
        outcome
    }

    fn live(
        &self,
        frontend: &mut dyn runner::Frontend,
        app: &mut impl App,
        keeper: &Keeper<'_>,
    ) -> Result<Ending<()>, Error> {
        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let speaker = if self.is_muted { self.speaker() } else { self.speaker().open() };
        let services = self.services(speaker).live();
        Ok(self.session(app, services, keeper, |runner, services| {
            #[cfg(feature = "online")]
            runner.extend(self.invitation.iter().map(|invitation| invitation.event(true)));
            live::play(runner, frontend, services, keeper, &signals, self.canvas)
                .map_err(Error::Display)
        }))
    }

    fn speaker(&self) -> Speaker {
        Speaker::silent(self.assets, self.sounds, self.sound_output)
    }

    fn services(&self, speaker: Speaker) -> Services<'_> {
        Services::headless(&self.disk, &self.saves, self.assets, speaker)
    }

    /// The files for showing the layout at `path`.
    fn layout_files(&self, own: Arc<dyn Files>, path: &str) -> Arc<dyn Files> {
        self.stand_ins.map_or(own.clone(), |stand_ins| Arc::new(stand_ins(own).except(path)))
    }

    /// The files for checking it. Unless it has the name of one of the game's screens, a missing file is an error.
    fn checked_files(&self, path: &str) -> Arc<dyn Files> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let is_copy = self
            .stand_ins
            .is_some_and(|stand_ins| stand_ins(Arc::new(Bundle::new())).read(name).is_ok());
        if is_copy { self.layout_files(self.files(), path) } else { self.files() }
    }

    fn chosen_canvas(&self) -> Canvas {
        self.canvas.unwrap_or_default()
    }

    fn data_folder(&mut self) -> Option<&mut DataFolder> {
        match &mut self.saves {
            Saves::Folder(folder) => Some(folder),
            Saves::Discard | Saves::InPlace => None,
        }
    }

    /// Better to learn of a bad path here than after an hour of play.
    fn keeper(&self, is_live: bool) -> Result<Keeper<'_>, FileError> {
        let record = self.record.as_ref().map(|path| self.output(path, OutputKind::Replay));
        let of_user = || Some(DataFolder::of_user(self.title)?.path().into());
        let backups = self.document.as_ref().filter(|_| is_live).map(|document| {
            let data = self.data_path.clone().or_else(of_user).unwrap_or_else(std::env::temp_dir);
            RefCell::new(Backups::open(&data, document))
        });
        let data = if let Saves::Folder(data) = &self.saves { Some(data) } else { None };
        Ok(Keeper { record: record.transpose()?, backups, data })
    }

    /// Lets `drive` run the app, and keeps its work afterwards, however that ends.
    fn session<A: App, T>(
        &self,
        app: &mut A,
        mut services: Services<'_>,
        keeper: &Keeper<'_>,
        drive: impl FnOnce(&mut Runner<&mut A>, &mut Services<'_>) -> Result<T, Error>,
    ) -> Ending<T> {
        let mut runner = Runner::new(app).with_canvas(self.chosen_canvas());
        if let Some(files) = self.requested_files.get() {
            runner = runner.with_files(Arc::clone(files));
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| drive(&mut runner, &mut services)));
        let outcome = outcome.unwrap_or_else(|panic| {
            keeper.finish_after_panic(runner.app()).tell_all();
            resume_unwind(panic)
        });
        Ending { outcome, report: keeper.finish(runner.app()), warnings: services.into_warnings() }
    }
}

/// How a session ended, to be told once its frontend is closed.
struct Ending<T> {
    outcome: Result<T, Error>,
    report: Report,
    warnings: Vec<String>,
}

impl<T> Ending<T> {
    fn tell(self) -> Result<T, Error> {
        self.warnings.iter().for_each(messages::warn);
        self.report.tell()?;
        self.outcome
    }
}
