//! The colours that a terminal can show.

use anglerfish_core::draw::Color;

/// How many colours to use.
///
/// ```
/// use anglerfish_term::Colors;
///
/// let chosen: Option<Colors> = None;
/// let colors = chosen.unwrap_or_else(Colors::detect);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colors {
    /// 24-bit colour.
    True,
    /// The xterm palette of 256.
    Indexed,
    /// No colour: brightness is drawn with glyphs.
    None,
}

impl Colors {
    /// What `NO_COLOR`, `COLORTERM` and `TERM` say that this terminal shows.
    pub fn detect() -> Self {
        Self::from_environment(|name| std::env::var(name).unwrap_or_default())
    }

    fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct")
            || cfg!(windows)
        {
            Self::True
        } else {
            Self::Indexed
        }
    }
}

/// An opaque colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

/// The levels of each channel in the palette's 6 × 6 × 6 cube, which starts at index 16.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    pub(crate) const BLACK: Self = Self([0; 3]);

    /// A `0RGB` pixel.
    pub(crate) fn of(pixel: u32) -> Self {
        let [_, channels @ ..] = pixel.to_be_bytes();
        Self(channels)
    }

    /// Averages light, taken as the square of each channel, so that a small bright thing stays visible.
    pub(crate) fn mean(colors: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0u32; 3], 0u32);
        for color in colors {
            for (sum, channel) in sums.iter_mut().zip(color.0) {
                *sum = sum.saturating_add(u32::from(channel).pow(2));
            }
            count += 1;
        }
        Self(sums.map(|sum| (sum as f32 / count as f32).sqrt().round() as u8))
    }

    pub(crate) fn luma(self) -> u8 {
        let [r, g, b] = self.0.map(u32::from);
        ((77 * r + 150 * g + 29 * b) >> 8) as u8
    }

    /// The largest difference in any channel, counted up in the dark, where small ones show.
    pub(crate) fn distance(self, other: Self) -> u8 {
        let largest = (0..3).map(|i| self.0[i].abs_diff(other.0[i])).fold(0, u8::max);
        let brightness = u32::from(self.brightest().max(other.brightest()));
        (u32::from(largest) * 192).div_ceil(64 + brightness).min(255) as u8
    }

    pub(crate) fn brightest(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    /// The same colour, further from grey. The palette has few muted colours, and they would all
    /// turn grey without this. Dark ones are left to: they would flicker to its one dark blue.
    pub(crate) fn vivid(self) -> Self {
        let luma = f32::from(self.luma());
        let gain = (f32::from(self.brightest()) / 72.0).clamp(1.0, 1.4);
        Self(self.0.map(|channel| (luma + (f32::from(channel) - luma) * gain) as u8))
    }

    /// This colour with `top` painted over it.
    pub(crate) fn under(self, top: Color) -> Self {
        self.mix(Self([top.r, top.g, top.b]), top.a)
    }

    /// The colour `amount` 255ths of the way to `other`.
    pub(crate) fn mix(self, other: Self, amount: u8) -> Self {
        let amount = u32::from(amount);
        let blend = |from: u8, to: u8| u32::from(from) * (255 - amount) + u32::from(to) * amount;
        Self(std::array::from_fn(|i| (blend(self.0[i], other.0[i]) / 255) as u8))
    }

    /// The index and colour of the palette's nearest entry. The first 16 vary by theme and are not used.
    pub(crate) fn indexed(self) -> (u8, Self) {
        let levels =
            self.0.map(|value| (0..6).min_by_key(|&i| CUBE[i].abs_diff(value)).unwrap_or(0));
        let [r, g, b] = levels;
        let cube = ((16 + 36 * r + 6 * g + b) as u8, Self(levels.map(|level| CUBE[level])));
        // The ramp from index 232 holds the greys 8, 18, … 238.
        // A deep blue has little luma, and its brightest channel keeps it apart from black.
        let step = (self.luma().midpoint(self.brightest()).saturating_sub(3) / 10).min(23);
        let grey = (232 + step, Self([8 + 10 * step; 3]));
        if self.error(grey.1) < self.error(cube.1) { grey } else { cube }
    }

    /// How wrong `other` looks in place of this colour. Brightness carries shapes, so it counts most.
    fn error(self, other: Self) -> u32 {
        let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        let channels: u32 = (0..3).map(|i| squared(self.0[i], other.0[i])).sum();
        channels + 2 * squared(self.luma(), other.luma())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(&[("TERM", "screen-256color")], Colors::Indexed)]
    #[case(&[("TERM", "xterm"), ("COLORTERM", "truecolor")], Colors::True)]
    #[case(&[("TERM", "xterm-direct")], Colors::True)]
    #[case(&[("COLORTERM", "24bit"), ("NO_COLOR", "1")], Colors::None)]
    #[case(&[("COLORTERM", "24bit"), ("NO_COLOR", "")], Colors::True)]
    #[case(&[("TERM", "vt100")], Colors::None)]
    #[cfg(unix)]
    fn colours_follow_the_environment(#[case] set: &[(&str, &str)], #[case] expected: Colors) {
        let variable = |name: &str| set.iter().filter(|(n, _)| *n == name).map(|v| v.1).collect();
        assert_eq!(Colors::from_environment(variable), expected);
    }

    #[rstest]
    #[case([0, 0, 0], 16)]
    #[case([255, 0, 0], 196)]
    #[case([95, 135, 175], 67)]
    #[case([128, 128, 128], 244)]
    #[case([255, 255, 255], 231)]
    fn a_palette_colour_maps_to_itself(#[case] color: [u8; 3], #[case] index: u8) {
        assert_eq!(Rgb(color).indexed(), (index, Rgb(color)));
    }

    #[rstest]
    #[case::shallows([[240, 130, 70], [60, 170, 200], [30, 24, 58]])]
    #[case::deep([[130, 80, 60], [13, 17, 44], [4, 3, 14]])]
    fn fish_water_and_rock_stay_distinct_in_the_palette(#[case] colors: [[u8; 3]; 3]) {
        let [fish, water, rock] = colors.map(|color| Rgb(color).vivid().indexed().1);
        assert!(
            [(fish, water), (water, rock), (rock, fish)].iter().all(|(a, b)| a.distance(*b) > 20)
        );
    }
}
