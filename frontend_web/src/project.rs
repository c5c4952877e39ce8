//! The files that the editor's page has at hand for a layout.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anglerfish_core::assets::{Bundle, FileError, Files, sibling};

/// The files that the user has given. A path that is not among them is looked for by its name alone among
/// those that came loose, and then among the page's own, which seem to lie beside the layout.
pub(crate) struct Project {
    pub given: Given,
    pub built_in: Arc<dyn Files>,
    /// The file that is being edited.
    pub layout: String,
    /// Whether the page's own layouts count. They would hide that an include of the user's is missing.
    pub with_examples: bool,
}

/// Clones share the files, so that more can be given while a layout is open.
#[derive(Clone, Default)]
pub(crate) struct Given(Arc<Mutex<Bundle>>);

impl Given {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Bundle> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Project {
    /// The path of a file or folder among the page's own, if it is in the layout's folder.
    fn built_in_path<'a>(&self, path: &'a str) -> Option<&'a str> {
        let home = sibling(&self.layout, ".");
        let rest = path.strip_prefix(&home)?;
        if home.is_empty() || rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
    }

    /// The path of a file among the page's own, if it may stand in. The layouts are those in no folder.
    fn stand_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        self.built_in_path(path).filter(|path| self.with_examples || path.contains('/'))
    }

    fn names(
        &self,
        folder: &str,
        list: impl Fn(&dyn Files, &str) -> Result<Vec<String>, FileError>,
    ) -> Result<Vec<String>, FileError> {
        let mut names = BTreeSet::from_iter(list(&*self.given.lock(), folder)?);
        if let Some(folder) = self.built_in_path(folder) {
            // The kit's fonts are in a folder that starts with `@`, and layouts know them by other names.
            names.extend(
                list(&*self.built_in, folder)?.into_iter().filter(|it| !it.starts_with('@')),
            );
        }
        Ok(names.into_iter().collect())
    }
}

impl Files for Project {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let (given, name) = (self.given.lock(), path.rsplit('/').next().unwrap_or(path));
        let missing = || FileError::new(path, "no such file was opened with the layout");
        given.read(path).or_else(|_| given.read(name)).or_else(|_| {
            self.stand_in(path).and_then(|path| self.built_in.read(path).ok()).ok_or_else(missing)
        })
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        if self.built_in_path(folder) == Some("") && !self.with_examples {
            return self.given.lock().list(folder);
        }
        self.names(folder, |files, folder| files.list(folder))
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.names(folder, |files, folder| files.list_folders(folder))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn project(layout: &str, with_examples: bool) -> Project {
        let bundle = |whose: &str, paths: &[&str]| {
            paths
                .iter()
                .fold(Bundle::new(), |files, path| files.with(*path, format!("{whose} {path}")))
        };
        let given = Given::default();
        *given.lock() = bundle("given", &["ui/menu.gui", "ui/art/gem.png", "gem.png", "star.png"]);
        let built_in =
            bundle("built-in", &["hud.gui", "art/star.png", "art/sun.png", "@fonts/a.ttf"]);
        Project { given, built_in: Arc::new(built_in), layout: layout.into(), with_examples }
    }

    #[rstest]
    #[case("ui/art/gem.png", Some("given ui/art/gem.png"))]
    #[case("../far/gem.png", Some("given gem.png"))]
    #[case("ui/art/star.png", Some("given star.png"))]
    #[case("ui/art/sun.png", Some("built-in art/sun.png"))]
    #[case("uiart/sun.png", None)]
    #[case("art/sun.png", None)]
    #[case("ui/hud.gui", None)]
    fn a_file_is_found_by_path_then_by_name_then_in_the_page(
        #[case] path: &str,
        #[case] found: Option<&str>,
    ) {
        let bytes = project("ui/menu.gui", false).read(path).ok();
        assert_eq!(bytes.as_deref(), found.map(str::as_bytes));
    }

    #[test]
    fn an_example_may_include_the_others() {
        assert_eq!(&*project("menu.gui", true).read("hud.gui").unwrap(), b"built-in hud.gui");
    }

    #[test]
    fn the_pages_pictures_are_listed_beside_the_users() {
        let project = project("ui/menu.gui", false);
        assert_eq!(project.list("ui").unwrap(), ["menu.gui"]);
        assert_eq!(project.list_folders("ui").unwrap(), ["art"]);
        assert_eq!(project.list("ui/art").unwrap(), ["gem.png", "star.png", "sun.png"]);
    }
}
