//! Tells the tokens of one line apart, with the layout language's own lexer.

use std::ops::Range;
use std::sync::Arc;

use logos::Logos;

use super::lines::Lines;
use crate::draw::Color;
use crate::gui::syntax::Syntax;

/// What a stretch of source is coloured as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Plain,
    Comment,
    String,
    Number,
    Keyword,
    Call,
    Property,
}

impl Class {
    /// Its colour among plain text in `ink`. Dark ink means a light page.
    pub(super) fn color(self, ink: Color) -> Color {
        let [on_dark, on_light] = match self {
            Self::Plain => return ink,
            Self::Comment => [0x6F_8CA0, 0x6A_7480],
            Self::String => [0xA5_DE8C, 0x1F_7A2E],
            Self::Number => [0xFF_A97A, 0xB0_4A00],
            Self::Keyword => [0xD5_A0FF, 0x82_2FC0],
            Self::Call => [0xFF_D98A, 0x85_5C00],
            Self::Property => [0x7F_D4F0, 0x0A_62A8],
        };
        let is_dark = u32::from(ink.r) + 2 * u32::from(ink.g) + u32::from(ink.b) < 512;
        Color { a: ink.a, ..Color::hex(if is_dark { on_light } else { on_dark }) }
    }

    /// `rest` is what follows the token on its line.
    fn of(token: Syntax, rest: &str) -> Self {
        use Syntax as S;
        match token {
            S::Comment => Self::Comment,
            S::String => Self::String,
            S::Number => Self::Number,
            S::True
            | S::False
            | S::LetWord
            | S::ReturnWord
            | S::IfWord
            | S::ElseWord
            | S::ForWord
            | S::InWord => Self::Keyword,
            S::Name => match rest.trim_start().as_bytes().first() {
                Some(b'(') => Self::Call,
                Some(b':') => Self::Property,
                _ => Self::Plain,
            },
            _ => Self::Plain,
        }
    }
}

/// All that must be known of other lines to highlight one.
#[derive(Clone, Debug)]
pub(super) struct Highlighter {
    /// The comments that run over lines, which no other token does.
    long_comments: Arc<[Range<usize>]>,
}

impl Highlighter {
    /// It lexes only the lines in which such a comment may start.
    pub(super) fn of(text: &str, lines: &Lines) -> Self {
        let (mut long_comments, mut done) = (Vec::new(), 0);
        for (opening, _) in text.match_indices('/') {
            if opening < done || !text[opening..].starts_with("/*") {
                continue;
            }
            let line = lines.bytes(lines.at(opening));
            let from = done.max(line.start);
            for (token, span) in Syntax::lexer(&text[from..]).spanned() {
                done = from + span.end;
                if done > line.end && token == Ok(Syntax::Comment) {
                    long_comments.push(from + span.start..done);
                }
                if done >= line.end {
                    break;
                }
            }
        }
        Self { long_comments: long_comments.into() }
    }

    pub(super) fn bytes(&self) -> usize {
        16 * self.long_comments.len()
    }

    /// The end and the class of each token of a line. White space has no class.
    pub(super) fn tokens<'a>(
        &self,
        text: &'a str,
        line: Range<usize>,
    ) -> impl Iterator<Item = (usize, Option<Class>)> + use<'a> {
        let earlier =
            &self.long_comments[..self.long_comments.partition_point(|it| it.start < line.start)];
        let from = earlier.last().map_or(0, |it| it.end).clamp(line.start, line.end);
        let code = &text[from..line.end];
        let tokens = Syntax::lexer(code).spanned().map(move |(token, span)| {
            let (token, end) = (token.unwrap_or(Syntax::Stray), code.ceil_char_boundary(span.end));
            (from + end, (token != Syntax::Space).then(|| Class::of(token, &code[end..])))
        });
        (from > line.start).then_some((from, Some(Class::Comment))).into_iter().chain(tokens)
    }
}
