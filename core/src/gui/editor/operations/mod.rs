//! The commands that take no argument and need only the document.
//!
//! To add one, write a file like `duplicate.rs`, and list it in [`ALL`].

mod delete;
mod duplicate;
mod flags;
mod group;
mod operation;
mod reorder;
mod select;
mod undo;

pub(crate) use self::delete::delete;
pub(crate) use self::operation::{KeyPress, Operation};
use crate::kit_rules;

const ALL: &[&[Operation]] = &[
    delete::OPERATIONS,
    duplicate::OPERATIONS,
    reorder::OPERATIONS,
    select::OPERATIONS,
    undo::OPERATIONS,
    flags::OPERATIONS,
    group::OPERATIONS,
];

/// How many of those the first release had. In its replays, the keys of the others do nothing.
const FIRST: usize = 5;

fn all() -> impl Iterator<Item = &'static Operation> {
    ALL.iter()
        .copied()
        .take(if kit_rules::has_first_screens() { FIRST } else { ALL.len() })
        .flatten()
}

/// The operation that a key runs while the canvas has the keyboard.
pub(crate) fn for_key(press: KeyPress) -> Option<&'static Operation> {
    all().find(|operation| operation.matches_key(press))
}

/// The operation that an action of the interface runs.
pub(crate) fn for_action(name: &str) -> Option<&'static Operation> {
    all().find(|operation| operation.matches_action(name))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::input::{Key, Modifiers};

    #[test]
    fn no_two_operations_share_a_name() {
        let names: BTreeSet<_> = all().map(|operation| operation.name).collect();
        assert_eq!(names.len(), all().count());
    }

    #[test]
    fn no_two_operations_share_a_shortcut() {
        for &key in Key::ALL {
            for (ctrl, shift) in [(false, false), (false, true), (true, false), (true, true)] {
                let held = Modifiers { shift, ctrl, ..Modifiers::default() };
                let press = KeyPress { key, held, is_repeat: false };
                let matches: Vec<_> = all().filter(|it| it.matches_key(press)).collect();
                assert!(matches.len() <= 1, "{matches:?}");
            }
        }
    }
}
