//! Signatures, such as `x, y, ease?`, and the complaints about calls that do not fit them.

use std::ops::RangeInclusive;

use crate::gui::diagnostic::Fault;

/// Checks a number of arguments against a signature such as `x, y, ease?` or `name, args...`.
pub(super) fn check_arity(name: &str, signature: &str, given: usize) -> Result<(), Fault> {
    let parameters = || signature.split(", ").filter(|parameter| !parameter.is_empty());
    let least = parameters().filter(|parameter| !parameter.ends_with(['?', '.'])).count();
    let most = if signature.ends_with("...") { usize::MAX } else { parameters().count() };
    if (least..=most).contains(&given) {
        return Ok(());
    }
    let message = format!("`{name}` takes {}, but is given {given}", count(least..=most));
    Err(Fault::from(message).help(format!("call it as `{name} ({signature})`")))
}

/// Adds a function's signature to the complaint that one of its arguments has the wrong type.
pub(super) fn with_usage(fault: Fault, name: &str, signature: &str) -> Fault {
    let is_mismatch = name != "Error" && fault.message.starts_with("expected ");
    if is_mismatch { fault.help(format!("call it as `{name} ({signature})`")) } else { fault }
}

pub(super) fn count(arguments: RangeInclusive<usize>) -> String {
    match arguments.into_inner() {
        (1, 1) => "1 argument".to_owned(),
        (least, usize::MAX) => format!("{least} or more arguments"),
        (least, most) if least == most => format!("{least} arguments"),
        (least, most) => format!("{least} to {most} arguments"),
    }
}
