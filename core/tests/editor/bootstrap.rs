//! The editor's interface is a layout that the editor can change.

use std::sync::Arc;

use anglerfish_core::gui::{Editor, Layout};
use anglerfish_core::math::vec2;

use crate::desk::{Desk, Disk, PATH};

#[test]
fn an_editor_runs_on_the_interface_that_an_editor_saved() {
    let mut first = Desk::open(Editor::INTERFACE);
    let palette = first.rect("palette");
    // The palette goes over the canvas, held by the space beside its heading.
    first.drag([150.0, 51.0], [850.0, 300.0]).add("Button", [110.0, 120.0]);
    first.set("text", "Oops").set("name", "oops").set("action", "undo").keys("ctrl+s");
    let moved = first.rect("palette");
    assert!(moved.min().distance(palette.min() + vec2(700.0, 249.0)) < 10.0, "{moved:?}");

    let disk = Arc::new(Disk::default());
    let interface = Layout::from_source(&first.saved()).unwrap();
    let editor = Editor::create(disk.clone(), PATH).unwrap().with_interface(&interface).unwrap();
    let mut second = Desk::of(editor, disk);
    assert_eq!(second.user.control("palette").rect, moved);
    assert!(second.user.shows("Oops"));

    second.add("Meter", [200.0, 200.0]).keys("right").click("oops").keys("ctrl+s");
    assert_eq!(second.saved(), "Main ()\n{\n    Meter (100, 190, 200, 20, 0.5);\n}\n");
    assert!(second.user.app().interface().error().is_none());
}

#[test]
fn an_interface_needs_a_canvas() {
    let editor = Editor::create(Arc::new(Disk::default()), PATH).unwrap();
    let error = editor.with_interface(&Layout::from_source("Main () { }").unwrap()).unwrap_err();
    assert!(error.to_string().contains("a control named `canvas`"));
}
