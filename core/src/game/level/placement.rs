//! What a map's objects mean to the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reader::Reader;
use crate::assets::map::{Object, Outline};
use crate::game::objects::{HunterKind, PreyKind, TrapKind};
use crate::math::Vec2;

/// Something that a level puts in every dive.
#[derive(Clone, Debug)]
pub(in crate::game) struct Placement {
    /// The id of its object in Tiled.
    pub id: u32,
    pub at: Vec2,
    pub facing: Vec2,
    pub what: Placed,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::game) enum Placed {
    Player,
    Prey { kind: PreyKind, count: u32 },
    Hunter { kind: HunterKind, size: Option<u8>, route: Vec<Vec2> },
    Trap { kind: TrapKind, range: f32, offset: Option<f32> },
    Sign(Arc<str>),
    Checkpoint,
    Pearl { key: bool },
    Exit,
}

impl Placed {
    /// How many creatures or things it stands for.
    pub(in crate::game) fn count(&self) -> u64 {
        if let Self::Prey { count, .. } = self { (*count).into() } else { 1 }
    }

    /// The class of the objects that mean this.
    pub(in crate::game) fn class(&self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Prey { .. } => "prey",
            Self::Hunter { .. } => "hunter",
            Self::Trap { .. } => "trap",
            Self::Sign(_) => "sign",
            Self::Checkpoint => "checkpoint",
            Self::Pearl { .. } => "pearl",
            Self::Exit => "exit",
        }
    }
}

pub(super) const CLASSES: [&str; 8] =
    ["player", "exit", "prey", "hunter", "trap", "sign", "checkpoint", "pearl"];

// The first of each list is the default.
const PREY: [(&str, PreyKind); 2] =
    [("glimmer", PreyKind::Glimmer), ("hatchet", PreyKind::Hatchet)];
const HUNTERS: [(&str, HunterKind); 4] = [
    ("viper", HunterKind::Viper),
    ("stonejaw", HunterKind::Stonejaw),
    ("gulper", HunterKind::Gulper),
    ("leviathan", HunterKind::Leviathan),
];
const TRAPS: [(&str, TrapKind); 4] = [
    ("urchin", TrapKind::Urchin),
    ("jelly", TrapKind::Jelly),
    ("snare", TrapKind::Snare),
    ("vent", TrapKind::Vent),
];
const FACINGS: [(&str, Vec2); 4] =
    [("up", Vec2::NEG_Y), ("right", Vec2::X), ("down", Vec2::Y), ("left", Vec2::NEG_X)];

impl Placement {
    /// The meaning of an object whose class, in lower case, is `class`; `None` if the class is unknown.
    ///
    /// Signs from one template share one of the `texts`.
    pub(super) fn read<'a>(
        object: &'a Object,
        class: &str,
        reader: &mut Reader<'a>,
        texts: &mut BTreeMap<*const str, Arc<str>>,
    ) -> Result<Option<Self>, String> {
        let mut facing = Vec2::X;
        let what = match class {
            "player" => Placed::Player,
            "exit" => Placed::Exit,
            "checkpoint" => Placed::Checkpoint,
            "pearl" => Placed::Pearl {
                key: reader.choice("key", &[("false", false), ("true", true)])?.unwrap_or(false),
            },
            "sign" => {
                let text = reader.shown_text("text", &object.name)?;
                Placed::Sign(
                    texts.entry(std::ptr::from_ref(text)).or_insert_with(|| text.into()).clone(),
                )
            }
            "prey" => Placed::Prey {
                kind: reader.choice("species", &PREY)?.unwrap_or(PREY[0].1),
                count: reader.number("count", 1..=1000)?.unwrap_or(1),
            },
            "hunter" => {
                facing = reader.choice("facing", &FACINGS)?.unwrap_or(Vec2::NEG_X);
                let kind = reader.choice("species", &HUNTERS)?.unwrap_or(HUNTERS[0].1);
                Placed::Hunter {
                    kind,
                    size: reader.number("size", 1..=3)?,
                    route: route(object, kind),
                }
            }
            "trap" => {
                let turned = Vec2::from_angle(object.rotation).rotate(Vec2::NEG_Y);
                facing = reader.choice("facing", &FACINGS)?.unwrap_or(turned);
                let kind = reader.choice("kind", &TRAPS)?.unwrap_or(TRAPS[0].1);
                let range = reader.number("range", 0.0..=2000.0)?;
                let range = range.unwrap_or(if kind == TrapKind::Vent { 160.0 } else { 60.0 });
                Placed::Trap { kind, range, offset: reader.number("offset", 0.0..=1.0)? }
            }
            _ => return Ok(None),
        };
        Ok(Some(Self { id: object.id, at: object.center, facing, what }))
    }
}

/// The line that a hunter is drawn as. Without one, all but the ambusher patrol a little to each side.
fn route(object: &Object, kind: HunterKind) -> Vec<Vec2> {
    match &object.outline {
        Outline::Polyline(points) | Outline::Polygon(points) => points.clone(),
        _ if kind == HunterKind::Stonejaw => Vec::new(),
        _ => [-120.0, 120.0].map(|x| object.center + Vec2::X * x).to_vec(),
    }
}
