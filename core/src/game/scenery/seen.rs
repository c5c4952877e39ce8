//! A picture of the water that the fish has seen: all that is a short swim from where it has been.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::assets::Image;
use crate::draw::Rect;
use crate::game::chart::{Chart, Node};
use crate::game::context::Context;
use crate::glam::{IVec2, ivec2};
use crate::math::{Vec2, smoothstep};
use crate::time::Tick;

/// The swim, in world units.
const SIGHT: f32 = 520.0;

/// The most points of a chart that are shown, around the fish.
const WINDOW: IVec2 = ivec2(640, 480);

/// The water is charted for a body this small, so that cracks show.
const PROBE: f32 = 5.0;

pub(in crate::game) struct Seen {
    /// The moment and the place that it is of.
    key: (Tick, Vec2),
    pub image: Image,
    /// The part of the world that the image covers.
    pub area: Rect,
    chart: Arc<Chart>,
    first: IVec2,
    /// For each pixel, how much of the swim is left there; 0 where it has not been seen.
    left: Vec<u16>,
}

impl Seen {
    pub(in crate::game) fn update<'a>(
        kept: &'a mut Option<Self>,
        cx: &Context,
        fish: Vec2,
    ) -> &'a Self {
        kept.take_if(|seen| seen.key != (cx.tick, fish));
        kept.get_or_insert_with(|| Self::new(cx, fish))
    }

    fn new(cx: &Context, fish: Vec2) -> Self {
        let chart = cx.level.chart(PROBE);
        let size = chart.size().min(WINDOW);
        let center = chart.nearest(fish).map_or(IVec2::ZERO, |node| chart.cell(node));
        let first = (center - size / 2).clamp(IVec2::ZERO, chart.size() - size);
        let corner = chart.position(0) + (first.as_vec2() - 0.5) * chart.spacing();
        let extent = size.as_vec2() * chart.spacing();
        let mut seen = Self {
            key: (cx.tick, fish),
            image: Image::from_rgba(size.x as u32, size.y as u32, &[]),
            area: Rect::around(corner + extent / 2.0, extent),
            left: vec![0; (size.x * size.y) as usize],
            chart,
            first,
        };
        seen.flood(cx, fish);
        seen.image = seen.paint();
        seen
    }

    fn pixel(&self, node: Node) -> Option<usize> {
        let (cell, size) = (self.chart.cell(node) - self.first, self.image.size().as_ivec2());
        (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all())
            .then(|| (cell.y * size.x + cell.x) as usize)
    }

    /// It stops at barriers, which keeps what is behind them a secret.
    fn flood(&mut self, cx: &Context, fish: Vec2) {
        let (chart, steps) = (Arc::clone(&self.chart), (SIGHT / self.chart.spacing()) as u16);
        let places = cx.log.visited.values().chain([&fish]);
        let mut pending: VecDeque<_> =
            places.filter_map(|&at| Some((chart.nearest(at)?, steps))).collect();
        while let Some((node, left)) = pending.pop_front() {
            if let Some(pixel) = self.pixel(node).filter(|&pixel| self.left[pixel] < left) {
                self.left[pixel] = left;
                if cx.walls.fits(chart.position(node), PROBE) {
                    pending.extend(
                        chart.exits(node).into_iter().flatten().map(|next| (next, left - 1)),
                    );
                }
            }
        }
    }

    /// Pale where the water meets rock, and fading out where it goes on unseen.
    fn paint(&self) -> Image {
        let size = self.image.size().as_ivec2();
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| self.first + ivec2(x, y)));
        let rgba = cells.zip(&self.left).flat_map(|(cell, &left)| {
            let is_shore =
                self.chart.node(cell).is_some_and(|node| self.chart.exits(node).contains(&None));
            let [r, g, b] = if is_shore { [0xE8, 0xD0, 0x98] } else { [0x2C, 0x70, 0x98] };
            [r, g, b, (255.0 * smoothstep(0.0, 8.0, left.into())) as u8]
        });
        Image::from_rgba(size.x as u32, size.y as u32, &rgba.collect::<Vec<u8>>())
    }

    pub(in crate::game) fn includes(&self, at: Vec2) -> bool {
        let mut near = self.chart.around(at, self.chart.spacing() * 1.5);
        near.any(|node| self.pixel(node).is_some_and(|pixel| self.left[pixel] > 0))
    }
}
