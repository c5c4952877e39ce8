//! A layout file, loaded with all that it refers to.

use std::sync::Arc;

use super::diagnostic::{Diagnostic, Diagnostics, Source};
use super::limits;
use super::pictures::Pictures;
use super::script::{Program, compile};
use super::sources::{decode, parse_all};
use super::syntax::{Node, NodeExt, Syntax};
use crate::assets::{Bundle, Files, Load};
use crate::files::has_extension;

/// A checked and compiled `.gui` file, with the files that it includes and the pictures that it
/// names. Clones share it. Open it as a [`Screen`](super::Screen).
///
/// ```
/// use anglerfish_core::{assets::Bundle, gui::Layout};
///
/// let files = Bundle::new()
///     .with("ui/menu.gui", r#"Include ("parts.gui"); Main () { Title ("Menu"); }"#)
///     .with("ui/parts.gui", "Title (text) { Text (40, 40, text, size: 48); }");
/// let layout = Layout::load(&files, "ui/menu.gui")?;
/// assert!(layout.paths().eq(["ui/menu.gui", "ui/parts.gui"]));
/// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) program: Arc<Program>,
    pub(super) pictures: Arc<Pictures>,
}

impl Layout {
    /// Reads, checks and compiles a file.
    ///
    /// # Errors
    /// If a file cannot be read, is over a limit, or has errors that show without running it.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        Self::from_text(files, path, &decode(path, &files.read(path)?)?, Pictures::default())
    }

    /// As [`load`](Self::load), for one of several layouts of a program. It shares the images that
    /// `earlier` has decoded, and the limit on pictures covers both.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_after(earlier: &Self, files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        let text = decode(path, &files.read(path)?)?;
        Self::from_text(files, path, &text, earlier.pictures.lend_images())
    }

    /// Compiles a layout that refers to no other file.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn from_source(text: &str) -> Result<Self, Diagnostics> {
        Self::load(&Bundle::new().with("layout.gui", text), "layout.gui")
    }

    /// Compiles `text` as if it were the content of `path`. Those among `pictures` are not read again.
    pub(super) fn from_text(
        files: &dyn Files,
        path: &str,
        text: &str,
        mut pictures: Pictures,
    ) -> Result<Self, Diagnostics> {
        let parsed = parse_all(files, Source { path: path.into(), text: text.into() })?;
        let program = Arc::new(compile(&parsed)?);
        let mut errors = Vec::new();
        for (source, tree) in &parsed {
            for (node, name) in
                tree.root().descendants().filter_map(|n| Some((n.clone(), n.string()?)))
            {
                let required = names_picture(&node) && !name.is_empty() && !program.has("Bitmap");
                if (required || has_extension(&name, "png") || has_extension(&name, "dml"))
                    && let Err(error) = pictures.preload(files, &source.path, &name)
                    && required
                    && errors.len() < limits::ERRORS
                {
                    errors.push(Diagnostic::at(source, node.range(), error.to_string().into()));
                }
            }
        }
        if errors.is_empty() {
            Ok(Self { program, pictures: pictures.into() })
        } else {
            Err(Diagnostics(errors))
        }
    }

    /// A layout with no functions.
    pub(super) fn empty(path: &str) -> Self {
        let mut program = Program::default();
        program.sources.push(Source { path: path.into(), text: "".into() });
        Self { program: program.into(), pictures: Arc::default() }
    }

    /// The layout's own file.
    pub fn path(&self) -> &str {
        &self.program.sources[0].path
    }

    /// Every file that it was made from. When one changes, it is time to reload.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let sources = self.program.sources.iter().map(|source| &*source.path);
        sources.chain(self.pictures.paths.iter().map(String::as_str))
    }

    /// Whether it defines a function of that name.
    pub(super) fn has_function(&self, name: &str) -> bool {
        self.program.has(name)
    }
}

impl Load for Layout {
    type Error = Diagnostics;

    fn load(files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        Self::load(files, path)
    }
}

/// Whether a literal stands where only the name of a picture can.
fn names_picture(literal: &Node) -> bool {
    let is =
        |node: &Node, names: &[&str]| node.name().is_some_and(|name| names.contains(&name.text()));
    let Some(parent) = literal.parent() else { return false };
    match (parent.kind(), parent.parent()) {
        (Syntax::Named, _) => is(&parent, &["file", "dml"]),
        (Syntax::Arguments, Some(call)) if call.kind() == Syntax::Member => {
            is(&call, &["setFile", "setDml"])
        }
        (Syntax::Arguments, Some(call)) => {
            is(&call, &["Bitmap"]) && parent.children().nth(4).as_ref() == Some(literal)
        }
        _ => false,
    }
}
