//! Text that is well formed, since mutated bytes seldom get past a parser.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};

/// For each letter, the forms that may fill its hole: `$` and that letter.
///
/// A rule is a line `x := form | form`, and other lines are comments. A letter's first form must
/// lead to an end, for it is taken when the choices or the depth run out.
pub struct Grammar(BTreeMap<&'static str, Vec<&'static str>>);

pub static ASSETS: LazyLock<Grammar> = LazyLock::new(|| read(include_str!("grammars/assets.txt")));
pub static GESTURES: LazyLock<Grammar> =
    LazyLock::new(|| read(include_str!("grammars/gestures.txt")));
pub static LAYOUTS: LazyLock<Grammar> =
    LazyLock::new(|| read(include_str!("grammars/layouts.txt")));
pub static MAPS: LazyLock<Grammar> = LazyLock::new(|| read(include_str!("grammars/maps.txt")));
pub static SAVES: LazyLock<Grammar> = LazyLock::new(|| read(include_str!("grammars/saves.txt")));

const MAX_DEPTH: u32 = 6;

fn read(text: &'static str) -> Grammar {
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (letter, forms) in text.lines().filter_map(|line| line.split_once(" := ")) {
        rules.entry(letter).or_default().extend(forms.split(" | "));
    }
    Grammar(rules)
}

impl Grammar {
    /// `form`, with each hole filled.
    pub fn expand(&self, form: &str, choices: &mut Unstructured<'_>) -> Result<String> {
        self.expand_at(0, form, choices)
    }

    fn expand_at(&self, depth: u32, form: &str, choices: &mut Unstructured<'_>) -> Result<String> {
        let mut parts = form.split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (letter, rest) = part.split_at(1);
            let forms = &self.0[letter];
            let form = if depth < MAX_DEPTH { choices.choose(forms)? } else { &forms[0] };
            text += &self.expand_at(depth + 1, form, choices)?;
            text += rest;
        }
        Ok(text)
    }
}
