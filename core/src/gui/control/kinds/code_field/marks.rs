//! The stretches of a code field's text that its owner has marked.

use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::draw::Color;
use crate::gui::diagnostic::Fault;
use crate::gui::look;
use crate::gui::value::Value;

#[derive(Debug)]
pub(super) struct Mark {
    /// They may lie past the end of a text that has changed since.
    pub bytes: Range<usize>,
    pub color: Color,
    pub message: Option<Arc<str>>,
}

impl Mark {
    fn parse(mark: &Value) -> Result<Self, Fault> {
        let (start, end, color, message) = match mark.items()? {
            [start, end, color] => (start, end, color, None),
            [start, end, color, message] => (start, end, color, Some(message.label())),
            parts => return Err(format!("a mark has {} parts", parts.len()).into()),
        };
        let (start, end) = (start.exact()? as usize, end.exact()? as usize);
        let message = message.filter(|it| !it.is_empty());
        Ok(Self { bytes: start.min(end)..start.max(end), color: look::color(color)?, message })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Marks {
    /// The list that they were given as.
    pub value: Value,
    pub all: Arc<[Mark]>,
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self { value: Vec::<Value>::new().into(), all: Arc::default() }
    }
}

impl Marks {
    pub(super) fn parse(value: &Value) -> Result<Self, Fault> {
        let all: Result<Arc<[_]>, _> = value.items()?.iter().map(Mark::parse).collect();
        let all = all.map_err(|fault| fault.help("a mark is [start, end, color, message?]"))?;
        Ok(if all.is_empty() { Self::default() } else { Self { value: value.clone(), all } })
    }

    pub(super) fn bytes(&self) -> usize {
        self.value.bytes() + 40 * self.all.len()
    }
}
