//! Reads a field that cannot show all of a value exactly, so that only what was typed changes.

use crate::gui::Value;

/// Stands for a line break.
const BREAK: char = '↵';
pub(super) const BETWEEN_ROWS: &str = " | ";

fn shown(letter: char) -> char {
    match letter {
        '\n' => BREAK,
        _ if letter.is_control() => ' ',
        _ => letter,
    }
}

/// A text on one line, with a character for each of its own.
pub(super) fn one_line(text: &str) -> String {
    text.chars().map(shown).collect()
}

/// The text that `typed` stands for, in a field that showed `old`.
pub(super) fn text(old: &str, typed: &str) -> String {
    let [old, typed] = [old, typed].map(|it| it.chars().collect::<Vec<_>>());
    let is_kept = |(old, typed): &(&char, &char)| shown(**old) == **typed;
    let head = old.iter().zip(&typed).take_while(is_kept).count();
    let tail = old[head..].iter().rev().zip(typed[head..].iter().rev()).take_while(is_kept).count();
    let new =
        typed[head..typed.len() - tail].iter().map(|it| if *it == BREAK { &'\n' } else { it });
    old[..head].iter().chain(new).chain(&old[old.len() - tail..]).collect()
}

/// The rows that `typed` stands for, in a field that showed `old`.
pub(super) fn rows(mut old: &[Value], mut typed: &str) -> Value {
    let label = |row: &Value| one_line(&row.to_string());
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    while let [first, rest @ ..] = old
        && let Some(after) = typed.strip_prefix(&label(first))
        && let Some(after) = after
            .strip_prefix(BETWEEN_ROWS)
            .or((after.is_empty() && !typed.is_empty()).then_some(""))
    {
        (old, typed) = (rest, after);
        head.push(first.clone());
    }
    while let [rest @ .., last] = old
        && let Some(before) = typed.strip_suffix(&label(last))
        && let Some(before) = before
            .strip_suffix(BETWEEN_ROWS)
            .or((before.is_empty() && !typed.is_empty()).then_some(""))
    {
        (old, typed) = (rest, before);
        tail.push(last.clone());
    }
    let new = typed.split('|').map(str::trim).filter(|row| !row.is_empty());
    head.into_iter()
        .chain(new.map(|row| text("", row).into()))
        .chain(tail.into_iter().rev())
        .collect()
}
