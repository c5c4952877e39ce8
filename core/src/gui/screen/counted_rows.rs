//! The rows of lists that have a `count` in place of `items`.

use std::sync::Arc;

use crate::gui::control::Property;
use crate::gui::diagnostic::Diagnostic;
use crate::gui::script::{Machine, Program};
use crate::gui::state::ScreenState;
use crate::gui::value::Value;

/// Asks each list's `rowText` function for the rows that have come into sight.
pub(super) fn fill(program: &Program, state: &mut ScreenState) -> Result<(), Box<Diagnostic>> {
    let tree = &state.tree;
    state.counted_lists.retain(|&id| tree.get(id).is_ok());
    for id in state.counted_lists.clone() {
        let Ok(list) = state.tree.get(id) else { continue };
        let function = list.common.handlers.get(&Property::RowText).copied();
        let Some((function, rows)) = function.zip(list.widget.wanted_rows(&list.common)) else {
            continue;
        };
        let text = |row: usize| {
            let machine = Machine::new(program, state);
            let text = machine.call(function, &[Value::Control(id), row.into()], true)?.label();
            state.steps += text.len();
            Ok(text)
        };
        let texts: Result<Vec<_>, Box<Diagnostic>> = rows.clone().map(text).collect();
        // Blank rows keep a function that fails from being called again in every tick.
        let shown = texts.clone().unwrap_or_else(|_| vec![Arc::default(); rows.len()]);
        _ = state.tree.edit(id, |list| list.widget.take_rows(rows.start, shown));
        texts?;
    }
    Ok(())
}
