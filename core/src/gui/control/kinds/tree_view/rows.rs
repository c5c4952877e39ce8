//! A tree's rows as the user works them, by mouse and by keys.

use super::landing::Landing;
use super::outline::Outline;
use super::places;
use super::selection::Selection;
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::row_view::RowView;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::widget::HeldButton;
use crate::gui::effect::Effect;
use crate::gui::text::Response;
use crate::input::{Key, Modifiers};
use crate::math::{Vec2, max, min};
use crate::stable_hash::{hashed_enum, hashed_struct};

/// How far the pointer moves before a press becomes a drag.
const DRAG_DISTANCE: f32 = 5.0;

/// The most rows that a drag scrolls in one tick.
const TOP_SPEED: f32 = 0.6;

/// What the held button is doing.
#[derive(Clone, Copy, Debug)]
enum Press {
    /// It went down on a row, at a point. `is_plain` is false if Ctrl or Shift was held.
    Row {
        row: usize,
        at: Vec2,
        is_plain: bool,
    },
    Badge {
        row: usize,
        index: usize,
    },
    Drag(Option<Landing>),
}

hashed_enum!(Press { 0 => Row { row, at, is_plain }, 1 => Badge { row, index }, 2 => Drag(landing) });

#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    pub outline: Outline,
    pub selection: Selection,
    pub view: RowView,
    pub is_multiple: bool,
    press: Option<Press>,
}

hashed_struct!(Rows { outline, selection, view, is_multiple, press });

fn badge_effect(row: usize, index: usize) -> Response {
    Response::Effect(Effect::Call(P::OnBadge, [row.into(), index.into()]))
}

impl Rows {
    pub(super) fn lines(&self) -> Scrolling {
        self.view.scrolling(self.outline.lines().len())
    }

    /// Where a drag would land, unless that row has gone since.
    pub(super) fn landing(&self) -> Option<Landing> {
        let Some(Press::Drag(landing)) = self.press else { return None };
        landing.filter(|it| it.row().is_none_or(|row| row < self.outline.len()))
    }

    pub(super) fn scroll_by(&mut self, distance: f32) {
        self.view.scroll_within(self.view.offset + distance, self.outline.lines().len());
    }

    /// Unfolds what hides the selection, and scrolls to the current row.
    pub(super) fn reveal(&mut self) {
        self.outline.reveal(self.selection.rows());
        if let Some(row) = self.selection.current() {
            self.view.show(self.outline.line_of(row));
        }
    }

    /// Lets the user select a row that shows, or a range to it, or toggle it.
    fn select(&mut self, row: usize, extends: bool, toggles: bool) -> Response {
        let before = self.selection.rows().to_vec();
        match (self.is_multiple, toggles, extends) {
            (true, true, _) => self.selection.toggle(row),
            (true, _, true) => self.selection.extend_to(&self.outline, row),
            _ => self.selection.choose(row),
        }
        self.view.show(self.outline.line_of(row));
        if self.selection.rows() == before {
            Response::Handled
        } else {
            Response::Effect(Effect::Changed)
        }
    }

    fn fold(&mut self, row: usize) -> Response {
        self.outline.toggle(row);
        self.scroll_by(0.0);
        Response::Handled
    }

    pub(super) fn key(&mut self, common: &Common, key: Key, held: Modifiers) -> Response {
        if key == Key::Escape && matches!(self.press, Some(Press::Drag(_))) {
            return self.cancel();
        }
        if held.ctrl || held.alt {
            let moves = !held.ctrl && common.handlers.contains_key(&P::OnMove);
            let landing = Landing::by_key(&self.outline, &self.selection, key).filter(|_| moves);
            return landing.map_or(Response::Ignored, |it| Response::Effect(it.effect()));
        }
        let (outline, current) = (&self.outline, self.selection.current());
        let line = current.map(|row| outline.line_of(row));
        let digit = key.to_char().and_then(|it| (it.to_digit(10)? as usize).checked_sub(1));
        let shown = line.map(|line| outline.lines()[line]);
        if let Some((row, index)) = shown.zip(digit)
            && index < outline.badges(row).len()
            && common.handlers.contains_key(&P::OnBadge)
        {
            return badge_effect(row, index);
        }
        let target = match (key, shown) {
            (Key::Enter, Some(_)) => return Response::Effect(Effect::Submit),
            (Key::Left, Some(row)) if outline.is_open(row) => return self.fold(row),
            (Key::Left, Some(row)) => outline.parent(row),
            (Key::Right, Some(row)) if outline.is_open(row) => Some(row + 1),
            (Key::Right, Some(row)) if outline.has_children(row) => return self.fold(row),
            _ => self.lines().row_for(key, line, self.view.height).map(|it| outline.lines()[it]),
        };
        target.map_or(Response::Ignored, |row| self.select(row, held.shift, false))
    }

    /// The row under the pointer.
    fn row_at(&self, held: HeldButton) -> Option<usize> {
        let line = self.lines().row_at(held.pointer.y - held.rect.y)?;
        held.rect.contains(held.pointer).then(|| self.outline.lines()[line])
    }

    /// The index of a row's badge that is under the pointer.
    fn badge_at(&self, common: &Common, row: usize, held: HeldButton) -> Option<usize> {
        let mut badges = places::badges(common, held.rect, self.outline.badges(row));
        badges.find(|badge| badge.rect.contains(held.pointer)).map(|badge| badge.index)
    }

    pub(super) fn press(&mut self, common: &Common, held: HeldButton) -> Response {
        self.press = None;
        let Some(row) = self.row_at(held) else { return Response::Handled };
        if let Some(index) = self.badge_at(common, row, held) {
            self.press = Some(Press::Badge { row, index });
            return Response::Handled;
        }
        let arrow = places::arrow(common, held.rect, self.outline.depth(row));
        if self.outline.has_children(row) && arrow.contains(held.pointer) {
            return self.fold(row);
        }
        let is_plain = !(self.is_multiple && (held.extends || held.toggles));
        self.press = Some(Press::Row { row, at: held.pointer, is_plain });
        // It may be the start of a drag of all that is selected.
        if is_plain && self.selection.contains(row) {
            return Response::Handled;
        }
        self.select(row, held.extends, held.toggles)
    }

    /// A context menu is for the row under the pointer, or for the selection if that holds it.
    pub(super) fn right_press(&mut self, held: HeldButton) -> Response {
        let row = self.row_at(held).filter(|&row| !self.selection.contains(row));
        row.map_or(Response::Handled, |row| self.select(row, false, false))
    }

    pub(super) fn drag(&mut self, common: &Common, held: HeldButton) -> Response {
        let is_dragging = match self.press {
            Some(Press::Row { row, at, .. }) => {
                at.distance(held.pointer) >= DRAG_DISTANCE
                    && self.selection.contains(row)
                    && common.handlers.contains_key(&P::OnMove)
            }
            press => matches!(press, Some(Press::Drag(_))),
        };
        if is_dragging {
            let y = held.pointer.y - held.rect.y;
            let landing = Landing::at(&self.outline, &self.selection, self.lines(), y);
            self.press = Some(Press::Drag(landing.filter(|_| held.rect.contains(held.pointer))));
        }
        Response::Handled
    }

    /// Scrolls a drag that is within a row of the top or the bottom, the faster the further out it is.
    pub(super) fn scroll_drag(&mut self, common: &Common, held: HeldButton) -> Response {
        if !matches!(self.press, Some(Press::Drag(_))) {
            return Response::Handled;
        }
        let (y, row_height) = (held.pointer.y - held.rect.y, self.view.row_height);
        let zone = min(row_height, held.rect.h / 4.0);
        let beyond = min(0.0, y - zone) + max(0.0, y - (held.rect.h - zone));
        let most = TOP_SPEED * row_height;
        self.scroll_by((beyond / 3.0).clamp(-most, most).round());
        self.drag(common, held)
    }

    pub(super) fn release(&mut self, common: &Common, held: HeldButton) -> Response {
        self.drag(common, held);
        let pointed = self.row_at(held);
        match self.press.take() {
            Some(Press::Drag(Some(landing))) => Response::Effect(landing.effect()),
            Some(Press::Badge { row, index })
                if pointed == Some(row) && self.badge_at(common, row, held) == Some(index) =>
            {
                badge_effect(row, index)
            }
            Some(Press::Row { row, is_plain: true, .. }) if pointed == Some(row) => {
                match self.select(row, false, false) {
                    Response::Handled if held.clicks == 2 => Response::Effect(Effect::Submit),
                    response => response,
                }
            }
            _ => Response::Handled,
        }
    }

    pub(super) fn cancel(&mut self) -> Response {
        self.press = None;
        Response::Handled
    }
}
