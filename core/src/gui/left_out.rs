//! The large parts of screens that a game may leave out of its download.
//!
//! `frontend_web/builder` sets these variables while it compiles. As features they would have to be on by
//! default, and every game that turns default features off would lose them.

use super::diagnostic::Fault;

/// `Row`, `Column`, `Grid` and `Tabs`. Test it where their solver starts, and the linker drops that.
pub(crate) const BOXES: bool = option_env!("ANGLERFISH_WITHOUT_BOXES").is_some();

/// `Tree`, `Menu`, `Splitter` and `CodeField`. `control/kinds/tools.rs` then names none of their types.
pub(crate) const TOOL_CONTROLS: bool = option_env!("ANGLERFISH_WITHOUT_TOOL_CONTROLS").is_some();

/// Fluent.
pub(crate) const TRANSLATIONS: bool = option_env!("ANGLERFISH_WITHOUT_TRANSLATIONS").is_some();

/// What a layout that uses `part` is told.
pub(crate) fn fault(part: &str) -> Fault {
    let help = "take them out of `without`, in [package.metadata.web]";
    Fault::from(format!("this build has no {part}")).help(help)
}
