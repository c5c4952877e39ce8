//! The cursor over tokens that the grammar drives, and the tree that it builds.

use std::ops::Range;

use logos::Logos;
use rowan::{Checkpoint, GreenNode, GreenNodeBuilder, Language};

use super::{Syntax, unquote};
use crate::gui::diagnostic::Fault;
use crate::gui::limits;

/// Offsets have 32 bits, as in the tree, so that a long file's tokens stay in the cache.
#[derive(Clone, Copy)]
struct Token {
    kind: Syntax,
    start: u32,
    end: u32,
}

impl Token {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(super) struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The indices of the tokens that are not trivia.
    significant: Vec<u32>,
    /// The next entry of `significant`.
    position: usize,
    /// How many tokens are in the tree.
    emitted: usize,
    depth: usize,
    /// Set by an error and cleared by the next statement, so that one slip gives one error.
    recovering: bool,
    gave_up: bool,
    /// The first `{` of this function that was closed by a `}` further left than its own line. If a
    /// brace turns out to be missing, it is probably that one's.
    pub suspect: Option<Range<usize>>,
    builder: GreenNodeBuilder<'static>,
    errors: Vec<(Range<usize>, Fault)>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let lexer = Syntax::lexer(text).spanned();
        let tokens: Vec<_> = lexer
            .map(|(kind, at)| Token {
                kind: kind.unwrap_or(Syntax::Stray),
                start: at.start as u32,
                end: at.end as u32,
            })
            .collect();
        let significant =
            (0..tokens.len() as u32).filter(|&at| !tokens[at as usize].kind.is_trivia()).collect();
        Self {
            text,
            tokens,
            significant,
            position: 0,
            emitted: 0,
            depth: 0,
            recovering: false,
            gave_up: false,
            suspect: None,
            builder: GreenNodeBuilder::new(),
            errors: Vec::new(),
        }
    }

    /// The same, for text that stands that many levels deep in a file.
    pub(super) fn nested_in(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// Applies `rule`, which must take at least one token, until the text ends.
    pub(super) fn run(mut self, rule: fn(&mut Self)) -> (GreenNode, Vec<(Range<usize>, Fault)>) {
        self.builder.start_node(Syntax::kind_to_raw(Syntax::File));
        while !self.at(Syntax::End) {
            rule(&mut self);
        }
        self.emit_until(self.tokens.len());
        self.builder.finish_node();
        (self.builder.finish(), self.errors)
    }

    fn token(&self, ahead: usize) -> Option<Token> {
        self.significant.get(self.position + ahead).map(|&at| self.tokens[at as usize])
    }

    pub(super) fn peek(&self, ahead: usize) -> Syntax {
        self.token(ahead).map_or(Syntax::End, |token| token.kind)
    }

    pub(super) fn at(&self, kind: Syntax) -> bool {
        self.peek(0) == kind
    }

    pub(super) fn current_text(&self) -> &'a str {
        self.token(0).map_or("", |token| &self.text[token.range()])
    }

    pub(super) fn current_range(&self) -> Range<usize> {
        self.token(0).map_or_else(|| self.previous_end(), Token::range)
    }

    fn previous(&self) -> Option<Token> {
        self.position.checked_sub(1).map(|last| self.tokens[self.significant[last] as usize])
    }

    pub(super) fn after(&self, kind: Syntax) -> bool {
        self.previous().is_some_and(|token| token.kind == kind)
    }

    fn previous_end(&self) -> Range<usize> {
        self.previous().map_or(0..0, |token| token.end as usize..token.end as usize)
    }

    /// Whether the current token is the first on its line, or the end.
    pub(super) fn at_line_start(&self) -> bool {
        self.at(Syntax::End)
            || self.text[self.previous_end().end..self.current_range().start].contains(['\n', '\r'])
    }

    fn emit_until(&mut self, end: usize) {
        while self.emitted < end {
            let token = self.tokens[self.emitted];
            let (kind, range) = (token.kind, token.range());
            let text = &self.text[range.clone()];
            match kind {
                Syntax::String => {
                    if let Err(fault) = unquote(text) {
                        self.error(range, fault);
                    }
                }
                Syntax::Comment if text.strip_prefix("/*").is_some_and(|t| !t.ends_with("*/")) => {
                    self.recovering = false;
                    let fault =
                        Fault::from("this comment is never closed").help("end it with `*/`");
                    self.error(range, fault);
                }
                _ => {}
            }
            self.builder.token(Syntax::kind_to_raw(kind), text);
            self.emitted += 1;
        }
    }

    /// Moves the current token into the tree.
    pub(super) fn bump(&mut self) {
        if let Some(&at) = self.significant.get(self.position) {
            self.emit_until(at as usize + 1);
            self.position += 1;
        }
    }

    pub(super) fn eat(&mut self, kind: Syntax) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn expect(&mut self, kind: Syntax, wanted: &str) {
        if !self.eat(kind) {
            self.expected(wanted);
        }
    }

    /// Reports that the current token is not what the grammar needs.
    pub(super) fn expected(&mut self, wanted: &str) {
        if self.recovering {
            return;
        }
        let text: String = self.current_text().chars().take(24).collect();
        let mut fault = Fault::from(match self.peek(0) {
            Syntax::End => format!("expected {wanted}, found the end of the file"),
            _ => format!("expected {wanted}, found `{text}`"),
        });
        fault.help = self.advice().map(str::to_owned);
        // Missing punctuation belongs to the line that lacks it.
        let missing = wanted.starts_with('`') && self.at_line_start();
        self.error(if missing { self.previous_end() } else { self.current_range() }, fault);
    }

    /// The way out, when an unexpected token is a habit from another language or a word processor.
    fn advice(&self) -> Option<&'static str> {
        let before = self.previous().map_or("", |token| &self.text[token.range()]);
        Some(match (before, self.current_text()) {
            (_, "'" | "“" | "”" | "‘" | "’") => {
                "strings go in straight double quotes: \"text\""
            }
            (_, "#") if before.is_empty() || self.at_line_start() => "a comment starts with `//`",
            (_, "#") => "a colour is a string: \"#ffc850\"",
            (_, "?") => "choose between two values with `pick (condition, yes, no)`",
            ("+" | "-" | "*" | "/", "=") | ("+", "+") => "write it out in full: `a = a + 1;`",
            ("var" | "const" | "int" | "float", _) => "declare a variable with `let`",
            ("fn" | "function" | "def" | "void", _) | (_, "fn" | "function" | "def" | "void") => {
                "a function starts with its name"
            }
            (_, "=") if self.after(Syntax::Name) => {
                "set a property with `name: value`, or compare with `==`"
            }
            (_, stray) if self.at(Syntax::Stray) && stray.starts_with(char::is_alphabetic) => {
                "a name is made of A to Z, digits and `_`"
            }
            _ => return None,
        })
    }

    /// How far the line of the current token is indented, looking back no further than a long line.
    pub(super) fn indentation(&self) -> Option<usize> {
        let before = self.text.as_bytes()[..self.current_range().start].iter().rev().take(200);
        let line = before.take_while(|byte| !b"\r\n".contains(byte));
        let (length, indent) = line.fold((0, 0), |(length, indent), byte| {
            (length + 1, if b" \t".contains(byte) { indent + 1 } else { 0 })
        });
        (length < 200).then_some(indent)
    }

    pub(super) fn error(&mut self, range: Range<usize>, fault: Fault) {
        if !self.recovering && !self.gave_up && self.errors.len() < limits::ERRORS {
            self.errors.push((range, fault));
        }
        self.recovering = true;
    }

    pub(super) fn is_recovering(&self) -> bool {
        self.recovering
    }

    pub(super) fn recovered(&mut self) {
        self.recovering = false;
    }

    /// Where a node may start: just before the current token.
    pub(super) fn mark(&mut self) -> Checkpoint {
        if let Some(&at) = self.significant.get(self.position) {
            self.emit_until(at as usize);
        }
        self.builder.checkpoint()
    }

    /// Makes a node of everything since `mark`.
    pub(super) fn wrap(&mut self, mark: Checkpoint, kind: Syntax) {
        self.builder.start_node_at(mark, Syntax::kind_to_raw(kind));
        self.builder.finish_node();
    }

    /// Passes over tokens until `stop` holds or the text ends.
    pub(super) fn skip_until(&mut self, stop: impl Fn(&Self) -> bool) {
        if self.at(Syntax::End) || stop(self) {
            return;
        }
        let mark = self.mark();
        while !self.at(Syntax::End) && !stop(self) {
            self.bump();
        }
        self.wrap(mark, Syntax::Skipped);
    }

    /// Makes a node one level deeper. Past the nesting limit, it takes the rest of the text unparsed.
    pub(super) fn nested(&mut self, kind: Syntax, rule: impl FnOnce(&mut Self)) {
        let mark = self.mark();
        if self.depth >= limits::NESTING {
            self.recovering = false;
            self.error(self.current_range(), Fault::limit("nesting", limits::NESTING));
            self.gave_up = true;
            self.skip_until(|_| false);
        } else {
            self.depth += 1;
            rule(self);
            self.depth -= 1;
        }
        self.wrap(mark, kind);
    }
}
