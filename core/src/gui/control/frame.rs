//! Where a control lies in its parent, and how it follows the parent's size.

use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::math::{Vec2, max};
use crate::stable_hash::{hashed_enum, hashed_struct};

/// What happens along one axis when the parent's size changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sizing {
    #[default]
    Stay,
    Grow,
    Move,
    Center,
    Relative,
}

hashed_enum!(Sizing { 0 => Stay, 1 => Grow, 2 => Move, 3 => Center, 4 => Relative });

impl Sizing {
    const ALL: [Self; 5] = [Self::Stay, Self::Grow, Self::Move, Self::Center, Self::Relative];

    /// The names of the modes along each axis.
    pub(super) const NAMES: [[&str; 5]; 2] = [
        ["right", "width", "left", "center", "relative"],
        ["bottom", "height", "top", "center", "relative"],
    ];

    pub(super) fn parse(name: &str, axis: usize) -> Result<Self, Fault> {
        let names = Self::NAMES[axis];
        let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        found.map(|at| Self::ALL[at]).ok_or_else(|| {
            Fault::unknown("sizing", name, names).help(format!("use one of: {}", names.join(", ")))
        })
    }

    pub(super) fn name(self, axis: usize) -> &'static str {
        Self::NAMES[axis][self as usize]
    }

    /// The start and length of a side whose parent went from length `old` to `new`.
    fn apply(self, start: f32, length: f32, old: f32, new: f32) -> (f32, f32) {
        // Stays finite however small `old` is.
        let scale =
            |value| (f64::from(value) * f64::from(new) / f64::from(old)).clamp(-1e12, 1e12) as f32;
        match self {
            Self::Grow => (start, max(0.0, length + (new - old))),
            Self::Move => (start + (new - old), length),
            Self::Center => ((new - length) / 2.0, length),
            Self::Relative if old > 0.0 => (scale(start), scale(length)),
            Self::Stay | Self::Relative => (start, length),
        }
    }
}

/// A control's rectangle, relative to its parent.
///
/// It is always worked out afresh from the rectangle last given and the parent's size at that
/// moment, so many small resizes equal one big one, and resizing back restores it exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    base: Rect,
    /// The centre of `base`, kept unrounded so that resizing about it never drifts.
    center: Vec2,
    base_parent: Vec2,
    parent: Vec2,
    pub sizing: [Sizing; 2],
    /// Whether its parent is a `Row`, a `Column` or a `Grid`, which decides where it is.
    pub is_in_box: bool,
    /// The place that the box has given it.
    pub slot: Option<Rect>,
    /// How far it is from there, or from its own rectangle, on its way.
    lag: [f32; 4],
    /// Whether it has been moved from there, to `center`.
    pub is_loose: bool,
}

hashed_struct!(Frame { base, center, base_parent, parent, sizing }
    added { 1 => slot = None, 2 => lag = [0.0; 4], 3 => is_loose = false } skipped { is_in_box });

impl Frame {
    pub(super) fn new(parent: Vec2) -> Self {
        let (base, center, sizing) = Default::default();
        let (is_in_box, slot, lag, is_loose) = Default::default();
        Self { base, center, base_parent: parent, parent, sizing, is_in_box, slot, lag, is_loose }
    }

    pub(crate) fn rect(&self) -> Rect {
        let [x, y, w, h] = self.lag;
        let Some(slot) = self.slot else {
            let own = self.own_rect();
            let is_home = self.is_in_box || (x, y) == (0.0, 0.0);
            return if is_home { own } else { Rect { x: own.x + x, y: own.y + y, ..own } };
        };
        let size = Vec2::new(max(0.0, slot.w + w), max(0.0, slot.h + h));
        if self.is_loose {
            Rect::around(self.center, size)
        } else {
            Rect::new(slot.x + x, slot.y + y, size.x, size.y)
        }
    }

    /// How far it still is from where it is gliding to.
    pub(crate) fn lag(&self) -> Vec2 {
        Vec2::new(self.lag[0], self.lag[1])
    }

    /// The rectangle that it would have if no box placed it.
    pub(crate) fn own_rect(&self) -> Rect {
        let (base, old, new) = (self.base, self.base_parent, self.parent);
        if old == new || self.is_in_box {
            return base;
        }
        let (x, w) = self.sizing[0].apply(base.x, base.w, old.x, new.x);
        let (y, h) = self.sizing[1].apply(base.y, base.h, old.y, new.y);
        Rect { x, y, w, h }
    }

    pub(crate) fn center(&self) -> Vec2 {
        let rect = if self.is_in_box { self.rect() } else { self.own_rect() };
        if rect == self.base { self.center } else { rect.center() }
    }

    /// Whether its length along an axis changes with its parent's.
    pub(super) fn follows_size(&self, axis: usize) -> bool {
        matches!(self.sizing[axis], Sizing::Grow | Sizing::Relative) && !self.is_in_box
    }

    pub(super) fn base(&self) -> Rect {
        self.base
    }

    /// Makes the present rectangle the one that later resizes start from.
    pub(super) fn rebase(&mut self) {
        if !self.is_in_box {
            (self.center, self.base, self.base_parent) =
                (self.center(), self.own_rect(), self.parent);
        }
    }

    /// Lets a child of a box be moved from its place, which stays free.
    pub(crate) fn loosen(&mut self) {
        if self.is_in_box && !self.is_loose {
            self.center_on(self.rect().center());
            self.is_loose = true;
        }
    }

    pub(crate) fn lag_by(&mut self, lag: [f32; 4]) {
        self.lag = lag;
    }

    pub(crate) fn place(&mut self, rect: Rect) {
        self.base = Rect { w: max(0.0, rect.w), h: max(0.0, rect.h), ..rect };
        self.center = self.base.center();
    }

    pub(crate) fn center_on(&mut self, center: Vec2) {
        self.center = center;
        self.resize_about_center(self.base.size());
    }

    pub(super) fn resize_about_center(&mut self, size: Vec2) {
        self.base = Rect::around(self.center, Vec2::new(max(0.0, size.x), max(0.0, size.y)));
    }

    pub(super) fn follow(&mut self, parent: Vec2) {
        self.parent = parent;
    }
}
