//! What a text editor is told about a layout. In these sources, `§` marks the cursor.

mod completion;
mod definitions;
mod hover;
mod laws;
mod problems;

use std::sync::{Arc, LazyLock};

use anglerfish_core::assets::{Bundle, Files};
use anglerfish_core::gui::CustomKind;
use anglerfish_core::gui::analysis::{Analysis, Completion, Location, Reference};

use crate::custom::Rating;

const CONTROLS: &[CustomKind] = &[CustomKind::of::<Rating>()];

const PAGE: &str = include_str!("../../../../docs/layout-reference.md");
static REFERENCE: LazyLock<Reference> = LazyLock::new(|| Reference::parse(PAGE));

const PARTS: &str = r#"// Not about Knob.

// A slider that is
// ready to use.
Knob (x, y) { let knob = Slider (x, y, 90, 20, name: "knob"); return knob; }
Pressed (control) {} // Not about Moved.
Moved (control, x, y) {}
/* Either
 * kind. */
Either (n) { if (n) { return Knob (0, 0); } return Text (0, 0, ""); }
"#;

fn files(text: &str) -> Bundle {
    Bundle::new().with("ui/main.gui", text).with("ui/parts.gui", PARTS)
}

fn analyse(files: &Bundle) -> Analysis {
    Analysis::new(Arc::new(files.clone()), "ui/main.gui", CONTROLS)
}

/// A layout that includes [`PARTS`], and whose `Main` has this body.
fn in_main(body: &str) -> String {
    format!("Include (\"parts.gui\");\nMain ()\n{{\n    {body}\n}}\nLast () {{}}\n")
}

/// The files with a marked source as the layout, and the offset of its cursor.
fn unmarked(marked: &str) -> (Bundle, usize) {
    (files(&marked.replace('§', "")), marked.find('§').unwrap())
}

fn offered(marked: &str) -> Vec<Completion> {
    let (files, cursor) = unmarked(marked);
    analyse(&files).completions(cursor, &REFERENCE).items
}

/// A location as its path and the text there.
fn quoted(files: &Bundle, location: &Location) -> String {
    let bytes = files.read(&location.path).unwrap_or_default();
    format!("{} {}", location.path, String::from_utf8_lossy(&bytes[location.range.clone()]))
}
