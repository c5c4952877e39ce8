//! Where a map's cells lie, and the order in which they are drawn.

use glam::{IVec2, Mat2, ivec2};

use crate::draw::Rect;
use crate::math::{Vec2, max, vec2};

/// The shape of a map's cells, and how they are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles in rows and columns.
    Orthogonal,
    /// Diamonds. Columns run down to the right, and rows down to the left.
    Isometric,
    /// Parallelograms. Each row is moved right by `x`, and each column down by `y`.
    Oblique(Vec2),
    /// Diamonds, in rows or columns that interlock.
    Staggered(Stagger),
    /// Hexagons, in rows or columns that interlock.
    Hexagonal(Stagger),
}

/// How the cells of a staggered or hexagonal map interlock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stagger {
    /// Whether every other column is moved down. If not, every other row is moved right.
    pub by_column: bool,
    /// Whether the even ones are moved, or else the odd.
    pub even: bool,
    /// The length of a hexagon's two level or upright sides. A diamond's is 0.
    pub side: f32,
}

/// The order of the tiles of an orthogonal or oblique map, a row at a time. Later ones are on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RenderOrder {
    /// From the top left.
    #[default]
    RightDown,
    /// From the bottom left.
    RightUp,
    /// From the top right.
    LeftDown,
    /// From the bottom right.
    LeftUp,
}

/// Tiled halves sizes in whole pixels, and so does this, so that odd sizes match.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub orientation: Orientation,
    pub order: RenderOrder,
    pub cell: Vec2,
    /// How many rows the map declares. An isometric map is moved right to fit them.
    pub rows: f32,
}

/// The measures of interlocking rows. Interlocking columns are the same with x and y swapped.
struct Rows {
    stagger: Stagger,
    /// The box around one cell.
    size: Vec2,
    /// From one cell to the next, and from one row to the next.
    pitch: Vec2,
}

impl Rows {
    fn of(stagger: Stagger, cell: Vec2) -> Self {
        let cell = if stagger.by_column { vec2(cell.y, cell.x) } else { cell };
        let tip = ((cell.y - stagger.side) / 2.0).trunc();
        let pitch = vec2(2.0 * (cell.x / 2.0).trunc(), tip + stagger.side).max(Vec2::ONE);
        Self { stagger, size: vec2(pitch.x, pitch.y + tip), pitch }
    }

    /// Swaps x and y for a map of columns, in either direction.
    fn turn<T: Into<[S; 2]> + From<[S; 2]>, S>(&self, pair: T) -> T {
        let [x, y] = pair.into();
        T::from(if self.stagger.by_column { [y, x] } else { [x, y] })
    }

    fn is_moved(&self, cell: IVec2) -> bool {
        (self.turn(cell).y & 1 == 0) == self.stagger.even
    }

    /// The top left corner of the box around a cell.
    fn corner(&self, cell: IVec2) -> Vec2 {
        let moved = vec2(f32::from(self.is_moved(cell)) / 2.0, 0.0);
        self.turn((self.turn(cell).as_vec2() + moved) * self.pitch)
    }

    /// How far a point is from a cell's centre, where the cell's edge is at 1.
    fn distance(&self, cell: IVec2, point: Vec2) -> f32 {
        let half = self.size / 2.0;
        let away = (self.turn(point - self.corner(cell)) - half).abs() / half;
        max(away.x, away.y + away.x * (self.size.y - self.pitch.y) / half.y)
    }
}

impl Grid {
    fn rows(&self) -> Option<Rows> {
        match self.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                Some(Rows::of(stagger, self.cell))
            }
            _ => None,
        }
    }

    /// Where cell (0, 0) starts, and the steps to the next column and row, unless they interlock.
    fn lattice(&self) -> (Vec2, Mat2) {
        let Vec2 { x: w, y: h } = self.cell;
        let (origin, across, down) = match self.orientation {
            Orientation::Isometric => {
                ((self.rows * w / 2.0).trunc(), vec2(w, h) / 2.0, vec2(-w, h) / 2.0)
            }
            Orientation::Oblique(skew) => (0.0, vec2(w, skew.y), vec2(skew.x, h)),
            _ => (0.0, vec2(w, 0.0), vec2(0.0, h)),
        };
        (vec2(origin, 0.0), Mat2::from_cols(across, down))
    }

    /// Where the origin of objects' coordinates is drawn, and how their axes are, if not as they stand.
    pub(super) fn projection(&self) -> Option<(Vec2, Mat2)> {
        let unit = match self.orientation {
            Orientation::Isometric => Vec2::splat(self.cell.y),
            Orientation::Oblique(_) => self.cell,
            _ => return None,
        };
        let (origin, steps) = self.lattice();
        Some((origin, Mat2::from_cols(steps.x_axis / unit.x, steps.y_axis / unit.y)))
    }

    /// The point on which the bottom left corner of a cell's tile stands.
    pub(super) fn foot(&self, cell: IVec2) -> Vec2 {
        if let Some(rows) = self.rows() {
            return rows.corner(cell) + rows.turn(rows.size) * Vec2::Y;
        }
        let (origin, steps) = self.lattice();
        origin
            + match self.orientation {
                Orientation::Isometric => {
                    steps * cell.as_vec2() + vec2(-(self.cell.x / 2.0).trunc(), self.cell.y)
                }
                _ => steps * (cell.as_vec2() + Vec2::Y),
            }
    }

    pub(super) fn center(&self, cell: IVec2) -> Vec2 {
        if let Some(rows) = self.rows() {
            return rows.corner(cell) + rows.turn(rows.size) / 2.0;
        }
        let (origin, steps) = self.lattice();
        origin + steps * (cell.as_vec2() + 0.5)
    }

    pub(super) fn cell_at(&self, point: Vec2) -> IVec2 {
        let near = self.in_cells(point).floor().as_ivec2();
        let Some(rows) = self.rows() else { return near };
        let candidates = [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)];
        let distance = |&cell: &IVec2| rows.distance(cell, point);
        let cells = candidates.map(|back| near.saturating_sub(back)).into_iter();
        cells.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(near)
    }

    /// A point in columns and rows, leaving aside the half cell by which some are moved.
    fn in_cells(&self, point: Vec2) -> Vec2 {
        if let Some(rows) = self.rows() {
            return point / rows.turn(rows.pitch);
        }
        if self.orientation == Orientation::Orthogonal {
            return point / self.cell;
        }
        let (origin, steps) = self.lattice();
        let (point, across, down) = (point - origin, steps.x_axis, steps.y_axis);
        vec2(point.perp_dot(down), across.perp_dot(point)) / across.perp_dot(down)
    }

    /// The first and last of a block of cells that holds all whose [feet](Self::foot) are in `area`.
    pub(super) fn cells_over(&self, area: Rect) -> [IVec2; 2] {
        let corners = corners(area.min(), area.max()).map(|corner| self.in_cells(corner));
        // A grid that is skewed flat has no inverse.
        if corners.iter().any(|corner| corner.is_nan()) {
            return [IVec2::MIN, IVec2::MAX];
        }
        let [low, high] = around(corners);
        [(low - 3.0).as_ivec2(), (high + 1.0).as_ivec2()]
    }

    /// Cells are drawn in the rising order of this.
    pub(super) fn rank(&self, cell @ IVec2 { x, y }: IVec2) -> [i32; 2] {
        match (self.rows(), self.orientation, self.order) {
            (Some(rows), ..) if rows.stagger.by_column => {
                [2 * y + i32::from(rows.is_moved(cell)), x]
            }
            (_, Orientation::Isometric, _) => [x + y, x],
            (Some(_), ..) | (.., RenderOrder::RightDown) => [y, x],
            (.., RenderOrder::RightUp) => [-y, x],
            (.., RenderOrder::LeftDown) => [y, -x],
            (.., RenderOrder::LeftUp) => [-y, -x],
        }
    }

    /// The rectangle around `count` columns and rows from `first`.
    pub(super) fn bounds(&self, first: IVec2, count: Vec2) -> Rect {
        let (corner, size) = if let Some(rows) = self.rows() {
            let count = rows.turn(count);
            let overlap =
                vec2(f32::from(count.y > 1.0) * rows.pitch.x / 2.0, rows.size.y - rows.pitch.y);
            let unmoved = first.as_vec2() * rows.turn(rows.pitch);
            let corner = if count.y > 1.0 { unmoved } else { rows.corner(first) };
            (corner, rows.turn(count * rows.pitch + overlap))
        } else {
            let (origin, steps) = self.lattice();
            let [low, high] = around(corners(Vec2::ZERO, count).map(|corner| steps * corner));
            let (corner, size) = (steps * first.as_vec2() + low, high - low);
            if self.orientation == Orientation::Isometric {
                (origin + corner.trunc(), size.trunc())
            } else {
                (corner, size)
            }
        };
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

fn corners(low: Vec2, high: Vec2) -> [Vec2; 4] {
    [low, vec2(high.x, low.y), high, vec2(low.x, high.y)]
}

/// The least and greatest corner of the box around some points.
fn around([a, b, c, d]: [Vec2; 4]) -> [Vec2; 2] {
    [a.min(b).min(c).min(d), a.max(b).max(c).max(d)]
}
