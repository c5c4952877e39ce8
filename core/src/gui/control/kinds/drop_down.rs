//! `DropDown`: shows one choice, and the others in a list that pops up.

use std::sync::Arc;

use crate::draw::{Color, Hint, Rect, typeset};
use crate::gui::control::Property as P;
use crate::gui::control::choices::Choices;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::rows::{draw_rows, draw_scroll_bar, usual_height};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Sides};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "DropDown",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Values,
        P::Selected,
        P::Placeholder,
        P::RowHeight,
        P::Size,
        P::Bold,
        P::Align,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Choose,
    takes_drags: true,
    sample_arguments: &[r#"["One", "Two", "Three"]"#],
    ..Spec::BASE
};

/// The pop-up shows this many rows, and scrolls to the rest.
const ROWS: usize = 8;

/// The list while it is open. Nothing is chosen until it closes.
#[derive(Clone, Copy, Debug)]
struct Popup {
    row: usize,
    scroll: f32,
    /// Whether it scrolls to `row`, as it does after a key. How far depends on the room that it has.
    follows_row: bool,
    is_scrolled_by_bar: bool,
}

hashed_struct!(Popup { row, scroll, follows_row, is_scrolled_by_bar });

#[derive(Clone, Debug, Default)]
pub(crate) struct DropDown {
    choices: Choices,
    placeholder: Arc<str>,
    row_height: Option<f32>,
    popup: Option<Popup>,
}

hashed_struct!(DropDown { choices, placeholder, row_height, popup });

impl DropDown {
    fn row_height(&self, common: &Common) -> f32 {
        self.row_height.unwrap_or(usual_height(common))
    }

    /// The rows of the pop-up, and its place: below the control, or above if there is more room there.
    fn list(&self, common: &Common, rect: Rect, canvas: Rect) -> (Scrolling, Rect) {
        let (rows, row_height) = (self.choices.items.len(), self.row_height(common));
        let inset = common.style.padding(defaults::PADDING).0[1];
        let wanted = rows.min(ROWS) as f32 * row_height + 2.0 * inset;
        let (below, above) = (canvas.max().y - rect.max().y - 2.0, rect.y - canvas.y - 2.0);
        let h = min(wanted, min(canvas.h, max(row_height + 2.0 * inset, max(below, above))));
        let y = if h <= below { rect.max().y + 2.0 } else { max(canvas.y, rect.y - 2.0 - h) };
        let widest =
            self.choices.label_size(common).x + common.style.padding(defaults::PADDING).total().x;
        let w = max(rect.w, min(canvas.w, (widest + Scrolling::BAR).ceil()));
        let x = max(canvas.x, min(rect.x, canvas.max().x - w));
        let mut scrolling = Scrolling { offset: 0.0, rows, row_height, inset };
        if let Some(popup) = self.popup {
            let showing =
                Scrolling { offset: popup.scroll, ..scrolling }.offset_showing_row(popup.row, h);
            scrolling.offset = max(
                0.0,
                min(if popup.follows_row { showing } else { popup.scroll }, scrolling.height() - h),
            );
        }
        (scrolling, Rect { x, y, w, h })
    }

    fn open(&mut self) {
        let popup = Popup {
            row: self.choices.selected.unwrap_or(0),
            scroll: 0.0,
            follows_row: true,
            is_scrolled_by_bar: false,
        };
        self.popup = (!self.choices.items.is_empty()).then_some(popup);
    }

    fn choose(&mut self, row: usize) {
        (self.choices.selected, self.popup) = (Some(row), None);
    }

    /// The next row after `row` whose label starts with the letter of a key.
    fn row_by_letter(&self, key: Key, row: usize) -> Option<usize> {
        let (letter, count) =
            (key.to_char().filter(|it| it.is_alphanumeric())?, self.choices.items.len());
        let starts = |row: &usize| {
            self.choices.label(*row).starts_with(|it: char| it.eq_ignore_ascii_case(&letter))
        };
        (1..=count).map(|step| (row + step) % count).find(starts)
    }

    fn key(&mut self, common: &Common, key: Key) -> Response {
        let (count, selected) = (self.choices.items.len(), self.choices.selected);
        let Some(popup) = self.popup else {
            match (key, selected) {
                (Key::Enter | Key::Space, _) => self.open(),
                (Key::Left, Some(row)) if row > 0 => self.choose(row - 1),
                (Key::Right, _) if selected.map_or(0, |row| row + 1) < count => {
                    self.choose(selected.map_or(0, |row| row + 1));
                }
                _ => return Response::Ignored,
            }
            return Response::Handled;
        };
        let roomy = Rect::new(0.0, 0.0, 1.0, 1e9);
        let (rows, list) = self.list(common, Rect::default(), roomy);
        match key {
            Key::Enter | Key::Space => self.choose(popup.row),
            Key::Escape => self.popup = None,
            Key::Tab => return Response::Ignored,
            _ => {
                let row = rows
                    .row_for(key, Some(popup.row), list.h)
                    .or_else(|| self.row_by_letter(key, popup.row));
                let row = row.unwrap_or(popup.row);
                self.popup = Some(Popup {
                    row,
                    scroll: rows.offset_showing_row(row, list.h),
                    follows_row: true,
                    ..popup
                });
            }
        }
        Response::Handled
    }

    fn mouse(&mut self, common: &Common, input: &ControlInput<'_>, held: HeldButton) {
        let Some(popup) = self.popup else {
            return if matches!(input, ControlInput::Held(_)) && held.is_press {
                self.open();
            };
        };
        let ((rows, list), at) = (self.list(common, held.rect, held.canvas), held.pointer);
        let thumb = rows.thumb(list, rows.height());
        let is_on_bar =
            thumb.is_some() && list.contains(at) && at.x >= list.max().x - Scrolling::BAR;
        let row = rows.row_at(at.y - list.y).filter(|_| list.contains(at) && !is_on_bar);
        let mut popup = Popup {
            row: row.unwrap_or(popup.row),
            scroll: rows.offset,
            follows_row: false,
            ..popup
        };
        match (input, row) {
            (ControlInput::Held(_), _) if held.is_press && !list.contains(at) => {
                return self.popup = None;
            }
            (ControlInput::Held(_), _)
                if popup.is_scrolled_by_bar || (held.is_press && is_on_bar) =>
            {
                let top = at.y - thumb.map_or(0.0, |thumb| thumb.h / 2.0);
                (popup.scroll, popup.is_scrolled_by_bar) =
                    (rows.offset_for_thumb(list, rows.height(), top), true);
            }
            (ControlInput::Released(_), Some(row)) if !popup.is_scrolled_by_bar => {
                return self.choose(row);
            }
            (ControlInput::Wheel(turn, _), _) => {
                popup.scroll = max(0.0, rows.offset - turn * rows.row_height);
            }
            _ => popup.is_scrolled_by_bar = false,
        }
        self.popup = Some(popup);
    }
}

/// The width that the arrow takes.
fn arrow_room(common: &Common) -> f32 {
    1.25 * common.style.size()
}

impl Widget for DropDown {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, room) = (painter.rect, arrow_room(painter.common));
        painter.surface(Surface { is_button: true, ..Surface::main(rect, painter.button_fill()) });
        let inside = painter.padding(defaults::PADDING).inside(rect);
        let label = self.choices.selected.map_or("", |row| self.choices.label(row));
        // The arrow is where the line ends.
        let (line_x, arrow_x, outwards) = if typeset::is_right_to_left(label) {
            (inside.x + room, inside.x, -1.0)
        } else {
            (inside.x, inside.max().x - room, 1.0)
        };
        let line = Rect { x: line_x, w: inside.w - room, ..inside };
        let text = painter.typeset(Part::Main, label, line, defaults::INK);
        let arrow = Rect { x: arrow_x, w: room, ..inside };
        let (ink, down) =
            (text.color.tint(painter.tint()), if self.popup.is_some() { -1.0 } else { 1.0 });
        let corners = [vec2(-0.24, -0.12), vec2(0.24, -0.12), vec2(0.0, 0.16)];
        let corners = corners.map(|at| {
            painter.view.point(arrow.center() + vec2(at.x + 0.1 * outwards, at.y * down) * room)
        });
        painter.list.polygon(&corners, ink.fade(painter.alpha));
        painter.within(Rect { y: rect.y, h: rect.h, ..line }, |painter| {
            match self.choices.selected {
                Some(_) => painter.text(text),
                None => painter.placeholder(&self.placeholder, line, false),
            }
        });
        painter.describe(Hint::Button);
        painter.describe_focus(rect);
        painter.hint(Hint::Symbol("▼"), Rect { x: arrow.x - 8.0 * outwards, ..arrow }, ink);
    }

    fn is_open(&self) -> bool {
        self.popup.is_some()
    }

    fn draw_popup(&self, painter: &mut ControlPainter<'_>) {
        let (rows, list) = self.list(painter.common, painter.rect, painter.clip);
        (painter.rect, painter.situation.pointer, painter.glow.press) = (list, None, 0.0);
        let surface =
            Surface::piece(Part::Popup, list, Color { a: 255, ..defaults::WELL }, defaults::RADIUS);
        // A picture does not hide the labels under it from a terminal.
        painter.list.fill(painter.view.rect(list.inflate(-6.0)), surface.fill.fade(painter.alpha));
        painter.surface(Surface { edge: painter.accent().fade(0.6), ..surface });
        painter.describe(Hint::Panel);
        draw_rows(painter, rows, self.popup.map(|popup| popup.row), |row| self.choices.label(row));
        draw_scroll_bar(painter, rows, rows.height());
    }

    fn content_size(&self, common: &Common, _: Option<f32>) -> Vec2 {
        let padding = common.style.padding(Sides::both(12.0, 10.0)).total();
        (self.choices.label_size(common) + padding + vec2(arrow_room(common), 0.0)).ceil()
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::RowHeight => self.row_height = Some(max(1.0, value.float()?)),
            P::Placeholder => self.placeholder = value.label(),
            _ => self.choices.set(common, property, value)?,
        }
        self.popup.take_if(|popup| popup.row >= self.choices.items.len());
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::RowHeight => self.row_height(common).into(),
            P::Placeholder => self.placeholder.clone().into(),
            _ => self.choices.get(common, property),
        }
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        self.choices.bound(value)
    }

    fn bytes(&self) -> usize {
        self.choices.bytes() + self.placeholder.len()
    }

    fn user_value(&self) -> Value {
        self.choices.value()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        match input {
            ControlInput::Key(key, _) => return self.key(common, key),
            ControlInput::Focus(false) => self.popup = None,
            ControlInput::Held(held)
            | ControlInput::Released(held)
            | ControlInput::Hover(held)
            | ControlInput::Wheel(_, held) => {
                self.mouse(common, &input, held);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}
