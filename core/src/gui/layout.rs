//! A layout file, loaded with all that it refers to.

use std::sync::Arc;

use super::control::{Class, CustomKind, TOOLTIP};
use super::diagnostic::{Diagnostic, Diagnostics, Source};
use super::limits;
use super::resources::{Resources, Role};
use super::script::{Program, compile};
use super::sources::{decode, parse_all, translations};
use super::syntax::{Node, NodeExt, Syntax, SyntaxTree};
use super::translations::Translations;
use crate::assets::{Bundle, Files, Load};

/// A checked and compiled `.gui` file, with the files that it includes and the pictures, fonts and
/// themes that it names. Clones share it. Open it as a [`Screen`](super::Screen).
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
    pub(super) resources: Arc<Resources>,
    pub(super) translations: Arc<Translations>,
}

impl Layout {
    /// Reads, checks and compiles a file.
    ///
    /// # Errors
    /// If a file cannot be read, is over a limit, or has errors that show without running it.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        Self::load_with(files, path, &[])
    }

    /// As [`load`](Self::load), for a layout that uses [controls of your own](super::CustomControl).
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_with(
        files: &dyn Files,
        path: &str,
        controls: &'static [CustomKind],
    ) -> Result<Self, Diagnostics> {
        Self::from_text(
            files,
            path,
            &decode(path, &files.read(path)?)?,
            controls,
            Resources::default(),
        )
    }

    /// As [`load`](Self::load), for one of several layouts of a program. It shares the images that
    /// `earlier` has decoded and the controls that it knows, and the limit on pictures covers both.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_after(earlier: &Self, files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        let text = decode(path, &files.read(path)?)?;
        Self::from_text(
            files,
            path,
            &text,
            earlier.program.customs,
            earlier.resources.lend_images(),
        )
    }

    /// Compiles a layout that refers to no other file.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn from_source(text: &str) -> Result<Self, Diagnostics> {
        Self::load(&Bundle::new().with("layout.gui", text), "layout.gui")
    }

    /// Compiles `text` as if it were the content of `path`.
    fn from_text(
        files: &dyn Files,
        path: &str,
        text: &str,
        customs: &'static [CustomKind],
        resources: Resources,
    ) -> Result<Self, Diagnostics> {
        let parsed = parse_all(files, Source { path: path.into(), text: text.into() }, &[])?;
        Self::from_trees(files, &parsed, customs, resources, None)
    }

    /// Compiles parsed files. What is among `resources` is not read again, and what has not changed since the
    /// `last` version is not compiled again.
    pub(super) fn from_trees(
        files: &dyn Files,
        parsed: &[(Source, SyntaxTree)],
        customs: &'static [CustomKind],
        mut resources: Resources,
        last: Option<&Self>,
    ) -> Result<Self, Diagnostics> {
        let program = Arc::new(compile(parsed, customs, last.map(|last| &*last.program))?);
        let translations = Arc::new(translations(files, parsed)?);
        resources.kinds = program.classes().map(Class::name).chain([TOOLTIP]).collect();
        let mut errors = Vec::new();
        for (source, tree) in parsed {
            for (node, name) in possible_files(tree) {
                let required = required_role(&node, &program).filter(|_| !name.is_empty());
                if let Some(role) = required.or_else(|| Role::of(&name))
                    && let Err(error) = resources.preload(files, role, &source.path, &name)
                    && required.is_some()
                    && errors.len() < limits::ERRORS
                {
                    let here = || Diagnostic::at(source, node.range(), error.as_cause());
                    let error = if error.line > 0 { (*error).clone() } else { here() };
                    errors.extend(Some(error).filter(|error| !errors.contains(error)));
                }
            }
        }
        if errors.is_empty() {
            Ok(Self { program, resources: resources.into(), translations })
        } else {
            Err(Diagnostics(errors))
        }
    }

    /// A layout with no functions.
    pub(super) fn empty(path: &str, customs: &'static [CustomKind]) -> Self {
        let mut program = Program::default();
        program.sources.push(Source { path: path.into(), text: "".into() });
        program.customs = customs;
        Self { program: program.into(), resources: Arc::default(), translations: Arc::default() }
    }

    /// The layout's own file.
    pub fn path(&self) -> &str {
        &self.program.sources[0].path
    }

    /// Every file that it was made from. When one changes, it is time to reload.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let sources = self.program.sources.iter().map(|source| &*source.path);
        let translations = self.translations.paths.iter().map(|path| &**path);
        sources.chain(translations).chain(self.resources.paths())
    }

    /// The languages of the Fluent files that it includes, such as `de` or `pt-BR`. The shared value
    /// `language` chooses among them.
    pub fn languages(&self) -> impl Iterator<Item = String> {
        self.translations.languages.iter().map(|language| language.id.to_string())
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

/// The string literals that may name a file: those with a dot, and those that follow a word that takes one.
fn possible_files(tree: &SyntaxTree) -> impl Iterator<Item = (Node, String)> + use<> {
    const TAKERS: [&str; 12] = [
        "font",
        "setFont",
        "theme",
        "setTheme",
        "Theme",
        "picture",
        "setPicture",
        "file",
        "dml",
        "setFile",
        "setDml",
        "Bitmap",
    ];
    let mut follows_taker = false;
    let strings = tree.find_tokens(|kind, text| {
        follows_taker = (follows_taker && kind != Syntax::Semicolon)
            || (kind == Syntax::Name && TAKERS.contains(&text));
        kind == Syntax::String && (follows_taker || text.contains(['.', '\\']))
    });
    strings
        .into_iter()
        .filter_map(|token| token.parent())
        .filter_map(|node| Some((node.clone(), node.string()?)))
}

/// What a literal must be the name of, if it stands where only the name of a file can.
fn required_role(literal: &Node, program: &Program) -> Option<Role> {
    let parent = literal.parent()?;
    let is_in_list = parent.kind() == Syntax::List;
    let parent = if is_in_list { parent.parent()? } else { parent };
    let user = if parent.kind() == Syntax::Arguments { parent.parent()? } else { parent.clone() };
    // An assignment has its target before it.
    let user =
        if user.kind() == Syntax::Statement { user.first_child()?.last_child()? } else { user };
    let is_built_in = |name| !program.has(name) && !is_in_list;
    match (user.kind(), user.name()?.text()) {
        (Syntax::Named | Syntax::Member, "font" | "setFont") => Some(Role::Font),
        (Syntax::Named | Syntax::Member, "theme" | "setTheme") => Some(Role::Theme),
        (Syntax::Call, "Theme") if is_built_in("Theme") => Some(Role::Theme),
        (Syntax::Named | Syntax::Member, "picture" | "setPicture") => Some(Role::Picture),
        (Syntax::Named, "file" | "dml") | (Syntax::Member, "setFile" | "setDml")
            if is_built_in("Bitmap") =>
        {
            Some(Role::Picture)
        }
        (Syntax::Call, "Bitmap")
            if is_built_in("Bitmap") && parent.children().nth(4).as_ref() == Some(literal) =>
        {
            Some(Role::Picture)
        }
        _ => None,
    }
}
