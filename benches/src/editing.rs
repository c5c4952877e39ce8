//! Jobs for the editor, on any number of controls.

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::Editor;
use anglerfish_core::input::Script;
use anglerfish_core::sim::Simulation;

/// Writes a layout of that many controls.
pub type Source = fn(usize) -> String;

/// The ways in which a file can make its controls.
pub const SOURCES: [(&str, Source); 4] = [
    ("named", |count| main(count, |n| format!("    Panel ({n}, 9, 5, 5, name: \"p{n}\");\n"))),
    ("one-line", |count| main(count, |n| format!(" Panel ({n}, 9, 5, 5);"))),
    ("called", |count| {
        main(count, |n| format!("    Dot ({n}, 9);\n")) + "Dot (x, y) { Panel (x, y, 5, 5); }\n"
    }),
    ("relative", |count| {
        let calls = main(count, |n| format!("    Panel (left, {n}, 5, 5);\n"));
        calls.replace("Main ()", "Dots (left)") + "Main () { Dots (9); }\n"
    }),
];

/// Each edit, and the keys that make it.
pub const EDITS: [(&str, &str); 4] = [
    ("duplicate", "0 tap ctrl+a\n1 tap ctrl+d"),
    ("nudge", "0 tap ctrl+a\n1 tap down"),
    ("delete", "0 tap ctrl+a\n1 tap delete"),
    ("raise", "0 tap tab\n1 tap pageup"),
];

fn main(count: usize, statement: impl Fn(usize) -> String) -> String {
    format!("Main ()\n{{\n{}}}\n", (0..count).map(statement).collect::<String>())
}

/// Makes an edit in a copy of an open editor.
pub fn edit(source: &str, keys: &str) -> impl FnMut() + use<> {
    let files = Arc::new(Bundle::new().with("a.gui", source));
    let opened = Editor::open(files, "a.gui").expect("it opens");
    let script = Script::parse("keys", keys.as_bytes()).expect("it parses");
    move || {
        let mut editor = opened.clone();
        script.snapshots().for_each(|input| editor.step(&input));
        assert!(editor.is_modified() && editor.errors().is_none());
    }
}
