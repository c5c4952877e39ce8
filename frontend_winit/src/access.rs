//! A frame's descriptions as a tree for screen readers, and their requests as input.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use accesskit::{
    Action, ActionRequest, Affine, Node, NodeId, Rect, Role as Kind, TreeId, TreeInfo, TreeUpdate,
};
use anglerfish_core::draw::{Description, Role};
use anglerfish_core::input::{Button, Event, Key};

const ROOT: NodeId = NodeId(0);

/// A reader announces a focus only if it is on a new node, so a control on another screen must be one.
fn id(index: usize, description: &Description) -> NodeId {
    let identity = (index, std::mem::discriminant(&description.role), &description.label);
    NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one(identity).max(1))
}

/// `to_window` takes the canvas to the window's pixels.
pub(crate) fn tree(title: &str, descriptions: &[Description], to_window: Affine) -> TreeUpdate {
    let numbered = || descriptions.iter().enumerate().map(|(index, it)| (id(index, it), it));
    let mut root = Node::new(Kind::Window);
    root.set_label(title);
    root.set_children(numbered().map(|(id, _)| id).collect::<Vec<_>>());
    let nodes = numbered().map(|(id, it)| (id, node(it, to_window)));
    TreeUpdate {
        nodes: nodes.chain([(ROOT, root)]).collect(),
        tree: Some(TreeInfo::new(ROOT)),
        tree_id: TreeId::ROOT,
        focus: numbered().find(|(_, it)| it.is_focused).map_or(ROOT, |(id, _)| id),
    }
}

fn node(description: &Description, to_window: Affine) -> Node {
    let Description { role, label, rect, is_enabled, .. } = description;
    let mut node = Node::new(match role {
        Role::Picture => Kind::Image,
        Role::Button => Kind::Button,
        Role::Checkbox(_) => Kind::CheckBox,
        Role::Slider(_) => Kind::Slider,
        Role::Meter(_) => Kind::Meter,
        Role::Choice(_) => Kind::ComboBox,
        Role::Field(_) => Kind::TextInput,
        Role::Lines(_) => Kind::MultilineTextInput,
        _ => Kind::Label,
    });
    let mut set_range = |[least, now, greatest]: [f64; 3]| {
        node.set_min_numeric_value(least);
        node.set_numeric_value(now);
        node.set_max_numeric_value(greatest);
    };
    match role {
        &Role::Slider(range) => set_range(range),
        &Role::Meter(percent) => set_range([0.0, percent.into(), 100.0]),
        &Role::Checkbox(is_on) => node.set_toggled(is_on.into()),
        Role::Choice(text) | Role::Field(text) | Role::Lines(text) => node.set_value(text.as_str()),
        _ => {}
    }
    if node.role() == Kind::Label {
        node.set_value(label.as_str());
    } else {
        node.set_label(label.as_str());
    }
    let [x0, y0, x1, y1] = [rect.x, rect.y, rect.max().x, rect.max().y].map(f64::from);
    node.set_bounds(to_window.transform_rect_bbox(Rect { x0, y0, x1, y1 }));
    if *is_enabled {
        for &action in actions(role) {
            node.add_action(action);
        }
    } else {
        node.set_disabled();
    }
    node
}

fn actions(role: &Role) -> &'static [Action] {
    match role {
        Role::Slider(_) => &[Action::Focus, Action::Increment, Action::Decrement],
        Role::Button | Role::Checkbox(_) | Role::Choice(_) | Role::Field(_) | Role::Lines(_) => {
            &[Action::Focus, Action::Click]
        }
        _ => &[],
    }
}

/// What a user would do with the mouse or the keyboard to the same end.
pub(crate) fn events(request: &ActionRequest, descriptions: &[Description]) -> Vec<Event> {
    let Some(place) =
        (0..descriptions.len()).find(|&it| id(it, &descriptions[it]) == request.target_node)
    else {
        return Vec::new();
    };
    let tap = |key| [Event::KeyDown(key), Event::KeyUp(key)];
    // Tab goes through the controls in the order that they are described in.
    let stops = descriptions
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_enabled && !actions(&it.role).is_empty());
    let stops: Vec<_> = stops.collect();
    let Some(to) = stops.iter().position(|&(index, _)| index == place) else { return Vec::new() };
    let from = stops.iter().position(|(_, it)| it.is_focused).unwrap_or(stops.len() - 1);
    let is_there = descriptions[place].is_focused;
    let tabs = if is_there { 0 } else { (to + stops.len() - from - 1) % stops.len() + 1 };
    let focus = (0..tabs).flat_map(|_| tap(Key::Tab));
    match request.action {
        Action::Click => {
            let middle = Event::Pointer(Some(descriptions[place].rect.center()));
            vec![middle, Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)]
        }
        Action::Focus => focus.collect(),
        Action::Increment => focus.chain(tap(Key::Right)).collect(),
        Action::Decrement => focus.chain(tap(Key::Left)).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use anglerfish_core::draw::{Draw, DrawList};
    use anglerfish_core::gui::Screen;
    use anglerfish_core::input::InputCollector;

    use super::*;

    fn descriptions(screen: &Screen) -> Vec<Description> {
        let mut list = DrawList::new().with_descriptions();
        screen.draw(&mut list, 1.0);
        list.descriptions().to_vec()
    }

    fn find(screen: &Screen, kind: Kind) -> (NodeId, Node) {
        let nodes = tree("Test", &descriptions(screen), Affine::scale(2.0)).nodes;
        nodes.into_iter().find(|(_, node)| node.role() == kind).unwrap()
    }

    #[test]
    fn a_reader_finds_and_works_the_controls_of_a_screen() {
        let mut screen = Screen::from_source(
            r#"Main () {
                Button (10, 10, 100, 40, "Dive", action: "dive");
                Checkbox (10, 60, 100, 40, "Calm");
                Text (10, 110, "Volume", h: 40);
                Slider (120, 110, 100, 40, min: 0, max: 10, step: 1);
            }"#,
        )
        .unwrap();
        let wanted = [
            (Kind::Slider, Action::Increment),
            (Kind::CheckBox, Action::Click),
            (Kind::Button, Action::Focus),
        ];
        for (kind, action) in wanted {
            let request = ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: find(&screen, kind).0,
                data: None,
            };
            let mut input = InputCollector::new();
            input.extend(events(&request, &descriptions(&screen)));
            screen.step(&input.tick());
        }
        let [(button, dive), (_, calm), (_, volume)] =
            [Kind::Button, Kind::CheckBox, Kind::Slider].map(|kind| find(&screen, kind));
        assert_eq!((volume.label(), volume.numeric_value()), (Some("Volume"), Some(1.0)));
        assert_eq!(calm.toggled(), Some(true.into()));
        assert_eq!(dive.bounds(), Some(Rect { x0: 20.0, y0: 20.0, x1: 220.0, y1: 100.0 }));
        assert_eq!(tree("Test", &descriptions(&screen), Affine::IDENTITY).focus, button);
        assert!(screen.take_actions().is_empty());
    }
}
