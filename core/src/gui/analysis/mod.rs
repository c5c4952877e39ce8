//! What a text editor asks about a layout: its problems, what may be typed at a place, and what a name
//! means and where it comes from. Byte offsets go in, and plain data comes out. Start at [`Analysis`].
//!
//! Invariants: every question has an answer at any offset of any text; and the kinds, properties, methods
//! and functions on offer are read from the tables that the compiler uses.

mod completion;
mod context;
mod declarations;
mod hover;
mod index;
mod inference;
mod location;
mod problems;
mod reference;
mod symbol;
mod tokens;

use std::fmt;
use std::sync::Arc;

pub use completion::{Completion, CompletionKind, Completions};
pub use hover::Hover;
use index::Index;
pub use location::Location;
pub use problems::Problem;
pub use reference::Reference;
use symbol::Symbol;

use super::control::CustomKind;
use crate::assets::Files;

/// A layout file as it is now, however broken, with those of its includes that can be read.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::assets::Bundle;
/// use anglerfish_core::gui::analysis::{Analysis, Reference};
///
/// let text = r#"Include ("parts.gui"); Main () { Title ("Menu", "#;
/// let files = Bundle::new()
///     .with("menu.gui", text)
///     .with("parts.gui", "Title (text) { return Text (40, 40, text); }");
/// let analysis = Analysis::new(Arc::new(files), "menu.gui", &[]);
/// assert!(!analysis.problems().is_empty());
/// assert_eq!(analysis.definitions(33)[0].path, "parts.gui");
/// let offered = analysis.completions(text.len(), &Reference::default()).items;
/// assert!(offered.iter().any(|it| it.text == "bold: "));
/// ```
pub struct Analysis {
    files: Arc<dyn Files>,
    index: Index,
}

impl Analysis {
    /// Reads a layout that may use a game's own `controls`. One that cannot be read counts as empty, and
    /// its [problems](Self::problems) say why.
    pub fn new(files: Arc<dyn Files>, path: &str, controls: &'static [CustomKind]) -> Self {
        Self { index: Index::read(&*files, path, controls), files }
    }

    /// Also knows the functions and the controls of a layout that includes this file, as the file may use
    /// them. The problems of that whole are those of that layout's own analysis.
    #[must_use]
    pub fn included_by(mut self, path: &str) -> Self {
        self.index.add(&*self.files, path);
        self
    }

    /// Loads the layout and runs its `Main`, to find what `gui check` does. A problem in another file
    /// is listed there, and again where this file includes or names that one.
    pub fn problems(&self) -> Vec<Problem> {
        problems::of(&self.index, &self.files)
    }

    /// What may be typed at an offset. It is for the editor to match these with what has been typed so far.
    pub fn completions(&self, offset: usize, reference: &Reference) -> Completions {
        completion::at(&self.index, offset, reference)
    }

    /// What the name at an offset means.
    pub fn hover(&self, offset: usize, reference: &Reference) -> Option<Hover> {
        let (range, symbol) = Symbol::at(&self.index, offset)?;
        Some(Hover { range, markdown: hover::describe(&self.index, &symbol, reference)? })
    }

    /// Where the name or the included file at an offset comes from. A control may get its name in
    /// several places.
    pub fn definitions(&self, offset: usize) -> Vec<Location> {
        let symbol = Symbol::at(&self.index, offset);
        symbol.map(|(_, symbol)| symbol.definitions(&self.index)).unwrap_or_default()
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("path", &self.index.main().path()).finish_non_exhaustive()
    }
}
