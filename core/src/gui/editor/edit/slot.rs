//! Where in the file to change a property of a control.
//!
//! That is where the property was last set. The search moves out to the caller when the place is in
//! an included file, or when the caller passes the value straight in and makes fewer controls, or
//! only this one.

use std::ops::Range;

use crate::gui::control::{ControlId, Origin, Property};
use crate::gui::diagnostic::Span;
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::constant::terms;
use crate::gui::editor::{Selection, file_name};
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};

#[derive(Clone, Debug)]
pub(super) enum Spot {
    Expression(Node),
    /// The arguments of a setter such as `setColor (255, 0, 0)`.
    Several(Range<usize>),
    /// A call that has yet to be given the property.
    Missing(Node),
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub spot: Spot,
    /// The controls that a change there reaches.
    pub users: Selection,
}

impl Slot {
    pub(super) fn range(&self) -> Range<usize> {
        match &self.spot {
            Spot::Expression(node) | Spot::Missing(node) => node.range(),
            Spot::Several(range) => range.clone(),
        }
    }
}

impl Origin {
    /// Whether these calls, one inside the next, are among its own.
    pub(super) fn passes(&self, calls: &[Span]) -> bool {
        self.0.windows(calls.len()).any(|some| some == calls)
    }
}

impl Scene {
    pub(super) fn slot(&self, id: ControlId, property: Property) -> Result<Slot, String> {
        let setting = self.setting(id, property);
        let slots = setting.map(|(origin, value)| {
            self.written_slots(origin, property, value.as_number().is_some())
        });
        let slots = slots.filter(|slots| !slots.is_empty());
        let slots = slots.unwrap_or_else(|| self.missing_slots(id));
        // Of several places that reach this control alone, the outermost leaves a function as it is.
        let own = slots.iter().rfind(|slot| slot.users.len() == 1);
        own.or(slots.iter().min_by_key(|slot| slot.users.len())).cloned().ok_or_else(|| {
            let origin = setting.map(|it| &it.0).or(self.control(id).map(|it| &it.origin));
            self.out_of_reach(&format!("`{}` is set", property.name()), origin)
        })
    }

    /// Explains that something is done by another file.
    pub(super) fn out_of_reach(&self, what: &str, origin: Option<&Origin>) -> String {
        let place = origin.and_then(|origin| origin.0.first()).and_then(|span| {
            let source = self.screen.layout().program.sources.get(span.source as usize)?;
            Some(source.place(span.range().start))
        });
        let place = place.as_deref().map_or("another file", file_name);
        format!("{what} at {place}. Open that file to change it")
    }

    /// The expressions that a value came through, innermost first.
    fn written_slots(&self, origin: &Origin, property: Property, is_number: bool) -> Vec<Slot> {
        let calls = &origin.0;
        let users = |run: &[Span]| {
            let passes =
                |id: &ControlId| self.setting(*id, property).is_some_and(|(by, _)| by.passes(run));
            self.index.sorted(
                self.index
                    .through(run[run.len() - 1], Some(property))
                    .iter()
                    .copied()
                    .filter(passes),
            )
        };
        let mut slots = Vec::new();
        let mut spot = calls.first().and_then(|&span| self.node(span)).and_then(value_of);
        // The calls from `first` to `level` are shared by every control that the spot reaches.
        let (mut first, mut level) = (0, 0);
        while let Some(here) = spot.take() {
            let own = calls[level].source == 0;
            slots.extend(
                own.then(|| Slot { spot: here.clone(), users: users(&calls[first..=level]) }),
            );
            level += 1;
            if let Spot::Expression(expression) = &here
                && let Some((index, only_use)) = parameter(expression, is_number && !own)
                && (only_use || !own)
                && let Some(call) = calls.get(level).and_then(|&span| self.node(span))
            {
                spot = call.arguments().0.get(index).cloned().map(Spot::Expression);
                first = if only_use { first } else { level };
            }
        }
        slots
    }

    /// The calls that come to a control, and so can be given its properties, innermost first.
    fn missing_slots(&self, id: ControlId) -> Vec<Slot> {
        let slot = |(call, run): (Node, &[Span])| {
            let passes = |id: &ControlId| self.control(*id).is_some_and(|it| it.origin.passes(run));
            let users = self.index.through(run[run.len() - 1], None).iter().copied().filter(passes);
            Slot { spot: Spot::Missing(call), users: self.index.sorted(users) }
        };
        self.makers(id).map(slot).collect()
    }

    /// The file's own calls that make or return a control, each with the calls from it inwards.
    pub(super) fn makers(&self, id: ControlId) -> impl Iterator<Item = (Node, &[Span])> {
        let calls = self.control(id).map_or(&[][..], |control| &control.origin.0);
        let returns = move |level: &usize| *level == 0 || self.returns(calls[*level], id);
        let levels = (0..calls.len()).take_while(returns);
        levels.filter_map(|level| Some((self.own_node(calls[level])?, &calls[..=level])))
    }

    pub(super) fn returns(&self, call: Span, id: ControlId) -> bool {
        self.trace().returns.contains(&(id, call))
    }
}

/// The value in `name: value`, in `.setName (value)`, or standing alone.
fn value_of(node: Node) -> Option<Spot> {
    Some(match node.kind() {
        Syntax::Named => Spot::Expression(node.first_child()?),
        Syntax::Member => match &node.arguments().0[..] {
            [first, .., last] => Spot::Several(first.range().start..last.range().end),
            one => Spot::Expression(one.first()?.clone()),
        },
        _ => Spot::Expression(node),
    })
}

/// The position of the parameter that an expression is, or that it adds if `in_sum`, and whether
/// that is the parameter's only use.
fn parameter(expression: &Node, in_sum: bool) -> Option<(usize, bool)> {
    let function = expression.ancestors().find(|node| node.kind() == Syntax::Function)?;
    let names = function.child(Syntax::Parameters)?;
    let added = terms(expression).into_iter().filter(|(sign, term)| {
        let positive = sign.as_ref().is_none_or(|sign| sign.kind() == Syntax::Plus);
        term.kind() == Syntax::Variable && positive && (in_sum || term == expression)
    });
    added.filter_map(|(_, term)| term.name()).find_map(|name| {
        let same = |token: &Token| token.text() == name.text();
        let index =
            names.tokens().filter(|it| it.kind() == Syntax::Name).position(|it| same(&it))?;
        let mentions: Vec<Node> = function
            .descendants()
            .filter(|node| matches!(node.kind(), Syntax::Variable | Syntax::Let | Syntax::For))
            .filter(|node| node.name().is_some_and(|it| same(&it)))
            .collect();
        let is_read = |node: &Node| {
            let assigned = node.next_sibling().is_some()
                && node.parent().is_some_and(|parent| parent.kind() == Syntax::Statement);
            node.kind() == Syntax::Variable && !assigned
        };
        mentions.iter().all(is_read).then_some((index, mentions.len() == 1))
    })
}
