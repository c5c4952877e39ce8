//! Errors and warnings, as bytes of the files that they are in.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::index::Index;
use super::location::Location;
use crate::assets::{Files, sibling};
use crate::gui::diagnostic::{BOM, Diagnostic};
use crate::gui::layout::Layout;
use crate::gui::viewer::Viewer;

/// An error or a warning, at a place that an editor can mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where to show it.
    pub location: Location,
    /// What `gui check` says.
    pub diagnostic: Diagnostic,
    /// Whether the layout runs in spite of it.
    pub is_warning: bool,
    /// Where it really is, if `location` is only what leads to that file.
    pub cause: Option<Location>,
}

pub(super) fn of(index: &Index, files: &Arc<dyn Files>) -> Vec<Problem> {
    let path = index.main().path();
    let outcome = Layout::load_with(&**files, path, index.program.customs)
        .and_then(|layout| Viewer::warnings(&layout, Arc::clone(files)));
    let is_warning = outcome.is_ok();
    let (leads, mut lines) = (leads(index), BTreeMap::new());
    let mut problems = Vec::new();
    for diagnostic in outcome.unwrap_or_else(|errors| errors.0) {
        let starts = lines
            .entry(diagnostic.path.clone())
            .or_insert_with_key(|path| line_starts(&files.read(path).unwrap_or_default()));
        let start = diagnostic.line.checked_sub(1).and_then(|line| starts.get(line));
        let marked = diagnostic.marked();
        let range = start.map_or(0..0, |start| start + marked.start..start + marked.end);
        let location = Location::new(&diagnostic.path, range);
        let problem = Problem { location, diagnostic, is_warning, cause: None };
        if problem.location.path != path {
            let lead = leads.get(&problem.location.path).cloned().unwrap_or_default();
            let (location, cause) = (Location::new(path, lead), Some(problem.location.clone()));
            problems.push(Problem { location, cause, ..problem.clone() });
        }
        problems.push(problem);
    }
    problems
}

/// For each file that may be read, the `Include` or the string in the layout's own file that leads to it.
fn leads(index: &Index) -> BTreeMap<String, Range<usize>> {
    let mut leads = BTreeMap::new();
    for (number, file) in index.files.iter().enumerate() {
        let lead = (number > 0).then(|| leads.get(file.path()).cloned().unwrap_or_default());
        let strings = (0..file.len())
            .filter_map(|at| Some((sibling(file.path(), &file.string(at)?), file.range(at))));
        for (path, range) in file.includes.iter().cloned().chain(strings) {
            leads.entry(path).or_insert_with(|| lead.clone().unwrap_or(range));
        }
    }
    leads
}

/// A diagnostic knows its line and not its offset, since Fluent files are read with other line ends.
fn line_starts(bytes: &[u8]) -> Vec<usize> {
    let has_mark = bytes.starts_with(BOM.to_string().as_bytes());
    let ends =
        memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    std::iter::once(if has_mark { BOM.len_utf8() } else { 0 })
        .chain(ends.map(|at| at + 1))
        .collect()
}
