//! Where the selected rows of a tree would land if they were moved.

use super::outline::Outline;
use super::selection::Selection;
use crate::gui::control::Property as P;
use crate::gui::control::row_view::row_number;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::effect::Effect;
use crate::input::Key;
use crate::stable_hash::hashed_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landing {
    Before(usize),
    After(usize),
    Inside(usize),
    /// Below all rows.
    End,
}

hashed_enum!(Landing { 0 => Before(row), 1 => After(row), 2 => Inside(row), 3 => End });

impl Landing {
    /// For a pointer that is `y` below the tree's top edge.
    pub(super) fn at(
        outline: &Outline,
        moved: &Selection,
        lines: Scrolling,
        y: f32,
    ) -> Option<Self> {
        let place = (y + lines.offset - lines.inset) / lines.row_height;
        let Some(&row) = outline.lines().get(place as usize) else { return Some(Self::End) };
        let landing = match place.fract() {
            ..0.25 => Self::Before(row),
            0.75.. if !outline.is_open(row) => Self::After(row),
            _ => Self::Inside(row),
        };
        (!moved.covers(outline, row)).then_some(landing)
    }

    /// For an arrow: past the sibling above or below, out of the parent, or into the sibling above.
    pub(super) fn by_key(outline: &Outline, moved: &Selection, key: Key) -> Option<Self> {
        let row = moved.current()?;
        let sibling = |is_below| {
            std::iter::successors(Some(row), |&row| outline.sibling(row, is_below))
                .find(|&row| !moved.contains(row))
        };
        let (target, landing): (_, fn(usize) -> Self) = match key {
            Key::Up => (sibling(false)?, Self::Before),
            Key::Down => (sibling(true)?, Self::After),
            Key::Left => (outline.parent(row)?, Self::After),
            Key::Right => (sibling(false)?, Self::Inside),
            _ => return None,
        };
        (!moved.covers(outline, target)).then(|| landing(target))
    }

    pub(super) fn row(self) -> Option<usize> {
        match self {
            Self::Before(row) | Self::After(row) | Self::Inside(row) => Some(row),
            Self::End => None,
        }
    }

    /// The call of `onMove`.
    pub(super) fn effect(self) -> Effect {
        let place = match self {
            Self::Before(_) => "before",
            Self::After(_) => "after",
            Self::Inside(_) | Self::End => "inside",
        };
        Effect::Call(P::OnMove, [row_number(self.row()), place.into()])
    }
}
