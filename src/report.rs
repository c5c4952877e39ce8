//! What `run` prints of an app, and a page gives as its status.

use anglerfish_core::sim::{App, StateHash};
use anglerfish_core::time::Tick;
use serde::Serialize;
use serde_json::{Map, Value};

/// The app's own [fields](App::report), with its hash and the tick.
pub(crate) fn of(app: &impl App, tick: Tick) -> serde_json::Result<Value> {
    with(app.report(), app.state_hash(), tick)
}

/// The fields of `report`, with a hash and a tick.
pub(crate) fn with(
    report: impl Serialize,
    hash: StateHash,
    tick: Tick,
) -> serde_json::Result<Value> {
    let mut fields = match serde_json::to_value(report)? {
        Value::Object(fields) => fields,
        Value::Null => Map::new(),
        other => Map::from_iter([("report".to_owned(), other)]),
    };
    fields.insert("hash".into(), hash.to_string().into());
    fields.insert("tick".into(), tick.0.into());
    Ok(fields.into())
}
