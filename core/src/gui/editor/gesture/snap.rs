//! Snapping to the edges and centres of neighbours and to equal gaps, and failing that to a grid.

use super::spacing;
use crate::draw::Rect;
use crate::kit_rules;
use crate::math::{Vec2, max, min};

/// The spacing of the grid, in pixels of the layout.
const GRID: f32 = 10.0;
/// How near an edge must come to a line to snap to it, in pixels of the window.
const SNAP_DISTANCE: f32 = 5.0;

/// The two ends of a line that shows edges or centres to be level.
pub(crate) type GuideLine = [Vec2; 2];

/// What a drag snaps to. The default snaps only to whole numbers.
#[derive(Default)]
pub(super) struct Snapper {
    /// The parent, at whose corner the grid starts, then the neighbours.
    rects: Vec<Rect>,
    /// The snapping distance, in pixels of the layout.
    reach: f32,
}

/// The start, middle and end of a rectangle along an axis.
fn lines(rect: Rect, axis: usize) -> [f32; 3] {
    [rect.min()[axis], rect.center()[axis], rect.max()[axis]]
}

fn shifted(rect: Rect, by: Vec2) -> Rect {
    Rect { x: rect.x + by.x, y: rect.y + by.y, ..rect }
}

impl Snapper {
    pub(super) fn new(rects: Vec<Rect>, zoom: f32) -> Self {
        Self { rects, reach: SNAP_DISTANCE / zoom }
    }

    /// How far `edges` move when they are dragged `by`. If they `may_stay`, they also snap to where
    /// they started, so that a drag along one axis does not disturb the other. The first also snaps to `starts`.
    fn snap(&self, axis: usize, edges: &[f32], by: f32, may_stay: bool, starts: &[f32]) -> f32 {
        let Some(parent) = self.rects.first() else { return by.round() };
        let targets = self.rects.iter().flat_map(|&rect| lines(rect, axis));
        let moves = targets.flat_map(|line| edges.iter().map(move |edge| line - edge));
        let near = may_stay
            .then_some(0.0)
            .into_iter()
            .chain(moves)
            .chain(starts.iter().map(|start| start - edges[0]))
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
    pub(super) fn slide(&self, rect: Rect, by: Vec2, guides: &mut Vec<GuideLine>) -> Vec2 {
        self.snap_whole(rect, by, true, guides)
    }

    fn snap_whole(
        &self,
        rect: Rect,
        by: Vec2,
        may_stay: bool,
        guides: &mut Vec<GuideLine>,
    ) -> Vec2 {
        // A point has no gaps beside it.
        let has_gaps = !rect.is_empty() && !kit_rules::has_first_screens();
        let others = self.rects.get(1..).filter(|_| has_gaps).unwrap_or_default();
        let starts = |axis| spacing::even_starts(shifted(rect, by), others, axis);
        let by =
            Vec2::from([0, 1].map(|axis| {
                self.snap(axis, &lines(rect, axis), by[axis], may_stay, &starts(axis))
            }));
        *guides = self.guides(shifted(rect, by));
        guides.extend((0..2).flat_map(|axis| spacing::guides(shifted(rect, by), others, axis)));
        by
    }

    /// Where a new rectangle lands.
    pub(super) fn place(&self, rect: Rect, guides: &mut Vec<GuideLine>) -> Rect {
        shifted(rect, self.snap_whole(rect, Vec2::ZERO, false, guides))
    }

    /// A rectangle with the edges on one `side` dragged `by`. They stop short of the opposite ones.
    pub(super) fn stretch(
        &self,
        rect: Rect,
        side: Vec2,
        by: Vec2,
        guides: &mut Vec<GuideLine>,
    ) -> Rect {
        let (mut low, mut high) = (rect.min(), rect.max());
        for axis in 0..2 {
            let snapped = |edge: f32| edge + self.snap(axis, &[edge], by[axis], true, &[]);
            if side[axis] < 0.0 {
                low[axis] = min(snapped(low[axis]), high[axis] - 1.0);
            } else if side[axis] > 0.0 {
                high[axis] = max(snapped(high[axis]), low[axis] + 1.0);
            }
        }
        let rect = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
        *guides = self.guides(rect);
        rect
    }

    /// A guide for each line of `rect` that others share, long enough to reach them all.
    fn guides(&self, rect: Rect) -> Vec<GuideLine> {
        let guide = |axis: usize, line: f32| {
            let is_level =
                |other: &&Rect| lines(**other, axis).iter().any(|it| (it - line).abs() <= 0.5);
            let mut level = self.rects.iter().filter(is_level).peekable();
            level.peek()?;
            let reach = |[low, high]: GuideLine, other: &Rect| {
                [low.min(other.min()), high.max(other.max())]
            };
            let mut ends = level.fold([rect.min(), rect.max()], reach);
            (ends[0][axis], ends[1][axis]) = (line, line);
            Some(ends)
        };
        let all = (0..2).flat_map(|axis| match lines(rect, axis).map(|line| guide(axis, line)) {
            // Between two level edges, a line through the middle would add nothing.
            [start @ Some(_), _, end @ Some(_)] => [start, None, end],
            guides => guides,
        });
        all.flatten().collect()
    }
}
