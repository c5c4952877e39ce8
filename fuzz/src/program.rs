//! Layouts that are well formed, since mutated text seldom gets past the parser.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Result, Unstructured};

/// The text of a layout, grown from [`SKELETON`] by the rules of `grammar.txt`.
pub struct Program(pub String);

const GRAMMAR: &str = include_str!("grammar.txt");

/// The controls and variables that the rules refer to, with holes for the rest.
const SKELETON: &str = r#"
Main () {
    let v = 1;
    Panel (10, 10, 600, 400, name: "panel") {
        Button (10, 10, 90, 30, "Go", name: "button", onClick: F);
        TextField (10, 50, 90, 30, "a b", name: "field", bind: "a");
        Slider (10, 90, 90, 30, name: "slider", onChange: G);
        List (110, 10, 90, 70, [1, 2, 3, 4], name: "rows");
        Bitmap (210, 10, 40, 40, "a.dml", name: "bitmap");
    }
    $B $B
}
E () { let v = 2; $S }
F (v) { $B }
G (w, v) { $B return $a; }
"#;

impl Program {
    /// The first line that differs between programs.
    pub const FIRST_HOLE: usize = 11;
}

const MAX_DEPTH: u32 = 6;

impl<'a> Arbitrary<'a> for Program {
    fn arbitrary(choices: &mut Unstructured<'a>) -> Result<Self> {
        let mut text = String::new();
        expand(SKELETON, 0, choices, &mut text)?;
        Ok(Self(text))
    }
}

/// Writes `form` with each hole, `$` and a letter, filled by one of that letter's forms.
fn expand(form: &str, depth: u32, choices: &mut Unstructured<'_>, text: &mut String) -> Result<()> {
    let mut parts = form.split('$');
    text.extend(parts.next());
    for part in parts {
        let (letter, rest) = part.split_at(1);
        let forms = forms(letter);
        let form = if depth < MAX_DEPTH { choices.choose(forms)? } else { &forms[0] };
        expand(form, depth + 1, choices, text)?;
        text.push_str(rest);
    }
    Ok(())
}

fn forms(letter: &str) -> &'static [&'static str] {
    static RULES: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut rules = BTreeMap::<_, Vec<_>>::new();
        for (letter, forms) in GRAMMAR.lines().filter_map(|line| line.split_once(" := ")) {
            rules.entry(letter).or_default().extend(forms.split(" | "));
        }
        rules
    });
    &RULES[letter]
}

/// A crash report shows the layout as it would be saved.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
