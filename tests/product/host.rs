//! The host library, with an app that is not the fish game.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anglerfish::assets::Bundle;
use anglerfish::draw::{Draw, DrawList};
use anglerfish::gui::Viewer;
use anglerfish::host::{DataFolder, Host};
use anglerfish::input::{Event, InputSnapshot, Key, Script};
use anglerfish::runner::{Frontend, FrontendStatus};
use anglerfish::save::{SaveFile, SaveFormat};
use anglerfish::sim::{App, PlainState, Request};
use anglerfish::time::Tick;

use crate::rig::Folder;
use crate::rig::probe::Probe;

fn script(text: &str) -> Script {
    Script::parse("test.txt", text.as_bytes()).unwrap()
}

#[test]
fn a_script_runs_to_its_end_unless_the_app_quits() {
    let run = |text| Host::new("Probe").run(&mut Probe::default(), &script(text)).unwrap();
    assert_eq!(run("5 tap a\n90 end"), Tick(90));
    assert_eq!(run("5 tap f2\n90 end"), Tick(6));
}

#[test]
fn what_is_copied_can_be_pasted() {
    let mut probe = Probe::default();
    Host::new("Probe").run(&mut probe, &script("0 tap f3\n1 tap f4\n3 end")).unwrap();
    assert_eq!(probe.log.last().unwrap(), "Paste('pearl')");
}

#[test]
fn a_recording_that_cannot_be_written_is_refused_before_play() {
    let (folder, mut probe) = (Folder::new(), Probe::default());
    let host = Host::new("Probe").record(Some(folder.path("absent/a.replay")));
    let error = host.run(&mut probe, &script("0 tap a\n9 end")).unwrap_err().to_string();
    assert!(error.ends_with("a.replay: cannot write it: its folder does not exist"), "{error}");
    assert!(probe.log.is_empty());
}

/// Presses a key at each wait, and keeps the words of each frame.
struct Typist {
    keys: Vec<Key>,
    frames: Vec<String>,
}

impl Frontend for Typist {
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        events.extend(self.keys.pop().map(Event::KeyDown));
        std::thread::sleep(timeout);
        Ok(FrontendStatus::Open)
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        self.frames.push(list.labels().map(|label| label.text.string).collect());
        Ok(())
    }
}

#[test]
fn a_frontend_of_ones_own_gets_frames_and_gives_events() {
    let layout =
        r#"Main () { Text (9, 9, "Ahoy"); OnKey ("q", Quit); } Quit () { Action ("quit"); }"#;
    let files = Arc::new(Bundle::new().with("main.gui", layout));
    let mut typist = Typist { keys: vec![Key::Q], frames: Vec::new() };
    // Only the key can end it.
    Host::new("Own")
        .play_on(&mut typist, &mut Viewer::open(files, "main.gui", None).unwrap())
        .unwrap();
    assert_eq!(typist.frames[0], "Ahoy");
}

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Count {
    ticks: u32,
}

impl SaveFormat for Count {
    const NAME: &str = "slots/one/count.toml";

    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        self.ticks = theirs.ticks + ours.ticks - base.ticks;
    }
}

/// Saves a count of its ticks after each.
#[derive(Clone, Default, serde::Serialize)]
struct Counter(SaveFile<Count>);

impl PlainState for Counter {
    type Input = InputSnapshot;

    fn update(&mut self, _: &InputSnapshot) {
        self.0.value.ticks += 1;
    }
}

impl Draw for Counter {
    fn draw(&self, _: &mut DrawList, _: f32) {}
}

impl App for Counter {
    fn take_requests(&mut self) -> Vec<Request> {
        vec![self.0.save().unwrap()]
    }
}

#[test]
fn copies_that_save_into_a_subfolder_at_once_lose_nothing() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            let mut data = DataFolder::new(folder.path("data"));
            let mut app = Counter(data.load_or_default());
            scope.spawn(move || {
                Host::new("Counter").data(Some(data)).run(&mut app, &script("20 end")).unwrap()
            });
        }
    });
    assert_eq!(folder.read("data/slots/one/count.toml"), "version = 1\nticks = 60\n");
    assert_eq!(folder.list("data/slots/one"), ["count.toml"]);
}

#[test]
fn a_changed_file_that_cannot_be_merged_is_kept_aside_once() {
    let folder = Folder::new();
    let mut data = DataFolder::new(folder.path(""));
    assert_eq!(data.load(Count::NAME, |_| Ok(())), Ok(None));
    let folder = folder.with(Count::NAME, "Theirs.");
    Host::new("Counter").data(Some(data)).run(&mut Counter::default(), &script("3 end")).unwrap();
    assert_eq!(folder.read("slots/one/count.toml.kept-1"), "Theirs.");
    assert_eq!(folder.read(Count::NAME), "version = 1\nticks = 3\n");
    assert_eq!(folder.list("slots/one").len(), 2);
}

#[test]
fn sounds_go_to_an_output_of_the_game_s_own_in_any_format() {
    use anglerfish::audio::{Bus, Sound};
    use anglerfish::{assets::Assets, host::SoundOutput, time::Millis};

    static HEARD: std::sync::Mutex<Vec<(String, Vec<u8>)>> = std::sync::Mutex::new(Vec::new());

    struct Ear;

    impl SoundOutput for Ear {
        fn play(&mut self, sound: Sound, file: &Arc<[u8]>) {
            HEARD.lock().unwrap().push((sound.path.to_string(), file.to_vec()));
        }
        fn stop_music(&mut self, _: Millis) {}
        fn set_volume(&mut self, _: Bus, _: f32) {}
    }

    /// Has the probe play its sound, and quit.
    struct Keys;

    impl Frontend for Keys {
        fn wait(&mut self, _: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
            events.extend([Key::F5, Key::F2].map(Event::KeyDown));
            Ok(FrontendStatus::Open)
        }

        fn present(&mut self, _: &DrawList) -> io::Result<()> {
            Ok(())
        }
    }

    let assets = Box::leak(Box::new(Assets::new(Arc::new(
        Bundle::new().with("ping.wav", "a tracker's file"),
    ))));
    let host = Host::new("Probe").assets(assets).sound_output(|| Some(Box::new(Ear)));
    for host in [host.clone(), host.mute()] {
        host.play_on(&mut Keys, &mut Probe::default()).unwrap();
    }
    assert_eq!(*HEARD.lock().unwrap(), [("ping.wav".to_owned(), b"a tracker's file".to_vec())]);
}
