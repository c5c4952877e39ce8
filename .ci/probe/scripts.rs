//! A themed screen of boxes, in four languages and four fonts: its state at each tick, and its pixels.

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::gui::{Layout, Screen};
use anglerfish_core::input::Script;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::sim::StateHasher;

use crate::Outcome;

const LAYOUT: &str = r##"
Include ("en.ftl"); Include ("ar.ftl"); Include ("he.ftl"); Include ("el.ftl");
Main ()
{
    Column (3, 3, 611.3, "auto", gap: 7.7, padding: 3.1, align: "stretch", transition: 70, outline: "#400000", theme: "a.toml")
    {
        Row (0, 0, 0, 0, wrap: true, justify: "around", align: "center", direction: "auto")
        {
            for (font in ["sans", "serif", "mono", "pixel.fnt"]) { Text (0, 0, tr ("saves", count: 3), font: font, size: 17.3); }
        }
        Grid (0, 0, 0, 0, columns: ["auto", "1fr", "2.3fr"], gap: 3.3, direction: "auto", font: "serif")
        {
            DropDown (0, 0, "auto", "auto", ["en", "ar", "he", "el"], values: ["en", "ar", "he", "el"], bind: "language", focus: true);
            Text (0, 0, tr ("subtitles-tip"), wrap: true, lineSpacing: 1.1);
            Text (0, 0, "AVAST! Q\u{301}\u{323} office lan\u{AD}tern بيت (12) אבג deep-water", wrap: true, bold: true);
        }
        TextField (0, 0, 0, 40, "في أعماق البحر 2000 metres במעמקי הים, and more than fits in the field at this size");
        TextArea (0, 0, 0, 70, "שלום מן המעמקים deep\nمرحبا بك في الأعماق", bind: "notes");
    }
}"##;

const KEYS: &[u8] =
    "1 tap right\n6 tap right\n11 tap right\n16 tap tab\n17 tap end\n18 tap left\n19 tap ctrl+left
20 text لا\n21 tap tab\n22 tap up\n23 tap right\n24 text ב\n30 end"
        .as_bytes();

macro_rules! gallery {
    ($($name:literal: $path:literal,)*) => {
        Bundle::new()$(.with($name, include_bytes!(concat!("../../examples/gallery/", $path))))*
    };
}

pub fn report() -> Outcome<String> {
    let files = gallery! {
        "en.ftl": "languages/en.ftl",
        "ar.ftl": "languages/ar.ftl",
        "he.ftl": "languages/he.ftl",
        "el.ftl": "languages/el.ftl",
        "pixel.fnt": "themes/dungeon/pixel.fnt",
        "pixel.png": "themes/dungeon/pixel.png",
    };
    let files = files.with("a.toml", "[all]\nsize = 19.5\n[DropDown]\npadding = [9.3, 4.1]");
    let mut screen = Screen::open(&Layout::load(&files.with("a.gui", LAYOUT), "a.gui")?, [])?;
    let (mut states, mut pictures, mut actions) =
        (StateHasher::new(), StateHasher::new(), Vec::new());
    for (tick, input) in Script::parse("keys", KEYS)?.snapshots().enumerate() {
        screen.step(&input);
        states.write(&screen.state_hash());
        actions.extend(screen.take_actions().into_iter().map(|action| action.name));
        if tick % 8 == 5 {
            let (mut list, mut pixels) = (DrawList::new(), vec![0; 640 * 180]);
            screen.draw(&mut list, 1.0);
            Rasterizer::new().render_band(&list, &mut pixels, 640, 360, 0);
            pictures.write(&pixels);
        }
    }
    if screen.error().is_some() || actions != ["language", "language", "language", "notes"] {
        return Err(format!("the keys strayed: {actions:?}, {:?}", screen.error()).into());
    }
    Ok(format!("scripts: states {}, pixels {}", states.finish(), pictures.finish()))
}
