//! The pictures, fonts and themes that lie around a layout, for the pickers to offer.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use crate::assets::{Files, sibling};
use crate::files::has_extension;
use crate::gui::Layout;
use crate::gui::resources::Role;

/// Bounds on the search, which may start in a home folder.
const MOST_FOLDERS: usize = 200;
const MOST_FILES: usize = 2000;
const DEEPEST: usize = 3;

/// Names as the layout would write them. A tick cannot list a folder, so they are found when the editor opens.
#[derive(Clone, Default)]
pub(crate) struct Library(Arc<BTreeSet<String>>);

impl Library {
    /// Looks in the layout's folder and below it, and beside each file that the layout uses.
    pub(crate) fn around(files: &dyn Files, layout: &Layout) -> Self {
        let folder_of =
            |path: &str| sibling("", path).rsplit_once('/').map_or("", |it| it.0).to_owned();
        let home = folder_of(layout.path());
        let used: BTreeSet<_> = layout.paths().map(folder_of).filter(|it| *it != home).collect();
        let mut waiting: VecDeque<_> = [(home.clone(), 0)]
            .into_iter()
            .chain(used.into_iter().map(|it| (it, DEEPEST)))
            .collect();
        let mut names = BTreeSet::new();
        for _ in 0..MOST_FOLDERS {
            let Some((folder, depth)) = waiting.pop_front() else { break };
            let inside =
                |name: String| if folder.is_empty() { name } else { format!("{folder}/{name}") };
            let sorted =
                |listed: Result<Vec<String>, _>| BTreeSet::from_iter(listed.unwrap_or_default());
            // JSON and a package's manifest are far more often something else.
            let is_wanted = |name: &String| {
                Role::of(name).is_some() && !has_extension(name, "json") && name != "Cargo.toml"
            };
            let found = sorted(files.list(&folder))
                .into_iter()
                .filter(is_wanted)
                .take(MOST_FILES - names.len());
            names.extend(found.filter_map(|name| relative(&home, &inside(name))));
            let is_searched = |name: &String| {
                !name.starts_with('.') && !["target", "node_modules"].contains(&name.as_str())
            };
            if depth < DEEPEST {
                waiting.extend(
                    sorted(files.list_folders(&folder))
                        .into_iter()
                        .filter(is_searched)
                        .map(|it| (inside(it), depth + 1)),
                );
            }
        }
        Self(names.into())
    }

    pub(crate) fn names(&self, role: Role) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(move |name| Role::of(name) == Some(role))
    }
}

/// The way from a folder to a path, unless that takes a folder whose name is not known.
fn relative(folder: &str, path: &str) -> Option<String> {
    let from: Vec<_> = folder.split_terminator('/').collect();
    let shared = from.iter().zip(path.split('/')).take_while(|(a, b)| *a == b).count();
    let steps = from[shared..].iter().map(|_| "..").chain(path.split('/').skip(shared));
    (!from[shared..].contains(&"..")).then(|| steps.collect::<Vec<_>>().join("/"))
}
