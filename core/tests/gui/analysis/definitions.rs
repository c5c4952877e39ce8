use rstest::rstest;

use super::{analyse, in_main, quoted, unmarked};

/// `¶` marks where the definition starts.
#[rstest]
#[case::function("Main () { La§st (); } ¶Last () {}")]
#[case::handler("Main () { After (1, §Last); } ¶Last () {}")]
#[case::end_of_the_name("Main () { Last§(); } ¶Last () {}")]
#[case::parameter("A (a, ¶b) { return §b; }")]
#[case::itself("A (¶§a) {}")]
#[case::hidden("A (a) { let ¶a = 1; if (1) { let a = 2; } §a = 3; }")]
#[case::in_its_own_let("A (¶a) { let a = §a + 1; }")]
#[case::loop_variable("A (i) { for (¶i in [1]) { Text (§i,")]
#[case::variable_before_function("A () { let ¶B = 1; return §B; } B () {}")]
#[case::call_of_a_hidden_function("A () { let B = 1; §B (); } ¶B () {}")]
#[case::control("A () { §ok.x = 1; Text (0, 0, \"é\", ¶name: \"ok\"); }")]
#[case::found_control("A () { find (\"o§k\"); getRoot ().¶setName (\"ok\"); }")]
fn a_name_leads_to_its_declaration(#[case] marked: &str) {
    let (files, cursor) = unmarked(&marked.replace('¶', ""));
    let starts: Vec<_> =
        analyse(&files).definitions(cursor).iter().map(|it| it.range.start).collect();
    assert_eq!(starts, [marked.replace('§', "").find('¶').unwrap()]);
}

#[rstest]
#[case(in_main("§Knob (0, 0);"), &["ui/parts.gui Knob"])]
#[case(in_main("Row (name:\"knob\"); §knob.x"), &["ui/main.gui name:\"knob\"", "ui/parts.gui name: \"knob\""])]
#[case("Include (\"../ui/pa§rts.gui\");", &["ui/parts.gui "])]
#[case("Inc§lude (\"de.ftl\");", &["ui/de.ftl "])]
#[case(in_main("§Button ();"), &[])]
#[case(in_main("let x = 1; knob.§x = 1;"), &[])]
#[case(in_main("let x = 1; Knob (0, 0, §x: 1);"), &[])]
#[case(in_main("Text (0, 0, \"kn§ob\");"), &[])]
#[case(in_main("// Kn§ob"), &[])]
fn definitions_are_found_across_files(#[case] marked: impl AsRef<str>, #[case] places: &[&str]) {
    let (files, cursor) = unmarked(marked.as_ref());
    let found = analyse(&files).definitions(cursor);
    assert_eq!(found.iter().map(|it| quoted(&files, it)).collect::<Vec<_>>(), places);
}

#[test]
fn a_part_knows_its_includer_and_counts_once() {
    let (files, cursor) = unmarked("Part () { §Gold (); title.setName (\"title\"); }");
    let files = files.with("all.gui", "Include (\"ui/main.gui\"); Gold () {}");
    let analysis = analyse(&files).included_by("all.gui");
    assert_eq!(quoted(&files, &analysis.definitions(cursor)[0]), "all.gui Gold");
    assert_eq!(analysis.definitions(cursor + "Gold (); ".len()).len(), 1);
}
