//! Source text to a lossless tree.
//!
//! Invariants: parsing never fails; the tree holds every byte; no node starts or ends with white
//! space or a comment; and since operators and suffixes are kept in flat runs, the depth of the
//! tree is bounded by the nesting limit, so it is safe to recurse over.

mod change;
mod grammar;
mod literal;
mod parser;
mod reparse;
mod token;

use std::fmt;
use std::ops::Range;

pub(super) use change::difference;
pub(super) use literal::{quote, unquote};
pub(super) use token::{Syntax, is_name};

use super::diagnostic::Fault;

pub(super) type Node = rowan::SyntaxNode<Syntax>;
pub(super) type Token = rowan::SyntaxToken<Syntax>;

/// A parsed layout file. It keeps every byte, comments included, even of a broken file.
///
/// ```
/// use anglerfish_core::gui::SyntaxTree;
///
/// let broken = "Main ( { // unfinished\r\n";
/// let tree = SyntaxTree::parse(broken);
/// assert!(!tree.is_valid());
/// assert_eq!(tree.to_string(), broken);
/// ```
#[derive(Clone, Debug)]
pub struct SyntaxTree {
    green: rowan::GreenNode,
    pub(super) errors: Vec<(Range<usize>, Fault)>,
}

impl SyntaxTree {
    /// Parses a file, recovering from errors.
    pub fn parse(text: &str) -> Self {
        let (green, errors) = parser::Parser::new(text).run(grammar::item);
        Self { green, errors }
    }

    /// Parses statements that stand outside any function, such as a call from the command line.
    pub(super) fn parse_statements(text: &str) -> Self {
        let (green, errors) = parser::Parser::new(text).run(grammar::statement);
        Self { green, errors }
    }

    /// The tree of `new`, given that this is the tree of `old`. The two share all that has not changed.
    pub(super) fn edited(&self, old: &str, new: &str) -> Self {
        let (old, changed) = difference(old, new);
        if old.is_empty() && changed.is_empty() {
            return self.clone();
        }
        let green = self.is_valid().then(|| reparse::reparse(&self.root(), new, &old, &changed));
        green.flatten().map_or_else(|| Self::parse(new), |green| Self { green, errors: Vec::new() })
    }

    /// The tokens that are `wanted`, which is shown each kind and text in order. It is many times faster than
    /// a walk over the nodes.
    pub(super) fn find_tokens(&self, mut wanted: impl FnMut(Syntax, &str) -> bool) -> Vec<Token> {
        fn search(
            green: &rowan::GreenNodeData,
            at: &mut rowan::TextSize,
            visit: &mut impl FnMut(&rowan::GreenTokenData, rowan::TextSize),
        ) {
            for child in green.children() {
                match child {
                    rowan::NodeOrToken::Node(node) => search(node, at, visit),
                    rowan::NodeOrToken::Token(token) => {
                        visit(token, *at);
                        *at += token.text_len();
                    }
                }
            }
        }
        let (root, mut found) = (self.root(), Vec::new());
        search(&self.green, &mut 0.into(), &mut |token, at| {
            if wanted(<Syntax as rowan::Language>::kind_from_raw(token.kind()), token.text()) {
                found.extend(
                    root.covering_element(rowan::TextRange::at(at, token.text_len())).into_token(),
                );
            }
        });
        found
    }

    /// The nodes whose own name is one of `names`, such as the calls of a function.
    pub(super) fn nodes_named(&self, names: &[&str]) -> impl Iterator<Item = Node> + use<> {
        let tokens = self.find_tokens(|kind, text| kind == Syntax::Name && names.contains(&text));
        tokens.into_iter().filter_map(|token| token.parent())
    }

    /// Whether the text was free of syntax errors.
    pub fn is_valid(&self) -> bool {
        self.errors.is_empty()
    }

    pub(super) fn root(&self) -> Node {
        Node::new_root(self.green.clone())
    }
}

impl fmt::Display for SyntaxTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().fmt(f)
    }
}

/// The questions that the compiler and the editor ask of a node.
pub(super) trait NodeExt {
    /// Its bytes in the source.
    fn range(&self) -> Range<usize>;
    /// Its own tokens, without white space and comments.
    fn tokens(&self) -> impl Iterator<Item = Token>;
    /// Its first own token that is a name.
    fn name(&self) -> Option<Token>;
    /// Whether its [`name`](Self::name) is this one.
    fn is_named(&self, name: &str) -> bool {
        self.name().is_some_and(|it| it.text() == name)
    }
    /// Its first child of that kind.
    fn child(&self, kind: Syntax) -> Option<Node>;
    /// The arguments of a call or a method: the positional ones, then the `name: value` ones.
    fn arguments(&self) -> (Vec<Node>, Vec<Node>);
    /// The text of a string literal.
    fn string(&self) -> Option<String>;
}

impl NodeExt for Node {
    fn range(&self) -> Range<usize> {
        self.text_range().into()
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.children_with_tokens()
            .filter_map(rowan::NodeOrToken::into_token)
            .filter(|token| !token.kind().is_trivia())
    }

    fn name(&self) -> Option<Token> {
        self.tokens().find(|token| token.kind() == Syntax::Name)
    }

    fn child(&self, kind: Syntax) -> Option<Node> {
        self.children().find(|child| child.kind() == kind)
    }

    fn arguments(&self) -> (Vec<Node>, Vec<Node>) {
        let all = self.child(Syntax::Arguments).into_iter().flat_map(|list| list.children());
        all.partition(|argument| argument.kind() != Syntax::Named)
    }

    fn string(&self) -> Option<String> {
        let token = self.first_token().filter(|_| self.kind() == Syntax::Literal)?;
        (token.kind() == Syntax::String).then(|| unquote(token.text()).ok())?
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::{Config, RngSeed};

    use super::SyntaxTree;

    const TEXT: &str = "Main ()\n{\n  let a = 1; // é\n  if (a) { A (); }\n  P (1, \"x\") { B (); C (2); D (); }\n  ; E ();\n  { }\n}\nF () {}";
    const PIECES: &[&str] = &[
        "", " ", "\n", "1", "G ();", "//", "/*", "*/", "\"", "{", "}", "else { }", ".f ()", ";",
        "é", "} H () {",
    ];

    proptest! {
        #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn an_edit_gives_the_tree_and_the_errors_that_a_whole_parse_does(at: Index, length in 0..12_usize, piece in select(PIECES)) {
            let start = TEXT.floor_char_boundary(at.index(TEXT.len()));
            let text = [&TEXT[..start], piece, &TEXT[TEXT.floor_char_boundary(start + length)..]].concat();
            let (again, whole) = (SyntaxTree::parse(TEXT).edited(TEXT, &text), SyntaxTree::parse(&text));
            prop_assert_eq!((again.green, again.errors), (whole.green, whole.errors));
        }
    }
}
