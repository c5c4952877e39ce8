//! Finds the pictures, fonts and themes that a running layout names.

use std::sync::Arc;

use crate::assets::{Files, Image};
use crate::draw::Font;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Loader, Theme};
use crate::gui::resources::{Picture, Resource, Resources, Role};

pub(super) struct NamedFiles<'a> {
    pub resources: &'a mut Arc<Resources>,
    /// Where to read those that were not loaded with the layout.
    pub files: Option<&'a dyn Files>,
    /// The file whose code is running.
    pub from: &'a str,
}

impl NamedFiles<'_> {
    pub(super) fn picture(&mut self, name: &str) -> Result<Picture, Fault> {
        let found = (!name.is_empty()).then(|| self.find(Role::Picture, name)).transpose()?;
        Ok(if let Some(Resource::Picture(picture)) = found { picture } else { Picture::default() })
    }

    pub(super) fn theme(&mut self, name: &str) -> Result<Option<Arc<Theme>>, Fault> {
        let found = (!name.is_empty()).then(|| self.find(Role::Theme, name)).transpose()?;
        Ok(if let Some(Resource::Theme(theme)) = found { Some(theme) } else { None })
    }

    fn find(&mut self, role: Role, name: &str) -> Result<Resource, Fault> {
        let path = self.resources.resolve(role, self.from, name);
        let loaded = match (self.resources.get(role, &path), self.files) {
            (Some(loaded), _) => loaded,
            (None, Some(files)) => Arc::make_mut(self.resources).load(files, role, &path),
            (None, None) => {
                let help =
                    "write the whole name as one string in the layout, or use `Screen::with_files`";
                return Err(
                    Fault::from(format!("{path} was not loaded with the layout")).help(help)
                );
            }
        };
        loaded.map_err(|error| error.as_cause())
    }
}

impl Loader for NamedFiles<'_> {
    fn font(&mut self, name: &str) -> Result<Font, Fault> {
        Font::built_in(name).map_or_else(|| self.find(Role::Font, name)?.font(), Ok)
    }

    fn image(&mut self, name: &str) -> Result<Image, Fault> {
        self.find(Role::Picture, name)?.image()
    }
}
