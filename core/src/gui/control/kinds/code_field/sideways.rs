//! How far a code field is scrolled to the right.

use super::pieces::Setter;
use super::source::Source;
use crate::draw::Rect;
use crate::gui::control::common::Common;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::defaults::CELL;
use crate::math::{max, min};
use crate::stable_hash::hashed_struct;

/// How many characters are kept in sight on each side of the caret.
const CONTEXT: f32 = 2.0;

/// A control cannot know how it will be shown, so it scrolls its type and a terminal's wider cells alike.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sideways {
    in_type: f32,
    /// A whole number of cells.
    in_cells: f32,
    /// How far from the left of the thumb the held button took hold.
    pub grip: Option<f32>,
}

hashed_struct!(Sideways { in_type, in_cells, grip });

/// The part of a field at `rect` that lies between its gutter and its scroll bar.
pub(super) fn page(setter: &Setter<'_>, rect: Rect) -> Rect {
    let gutter = setter.gutter();
    Rect { x: rect.x + gutter, w: max(0.0, rect.w - gutter - Scrolling::BAR), ..rect }
}

fn transposed(rect: Rect) -> Rect {
    Rect::new(rect.y, rect.x, rect.h, rect.w)
}

/// The width of the text. It is a guess from the longest line's length, since no line out of sight is shaped.
fn extent(setter: &Setter<'_>, source: &Source) -> f32 {
    (source.lines().columns as f32 + CONTEXT) * setter.unit()
}

impl Sideways {
    pub(super) fn offset(self, setter: &Setter<'_>) -> f32 {
        setter.cell_width.map_or(self.in_type, |cell| self.in_cells * cell)
    }

    /// Changes both offsets by a function of the setter, the offset and the page's width.
    fn change(
        &mut self,
        source: &Source,
        common: &Common,
        to: impl Fn(&Setter<'_>, f32, f32) -> f32,
    ) {
        let [in_type, in_cells] = [None, Some(CELL.x)].map(|cell_width| {
            let setter = Setter::new(source, common, cell_width);
            let width = page(&setter, common.frame.rect()).w;
            // A field that its box has not yet placed has no width to scroll in.
            if width > 0.0 { max(0.0, to(&setter, self.offset(&setter), width)) } else { 0.0 }
        });
        (self.in_type, self.in_cells) = (in_type.round(), (in_cells / CELL.x).round());
    }

    /// Scrolls just enough to show a caret.
    pub(super) fn show(&mut self, source: &Source, common: &Common, caret: usize) {
        self.change(source, common, |setter, offset, width| {
            let (x, context) = (setter.caret_x(caret), min(CONTEXT * setter.unit(), width / 2.0));
            min(x - context, max(offset, x + context - width))
        });
    }

    pub(super) fn scroll_by(&mut self, source: &Source, common: &Common, characters: f32) {
        self.change(source, common, |setter, offset, width| {
            min(offset + characters * setter.unit(), max(offset, extent(setter, source) - width))
        });
    }

    /// The bar, as if it were an upright one, with its track and the length of its content.
    fn bar(self, setter: &Setter<'_>, source: &Source, rect: Rect) -> (Scrolling, Rect, f32) {
        let (offset, page) = (self.offset(setter), page(setter, rect));
        let bar = Scrolling { offset, rows: 0, row_height: 1.0, inset: 0.0 };
        (bar, transposed(page), max(extent(setter, source), offset + page.w))
    }

    /// The thumb of the bar along the bottom, if the text is wider than the page. A terminal has none.
    pub(super) fn thumb(self, setter: &Setter<'_>, source: &Source, rect: Rect) -> Option<Rect> {
        let (bar, track, content) = self.bar(setter, source, rect);
        bar.thumb(track, content).filter(|_| setter.cell_width.is_none()).map(transposed)
    }

    /// Scrolls so that the left of the thumb is at `x`.
    pub(super) fn drag_thumb(&mut self, setter: &Setter<'_>, source: &Source, rect: Rect, x: f32) {
        let (bar, track, content) = self.bar(setter, source, rect);
        self.in_type = bar.offset_for_thumb(track, content, x).round();
    }
}
