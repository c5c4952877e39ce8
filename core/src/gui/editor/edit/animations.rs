//! Adds, changes and removes the `animate…` calls of controls.

use std::collections::BTreeSet;

use super::site::parameter;
use super::statements::{format_of, in_another_file, making_calls};
use crate::draw::Rect;
use crate::gui::control::{Control, ControlId};
use crate::gui::editor::scene::{Scene, Track};
use crate::gui::editor::text::constant::{self, Spacing, numeral};
use crate::gui::editor::text::{EditResult, Splice};
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};

/// The animations on offer: a label, and the methods that it adds. A word in braces is filled in by [`figure`].
pub(crate) const PRESETS: [(&str, &str); 11] = [
    ("Slide in from the left", r#".animateFrom ({left}, 0, {delay}, 400, "out cubic")"#),
    ("Slide in from the right", r#".animateFrom ({right}, 0, {delay}, 400, "out cubic")"#),
    ("Slide in from the top", r#".animateFrom (0, {top}, {delay}, 400, "out cubic")"#),
    ("Slide in from the bottom", r#".animateFrom (0, {bottom}, {delay}, 400, "out cubic")"#),
    ("Fade in", ".setAlpha (0).animateAlpha ({alpha}, {delay}, 300)"),
    (
        "Wipe in",
        r#".setUnitClip (0, 0, 0, 1).animateUnitClipping (0, 0, 1, 1, {delay}, 400, "out quadratic")"#,
    ),
    ("Fade out", ".animateAlpha (0, {delay}, 300)"),
    ("Move", r#".animateCenter ({x2}, {y}, {delay}, 600, "in-out cubic")"#),
    ("Grow", r#".animateExtent ({w}, {h}, {delay}, 400, "out back")"#),
    ("Tint", ".animateColor (255, 196, 92, {delay}, 300)"),
    (
        "Follow a path",
        r#".animateCenterKeyPointList (KeyPoints ([[{x}, {y}], [{x1}, {y1}], [{x2}, {y}]]), {delay}, 1200, "in-out sine")"#,
    ),
];

/// The milliseconds by which each of several controls follows the one before.
const STAGGER: f32 = 60.0;

/// A number for a preset, for the `order`th control that gets it, at `rect` on a `page`.
fn figure(word: &str, control: &Control, order: usize, [rect, page]: [Rect; 2]) -> f32 {
    let (center, round_up) =
        (control.common.frame.center().round(), |it: f32| (it / 10.0).ceil() * 10.0);
    // It heads for the side that has more room.
    let way = (page.center() - rect.center()).signum();
    match word {
        "left" => -round_up(rect.max().x),
        "right" => round_up(page.w - rect.x),
        "top" => -round_up(rect.max().y),
        "bottom" => round_up(page.h - rect.y),
        "delay" => order as f32 * STAGGER,
        "alpha" => control.common.alpha,
        "w" => (rect.w * 1.2).round(),
        "h" => (rect.h * 1.2).round(),
        "x" => center.x,
        "x1" => center.x + way.x * 150.0,
        "x2" => center.x + way.x * 300.0,
        "y1" => center.y + way.y * 120.0,
        _ => center.y,
    }
}

/// Adds the methods of one of the [`PRESETS`] to the call of each control, so that they move and are copied with it.
pub(crate) fn add_animation(scene: &Scene, ids: &[ControlId], methods: &str) -> EditResult {
    let (format, page) = (format_of(scene), scene.rect(ControlId::ROOT));
    let (mut splices, mut done) = (Vec::new(), BTreeSet::new());
    for (id, control) in scene
        .index
        .sorted(ids.iter().copied())
        .into_iter()
        .filter_map(|id| Some((id, scene.control(id)?)))
    {
        let (call, _) = making_calls(scene, id)
            .last()
            .ok_or_else(|| in_another_file(scene, "It is made", scene.origin(id)))?;
        let gives_control = |link: &Node| {
            link.kind() == Syntax::Member
                && (has_prefix(link, "animate") || has_prefix(link, "set"))
        };
        let links = std::iter::successors(call.next_sibling(), Node::next_sibling)
            .take_while(gives_control);
        let end = links.last().unwrap_or(call).range().end;
        let fill = |(at, part): (usize, &str)| match at % 2 {
            0 => part.to_owned(),
            _ => numeral(
                (f64::from(figure(part, control, splices.len(), [scene.rect(id), page])) * 100.0)
                    .round()
                    / 100.0,
            ),
        };
        let methods: String = methods.split(['{', '}']).enumerate().map(fill).collect();
        splices.extend(done.insert(end).then(|| format.chain(end, &methods)));
    }
    Ok(splices)
}

fn has_prefix(method: &Node, prefix: &str) -> bool {
    method.name().is_some_and(|name| name.text().starts_with(prefix))
}

/// The method that starts a track, if it is in this file.
fn method_of(scene: &Scene, track: &Track) -> Result<Node, String> {
    let calls = &track.call.origin.0;
    calls
        .first()
        .and_then(|&span| scene.own_node(span))
        .ok_or_else(|| in_another_file(scene, "The animation is", calls))
}

/// The outermost expression in this file that an argument of a track comes from. It looks through a call that
/// takes just that, such as one that shortens times for reduced motion.
fn argument_of(scene: &Scene, track: &Track, position: usize) -> Result<Node, String> {
    let (calls, program) = (&track.call.origin.0, &scene.screen.layout().program);
    let unwrapped = |node: Node| match &node.arguments().0[..] {
        [only]
            if node.kind() == Syntax::Call
                && node.name().is_some_and(|it| program.has(it.text())) =>
        {
            only.clone()
        }
        _ => node,
    };
    let (mut found, mut position) = (None, Some(position));
    for &span in calls.iter() {
        let Some(argument) = scene
            .node(span)
            .zip(position)
            .and_then(|(call, at)| call.arguments().0.into_iter().nth(at))
        else {
            break;
        };
        let argument = unwrapped(argument);
        position = parameter(scene, span.source, &argument, true).map(|(position, _)| position);
        found = Some(argument).filter(|_| span.source == 0).or(found);
    }
    found.ok_or_else(|| in_another_file(scene, "It is set", calls))
}

/// Gives new values to parameters of a track.
pub(crate) fn set_track_numbers(
    scene: &Scene,
    track: &Track,
    numbers: &[(&str, f64)],
) -> EditResult {
    let mut splices = Vec::new();
    for &(name, value) in numbers.iter().filter(|(name, value)| track.number(name) != *value) {
        if let Some(position) = track.position(name) {
            let argument = argument_of(scene, track, position)?;
            splices.extend(constant::shift(
                &argument,
                value - track.number(name),
                &mut Spacing::default(),
            ));
        } else {
            // Only a path's duration can be left out, and it follows the delay.
            splices.extend(
                method_of(scene, track)?
                    .arguments()
                    .0
                    .get(1)
                    .map(|delay| constant::add_after(delay, &numeral(value))),
            );
        }
    }
    Ok(splices)
}

pub(crate) fn set_ease(scene: &Scene, track: &Track, ease: &str) -> EditResult {
    Ok(match track.position("ease") {
        _ if track.ease() == ease => Vec::new(),
        Some(position) => {
            vec![Splice::replace(argument_of(scene, track, position)?.range(), quote(ease))]
        }
        None => Vec::from_iter(
            method_of(scene, track)?
                .arguments()
                .0
                .last()
                .map(|last| constant::add_after(last, &quote(ease))),
        ),
    })
}

/// Takes out a track's method, with a setter just before it that gave it its start.
pub(crate) fn remove_track(scene: &Scene, track: &Track) -> EditResult {
    let method = method_of(scene, track)?;
    let sets_start = |link: &Node| {
        let property =
            link.name().and_then(|name| Some(name.text().strip_prefix("set")?.to_owned()));
        link.kind() == Syntax::Member
            && property.is_some_and(|it| track.call.name["animate".len()..].starts_with(&it))
    };
    let first = method.prev_sibling().filter(sets_start).unwrap_or_else(|| method.clone());
    let receiver = first.prev_sibling().ok_or("It has no control")?;
    let is_name = receiver.kind() == Syntax::Variable || receiver.is_named("find");
    let statement = method.parent().and_then(|chain| {
        chain.parent().filter(|it| it.kind() == Syntax::Statement && it.children().count() == 1)
    });
    if let Some(statement) = statement.filter(|_| is_name && method.next_sibling().is_none()) {
        return Ok(vec![format_of(scene).remove(&statement)]);
    }
    let is_commented = !scene.text[receiver.range().end..first.range().start].trim().is_empty();
    Ok(vec![Splice::remove(
        if is_commented { first.range().start } else { receiver.range().end }..method.range().end,
    )])
}
