//! An app that reports what reaches it, on its screen and in the file `probe.txt`.

use std::process::Command;
use std::sync::Arc;

use anglerfish::assets::{Assets, Bundle, map::Map};
use anglerfish::audio::Sound;
use anglerfish::draw::{Canvas, Color, Draw, DrawList, Rect, Text};
use anglerfish::host::{Colors, Host};
use anglerfish::input::{Event, InputSnapshot, Key, Notice};
use anglerfish::sim::{App, Request, Simulation, SnapshotError, StateHash};

use super::Folder;

/// Keeps a log of events. F1 panics, F2 quits, F3 copies, F4 pastes, F5 plays a sound and F6
/// fills the screen.
#[derive(Clone, Default)]
pub(crate) struct Probe {
    pub(crate) log: Vec<String>,
    /// Whether it waits for a second close before it quits.
    asks: bool,
    saves: bool,
    /// Whether it names keys for their letters.
    reads_letters: bool,
    requests: Vec<Request>,
}

impl Simulation for Probe {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        let before = self.log.len();
        let renamed = input.by_letter();
        for (event, _) in if self.reads_letters { &renamed } else { input }.events() {
            let mut entry = format!("{event:?}").replace('"', "'");
            match event {
                Event::KeyDown(Key::F1) => panic!("the probe was told to"),
                Event::KeyDown(Key::F2) => self.requests.push(Request::Quit),
                Event::KeyDown(Key::F3) => self.requests.push(Request::Copy("pearl".into())),
                Event::KeyDown(Key::F4) => self.requests.push(Request::Paste),
                Event::KeyDown(Key::F5) => {
                    self.requests.push(Request::Play(Sound::effect("ping.wav")));
                }
                Event::KeyDown(Key::F6) => self.requests.push(Request::Fullscreen(true)),
                Event::Notice(Notice::CloseRequested) if self.log.contains(&entry) => {
                    self.requests.push(Request::Quit);
                }
                Event::Notice(Notice::Recovered(work)) => {
                    entry = format!("Recovered {}", String::from_utf8_lossy(work));
                }
                Event::KeyRepeat(_) | Event::Notice(Notice::Saved(_)) => continue,
                _ => {}
            }
            self.log.push(entry);
        }
        if self.saves && self.log.len() > before {
            let bytes = self.log.join(" ").into();
            self.requests.push(Request::Save { path: "probe.txt".into(), bytes });
        }
    }

    fn state_hash(&self) -> StateHash {
        StateHash::of(&self.log)
    }

    fn snapshot(&self) -> Result<Self, SnapshotError> {
        Ok(self.clone())
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }
}

impl Draw for Probe {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.gradient(Rect::CANVAS, Color::rgb(0, 40, 90), Color::rgb(200, 120, 60));
        list.text(Text::new(&format!("Probe: {}", self.log.join(" ")), Rect::CANVAS).wrap(true));
    }
}

impl App for Probe {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        true
    }

    fn confirms_close(&self) -> bool {
        self.asks
    }

    fn unsaved_work(&self) -> Vec<Arc<[u8]>> {
        Vec::from_iter((!self.log.is_empty()).then(|| self.log.join(" ").as_bytes().into()))
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.log.join(" ").into())
    }
}

/// A command that plays the probe. `mode` may hold `asks`, `truecolor`, `backs-up`, `tidies`,
/// `letters`, `pixels`, `expanding` and `assets`.
pub(crate) fn command(folder: &Folder, mode: &str) -> Command {
    let mut command = folder.command(std::env::current_exe().unwrap());
    command.args(["--exact", "rig::probe::program", "--ignored", "--nocapture"]).env("PROBE", mode);
    command
}

#[test]
#[ignore = "not a test: the others start it as a program"]
fn program() {
    let Ok(mode) = std::env::var("PROBE") else { return };
    let (asks, reads_letters) = (mode.contains("asks"), mode.contains("letters"));
    let mut probe = Probe { asks, saves: true, reads_letters, ..Probe::default() };
    let colors = mode.contains("truecolor").then_some(Colors::True);
    let host = Host::new("Probe").colors(colors).save_in_place();
    let host = if mode.contains("backs-up") { host.back_up("log") } else { host };
    let host = match mode.as_str() {
        "pixels" => host.canvas(Canvas::pixels(320, 180)),
        "expanding" => host.canvas(Canvas::pixels(320, 180).expanding()),
        "assets" => {
            let assets: &Assets = Box::leak(Box::new(Assets::new(Arc::new(Bundle::new()))));
            assets.read_through(host.files(), Some("art".into()));
            assets.load::<Map>("a.tmx").unwrap();
            host.assets(assets)
        }
        _ => host,
    };
    host.play(&mut probe).unwrap();
    if mode.contains("tidies") {
        std::fs::write("tidied.txt", "done").unwrap();
    }
}
