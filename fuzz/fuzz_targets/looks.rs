//! Any text, as a theme, a Fluent file or a pixel font, is refused with a file's name, or dresses a screen
//! that can be drawn. It is also typed into that screen, and a caret is walked through it.

#![no_main]

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::gui::{Layout, Screen, Viewer};
use anglerfish_core::input::Script;
use anglerfish_core::raster::Rasterizer;
use libfuzzer_sys::fuzz_target;

const PAGE: &[u8] = include_bytes!("../../examples/gallery/themes/dungeon/pixel.png");

const CONTROLS: &str = r#"Column (0, 0, 300, 0, align: "stretch") {
    TextArea (0, 0, 0, 60, name: "area", focus: true); TextField (0, 0, 0, 30, name: "field");
    Button (0, 0, "auto", "auto", "AV é", style: "a", tooltip: "A"); Slider (0, 0, 0, 30); List (0, 0, 0, 40, [1, 2]);
    DropDown (0, 0, 0, 30, [1]); Tabs (0, 0, 0, 40, [1, 2]); RadioGroup (0, 0, 0, 40, [1, 2]); }"#;

const KEYS: &[u8] =
    b"0 tap left\n1 tap shift+up\n2 tap end\n3 move 40 20\n3 click\n4 click\n5 tap delete
6 tap ctrl+z\n7 tap tab\n8 tap home\n9 tap right\n10 tap backspace\n11 tap tab\n12 end";

fuzz_target!(|text: &str| {
    let (top, start) = match text.lines().next() {
        Some("# theme") => ("", r#"Theme ("a.toml");"#),
        Some("# font") => ("", r#"getRoot ().font = "a.fnt";"#),
        Some("# fluent") => (r#"Include ("ar.ftl");"#, r#"Text (0, 0, tr ("a", n: 2.5, s: "x"));"#),
        _ => ("", ""),
    };
    let source = format!(
        r#"{top} Main () {{ {start} {CONTROLS} area.text = Get ("s"); field.text = area.text; }}"#
    );
    let files = Bundle::new().with("a.gui", source).with("a.png", PAGE);
    let files = Arc::new(
        ["a.toml", "a.fnt", "ar.ftl"].iter().fold(files, |files, name| files.with(*name, text)),
    );
    let layout = match Layout::load(&*files, "a.gui") {
        Ok(layout) => layout,
        Err(errors) => {
            return assert!(
                errors.to_string().contains(&errors[0].path) && errors[0].path.starts_with('a')
            );
        }
    };
    Viewer::warnings(&layout, files).unwrap();
    let mut screen = Screen::open(&layout, [("s", text.into())]).unwrap();
    Script::parse("keys", KEYS).unwrap().snapshots().for_each(|input| screen.step(&input));
    assert!(
        screen.error().is_none() && screen.controls().iter().all(|it| it.rect.max().is_finite())
    );
    let mut list = DrawList::new();
    screen.draw(&mut list, 1.0);
    Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
});
