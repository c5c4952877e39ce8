//! What a map's objects mean to the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::devices::{Device, FACINGS};
use super::reader::{Reader, Vocabulary};
use super::wiring::Wiring;
use crate::assets::map::{Object, Outline};
use crate::game::objects::{DoorKind, HunterKind, PreyKind, TrapKind};
use crate::game::signals::{Condition, Signals};
use crate::math::Vec2;

/// Something that a level puts in every dive.
#[derive(Clone, Debug)]
pub(in crate::game) struct Placement {
    /// The id of its object in Tiled.
    pub id: u32,
    pub class: &'static str,
    pub at: Vec2,
    pub facing: Vec2,
    pub what: Placed,
    pub sends: Signals,
    pub condition: Condition,
    /// The level can be won without it, so the guide does not give it away.
    pub is_secret: bool,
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
    Device(Device),
}

impl Placed {
    /// How many creatures or things it stands for.
    pub(in crate::game) fn count(&self) -> u64 {
        if let Self::Prey { count, .. } = self { (*count).into() } else { 1 }
    }
}

#[rustfmt::skip]
const CLASSES: [&str; 15] = [
    "player", "exit", "prey", "hunter", "trap", "sign", "checkpoint", "pearl",
    "current", "switch", "door", "breakable", "trigger", "chaser", "landmark",
];

/// The classes that mean something.
pub(super) fn classes(vocabulary: Vocabulary) -> &'static [&'static str] {
    if vocabulary == Vocabulary::Basic { &CLASSES[..8] } else { &CLASSES }
}

/// What the objects of one map have in common.
#[derive(Default)]
pub(super) struct Shared {
    /// Signs from one template share one of these.
    texts: BTreeMap<*const str, Arc<str>>,
    pub wiring: Wiring,
}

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

impl Placement {
    /// The meaning of an object whose class, in lower case, is `class`; `None` if the class is unknown.
    pub(super) fn read<'a>(
        object: &'a Object,
        class: &str,
        reader: &mut Reader<'a>,
        Shared { texts, wiring }: &mut Shared,
    ) -> Result<Option<Self>, String> {
        let Some(&class) = classes(reader.vocabulary).iter().find(|known| **known == class) else {
            return Ok(None);
        };
        let mut facing = Vec2::X;
        let what = match class {
            "player" => Placed::Player,
            "exit" => Placed::Exit,
            "checkpoint" => Placed::Checkpoint,
            "pearl" => Placed::Pearl { key: reader.flag("key")? },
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
            _ => match Device::read(object, class, reader)? {
                Some(device) => Placed::Device(device),
                None => return Ok(None),
            },
        };
        let (sends, condition) = match class {
            _ if reader.vocabulary == Vocabulary::Basic => Default::default(),
            "switch" | "trigger" | "pearl" | "breakable" => {
                (wiring.sends(reader)?, Condition::default())
            }
            "door" | "current" | "chaser" | "hunter" | "prey" | "trap" => {
                (Signals::NONE, wiring.condition(reader)?)
            }
            _ => Default::default(),
        };
        let is_secret =
            (sends != Signals::NONE || class == "breakable") && reader.flag("secret")?;
        let is_gate = matches!(what, Placed::Device(Device::Door { kind: DoorKind::Gate, .. }));
        if is_gate && condition.is_always() {
            return Err("a gate needs `when` or `until`".to_owned());
        }
        Ok(Some(Self {
            id: object.id,
            class,
            at: object.center,
            facing,
            what,
            sends,
            condition,
            is_secret,
        }))
    }

    pub(in crate::game) fn device(&self) -> Option<&Device> {
        if let Placed::Device(device) = &self.what { Some(device) } else { None }
    }

    /// Whether it is a device, or sends or obeys a signal.
    pub(in crate::game) fn is_wired(&self) -> bool {
        self.device().is_some() || self.sends != Signals::NONE || !self.condition.is_always()
    }

    /// The words that it shows the player.
    pub(in crate::game) fn words(&self) -> Option<&Arc<str>> {
        match &self.what {
            Placed::Sign(words) | Placed::Device(Device::Trigger { words, .. }) => Some(words),
            _ => None,
        }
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
