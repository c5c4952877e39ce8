//! Messages for the user, safe to print whatever text they hold.

use std::fmt::{self, Display};
use std::io;

/// Prints a warning on standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a terminal that has gone.
pub(super) fn tell(message: impl Display) {
    use io::Write;
    let _ = io::stderr().write_all(format!("{}\n", Escaped(message)).as_bytes());
}

/// Escapes the control characters that a terminal would obey, as JSON does: text from files is in
/// all that is printed.
pub(super) struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_obeyed =
            |character: char| character.is_control() && !matches!(character, '\n' | '\t');
        for part in self.0.to_string().split_inclusive(is_obeyed) {
            let mut plain = part.chars();
            match plain.next_back().filter(|&last| is_obeyed(last)) {
                Some(last) => write!(f, "{}\\u{:04x}", plain.as_str(), u32::from(last))?,
                None => f.write_str(part)?,
            }
        }
        Ok(())
    }
}

/// Writes JSON whose strings are [`Escaped`]. JSON itself lets some control characters through.
pub(super) struct EscapingJson;

impl serde_json::ser::Formatter for EscapingJson {
    fn write_string_fragment<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        write!(out, "{}", Escaped(text))
    }
}
