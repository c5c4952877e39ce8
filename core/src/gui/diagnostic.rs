//! Errors in a layout: what is wrong, where, and how the program got there.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::assets::FileError;

pub(super) const BOM: char = '\u{feff}';

/// The text of one layout file.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub path: Arc<str>,
    pub text: Arc<str>,
}

/// Bytes of one of a program's sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub source: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(super) fn new(source: usize, range: impl Into<Range<usize>>) -> Self {
        let range = range.into();
        Self { source: source as u32, start: range.start as u32, end: range.end as u32 }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// What is wrong, before it is known where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub message: String,
    pub help: Option<String>,
}

impl Fault {
    /// Reports a passed limit by its name and value.
    pub(super) fn limit(name: &str, value: impl fmt::Display) -> Self {
        format!("over the {name} limit of {value}").into()
    }

    /// Reports an unknown name, and suggests the nearest of `known` if it looks like a typo.
    pub(super) fn unknown<S: AsRef<str>>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let name: String = name.chars().take(60).collect();
        let lower = name.to_lowercase();
        let nearest = known
            .into_iter()
            .filter(|other| other.as_ref().len() <= 2 * name.len() + 2)
            .map(|other| (strsim::osa_distance(&lower, &other.as_ref().to_lowercase()), other))
            .filter(|(distance, _)| *distance <= (name.len() + 1) / 3 && *distance < name.len())
            .min_by_key(|(distance, _)| *distance);
        let help = nearest.map(|(_, other)| format!("did you mean `{}`?", other.as_ref()));
        Self { message: format!("unknown {what} `{name}`"), help }
    }

    /// Says which property the fault concerns.
    pub(super) fn about(self, name: &str) -> Self {
        Self { message: format!("`{name}`: {}", self.message), ..self }
    }

    /// Adds advice, unless there already is some.
    pub(super) fn help(mut self, help: impl Into<String>) -> Self {
        self.help.get_or_insert_with(|| help.into());
        self
    }
}

impl<T: Into<String>> From<T> for Fault {
    fn from(message: T) -> Self {
        Self { message: message.into(), help: None }
    }
}

impl Source {
    /// The line and the column of a byte, both counted from 1, and the bytes of that line.
    fn locate(&self, offset: usize) -> (usize, usize, Range<usize>) {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let mark = if before.starts_with(BOM) { BOM.len_utf8() } else { 0 };
        let start = before.rfind(['\n', '\r']).map_or(mark, |end| end + 1);
        let end = before.len() + after.find(['\n', '\r']).unwrap_or(after.len());
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        (breaks + 1, before[start..].chars().count() + 1, start..end)
    }

    /// `path:line:column`.
    pub(super) fn place(&self, offset: usize) -> String {
        let (line, column, _) = self.locate(offset);
        format!("{}:{line}:{column}", self.path)
    }
}

/// One error or warning about a layout. It prints as rustc's do, with the source line and the call stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// How it might be put right.
    pub help: Option<String>,
    /// The file.
    pub path: String,
    /// The line, counted from 1; 0 if the error is about the whole file.
    pub line: usize,
    /// The column in characters, counted from 1; 0 if the error is about the whole file.
    pub column: usize,
    /// The functions that were running, innermost first.
    pub stack: Vec<String>,
    is_warning: bool,
    source_line: String,
    marked: Range<usize>,
}

impl Diagnostic {
    pub(super) fn in_file(path: &str, Fault { message, help }: Fault) -> Self {
        let (path, stack, source_line) = (path.to_owned(), Vec::new(), String::new());
        Self {
            message,
            help,
            path,
            line: 0,
            column: 0,
            stack,
            is_warning: false,
            source_line,
            marked: 0..0,
        }
    }

    /// The same, about something that does not stop the layout from running.
    pub(super) fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub(super) fn of_file(error: FileError) -> Self {
        Self::in_file(&error.path, error.cause.into())
    }

    /// This error in one file, as the cause of an error in another that names it.
    pub(super) fn as_cause(&self) -> Fault {
        let Self { path, line, column, message, .. } = self;
        let place = if *line == 0 { String::new() } else { format!(":{line}:{column}") };
        Fault { message: format!("{path}{place}: {message}"), help: self.help.clone() }
    }

    pub(super) fn source_line(&self) -> &str {
        &self.source_line
    }

    /// The bytes of its line that it is about.
    pub(super) fn marked(&self) -> Range<usize> {
        self.marked.clone()
    }

    pub(super) fn at(source: &Source, range: Range<usize>, fault: Fault) -> Self {
        let (line, column, bytes) = source.locate(range.start);
        let within = |offset: usize| offset.clamp(bytes.start, bytes.end) - bytes.start;
        let marked = within(range.start)..within(range.end);
        let source_line = source.text[bytes].to_owned();
        Self { line, column, source_line, marked, ..Self::in_file(&source.path, fault) }
    }
}

/// Text that a terminal will show and not obey, with as many characters as before.
fn printable(text: &str) -> String {
    text.replace(
        |character: char| character.is_control() && !"\t\n".contains(character),
        "\u{fffd}",
    )
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, message) = (printable(&self.path), printable(&self.message));
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = if self.line == 0 {
            let title = level.primary_title(format!("{path}: {message}"));
            annotate_snippets::Group::with_title(title)
        } else {
            let moved = |offset| printable(&self.source_line[..offset]).len();
            // The final line end lets the renderer show an empty line, or a mark just past its end.
            let snippet = Snippet::source(printable(&self.source_line) + "\n")
                .line_start(self.line)
                .path(path)
                .annotation(
                    AnnotationKind::Primary.span(moved(self.marked.start)..moved(self.marked.end)),
                );
            level.primary_title(message).element(snippet)
        };
        group = group.elements(self.help.iter().map(|help| Level::HELP.message(printable(help))));
        group = group.elements(self.stack.iter().map(|call| Level::NOTE.message(printable(call))));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// One or more errors in a layout, in source order.
///
/// ```
/// use anglerfish_core::gui::Layout;
///
/// let errors = Layout::from_source("Main () { Buton (0, 0, 90, 30, \"Go\"); }").unwrap_err();
/// assert_eq!((errors[0].line, errors[0].column), (1, 11));
/// assert_eq!(errors[0].help.as_deref(), Some("did you mean `Button`?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostics(pub(super) Vec<Diagnostic>);

impl std::ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, diagnostic) in self.iter().enumerate() {
            write!(f, "{}{diagnostic}", if index == 0 { "" } else { "\n\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostics {}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl From<FileError> for Diagnostics {
    fn from(error: FileError) -> Self {
        Diagnostic::of_file(error).into()
    }
}

impl From<Diagnostics> for FileError {
    fn from(errors: Diagnostics) -> Self {
        let path = errors.first().map_or("", |first| &first.path);
        Self::new(path, format!("the layout has errors\n{errors}"))
    }
}
