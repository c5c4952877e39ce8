//! The scrubber under the canvas, with its clock and its play button.

use crate::gui::editor::document::Document;
use crate::gui::editor::interface::PaneValues;

pub(crate) fn values(document: &Document) -> PaneValues {
    let preview = document.preview();
    let (time, reached) = match preview {
        Some(preview) => (preview.time(), preview.length()),
        None => (document.call().time, document.call().time),
    };
    vec![
        ("previewing", preview.is_some().into()),
        ("playing", preview.is_some_and(|preview| !preview.is_still()).into()),
        // The length comes first, so that the slider has room for the time.
        ("length", document.length().max(reached).0.into()),
        ("time", time.0.into()),
    ]
}
