//! Controls as layout source, to and from the clipboard.
//!
//! A copy must run wherever it is pasted. So the variables that it reads from around it are written out as their
//! values, and the functions that it needs follow it, after the line [`NEEDS`].

use std::collections::{BTreeMap, BTreeSet};

use super::followers::{followers, with_followers};
use super::names::FreeNames;
use super::reparent::forget_places;
use super::scope::{add_up, write_out_all};
use super::statements::{call_of, can_hold_children, format_of, statements_of, without_binding};
use super::structure::gap_at;
use super::values::move_by;
use crate::gui::control::{Control, ControlId};
use crate::gui::diagnostic::BOM;
use crate::gui::editor::scene::{Scene, TreePosition, is_container};
use crate::gui::editor::text::{EditResult, Pending, Splice, apply};
use crate::gui::limits;
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};
use crate::math::Vec2;

const NEEDS: &str = "// Outside any function, if the file lacks them:";

/// How far a pasted control is moved off one that it would hide.
const OFFSET: Vec2 = Vec2::splat(10.0);

/// The source of some controls.
pub(crate) fn copy(scene: &Scene, ids: &[ControlId]) -> Result<String, String> {
    let (format, own) = (format_of(scene), statements_of(scene, ids, true)?);
    let followed = own.iter().zip(followers(scene, &own)).filter(|(_, after)| !after.is_empty());
    let followed: BTreeSet<_> = followed.map(|(it, _)| it.range().start).collect();
    let statements = with_followers(scene, own);
    let mut written = Pending::new(write_out_all(scene, &statements));
    let text_of = |statement: &Node| {
        let mut changes = written.take_within(&statement.range());
        changes.extend(
            without_binding(statement).filter(|_| !followed.contains(&statement.range().start)),
        );
        add_up(&statement.to_string(), format.flush_left(&format.snippet(statement, changes)))
    };
    let mut lines: Vec<_> = statements.iter().map(text_of).collect();
    let needs = needs(scene, &statements);
    lines.extend(needs.first().into_iter().flat_map(|_| [String::new(), NEEDS.to_owned()]));
    lines.extend(needs.iter().map(Node::to_string));
    Ok(lines.into_iter().flat_map(|line| [line, format.line_end().to_owned()]).collect())
}

/// The file's functions that some statements use, however indirectly, and its includes if they use any of those.
fn needs(scene: &Scene, statements: &[Node]) -> Vec<Node> {
    let (program, mut unused) =
        (&scene.screen.layout().program, scene.functions().collect::<BTreeMap<_, _>>());
    let (mut waiting, mut needs, mut includes) = (statements.to_vec(), Vec::new(), false);
    while let Some(user) = waiting.pop() {
        let uses = user
            .descendants()
            .filter(|node| matches!(node.kind(), Syntax::Call | Syntax::Variable));
        for name in uses.filter_map(|node| node.name()) {
            let function =
                program.has(name.text()).then(|| program.find(name.text()).ok()).flatten();
            includes |= name.text() == "tr"
                || function.is_some_and(|id| program.functions[id.0 as usize].span.source > 0);
            waiting.extend(
                unused.remove(name.text()).inspect(|function| needs.push(function.clone())),
            );
        }
    }
    needs.extend(scene.root().children().filter(|node| includes && node.kind() == Syntax::Include));
    needs.sort_by_key(|node| node.range().start);
    needs
}

/// Puts source into the selected container, or else after the selection. It may be statements, or a whole file.
pub(crate) fn paste(scene: &Scene, ids: &[ControlId], text: &str) -> EditResult {
    if text.len() > limits::SOURCE_BYTES {
        return Err("The clipboard is over the layout source limit of 4 MiB".into());
    }
    let (statements, items) = split(text.trim_start_matches(BOM));
    let tree = SyntaxTree::parse_statements(&statements);
    let last = tree.root().last_child().ok_or("The clipboard holds no layout source")?;
    if let Some((_, fault)) = tree.errors.first().or(items.errors.first()) {
        return Err(format!("The clipboard holds no layout source: {}", fault.message));
    }
    let mut changes =
        FreeNames::of(scene).rename(&tree.root().children().collect::<Vec<_>>(), true);
    let is_ended = last
        .last_token()
        .is_some_and(|it| matches!(it.kind(), Syntax::Semicolon | Syntax::CloseBrace));
    changes.extend((!is_ended).then(|| Splice::insert(last.range().end, ";")));
    let format = format_of(scene);
    let snippet = format.adopt(&apply(&statements, 0..statements.len(), changes).0);
    let gap = gap_at(scene, destination(scene, ids, &tree.root()), &[])?;
    Ok(format
        .insert(&gap, &[snippet])
        .into_iter()
        .chain(add_lacking(scene, &items.root()))
        .collect())
}

/// A function that comes with some source, and that the file has in another form.
pub(crate) fn differing_function(scene: &Scene, text: &str) -> Option<String> {
    let words = |function: &Node| {
        let tokens = function.descendants_with_tokens().filter_map(rowan::NodeOrToken::into_token);
        tokens
            .filter(|it| !it.kind().is_trivia())
            .map(|it| it.text().to_owned())
            .collect::<Vec<_>>()
    };
    let own: BTreeMap<_, _> = scene.functions().filter(|(name, _)| name != "Main").collect();
    split(text.trim_start_matches(BOM)).1.root().children().find_map(|theirs| {
        let (name, ours) = own.get_key_value(theirs.name()?.text())?;
        (words(ours) != words(&theirs)).then(|| name.clone())
    })
}

/// The statements in a clipboard's text, and the functions and includes that come with them.
fn split(text: &str) -> (String, SyntaxTree) {
    let file = SyntaxTree::parse(text);
    let is_main = |node: &Node| node.kind() == Syntax::Function && node.is_named("Main");
    if let Some(body) =
        file.root().children().find(is_main).and_then(|main| main.child(Syntax::Block))
    {
        let inside = text[body.range()].strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        return (inside.unwrap_or_default().to_owned(), file);
    }
    let (statements, items) = text.split_once(NEEDS).unwrap_or((text, ""));
    (statements.to_owned(), SyntaxTree::parse(items))
}

/// A container takes what is pasted, unless that looks like a copy of it.
fn destination(scene: &Scene, ids: &[ControlId], pasted: &Node) -> TreePosition {
    let Some(&last) = scene.outermost(ids).last() else {
        return TreePosition::Inside(ControlId::ROOT);
    };
    let callee = |call: Node| Some(call.name()?.text().to_owned());
    let first_call = pasted.descendants().find(|node| node.kind() == Syntax::Call);
    let is_alike = call_of(scene, last).ok().and_then(callee) == first_call.and_then(callee);
    let takes = ids.len() == 1
        && scene.control(last).is_some_and(is_container)
        && can_hold_children(scene, last);
    if takes && !is_alike { TreePosition::Inside(last) } else { TreePosition::After(last) }
}

fn add_lacking(scene: &Scene, items: &Node) -> Vec<Splice> {
    let (format, program) = (format_of(scene), &scene.screen.layout().program);
    let file = |include: &Node| {
        include.tokens().find(|it| it.kind() == Syntax::String).map(|it| it.text().to_owned())
    };
    let included: Vec<_> =
        scene.root().children().filter(|node| node.kind() == Syntax::Include).collect();
    let add = |item: Node| {
        let text = format.adopt(&item.to_string()).text;
        if item.kind() == Syntax::Function {
            return item
                .name()
                .filter(|name| name.text() != "Main" && !program.has(name.text()))
                .map(|_| format.append(&text));
        }
        let is_new = included.iter().all(|known| file(known) != file(&item));
        is_new.then(|| match included.last() {
            Some(last) => Splice::insert(
                format.end_with_comment(last, last),
                [format.line_end(), &text].concat(),
            ),
            None => Splice::insert(
                scene.text.len() - scene.text.trim_start_matches(BOM).len(),
                text + format.line_end(),
            ),
        })
    };
    items.children().filter_map(add).collect()
}

/// Moves controls that have just been pasted into their parent's sight, and off any that they hide exactly.
pub(crate) fn make_room(scene: &Scene, ids: &[ControlId]) -> EditResult {
    let Some(&first) = ids.first() else { return Ok(Vec::new()) };
    let parent = scene.parent(first);
    if scene.is_box(parent) {
        return forget_places(scene, ids);
    }
    let (room, bounds, pasted) =
        (scene.rect(parent), scene.bounds(ids), ids.iter().collect::<BTreeSet<_>>());
    let is_lost =
        bounds.intersect(room).is_empty() && !scene.control(parent).is_some_and(Control::is_pane);
    let mut by = if is_lost { (room.min() + OFFSET - bounds.min()).round() } else { Vec2::ZERO };
    let corner = |id, by: Vec2| (scene.rect(id).min() + by).round().as_ivec2().to_array();
    let others = scene.children(parent).into_iter().filter(|id| !pasted.contains(id));
    let alike = others.filter(|&id| scene.rect(id).size() == scene.rect(first).size());
    let mut taken: BTreeSet<_> = alike.map(|id| corner(id, Vec2::ZERO)).collect();
    while taken.remove(&corner(first, by)) {
        by += OFFSET;
    }
    move_by(scene, ids, by)
}
