//! The values that a layout carries for when no game is there to give them.

use std::sync::Arc;

use super::{Diagnostics, Screen, Value};

/// The function that sets them. A game never calls it.
pub(super) const FUNCTION: &str = "SampleValues";

/// The values that the function sets, when it runs on a copy of an empty screen.
pub(super) fn of(empty: &Screen) -> Result<Vec<(Arc<str>, Value)>, Diagnostics> {
    if !empty.layout().has_function(FUNCTION) {
        return Ok(Vec::new());
    }
    let mut scratch = empty.untraced();
    scratch.call(FUNCTION, &[])?;
    Ok(scratch.state().values.iter().map(|(name, value)| (name.clone(), value.clone())).collect())
}

/// Gives an empty screen its samples, as a game gives its values.
pub(super) fn give(screen: &mut Screen) -> Result<(), Diagnostics> {
    of(screen)?.into_iter().for_each(|(name, value)| screen.set(&name, value));
    Ok(())
}
