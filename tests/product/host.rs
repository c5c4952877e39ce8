//! The host library, with an app that is not the fish game.

use anglerfish::host::Host;
use anglerfish::input::Script;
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
