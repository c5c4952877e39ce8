//! How each kind of control looks.

use super::glow::Glow;
use super::{Screen, View, theme};
use crate::draw::{Color, DrawList, Hint, Rect, Text};
use crate::gui::control::{Control, ControlId, Gauge, Kind, Rows, Widget};
use crate::gui::text::Field;
use crate::math::{Vec2, max, min, vec2};

/// Draws one control. Rectangles are the screen's own; `view` is applied last.
pub(super) struct Brush<'a> {
    pub list: &'a mut DrawList,
    pub view: View,
    pub control: &'a Control,
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
    pub glow: Glow,
}

fn padded(rect: Rect) -> Rect {
    Rect { x: rect.x + theme::PADDING, w: rect.w - 2.0 * theme::PADDING, ..rect }
}

impl<'a> Brush<'a> {
    pub(super) fn paint(&mut self, screen: &Screen, id: ControlId) {
        let control = self.control;
        match (&control.widget, control.kind) {
            (Widget::Label { .. }, _) => self.text(self.label(self.rect), Color::WHITE),
            (Widget::Check(checked), _) => self.checkbox(*checked),
            (Widget::Gauge(gauge), Kind::Slider) => self.slider(gauge),
            (Widget::Gauge(gauge), _) => self.meter(gauge),
            (Widget::Rows(rows), _) => self.rows(rows, screen, id),
            (Widget::Bitmap(bitmap), _) => self.bitmap(bitmap, screen.stage.now),
            (Widget::Field(field), _) => {
                self.field(field, screen.stage.focus == Some(id) && screen.caret_is_lit());
            }
            (Widget::Plain, Kind::Button) => self.button(),
            (Widget::Plain, Kind::Panel) => {
                self.glow = Glow::default();
                self.surface(self.rect, self.fill(theme::PANEL), theme::PANEL_RADIUS);
            }
            (Widget::Plain, _) => {}
        }
        self.describe(screen.stage.focus == Some(id));
    }

    pub(super) fn tint(&self) -> Color {
        let [r, g, b] = self.control.color.map(|channel| channel.round() as u8);
        Color::rgb(r, g, b)
    }

    /// How far the tint is from white, from 0 to 1.
    fn tint_strength(&self) -> f32 {
        1.0 - self.control.color.into_iter().fold(255.0, min) / 255.0
    }

    /// The control's own `fill`, tinted, or else the theme's. Multiplying the theme's dark blues by a
    /// tint would only blacken them, so they move towards a dark shade of it instead.
    fn fill(&self, themed: Color) -> Color {
        let shade = self.tint().tint(Color::rgba(140, 140, 140, themed.a));
        let own = self.control.style.fill.map(|fill| fill.tint(self.tint()));
        own.unwrap_or(themed.lerp(shade, self.tint_strength()))
    }

    /// The colour of a bar or a mark: the control's `fill`, else its tint, else the theme's.
    fn accent(&self) -> Color {
        let own = self.control.style.fill.map(|fill| fill.tint(self.tint()));
        own.unwrap_or(theme::ACCENT.lerp(self.tint(), 2.0 * self.tint_strength()))
    }

    fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.rounded(self.view.rect(rect), radius * self.view.scale, color.fade(self.alpha));
    }

    /// A filled shape with an edge that lights up under the pointer and with the focus.
    fn surface(&mut self, rect: Rect, fill: Color, radius: f32) {
        let (style, glow, scale) = (self.control.style, self.glow, self.view.scale);
        // A panel of one's own colour, such as a veil over the game, is a plain rectangle by default.
        let plain = self.control.kind == Kind::Panel && style.fill.is_some();
        let radius = style.radius.unwrap_or(if plain { 0.0 } else { radius });
        self.rounded(rect, radius, fill);
        let edge = style.border.unwrap_or(if plain { Color::TRANSPARENT } else { theme::EDGE });
        let edge = edge.lerp(theme::HOVER, 0.6 * glow.hover).lerp(theme::ACCENT, glow.focus);
        if edge.a > 0 {
            let color = edge.tint(self.tint()).fade(self.alpha);
            self.list.outline(
                self.view.rect(rect),
                radius * scale,
                (1.0 + glow.focus) * scale,
                color,
            );
        }
    }

    fn label(&self, rect: Rect) -> Text<'a> {
        self.control.styled(self.control.text(), rect)
    }

    fn text(&mut self, mut text: Text<'_>, color: Color) {
        text.rect = self.view.rect(text.rect);
        text.size *= self.view.scale;
        text.scroll *= self.view.scale;
        self.list.text(text.color(color.tint(self.tint()).fade(self.alpha)));
    }

    fn within(&mut self, part: Rect, paint: impl FnOnce(&mut Brush<'_>)) {
        let Self { view, control, rect, clip, alpha, glow, .. } = *self;
        self.list.clipped(view.rect(part), |list| {
            paint(&mut Brush { list, view, control, rect, clip, alpha, glow });
        });
    }

    fn button(&mut self) {
        let Glow { hover, press, focus } = self.glow;
        let fill = self.fill(theme::BUTTON).lerp(theme::FOCUS, 0.9 * focus);
        let light = theme::HOVER.lerp(theme::ACCENT, focus);
        let fill = fill.lerp(light, 0.2 * hover).lerp(theme::ACCENT, 0.35 * press);
        self.surface(self.rect.inflate(-1.5 * press), fill, theme::RADIUS);
        let label = self.label(padded(Rect { y: self.rect.y + press, ..self.rect }));
        self.text(label, theme::INK.lerp(Color::WHITE, max(hover, focus)));
    }

    /// Marks the focus on a control that has no surface of its own.
    fn halo(&mut self) {
        if self.glow.focus > 0.0 {
            self.rounded(self.rect, theme::RADIUS, theme::FOCUS.fade(0.35 * self.glow.focus));
        }
    }

    fn checkbox(&mut self, checked: bool) {
        self.halo();
        let (rect, side) = (self.rect, min(24.0, self.rect.h));
        let square = Rect::around(
            vec2(rect.x + min(16.0, rect.h / 2.0), rect.center().y),
            Vec2::splat(side),
        );
        self.surface(square, if checked { self.accent() } else { theme::WELL }, 5.0);
        if checked {
            let [left, foot, right] = [vec2(0.26, 0.53), vec2(0.43, 0.7), vec2(0.75, 0.32)]
                .map(|at| self.view.point(square.min() + at * side));
            let (width, ink) = (0.14 * side * self.view.scale, theme::BACKDROP[1].fade(self.alpha));
            self.list.line(left, foot, width, ink);
            self.list.line(foot, right, width, ink);
        }
        let symbol = Hint::Symbol(if checked { "[x]" } else { "[ ]" });
        self.hint(symbol, Rect { x: square.x - 10.0, ..square }, theme::INK);
        let left = square.max().x + 12.0;
        self.text(self.label(Rect { x: left, w: rect.max().x - left, ..rect }), theme::INK);
    }

    fn slider(&mut self, gauge: &Gauge) {
        self.halo();
        let (track, radius) = Gauge::track(self.rect);
        let (filled, thickness) = (Rect { w: track.w * gauge.fraction(), ..track }, 0.4 * radius);
        self.rounded(track.inflate(thickness), thickness, theme::BUTTON);
        self.rounded(filled.inflate(thickness), thickness, self.accent());
        let lit = max(self.glow.hover, self.glow.focus);
        let knob = Rect::around(filled.max(), Vec2::splat(radius * (1.7 + 0.3 * lit)));
        self.rounded(
            knob,
            radius,
            theme::INK.lerp(Color::WHITE, lit).lerp(self.accent(), self.glow.press),
        );
    }

    fn meter(&mut self, gauge: &Gauge) {
        self.glow = Glow::default();
        let radius = self.control.style.radius.unwrap_or(theme::RADIUS);
        self.surface(self.rect, theme::WELL, radius);
        let bar = self.rect.inflate(-min(2.0, self.rect.h / 6.0));
        self.rounded(Rect { w: bar.w * gauge.fraction(), ..bar }, radius - 2.0, self.accent());
    }

    fn field(&mut self, field: &Field, caret_is_lit: bool) {
        let fill = self.fill(theme::WELL).lerp(theme::FOCUS, 0.22 * self.glow.focus);
        self.surface(self.rect, fill, theme::RADIUS);
        let line = padded(self.rect);
        let text = self.label(line).scroll(field.scroll).selection(field.selection());
        self.within(line.inflate(2.0), |brush| {
            if field.text().is_empty() {
                brush.text(brush.control.styled(&field.placeholder, line), theme::FAINT_INK);
            }
            brush.text(text.caret(caret_is_lit.then_some(field.caret())), theme::INK);
        });
    }

    fn rows(&mut self, rows: &Rows, screen: &Screen, id: ControlId) {
        let rect = self.rect;
        if rows.items.is_empty() {
            self.glow = Glow::default();
        }
        self.surface(rect, self.fill(theme::WELL), theme::RADIUS);
        self.hint(Hint::Panel, rect, Color::WHITE);
        let (Glow { hover, focus, .. }, pointed) = (self.glow, screen.row_under_pointer(id));
        let shown = rect.intersect(self.clip);
        let first = ((shown.y - rect.y + rows.scroll) / rows.height) as usize;
        let count = ((shown.h / rows.height) as usize).saturating_add(2);
        self.within(rect.inflate(-1.0), |brush| {
            for (index, item) in rows.items.iter().enumerate().skip(first).take(count) {
                let y = rect.y + index as f32 * rows.height - rows.scroll;
                let row = Rect { y, h: rows.height, ..rect };
                if rows.selected == Some(index) {
                    brush.rounded(row.inflate(-2.0), 5.0, theme::BUTTON.lerp(theme::FOCUS, focus));
                    brush.hint(
                        if focus > 0.5 { Hint::Focus } else { Hint::Button },
                        row,
                        Color::WHITE,
                    );
                } else if pointed == Some(index) {
                    brush.rounded(row.inflate(-2.0), 5.0, theme::HOVER.fade(0.14 * hover));
                }
                brush.text(
                    brush.control.styled(item.as_str().unwrap_or_default(), padded(row)),
                    theme::INK,
                );
            }
        });
        let content = screen.stage.tree.content_height(self.control);
        if content > rect.h {
            let length = min(rect.h, max(24.0, rect.h * rect.h / content));
            let y = rect.y + (rect.h - length) * min(1.0, rows.scroll / (content - rect.h));
            let thumb = Rect::new(rect.max().x - 12.0, y, 12.0, length).inflate(-3.0);
            self.rounded(thumb, 3.0, theme::HOVER.fade(0.5));
        }
    }
}
