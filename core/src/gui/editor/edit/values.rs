//! Edits to the properties of controls.

use std::collections::BTreeSet;

use super::names::follow_name;
use super::scope::source_of;
use super::site::{SiteKind, find_site};
use super::targets::move_own_targets;
use crate::draw::Rect;
use crate::gui::Value;
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::{Flag, Scene};
use crate::gui::editor::text::constant::{Spacing, round_distance};
use crate::gui::editor::text::{EditResult, Splice, constant};
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};
use crate::kit_rules;
use crate::math::{Vec2, max};

/// Adds an amount to each of some properties. Where controls share a site, the first one's amount
/// is used.
pub(super) fn add_to_numbers(
    scene: &Scene,
    changes: impl IntoIterator<Item = (ControlId, P, f64)>,
) -> EditResult {
    let (mut splices, mut done, mut touched) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let mut spacing = Spacing::default();
    for (id, property, by) in changes {
        if by.abs() < 1e-9 || done.contains(&(id, property)) {
            continue;
        }
        let site = find_site(scene, id, property)?;
        done.extend(site.users.iter().map(|&user| (user, property)));
        let written = scene.written(id, property);
        let is_auto = written.as_str().is_some();
        let now = if is_auto {
            scene.screen.state().get(id, property).unwrap_or_default()
        } else {
            written
        };
        let total = now.as_number().unwrap_or(0.0) + by;
        // One argument may feed two properties, and one call may be given two.
        let is_first = touched.insert((site.range().start, site.range().end));
        splices.extend(match &site.kind {
            SiteKind::Expression(_) if !is_first => continue,
            SiteKind::Expression(expression) if !is_auto => {
                constant::shift(expression, by, &mut spacing)
            }
            kind => write(kind, property, &constant::numeral(total), is_first),
        });
    }
    Ok(splices)
}

pub(super) fn refuse_locked<'a>(
    scene: &Scene,
    mut ids: impl Iterator<Item = &'a ControlId>,
) -> Result<(), String> {
    if ids.any(|&id| scene.has_flag(id, Flag::Locked)) {
        Err("It is locked. Ctrl+L unlocks it".into())
    } else {
        Ok(())
    }
}

/// Moves controls, each by its own amount.
pub(super) fn move_each(scene: &Scene, moves: &[(ControlId, Vec2)]) -> EditResult {
    if moves.iter().any(|&(id, _)| scene.control(id).is_some_and(|it| it.common.frame.is_in_box)) {
        return Err("Its parent places it. Drag it to reorder it, or to take it out".into());
    }
    refuse_locked(scene, moves.iter().map(|(id, _)| id))?;
    let changes = moves
        .iter()
        .flat_map(|&(id, by)| [(id, P::X, round_distance(by.x)), (id, P::Y, round_distance(by.y))]);
    Ok([add_to_numbers(scene, changes)?, move_own_targets(scene, moves)].concat())
}

/// Moves controls by one amount. One that is inside another of them moves with its parent.
pub(crate) fn move_by(scene: &Scene, ids: &[ControlId], by: Vec2) -> EditResult {
    move_each(scene, &scene.outermost(ids).into_iter().map(|id| (id, by)).collect::<Vec<_>>())
}

/// Gives each control the rectangle that `change` makes of its own.
pub(crate) fn resize(
    scene: &Scene,
    ids: &[ControlId],
    change: impl Fn(Rect) -> Rect,
) -> EditResult {
    refuse_locked(scene, ids.iter())?;
    add_to_numbers(
        scene,
        ids.iter().flat_map(|&id| {
            let (old, new) = (scene.rect(id), change(scene.rect(id)));
            let by = [new.x - old.x, new.y - old.y, new.w - old.w, new.h - old.h];
            [P::X, P::Y, P::W, P::H]
                .into_iter()
                .zip(by)
                .map(move |(side, by)| (id, side, round_distance(by)))
        }),
    )
}

/// Grows controls to the right and down, or shrinks them as far as nothing.
pub(crate) fn grow_by(scene: &Scene, ids: &[ControlId], by: Vec2) -> EditResult {
    resize(scene, ids, |rect| Rect {
        w: max(0.0, rect.w + by.x),
        h: max(0.0, rect.h + by.y),
        ..rect
    })
}

/// Lines controls up with one another, or a single one with its parent. `at` is the fraction of
/// their size along `axis` that is brought level.
pub(crate) fn align(scene: &Scene, ids: &[ControlId], axis: usize, at: f32) -> EditResult {
    let ids = scene.outermost(ids);
    let frame = if let [id] = ids[..] { scene.rect(scene.parent(id)) } else { scene.bounds(&ids) };
    let line = |rect: Rect| rect.min()[axis] + at * rect.size()[axis];
    let step = |id| (id, Vec2::AXES[axis] * (line(frame) - line(scene.rect(id))).round());
    move_each(scene, &ids.into_iter().map(step).collect::<Vec<_>>())
}

/// Evens out the gaps between controls. The two at the ends stay.
pub(crate) fn spread(scene: &Scene, ids: &[ControlId], axis: usize) -> EditResult {
    let mut ids = scene.outermost(ids);
    if ids.len() < 3 {
        return Err("Select three or more controls to space them".into());
    }
    let (start, size) = (|id| scene.rect(id).min()[axis], |id| scene.rect(id).size()[axis]);
    ids.sort_by(|&a, &b| start(a).total_cmp(&start(b)));
    let (all, filled) = (scene.bounds(&ids), ids.iter().map(|&id| size(id)).sum::<f32>());
    let gap = (all.size()[axis] - filled) / (ids.len() - 1) as f32;
    let mut next = all.min()[axis];
    let step = |id| {
        let by = (next - start(id)).round();
        next += size(id) + gap;
        (id, Vec2::AXES[axis] * by)
    };
    move_each(scene, &ids.iter().copied().map(step).collect::<Vec<_>>())
}

/// Sets a property. [`Value::Nothing`] takes it out of the source, so that it has its default.
pub(crate) fn set(scene: &Scene, ids: &[ControlId], property: P, value: &Value) -> EditResult {
    set_each(scene, ids, property, |_| Ok(value.clone()))
}

/// As [`set`], with a value of its own for each control.
pub(crate) fn set_each(
    scene: &Scene,
    ids: &[ControlId],
    property: P,
    value_for: impl Fn(ControlId) -> Result<Value, String>,
) -> EditResult {
    let (mut splices, mut done, mut spacing) = (Vec::new(), BTreeSet::new(), Spacing::default());
    for &id in ids {
        let value = &value_for(id)?;
        let old = scene.setting(id, property).map_or(&Value::Nothing, |(_, old)| old);
        if old == value || done.contains(&id) {
            continue;
        }
        let site = find_site(scene, id, property)?;
        done.extend(site.users.iter().copied());
        if let (P::Name, [_], Some(old), Some(new)) = (property, ids, old.as_str(), value.as_str())
            && site.users.len() == 1
            && !kit_rules::has_first_screens()
        {
            splices.extend(follow_name(scene, old, new));
        }
        let kept_form = match (&site.kind, old, value) {
            (SiteKind::Expression(node), Value::Number(old), Value::Number(new)) => {
                Some(constant::shift(node, new - old, &mut spacing))
            }
            (SiteKind::Expression(node), Value::Message(_), Value::Text(key))
                if translation_key(node).is_some() =>
            {
                translation_key(node).map(|old| vec![Splice::replace(old.range(), quote(key))])
            }
            (SiteKind::Expression(node), _, Value::Text(new)) if property == P::Text => {
                constant::reword(node, &old.label(), new, &mut spacing).map(|splice| vec![splice])
            }
            _ => None,
        };
        splices.extend(match (kept_form, source_of(scene, value)) {
            (Some(splices), _) => splices,
            (None, Some(source)) => write(&site.kind, property, &source, true),
            (None, None) => unset(&site.kind, property)?,
        });
    }
    Ok(splices)
}

/// The key in `tr ("key")`, which is what a field edits of a translated text.
fn translation_key(expression: &Node) -> Option<Node> {
    expression.name().filter(|name| expression.kind() == Syntax::Call && name.text() == "tr")?;
    expression.arguments().0.into_iter().next().filter(|key| key.string().is_some())
}

/// Writes `source` as the value of a property. `is_first` is as for [`constant::add_argument`].
pub(super) fn write(site: &SiteKind, property: P, source: &str, is_first: bool) -> Vec<Splice> {
    match site {
        SiteKind::Expression(node) => vec![Splice::replace(node.range(), source)],
        SiteKind::Several(range) => vec![Splice::replace(range.clone(), source)],
        SiteKind::Missing(call) => {
            Vec::from_iter(constant::add_argument(call, property.name(), source, is_first))
        }
    }
}

/// Removes a property, which can be done only if it is a named argument.
fn unset(site: &SiteKind, property: P) -> EditResult {
    let named = if let SiteKind::Expression(node) = site { node.parent() } else { None };
    match named.filter(|parent| parent.kind() == Syntax::Named) {
        Some(argument) => Ok(constant::remove_argument(&argument)),
        None if matches!(site, SiteKind::Missing(_)) => {
            Err(format!("`{}` is set by an included file", property.name()))
        }
        None => Err(format!("`{}` needs a value", property.name())),
    }
}
