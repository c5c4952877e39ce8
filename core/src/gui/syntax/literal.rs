//! String literals, to and from the text they stand for.

use crate::gui::diagnostic::Fault;

/// The literal that stands for `text`, whatever it holds.
pub(in crate::gui) fn quote(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => literal.extend(character.escape_default()),
            _ if character.is_control() => literal.extend(character.escape_unicode()),
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// The text that a string token stands for.
pub(in crate::gui) fn unquote(literal: &str) -> Result<String, Fault> {
    let mut characters = literal.chars().skip(1);
    let mut text = String::new();
    while let Some(character) = characters.next() {
        match character {
            '"' => return Ok(text),
            '\\' => text.push(unescape(&mut characters).ok_or_else(|| {
                Fault::from("unknown escape in this string")
                    .help(r#"the escapes are \" \\ \n \r \t and \u{1F41F}"#)
            })?),
            _ => text.push(character),
        }
    }
    Err(Fault::from("this string is never closed").help("end it with `\"` on the same line"))
}

/// The character that the text after a backslash stands for.
fn unescape(characters: &mut impl Iterator<Item = char>) -> Option<char> {
    match characters.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let digits: String = characters.take_while(|digit| *digit != '}').collect();
            char::from_u32(u32::from_str_radix(digits.strip_prefix('{')?, 16).ok()?)
        }
        same @ ('"' | '\\' | '\'') => Some(same),
        _ => None,
    }
}
