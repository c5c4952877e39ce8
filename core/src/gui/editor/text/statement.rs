//! Putting statements in and taking them out, with the file's own line ends, indents and braces.

use std::ops::Range;

use super::indents::reindent;
use super::splice::{Splice, apply};
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree, Token};
use crate::kit_rules;

const BREAKS: [char; 2] = ['\r', '\n'];
const BLANKS: [char; 2] = [' ', '\t'];

/// A place between statements.
#[derive(Clone, Debug)]
pub(crate) enum Gap {
    After(Node),
    Before(Node),
    /// The end of a block, or just before its last statement if that is a `return`.
    EndOf(Node),
    /// A new block of children, after this call or chain.
    Inside(Node),
    /// A new function at the end of the file, with this name and these parameters.
    NewFunction(String),
}

/// A statement to put in.
pub(crate) struct Snippet {
    pub text: String,
    /// The indent that its later lines are relative to.
    pub indent: String,
}

impl Snippet {
    pub(crate) fn line(text: String) -> Self {
        Self { text, indent: String::new() }
    }
}

/// A file's text, with the line ends, indent and brace style that new statements must match.
pub(crate) struct SourceFormat<'a> {
    text: &'a str,
    /// Where each line but the first starts. A search back for one is slow in a file of long lines.
    line_starts: Vec<usize>,
    line_end: &'a str,
    /// One level of indentation.
    indent_unit: &'a str,
    /// Whether a `{` has a line to itself.
    lone_braces: bool,
}

impl<'a> SourceFormat<'a> {
    pub(crate) fn new(text: &'a str, root: &Node) -> Self {
        let line_end = match text.find(BREAKS) {
            Some(at) if text[at..].starts_with("\r\n") => "\r\n",
            Some(at) => &text[at..=at],
            None => "\n",
        };
        let line_starts = text.match_indices(BREAKS).map(|(at, _)| at + 1).collect();
        let mut format =
            Self { text, line_starts, line_end, indent_unit: "    ", lone_braces: true };
        let bodies = root.children().filter_map(|function| function.child(Syntax::Block));
        let sample = bodies
            .filter_map(|body| Some((body.range().start, body.first_child()?.range().start)))
            .find(|&(_, first)| format.starts_line(first) && !format.indent(first).is_empty());
        if let Some((brace, first)) = sample {
            (format.indent_unit, format.lone_braces) =
                (format.indent(first), format.starts_line(brace));
        }
        format
    }

    fn line_start(&self, at: usize) -> usize {
        self.line_starts[..self.line_starts.partition_point(|&start| start <= at)]
            .last()
            .map_or(0, |&start| start)
    }

    /// The indent of the line that holds a byte.
    pub(crate) fn indent(&self, at: usize) -> &'a str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches(BLANKS).len()]
    }

    fn starts_line(&self, at: usize) -> bool {
        self.text[self.line_start(at)..at].trim_start_matches(BLANKS).is_empty()
    }

    /// The text of a statement with changes made in it, to be put somewhere else.
    pub(crate) fn snippet(&self, statement: &Node, changes: Vec<Splice>) -> Snippet {
        self.passage(statement.range(), changes)
    }

    /// The same for several statements, with all that is between them.
    pub(crate) fn passage(&self, bytes: Range<usize>, changes: Vec<Splice>) -> Snippet {
        let indent = self.indent(bytes.start).to_owned();
        Snippet { text: apply(self.text, bytes, changes).0, indent }
    }

    /// Statements from anywhere, with this file's line ends and indents.
    pub(crate) fn adopt(&self, text: &str) -> Snippet {
        Snippet::line(reindent(text, self.indent_unit).join(self.line_end))
    }

    /// A snippet with no indent on its first line, and the later ones moved as far.
    pub(crate) fn flush_left(&self, snippet: &Snippet) -> String {
        self.lines(std::slice::from_ref(snippet), "").split_off(self.line_end.len())
    }

    pub(crate) fn line_end(&self) -> &str {
        self.line_end
    }

    /// Where a statement ends, with any comment after it if it has its lines to itself.
    pub(crate) fn end_with_comment(&self, first: &Node, last: &Node) -> usize {
        let end = last
            .last_token()
            .as_ref()
            .and_then(line_end)
            .filter(|_| self.starts_line(first.range().start));
        end.unwrap_or(last.range().end)
    }

    /// Puts whole functions at the end of the file, after a blank line.
    pub(crate) fn append(&self, functions: &str) -> Splice {
        let blank = self.text.trim_start_matches('\u{feff}').is_empty();
        let breaks = if blank { 0 } else { 2 - usize::from(self.text.ends_with(BREAKS)) };
        Splice::insert(
            self.text.len(),
            format!("{}{functions}{}", self.line_end.repeat(breaks), self.line_end),
        )
    }

    /// Adds a method to the chain that ends at a byte: on the same line if that stays short, or else on its own.
    pub(crate) fn chain(&self, at: usize, method: &str) -> Splice {
        const WIDEST_LINE: usize = 120;
        let (start, indent) = (self.line_start(at), self.indent(at));
        if self.text[start..at].chars().count() + method.len() < WIDEST_LINE {
            return Splice::insert(at, method);
        }
        let step =
            if self.text[start + indent.len()..].starts_with('.') { "" } else { self.indent_unit };
        Splice::insert(at, [self.line_end, indent, step, method].concat())
    }

    /// Puts a call with a block of `snippets` in place of some statements. What it makes becomes the selection.
    pub(crate) fn enclose(&self, bytes: Range<usize>, call: &str, snippets: &[Snippet]) -> Splice {
        let block = if self.starts_line(bytes.start) {
            self.block(snippets, self.indent(bytes.start))
        } else {
            format!(" {{{} }}", self.inline(snippets))
        };
        Splice { selects: true, ..Splice::replace(bytes, [call, &block].concat()) }
    }

    /// Puts what a block holds in place of the statement that it is in. What that makes becomes the selection.
    pub(crate) fn unblock(&self, statement: &Node, block: &Node, changes: Vec<Splice>) -> Splice {
        let inside = &self.text[block.range().start + 1..block.range().end - 1];
        let start = block.range().end - 1 - inside.trim_start().len();
        let mut body = self.passage(start..start + inside.trim().len(), changes);
        // A comment beside the `{` is indented less than what follows it.
        self.indent(block.first_child().map_or(start, |it| it.range().start))
            .clone_into(&mut body.indent);
        let outside =
            statement.descendants_with_tokens().filter_map(rowan::NodeOrToken::into_token);
        let comments = outside.filter(|it| {
            let is_flag = it.text().starts_with("/* @");
            it.kind() == Syntax::Comment
                && !is_flag
                && !block.text_range().contains_range(it.text_range())
        });
        let snippets: Vec<_> =
            comments.map(|it| Snippet::line(it.text().to_owned())).chain([body]).collect();
        let indent = self.indent(statement.range().start);
        let mut text = self.lines(&snippets, indent).split_off(self.line_end.len() + indent.len());
        if statement.last_token().as_ref().and_then(line_end).is_none() {
            text += self.after_comment(&text);
        }
        Splice { selects: true, ..Splice::replace(statement.range(), text) }
    }

    /// Takes a statement out, with its line if it has one to itself. A comment beside it stays.
    pub(crate) fn remove(&self, statement: &Node) -> Splice {
        self.remove_bytes(statement.range())
    }

    /// The bytes that go elsewhere with a statement. They include a comment that only it stands before.
    pub(crate) fn extent(&self, statement: &Node) -> Range<usize> {
        let Range { start, end } = statement.range();
        let far = if kit_rules::has_first_screens() {
            end
        } else {
            self.end_with_comment(statement, statement)
        };
        start..end + self.text[end..far].trim_end().len()
    }

    /// Takes a statement out, to be put elsewhere with its comment and with changes made in it.
    pub(crate) fn take(&self, statement: &Node, changes: Vec<Splice>) -> (Splice, Snippet) {
        (self.remove_bytes(self.extent(statement)), self.passage(self.extent(statement), changes))
    }

    fn remove_bytes(&self, range: Range<usize>) -> Splice {
        let before = self.text[..range.start].trim_end_matches(BLANKS);
        let after = self.text[range.end..].trim_start_matches(BLANKS);
        let end = self.text.len() - after.len();
        Splice::remove(match (before.ends_with(BREAKS), after.starts_with(BREAKS)) {
            (true, true) => before.len() - if before.ends_with("\r\n") { 2 } else { 1 }..end,
            (true, false) => range.start..end,
            (false, _) => before.len()..range.end,
        })
    }

    /// Puts statements in a gap. What they make becomes the selection.
    pub(crate) fn insert(&self, gap: &Gap, snippets: &[Snippet]) -> Vec<Splice> {
        self.splices(gap, snippets).unwrap_or_default()
    }

    fn splices(&self, gap: &Gap, snippets: &[Snippet]) -> Option<Vec<Splice>> {
        let put = |at, text| Splice { selects: true, ..Splice::insert(at, text) };
        let after = |token: Token, indent: &str| {
            if let Some(end) = line_end(&token) {
                return vec![put(end, self.lines(snippets, indent))];
            }
            vec![put(token.text_range().end().into(), self.inline(snippets))]
        };
        let indent = |node: &Node| self.indent(node.range().start);
        Some(match gap {
            Gap::After(statement) => after(statement.last_token()?, indent(statement)),
            Gap::Before(statement) => {
                let mut earlier = std::iter::successors(statement.first_token(), Token::prev_token);
                earlier.next();
                after(earlier.find(|token| !token.kind().is_trivia())?, indent(statement))
            }
            Gap::EndOf(block) => match block.last_child() {
                Some(last) if last.kind() == Syntax::Return => {
                    self.splices(&Gap::Before(last), snippets)?
                }
                Some(last) => self.splices(&Gap::After(last), snippets)?,
                None => {
                    // After any comment in it, and before the space that leads to its `}`.
                    let close = block.range().end - 1;
                    let end = self.text[..close].trim_end().len();
                    let lines = self.lines(snippets, &[indent(block), self.indent_unit].concat());
                    let closing = (!self.text[end..close].contains(BREAKS)).then(|| {
                        Splice::replace(end..close, [self.line_end, indent(block)].concat())
                    });
                    [put(end, lines)].into_iter().chain(closing).collect()
                }
            },
            Gap::Inside(holder) => {
                let block = self.block(snippets, indent(holder));
                let statement = holder.parent().filter(|it| it.kind() == Syntax::Statement);
                let semicolon = statement.and_then(|statement| statement.last_token());
                match semicolon.filter(|token| token.kind() == Syntax::Semicolon) {
                    Some(semicolon) => {
                        let range: Range<usize> = semicolon.text_range().into();
                        let at = line_end(&semicolon).filter(|_| self.lone_braces);
                        vec![put(at.unwrap_or(range.end), block), Splice::remove(range)]
                    }
                    None => vec![put(holder.range().end, block)],
                }
            }
            Gap::NewFunction(head) => {
                vec![Splice {
                    selects: true,
                    ..self.append(&format!("{head}{}", self.block(snippets, "")))
                }]
            }
        })
    }

    /// The snippets on one line, each after a space.
    fn inline(&self, snippets: &[Snippet]) -> String {
        snippets
            .iter()
            .flat_map(|snippet| [" ", &snippet.text, self.after_comment(&snippet.text)])
            .collect()
    }

    /// A line end if some statements end in a comment that would take in whatever follows on its line.
    fn after_comment(&self, statements: &str) -> &'a str {
        let last = || SyntaxTree::parse_statements(statements).root().last_token();
        let is_open = statements.contains("//")
            && last().is_some_and(|it| it.kind() == Syntax::Comment && it.text().starts_with("//"));
        if is_open { self.line_end } else { "" }
    }

    /// The snippets, each after a line end and an indent.
    fn lines(&self, snippets: &[Snippet], indent: &str) -> String {
        let start = [self.line_end, indent].concat();
        let line = |snippet: &Snippet| {
            let mut lines = snippet.text.split(self.line_end);
            let first = [&start, lines.next().unwrap_or_default()].concat();
            lines.fold(first, |all, line| match line.strip_prefix(&snippet.indent) {
                Some(rest) if !rest.is_empty() => all + &start + rest,
                _ => all + self.line_end + line,
            })
        };
        snippets.iter().map(line).collect()
    }

    /// The snippets in braces, to follow something on a line with this indent.
    fn block(&self, snippets: &[Snippet], indent: &str) -> String {
        let line = [self.line_end, indent].concat();
        let lines = self.lines(snippets, &[indent, self.indent_unit].concat());
        format!("{}{{{lines}{line}}}", if self.lone_braces { &line } else { " " })
    }
}

/// Where a token's line ends, if only comments follow it there.
fn line_end(token: &Token) -> Option<usize> {
    std::iter::successors(token.next_token(), Token::next_token)
        .take_while(|token| token.kind().is_trivia())
        .filter(|token| token.kind() == Syntax::Space)
        .find_map(|space| {
            Some(usize::from(space.text_range().start()) + space.text().find(BREAKS)?)
        })
}
