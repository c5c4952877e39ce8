//! Draws a control's tooltip.

use super::Property as P;
use super::common::Common;
use super::frame::Frame;
use super::painter::ControlPainter;
use super::surface::Surface;
use crate::draw::{Color, DrawList, Rect};
use crate::gui::defaults;
use crate::gui::look::{Part, Setting, Sides};
use crate::gui::view::View;
use crate::math::{Vec2, max, min};

/// What a theme calls it.
pub(crate) const TOOLTIP: &str = "Tooltip";

/// A line is this many ems wide, unless the text would then be too high.
const WIDTH: f32 = 32.0;

/// Draws it below `under`, or else above, and wholly within `room`. Without a theme it keeps its size on
/// the display, where a unit of it is `notice_scale` of the canvas.
pub(crate) fn paint_tooltip(
    list: &mut DrawList,
    view: View,
    owner: &Common,
    under: Rect,
    room: Vec2,
    notice_scale: f32,
) {
    let Some(tip) = &owner.tooltip else { return };
    let mut common = Common::new(Frame::new(room), owner.style.for_popup(TOOLTIP));
    let style = &mut common.style;
    let scale = if style.is_themed() { 1.0 } else { notice_scale };
    let (view, room) = (View { scale: view.scale * scale, ..view }, room / scale);
    let (padding, mut em) = (
        style.padding(Sides::both(10.0, 6.0)),
        style.find(P::Size).and_then(Setting::number).unwrap_or(15.0),
    );
    let (most, mut width) = (room - padding.total(), WIDTH * em);
    style.wrap = true;
    // It widens, and then its type shrinks, until all of it shows.
    let size = loop {
        style.insert(P::Size, Setting::Number(em));
        width = min(width, most.x);
        let size = style.text(tip, Rect::new(0.0, 0.0, width, 0.0)).bounds().size();
        match (size.y <= most.y || em < 4.0, width < most.x) {
            (true, _) => break size + padding.total(),
            (false, true) => width = most.x,
            (false, false) => em *= min(0.9, (most.y / size.y).sqrt()),
        }
    };
    let (corner, below) = (under.min() / scale, under.max().y / scale);
    let y = if below + size.y <= room.y { below } else { max(0.0, corner.y - size.y) };
    let rect = Rect::new(max(0.0, min(corner.x, room.x - size.x)), y, size.x, size.y);
    let mut painter = ControlPainter::for_popup(list, view, &common, rect);
    let surface = Surface::main(rect, Color { a: 250, ..defaults::WELL });
    painter.surface(Surface { edge: defaults::ACCENT.fade(0.6), radius: 6.0, ..surface });
    painter.text(painter.typeset(Part::Main, tip, padding.inside(rect), defaults::INK));
}
