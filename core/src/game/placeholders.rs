//! The names in braces that a sign's text may hold, each of which stands for the player's keys.

/// `swim`, and then the name of each action.
#[rustfmt::skip]
pub(super) const NAMES: [&str; 12] = [
    "swim", "up", "down", "left", "right", "pointer", "light", "reverse", "lunge", "rewind", "pause",
    "map",
];

/// The name at the start of `rest`, which follows a `{`, and what follows its `}`.
fn split(rest: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| {
        (1..32).contains(&name.len())
            && name.chars().all(|it| it.is_alphanumeric() || "_- ".contains(it))
    };
    rest.split_once('}').filter(|(name, _)| is_name(name))
}

fn index(name: &str) -> Option<usize> {
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// `words`, with each placeholder replaced by the text for its index in [`NAMES`].
pub(super) fn fill_in(words: &str, text: impl Fn(usize) -> String) -> String {
    let mut parts = words.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |all, part| {
        match split(part).and_then(|(name, rest)| Some((index(name)?, rest))) {
            Some((index, rest)) => all + &text(index) + rest,
            None => all + "{" + part,
        }
    })
}

/// What looks like a placeholder in `words`, and is none.
pub(super) fn unknown(words: &str) -> impl Iterator<Item = &str> {
    let names = words.split('{').skip(1).filter_map(|part| Some(split(part)?.0));
    names.filter(|name| index(name).is_none())
}
