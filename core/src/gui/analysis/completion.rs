//! What is offered in each context.

use std::collections::BTreeSet;
use std::ops::Range;

use super::context::{Argument, Context, Expected, Names};
use super::index::{Callee, Index};
use super::reference::Reference;
use super::symbol::Symbol;
use super::tokens::{Tokens, back};
use super::{declarations, hover};
use crate::animation::Ease;
use crate::gui::control::{Class, Property};
use crate::gui::script::{accessor_names, function_signatures, method_signatures};
use crate::gui::syntax::{Syntax as S, is_name, quote};

/// All that may be typed at one place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// The bytes that the chosen one replaces. They lie on one line.
    pub range: Range<usize>,
    /// The likeliest come first.
    pub items: Vec<Completion>,
}

/// One thing that may be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The name or the word, to list and to match with what was typed.
    pub label: String,
    /// What to insert: the label, with any quotes or colon that it needs.
    pub text: String,
    /// What it is.
    pub kind: CompletionKind,
    /// Its signature, or empty.
    pub detail: String,
    /// What is said of it, or empty.
    pub markdown: String,
}

/// What a [`Completion`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompletionKind {
    /// A kind of control.
    Control,
    /// A function, built in or the layout's own.
    Function,
    /// A variable or a parameter.
    Variable,
    /// The name of a control.
    NamedControl,
    /// A property, a handler or a named argument.
    Property,
    /// A method of a control.
    Method,
    /// A string with a meaning, such as an alignment or an ease.
    Word,
    /// A word of the language.
    Keyword,
}

pub(super) fn at(index: &Index, offset: usize, reference: &Reference) -> Completions {
    let file = index.main();
    let offset = file.source().floor_char_boundary(offset);
    let Some((range, is_in_string)) = typed(file, offset) else {
        return Completions { range: offset..offset, items: Vec::new() };
    };
    let start = range.start - usize::from(is_in_string);
    let token = file.count_before(start);
    let has_colon = file.range(token).start == start && file.kind(token + 1) == S::Colon;
    let (items, seen) = Default::default();
    let mut offer = Offer { index, reference, token, is_in_string, has_colon, items, seen };
    match Context::at(index, start) {
        Context::Value(expected) => offer.value(expected),
        Context::Argument(argument) => offer.argument(&argument),
        Context::Nothing => {}
        _ if is_in_string => {}
        Context::OutsideFunctions => offer.keywords(&["Include"]),
        Context::Member(kind) => offer.members(kind),
        Context::Statement(may_be_else) => {
            offer.names_in_scope();
            offer.keywords(&["let", "if", "for", "return"]);
            offer.keywords(if may_be_else { &["else"] } else { &[] });
        }
    }
    Completions { range, items: offer.items }
}

/// What there is of the word at an offset, and whether it is the inside of a string. Nothing can be
/// completed in a comment or a number, or straight after a string.
fn typed(file: &Tokens, offset: usize) -> Option<(Range<usize>, bool)> {
    let token = back(file.count_before(offset), 1);
    let Range { start, end } = file.range(token);
    match file.kind(token) {
        _ if file.is_in_comment(offset) => None,
        _ if end < offset => Some((offset..offset, false)),
        S::String if file.string(token).is_none() => Some((start + 1..offset, true)),
        S::String => (offset < end).then_some((start + 1..end - 1, true)),
        _ if file.text(token).starts_with(|it: char| it.is_ascii_alphabetic() || it == '_') => {
            Some((start..offset, false))
        }
        S::Number | S::Stray => None,
        _ => (offset == end).then_some((offset..offset, false)),
    }
}

struct Offer<'a> {
    index: &'a Index,
    reference: &'a Reference,
    /// The token that is being typed.
    token: usize,
    is_in_string: bool,
    /// Whether a `:` follows it already.
    has_colon: bool,
    items: Vec<Completion>,
    /// The label and the text of each item. Of several that read alike, the first hides the others.
    seen: BTreeSet<(String, String)>,
}

impl Offer<'_> {
    fn add(&mut self, kind: CompletionKind, label: &str, text: String, symbol: Option<&Symbol>) {
        if self.seen.insert((label.to_owned(), text.clone())) {
            let detail = symbol.map(|it| hover::signature(self.index, it)).unwrap_or_default();
            let prose = symbol.and_then(|it| hover::prose(self.index, it, self.reference));
            let (label, markdown) = (label.to_owned(), prose.unwrap_or_default());
            self.items.push(Completion { label, text, kind, detail, markdown });
        }
    }

    fn name(&mut self, kind: CompletionKind, name: &str, symbol: &Symbol) {
        self.add(kind, name, name.to_owned(), Some(symbol));
    }

    fn keywords(&mut self, words: &[&str]) {
        for &word in words {
            self.add(CompletionKind::Keyword, word, word.to_owned(), None);
        }
    }

    fn words(&mut self, kind: CompletionKind, words: impl Iterator<Item = impl AsRef<str>>) {
        for word in words {
            let (quoted, cut) = (quote(word.as_ref()), usize::from(self.is_in_string));
            self.add(kind, word.as_ref(), quoted[cut..quoted.len() - cut].to_owned(), None);
        }
    }

    fn value(&mut self, expected: Expected) {
        let index = self.index;
        match expected {
            Expected::Property(Property::W | Property::H, _) => {
                self.words(CompletionKind::Word, ["auto"].iter());
            }
            Expected::Property(property, kind) => {
                let owners = kinds(index, kind).filter(|kind| kind.has(property));
                self.words(CompletionKind::Word, owners.flat_map(|kind| kind.words(property)));
            }
            Expected::Ease => self.words(CompletionKind::Word, Ease::names()),
            Expected::ControlName => {
                self.words(CompletionKind::NamedControl, index.controls.keys());
            }
            Expected::Handler(_) | Expected::Anything => {}
        }
        match expected {
            _ if self.is_in_string => {}
            Expected::Handler(most) => {
                // A variable may hold a function.
                self.variables();
                self.functions(most);
                self.keywords(&["false"]);
            }
            _ => {
                self.names_in_scope();
                self.keywords(&["true", "false"]);
            }
        }
    }

    fn argument(&mut self, Argument { value, names, given }: &Argument) {
        if let Some(expected) = value.filter(|_| !self.has_colon) {
            self.value(expected);
        }
        let names: Vec<_> = match names {
            _ if self.is_in_string => return,
            Names::None => return,
            Names::Parameters(names) => names.iter().map(|&name| (name, None)).collect(),
            Names::Properties(kind) => properties(self.index, *kind)
                .map(|it| (it.name(), Some(Symbol::Property(it, *kind))))
                .collect(),
        };
        for (name, symbol) in names.iter().filter(|(name, _)| !given.iter().any(|it| it == name)) {
            let text = format!("{name}{}", if self.has_colon { "" } else { ": " });
            self.add(CompletionKind::Property, name, text, symbol.as_ref());
        }
    }

    fn members(&mut self, kind: Option<Class>) {
        use CompletionKind::Method;
        for property in properties(self.index, kind) {
            self.name(CompletionKind::Property, property.name(), &Symbol::Property(property, kind));
        }
        for (name, signature) in method_signatures(kind) {
            self.name(Method, name, &Symbol::Callee(Callee::Method(name, signature)));
        }
        for property in properties(self.index, kind) {
            let [getter, setter] = accessor_names(property);
            self.name(Method, &getter, &Symbol::Callee(Callee::Getter(property)));
            self.name(Method, &setter, &Symbol::Callee(Callee::Setter(property)));
        }
    }

    fn names_in_scope(&mut self) {
        let index = self.index;
        self.variables();
        self.functions(usize::MAX);
        for name in index.controls.keys().filter(|name| is_name(name)) {
            self.name(CompletionKind::NamedControl, name, &Symbol::Control(name.clone()));
        }
        for kind in index.program.classes() {
            self.name(CompletionKind::Control, kind.name(), &Symbol::Callee(Callee::Kind(kind)));
        }
        for (name, signature) in function_signatures() {
            let symbol = Symbol::Callee(Callee::BuiltIn(name, signature));
            self.name(CompletionKind::Function, name, &symbol);
        }
    }

    fn variables(&mut self) {
        let file = self.index.main();
        for token in declarations::variables(file, self.token) {
            self.name(CompletionKind::Variable, file.text(token), &Symbol::Variable(token));
        }
    }

    /// The layout's own, if they have no more than `most` parameters.
    fn functions(&mut self, most: usize) {
        let index = self.index;
        for (name, &place) in &index.functions {
            if index.parameters(place).len() <= most {
                self.name(CompletionKind::Function, name, &Symbol::Callee(Callee::Function(place)));
            }
        }
    }
}

/// The kinds that a control may be of: all of them, unless one is `known`.
fn kinds(index: &Index, known: Option<Class>) -> impl Iterator<Item = Class> {
    index.program.classes().filter(move |kind| known.is_none_or(|known| known == *kind))
}

fn properties(index: &Index, known: Option<Class>) -> impl Iterator<Item = Property> {
    index.program.properties().filter(move |&it| kinds(index, known).any(|kind| kind.has(it)))
}
