//! Which statement stands for a control, and which other controls an edit to it would reach.

use std::collections::BTreeSet;

use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::Scene;
use crate::gui::syntax::{Node, NodeExt, Syntax};

/// The statements round a node, innermost first.
fn statements_round(node: &Node) -> impl Iterator<Item = Node> + use<> {
    node.ancestors().filter(|node| node.parent().is_some_and(|it| it.kind() == Syntax::Block))
}

impl Scene {
    /// The call that stands for a control: the innermost in the file, or one further out that
    /// returns it, or that makes it and nothing else when the inner one makes several.
    pub(super) fn call_of(&self, id: ControlId) -> Result<Node, String> {
        let origin = self.control(id).map(|control| &control.origin);
        let made = |call: &Node| self.outermost(&self.made_by(&[call.range()]));
        let mut chosen: Option<Node> = None;
        for &span in origin.iter().flat_map(|origin| origin.0.iter()) {
            let Some(call) = self.own_node(span) else { continue };
            let is_better = |inner: &Node| {
                self.returns(span, id) || (made(inner).len() > 1 && made(&call) == [id])
            };
            if !chosen.as_ref().is_none_or(is_better) {
                break;
            }
            chosen = Some(call);
        }
        chosen.ok_or_else(|| self.out_of_reach("It is made", origin))
    }

    pub(in crate::gui::editor) fn statement_of(&self, id: ControlId) -> Result<Node, String> {
        let call = self.call_of(id)?;
        Ok(statements_round(&call).next().unwrap_or(call))
    }

    /// The statements of some controls, once each and none inside another, in the file's order.
    /// With `whole`, a loop or an `if` that makes nothing else stands for the statement in it.
    pub(super) fn statements_of(
        &self,
        ids: &[ControlId],
        whole: bool,
    ) -> Result<Vec<Node>, String> {
        let (mut statements, mut covered) = (Vec::new(), BTreeSet::new());
        for id in self.outermost(ids) {
            if covered.contains(&id) {
                continue;
            }
            let statement = self.statement_of(id)?;
            let made = self.made_by(&[statement.range()]);
            let wraps = |outer: &Node| {
                let controls_flow = matches!(outer.kind(), Syntax::For | Syntax::If);
                whole && controls_flow && self.made_by(&[outer.range()]) == made
            };
            let wrapper = statements_round(&statement).skip(1).take_while(wraps).last();
            statements.push(wrapper.unwrap_or(statement));
            covered.extend(made);
        }
        statements.sort_by_key(|node| (node.range().start, usize::MAX - node.range().end));
        statements.dedup_by(|later, earlier| later.range().start < earlier.range().end);
        Ok(statements)
    }

    /// The statements that make a control, from the innermost out to the block of its parent.
    pub(super) fn levels(&self, id: ControlId) -> Vec<Node> {
        let calls = self.control(id).map_or(&[][..], |control| &control.origin.0);
        let own = calls.iter().filter_map(|&span| self.own_node(span));
        let mut levels = Vec::new();
        for statement in own.flat_map(|call| statements_round(&call)) {
            let holder = statement.parent().and_then(|block| block.parent());
            levels.push(statement);
            if holder.is_some_and(|holder| holder.kind() == Syntax::Chain) {
                break;
            }
        }
        levels
    }

    /// The controls besides `ids` that change when their `property` does, or with none, when they
    /// are moved or deleted.
    pub(in crate::gui::editor) fn kin(
        &self,
        ids: &[ControlId],
        property: Option<P>,
    ) -> BTreeSet<ControlId> {
        let mut kin = BTreeSet::new();
        for &id in ids {
            if kin.contains(&id) {
                continue;
            }
            let properties = property.map_or(vec![P::X, P::Y], |property| vec![property]);
            let slots = properties.into_iter().filter_map(|it| self.slot(id, it).ok());
            kin.extend(slots.flat_map(|slot| slot.users));
            if let (None, Ok(statement)) = (property, self.statement_of(id)) {
                kin.extend(self.outermost(&self.made_by(&[statement.range()])));
            }
        }
        for id in ids {
            kin.remove(id);
        }
        kin
    }

    /// The byte of the file that best shows where a control or its property comes from.
    pub(in crate::gui::editor) fn offset_of(
        &self,
        id: ControlId,
        property: Option<P>,
    ) -> Option<usize> {
        let slot = property.and_then(|property| self.slot(id, property).ok());
        Some(slot.map(|slot| slot.range()).or_else(|| Some(self.call_of(id).ok()?.range()))?.start)
    }
}
