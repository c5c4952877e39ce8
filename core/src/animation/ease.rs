//! Eases: a curve, a direction and parameters, and their text form.

use std::f32::consts::TAU;
use std::str::FromStr;

use super::curve::{self, Curve};
use crate::math;
use crate::stable_hash::{hashed_enum, hashed_struct};

/// Which end of an [`Ease`] is gentle. The order is that of the numbers in an ease's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// Both.
    InOut,
    /// The start.
    #[default]
    In,
    /// The end.
    Out,
}

hashed_enum!(Direction { 0 => InOut, 1 => In, 2 => Out });

/// Turns the fraction of time gone into the fraction of the way covered. The default is linear.
///
/// Its text is `direction curve [param0 [param1]]`, by name or by number.
///
/// ```
/// use anglerfish_core::animation::{Curve, Direction, Ease};
///
/// let ease: Ease = "out quadratic".parse()?;
/// assert_eq!(ease, Ease::new(Direction::Out, Curve::Quadratic));
/// assert_eq!(ease, "2 1".parse()?);
/// assert_eq!(ease.apply(0.5), 0.75);
/// # Ok::<(), anglerfish_core::animation::EaseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ease {
    direction: Direction,
    curve: Curve,
    /// Elastic's amplitude or back's overshoot.
    strength: f32,
    period: f32,
    /// In turns: where elastic's wave must start for the curve to meet its target.
    phase: f32,
}

hashed_struct!(Ease { direction, curve, strength, period, phase });

/// Work that is compiled once for each curve, so that the choice of curve stays out of its loop.
pub(super) trait WithEase {
    type Output;
    fn run(self, ease: impl Fn(f32) -> f32) -> Self::Output;
}

impl Ease {
    /// Constant speed.
    pub const LINEAR: Self = Self::new(Direction::In, Curve::Linear);

    /// The text of each ease that has no parameters, such as `out bounce`.
    pub(crate) fn names() -> impl Iterator<Item = String> {
        CURVES.into_iter().flat_map(|(name, curve)| match curve {
            Curve::Linear => vec![name.to_owned()],
            _ => DIRECTIONS.map(|(direction, _)| format!("{direction} {name}")).into(),
        })
    }

    /// The names of its direction and of its curve.
    pub(crate) fn words(self) -> [&'static str; 2] {
        let direction = DIRECTIONS.into_iter().find(|it| it.1 == self.direction).map(|it| it.0);
        [direction, CURVES.into_iter().find(|it| it.1 == self.curve).map(|it| it.0)]
            .map(Option::unwrap_or_default)
    }

    /// An ease with its curve's default parameters.
    pub const fn new(direction: Direction, curve: Curve) -> Self {
        let both = matches!(direction, Direction::InOut);
        let (strength, period, phase) = match curve {
            Curve::Elastic => (1.0, if both { 0.45 } else { 0.3 }, 0.25),
            Curve::Back => (1.70158, 0.0, 0.0),
            _ => (0.0, 0.0, 0.0),
        };
        Self { direction, curve, strength, period, phase }
    }

    /// An elastic ease. `amplitude` is a multiple of the change, and under 1 means 1. `period` is a
    /// fraction of the duration, and 0 or less means 0.3 (0.45 for in-out).
    pub fn elastic(direction: Direction, amplitude: f32, period: f32) -> Self {
        let mut ease = Self::new(direction, Curve::Elastic);
        if amplitude > 1.0 && amplitude.is_finite() {
            ease.strength = amplitude;
            ease.phase = libm::asinf(1.0 / amplitude) / TAU;
        }
        if period > 0.0 && period.is_normal() {
            ease.period = period;
        }
        ease
    }

    /// A back ease. A negative `overshoot` means 1.70158, which overshoots by a tenth.
    pub fn back(direction: Direction, overshoot: f32) -> Self {
        let mut ease = Self::new(direction, Curve::Back);
        if overshoot >= 0.0 && (overshoot * IN_OUT_OVERSHOOT).is_finite() {
            ease.strength = overshoot;
        }
        ease
    }

    /// The fraction of the way covered at `t`: exactly 0 up to `t = 0`, and exactly 1 from `t = 1`.
    /// Between them, elastic and back eases leave the range.
    #[inline]
    pub fn apply(&self, t: f32) -> f32 {
        struct At(f32);
        impl WithEase for At {
            type Output = f32;
            #[inline]
            fn run(self, ease: impl Fn(f32) -> f32) -> f32 {
                ease(self.0)
            }
        }
        self.dispatch(At(t))
    }

    #[inline]
    pub(super) fn dispatch<W: WithEase>(&self, work: W) -> W::Output {
        let Self { direction, curve, strength, period, phase } = *self;
        match curve {
            Curve::Linear => work.run(|t| math::min(1.0, math::max(0.0, t))),
            Curve::Quadratic => work.run(direction.orient(|t, _| t * t)),
            Curve::Cubic => work.run(direction.orient(|t, _| t * t * t)),
            Curve::Quartic => work.run(direction.orient(|t, _| (t * t) * (t * t))),
            Curve::Quintic => work.run(direction.orient(|t, _| (t * t) * (t * t) * t)),
            Curve::Sine => work.run(direction.orient(|t, _| curve::sine(t))),
            Curve::Exponential => work.run(direction.orient(|t, _| curve::exponential(t))),
            Curve::Circular => work.run(direction.orient(|t, _| curve::circular(t))),
            Curve::Bounce => work.run(direction.orient(|t, _| curve::bounce(t))),
            // Penner's elastic-out is no mirror image of elastic-in: its wave starts on the other slope.
            Curve::Elastic => work.run(direction.orient(move |t, mirrored| {
                curve::elastic(t, strength, period, if mirrored { 0.5 - phase } else { phase })
            })),
            Curve::Back => {
                let scale = if direction == Direction::InOut { IN_OUT_OVERSHOOT } else { 1.0 };
                work.run(direction.orient(move |t, _| curve::back(t, strength * scale)))
            }
        }
    }
}

/// Keeps the overshoot at a tenth when each half covers half the way.
const IN_OUT_OVERSHOOT: f32 = 1.525;

impl Direction {
    /// Makes an ease of an ease-in curve: the curve up to a split, and its mirror image after it.
    /// The curve is told which side it is on.
    #[inline]
    fn orient(self, ease_in: impl Fn(f32, bool) -> f32) -> impl Fn(f32) -> f32 {
        let (split, stretch, height) = match self {
            Self::In => (1.0, 1.0, 1.0),
            Self::Out => (0.0, 1.0, 1.0),
            Self::InOut => (0.5, 2.0, 0.5),
        };
        // A batch vectorises only if the whole ease is inlined into its loop.
        #[inline(always)]
        move |t| {
            let mirrored = t >= split;
            let from_end = if mirrored { 1.0 - t } else { t };
            let rise = height * ease_in(from_end * stretch, mirrored);
            let eased = if mirrored { 1.0 - rise } else { rise };
            let eased = if t < 1.0 { eased } else { 1.0 };
            if t > 0.0 { eased } else { 0.0 }
        }
    }
}

/// Why a text is not an [`Ease`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad ease {text:?}: {cause}")]
pub struct EaseError {
    text: String,
    cause: String,
}

const DIRECTIONS: [(&str, Direction); 3] =
    [("in-out", Direction::InOut), ("in", Direction::In), ("out", Direction::Out)];

const CURVES: [(&str, Curve); 11] = [
    ("linear", Curve::Linear),
    ("quadratic", Curve::Quadratic),
    ("cubic", Curve::Cubic),
    ("quartic", Curve::Quartic),
    ("quintic", Curve::Quintic),
    ("sine", Curve::Sine),
    ("exponential", Curve::Exponential),
    ("circular", Curve::Circular),
    ("elastic", Curve::Elastic),
    ("back", Curve::Back),
    ("bounce", Curve::Bounce),
];

impl FromStr for Ease {
    type Err = EaseError;

    fn from_str(text: &str) -> Result<Self, EaseError> {
        let lower = text.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        match words.as_slice() {
            ["linear"] => Ok(Self::LINEAR),
            ["in", "out", curve, rest @ ..] => parse("in-out", curve, rest),
            [direction, curve, rest @ ..] => parse(direction, curve, rest),
            _ => Err(r#"give a direction and a type, such as "out bounce" or "2 10""#.to_owned()),
        }
        .map_err(|cause| EaseError { text: text.to_owned(), cause })
    }
}

fn parse(direction: &str, curve: &str, parameters: &[&str]) -> Result<Ease, String> {
    let direction = look_up("direction", direction, &DIRECTIONS)?;
    let curve = look_up("type", curve, &CURVES)?;
    let mut numbers = [-1.0; 2];
    if parameters.len() > numbers.len() {
        return Err("an ease takes at most two parameters".to_owned());
    }
    for (number, word) in numbers.iter_mut().zip(parameters) {
        let parsed = word.parse().ok().filter(|number: &f32| number.is_finite());
        *number = parsed.ok_or_else(|| format!("the parameter {word:?} is not a number"))?;
    }
    Ok(match curve {
        Curve::Elastic => Ease::elastic(direction, numbers[0], numbers[1]),
        Curve::Back => Ease::back(direction, numbers[0]),
        _ => Ease::new(direction, curve),
    })
}

/// Finds an entry by its number, its name, or the usual abbreviation (`quad`, `expo`, `inout`).
fn look_up<T: Copy>(kind: &str, word: &str, table: &[(&str, T)]) -> Result<T, String> {
    let short = word.replace(['-', '_'], "");
    let named = |(name, _): &&(&str, T)| {
        *name == word || short.len() >= 4 && name.replace('-', "").starts_with(&short)
    };
    let found = word.parse().map_or_else(|_| table.iter().find(named), |n: usize| table.get(n));
    found.map(|(_, value)| *value).ok_or_else(|| {
        let names = table.iter().enumerate().map(|(number, (name, _))| format!("{number} {name}"));
        format!("the {kind} {word:?} is not one of {}", names.collect::<Vec<_>>().join(", "))
    })
}
