//! Checks the open layouts, and keeps what the editor shows of their problems up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anglerfish_core::gui::analysis::Problem;
use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, PublishDiagnosticsParams, Uri,
};

use super::documents::{Documents, Snapshot};
use crate::host::Host;
use crate::host::disk::{self, Stamp};

/// What the last check of one layout found.
struct Check {
    /// The files that it depends on. `Disk::changes` would not do: any read, as for a hover, resets it.
    paths: BTreeMap<String, Stamp>,
    found: Vec<Found>,
}

/// A problem, with the file that it is shown in.
struct Found {
    path: String,
    uri: Uri,
    diagnostic: Diagnostic,
}

/// Files go by their paths here, since one may have several URIs.
#[derive(Default)]
pub(super) struct Checker {
    checks: BTreeMap<String, Check>,
    /// The documents that have been opened, changed or closed since.
    changed: BTreeSet<String>,
    /// What the editor shows in each file that has problems.
    shown: BTreeMap<String, PublishDiagnosticsParams>,
}

impl Checker {
    pub(super) fn note_change(&mut self, path: String) {
        self.changed.insert(path);
    }

    pub(super) fn has_work(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Checks each layout that depends on a changed document or file, and says what to tell the editor.
    pub(super) fn run(
        &mut self,
        host: &Host,
        documents: &Documents,
    ) -> Vec<PublishDiagnosticsParams> {
        let (changed, count) = (std::mem::take(&mut self.changed), self.checks.len());
        let is_current = |(path, stamp): (&String, &Stamp)| {
            !changed.contains(path) && disk::stamp(path) == *stamp
        };
        self.checks.retain(|_, check| check.paths.iter().all(is_current));
        if changed.is_empty() && self.checks.len() == count {
            return Vec::new();
        }
        let mut news = BTreeMap::new();
        for (path, document) in documents.iter().filter(|(path, _)| is_layout(path)) {
            self.checks.entry(path.clone()).or_insert_with(|| {
                // It is told even of no change, so that the editor knows that the result is current.
                news.insert(path.clone(), no_problems(&document.uri));
                check(host, documents, path)
            });
        }
        let all = self.by_file();
        for (path, before) in self.shown.iter().filter(|(path, _)| !all.contains_key(*path)) {
            news.entry(path.clone()).or_insert_with(|| no_problems(&before.uri));
        }
        for (path, now) in &all {
            if news.contains_key(path) || self.shown.get(path) != Some(now) {
                news.insert(path.clone(), now.clone());
            }
        }
        self.shown = all;
        let dated = |(path, params)| PublishDiagnosticsParams {
            version: documents.get::<String>(&path).map(|document| document.version),
            ..params
        };
        news.into_iter().map(dated).collect()
    }

    /// The outermost open layout that includes a file. Two that include one another are each a whole.
    pub(super) fn includer(&self, path: &str) -> Option<&str> {
        let reads = |reader: &str, path: &str| {
            self.checks.get(reader).is_some_and(|it| it.paths.contains_key(path))
        };
        let includers =
            self.checks.iter().filter(|(other, _)| reads(other, path) && !reads(path, other));
        includers.max_by_key(|(_, check)| check.paths.len()).map(|(other, _)| other.as_str())
    }

    /// A part may use what its includer defines, so the includer's check speaks for it. Several layouts
    /// may find the same problem in a part, and it is shown once.
    fn by_file(&self) -> BTreeMap<String, PublishDiagnosticsParams> {
        let (mut all, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let wholes = self.checks.iter().filter(|(path, _)| self.includer(path).is_none());
        for Found { path, uri, diagnostic } in wholes.flat_map(|(_, check)| &check.found) {
            if seen.insert((path, diagnostic.range.start, &diagnostic.message)) {
                let file = all.entry(path.clone()).or_insert_with(|| no_problems(uri));
                file.diagnostics.push(diagnostic.clone());
            }
        }
        all
    }
}

fn no_problems(uri: &Uri) -> PublishDiagnosticsParams {
    PublishDiagnosticsParams::new(uri.clone(), Vec::new(), None)
}

/// An editor may also send the themes, translations and frame lists that layouts read.
pub(super) fn is_layout(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    !["toml", "ftl", "dml"].iter().any(|other| extension.eq_ignore_ascii_case(other))
}

fn check(host: &Host, documents: &Documents, path: &str) -> Check {
    let (files, analysis) = Snapshot::analyse(host, documents, path);
    let found = analysis.problems().iter().filter_map(|it| convert(&files, it)).collect();
    Check { paths: files.paths_read(), found }
}

fn convert(files: &Snapshot, problem: &Problem) -> Option<Found> {
    let Problem { location, diagnostic, is_warning, cause, .. } = problem;
    let lsp_types::Location { uri, range } = files.locate(location)?;
    let name = Path::new(&diagnostic.path).file_name().unwrap_or_default().display();
    let title = match (cause, diagnostic.line) {
        (None, _) => diagnostic.message.clone(),
        (Some(_), 0) => format!("{name}: {}", diagnostic.message),
        (Some(_), line) => format!("{name}:{line}:{}: {}", diagnostic.column, diagnostic.message),
    };
    let help = diagnostic.help.iter().map(|help| format!("\nhelp: {help}"));
    let notes = diagnostic.stack.iter().map(|call| format!("\nnote: {call}"));
    let related = cause.as_ref().and_then(|cause| files.locate(cause)).map(|location| {
        vec![DiagnosticRelatedInformation { location, message: diagnostic.message.clone() }]
    });
    let diagnostic = Diagnostic {
        range,
        severity: Some(if *is_warning {
            DiagnosticSeverity::WARNING
        } else {
            DiagnosticSeverity::ERROR
        }),
        source: Some("anglerfish".to_owned()),
        message: [title].into_iter().chain(help).chain(notes).collect(),
        related_information: related,
        ..Diagnostic::default()
    };
    Some(Found { path: location.path.clone(), uri, diagnostic })
}
