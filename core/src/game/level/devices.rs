//! The objects that change the water and the walls, and the scenery that names a place.

use std::sync::Arc;

use super::reader::Reader;
use crate::assets::map::{Object, Outline};
use crate::collision::Shape;
use crate::draw::Rect;
use crate::game::current::Stream;
use crate::game::objects::DoorKind;
use crate::math::{Vec2, vec2};

/// The most points in the line of a current or a chaser.
const MOST_POINTS: usize = 64;

/// The size of an area that was drawn as a point.
const USUAL_SIZE: Vec2 = Vec2::splat(64.0);

#[derive(Clone, Debug, PartialEq)]
pub(in crate::game) enum Device {
    Current {
        streams: Vec<Stream>,
        speed: f32,
    },
    /// It sleeps again `hold` seconds after the light has left it, or never.
    Switch {
        hold: Option<f32>,
    },
    Door {
        area: Rect,
        kind: DoorKind,
    },
    /// It takes a fish of this `stage` to break it.
    Breakable {
        area: Rect,
        stage: u8,
    },
    Trigger {
        area: Rect,
        words: Arc<str>,
        rumbles: bool,
    },
    Chaser {
        line: Vec<Vec2>,
        speed: f32,
    },
    Landmark {
        area: Rect,
        picture: usize,
        is_mirrored: bool,
    },
}

/// The pictures that a landmark can have. The first is the default.
const LANDMARKS: [&str; 12] = [
    "elder",
    "boat",
    "idol",
    "columns",
    "funnel",
    "mast",
    "engine",
    "smoker",
    "chandelier",
    "crystals",
    "skull",
    "ribs",
];

pub(super) const FACINGS: [(&str, Vec2); 4] =
    [("up", Vec2::NEG_Y), ("right", Vec2::X), ("down", Vec2::Y), ("left", Vec2::NEG_X)];

const DOORS: [(&str, DoorKind); 2] = [("gate", DoorKind::Gate), ("puffers", DoorKind::Puffers)];

impl Device {
    /// `None` if no device has that `class`.
    pub(super) fn read(
        object: &Object,
        class: &str,
        reader: &mut Reader<'_>,
    ) -> Result<Option<Self>, String> {
        let size = if object.size.min_element() >= 1.0 { object.size } else { USUAL_SIZE };
        let extent = Shape::rotated(size / 2.0, object.rotation).extent();
        let area = Rect::around(object.center, extent * 2.0);
        Ok(Some(match class {
            "current" => Self::Current {
                streams: streams(object, size, reader)?,
                speed: reader.number("speed", 0.0..=1000.0)?.unwrap_or(120.0),
            },
            "switch" => {
                Self::Switch { hold: reader.number("hold", 0.0..=600.0)?.filter(|it| *it > 0.0) }
            }
            "door" => {
                Self::Door { area, kind: reader.choice("kind", &DOORS)?.unwrap_or(DOORS[0].1) }
            }
            "breakable" => {
                Self::Breakable { area, stage: reader.number("stage", 1..=3)?.unwrap_or(1) }
            }
            "trigger" => Self::Trigger {
                area,
                words: reader.shown_text("text", "")?.into(),
                rumbles: reader.flag("rumble")?,
            },
            "chaser" => Self::Chaser {
                line: line(object)?.ok_or("it must be drawn as a polyline")?.to_vec(),
                speed: reader.number("speed", 0.0..=1000.0)?.unwrap_or(150.0),
            },
            "landmark" => {
                let pictures: Vec<_> = LANDMARKS.into_iter().zip(0..).collect();
                let picture = reader.choice("picture", &pictures)?.unwrap_or(0);
                Self::Landmark { area, picture, is_mirrored: reader.flag("mirrored")? }
            }
            _ => return Ok(None),
        }))
    }

    /// An upright box around it; `None` for one that is only a point or a line.
    pub(in crate::game) fn area(&self) -> Option<Rect> {
        match self {
            Self::Current { streams, .. } => streams.iter().map(Stream::bounds).reduce(Rect::union),
            Self::Door { area, .. }
            | Self::Breakable { area, .. }
            | Self::Trigger { area, .. }
            | Self::Landmark { area, .. } => Some(*area),
            Self::Switch { .. } | Self::Chaser { .. } => None,
        }
    }
}

fn line(object: &Object) -> Result<Option<&[Vec2]>, String> {
    match &object.outline {
        Outline::Polyline(points) | Outline::Polygon(points) if points.len() > MOST_POINTS => {
            Err(format!("its line has more points than the limit of {MOST_POINTS}"))
        }
        Outline::Polyline(points) | Outline::Polygon(points) if !points.is_empty() => {
            Ok(Some(points))
        }
        _ => Ok(None),
    }
}

/// A line flows from its first point. A rectangle flows the way that it faces, and turns with it.
fn streams(object: &Object, size: Vec2, reader: &mut Reader<'_>) -> Result<Vec<Stream>, String> {
    if let Some(points) = line(object)? {
        let back = points.first().filter(|_| matches!(object.outline, Outline::Polygon(_)));
        let points: Vec<Vec2> = points.iter().chain(back).copied().collect();
        return Ok(Stream::along(&points, reader.number("width", 1.0..=2000.0)?.unwrap_or(128.0)));
    }
    let facing = reader.choice("facing", &FACINGS)?.unwrap_or(Vec2::X);
    let half = if facing.x == 0.0 { vec2(size.y, size.x) } else { size } / 2.0;
    let direction = Vec2::from_angle(object.rotation).rotate(facing);
    Ok(vec![Stream { center: object.center, direction, half }])
}
