//! Cuts the plane into horizontal bands, of a height chosen from the data.

use std::ops::Range;

use super::bounds::Bounds;
use crate::math::max;

/// How many boxes are looked at to choose the bands.
const SAMPLES: usize = 64;
/// A band's height, in typical boxes. Lower bands hold fewer strangers but more copies of each box.
const BOXES_HIGH: f32 = 4.0;

/// Bands of equal height. The first and the last go on for ever, so every `y` is in one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bands {
    top: f32,
    per_unit: f32,
    last: u32,
}

impl Bands {
    /// Bands to suit most of the `count` boxes. Giants and strays have no say.
    pub(super) fn fit(count: usize, bounds: impl Fn(usize) -> Bounds) -> Self {
        let samples = count.min(SAMPLES);
        if samples == 0 {
            return Self::default();
        }
        let sorted = |measure: fn(Bounds) -> f32| {
            let mut values = [0.0; SAMPLES];
            for (sample, value) in values[..samples].iter_mut().enumerate() {
                *value = measure(bounds((sample as u64 * count as u64 / samples as u64) as usize));
            }
            values[..samples].sort_unstable_by(f32::total_cmp);
            values
        };
        let heights = sorted(|bounds| bounds.max.y - bounds.min.y);
        let tops = sorted(|bounds| bounds.min.y);

        // Leave out the extremes, which may be strays, and add a margin for what the sample missed.
        let strays = samples / 32;
        let (first, last) = (tops[strays], tops[samples - 1 - strays]);
        let margin = (last - first) / 4.0;
        let span = last - first + 2.0 * margin;
        let height = max(BOXES_HIGH * heights[samples / 2], span / count as f32);
        Self { top: first - margin, per_unit: 1.0 / height, last: (span / height) as u32 }
    }

    /// Half as many bands, twice as high.
    pub(super) fn coarser(self) -> Self {
        Self { per_unit: self.per_unit / 2.0, last: self.last / 2, ..self }
    }

    pub(super) fn count(&self) -> usize {
        self.last as usize + 1
    }

    /// The band that holds `y`. It never falls as `y` rises, which is all that correctness needs.
    #[inline]
    pub(super) fn at(&self, y: f32) -> usize {
        (((y - self.top) * self.per_unit) as u32).min(self.last) as usize
    }

    /// The bands that `bounds` reaches into.
    #[inline]
    pub(super) fn under(&self, bounds: &Bounds) -> Range<usize> {
        self.at(bounds.min.y)..self.at(bounds.max.y) + 1
    }
}
