//! Moving water.

use crate::draw::Rect;
use crate::math::{Vec2, vec2};

/// A straight part of a current: a rectangle that flows along its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stream {
    pub center: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// Half its length and half its width.
    pub half: Vec2,
}

impl Stream {
    /// One for each leg of a line. Each starts early, to fill the outside of the bend before it.
    pub(super) fn along(line: &[Vec2], width: f32) -> Vec<Self> {
        let leg = |(index, ends): (usize, &[Vec2])| {
            let direction = (ends[1] - ends[0]).try_normalize()?;
            let from = ends[0] - direction * if index == 0 { 0.0 } else { width / 2.0 };
            let half = vec2(from.distance(ends[1]), width) / 2.0;
            Some(Self { center: from.midpoint(ends[1]), direction, half })
        };
        line.windows(2).enumerate().filter_map(leg).collect()
    }

    /// Where `at` is from the centre, along the flow and across it.
    pub(super) fn offset(&self, at: Vec2) -> Vec2 {
        vec2(self.direction.dot(at - self.center), self.direction.perp_dot(at - self.center))
    }

    pub(super) fn contains(&self, at: Vec2) -> bool {
        self.offset(at).abs().cmple(self.half).all()
    }

    pub(super) fn bounds(&self) -> Rect {
        let (along, across) = (self.direction.abs(), self.direction.perp().abs());
        Rect::around(self.center, (along * self.half.x + across * self.half.y) * 2.0)
    }
}

/// The way that a current runs at a point. Where two of its streams overlap, it is that of the one
/// whose middle is nearer, so a bend is cut on its diagonal.
pub(super) fn direction(streams: &[Stream], at: Vec2) -> Option<Vec2> {
    let aside = |stream: &Stream| stream.offset(at).y.abs();
    let here = streams.iter().filter(|stream| stream.contains(at));
    here.min_by(|a, b| aside(a).total_cmp(&aside(b))).map(|stream| stream.direction)
}
