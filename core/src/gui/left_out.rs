//! The large parts of screens that a game may leave out of its download.
//!
//! `frontend_web/builder` sets these variables while it compiles. As features they would have to be on by
//! default, and every game that turns default features off would lose them.

use super::diagnostic::Fault;

/// Refuses a `Row`, a `Column`, a `Grid` or `Tabs` if they are left out. The linker then drops their solver.
#[inline]
pub(crate) fn need_boxes() -> Result<(), Fault> {
    need(option_env!("ANGLERFISH_WITHOUT_BOXES"), "boxes")
}

/// The same for Fluent.
#[inline]
pub(crate) fn need_translations() -> Result<(), Fault> {
    need(option_env!("ANGLERFISH_WITHOUT_TRANSLATIONS"), "translations")
}

#[inline]
fn need(variable: Option<&str>, part: &str) -> Result<(), Fault> {
    let help = "take them out of `without`, in [package.metadata.web]";
    variable.map_or(Ok(()), |_| Err(Fault::from(format!("this build has no {part}")).help(help)))
}
