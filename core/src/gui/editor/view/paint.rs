//! Draws the layout in the interface's canvas, and the marks over it and over the tree.
//!
//! A terminal shows no thin lines, so each mark also has a wash of colour or a symbol.

use crate::draw::{Align, Color, Draw, DrawList, Hint, Rect, Text};
use crate::gui::control::{ControlId, Kind, Widget};
use crate::gui::editor::canvas::handles;
use crate::gui::editor::drag::{Drag, Hold};
use crate::gui::editor::edit::Place;
use crate::gui::editor::scene::between;
use crate::gui::editor::{Editor, key_points};
use crate::gui::screen::{View, theme};
use crate::math::{Vec2, vec2};

const KIN: Color = Color::hex(0xC9_A2FF);
const GUIDE: Color = Color::hex(0xFF_6FAE);
const PATH: Color = Color::hex(0x7F_E3B8);

fn mark(list: &mut DrawList, rect: Rect, color: Color, wash: f32) {
    // A wash over a large control would hide its colours, and there its edge shows anyway.
    list.fill(rect, color.fade(if rect.size().min_element() > 90.0 { wash / 4.0 } else { wash }));
    list.outline(rect.inflate(1.0), 0.0, 1.5, color);
}

/// Puts a character at a point, in a terminal.
fn symbol(list: &mut DrawList, symbol: &str, at: Vec2, color: Color) {
    list.hint(Hint::Symbol(symbol), Rect::around(at, Vec2::splat(6.0)), color);
}

impl Draw for Editor {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, theme::BACKDROP[1]);
        self.ui.paint(
            list,
            View::WHOLE,
            &mut |placed, list| match placed.control.name.as_deref() {
                Some("canvas") => list.clipped(placed.rect, |list| self.paint_canvas(list)),
                Some("tree") => list.clipped(placed.rect, |list| self.paint_tree(list)),
                _ => {}
            },
        );
        if let (Some(Drag { hold: Hold::New(kind), moved: true, holder: None, .. }), Some(at)) =
            (&self.drag, self.pointer)
        {
            let chip = Rect::around(at, vec2(112.0, 28.0));
            list.rounded(chip, 7.0, theme::ACCENT);
            list.text(
                Text::new(kind.name(), chip)
                    .size(15.0)
                    .color(theme::BACKDROP[1])
                    .align(Align::Center),
            );
        }
    }
}

impl Editor {
    fn paint_canvas(&self, list: &mut DrawList) {
        let view = self.view();
        let page = view.rect(Rect::CANVAS);
        list.outline(
            page.inflate(1.0),
            0.0,
            1.0,
            if self.preview.is_some() { PATH } else { theme::HOVER.fade(0.3) },
        );
        list.gradient(page, theme::BACKDROP[0], theme::BACKDROP[1]);
        let screen = self.preview.as_ref().map_or(&self.look.screen, |preview| &preview.screen);
        screen.paint(list, view, &mut |placed, list| {
            let is_blank = match &placed.control.widget {
                Widget::Bitmap(bitmap) => bitmap.frames.is_empty(),
                _ => placed.control.kind == Kind::Group,
            };
            if is_blank && self.preview.is_none() {
                list.outline(view.rect(placed.rect), 0.0, 1.0, theme::HOVER.fade(0.28));
            }
        });
        if self.preview.is_none() {
            self.paint_selection(list, view);
        }
        self.paint_paths(list, view);
        let Some(drag) = self.drag.as_ref().filter(|drag| drag.moved) else { return };
        for ends in &drag.guides {
            let [a, b] = ends.map(|end| view.point(end));
            list.fill(between(a, b).inflate(0.5), GUIDE);
        }
        if let (Hold::Band { .. }, Some(at)) = (&drag.hold, self.pointer) {
            mark(list, between(view.point(drag.from), at), theme::HOVER, 0.2);
        }
    }

    fn paint_selection(&self, list: &mut DrawList, view: View) {
        let rect = |id| view.rect(self.scene.rect(id));
        let pointer = self.pointer.filter(|_| self.drag.is_none() && self.is_over("canvas"));
        let handle = pointer.and_then(|at| self.handle_at(at));
        let hovered =
            pointer.filter(|_| handle.is_none()).and_then(|at| self.control_at(view.unproject(at)));
        if let Some(id) = hovered {
            list.outline(rect(id).inflate(1.0), 0.0, 1.0, theme::HOVER);
        }
        // Ids shift as statements move, so the holder is found again as the parent of what is dragged.
        let is_entering = self.drag.as_ref().is_some_and(|drag| drag.holder.is_some());
        let holder = self.selection.first().map(|&id| self.scene.parent(id));
        if let Some(id) = holder.filter(|&id| is_entering && id != ControlId::ROOT) {
            mark(list, rect(id), theme::HOVER, 0.2);
        }
        for &id in &self.look.kin {
            mark(list, rect(id), KIN, 0.14);
            symbol(list, "◇", vec2(rect(id).x - 12.0, rect(id).center().y), KIN);
        }
        for &id in &self.selection {
            // No wash, which would falsify the colours that are being chosen.
            list.outline(rect(id).inflate(1.0), 0.0, 1.5, theme::ACCENT);
        }
        if let [id] = self.selection[..] {
            for (side, at) in handles(rect(id)) {
                let knob = Rect::around(
                    at.round(),
                    Vec2::splat(if handle == Some(side) { 12.0 } else { 6.0 }),
                );
                list.fill(knob.inflate(1.0), theme::BACKDROP[1]);
                list.fill(knob, theme::ACCENT);
            }
        }
        for &id in &self.selection {
            for (side, at) in handles(rect(id).inflate(4.0)) {
                if side.x != 0.0 && side.y != 0.0 {
                    let corner = ["┌", "┐", "└", "┘"]
                        [usize::from(side.x > 0.0) + 2 * usize::from(side.y > 0.0)];
                    symbol(list, corner, at, theme::ACCENT);
                }
            }
        }
    }

    fn paint_paths(&self, list: &mut DrawList, view: View) {
        let points = key_points::all(self.canvas());
        for pair in points.windows(2).filter(|pair| pair[1].index > 0) {
            list.line(view.point(pair[0].at), view.point(pair[1].at), 1.5, PATH.fade(0.7));
        }
        for point in points {
            let (at, number) = (view.point(point.at), (point.index + 1).to_string());
            list.disc(at, 8.0, PATH);
            let label =
                Text::new(&number, Rect::around(at, Vec2::splat(16.0))).size(11.0).bold(true);
            list.text(label.color(theme::BACKDROP[1]).align(Align::Center));
        }
    }

    fn paint_tree(&self, list: &mut DrawList) {
        let Some((rect, rows)) = self.tree_rows() else { return };
        let place = match self.drag {
            Some(Drag { hold: Hold::Row { place, .. }, .. }) => place,
            _ => None,
        };
        let (order, first) = (&self.scene.index.order, (rows.scroll / rows.height) as usize);
        let shown = order.iter().enumerate().skip(first).take((rect.h / rows.height) as usize + 2);
        for (index, &id) in shown {
            let row = Rect {
                y: rect.y + index as f32 * rows.height - rows.scroll,
                h: rows.height,
                ..rect
            };
            if self.selection.contains(&id) {
                list.rounded(row.inflate(-2.0), 5.0, theme::HOVER.fade(0.16));
                list.outline(row.inflate(-2.0), 5.0, 1.0, theme::ACCENT);
            } else if self.look.kin.contains(&id) {
                list.rounded(row.inflate(-2.0), 5.0, KIN.fade(0.18));
            }
            let is_last = index + 1 == order.len();
            let rule = |y: f32| Rect { y: y - 1.5, h: 3.0, ..row };
            match place {
                Some(Place::Before(at)) if at == id => list.fill(rule(row.y + 1.0), theme::HOVER),
                Some(Place::After(at)) if at == id => list.fill(rule(row.max().y), theme::HOVER),
                Some(Place::Inside(ControlId::ROOT)) if is_last => {
                    list.fill(rule(row.max().y), theme::HOVER);
                }
                Some(Place::Inside(at)) if at == id => {
                    mark(list, row.inflate(-3.0), theme::HOVER, 0.25);
                }
                _ => {}
            }
        }
    }
}
