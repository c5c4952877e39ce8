//! The pictures, fonts and themes that a layout names. Each is loaded once.

mod pictures;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use self::pictures::Picture;
use self::pictures::{Pictures, SHEETS, with_png};
use super::diagnostic::{Diagnostic, Fault, Source};
use super::limits;
use super::look::{Loader, Theme, ThemeLoader, read_theme};
use super::property::Property;
use crate::assets::{self, FileError, Files, Image, sibling};
use crate::draw::Font;
use crate::files::has_extension;

/// What a file is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Picture,
    Font,
    Theme,
}

impl Role {
    /// The one that a name's extension suggests.
    pub(super) fn of(name: &str) -> Option<Self> {
        let is = |extensions: &[&str]| extensions.iter().any(|it| has_extension(name, it));
        let roles = [
            (Self::Picture, &["png", "jpg", "jpeg", "dml"][..]),
            (Self::Picture, &SHEETS),
            (Self::Font, &["ttf", "otf", "ttc", "fnt"]),
            (Self::Theme, &["toml"]),
        ];
        roles.into_iter().find(|(_, extensions)| is(extensions)).map(|(role, _)| role)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Resource {
    Picture(Picture),
    Font(Font),
    Theme(Arc<Theme>),
}

pub(super) type Loaded = Result<Resource, Arc<Diagnostic>>;

/// Every file that has been asked for by its path, or why it could not be had.
#[derive(Clone, Debug, Default)]
pub(super) struct Resources {
    pictures: Pictures,
    loaded: BTreeMap<(Role, String), Loaded>,
    /// The path of each name that stands in a source file and is a file beside that one.
    written: BTreeMap<String, String>,
    /// The kinds of control that a theme may speak of.
    pub kinds: Vec<&'static str>,
}

impl Resources {
    /// Nothing loaded, but with these images at hand and counted.
    pub(super) fn lend_images(&self) -> Self {
        Self { pictures: self.pictures.lend_images(), ..Self::default() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.pictures.budget.bytes()
    }

    /// The files that were read, or that would have been had they existed.
    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.pictures.paths.iter().map(String::as_str)
    }

    pub(super) fn get(&self, role: Role, path: &str) -> Option<Loaded> {
        self.loaded.get(&(role, path.to_owned())).cloned()
    }

    /// Loads a file whose name is written in the file `from`.
    pub(super) fn preload(
        &mut self,
        files: &dyn Files,
        role: Role,
        from: &str,
        name: &str,
    ) -> Result<(), Arc<Diagnostic>> {
        if role == Role::Font && Font::built_in(name).is_some() {
            return Ok(());
        }
        let path = sibling(from, name);
        self.load(files, role, &path)?;
        self.written.entry(name.to_owned()).or_insert(path);
        Ok(())
    }

    /// The path of a file that the code of the file `from` names. The name may have been passed in from
    /// a file in another folder.
    pub(super) fn resolve(&self, role: Role, from: &str, name: &str) -> String {
        let beside = sibling(from, name);
        let is_there = self.get(role, &beside).is_some_and(|it| it.is_ok());
        self.written.get(name).filter(|_| !is_there).cloned().unwrap_or(beside)
    }

    pub(super) fn load(&mut self, files: &dyn Files, role: Role, path: &str) -> Loaded {
        if let Some(known) = self.get(role, path) {
            return known;
        }
        self.pictures.note(path).map_err(of_file)?;
        let loaded = match role {
            Role::Picture => {
                self.pictures.load(files, path).map(Resource::Picture).map_err(of_file)
            }
            Role::Font => self.font(files, path).map(Resource::Font).map_err(of_file),
            Role::Theme => self.theme(files, path).map(|theme| Resource::Theme(theme.into())),
        };
        self.loaded.insert((role, path.to_owned()), loaded.clone());
        loaded
    }

    fn font(&mut self, files: &dyn Files, path: &str) -> Result<Font, FileError> {
        let font =
            self.pictures.noting(files, |files, budget| Font::load_within(files, path, budget));
        font.map_err(|error| match path.rsplit('/').next() {
            Some("display") => {
                FileError::new(path, "this built-in font needs the feature `display-font`")
            }
            Some("serif" | "mono") => {
                FileError::new(path, "this built-in font needs the feature `more-fonts`")
            }
            _ => error,
        })
    }

    fn theme(&mut self, files: &dyn Files, path: &str) -> Result<Theme, Arc<Diagnostic>> {
        let bytes = self.pictures.noting(files, |files, _| files.read(path)).map_err(of_file)?;
        if bytes.len() > limits::THEME_BYTES {
            return Err(Diagnostic::in_file(path, Fault::limit("theme size", "256 KiB")).into());
        }
        // Its tables are merged for each kind and style, so it counts for far more than its text.
        let cost = self.pictures.budget.spend(64 * bytes.len());
        cost.map_err(|cause| of_file(FileError::new(path, cause)))?;
        let source =
            Source { path: path.into(), text: assets::text(path, &bytes).map_err(of_file)?.into() };
        let kinds = self.kinds.clone();
        Ok(read_theme(&source, &kinds, &mut ThemeFiles { resources: self, files, from: path })?)
    }
}

fn of_file(error: FileError) -> Arc<Diagnostic> {
    Diagnostic::of_file(error).into()
}

impl Resource {
    pub(super) fn font(self) -> Result<Font, Fault> {
        if let Self::Font(font) = self { Ok(font) } else { Err("it is not a font".into()) }
    }

    pub(super) fn image(self) -> Result<Image, Fault> {
        match self {
            Self::Picture(Picture::Frames(frames)) if frames.len() == 1 => Ok(frames[0].clone()),
            Self::Picture(Picture::Sheet(sheet)) if sheet.frame_count() == 1 => {
                Ok(sheet.image().clone())
            }
            _ => Err("it must be one picture, and this has several frames".into()),
        }
    }
}

/// The files beside a theme.
struct ThemeFiles<'a> {
    resources: &'a mut Resources,
    files: &'a dyn Files,
    from: &'a str,
}

impl ThemeFiles<'_> {
    fn load(&mut self, role: Role, name: &str) -> Result<Resource, Fault> {
        self.resources.load(self.files, role, &sibling(self.from, name)).map_err(|it| it.as_cause())
    }
}

impl Loader for ThemeFiles<'_> {
    fn font(&mut self, name: &str) -> Result<Font, Fault> {
        Font::built_in(name).map_or_else(|| self.load(Role::Font, name)?.font(), Ok)
    }

    fn image(&mut self, name: &str) -> Result<Image, Fault> {
        self.load(Role::Picture, name)?.image()
    }
}

impl ThemeLoader for ThemeFiles<'_> {
    fn sound(&mut self, name: &str) -> Result<Arc<str>, Fault> {
        let path = sibling(self.from, name);
        self.resources
            .pictures
            .noting(self.files, |files, _| files.read(&path))
            .map_err(|it| it.to_string())?;
        Ok(path.into())
    }

    fn prefetch(&self, property: Property, name: &str) {
        let path = sibling(self.from, name);
        match property {
            _ if name.is_empty() => {}
            Property::Font if Font::built_in(name).is_some() => {}
            Property::Picture if Role::of(name).is_none() => self.files.prefetch(&with_png(&path)),
            _ => self.files.prefetch(&path),
        }
    }
}
