//! Combining two changes that were made to one value.

use toml::{Table, Value};

/// `theirs`, with each change from `base` to `ours` made to it.
pub(super) fn combine(base: &Table, ours: Table, mut theirs: Table) -> Table {
    for key in base.keys().filter(|key| !ours.contains_key(*key)) {
        theirs.remove(key);
    }
    for (key, ours) in ours {
        if base.get(&key) != Some(&ours) {
            let value = combine_values(base.get(&key), ours, theirs.remove(&key));
            theirs.insert(key, value);
        }
    }
    theirs
}

fn combine_values(base: Option<&Value>, ours: Value, theirs: Option<Value>) -> Value {
    let listed = base.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    match (ours, theirs) {
        (Value::Table(ours), Some(Value::Table(theirs))) => {
            combine(base.and_then(Value::as_table).unwrap_or(&Table::new()), ours, theirs).into()
        }
        (Value::Array(mut ours), Some(Value::Array(mut theirs)))
            if ours.len() > listed.len() && ours.starts_with(listed) =>
        {
            theirs.extend(ours.drain(listed.len()..));
            theirs.into()
        }
        (ours, _) => ours,
    }
}
