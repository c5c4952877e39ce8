//! How a `Row`, a `Column` or a `Grid` places its children.

use std::sync::Arc;

use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::value::Value;
use crate::math::{Vec2, max};
use crate::stable_hash::{hashed_enum, hashed_struct};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Alignment {
    #[default]
    Start,
    Center,
    End,
    Stretch,
    /// These three share spare room out: between the children, around each, or in equal gaps.
    Between,
    Around,
    Evenly,
}

hashed_enum!(Alignment { 0 => Start, 1 => Center, 2 => End, 3 => Stretch, 4 => Between, 5 => Around, 6 => Evenly });

impl Alignment {
    const NAMES: [(&str, Self); 11] = [
        ("start", Self::Start),
        ("center", Self::Center),
        ("end", Self::End),
        ("stretch", Self::Stretch),
        ("left", Self::Start),
        ("top", Self::Start),
        ("right", Self::End),
        ("bottom", Self::End),
        ("between", Self::Between),
        ("around", Self::Around),
        ("evenly", Self::Evenly),
    ];

    /// Only the children of a box together can be `spaced`.
    pub(super) fn parse(value: &Value, spaced: bool) -> Result<Self, Fault> {
        value.choice("alignment", &Self::NAMES[..if spaced { 11 } else { 8 }])
    }

    pub(super) fn name(self) -> Value {
        Self::NAMES.iter().find(|row| row.1 == self).map(|row| row.0).into()
    }
}

/// The width of one column of a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Track {
    /// That of its widest child.
    Auto,
    Fixed(f32),
    /// This many shares of what the others leave.
    Share(f32),
}

hashed_enum!(Track { 0 => Auto, 1 => Fixed(width), 2 => Share(shares) });

impl Track {
    /// A number of columns, or a list of widths such as `[120, "auto", "1fr"]`.
    pub(super) fn parse_all(value: &Value) -> Result<Arc<[Self]>, Fault> {
        let count = value
            .as_list()
            .map_or_else(|| Ok::<_, Fault>(value.float()? as usize), |it| Ok(it.len()))?;
        match (count, value.as_list()) {
            (0, _) => Err("a grid needs at least one column".into()),
            _ if count > limits::GRID_COLUMNS => {
                Err(Fault::limit("grid column", limits::GRID_COLUMNS))
            }
            (_, Some(widths)) => widths.iter().map(Self::parse).collect(),
            (_, None) => Ok(vec![Self::Auto; count].into()),
        }
    }

    fn parse(value: &Value) -> Result<Self, Fault> {
        let Some(text) = value.as_str().map(str::to_ascii_lowercase) else {
            return Ok(Self::Fixed(max(0.0, value.float()?)));
        };
        let shares = text
            .strip_suffix("fr")
            .and_then(|it| it.trim().parse().ok())
            .filter(|it| (0.001..=1e6).contains(it));
        let track = shares.map(Self::Share).or((text == "auto").then_some(Self::Auto));
        track.ok_or_else(|| {
            r#"a column's width is a number, "auto", or a share such as "1fr""#.into()
        })
    }

    pub(super) fn all_to_value(tracks: &[Self]) -> Value {
        let one = |track: &Self| match *track {
            Self::Auto => "auto".into(),
            Self::Fixed(width) => Value::from(width),
            Self::Share(shares) => format!("{shares}fr").into(),
        };
        if tracks.iter().all(|it| *it == Self::Auto) {
            tracks.len().into()
        } else {
            tracks.iter().map(one).collect()
        }
    }
}

/// The side at which a box starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Direction {
    /// That of the box that it is in, or else the left.
    #[default]
    Inherit,
    LeftToRight,
    RightToLeft,
    /// That of the screen's language.
    Auto,
}

hashed_enum!(Direction { 0 => Inherit, 1 => LeftToRight, 2 => RightToLeft, 3 => Auto });

impl Direction {
    pub(super) const NAMES: [(&str, Self); 4] = [
        ("inherit", Self::Inherit),
        ("ltr", Self::LeftToRight),
        ("rtl", Self::RightToLeft),
        ("auto", Self::Auto),
    ];
}

#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    pub gap: Vec2,
    /// Across a row or a column; up and down in a cell.
    pub align: Alignment,
    /// Along a row or a column; left and right in a cell.
    pub justify: Alignment,
    pub direction: Direction,
    pub columns: Arc<[Track]>,
}

hashed_struct!(Arrangement { gap, align, justify, direction, columns });

impl Default for Arrangement {
    fn default() -> Self {
        let (gap, align, justify, direction) = Default::default();
        Self { gap, align, justify, direction, columns: [Track::Auto].into() }
    }
}
