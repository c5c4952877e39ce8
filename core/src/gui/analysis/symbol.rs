//! What a name stands for, and where that is declared.

use std::ops::Range;

use super::index::{Callee, Index, Place};
use super::location::Location;
use super::tokens::back;
use super::{declarations, inference};
use crate::gui::control::{Class, Property};
use crate::gui::syntax::Syntax as S;

pub(super) enum Symbol {
    Callee(Callee),
    /// A variable or a parameter, by the token of the layout's own file that declares it.
    Variable(usize),
    /// The controls of that name.
    Control(String),
    /// With the kind of control that has it, if that is known.
    Property(Property, Option<Class>),
    /// An included file, by its path.
    File(String),
}

impl Symbol {
    /// The symbol at an offset of the layout's own file, or just before it, with the bytes that name it.
    pub(super) fn at(index: &Index, offset: usize) -> Option<(Range<usize>, Self)> {
        let file = index.main();
        let next = file.count_before(offset);
        let touches = |&at: &usize| {
            let Range { start, end } = file.range(at);
            (start..=end).contains(&offset) && matches!(file.kind(at), S::Name | S::String)
        };
        let token = [next, back(next, 1)].into_iter().find(touches)?;
        let range = file.range(token);
        let symbol = match file.includes.iter().find(|(_, bytes)| bytes.contains(&range.start)) {
            Some((path, _)) => Self::File(path.clone()),
            None if file.kind(token) == S::String => Self::of_string(index, token)?,
            None => Self::of_name(index, token)?,
        };
        Some((range, symbol))
    }

    fn of_string(index: &Index, token: usize) -> Option<Self> {
        let (file, user) = (index.main(), back(token, 2));
        let name = file.string(token)?;
        let is_given = index.controls.get(&name)?.iter().any(|it| (it.file, it.token) == (0, user));
        let is_sought =
            matches!(index.callee(file, user), Some(Callee::BuiltIn("find" | "exists", _)));
        (is_given || is_sought).then_some(Self::Control(name))
    }

    fn of_name(index: &Index, token: usize) -> Option<Self> {
        let file = index.main();
        let name = file.text(token);
        let property = |kind| Some(Self::Property(index.program.property(name)?, kind));
        match (file.kind(back(token, 1)), file.kind(token + 1)) {
            _ if declarations::declares_variable(file, token) => Some(Self::Variable(token)),
            (_, S::OpenParen) => index.callee(file, token).map(Self::Callee),
            (S::Dot, _) => property(inference::of_receiver(index, token)),
            (_, S::Colon) => {
                let call = back(file.parent(token)?, 1);
                match index.callee(file, call) {
                    Some(built_in @ Callee::BuiltIn(..)) => Some(Self::Callee(built_in)),
                    _ => property(inference::of_call(index, call)),
                }
            }
            _ => declarations::variable(file, token)
                .map(Self::Variable)
                .or_else(|| Some(Self::Callee(Callee::Function(*index.functions.get(name)?))))
                .or_else(|| index.controls.contains_key(name).then(|| Self::Control(name.into()))),
        }
    }

    pub(super) fn definitions(&self, index: &Index) -> Vec<Location> {
        let locate = |Place { file, token }, more: usize| {
            let file = &index.files[file];
            Location::new(file.path(), file.range(token).start..file.range(token + more).end)
        };
        match self {
            Self::Callee(Callee::Function(name)) => vec![locate(*name, 0)],
            Self::Variable(token) => vec![locate(Place { file: 0, token: *token }, 0)],
            Self::Control(name) => {
                index.controls.get(name).into_iter().flatten().map(|it| locate(*it, 2)).collect()
            }
            Self::File(path) => vec![Location::new(path, 0..0)],
            Self::Callee(_) | Self::Property(..) => Vec::new(),
        }
    }
}
