//! Edits to which controls there are, what holds them, and their order.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Edit;
use crate::draw::Rect;
use crate::gui::control::{Control, ControlId, Kind};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::statement::{Gap, Page, Piece};
use crate::gui::editor::text::{Splice, apply, constant, encloses};
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};
use crate::math::Vec2;

/// A place in the tree of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::gui::editor) enum Place {
    /// On top of the other children.
    Inside(ControlId),
    Before(ControlId),
    After(ControlId),
}

impl Scene {
    fn page(&self) -> Page<'_> {
        Page::new(&self.text, &self.root())
    }

    /// Where the children of a control start on the canvas.
    fn corner(&self, id: ControlId) -> Vec2 {
        self.rect(id).min() - self.control(id).map(Control::scroll).unwrap_or_default()
    }

    pub(in crate::gui::editor) fn parent_at(&self, place: Place) -> ControlId {
        match place {
            Place::Inside(id) => id,
            Place::Before(id) | Place::After(id) => self.parent(id),
        }
    }

    /// Whether the file can give a control children.
    pub(in crate::gui::editor) fn can_fill(&self, id: ControlId) -> bool {
        self.makers(id).next().is_some()
    }

    /// Adds a control at a rectangle of the canvas. One with no parent goes in `function`.
    pub(in crate::gui::editor) fn added(
        &self,
        kind: Kind,
        rect: Rect,
        parent: ControlId,
        function: &str,
    ) -> Edit {
        let at = (rect.min() - self.corner(parent)).round();
        let numbers = [at.x, at.y, rect.w, rect.h].map(|it| constant::numeral(it.into()));
        let numbers = numbers[..if kind == Kind::Text { 2 } else { 4 }].join(", ");
        let content = match kind {
            Kind::Text | Kind::Button | Kind::Checkbox => format!(", {}", quote(kind.name())),
            Kind::Slider | Kind::Meter => ", 0.5".into(),
            Kind::Bitmap => r#", """#.into(),
            Kind::List => r#", ["One", "Two", "Three"]"#.into(),
            _ => String::new(),
        };
        let text = format!("{} ({numbers}{content});", kind.name());
        let gap = self.gap(Place::Inside(parent), function, &[])?;
        Ok(self.page().insert(&gap, &[Piece { text, indent: String::new() }]))
    }

    pub(in crate::gui::editor) fn deleted(&self, ids: &[ControlId]) -> Edit {
        let page = self.page();
        Ok(self.statements_of(ids, false)?.iter().map(|statement| page.remove(statement)).collect())
    }

    /// Puts a copy of each control after it, `by` away and with names of its own.
    pub(in crate::gui::editor) fn duplicated(&self, ids: &[ControlId], by: Vec2) -> Edit {
        let (page, mut splices) = (self.page(), Vec::new());
        // A copy whose place is worked out elsewhere starts where the original is.
        let moves = self.moved_by(ids, by).unwrap_or_default();
        let mut taken = self.tree().names().map(ToString::to_string).collect();
        for statement in self.statements_of(ids, false)? {
            let mut changes = renamed(&statement, &mut taken);
            changes
                .extend(moves.iter().filter(|it| encloses(&statement.range(), &it.range)).cloned());
            // A second `let` would take the variable from the original, and a second `return` never run.
            if matches!(statement.kind(), Syntax::Let | Syntax::Return)
                && let Some(value) = statement.first_child()
            {
                changes.push(Splice::remove(statement.range().start..value.range().start));
            }
            let piece = self.piece(&statement, changes);
            let is_return = statement.kind() == Syntax::Return;
            let gap = if is_return { Gap::Before(statement) } else { Gap::After(statement) };
            splices.extend(page.insert(&gap, &[piece]));
        }
        Ok(splices)
    }

    /// Moves controls to another place in the tree, and `by` on the canvas.
    pub(in crate::gui::editor) fn placed(
        &self,
        ids: &[ControlId],
        place: Place,
        by: Vec2,
        function: &str,
    ) -> Edit {
        let (ids, page) = (self.outermost(ids), self.page());
        let (Place::Inside(target) | Place::Before(target) | Place::After(target)) = place;
        let parent = self.parent_at(place);
        let statements = self.statements_of(&ids, true)?;
        let moving = self.made_by(&statements.iter().map(Node::range).collect::<Vec<_>>());
        if self.tree().lineage(target).any(|(above, _)| moving.contains(&above)) {
            return Err("A control cannot go inside or beside what moves with it".into());
        }
        let offset = |id| by + self.corner(self.parent(id)) - self.corner(parent);
        let mut splices =
            self.moved(&ids.iter().map(|&id| (id, offset(id))).collect::<Vec<_>>())?;
        let mut pieces = Vec::new();
        for statement in &statements {
            let inner = splices.extract_if(.., |it| encloses(&statement.range(), &it.range));
            pieces.push(self.piece(statement, inner.collect()));
        }
        splices.extend(statements.iter().map(|statement| page.remove(statement)));
        splices.extend(page.insert(&self.gap(place, function, &ids)?, &pieces));
        Ok(splices)
    }

    /// Moves controls past one sibling in draw order, or past all.
    pub(in crate::gui::editor) fn reordered(&self, ids: &[ControlId], up: bool, all: bool) -> Edit {
        let mut ids = self.outermost(ids);
        let Some(&first) = ids.first() else { return Ok(Vec::new()) };
        ids.retain(|&id| self.parent(id) == self.parent(first));
        let mut siblings = self.all(|placed| placed.control.parent == self.parent(first));
        if up {
            siblings.reverse();
        }
        // The siblings still to pass, from the farthest, each with the statements that would swap.
        let ahead = siblings.iter().take_while(|sibling| !ids.contains(sibling));
        let mut swaps = ahead.filter_map(|&sibling| {
            let pairs = ids.iter().map(|&id| self.side_by_side(id, sibling));
            pairs.collect::<Option<Vec<_>>>()
        });
        let swap = if all { swaps.next() } else { swaps.last() };
        let mut pairs =
            swap.ok_or(if up { "It is already in front" } else { "It is already at the back" })?;
        let (page, target) = (self.page(), pairs[0].1.clone());
        pairs.retain(|(_, other)| *other == target);
        pairs.dedup();
        let pieces: Vec<_> = pairs.iter().map(|(own, _)| self.piece(own, Vec::new())).collect();
        let gap = if up { Gap::After(target) } else { Gap::Before(target) };
        Ok(pairs
            .iter()
            .map(|(own, _)| page.remove(own))
            .chain(page.insert(&gap, &pieces))
            .collect())
    }

    /// The innermost two statements of one block that make two controls.
    fn side_by_side(&self, a: ControlId, b: ControlId) -> Option<(Node, Node)> {
        let (a, b) = (self.levels(a), self.levels(b));
        let pairs = a.iter().rev().zip(b.iter().rev());
        let (a, b) = pairs.into_iter().find(|(a, b)| a != b)?;
        (a.parent() == b.parent()).then(|| (a.clone(), b.clone()))
    }

    fn piece(&self, statement: &Node, changes: Vec<Splice>) -> Piece {
        let (text, _) = apply(&self.text, statement.range(), changes);
        Piece { text, indent: self.page().indent(statement.range().start).to_owned() }
    }

    /// Where in the text the statements of `moving` go, for them to be at a place in the tree.
    fn gap(&self, place: Place, function: &str, moving: &[ControlId]) -> Result<Gap, String> {
        let elsewhere = |id| self.out_of_reach("It is made", self.control(id).map(|it| &it.origin));
        let beside = |id| {
            let near = moving.first().and_then(|&first| self.side_by_side(first, id));
            near.map(|(_, other)| other)
                .or_else(|| self.levels(id).pop())
                .ok_or_else(|| elsewhere(id))
        };
        Ok(match place {
            Place::Before(id) => Gap::Before(beside(id)?),
            Place::After(id) => Gap::After(beside(id)?),
            Place::Inside(ControlId::ROOT) => {
                let found = self.functions().find(|(name, _)| name == function);
                found
                    .and_then(|(_, it)| it.child(Syntax::Block))
                    .map_or(Gap::NewFunction, Gap::EndOf)
            }
            Place::Inside(id) => {
                let (call, _) = self.makers(id).last().ok_or_else(|| elsewhere(id))?;
                let chain = call.parent().filter(|parent| parent.kind() == Syntax::Chain);
                let holder = chain.unwrap_or(call);
                holder.child(Syntax::Block).map_or(Gap::Inside(holder), Gap::EndOf)
            }
        })
    }
}

/// Gives each `name: "go"` in a statement a free name such as `go2`, wherever the statement uses it.
fn renamed(statement: &Node, taken: &mut BTreeSet<String>) -> Vec<Splice> {
    let (mut splices, mut names) = (Vec::new(), BTreeMap::new());
    let naming = statement.descendants().filter(|node| {
        node.kind() == Syntax::Named && node.name().is_some_and(|name| name.text() == "name")
    });
    for value in naming.filter_map(|node| node.first_child()) {
        let Some(old) = value.string() else { continue };
        let stem = old.trim_end_matches(|it: char| it.is_ascii_digit());
        let mut candidates = (2..usize::MAX).map(|number| format!("{stem}{number}"));
        let new = candidates.find(|name| taken.insert(name.clone())).unwrap_or_default();
        splices.push(Splice::replace(value.range(), quote(&new)));
        names.insert(old, new);
    }
    let variables = statement.descendants().filter(|node| node.kind() == Syntax::Variable);
    let uses =
        variables.filter_map(|it| Some(Splice::replace(it.range(), names.get(&it.to_string())?)));
    splices.into_iter().chain(uses).collect()
}
