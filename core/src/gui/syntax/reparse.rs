//! Parses again only the statements that an edit has touched.

use std::ops::Range;

use rowan::{GreenNode, NodeOrToken, TextRange};

use super::grammar;
use super::parser::Parser;
use super::token::Syntax;

type Node = rowan::SyntaxNode<Syntax>;

/// The tree of `text`, in which the bytes `new` stand where `old` did in the valid tree `root`. With `None`,
/// the whole text must be parsed: the change has an error, or reaches past the block that it is in.
pub(super) fn reparse(
    root: &Node,
    text: &str,
    old: &Range<usize>,
    new: &Range<usize>,
) -> Option<GreenNode> {
    let bytes = |node: &Node| Range::<usize>::from(node.text_range());
    let covering =
        root.covering_element(TextRange::new((old.start as u32).into(), (old.end as u32).into()));
    let covering = covering.as_node().cloned().or_else(|| covering.parent())?;
    let holds = |it: &Node| {
        it.kind() == Syntax::Block && bytes(it).start < old.start && old.end < bytes(it).end
    };
    let block = covering.ancestors().find(holds)?;
    let green = block.green();

    // The window reaches to the nearest untouched statement on each side, or else to the brace. If those two
    // come out as they were, the change has run into nothing beyond them.
    let (count, inside) = (green.children().len(), bytes(&block).start + 1..bytes(&block).end - 1);
    let (mut before, mut after, mut at) = (None, None, bytes(&block).start);
    for (index, child) in green.children().enumerate() {
        let end = at + usize::from(child.text_len());
        if child.as_node().is_some() && end < old.start {
            before = Some((index, at));
        } else if child.as_node().is_some() && at > old.end {
            after = Some((index, end));
            break;
        }
        at = end;
    }
    let ((first, start), (last, end)) =
        (before.unwrap_or((1, inside.start)), after.unwrap_or((count - 2, inside.end)));
    let window = format!("{{{}}}", &text[start..end - old.end + new.end]);
    let (file, errors) =
        Parser::new(&window).nested_in(block.ancestors().count()).run(grammar::statement);
    let parsed = file
        .children()
        .next()?
        .into_node()
        .filter(|_| errors.is_empty() && file.children().len() == 1)?;
    let fresh: Vec<_> = parsed.children().skip(1).take(parsed.children().len() - 2).collect();
    let is_kept = |index: Option<(usize, usize)>, now: Option<&NodeOrToken<_, _>>| {
        index.is_none_or(|(index, _)| green.children().nth(index).as_ref() == now)
    };
    (is_kept(before, fresh.first()) && is_kept(after, fresh.last())).then(|| {
        block.replace_with(
            green.splice_children(first..=last, fresh.iter().copied().map(NodeOrToken::to_owned)),
        )
    })
}
