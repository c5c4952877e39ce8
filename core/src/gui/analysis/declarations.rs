//! The names that one file declares: parameters, variables and controls.

use super::tokens::{Tokens, back};
use crate::gui::syntax::Syntax as S;

/// The parameters of the function whose name is that token.
pub(super) fn parameters(file: &Tokens, function: usize) -> impl Iterator<Item = usize> {
    file.inside(function + 1).filter(|&at| file.kind(at) == S::Name)
}

/// Whether a name at that token declares a variable or a parameter.
pub(super) fn declares_variable(file: &Tokens, token: usize) -> bool {
    let is_in_head = |bracket| file.functions.binary_search(&back(bracket, 1)).is_ok();
    file.kind(back(token, 1)) == S::LetWord
        || file.are(back(token, 2), &[S::ForWord, S::OpenParen])
        || file.bracket_at(token).is_some_and(is_in_head)
}

/// The declarations of the variables and parameters that are in scope at a token. One comes before
/// those that it hides.
pub(super) fn variables(file: &Tokens, token: usize) -> Vec<usize> {
    let (mut found, mut end) = (Vec::new(), token);
    while let Some(block) = file.block_at(end) {
        // A variable is not in scope in its own `let`.
        let mut has_ended = file.starts_statement(end);
        for at in (block + 1..end).rev().filter(|&at| file.parent(at) == Some(block)) {
            found.extend((has_ended && file.are(at, &[S::LetWord, S::Name])).then_some(at + 1));
            has_ended |=
                matches!(file.kind(at), S::Semicolon | S::CloseBrace) || file.starts_statement(at);
        }
        if let Some(head) = file.opener(back(block, 1)).map(|bracket| back(bracket, 1)) {
            if file.are(head, &[S::ForWord, S::OpenParen, S::Name]) {
                found.push(head + 2);
            } else if file.functions.binary_search(&head).is_ok() {
                found.extend(parameters(file, head));
            }
        }
        end = block;
    }
    found
}

/// The declaration of the variable that a name stands for.
pub(super) fn variable(file: &Tokens, name: usize) -> Option<usize> {
    variables(file, name).into_iter().find(|&at| file.text(at) == file.text(name))
}

/// Each name that is written out for a control, with the token that starts its `name: "…"`,
/// `setName ("…")` or `name = "…"`.
pub(super) fn control_names(file: &Tokens) -> impl Iterator<Item = (String, usize)> {
    (0..file.len()).filter_map(|at| {
        let is_member = file.kind(back(at, 1)) == S::Dot;
        let gives_name = matches!(
            (is_member, file.text(at), file.kind(at + 1)),
            (false, "name", S::Colon) | (true, "name", S::Equals) | (true, "setName", S::OpenParen)
        );
        let is_whole = file.kind(at + 3).precedence().is_none();
        let name = (gives_name && is_whole).then(|| file.string(at + 2))??;
        (!name.is_empty()).then_some((name, at))
    })
}

/// The comments on the lines just above a token, without their marks.
pub(super) fn comment_above(file: &Tokens, token: usize) -> String {
    let (source, mut start) = (file.source(), file.range(token).start);
    let previous_end = file.range(back(token, 1)).end;
    let line_breaks = |text: &str| text.replace("\r\n", "\n").matches(['\n', '\r']).count();
    let earlier = &file.comments[..file.comments.partition_point(|it| it.start < start)];
    let mut lines = Vec::new();
    for range in earlier.iter().rev().take_while(|range| range.start >= previous_end) {
        let trails_code = token > 0 && !source[previous_end..range.start].contains(['\n', '\r']);
        if trails_code || line_breaks(&source[range.end..start]) > 1 {
            break;
        }
        let text = source[range.clone()].trim_start_matches('/').trim_end_matches("*/");
        let text = text.replace("\r\n", "\n");
        let bare = |line: &str| line.trim().trim_start_matches('*').trim_start().to_owned();
        lines.extend(text.rsplit(['\n', '\r']).map(bare));
        start = range.start;
    }
    lines.reverse();
    lines.join("\n").trim().to_owned()
}
