//! Edits to the properties of controls.

use std::collections::BTreeSet;

use super::Edit;
use super::slot::Spot;
use crate::draw::Rect;
use crate::gui::Value;
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::{Splice, constant};
use crate::gui::syntax::{NodeExt, Syntax};
use crate::math::Vec2;

impl Scene {
    /// Adds to numbers. Where controls share a place in the source, the first decides.
    fn shift(&self, changes: impl IntoIterator<Item = (ControlId, P, f64)>) -> Edit {
        let (mut splices, mut done, mut touched) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for (id, property, by) in changes {
            if by.abs() < 1e-9 || done.contains(&(id, property)) {
                continue;
            }
            let slot = self.slot(id, property)?;
            done.extend(slot.users.iter().map(|&user| (user, property)));
            let total = self.written(id, property).as_number().unwrap_or(0.0) + by;
            // One argument may feed two properties, and one call may be given two.
            let is_first = touched.insert((slot.range().start, slot.range().end));
            splices.extend(match &slot.spot {
                Spot::Expression(expression) if is_first => constant::shift(expression, by),
                Spot::Expression(_) => continue,
                spot => write(spot, property, &constant::numeral(total), is_first),
            });
        }
        Ok(splices)
    }

    /// Moves controls, each by its own amount.
    pub(in crate::gui::editor) fn moved(&self, moves: &[(ControlId, Vec2)]) -> Edit {
        self.shift(
            moves.iter().flat_map(|&(id, by)| [(id, P::X, tidy(by.x)), (id, P::Y, tidy(by.y))]),
        )
    }

    /// Moves controls by one amount. Those inside others just go along.
    pub(in crate::gui::editor) fn moved_by(&self, ids: &[ControlId], by: Vec2) -> Edit {
        self.moved(&self.outermost(ids).into_iter().map(|id| (id, by)).collect::<Vec<_>>())
    }

    /// Gives each control the rectangle that `change` makes of its own.
    pub(in crate::gui::editor) fn resized(
        &self,
        ids: &[ControlId],
        change: impl Fn(Rect) -> Rect,
    ) -> Edit {
        self.shift(ids.iter().flat_map(|&id| {
            let (old, new) = (self.rect(id), change(self.rect(id)));
            let by = [new.x - old.x, new.y - old.y, new.w - old.w, new.h - old.h];
            [P::X, P::Y, P::W, P::H].into_iter().zip(by).map(move |(side, by)| (id, side, tidy(by)))
        }))
    }

    /// Lines controls up with one another, or a single one with its parent.
    pub(in crate::gui::editor) fn aligned(&self, ids: &[ControlId], axis: usize, at: f32) -> Edit {
        let ids = self.outermost(ids);
        let frame = if let [id] = ids[..] { self.rect(self.parent(id)) } else { self.bounds(&ids) };
        let line = |rect: Rect| rect.min()[axis] + at * rect.size()[axis];
        let step = |id| (id, Vec2::AXES[axis] * (line(frame) - line(self.rect(id))).round());
        self.moved(&ids.into_iter().map(step).collect::<Vec<_>>())
    }

    /// Evens out the gaps between controls. The two at the ends stay.
    pub(in crate::gui::editor) fn spread(&self, ids: &[ControlId], axis: usize) -> Edit {
        let mut ids = self.outermost(ids);
        if ids.len() < 3 {
            return Err("Select three or more controls to space them".into());
        }
        let (start, size) = (|id| self.rect(id).min()[axis], |id| self.rect(id).size()[axis]);
        ids.sort_by(|&a, &b| start(a).total_cmp(&start(b)));
        let (all, filled) = (self.bounds(&ids), ids.iter().map(|&id| size(id)).sum::<f32>());
        let gap = (all.size()[axis] - filled) / (ids.len() - 1) as f32;
        let mut next = all.min()[axis];
        let step = |id| {
            let by = (next - start(id)).round();
            next += size(id) + gap;
            (id, Vec2::AXES[axis] * by)
        };
        self.moved(&ids.iter().copied().map(step).collect::<Vec<_>>())
    }

    /// Sets a property. Nothing takes it out of the source, so that it has its default.
    pub(in crate::gui::editor) fn set(
        &self,
        ids: &[ControlId],
        property: P,
        value: &Value,
    ) -> Edit {
        let (mut splices, mut done) = (Vec::new(), BTreeSet::new());
        for &id in ids {
            let old = self.setting(id, property).map_or(&Value::Nothing, |(_, old)| old);
            if old == value || done.contains(&id) {
                continue;
            }
            let slot = self.slot(id, property)?;
            done.extend(slot.users.iter().copied());
            let kept_form = match (&slot.spot, old, value) {
                (Spot::Expression(node), Value::Number(old), Value::Number(new)) => {
                    Some(constant::shift(node, new - old))
                }
                (Spot::Expression(node), _, Value::Text(new)) if property == P::Text => {
                    constant::reword(node, &old.label(), new).map(|splice| vec![splice])
                }
                _ => None,
            };
            splices.extend(match (kept_form, self.source_of(value)) {
                (Some(splices), _) => splices,
                (None, Some(source)) => write(&slot.spot, property, &source, true),
                (None, None) => unset(&slot.spot, property)?,
            });
        }
        Ok(splices)
    }

    /// A literal, or the name of a function that the layout already has.
    fn source_of(&self, value: &Value) -> Option<String> {
        let Value::Function(id) = value else { return constant::literal(value) };
        Some(self.screen.layout().program.functions.get(id.0 as usize)?.name.clone())
    }
}

/// A distance with no more than two decimals.
pub(in crate::gui::editor) fn tidy(distance: f32) -> f64 {
    (f64::from(distance) * 100.0).round() / 100.0
}

fn write(spot: &Spot, property: P, source: &str, is_first: bool) -> Vec<Splice> {
    match spot {
        Spot::Expression(node) => vec![Splice::replace(node.range(), source)],
        Spot::Several(range) => vec![Splice::replace(range.clone(), source)],
        Spot::Missing(call) => {
            Vec::from_iter(constant::add_argument(call, property.name(), source, is_first))
        }
    }
}

fn unset(spot: &Spot, property: P) -> Edit {
    let named = if let Spot::Expression(node) = spot { node.parent() } else { None };
    match named.filter(|parent| parent.kind() == Syntax::Named) {
        Some(argument) => Ok(constant::remove_argument(&argument)),
        None if matches!(spot, Spot::Missing(_)) => {
            Err(format!("`{}` is set by an included file", property.name()))
        }
        None => Err(format!("`{}` needs a value", property.name())),
    }
}
