//! Fonts, inherited settings and themes.

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Color, measure};
use anglerfish_core::gui::{Layout, Viewer};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::Request;
use rstest::rstest;

use crate::rig::{Rig, png, shown};

const THEME: &str = r##"
[all]
size = 20
textColor = "#111111"
transition = 100

[Button]
fill = "#ff0000"
hover = { fill = "#00ff00", sound = "tick.wav" }
focused = { fill = "#0000ff", sound = "tock.wav", textColor = "#222222" }
pressed = { fill = "#ffffff", sound = "click.wav" }
disabled = { fill = "#333333", alpha = 1 }
danger.fill = "#990000"

[Panel]
picture = "frame.png"
slice = 1
pictureScale = 4
pixelated = true

[Slider]
bar.fill = "#00ffff"
"##;

fn files(theme: &str) -> Bundle {
    let frame = png(3, &[1, 2, 1, 3, 4, 3, 1, 2, 1]);
    let files = Bundle::new().with("look/theme.toml", theme).with("look/frame.png", frame);
    let files = files
        .with("mono.ttf", dejavu::sans_mono::regular())
        .with("blocks.otf", include_bytes!("../draw/samples/blocks.otf"));
    ["tick", "tock", "click"]
        .into_iter()
        .fold(files, |files, name| files.with(format!("look/{name}.wav"), ""))
}

fn themed(body: &str) -> Rig {
    Rig::among(files(THEME), &format!(r#"Theme ("look/theme.toml"); {body}"#), "")
}

fn warnings(body: &str) -> Vec<String> {
    let files = Arc::new(files(THEME).with("a.gui", format!("Main () {{\n{body} }}")));
    let found = shown(
        Layout::load(&*files, "a.gui").and_then(|layout| Viewer::warnings(&layout, files.clone())),
    );
    found.iter().map(|it| format!("{}: {}", it.line, it.message)).collect()
}

#[test]
fn a_font_is_inherited_and_text_is_measured_again_when_it_changes() {
    let mut rig = Rig::among(
        files(""),
        r#"Panel (0, 0, 9, 9, name: "p", font: "mono.ttf") { Group (0, 0, 9, 9) {
        Text (0, 0, "iii", name: "a"); Text (0, 0, "WWW", name: "b"); Text (0, 0, "iii", name: "own", font: "sans"); } }"#,
        "",
    );
    let plain = measure("iii", 16.0, false).x;
    assert!(rig.rect("a") == rig.rect("b") && rig.rect("own")[2] == plain);
    assert_eq!(rig.exec(r#"p.font = "";"#).rect("a")[2], plain);
}

#[test]
fn a_fallback_gives_the_letters_that_the_first_font_lacks() {
    let body =
        r#"Text (20, 20, "深海の魚", size: 48, name: "t", font: ["mono.ttf", "blocks.otf"]);"#;
    assert_eq!((Rig::among(files(""), body, "").rect("t")[2], warnings(body)), (192.0, Vec::new()));
}

#[rstest]
#[case(
    r#"Text (0, 0, "a魚\t\u{AD}");"#,
    "2: no font has `魚` (U+9B5A); name one that does in `font`"
)]
#[case(r#"List (0, 0, 9, 9, ["a", "魚"]);"#, "2: no font has `魚`")]
#[case(r#"TextField (0, 0, 9, 9, placeholder: "魚");"#, "2: no font has `魚`")]
#[case(
    r#"Panel (0, 0, 9, 9, tooltip: "光魚", font: "blocks.otf");"#,
    "2: no font has `光` (U+5149);"
)]
#[case(
    r#"Panel (0, 0, 9, 9, style: "danger", theme: "look/theme.toml");"#,
    "2: the theme has no style `danger` for a Panel"
)]
#[case("Tabs (0, 0, 9, 9, [1, 2], values: [1]);", "2: `values` and `items` have different lengths")]
#[case("List (0, 0, 9, 9, count: 5);", "2: a List with a `count` needs a `rowText`")]
fn a_check_warns(#[case] body: &str, #[case] expected: &str) {
    assert!(
        matches!(&warnings(body)[..], [only] if only.starts_with(expected)),
        "{:?}",
        warnings(body)
    );
}

#[test]
fn colour_outline_shadow_and_spacing_reach_every_kind_of_text() {
    let rig = Rig::new(
        r##"Column (0, 0, 400, 600, textColor: "#010203", outline: "#ff0000", outlineWidth: 2, shadow: "#00ff00",
        shadowOffset: [1, 4], lineSpacing: 2) {
        Text (0, 0, "a", name: "t"); Button (0, 0, 99, 40, "a"); Checkbox (0, 0, 99, 40, "a"); TextField (0, 0, 99, 40, "a");
        TextArea (0, 0, 99, 60, "a"); List (0, 0, 99, 40, ["a"]); DropDown (0, 0, 99, 40, ["a"]); Tabs (0, 0, 99, 40, ["a"]);
        RadioGroup (0, 0, 99, 40, ["a"]); }"##,
    );
    let list = rig.drawn();
    let looks: Vec<_> =
        list.labels().map(|it| (it.text.color, it.text.outline, it.text.shadow)).collect();
    assert_eq!(
        looks,
        [(
            Color::hex(0x01_0203),
            Some((Color::hex(0xFF_0000), 2.0)),
            Some((Color::hex(0xFF00), vec2(1.0, 4.0)))
        ); 9]
    );
    assert_eq!(rig.rect("t")[3], 40.0);
}

#[test]
fn each_state_has_its_look_and_its_sound() {
    let mut rig = themed(r#"Button (0, 0, 99, 40, "", name: "b");"#);
    let mut after = |step| {
        let color = rig.user(step).idle(8).pixels([(50, 20)])[0];
        let name = |request| {
            if let Request::Play(sound) = request { sound.path.to_string() } else { String::new() }
        };
        (color, rig.take_requests().into_iter().map(name).collect::<String>())
    };
    assert_eq!(after("move 500 500"), (0xFF_0000, String::new()));
    assert_eq!(after("move 9 9 | move 10 10"), (0xFF00, "look/tick.wav".into()));
    assert_eq!(after("move 500 500 | tap tab"), (0xFF, "look/tock.wav".into()));
    assert_eq!(after("move 9 9 | press").0, 0xFF_FFFF);
    assert_eq!(after("release"), (0xFF, "look/click.wav".into()));
    assert_eq!(rig.exec("b.enabled = false;").pixels([(50, 20)]), [0x33_3333]);
}

#[test]
fn a_transition_takes_the_time_that_the_theme_gives() {
    let mut rig = themed(r#"Button (0, 0, 99, 40, "");"#);
    let [halfway] = rig.idle(5).user("move 9 9").idle(2).pixels([(50, 20)]);
    assert!((0x7E..=0x81).contains(&(halfway >> 16)) && !rig.is_still(), "{halfway:06x}");
    assert!(rig.idle(3).is_still());
}

#[test]
fn a_control_s_own_value_wins_and_then_its_style() {
    let mut rig = themed(
        r##"Button (0, 0, 99, 40, "a", fill: "#123456", textColor: "#abcdef", size: 16, focus: true);
        Button (0, 50, 99, 40, "b", style: "danger"); Slider (0, 100, 99, 30, 1); Slider (0, 150, 99, 30, 1, fill: "#ff00ff");"##,
    );
    assert_eq!(
        rig.idle(30).pixels([(9, 20), (9, 70), (30, 115), (30, 165)]),
        [0x12_3456, 0x99_0000, 0xFFFF, 0xFF_00FF]
    );
    assert_eq!(rig.pixels([(50, 0)]), [0xFF_C45C], "a ring shows the focus");
    let list = rig.drawn();
    let looks: Vec<_> = list.labels().map(|it| (it.text.size, it.text.color)).collect();
    assert_eq!(looks, [(16.0, Color::hex(0xAB_CDEF)), (20.0, Color::hex(0x11_1111))]);
}

#[test]
fn a_style_holds_in_the_states_that_it_does_not_name() {
    let mut rig = themed(r#"Button (0, 0, 99, 40, "", style: "danger");"#);
    assert_eq!(
        rig.user("move 9 9").idle(9).pixels([(50, 20)]),
        [0xA7_2424],
        "a lighter red, and not the kind's green"
    );
}

#[test]
fn rows_tabs_and_fields_grow_with_the_theme_s_type() {
    let body = r#"List (0, 0, 9, 9, name: "l"); Tabs (0, 0, 9, 9, name: "t"); TextField (0, 0, 99, "auto", name: "f");"#;
    assert_eq!(
        [Rig::new(body), themed(body)].map(|mut it| it.eval("[l.rowHeight, t.rowHeight, f.h]")),
        ["[30, 40, 40]", "[38, 50, 45]"]
    );
}

#[test]
fn a_picture_is_cut_in_nine() {
    let rig = themed("Panel (10, 10, 100, 50);");
    assert_eq!(
        rig.pixels([(13, 13), (14, 13), (13, 14), (14, 14), (105, 55), (106, 56)]),
        [1, 2, 3, 4, 4, 1]
    );
}

#[test]
fn a_theme_covers_what_its_control_holds_and_can_be_changed() {
    let mut rig = Rig::among(
        files(THEME),
        r#"Group (0, 0, 99, 99, name: "g") { Text (0, 0, "a", name: "inside"); } Text (0, 0, "a", name: "outside");"#,
        "",
    );
    let plain = rig.state_hash();
    rig.exec(r#"g.theme = "look/theme.toml";"#);
    assert!(
        [rig.rect("inside")[3], rig.rect("outside")[3]] == [25.0, 20.0]
            && rig.state_hash() != plain
    );
    assert_eq!(rig.exec(r#"g.theme = "";"#).rect("inside")[3], 20.0);
}

#[test]
fn a_theme_as_notepad_saves_it_gives_the_same_look_and_its_files_are_watched() {
    let saved = format!(
        "\u{feff}{}",
        THEME.replace('\n', "\r\n\r\n").replace("[Button]", "[button]").replace("hover", "Hover")
    );
    let mut rig =
        Rig::among(files(&saved), r#"Theme ("look/theme.toml"); Button (0, 0, 99, 40, "");"#, "");
    assert_eq!(rig.user("move 9 9").idle(9).pixels([(50, 20)]), [0xFF00]);
    assert!(
        ["look/theme.toml", "look/frame.png"]
            .iter()
            .all(|path| rig.layout().paths().any(|it| it == *path))
    );
}

#[rstest]
#[case("[Buton]", "1:2: unknown kind of control `Buton`")]
#[case("[Button]\nfil = 1", "2:1: unknown setting `fil`")]
#[case("[Button]\nfill = \"red\"", "2:8: `fill`: this string is not a colour")]
#[case("[Button.hovered]", "1:9: unknown part or state `hovered`")]
#[case("[Slider.hover.knob]", "1:15: `knob` is out of place")]
#[case("[Slider.thumb]", "1:9: a Slider has no `thumb`")]
#[case("[Checkbox.checked]", "1:11: unknown part or state `checked`")]
#[case("size = 3", "1:1: `size` is in no table")]
#[case("[all]\nsize = nan", "2:8: `size`: expected a finite number")]
#[case("[all]\nsound = \"tick.wav\"", "2:1: only a control's `hover`")]
#[case("[all]\n\nfont = \"frame.png\"", "3:8: `font`: look/frame.png: it is not a TrueType")]
#[case("[all]\npicture = \"none.png\"", "2:11: `picture`: look/none.png: no such file")]
#[case("[all.hover]\nsound = \"none.wav\"", "2:9: `sound`: look/none.wav: no such file")]
#[case("[all]\nsize = ", "2:8: ")]
#[case(&format!("[all]\nsize = {}", "[".repeat(99_999)), "2:")]
#[case(&(0..257).map(|n| format!("[all.s{n:03}]")).collect::<Vec<_>>().join("\n"), "257:6: over the style limit of 256")]
fn a_bad_theme_is_refused_with_its_line(#[case] theme: &str, #[case] expected: &str) {
    let errors = Layout::load(
        &files(theme).with("a.gui", r#"Main () { Theme ("look/theme.toml"); }"#),
        "a.gui",
    )
    .unwrap_err();
    let report = format!("{}:{}: {}", errors[0].line, errors[0].column, errors[0].message);
    assert!(errors[0].path == "look/theme.toml" && report.starts_with(expected), "{errors}");
}

#[rstest]
#[case(r#"Text (0, 0, "", font: "none.ttf");"#, "none.ttf: no such file")]
#[case(r#"Text (0, 0, "", font: ["mono.ttf", "a.gui"]);"#, "a.gui: it is not a TrueType")]
#[case(r#"getRoot ().font = "none.ttf";"#, "none.ttf: no such file")]
#[case(r#"getRoot ().setTheme ("look/theme.toml");"#, "over the theme size limit of 256 KiB")]
fn a_bad_file_is_found_in_a_handler_that_has_not_run(#[case] body: &str, #[case] expected: &str) {
    let files = files(&" ".repeat((256 << 10) + 1))
        .with("a.gui", format!("Main () {{ }}\nLater () {{ {body} }}"));
    let errors = Layout::load(&files, "a.gui").unwrap_err();
    assert!(errors[0].line == 2 && errors[0].message.contains(expected), "{errors}");
}
