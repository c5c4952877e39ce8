//! The grammar, one function to a rule. Each recovers from errors by itself.

use super::Syntax as S;
use super::parser::Parser;
use crate::gui::diagnostic::Fault;

/// `Include ("file");` or `Name (a, b) { … }`
pub(super) fn item(p: &mut Parser<'_>) {
    let at_item = |p: &Parser<'_>| p.at(S::Name) && p.peek(1) == S::OpenParen;
    if !at_item(p) {
        if p.at(S::Name) && p.peek(1) == S::OpenBrace {
            let fault = Fault::from("a function needs `()` after its name");
            p.error(p.current_range(), fault);
        }
        p.expected("a function such as `Main () { … }`");
        return p.skip_until(|p| at_item(p) && !at_call(p));
    }
    let mark = p.mark();
    if p.current_text() == "Include" {
        p.recovered();
        p.bump();
        p.bump();
        p.expect(S::String, "a file name in quotes");
        p.expect(S::CloseParen, "`)`");
        p.eat(S::Semicolon);
        return p.wrap(mark, S::Include);
    }
    p.recovered();
    p.suspect = None;
    if at_call(p) {
        let fault = Fault::from("a call cannot stand outside a function");
        p.error(p.current_range(), fault.help("put it inside `Main () { … }`"));
        p.bump();
        return p.skip_until(|p| at_item(p) && !at_call(p));
    }
    p.bump();
    p.nested(S::Parameters, |p| {
        separated(p, S::CloseParen, "`,` or `)`", |p| p.expect(S::Name, "a parameter name"));
    });
    if p.at(S::OpenBrace) {
        block(p);
        p.eat(S::Semicolon);
    } else {
        p.expected("`{`");
    }
    p.wrap(mark, S::Function);
}

/// Whether the `Name (` that comes next starts a call, and not a function or an `Include`.
fn at_call(p: &Parser<'_>) -> bool {
    let end = (2..64).find(|&ahead| !matches!(p.peek(ahead), S::Name | S::Comma));
    let is_call = |end| match p.peek(end) {
        S::CloseParen => matches!(p.peek(end + 1), S::Semicolon | S::Dot),
        first => starts_expression(first),
    };
    p.current_text() != "Include" && end.is_some_and(is_call)
}

/// An opening bracket, then items with commas between them, then `close`.
fn separated(p: &mut Parser<'_>, close: S, wanted: &str, mut item: impl FnMut(&mut Parser<'_>)) {
    p.bump();
    while !p.at(close) && !p.at(S::End) {
        item(p);
        if !p.eat(S::Comma) {
            break;
        }
    }
    if !p.eat(close) {
        p.expected(wanted);
        p.skip_until(|p| p.at(close) || p.at(S::Semicolon) || at_boundary(p));
        p.eat(close);
    }
}

/// Whether a statement may well start or end here.
fn at_boundary(p: &Parser<'_>) -> bool {
    p.at(S::OpenBrace) || p.at(S::CloseBrace) || p.at_line_start()
}

fn block(p: &mut Parser<'_>) {
    if !p.at(S::OpenBrace) {
        return p.expected("`{`");
    }
    p.nested(S::Block, |p| {
        let (opening, indentation) = (p.current_range(), p.indentation());
        p.bump();
        p.recovered();
        while !p.at(S::CloseBrace) && !p.at(S::End) {
            statement(p);
        }
        if p.at(S::CloseBrace) && p.at_line_start() && p.indentation() < indentation {
            p.suspect.get_or_insert(opening.clone());
        }
        if !p.eat(S::CloseBrace) {
            let opening = p.suspect.take().unwrap_or(opening);
            p.error(opening, Fault::from("this `{` is never closed").help("add the missing `}`"));
        }
    });
}

pub(super) fn statement(p: &mut Parser<'_>) {
    let mark = p.mark();
    let kind = match p.peek(0) {
        S::Semicolon => return p.bump(),
        S::OpenBrace => return block(p),
        S::LetWord => {
            p.bump();
            p.expect(S::Name, "a variable name");
            p.expect(S::Equals, "`=`");
            expression(p);
            end_statement(p);
            S::Let
        }
        S::IfWord => {
            branches(p);
            S::If
        }
        S::ForWord => {
            p.bump();
            p.expect(S::OpenParen, "`(`");
            p.expect(S::Name, "a variable name");
            p.expect(S::InWord, "`in`");
            expression(p);
            if p.eat(S::DotDot) {
                expression(p);
            }
            body(p);
            S::For
        }
        S::ReturnWord => {
            p.bump();
            if starts_expression(p.peek(0)) {
                expression(p);
            }
            end_statement(p);
            S::Return
        }
        first if starts_expression(first) => {
            expression(p);
            if p.eat(S::Equals) {
                expression(p);
            }
            end_statement(p);
            S::Statement
        }
        _ => {
            p.expected("a statement");
            p.bump();
            p.skip_until(|p| p.after(S::Semicolon) || at_boundary(p));
            S::Skipped
        }
    };
    p.wrap(mark, kind);
    if p.after(S::Semicolon) || p.after(S::CloseBrace) || p.at_line_start() {
        p.recovered();
    }
}

fn branches(p: &mut Parser<'_>) {
    while p.eat(S::IfWord) {
        p.expect(S::OpenParen, "`(`");
        expression(p);
        body(p);
        if !p.eat(S::ElseWord) {
            return;
        }
    }
    block(p);
}

/// The `) { … }` that ends the head of an `if` or a `for`.
fn body(p: &mut Parser<'_>) {
    p.expect(S::CloseParen, "`)`");
    if p.is_recovering() {
        p.skip_until(at_boundary);
    }
    block(p);
}

/// The `;`, which is optional after a block of children and at the end of the text.
fn end_statement(p: &mut Parser<'_>) {
    if !p.eat(S::Semicolon) && !p.after(S::CloseBrace) && !p.at(S::End) {
        p.expected("`;`");
        p.skip_until(|p| p.after(S::Semicolon) || at_boundary(p));
    }
}

fn starts_expression(kind: S) -> bool {
    matches!(kind, S::Name | S::Number | S::String | S::True | S::False)
        || matches!(kind, S::OpenParen | S::OpenBracket | S::Minus | S::Not)
}

fn expression(p: &mut Parser<'_>) {
    let at_operator = |p: &Parser<'_>| p.peek(0).precedence().is_some() && !p.after(S::CloseBrace);
    let mark = p.mark();
    operand(p);
    if at_operator(p) {
        while at_operator(p) {
            p.bump();
            operand(p);
        }
        p.wrap(mark, S::Binary);
    }
}

fn operand(p: &mut Parser<'_>) {
    if p.at(S::Minus) || p.at(S::Not) {
        return p.nested(S::Unary, |p| {
            p.bump();
            operand(p);
        });
    }
    if !starts_expression(p.peek(0)) {
        return p.expected("a value");
    }
    let mark = p.mark();
    primary(p);
    let at_children = |p: &Parser<'_>| p.at(S::OpenBrace) && !p.is_recovering();
    if p.at(S::Dot) || p.at(S::OpenBracket) || at_children(p) {
        while suffix(p) {}
        if at_children(p) {
            block(p);
        }
        p.wrap(mark, S::Chain);
    }
}

fn suffix(p: &mut Parser<'_>) -> bool {
    match p.peek(0) {
        S::Dot => {
            let mark = p.mark();
            p.bump();
            p.expect(S::Name, "a property or a method");
            if p.at(S::OpenParen) {
                arguments(p);
            }
            p.wrap(mark, S::Member);
        }
        S::OpenBracket => enclosed(p, S::Index, S::CloseBracket, "`]`"),
        _ => return false,
    }
    true
}

fn enclosed(p: &mut Parser<'_>, kind: S, close: S, wanted: &str) {
    p.nested(kind, |p| {
        p.bump();
        expression(p);
        p.expect(close, wanted);
    });
}

fn primary(p: &mut Parser<'_>) {
    let mark = p.mark();
    match p.peek(0) {
        S::OpenParen => enclosed(p, S::Parenthesised, S::CloseParen, "`)`"),
        S::OpenBracket => {
            p.nested(S::List, |p| separated(p, S::CloseBracket, "`,` or `]`", expression));
        }
        S::Name if p.peek(1) == S::OpenParen => {
            p.bump();
            arguments(p);
            p.wrap(mark, S::Call);
        }
        first => {
            p.bump();
            p.wrap(mark, if first == S::Name { S::Variable } else { S::Literal });
        }
    }
}

fn arguments(p: &mut Parser<'_>) {
    let mut named = false;
    p.nested(S::Arguments, |p| {
        separated(p, S::CloseParen, "`,` or `)`", |p| {
            if p.at(S::Name) && p.peek(1) == S::Colon {
                named = true;
                let mark = p.mark();
                p.bump();
                p.bump();
                expression(p);
                return p.wrap(mark, S::Named);
            }
            if named {
                let fault = Fault::from("a plain argument cannot follow a `name: value` one");
                p.error(p.current_range(), fault.help("move it before the properties"));
            }
            expression(p);
        });
    });
}
