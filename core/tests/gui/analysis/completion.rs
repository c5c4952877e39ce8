use rstest::rstest;

use super::{REFERENCE, analyse, in_main, offered, unmarked};

/// Each of `wanted` must be offered, unless it starts with `-`, when it must not.
#[track_caller]
fn check(marked: &str, wanted: &str) {
    let labels: Vec<_> = offered(marked).into_iter().map(|it| it.label).collect();
    for word in wanted.split(' ') {
        let is_offered = labels.iter().any(|it| it == word.trim_start_matches('-'));
        assert_eq!(is_offered, !word.starts_with('-'), "{word} in {labels:?}");
    }
}

#[rstest]
#[case::statement("§", "Button Rating Get Theme tr Knob Last knob let -else -alpha -Include")]
#[case::half_a_word("Bu§", "Button")]
#[case::after_a_line_with_no_semicolon("Last ()\n    §", "Button")]
#[case::after_a_block("if (1) {} §", "else")]
#[case::value("let a = 1; let b = a + §", "a true len -b -let")]
#[case::later_variable("§ let a = 1;", "-a")]
#[case::ended_block("if (1) { let a = 1; } §", "-a")]
#[case::loop_body("let a = 1; for (i in 0..3) { if (i) { § } }", "a i")]
#[case::loop_head("for (i in 0..§) {}", "len -i")]
#[case::own_children("let p = Panel (0, 0, 1, 1) { § }", "-p")]
#[case::after_children("let p = Panel (0, 0, 1, 1) {} §", "p")]
#[case::names("Text (0, 0, \"\", name: \"a b\").setName (\"c\"); knob.name = \"d\"; §", "c d")]
#[case::computed_name("Text (0, 0, \"\", name: \"row\" + 1); §", "-row")]
#[case::keyword_as_name("Text (0, 0, \"\", name: \"in\"); §", "-in")]
#[case::properties("Button (0, 0, 9, 9, \"\", §", "onClick bold -checked -x -text -Button")]
#[case::given("Button (0, 0, 9, 9, \"\", bold: true, §, size: 9);", "alpha -bold -size")]
#[case::being_retyped("Button (0, 0, 9, 9, \"\", bo§ld: true);", "bold")]
#[case::optional_argument("Slider (0, 0, 9, 9, §", "value Get")]
#[case::optional_argument_given("Slider (0, 0, 9, 9, 1, §", "min -value")]
#[case::no_plain_after_named("Slider (0, 0, 9, 9, min: 1, §", "value -Get")]
#[case::inner_call("Button (0, 0, 9, 9, upper (§), bold: true);", "Get -alpha")]
#[case::inner_list("Button (0, 0, 9, 9, \"\", color: [1, §", "Get -alpha")]
#[case::after_an_inner_call("Checkbox (0, min (1, 2), 9, 9, fill: [1, 2, 3], §", "checked -fill")]
#[case::next_line("Checkbox (0, 0, 9, 9,\n        §\n    Text (0, 0, \"\", bold: true);", "bold")]
#[case::after_an_open_call("Button (0, 0; §", "let -alpha")]
#[case::custom("Rating (0, 0, 9, 9, §", "spare value -checked")]
#[case::returned_kind("Knob (0, 0, §", "step -checked")]
#[case::unknown_kind("Either (0, §", "step checked spare -sound")]
#[case::key_points("KeyPoints ([], ease: \"linear\", §", "times duration -values -ease -alpha")]
#[case::members("knob.§", "step setStep getAlpha animateAlpha -checked -play -Button")]
#[case::of_a_variable("let b = Bitmap (0, 0, 1, 1, \"\"); b.pl§", "play frame -step")]
#[case::of_a_chain("find (\"knob\").animateAlpha (0, 0, 1).setX (1).§", "step -checked")]
#[case::of_anything("knob.getParent ().§", "step checked play spare setSpare")]
#[case::of_itself("let a = a; Text (0, 0, \"\").setName (\"b\"); b.name = \"b\"; b.§", "step")]
#[case::handler("Button (0, 0, 9, 9, \"\", onClick: §", "Pressed Last false -Moved -Button -knob")]
#[case::mouse_handler("knob.onMouseMove = §", "Pressed Moved")]
#[case::key_handler("OnKey (\"a\", §", "Last -Pressed")]
#[case::timer("After (1, §", "Pressed -Moved")]
#[case::text_align("Text (0, 0, \"\", align: \"§\");", "left right -stretch -Get")]
#[case::box_align("Row (0, 0, 0, 0, align: \"§", "start stretch -left")]
#[case::any_align("getRoot ().align = §", "left stretch")]
#[case::justify("Row (0, 0, 0, 0, justify: §", "between Get")]
#[case::sizing("knob.setHorizSizing (\"w§\");", "width -height")]
#[case::compared("if (knob.vertSizing == \"§\") {}", "height -width")]
#[case::size("Row (0, 0, \"§\"", "auto")]
#[case::ease("knob.animateAlpha (0, 0, 9, \"§\");", "linear")]
#[case::named_ease("KeyPoints ([], ease: §", "linear")]
#[case::not_yet_an_ease("knob.animateAlpha (0, §", "-linear")]
#[case::find("find (\"§\");", "knob")]
#[case::after_a_comment("/* a */§", "Button")]
fn what_is_offered_fits_the_place(#[case] body: &str, #[case] wanted: &str) {
    check(&in_main(body), wanted);
}

#[rstest]
#[case::outside("§", "Include -Button")]
#[case::parameters("A (a, b) { § } B (c) {}", "a b B -c")]
#[case::unclosed_brace("A (a) {\n  if (a) { §\n}\nB (b) {}", "a B -b")]
#[case::after_an_unclosed_brace("A (a) {\n  let c = (1;\nB (b) { §", "b A -a -c")]
#[case::children_at_the_margin("A (a) {\nB (a) { § }\n}", "a -B")]
#[case::missing_include("Include (\"lost.gui\"); Include (\"parts.gui\"); A () { §", "Knob")]
#[case::not_included("A () { § }", "-Knob")]
fn functions_and_parameters_are_found_in_a_broken_file(#[case] marked: &str, #[case] wanted: &str) {
    check(marked, wanted);
}

#[rstest]
fn nothing_is_offered(
    #[values(
        "// Bu§",
        "/* knob.§ */",
        "/* never closed\n§",
        "Text (0, 0, \"a§\");",
        "Text (0, 0, \"\", align: \"left\"§",
        "let §",
        "for (§",
        "let a = 1§",
        "let a = 1.§",
        "Last () §",
        "} Other (a, §"
    )]
    body: &str,
) {
    assert_eq!(offered(&in_main(body)), []);
}

#[rstest]
#[case("Bu§", "Button", "Button")]
#[case("Row (0, 0, 0, 0, ga§);", "gap", "Row (0, 0, 0, 0, gap: );")]
#[case("Row (0, 0, 0, 0, ga§: 1);", "gap", "Row (0, 0, 0, 0, gap: 1);")]
#[case("Row (0, 0, 0, 0, align: e§);", "end", "Row (0, 0, 0, 0, align: \"end\");")]
#[case("ease (\"out §sine\", 1);", "out back", "ease (\"out back\", 1);")]
#[case("ease (\"in-o§", "in-out back", "ease (\"in-out back")]
fn a_choice_replaces_what_was_typed(#[case] body: &str, #[case] label: &str, #[case] result: &str) {
    let marked = in_main(body);
    let (files, cursor) = unmarked(&marked);
    let completions = analyse(&files).completions(cursor, &REFERENCE);
    let chosen = completions.items.iter().find(|it| it.label == label).unwrap();
    let mut text = marked.replace('§', "");
    text.replace_range(completions.range, &chosen.text);
    assert_eq!(text, in_main(result));
}

#[test]
fn a_function_of_the_layout_hides_a_built_in_one() {
    let all = offered("Button (label) {} Main () { § }");
    let details: Vec<_> =
        all.iter().filter(|it| it.label == "Button").map(|it| &it.detail).collect();
    assert_eq!(details, ["Button (label)"]);
}
