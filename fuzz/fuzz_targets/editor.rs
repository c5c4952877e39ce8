//! The editor under any input: no edit but typing in the source breaks a layout, changes are listed
//! as unsaved work, undoing everything restores every byte, and redoing it brings the edits back.

#![no_main]

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::gui::{Editor, Layout};
use anglerfish_core::input::InputCollector;
use anglerfish_core::sim::{App, Simulation};
use anglerfish_fuzz::{GESTURES, LAYOUTS, events, files, gestures, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

/// Past these, one input would take seconds.
const MOST_CONTROLS: usize = 300;
const MOST_GESTURES: usize = 40;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&LAYOUTS, "    $D"), (&GESTURES, "$E")])
});

fuzz_target!(|input: &[u8]| {
    let [layout, actions] = files(input);
    let disk = Bundle::new().with("a.png", PICTURE);
    let Ok(editor) = Editor::open(Arc::new(disk.clone().with("a.gui", layout)), "a.gui") else {
        return;
    };
    if editor.errors().is_some_and(|errors| errors[0].message.contains("limit")) {
        return;
    }
    let mut stays_sound = editor.errors().is_none();
    let mut desk = Desk { editor, input: InputCollector::new() };
    let mut in_this_tick = 0;
    for (action, wait) in gestures(&String::from_utf8_lossy(actions), 100).take(MOST_GESTURES) {
        if desk.editor.canvas().controls().len() > MOST_CONTROLS {
            return;
        }
        stays_sound &= !action.starts_with("recovered");
        desk.act(action, wait);
        // Three gestures in one tick can enter the source, type and leave unseen.
        stays_sound &= in_this_tick < 2 && !desk.is_in_source();
        in_this_tick = if wait == 0 { in_this_tick + 1 } else { 0 };
    }
    desk.act("move away", 1);
    stays_sound &= !desk.is_in_source();
    desk.editor.draw(&mut DrawList::new(), 0.5);

    // These end a drag, a question, typing and a preview.
    for action in ["blur", "tap escape", "tap escape", "tap escape"] {
        desk.act(action, 1);
    }
    let edited = desk.editor.text().to_owned();
    if stays_sound {
        Layout::load(&disk.with("a.gui", &edited), "a.gui").unwrap();
    }
    if edited.as_bytes() != layout && desk.editor.is_modified() && !desk.has_quit() {
        assert_eq!(*desk.editor.unsaved_work()[0], *edited.as_bytes());
    }
    let undone = (0..).take_while(|_| desk.press("undo")).count();
    assert_eq!(desk.editor.text(), str::from_utf8(layout).unwrap());
    assert!((0..undone).all(|_| desk.press("redo")));
    assert_eq!(desk.editor.text(), edited);
});

struct Desk {
    editor: Editor,
    input: InputCollector,
}

impl Desk {
    fn act(&mut self, action: &str, wait: usize) {
        self.input.extend(events(action, self.editor.interface()));
        (0..wait).for_each(|_| self.editor.step(&self.input.tick()));
        assert_eq!(self.editor.interface().error(), None);
    }

    /// Clicks a button of the toolbar, if it is enabled.
    fn press(&mut self, button: &str) -> bool {
        let is_enabled = self.editor.interface().control(button).unwrap().enabled;
        if is_enabled {
            self.act(&format!("on {button}"), 1);
        }
        is_enabled
    }

    fn is_in_source(&self) -> bool {
        self.editor.interface().control("source").unwrap().focused
    }

    fn has_quit(&mut self) -> bool {
        self.editor.take_requests().contains(&anglerfish_core::sim::Request::Quit)
    }
}
