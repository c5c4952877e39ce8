//! Snapping to the edges and centres of neighbours, and failing that to a grid.

use crate::draw::Rect;
use crate::math::{Vec2, max, min};

const GRID: f32 = 10.0;
/// How far a line pulls, in pixels of the window.
const PULL: f32 = 5.0;

/// The two ends of a line along which things are level.
pub(super) type Guide = [Vec2; 2];

/// The default pulls at nothing, and only keeps to whole numbers.
#[derive(Default)]
pub(super) struct Magnet {
    /// The parent, at whose corner the grid starts, then the neighbours.
    rects: Vec<Rect>,
    reach: f32,
}

/// The start, middle and end of a rectangle along an axis.
fn lines(rect: Rect, axis: usize) -> [f32; 3] {
    [rect.min()[axis], rect.center()[axis], rect.max()[axis]]
}

fn shifted(rect: Rect, by: Vec2) -> Rect {
    Rect { x: rect.x + by.x, y: rect.y + by.y, ..rect }
}

impl Magnet {
    pub(super) fn new(rects: Vec<Rect>, zoom: f32) -> Self {
        Self { rects, reach: PULL / zoom }
    }

    /// How far `edges` move when they are dragged `by`. Staying put pulls too if they `may_stay`, so
    /// that a drag across does not disturb the height.
    fn pull(&self, axis: usize, edges: &[f32], by: f32, may_stay: bool) -> f32 {
        let Some(parent) = self.rects.first() else { return by.round() };
        let targets = self.rects.iter().flat_map(|&rect| lines(rect, axis));
        let moves = targets.flat_map(|line| edges.iter().map(move |edge| line - edge));
        let near = may_stay
            .then_some(0.0)
            .into_iter()
            .chain(moves)
            .filter(|it| (it - by).abs() <= self.reach);
        let nearest = near.min_by(|a, b| (a - by).abs().total_cmp(&(b - by).abs()));
        let start = edges[0] - parent.min()[axis];
        match nearest {
            Some(0.0) => 0.0,
            Some(by) => (start + by).round() - start,
            None => ((start + by) / GRID).round() * GRID - start,
        }
    }

    /// How far a rectangle moves when it is dragged `by`.
    pub(super) fn slide(&self, rect: Rect, by: Vec2, guides: &mut Vec<Guide>) -> Vec2 {
        let by = Vec2::from([0, 1].map(|axis| self.pull(axis, &lines(rect, axis), by[axis], true)));
        *guides = self.guides(shifted(rect, by));
        by
    }

    /// Where a new rectangle lands.
    pub(super) fn place(&self, rect: Rect, guides: &mut Vec<Guide>) -> Rect {
        let by = [0, 1].map(|axis| self.pull(axis, &lines(rect, axis), 0.0, false));
        *guides = self.guides(shifted(rect, by.into()));
        shifted(rect, by.into())
    }

    /// A rectangle with the edges on one `side` dragged `by`. They stop short of the opposite ones.
    pub(super) fn stretch(
        &self,
        rect: Rect,
        side: Vec2,
        by: Vec2,
        guides: &mut Vec<Guide>,
    ) -> Rect {
        let (mut low, mut high) = (rect.min(), rect.max());
        for axis in 0..2 {
            let pulled = |edge: f32| edge + self.pull(axis, &[edge], by[axis], true);
            if side[axis] < 0.0 {
                low[axis] = min(pulled(low[axis]), high[axis] - 1.0);
            } else if side[axis] > 0.0 {
                high[axis] = max(pulled(high[axis]), low[axis] + 1.0);
            }
        }
        let rect = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
        *guides = self.guides(rect);
        rect
    }

    /// A guide for each line of `rect` that others share, long enough to reach them all.
    fn guides(&self, rect: Rect) -> Vec<Guide> {
        let guide = |axis: usize, line: f32| {
            let is_level =
                |other: &&Rect| lines(**other, axis).iter().any(|it| (it - line).abs() <= 0.5);
            let mut level = self.rects.iter().filter(is_level).peekable();
            level.peek()?;
            let reach =
                |[low, high]: Guide, other: &Rect| [low.min(other.min()), high.max(other.max())];
            let mut ends = level.fold([rect.min(), rect.max()], reach);
            (ends[0][axis], ends[1][axis]) = (line, line);
            Some(ends)
        };
        let all = (0..2).flat_map(|axis| match lines(rect, axis).map(|line| guide(axis, line)) {
            // Between two level edges, the middle goes without saying.
            [start @ Some(_), _, end @ Some(_)] => [start, None, end],
            guides => guides,
        });
        all.flatten().collect()
    }
}
