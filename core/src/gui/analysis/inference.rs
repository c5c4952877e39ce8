//! Which kind of control an expression gives, where the text shows it.

use super::declarations;
use super::index::{Callee, Index, Place};
use super::tokens::back;
use crate::gui::control::Class;
use crate::gui::syntax::Syntax as S;

/// The kind of the control before the dot of a member in the layout's own file.
pub(super) fn of_receiver(index: &Index, member: usize) -> Option<Class> {
    Search::new(index).expression(Place { file: 0, token: back(member, 2) })
}

/// The kind of control that the call of a name in the layout's own file gives.
pub(super) fn of_call(index: &Index, name: usize) -> Option<Class> {
    Search::new(index).call(Place { file: 0, token: name })
}

/// The kind of the controls that have a name.
pub(super) fn of_named(index: &Index, name: &str) -> Option<Class> {
    Search::new(index).named(name)
}

struct Search<'a> {
    index: &'a Index,
    /// The steps that are left. Functions may return one another's results without end.
    fuel: u32,
}

impl<'a> Search<'a> {
    fn new(index: &'a Index) -> Self {
        Self { index, fuel: 100 }
    }

    /// The expression whose last token is at `end`.
    fn expression(&mut self, end: Place) -> Option<Class> {
        self.fuel = self.fuel.checked_sub(1)?;
        let (file, at) = (&self.index.files[end.file], |token| Place { token, ..end });
        match file.kind(end.token) {
            S::CloseBrace => self.expression(at(back(file.opener(end.token)?, 1))),
            S::CloseParen => self.call(at(back(file.opener(end.token)?, 1))),
            S::Name if file.kind(back(end.token, 1)) != S::Dot => {
                match declarations::variable(file, end.token) {
                    Some(name) if file.kind(name + 1) == S::Equals => self.statement(at(name)),
                    Some(_) => None,
                    None => self.named(file.text(end.token)),
                }
            }
            _ => None,
        }
    }

    /// The expression at the end of the statement that holds `start`.
    fn statement(&mut self, start: Place) -> Option<Class> {
        let file = &self.index.files[start.file];
        let mut rest = file.inside(file.parent(start.token)?).filter(|&at| at > start.token);
        let token = rest.find_map(|at| match file.kind(at) {
            S::Semicolon => Some(back(at, 1)),
            S::CloseBrace => Some(at),
            _ => None,
        })?;
        self.expression(Place { token, ..start })
    }

    fn call(&mut self, name: Place) -> Option<Class> {
        self.fuel = self.fuel.checked_sub(1)?;
        let file = &self.index.files[name.file];
        let receiver = Place { token: back(name.token, 2), ..name };
        match self.index.callee(file, name.token)? {
            Callee::Kind(kind) => Some(kind),
            Callee::Function(function) => self.returned(function),
            Callee::BuiltIn("find", _) if file.kind(name.token + 3) == S::CloseParen => {
                self.named(&file.string(name.token + 2)?)
            }
            Callee::Setter(_) => self.expression(receiver),
            Callee::Method(name, _) if name.starts_with("animate") => self.expression(receiver),
            _ => None,
        }
    }

    fn returned(&mut self, function: Place) -> Option<Class> {
        let file = &self.index.files[function.file];
        let body = (function.token..file.len()).find(|&at| file.kind(at) == S::OpenBrace)?;
        let returns = file.all_inside(body).filter(|&at| file.kind(at) == S::ReturnWord);
        agreed(returns.map(|token| self.statement(Place { token, ..function })))
    }

    fn named(&mut self, name: &str) -> Option<Class> {
        let index = self.index;
        agreed(index.controls.get(name)?.iter().map(|&place| {
            let file = &index.files[place.file];
            if file.kind(place.token + 1) == S::Colon {
                self.call(Place { token: back(file.parent(place.token)?, 1), ..place })
            } else {
                self.expression(Place { token: back(place.token, 2), ..place })
            }
        }))
    }
}

/// The one kind that all of some are known to be.
fn agreed(mut kinds: impl Iterator<Item = Option<Class>>) -> Option<Class> {
    let first = kinds.next()??;
    kinds.all(|kind| kind == Some(first)).then_some(first)
}
