//! Puts controls inside a new group or box, and takes them out of one.

use std::collections::BTreeSet;

use super::followers::followers;
use super::reparent::{forget_places, keep_in_place};
use super::statements::{format_of, making_calls, statements_around, statements_of};
use crate::draw::Rect;
use crate::gui::control::{ControlId, Kind};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::constant::numeral;
use crate::gui::editor::text::{EditResult, Pending};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::math::Vec2;

/// The gap between children whose places suggest none.
const USUAL_GAP: f32 = 10.0;

/// Puts siblings in a new `Group`, `Row`, `Column` or `Grid`, which takes the place of the topmost.
pub(crate) fn wrap(scene: &Scene, ids: &[ControlId], kind: Kind) -> EditResult {
    let (ids, format) = (scene.outermost(ids), format_of(scene));
    let parent = scene.parent(*ids.first().ok_or("Select some controls first")?);
    let statements = statements_of(scene, &ids, true)?;
    if ids.iter().any(|&id| scene.parent(id) != parent) {
        return Err("They must have the same parent".into());
    }
    if statements.iter().any(|it| it.parent() != statements[0].parent()) {
        return Err("They must be made in the same block of the source".into());
    }
    let made_by = |statement: &Node| {
        let made = scene.made_by(&[statement.range()]).into_iter();
        made.filter(|&id| scene.parent(id) == parent).collect::<Vec<_>>()
    };
    let mut members: Vec<_> = statements.iter().map(|it| (it, made_by(it))).collect();
    let ids: Vec<_> = members.iter().flat_map(|(_, made)| made).copied().collect();
    let (bounds, origin) = (scene.bounds(&ids), scene.content_corner(parent));
    let (corner, far) = ((bounds.min() - origin).floor(), (bounds.max() - origin).ceil());
    let at = if scene.is_box(parent) { Vec2::ZERO } else { corner };
    let [x, y, w, h] =
        [at.x, at.y, far.x - corner.x, far.y - corner.y].map(|it| numeral(it.into()));
    let (call, moves) = if kind == Kind::Group {
        (format!("Group ({x}, {y}, {w}, {h})"), keep_in_place(scene, &ids, origin + corner)?)
    } else {
        let mut rects: Vec<_> = ids.iter().map(|&id| (id, scene.rect(id))).collect();
        let settings = arrange(kind, &mut rects);
        members.sort_by_key(|(_, made)| rects.iter().position(|(id, _)| made.first() == Some(id)));
        (
            format!(r#"{} ({x}, {y}, "auto", "auto", {settings})"#, kind.name()),
            forget_places(scene, &ids)?,
        )
    };

    let mut moves = Pending::new(moves);
    let (first, last) = (&statements[0], &statements[statements.len() - 1]);
    let is_one_passage =
        members.windows(2).all(|pair| pair[0].0.next_sibling().as_ref() == Some(pair[1].0));
    let mut splices = if is_one_passage {
        let bytes =
            first.range().start..format.end_with_comment(first, &last_user(scene, &statements));
        vec![format.enclose(
            bytes.clone(),
            &call,
            &[format.passage(bytes.clone(), moves.take_within(&bytes))],
        )]
    } else {
        let mut after = followers(scene, &statements).concat();
        after.sort_by_key(|it| it.range().start);
        let (mut splices, mut snippets) = (Vec::new(), Vec::new());
        for statement in members.iter().map(|(it, _)| *it).chain(&after) {
            let (removal, snippet) = format.take(statement, moves.take_within(&statement.range()));
            splices.extend((statement != last).then_some(removal));
            snippets.push(snippet);
        }
        splices.push(format.enclose(format.extent(last), &call, &snippets));
        splices
    };
    splices.extend(moves.into_rest());
    Ok(splices)
}

/// The last of `statements`, or of those straight after them that make nothing and use a variable of theirs,
/// which a block would end.
fn last_user(scene: &Scene, statements: &[Node]) -> Node {
    let lets = statements.iter().filter(|it| it.kind() == Syntax::Let);
    let declared: BTreeSet<_> = lets.filter_map(|it| Some(it.name()?.text().to_owned())).collect();
    let last = statements[statements.len() - 1].clone();
    let after = std::iter::successors(last.next_sibling(), Node::next_sibling);
    let uses = |node: &Node| {
        node.descendants()
            .any(|it| it.kind() == Syntax::Variable && declared.contains(&it.to_string()))
    };
    let idle =
        after.take_while(|it| !declared.is_empty() && scene.made_by(&[it.range()]).is_empty());
    idle.filter(uses).last().unwrap_or(last)
}

/// Sorts controls into the order in which a box would show them as they are, and returns its properties.
fn arrange(kind: Kind, controls: &mut [(ControlId, Rect)]) -> String {
    let sort = |controls: &mut [(ControlId, Rect)], axis: usize| {
        controls.sort_by(|a, b| a.1.center()[axis].total_cmp(&b.1.center()[axis]));
    };
    let axis = usize::from(kind != Kind::Row);
    sort(controls, axis);
    if kind != Kind::Grid {
        let rects: Vec<_> = controls.iter().map(|it| it.1).collect();
        let are_level = |at: f32| {
            let line = |rect: &Rect| rect.min()[1 - axis] + at * rect.size()[1 - axis];
            rects.iter().all(|rect| (line(rect) - line(&rects[0])).abs() <= 1.0)
        };
        let align = [(0.0, ""), (0.5, r#", align: "center""#), (1.0, r#", align: "end""#)];
        let align = align.into_iter().find(|&(at, _)| are_level(at)).map_or("", |it| it.1);
        return format!("gap: {}{align}", gap(&rects, axis));
    }
    let mut rows: Vec<Vec<Rect>> = Vec::new();
    for row in controls.chunk_by_mut(|a, b| b.1.center().y < a.1.max().y) {
        sort(row, 0);
        rows.push(row.iter().map(|it| it.1).collect());
    }
    let widest = rows.iter().max_by_key(|row| row.len()).map_or(&[][..], Vec::as_slice);
    let firsts: Vec<_> = rows.iter().map(|row| row[0]).collect();
    let (across, down) = (gap(widest, 0), gap(&firsts, 1));
    let columns = if widest.len() > 1 { widest.len() } else { 2 };
    let gap = if across == down { across } else { format!("[{across}, {down}]") };
    format!("columns: {columns}, gap: {gap}")
}

/// The middle one of the gaps between rectangles that are in order.
fn gap(rects: &[Rect], axis: usize) -> String {
    let gaps = rects.windows(2).map(|pair| (pair[1].min()[axis] - pair[0].max()[axis]).round());
    let mut gaps: Vec<_> = gaps.filter(|gap| *gap >= 0.0).collect();
    gaps.sort_by(f32::total_cmp);
    numeral(gaps.get(gaps.len() / 2).copied().unwrap_or(USUAL_GAP).into())
}

/// The properties and methods that [`unwrap`] would take away with containers, and that their children show.
pub(crate) fn lost_by_unwrap(scene: &Scene, ids: &[ControlId]) -> Vec<String> {
    const OWN: [&str; 7] = ["name", "gap", "align", "columns", "padding", "w", "h"];
    let calls =
        scene.outermost(ids).into_iter().flat_map(|id| making_calls(scene, id)).map(|it| it.0);
    let settings = calls.flat_map(|call| {
        let methods = std::iter::successors(call.next_sibling(), Node::next_sibling);
        call.arguments().1.into_iter().chain(methods.filter(|it| it.kind() == Syntax::Member))
    });
    let names: BTreeSet<_> = settings.filter_map(|it| Some(it.name()?.text().to_owned())).collect();
    names.into_iter().filter(|name| !OWN.contains(&name.as_str())).collect()
}

/// Puts the children of containers in place of them.
pub(crate) fn unwrap(scene: &Scene, ids: &[ControlId]) -> EditResult {
    let (format, mut splices, mut done) = (format_of(scene), Vec::new(), BTreeSet::new());
    for id in scene.outermost(ids) {
        let block = making_calls(scene, id).find_map(|(call, _)| {
            call.parent().filter(|it| it.kind() == Syntax::Chain)?.child(Syntax::Block)
        });
        let Some(block) = block.filter(|block| done.insert(block.range().start)) else { continue };
        let children = scene.made_by(&[block.range()]);
        let children: Vec<_> =
            children.into_iter().filter(|&child| scene.parent(child) == id).collect();
        let Some(statement) = statements_around(&block).next().filter(|_| !children.is_empty())
        else {
            continue;
        };
        let parent = scene.parent(id);
        let moves = if scene.is_box(parent) {
            forget_places(scene, &children)
        } else {
            keep_in_place(scene, &children, scene.content_corner(parent))
        };
        let mut moves = Pending::new(moves?);
        splices.push(format.unblock(&statement, &block, moves.take_within(&block.range())));
        splices.extend(moves.into_rest());
    }
    if splices.is_empty() {
        Err("Select a control that has a block of others in it".into())
    } else {
        Ok(splices)
    }
}
