use anglerfish_core::gui::analysis::{CompletionKind as Kind, Reference};
use rstest::rstest;

use super::{PAGE, REFERENCE, analyse, in_main, offered, unmarked};

fn hover(marked: &str, reference: &Reference) -> Option<String> {
    let (files, cursor) = unmarked(marked);
    analyse(&files).hover(cursor, reference).map(|hover| hover.markdown)
}

/// The controls, functions, properties, handlers and methods in the compiler's tables that have no prose.
fn unexplained(reference: &Reference) -> Vec<String> {
    let names = offered("Main () { § }").into_iter();
    let calls =
        names.filter(|it| matches!(it.kind, Kind::Control | Kind::Function) && it.label != "Main");
    let members = offered("Main () { getRoot ().§ }").into_iter().map(|it| match it.kind {
        Kind::Method => format!("a.§{} ()", it.label),
        _ => format!("a.§{}", it.label),
    });
    let uses = calls.map(|it| format!("§{} ()", it.label)).chain(members);
    let is_explained = |code: &String| {
        hover(&format!("Main () {{ {code} }}"), reference).is_some_and(|it| !it.ends_with("```"))
    };
    uses.filter(|code| !is_explained(code)).collect()
}

#[test]
fn the_reference_explains_all_that_is_built_in() {
    assert_eq!(unexplained(&REFERENCE), [""; 0], "these need a row in docs/layout-reference.md");
}

#[rstest]
#[case("`Meter (", &["§Meter ()"])]
#[case("`Watch (", &["§Watch ()"])]
#[case("`refresh (", &["a.§refresh ()"])]
#[case("`onSubmit`", &["a.§onSubmit", "a.§getOnSubmit ()", "a.§setOnSubmit ()"])]
fn a_row_that_is_missing_is_noticed(#[case] row: &str, #[case] missed: &[&str]) {
    let page = PAGE.replace(&format!("\n| {row}"), "\n| `gone (`");
    let (mut now, before) = (unexplained(&Reference::parse(&page)), unexplained(&REFERENCE));
    now.retain(|code| !before.contains(code));
    assert_eq!(now, missed);
}

#[rstest]
#[case("| Function |", "Main () { § }")]
#[case("| Control |", "Main () { § }")]
#[case("| Property |", "Main () { getRoot ().§ }")]
#[case("| Handler |", "Main () { getRoot ().§ }")]
#[case("| Method |", "Main () { getRoot ().§ }")]
fn all_that_the_reference_lists_is_offered(#[case] heading: &str, #[case] marked: &str) {
    let labels: Vec<_> = offered(marked).into_iter().map(|it| it.label).collect();
    let rows = PAGE.lines().skip_while(|line| !line.starts_with(heading)).skip(2);
    let cells = rows.map_while(|row| row.strip_prefix('|')?.split('|').next());
    let codes: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(codes.len() > 10);
    for name in codes.iter().filter_map(|code| code.split(' ').next()) {
        assert!(labels.iter().any(|label| label == name), "{name} is not offered");
    }
}

const TABLES: &str = r"
| Control | Is | `bind` follows |
|---|---|---|
| `List (x)` | Rows, as in a [box](#boxes) of `[a] (b)` | `a \| b` |
| `Row (x)`, `Grid (…)` | Boxes | The same |

| Property | On | Default | Meaning |
|---|---|---|---|
| `align` | Text, Button | | Of text |
| `align` | box | start | Of children |
| `padding` | the same | | As in a [theme](#themes) |
| `horizSizing` | all | | See below |

| Setting | Takes |
|---|---|
| `padding` | Room |
| `align` | As on a control |

| `horizSizing` | Effect |
|---|---|
| left | Moves |
";

#[rstest]
#[case(
    "§List ()",
    "List (x, y, w, h, items?)",
    "Rows, as in a box of `[a] (b)`\n\n- `bind` follows: `a | b`"
)]
#[case(
    "§Grid ()",
    "Grid (x, y, w, h)",
    "`Row (x)`, `Grid (…)`: Boxes\n\n- `bind` follows: `a | b`"
)]
#[case("Text (§align: 1)", "align", "Of text\n\n- On: Text, Button")]
#[case("Row ().§align", "align", "Of children\n\n- On: box\n- Default: start")]
#[case(
    "a.§setAlign ()",
    "setAlign (value)",
    "Of text\n\n- On: Text, Button\n\nOf children\n\n- On: box\n- Default: start"
)]
#[case("a.§padding", "padding", "As in a theme\n\n- On: box\n\nIn a theme: Room")]
#[case(
    "a.§horizSizing",
    "horizSizing",
    "See below\n\n- On: all\n\n| `horizSizing` | Effect |\n|---|---|\n| left | Moves |"
)]
#[case("§Knob ()", "Knob (x, y)", "A slider that is\nready to use.")]
#[case("§Either ()", "Either (n)", "Either\nkind.")]
#[case("§Moved ()", "Moved (control, x, y)", "")]
#[case("§knob", "Slider (…, name: \"knob\")", "")]
#[case("let a = 1; §a", "let a", "")]
#[case("§Rating ()", "Rating (x, y, w, h)", "A control of this game's own\n\n- `value`\n- `spare`")]
#[case("Rating (§value: 1)", "value", "A property of a control of this game's own")]
fn a_hover_has_the_signature_and_the_prose(
    #[case] body: &str,
    #[case] signature: &str,
    #[case] prose: &str,
    #[values("\n", "\r\n")] line_end: &str,
) {
    let reference = Reference::parse(&TABLES.replace('\n', line_end));
    let wanted = format!("```gui\n{signature}\n```\n\n{prose}");
    assert_eq!(hover(&in_main(body), &reference).unwrap(), wanted.trim_end());
}

#[rstest]
fn a_comment_is_read_whatever_ends_its_lines(#[values("\n", "\r\n", "\r")] line_end: &str) {
    let marked =
        "\u{feff}// Apart.\n\n// One.\n/* Two.\n   Three. */\n§Main () {}".replace('\n', line_end);
    assert_eq!(hover(&marked, &REFERENCE).unwrap(), "```gui\nMain ()\n```\n\nOne.\nTwo.\nThree.");
}
