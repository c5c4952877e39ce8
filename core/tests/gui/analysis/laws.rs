//! What holds for every text, and for all that is offered. The compiler is the oracle.

use std::fmt::Write;

use anglerfish_core::gui::Layout;
use anglerfish_core::gui::analysis::CompletionKind as Kind;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rstest::rstest;

use super::{CONTROLS, REFERENCE, analyse, files, in_main, offered};
use crate::config;

const SAMPLE: &str = "\u{feff}Include (\"parts.gui\");\r\n// é\rA (a) { return A (a).setX (1); }
Main () { let b = Row (0, 0, 0, 0, name: \"c\", align: \"end\") { for (i in 0..2) { c.x = [i][0]; } } }";

const SCRAPS: &[&str] = &[
    "",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    ".",
    ",",
    ":",
    ";",
    "=",
    "/*",
    "//",
    "\n",
    "\r",
    "🐟",
    " let ",
    " return ",
    "for (",
    "name: \"b\"",
    "A (",
    "find (\"c\")",
    "Include (\"main.gui\")",
];

fn errors(text: &str) -> Vec<String> {
    let errors = Layout::load_with(&files(text), "ui/main.gui", CONTROLS).err();
    errors.iter().flat_map(|all| all.iter()).map(|it| it.message.clone()).collect()
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn every_offset_of_a_broken_layout_has_an_answer_within_the_text(
        edits in prop::collection::vec((any::<Index>(), 0..12_usize, select(SCRAPS)), 0..8),
    ) {
        let mut text = SAMPLE.to_owned();
        for (place, length, scrap) in edits {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
        }
        let analysis = analyse(&files(&text));
        let mut locations: Vec<_> = analysis.problems().into_iter().map(|it| it.location).collect();
        for offset in (0..text.len() + 2).chain([usize::MAX]) {
            let range = analysis.completions(offset, &REFERENCE).range;
            prop_assert!((range.start..=range.end).contains(&text.floor_char_boundary(offset)));
            prop_assert!(!text[range].contains(['\n', '\r']));
            prop_assert!(analysis.hover(offset, &REFERENCE).is_none_or(|it| text.get(it.range).is_some()));
            locations.extend(analysis.definitions(offset));
        }
        for location in locations.into_iter().filter(|it| it.path == "ui/main.gui") {
            prop_assert!(text.get(location.range).is_some());
        }
    }

    #[test]
    fn a_variable_is_offered_just_where_it_compiles(
        statements in prop::collection::vec(select(&[
            "let a = 1;", "let b = Group (0, 0, 1, 1) {", "for (a in [1]) {", "for (c in 0..1) {",
            "if (1) {", "{", "}", "}",
        ][..]), 0..10),
        place in any::<Index>(),
    ) {
        let (mut body, mut depth) = (String::new(), 0);
        let place = place.index(statements.len() + 1);
        for (at, statement) in statements.iter().chain(&[""]).enumerate() {
            body += if at == place { "let z = §;" } else { "" };
            if depth > 0 || *statement != "}" {
                depth += i32::from(statement.ends_with('{')) - i32::from(*statement == "}");
                write!(body, " {statement} ").unwrap();
            }
        }
        let marked = in_main(&(body + &"}".repeat(depth as usize)));
        let all = offered(&marked);
        for name in ["a", "b", "c", "z"] {
            let compiles = errors(&marked.replace('§', name)).is_empty();
            prop_assert_eq!(all.iter().any(|it| it.label == name), compiles, "{} in {}", name, marked);
        }
    }
}

#[rstest]
#[case("knob.animateAlpha (0, 0, 9, \"§\");")]
#[case("knob.onClick = §;")]
#[case("knob.onMouseUp = §;")]
#[case("OnKey (\"a\", §);")]
#[case("Watch (\"a\", §);")]
fn each_ease_and_handler_that_is_offered_compiles(#[case] body: &str) {
    let all = offered(&in_main(body));
    assert!(all.len() > 1);
    for item in all {
        assert_eq!(errors(&in_main(&body.replace('§', &item.text))), [""; 0], "{}", item.text);
    }
}

#[test]
fn each_kind_takes_the_properties_and_the_words_that_are_offered_for_it() {
    let mut words = 0;
    for kind in offered("Main () { § }").into_iter().filter(|it| it.kind == Kind::Control) {
        let required = kind.detail.split(',').filter(|it| !it.contains('?')).count();
        let start = format!("Main () {{ {} ({}", kind.label, "Get (\"a\"), ".repeat(required));
        for property in offered(&format!("{start}§")).iter().filter(|it| it.kind == Kind::Property)
        {
            let start = format!("{start}{}", property.text);
            let choices =
                offered(&format!("{start}\"§")).into_iter().map(|it| format!("{:?}", it.text));
            for value in choices.inspect(|_| words += 1).chain(["Get (\"a\")".to_owned()]) {
                assert_eq!(errors(&format!("{start}{value}); }}")), [""; 0], "{start}{value}");
            }
        }
    }
    assert!(words > 100);
}

#[rstest]
fn depth_and_length_do_no_harm(
    #[values("(", "{", "[)", "a.", "A () {\n", "A (1).setX (1).")] piece: &str,
) {
    let marked = format!("Main (p) {{ {}; }} B (q) {{\nC (r) {{ r.§", piece.repeat(20_000));
    assert!(offered(&marked).iter().any(|it| it.label == "alpha"));
}
