//! Messages for the user, safe to print whatever text they hold.

use std::fmt::Display;
use std::io;

/// Prints a warning on standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a terminal that has gone.
pub(super) fn tell(message: impl Display) {
    use io::Write;
    let _ = writeln!(io::stderr(), "{}", escape_controls(message));
}

/// Escapes the control characters that a terminal would obey, as JSON does: text from files is in
/// all that is printed.
pub(super) fn escape_controls(message: impl Display) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for character in message.to_string().chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            let _ = write!(text, "\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}
