//! Equal gaps: where a rectangle would continue a run of its neighbours, or sit midway between two.

use crate::draw::Rect;
use crate::math::{Vec2, max, min};

/// The stretches along an axis that are free between `others` that are level with `rect`, and the nearest of
/// those others' edges before and after its middle.
fn lane(
    rect: Rect,
    others: impl Iterator<Item = Rect>,
    axis: usize,
) -> (Vec<[f32; 2]>, [Option<f32>; 2]) {
    let across = 1 - axis;
    let is_level = |it: &Rect| {
        max(it.min()[across], rect.min()[across]) < min(it.max()[across], rect.max()[across])
    };
    let mut spans: Vec<_> =
        others.filter(is_level).map(|it| [it.min()[axis], it.max()[axis]]).collect();
    spans.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let middle = rect.center()[axis];
    let before = spans.iter().map(|it| it[1]).filter(|&end| end < middle).reduce(max);
    let after = spans.iter().map(|it| it[0]).find(|&start| start > middle);
    let gaps = spans.windows(2).map(|pair| [pair[0][1], pair[1][0]]);
    (
        gaps.filter(|[start, end]| start < end && !(*start..*end).contains(&middle)).collect(),
        [before, after],
    )
}

/// The starts along an axis at which `rect` would have a gap beside it that equals another.
pub(super) fn even_starts(rect: Rect, others: &[Rect], axis: usize) -> Vec<f32> {
    let ((gaps, [before, after]), size) =
        (lane(rect, others.iter().copied(), axis), rect.size()[axis]);
    let beside = gaps.iter().flat_map(|[start, end]| {
        [before.map(|it| it + (end - start)), after.map(|it| it - (end - start) - size)]
    });
    let midway = before.zip(after).map(|(before, after)| (before + after - size) / 2.0);
    beside.chain([midway]).flatten().collect()
}

/// A line across each gap beside `rect` that equals another, and across each of those others.
pub(super) fn guides(rect: Rect, others: &[Rect], axis: usize) -> Vec<[Vec2; 2]> {
    let (mut gaps, [before, after]) = lane(rect, others.iter().copied(), axis);
    let own = [before.map(|it| [it, rect.min()[axis]]), after.map(|it| [rect.max()[axis], it])];
    gaps.extend(own.iter().flatten());
    let is_like =
        |a: &[f32; 2], b: &[f32; 2]| a[0] < a[1] && ((a[1] - a[0]) - (b[1] - b[0])).abs() <= 1.0;
    let shared: Vec<_> = own
        .iter()
        .flatten()
        .filter(|own| gaps.iter().filter(|gap| is_like(own, gap)).count() > 1)
        .collect();
    let point = |along: f32| {
        Vec2::select(Vec2::AXES[axis].cmpgt(Vec2::ZERO), Vec2::splat(along), rect.center())
    };
    gaps.iter()
        .filter(|gap| shared.iter().any(|own| is_like(own, gap)))
        .map(|gap| gap.map(point))
        .collect()
}
