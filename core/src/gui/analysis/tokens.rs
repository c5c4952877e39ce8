//! A file as a row of tokens with their brackets matched.
//!
//! The parser skips what follows a slip, and lets an unclosed brace swallow the functions after it. That
//! is just the text that is being typed, so the analysis goes by tokens and not by the tree.

use std::ops::Range;

use crate::gui::diagnostic::{BOM, Source};
use crate::gui::sources::includes;
use crate::gui::syntax::{Syntax as S, SyntaxTree, unquote};

struct Token {
    kind: S,
    range: Range<usize>,
    /// The innermost bracket that is open around it. A pair of brackets is not around itself.
    parent: Option<usize>,
    /// The bracket that it closes.
    opener: Option<usize>,
}

/// Tokens go by their numbers, which leave out white space and comments. A number that is out of range
/// stands for an empty `End`, so that looking ahead or back needs no check.
pub(super) struct Tokens {
    source: Source,
    all: Vec<Token>,
    pub comments: Vec<Range<usize>>,
    /// The name of each function that is defined.
    pub functions: Vec<usize>,
    /// The path of each included file, and the bytes of its `Include`.
    pub includes: Vec<(String, Range<usize>)>,
}

/// The number of the token that is `count` before another. Before the first, it is out of range.
pub(super) fn back(token: usize, count: usize) -> usize {
    const FAR_OUT: usize = usize::MAX / 2;
    token.checked_sub(count).unwrap_or(FAR_OUT)
}

impl Tokens {
    pub(super) fn new(source: Source, tree: &SyntaxTree) -> Self {
        let (mut all, mut comments) = (Vec::new(), Vec::new());
        let elements = tree.root().descendants_with_tokens();
        for token in elements.filter_map(rowan::NodeOrToken::into_token) {
            let range = token.text_range().into();
            match token.kind() {
                S::Space => {}
                S::Comment => comments.push(range),
                kind => all.push(Token { kind, range, parent: None, opener: None }),
            }
        }
        let includes = includes(&source, tree).collect();
        let mut tokens = Self { source, all, comments, functions: Vec::new(), includes };
        tokens.match_brackets();
        tokens
    }

    fn match_brackets(&mut self) {
        let count = |kind| self.all.iter().filter(|token| token.kind == kind).count();
        let lacks_brace = count(S::OpenBrace) > count(S::CloseBrace);
        let (mut open, mut braces) = (Vec::new(), 0_usize);
        for at in 0..self.all.len() {
            // A call with children looks like a definition, but it is indented.
            let may_define = braces == 0 || (lacks_brace && self.is_at_margin(at));
            if may_define && self.is_function_head(at) {
                self.functions.push(at);
                (open, braces) = (Vec::new(), 0);
            }
            let kind = self.kind(at);
            let is_not_brace = |top: &mut usize| self.kind(*top) != S::OpenBrace;
            // No statement goes on past these, so they end the brackets that one has left open.
            if matches!(kind, S::Semicolon | S::CloseBrace) || self.starts_statement(at) {
                while open.pop_if(is_not_brace).is_some() {}
            }
            let opener = match kind {
                S::CloseParen | S::CloseBracket => open.pop_if(is_not_brace),
                S::CloseBrace => open.pop().inspect(|_| braces -= 1),
                _ => None,
            };
            (self.all[at].parent, self.all[at].opener) = (open.last().copied(), opener);
            open.extend(self.is_opener(at).then_some(at));
            braces += usize::from(kind == S::OpenBrace);
        }
    }

    fn is_at_margin(&self, token: usize) -> bool {
        self.source.text[..self.range(token).start].ends_with(['\n', '\r', BOM])
    }

    /// Whether `Name (a, b) {` starts at a token.
    fn is_function_head(&self, token: usize) -> bool {
        let is_parameter = |at: &usize| matches!(self.kind(*at), S::Name | S::Comma);
        self.are(token, &[S::Name, S::OpenParen]) && {
            let length = (token + 2..self.len()).take_while(is_parameter).count();
            self.are(token + 2 + length, &[S::CloseParen, S::OpenBrace])
        }
    }

    fn is_opener(&self, token: usize) -> bool {
        matches!(self.kind(token), S::OpenParen | S::OpenBracket | S::OpenBrace)
    }

    /// Whether a token is a keyword that can stand only at the start of a statement.
    pub(super) fn starts_statement(&self, token: usize) -> bool {
        matches!(self.kind(token), S::LetWord | S::IfWord | S::ForWord | S::ReturnWord)
    }

    pub(super) fn path(&self) -> &str {
        &self.source.path
    }

    pub(super) fn source(&self) -> &str {
        &self.source.text
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn kind(&self, token: usize) -> S {
        self.all.get(token).map_or(S::End, |token| token.kind)
    }

    /// Whether the tokens from `first` on are of these kinds.
    pub(super) fn are(&self, first: usize, kinds: &[S]) -> bool {
        kinds.iter().enumerate().all(|(ahead, kind)| self.kind(first + ahead) == *kind)
    }

    pub(super) fn range(&self, token: usize) -> Range<usize> {
        self.all.get(token).map_or(0..0, |token| token.range.clone())
    }

    pub(super) fn text(&self, token: usize) -> &str {
        &self.source.text[self.range(token)]
    }

    /// The text that a token stands for, if it is a whole string.
    pub(super) fn string(&self, token: usize) -> Option<String> {
        (self.kind(token) == S::String).then(|| unquote(self.text(token)).ok())?
    }

    pub(super) fn parent(&self, token: usize) -> Option<usize> {
        self.all.get(token)?.parent
    }

    pub(super) fn opener(&self, token: usize) -> Option<usize> {
        self.all.get(token)?.opener
    }

    /// The innermost bracket that is open around what is, or would be, typed as that token.
    pub(super) fn bracket_at(&self, token: usize) -> Option<usize> {
        let previous = back(token, 1);
        if self.is_opener(previous) { Some(previous) } else { self.parent(previous) }
    }

    /// As [`bracket_at`](Self::bracket_at), for the innermost `{`.
    pub(super) fn block_at(&self, token: usize) -> Option<usize> {
        std::iter::successors(self.bracket_at(token), |&bracket| self.parent(bracket))
            .find(|&bracket| self.kind(bracket) == S::OpenBrace)
    }

    /// The tokens that are directly inside a bracket.
    pub(super) fn inside(&self, bracket: usize) -> impl Iterator<Item = usize> {
        self.all_inside(bracket).filter(move |&at| self.parent(at) == Some(bracket))
    }

    /// The tokens that are inside a bracket, at any depth.
    pub(super) fn all_inside(&self, bracket: usize) -> impl Iterator<Item = usize> {
        (bracket + 1..self.len()).take_while(move |&at| self.parent(at) >= Some(bracket))
    }

    /// How many tokens start before an offset.
    pub(super) fn count_before(&self, offset: usize) -> usize {
        self.all.partition_point(|token| token.range.start < offset)
    }

    pub(super) fn is_in_comment(&self, offset: usize) -> bool {
        let last = back(self.comments.partition_point(|it| it.start < offset), 1);
        self.comments.get(last).is_some_and(|range| {
            let rest = self.source.text[range.clone()].strip_prefix("/*");
            offset < range.end + usize::from(!rest.is_some_and(|rest| rest.ends_with("*/")))
        })
    }
}
