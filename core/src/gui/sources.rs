//! The text of a layout file, and of all that it includes.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Diagnostics, Fault, Source};
use super::limits;
use super::syntax::{NodeExt, Syntax, SyntaxTree, unquote};
use super::translations::Translations;
use crate::assets::{self, Files, not_utf8, sibling};
use crate::files::has_extension;

/// The text of a layout file, with its byte order mark if it has one.
pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    if bytes.len() > limits::SOURCE_BYTES {
        return Err(Diagnostic::in_file(path, too_long()).into());
    }
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let source = Source { path: path.into(), text: String::from_utf8_lossy(bytes).into() };
        let at = error.valid_up_to();
        let replaced = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
        Diagnostic::at(&source, replaced, not_utf8(bytes, error).into()).into()
    })
}

fn too_long() -> Fault {
    Fault::limit("layout source", "4 MiB")
}

/// Parses a file and all that it includes. Each counts once, so files may include one another.
///
/// Paths cannot tell whether `parts.gui` is `../ui/parts.gui`, or a link to it. So a file with the
/// text of an earlier one is taken to be that one, and only its includes are followed.
///
/// The trees of a `last` version are used again as far as they go.
pub(super) fn parse_all(
    files: &dyn Files,
    main: Source,
    last: &[(Source, SyntaxTree)],
) -> Result<Vec<(Source, SyntaxTree)>, Diagnostics> {
    let (parsed, errors) = parse_readable(files, main, last);
    if errors.is_empty() { Ok(parsed) } else { Err(Diagnostics(errors)) }
}

/// As [`parse_all`], but gives the files that could be read, `main` first, beside the errors of the others.
pub(super) fn parse_readable(
    files: &dyn Files,
    main: Source,
    last: &[(Source, SyntaxTree)],
) -> (Vec<(Source, SyntaxTree)>, Vec<Diagnostic>) {
    let mut paths = BTreeSet::from([sibling("", &main.path)]);
    let mut texts = BTreeSet::from([main.text.clone()]);
    // The bytes of the files that count, and of the repeats, which links could make endless.
    let mut bytes = [main.text.len(), 0];
    let (main_path, mut has_read_main) = (main.path.clone(), false);
    let mut waiting = VecDeque::from([(main, false)]);
    let (mut parsed, mut errors) = (Vec::new(), Vec::new());
    while let Some((source, is_repeat)) = waiting.pop_front() {
        let tree = match last.get(parsed.len()) {
            Some((old, tree)) => tree.edited(&old.text, &source.text),
            None => SyntaxTree::parse(&source.text),
        };
        for (path, place) in includes(&source, &tree).filter(|(path, _)| !is_fluent(path)) {
            if errors.len() >= limits::ERRORS || !paths.insert(path.clone()) {
                continue;
            }
            // In the editor, the main file's text is newer than what an include of it reads.
            if !std::mem::replace(&mut has_read_main, true) {
                let saved = files.read(&main_path).ok();
                texts.extend(saved.and_then(|saved| Some(Arc::from(decode("", &saved).ok()?))));
            }
            let blame = |fault| Diagnostic::at(&source, place.clone(), fault);
            match files.read(&path).map(|content| decode(&path, &content)) {
                Ok(Ok(text)) => {
                    let text = Arc::<str>::from(text);
                    let is_repeat = !texts.insert(text.clone());
                    let total = &mut bytes[usize::from(is_repeat)];
                    *total += text.len();
                    if *total > limits::SOURCE_BYTES {
                        errors = vec![blame(too_long())];
                        waiting.clear();
                        break;
                    }
                    waiting.push_back((Source { path: path.into(), text }, is_repeat));
                }
                Ok(Err(Diagnostics(inside))) => errors.extend(inside),
                Err(error) => errors.push(blame(format!("cannot include {error}").into())),
            }
        }
        parsed.extend((!is_repeat).then_some((source, tree)));
    }
    (parsed, errors)
}

/// Reads the Fluent files that some sources include, in the order in which they are named.
pub(super) fn translations(
    files: &dyn Files,
    parsed: &[(Source, SyntaxTree)],
) -> Result<Translations, Diagnostics> {
    let (mut translations, mut total) = (Translations::default(), 0);
    for (source, tree) in parsed {
        for (path, place) in includes(source, tree).filter(|(path, _)| is_fluent(path)) {
            if translations.paths.iter().any(|known| **known == path) {
                continue;
            }
            let blame = |fault| Diagnostic::at(source, place.clone(), fault);
            let bytes = files
                .read(&path)
                .map_err(|error| blame(format!("cannot include {error}").into()))?;
            total += bytes.len().max(4096);
            if total > limits::TRANSLATION_BYTES {
                return Err(blame(Fault::limit("translation", "16 MiB")).into());
            }
            let text =
                assets::text(&path, &bytes)?.replace("\r\n", "\n").replace('\r', "\n").into();
            translations.add(&Source { path: path.into(), text }).map_err(|error| *error)?;
        }
    }
    Ok(translations)
}

fn is_fluent(path: &str) -> bool {
    has_extension(path, "ftl")
}

/// The path of each file that a source includes, and the bytes that say so.
pub(super) fn includes(
    source: &Source,
    tree: &SyntaxTree,
) -> impl Iterator<Item = (String, Range<usize>)> {
    let nodes = tree.root().children().filter(|node| node.kind() == Syntax::Include);
    nodes.filter_map(|include| {
        let literal = include.tokens().find(|token| token.kind() == Syntax::String)?;
        Some((sibling(&source.path, &unquote(literal.text()).ok()?), include.range()))
    })
}
