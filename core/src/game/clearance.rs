//! Quick proofs that a swimmer or a line of sight is clear of rock. They spare most searches of the walls.

use crate::draw::Rect;
use crate::math::{Vec2, max, min, vec2};

/// The greatest radius that it answers for.
const REACH: f32 = 40.0;

/// A cell's side, unless the level would then have over `MOST_CELLS` of them.
const CELL: f32 = 48.0;
const MOST_CELLS: f32 = 16_384.0;

/// With more rock than this in all cells together, it proves nothing. That bounds the time to load a level.
const MOST_ENTRIES: usize = 1 << 22;

/// For each cell of a grid, a few boxes that hold all the rock within [`REACH`] of it.
#[derive(Default)]
pub(super) struct Clearance {
    corner: Vec2,
    cells_per_unit: f32,
    columns: usize,
    rows: usize,
    cells: Vec<Boxes>,
    /// For each cell, a bit for each box that is all rock.
    solid: Vec<u8>,
    /// Far more than any test of the walls can err by, within the grid.
    margin: f32,
}

/// The sides of four boxes, which one vector instruction tests. An unused one is inside out.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Boxes {
    low: [[f32; 4]; 2],
    high: [[f32; 4]; 2],
}

impl Clearance {
    /// The grid over `area`, given the bounds of every rock and whether it fills them.
    pub(super) fn new(area: Rect, rocks: impl Iterator<Item = (Rect, bool)>) -> Self {
        let size = area.size();
        let side =
            max(max(CELL, (size.x * size.y / MOST_CELLS).sqrt()), size.max_element() / 1024.0);
        let [columns, rows] = (size / side).to_array().map(|count| count as usize + 1);
        let empty = Boxes { low: [[f32::INFINITY; 4]; 2], high: [[f32::NEG_INFINITY; 4]; 2] };
        let mut grid = Self {
            corner: area.min(),
            cells_per_unit: 1.0 / side,
            columns,
            rows,
            cells: vec![empty; columns * rows],
            solid: vec![0; columns * rows],
            margin: 0.05 + 1e-5 * (area.min().abs() + area.max().abs()).element_sum(),
        };
        let mut entries = 0;
        for (rock, is_full) in rocks {
            // A test errs in proportion to the rock's size too.
            let error = 1e-6 * (rock.min().abs() + rock.max().abs()).element_sum();
            let (rock, is_full) = (rock.inflate(error), is_full && error < grid.margin / 4.0);
            let near = rock.inflate(REACH + 2.0 * grid.margin);
            let [[left, top], [right, bottom]] = [near.min(), near.max()].map(|corner| {
                let place = (corner - grid.corner) * grid.cells_per_unit;
                [(place.x as usize).min(columns - 1), (place.y as usize).min(rows - 1)]
            });
            entries += (right + 1).saturating_sub(left) * (bottom + 1).saturating_sub(top);
            if entries > MOST_ENTRIES || !near.max().is_finite() {
                return Self::default();
            }
            for row in top..=bottom {
                for cell in row * columns + left..=row * columns + right {
                    let (n, was_unused) = grid.cells[cell].add(rock);
                    grid.solid[cell] =
                        grid.solid[cell] & !(1 << n) | u8::from(is_full && was_unused) << n;
                }
            }
        }
        grid
    }

    /// Whether a circle is sure to touch no rock. If not, it may still be clear.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would take as long as the test does")]
    pub(super) fn holds(&self, center: Vec2, radius: f32) -> bool {
        let Some(cell) = self.cell(center).filter(|_| (0.0..=REACH).contains(&radius)) else {
            return false;
        };
        let (Boxes { low, high }, room) = (&self.cells[cell], radius + self.margin);
        let is_clear = |n: usize| {
            let gap = |axis: usize| {
                max(0.0, max(low[axis][n] - center[axis], center[axis] - high[axis][n]))
            };
            gap(0) * gap(0) + gap(1) * gap(1) > room * room
        };
        is_clear(0) & is_clear(1) & is_clear(2) & is_clear(3)
    }

    /// Whether no rock is between two points, unless it is too close to call.
    pub(super) fn sees(&self, from: Vec2, to: Vec2) -> Option<bool> {
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        let size = half.abs().element_sum();
        self.cell(from).and(self.cell(to)).filter(|_| size > 1.0)?;
        // No point of the line is further than `REACH` from one of these stops, along either axis.
        let stops = (half.abs().max_element() / REACH) as i32 + 1;
        let (stride, across, mut is_clear) = ((to - from) / stops as f32, half.perp() / size, true);
        for stop in 0..stops {
            let cell = self.cell(from + stride * (stop as f32 + 0.5))?;
            let (Boxes { low, high }, mut near, mut crossed) = (&self.cells[cell], 0, 0);
            for n in 0..4 {
                // A line and a box are apart if they are so along x, along y or across the line.
                let (low, high) =
                    (vec2(low[0][n], low[1][n]) - middle, vec2(high[0][n], high[1][n]) - middle);
                let along =
                    max(max(low.x, -high.x) - half.x.abs(), max(low.y, -high.y) - half.y.abs());
                let aside = ((low + high).dot(across).abs() - (high - low).dot(across.abs())) / 2.0;
                let gap = max(along, aside);
                near |= u8::from(gap <= self.margin) << n;
                crossed |= u8::from(gap < -self.margin) << n;
            }
            if crossed & self.solid[cell] != 0 {
                return Some(false);
            }
            is_clear &= near == 0;
        }
        is_clear.then_some(true)
    }

    #[inline]
    fn cell(&self, point: Vec2) -> Option<usize> {
        let place = (point - self.corner) * self.cells_per_unit;
        let (column, row) = (place.x as i32 as usize, place.y as i32 as usize);
        (place.x >= 0.0 && place.y >= 0.0 && column < self.columns && row < self.rows)
            .then(|| row * self.columns + column)
    }
}

impl Boxes {
    /// Grows the box that grows least by it, which is an unused one while there are any. Tells which it
    /// is, and whether it was unused.
    fn add(&mut self, rock: Rect) -> (usize, bool) {
        let corners = |n: usize| [self.low, self.high].map(|sides| vec2(sides[0][n], sides[1][n]));
        let growth = |&n: &usize| {
            let [low, high] = corners(n);
            let grown = (high.max(rock.max()) - low.min(rock.min())).element_product();
            if low.x > high.x { -1.0 } else { grown - (high - low).element_product() }
        };
        let n = (0..4).min_by(|a, b| growth(a).total_cmp(&growth(b))).unwrap_or(0);
        let was_unused = self.low[0][n] > self.high[0][n];
        for axis in 0..2 {
            self.low[axis][n] = min(self.low[axis][n], rock.min()[axis]);
            self.high[axis][n] = max(self.high[axis][n], rock.max()[axis]);
        }
        (n, was_unused)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::collision::{ALL_LAYERS, Collider, Shape, Space};
    use crate::math::Rng;

    /// Blocks on a grid, so that lines graze them exactly, among turned ones. It has its corner at `origin`.
    fn cave(rng: &mut Rng, origin: Vec2) -> (Space, Clearance) {
        let rock = |index: u32| {
            let (at, half) =
                (origin + spot(rng), vec2(rng.below(9) as f32, rng.below(5) as f32) * 4.0);
            Collider::new(Shape::rotated(half, if index.is_multiple_of(4) { 0.7 } else { 0.0 }), at)
        };
        let space: Space = (0..150).map(rock).collect();
        let rocks = space.iter().map(|(id, rock)| (rock.bounds(), id.index() % 4 != 0));
        let clearance = Clearance::new(Rect::new(origin.x, origin.y, 1000.0, 1000.0), rocks);
        (space, clearance)
    }

    /// Some are outside the grid.
    fn spot(rng: &mut Rng) -> Vec2 {
        vec2(rng.below(275) as f32, rng.below(275) as f32) * 4.0 - 50.0
    }

    #[rstest]
    fn what_it_proves_is_what_the_walls_say(#[values(0.0, -3e4, 2e5)] origin: f32) {
        let (mut rng, origin, mut answers) = (Rng::new(1), Vec2::splat(origin), [0; 3]);
        let (space, clearance) = cave(&mut rng, origin);
        for _ in 0..20_000 {
            let (from, radius) = (origin + spot(&mut rng), rng.below(50) as f32);
            if clearance.holds(from, radius) {
                assert!(
                    !space.overlaps(Shape::circle(radius), from, ALL_LAYERS),
                    "{from} {radius}"
                );
                answers[2] += 1;
            }
            let to = from + (spot(&mut rng) - 502.0) / [2.0, 8.0, 400.0][rng.below(3) as usize];
            if let Some(is_clear) = clearance.sees(from, to) {
                let hit = space.ray(from, to - from, from.distance(to), ALL_LAYERS);
                assert_eq!(hit.is_none(), is_clear, "{from} {to}");
                answers[usize::from(is_clear)] += 1;
            }
        }
        assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
    }

    #[test]
    fn with_too_much_rock_it_proves_nothing() {
        let (area, slab) =
            (Rect::new(0.0, 0.0, 6000.0, 6000.0), Rect::new(0.0, 0.0, 6000.0, 3000.0));
        let holds = |count: usize| {
            Clearance::new(area, std::iter::repeat_n((slab, true), count))
                .holds(vec2(99.0, 5000.0), 9.0)
        };
        assert_eq!([holds(1), holds(100_000)], [true, false]);
    }
}
