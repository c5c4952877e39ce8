//! The way to `frontend_web/online`, which is another module and is downloaded when it is first asked for.

use anglerfish_core::input::{Event, Notice};
use js_sys::{Function, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};

/// A match asks in every tick. Past this many requests, those that wait for the module say nothing new.
const MOST_WAITING: usize = 4096;

#[derive(Default)]
pub(crate) struct Network {
    /// This alone is called from here, so that each tick has its answer at once. It never calls back.
    serve: Option<Function>,
    waiting: Vec<Vec<u8>>,
}

impl Network {
    pub(crate) fn serve(&mut self, request: Vec<u8>, news: &mut Vec<Value>) -> Option<Event> {
        if let Some(serve) = &self.serve {
            return call(serve, &request);
        }
        news.extend(self.waiting.is_empty().then(|| json!({"kind": "online"})));
        self.waiting.extend((self.waiting.len() < MOST_WAITING).then_some(request));
        None
    }

    /// Serves the requests that have waited. Nobody can have come yet, so the last answer says all.
    pub(crate) fn connect(&mut self, serve: Function) -> Option<Event> {
        let mut answer = None;
        for request in std::mem::take(&mut self.waiting) {
            answer = call(&serve, &request);
        }
        self.serve = Some(serve);
        answer
    }
}

fn call(serve: &Function, request: &[u8]) -> Option<Event> {
    let answer = serve.call1(&JsValue::NULL, &Uint8Array::from(request)).ok()?;
    Some(Event::Notice(Notice::Online(answer.dyn_ref::<Uint8Array>()?.to_vec().into())))
}
