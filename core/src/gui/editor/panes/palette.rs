//! The palette of new controls.

use crate::draw::{Align, DrawList, Rect, Text};
use crate::gui::control::{Class, ControlId};
use crate::gui::defaults;
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::edit;
use crate::gui::editor::gesture::{Drag, Grab};
use crate::gui::editor::prompt::MenuItems;
use crate::gui::editor::scene::{Scene, TreePosition, is_container};
use crate::gui::editor::text::EditResult;
use crate::math::{Vec2, vec2};

/// Every kind of control that a function of the layout does not hide, the game's own first.
pub(crate) fn menu(scene: &Scene) -> MenuItems {
    let program = &scene.screen.layout().program;
    let kinds = program
        .classes()
        .filter(|it| !program.has(it.name()) && program.class(it.name()) == Some(*it));
    MenuItems {
        choices: kinds.map(|it| (it.name().to_owned(), EditorCommand::Add(it))).collect(),
        ..MenuItems::default()
    }
}

/// What a click on the palette does: it adds a control to the container of the selection. The
/// control goes below the others there if it fits, and otherwise in the middle.
pub(crate) fn add(scene: &Scene, selection: &[ControlId], kind: Class) -> EditResult {
    let mut lineage = selection.last().into_iter().flat_map(|&id| scene.tree().lineage(id));
    let container =
        lineage.find(|&(id, control)| is_container(control) && edit::can_hold_children(scene, id));
    let parent = container.map_or(ControlId::ROOT, |(id, _)| id);
    let (room, size) = (scene.rect(parent), kind.spec().sample_size);
    let children = scene.children(parent);
    let taken = scene.bounds(&children);
    let corner = match children[..] {
        [] if parent == ControlId::ROOT => None,
        [] => Some(room.min() + 20.0),
        _ => Some(vec2(taken.x, taken.max().y + 10.0)),
    };
    let corner = corner.filter(|corner| (*corner + size).cmple(room.max()).all());
    let rect = Rect::around(corner.map_or(room.center(), |corner| corner + size / 2.0), size);
    edit::add(scene, kind, rect, TreePosition::Inside(parent))
}

/// Draws the name of a new control at the pointer, while it is on its way to the canvas.
pub(crate) fn paint(list: &mut DrawList, drag: Option<&Drag>, pointer: Option<Vec2>) {
    if let (Some(Drag { grab: Grab::New(kind), moved: true, container: None, .. }), Some(at)) =
        (drag, pointer)
    {
        let chip = Rect::around(at, vec2(112.0, 28.0));
        list.rounded(chip, 7.0, defaults::ACCENT);
        let label = Text::new(kind.name(), chip).size(15.0);
        list.text(label.color(defaults::BACKDROP[1]).align(Align::Center));
    }
}
