//! Text by key, from Fluent files.

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::{Layout, Viewer};
use rstest::rstest;

use crate::rig::{Rig, shown};

const ENGLISH: &str = "play = Play\n  .tip = Starts\nonly = English only\nreef = Reef\nat = At { $place }
pearls = { $count ->\n  [one] One pearl\n *[other] { NUMBER($count, maximumFractionDigits: 1) } pearls\n}\n";
const POLISH: &str = "\u{feff}play = Graj\r\n  .tip = Zaczyna\r\n\r\nreef = Rafa\r\nat = Cel: { $place }\r
pearls = { $count ->\r\n  [one] perła\r\n  [few] { $count } perły\r\n *[many] { $count } pereł\r\n}\r\n";
const INCLUDES: &str =
    r#"Include ("lang/en.ftl"); Include ("lang/pl/hud.ftl"); Include ("lang/he.ftl");"#;

fn files() -> Bundle {
    Bundle::new()
        .with("lang/en.ftl", ENGLISH)
        .with("lang/pl/hud.ftl", POLISH)
        .with("lang/he.ftl", "play = שחק\nreef = 礁")
}

#[rstest]
#[case("en", r#"tr ("play")"#, "Play")]
#[case("pl", r#"tr ("play.tip")"#, "Zaczyna")]
#[case("pl-PL", r#"tr ("play")"#, "Graj")]
#[case("pl_PL.UTF-8", r#"tr ("play")"#, "Graj")]
#[case("fr", r#"tr ("play")"#, "Play")]
#[case("pl", r#"tr ("only")"#, "English only")]
#[case("pl", r#"tr ("none")"#, "none")]
#[case("pl", r#"[tr ("pearls", count: 3), tr ("pearls", count: 5)]"#, "[3 perły, 5 pereł]")]
#[case("en", r#"[tr ("pearls", count: 1), tr ("pearls", count: 2.26)]"#, "[One pearl, 2.3 pearls]")]
#[case("pl", r#"tr ("pearls", count: 1 / 30000000000000)"#, "0 pereł")]
#[case("en", r#"tr ("at", place: "{ play }")"#, "At { play }")]
#[case(
    "en",
    r#"[upper (tr ("play")) + "!", len (tr ("play")), tr ("play") == "Play"]"#,
    "[PLAY!, 4, true]"
)]
#[case("en", r#"tr ("at", place: "דוד")"#, "At \u{2068}דוד\u{2069}")]
fn a_key_gives(#[case] language: &str, #[case] expression: &str, #[case] expected: &str) {
    let mut rig = Rig::among(files(), "", INCLUDES);
    rig.set("language", language);
    assert_eq!(rig.eval(expression), expected);
}

#[rstest]
#[case("fr", "fr/ui.ftl")]
#[case("de", "ui/de.ftl")]
#[case("zh-TW", "zh-Hant.ftl")]
#[case("zh-CN", "zh-Hans.ftl")]
fn a_language_finds_its_file(#[case] language: &str, #[case] path: &str) {
    let paths = ["en.ftl", "fr/ui.ftl", "ui/de.ftl", "zh-Hans.ftl", "zh-Hant.ftl"];
    let files =
        paths.iter().fold(Bundle::new(), |files, path| files.with(*path, format!("path = {path}")));
    let mut rig = Rig::among(files, "", &paths.map(|path| format!("Include ({path:?});")).concat());
    rig.set("language", language);
    assert_eq!(rig.eval(r#"tr ("path")"#), path);
}

#[test]
fn a_running_screen_changes_language() {
    let body = r#"Row (0, 0, 600, 200, direction: "auto") {
            Text (0, 0, tr ("at", place: tr ("reef")), name: "t", tooltip: tr ("play.tip"));
            DropDown (0, 0, 99, 30, [tr ("play"), "x"], name: "d"); TextField (0, 0, 99, 30, placeholder: tr ("play"));
            Text (0, 0, tr ("play")).text = "Set later"; Text (0, 0, "", bind: "title"); List (0, 0, 99, 30, count: 1, rowText: Name);
        }
        Set ("title", tr ("reef"));"#;
    let mut rig =
        Rig::among(files(), body, &format!(r#"{INCLUDES} Name () {{ return tr ("play"); }}"#));
    let (english, left) = (rig.clone(), rig.rect("d")[0]);
    rig.exec(r#"Set ("language", "pl");"#);
    assert_eq!(rig.labels().join("|"), "Cel: Rafa|Graj|Graj||Set later|Rafa|Graj");
    assert!(rig.rect("d")[0] > left && rig.eval("t.tooltip") == "Zaczyna");
    assert_eq!(rig.exec(r#"Set ("language", "he");"#).info("t").rect.max().x, 600.0);
    assert_eq!(rig.exec(r#"Set ("language", "en");"#).controls(), english.controls());
    assert!(rig.layout().languages().eq(["en", "pl", "he"]));
}

#[test]
fn a_check_lists_what_each_language_lacks() {
    let source = format!(
        "{INCLUDES}\nMain () {{ Text (0, 0, tr (\"re\" + \"ef\")); }}\nLater () {{ tr (\"only\");\ntr (\"at\"); }}"
    );
    let files = Arc::new(files().with("a.gui", source));
    let warnings = shown(Viewer::warnings(&shown(Layout::load(&*files, "a.gui")), files));
    let report: Vec<_> =
        warnings.iter().map(|it| format!("{} {:.32}", it.line, it.message)).collect();
    let expected = [
        "2 no font has `礁` (U+7901); name o",
        "3 the key `only` is missing in he",
        "3 the key `only` is missing in pl",
        "4 the key `at` fails in en: Resolv",
        "4 the key `at` fails in pl: Resolv",
        "4 the key `at` is missing in he",
    ];
    assert_eq!(report, expected);
    assert!(warnings[0].to_string().starts_with("warning: "));
}

#[rstest]
#[case("en.ftl", "a = 1\nb = { $x", "en.ftl:2")]
#[case("en.ftl", "a = 1\n\na = 2", "en.ftl:3: `a` is defined twice")]
#[case("en.ftl", &format!("a = 1\nb = {}", "{".repeat(99_999)), "en.ftl:2: over the message bracket limit")]
#[case(
    "en.ftl",
    "a = { 0.12345678901234567890123 ->\n [one] x\n *[other] y\n}",
    "en.ftl:1: over the number length limit"
)]
#[case("strings.ftl", "a = 1", "strings.ftl:0: its name does not say which language")]
fn a_bad_file_is_refused_with_its_line(
    #[case] name: &str,
    #[case] text: &str,
    #[case] expected: &str,
) {
    let files = Bundle::new().with(name, text).with("a.gui", format!("Include ({name:?});"));
    let error = &Layout::load(&files, "a.gui").unwrap_err()[0];
    assert!(
        format!("{}:{}: {}", error.path, error.line, error.message).starts_with(expected),
        "{error}"
    );
}

#[test]
fn the_deepest_message_and_one_that_names_itself_are_harmless() {
    let text =
        format!("deep = {}\"x\"{}\nloop = {{ loop }}{{ loop }}", "{".repeat(200), "}".repeat(200));
    let mut rig = Rig::among(Bundle::new().with("en.ftl", text), "", r#"Include ("en.ftl");"#);
    assert_eq!(rig.eval(r#"[tr ("deep"), len (tr ("loop")) < 99]"#), "[x, true]");
}
