use anglerfish_core::assets::Bundle;
use rstest::rstest;

use super::{analyse, files, in_main, quoted};

fn places(files: &Bundle) -> Vec<String> {
    analyse(files).problems().iter().map(|it| quoted(files, &it.location)).collect()
}

#[rstest]
#[case::syntax("let é = 1;", "é", false)]
#[case::name("Text (0, 0, \"é🐟\"); Buton ();", "Buton", false)]
#[case::running("let a = [1][7];", "[7]", false)]
#[case::picture("Bitmap (0, 0, 1, 1, \"lost.png\");", "\"lost.png\"", false)]
#[case::warning("Text (0, 0, \"魚\");", "Text (0, 0, \"魚\")", true)]
fn a_problem_marks_its_bytes(
    #[case] body: &str,
    #[case] marked: &str,
    #[case] is_warning: bool,
    #[values("\n", "\r\n", "\r")] line_end: &str,
) {
    let files = files(&format!("\u{feff}{}", in_main(body).replace('\n', line_end)));
    assert_eq!(places(&files), [format!("ui/main.gui {marked}")]);
    assert_eq!(analyse(&files).problems()[0].is_warning, is_warning);
}

#[rstest]
#[case::included("Include (\"a.gui\");", "Include (\"a.gui\");", "ui/a.gui Buton")]
#[case::through_another("Include (\"sub/b.gui\");", "Include (\"sub/b.gui\");", "ui/a.gui Buton")]
#[case::not_text("Include (\"latin.gui\");", "Include (\"latin.gui\");", "ui/latin.gui \u{fffd} a")]
#[case::theme("Main () { Theme (\"t.toml\"); }", "\"t.toml\"", "ui/t.toml Buton")]
#[case::translation("Include (\"de.ftl\");", "Include (\"de.ftl\");", "ui/de.ftl twice")]
fn a_problem_in_another_file_also_shows_where_that_is_named(
    #[case] text: &str,
    #[case] lead: &str,
    #[case] cause: &str,
) {
    let files = files(&format!("Include (\"parts.gui\"); {text}"))
        .with("ui/a.gui", "\u{feff}A () { Buton (); }")
        .with("ui/sub/b.gui", "Include (\"../a.gui\");")
        .with("ui/latin.gui", b"// \xE9 a")
        .with("ui/t.toml", "\u{feff}# é\r\n[Buton]\r\nsize = 9\r\n")
        .with("ui/de.ftl", "\u{feff}a = é\r\ntwice = b\r\ntwice = c\r\n");
    assert_eq!(places(&files), [&format!("ui/main.gui {lead}"), cause]);
    let problems = analyse(&files).problems();
    assert_eq!(problems[0].cause.as_ref(), Some(&problems[1].location));
}

#[test]
fn a_sound_layout_has_none_and_a_missing_one_has_one() {
    assert_eq!(places(&files(&in_main("Rating (0, 0, 9, 9, spare: 1);"))), [""; 0]);
    assert_eq!(places(&Bundle::new()), ["ui/main.gui "]);
}
