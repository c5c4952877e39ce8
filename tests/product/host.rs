//! The host library, with an app that is not the fish game.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anglerfish::assets::Bundle;
use anglerfish::draw::DrawList;
use anglerfish::gui::Viewer;
use anglerfish::host::Host;
use anglerfish::input::{Event, Key, Script};
use anglerfish::runner::{Frontend, FrontendStatus};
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
