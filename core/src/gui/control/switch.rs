//! Draws a box or a circle that can be checked, with its label.

use super::painter::ControlPainter;
use super::surface::Surface;
use crate::draw::{Hint, Rect, typeset};
use crate::gui::defaults;
use crate::gui::look::Part;
use crate::math::{Vec2, max, min, vec2};

/// The size of one whose label needs so much.
pub(super) fn switch_size(label: Vec2) -> Vec2 {
    vec2(label.x + 48.0, max(32.0, label.y + 8.0))
}

pub(super) fn draw_switch(
    painter: &mut ControlPainter<'_>,
    rect: Rect,
    label: &str,
    is_checked: bool,
    is_round: bool,
) {
    painter.halo(rect);
    let (side, indent, is_mirrored) =
        (min(24.0, rect.h), min(16.0, rect.h / 2.0), typeset::is_right_to_left(label));
    let center =
        vec2(if is_mirrored { rect.max().x - indent } else { rect.x + indent }, rect.center().y);
    let square = Rect::around(center, Vec2::splat(side));
    let (part, fill) =
        if is_checked { (Part::Mark, painter.accent()) } else { (Part::Main, defaults::WELL) };
    let radius = if is_round { side / 2.0 } else { 5.0 };
    // With a theme, the halo alone shows the focus.
    let is_lit = !painter.common.style.is_themed();
    let has_picture =
        painter.surface(Surface { part, radius, is_lit, ..Surface::main(square, fill) });
    if is_checked && !has_picture {
        let (ink, view) =
            (painter.mark_color(defaults::BACKDROP[1]).fade(painter.alpha), painter.view);
        let [left, foot, right] = [vec2(0.26, 0.53), vec2(0.43, 0.7), vec2(0.75, 0.32)]
            .map(|at| view.point(square.min() + at * side));
        if is_round {
            painter.list.disc(view.point(center), 0.2 * side * view.scale, ink);
        } else {
            painter.list.line(left, foot, 0.14 * side * view.scale, ink);
            painter.list.line(foot, right, 0.14 * side * view.scale, ink);
        }
    }
    let symbol = [["[ ]", "[x]"], ["( )", "(o)"]][usize::from(is_round)][usize::from(is_checked)];
    painter.hint(Hint::Symbol(symbol), Rect { x: square.x - 10.0, ..square }, defaults::INK);
    let [left, right] =
        if is_mirrored { [rect.x, square.x - 12.0] } else { [square.max().x + 12.0, rect.max().x] };
    painter.text(painter.typeset(
        Part::Main,
        label,
        Rect { x: left, w: right - left, ..rect },
        defaults::INK,
    ));
}
