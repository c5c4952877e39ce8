//! Changes the value of an expression by editing one constant in it, so that the rest stays code.

use std::collections::BTreeMap;

use super::splice::Splice;
use crate::gui::syntax::{Node, NodeExt, Syntax, Token, difference, quote};
use crate::gui::value::Value;

/// A number as source text, free of the noise that float arithmetic leaves.
pub(crate) fn numeral(number: f64) -> String {
    Value::from((number * 1e9).round() / 1e9).to_string()
}

/// A distance with no more than two decimals.
pub(crate) fn round_distance(distance: f32) -> f64 {
    (f64::from(distance) * 100.0).round() / 100.0
}

/// The source text of a plain value. Controls, functions and paths have none.
pub(crate) fn literal(value: &Value) -> Option<String> {
    match value {
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        Value::Text(text) => Some(quote(text)),
        Value::Message(message) if message.arguments.is_empty() => {
            Some(format!("tr ({})", quote(&message.key)))
        }
        Value::List(items) => {
            let items: Option<Vec<_>> = items.iter().map(literal).collect();
            Some(format!("[{}]", items?.join(", ")))
        }
        _ => None,
    }
}

/// The value of `5` or `-5`.
pub(crate) fn number(node: &Node) -> Option<f64> {
    let first = node.first_token()?;
    match (node.kind(), first.kind()) {
        (Syntax::Literal, Syntax::Number) => first.text().parse().ok(),
        (Syntax::Unary, Syntax::Minus) => Some(-number(&node.first_child()?)?),
        _ => None,
    }
}

fn is_additive(token: &Token) -> bool {
    matches!(token.kind(), Syntax::Plus | Syntax::Minus)
}

/// The operands that a sum adds or subtracts as they are, each with the sign before it, if any.
/// Anything else is a sum of one term.
pub(crate) fn terms(expression: &Node) -> Vec<(Option<Token>, Node)> {
    if expression.kind() != Syntax::Binary {
        return vec![(None, expression.clone())];
    }
    let operators: Vec<Token> = expression.tokens().collect();
    let term = |(at, operand): (usize, Node)| {
        let before = at.checked_sub(1).and_then(|at| operators.get(at));
        let alone = before.into_iter().chain(operators.get(at)).all(is_additive);
        alone.then(|| (before.cloned(), operand))
    };
    expression.children().enumerate().filter_map(term).collect()
}

/// Adds `by` to an expression. Adding 5 turns `7` into `12`, `y+dy` into `y+dy+5`, and `y+dy+5` into
/// `y+dy+10`. A last term that reaches 0 is removed, so that moving back restores the text.
pub(crate) fn shift(expression: &Node, by: f64, spacing: &mut Spacing) -> Vec<Splice> {
    if let (Syntax::Parenthesised, Some(inner)) = (expression.kind(), expression.first_child()) {
        return shift(&inner, by, spacing);
    }
    let sign_of = |number: f64| if number < 0.0 { "-" } else { "+" };
    let mut terms = terms(expression).into_iter().rev();
    let Some((old, sign, operand)) = terms.find_map(|(sign, it)| Some((number(&it)?, sign, it)))
    else {
        let gap = if spacing.is_tight(expression) { "" } else { " " };
        let term = format!("{gap}{}{gap}{}", sign_of(by), numeral(by.abs()));
        return vec![Splice::insert(expression.range().end, term)];
    };
    let Some(sign) = sign else { return vec![Splice::replace(operand.range(), numeral(old + by))] };
    let new = if sign.kind() == Syntax::Minus { by - old } else { by + old };
    let digits = numeral(new.abs());
    let has_comment = expression.children_with_tokens().any(|it| it.kind() == Syntax::Comment);
    match operand.prev_sibling() {
        Some(rest) if digits == "0" && operand.next_sibling().is_none() && !has_comment => {
            vec![Splice::remove(rest.range().end..operand.range().end)]
        }
        _ => vec![
            Splice::replace(sign.text_range().into(), sign_of(new)),
            Splice::replace(operand.range(), digits),
        ],
    }
}

/// Whether the first operator in each node that has been searched has no space around it. An edit
/// keeps one, since searching a whole function for each of its controls is quadratic.
#[derive(Default)]
pub(crate) struct Spacing(BTreeMap<(usize, usize), Option<bool>>);

impl Spacing {
    /// Whether the nearest operator is written with no space around it.
    fn is_tight(&mut self, expression: &Node) -> bool {
        let search = |scope: &Node| {
            let binary = scope.descendants().find(|node| node.kind() == Syntax::Binary)?;
            let before = binary.tokens().next()?.prev_token();
            Some(before.is_some_and(|before| !before.kind().is_trivia()))
        };
        let known = |scope: Node| {
            *self
                .0
                .entry((scope.range().start, scope.range().end))
                .or_insert_with(|| search(&scope))
        };
        expression.ancestors().find_map(known).unwrap_or(false)
    }
}

/// Changes the value of a text expression from `old` to `new`, by editing its first or last string
/// or by adding one at the end. Returns `None` if none of those is enough.
pub(crate) fn reword(
    expression: &Node,
    old: &str,
    new: &str,
    spacing: &mut Spacing,
) -> Option<Splice> {
    let (changed, _) = difference(old, new);
    let joined: Vec<Node> = terms(expression).into_iter().map(|(_, operand)| operand).collect();
    let string = |end: Option<Node>| {
        let end = end.filter(|end| joined.contains(end))?;
        Some((end.string()?, end))
    };
    if let Some((last, node)) = string(expression.last_child())
        && let Some(head) = old.strip_suffix(&last)
        && let Some(last) = new.strip_prefix(head)
    {
        return Some(Splice::replace(node.range(), quote(last)));
    }
    if let Some((first, node)) = string(expression.first_child())
        && let Some(tail) = old.strip_prefix(&first)
        && let Some(first) = new.strip_suffix(tail)
    {
        return Some(Splice::replace(node.range(), quote(first)));
    }
    // A comparison binds more loosely than the `+` would.
    let is_sum = expression.tokens().all(|it| it.kind().precedence().is_none_or(|it| it >= 5));
    let appends = changed.start == old.len() && expression.kind() != Syntax::Literal && is_sum;
    appends.then(|| {
        let plus = if spacing.is_tight(expression) { "+" } else { " + " };
        Splice::insert(expression.range().end, format!("{plus}{}", quote(&new[old.len()..])))
    })
}

/// Adds `name: value` as the last argument of a call. `is_first` is false if the same edit has
/// already added one, which this must follow with a comma.
pub(crate) fn add_argument(call: &Node, name: &str, value: &str, is_first: bool) -> Option<Splice> {
    let arguments = call.child(Syntax::Arguments)?;
    let end = arguments.last_child().map(|last| last.range().end);
    let comma = if end.is_none() && is_first { "" } else { ", " };
    Some(Splice::insert(
        end.unwrap_or(arguments.range().start + 1),
        format!("{comma}{name}: {value}"),
    ))
}

/// Adds a plain argument after another.
pub(crate) fn add_after(argument: &Node, value: &str) -> Splice {
    Splice::insert(argument.range().end, format!(", {value}"))
}

/// Takes an argument out of its call, with one comma. Comments between arguments stay.
pub(crate) fn remove_argument(argument: &Node) -> Vec<Splice> {
    let way = match argument.prev_sibling() {
        Some(_) => rowan::Direction::Prev,
        None => rowan::Direction::Next,
    };
    let between =
        argument.siblings_with_tokens(way).skip(1).map_while(rowan::NodeOrToken::into_token);
    let between: Vec<Token> = between.collect();
    let commented = between.iter().any(|token| token.kind() == Syntax::Comment);
    let goes = |token: &&Token| match token.kind() {
        Syntax::Space => !commented,
        kind => kind == Syntax::Comma,
    };
    let gaps = between.iter().filter(goes).map(|token| token.text_range().into());
    gaps.chain([argument.range()]).map(Splice::remove).collect()
}
