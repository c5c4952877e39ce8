//! One gamepad: what it reports, and how it stands in a tick.

use serde::{Deserialize, Serialize};

use super::{PadButton, PadKind, Side};
use crate::math::{Vec2, max, min, vec2};

/// A stick at rest wanders this far from its centre, and a trigger this far from its stop.
const DEAD_ZONE: f32 = 0.2;
const TRIGGER_DEAD_ZONE: f32 = 0.05;

/// A stick or a trigger counts as a button from the first of these, until it falls under the second.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.35;

/// Positions are kept in whole 127ths, which keeps replays small and noise out of them.
const STEPS: f32 = 127.0;

/// One thing that a gamepad reported. As with [`Event`](super::Event), a new variant goes last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadEvent {
    /// It was plugged in, or was there at the start. Any other event implies this.
    Connected(PadKind),
    /// It has gone. All that it held is released first.
    Disconnected,
    /// A button went down.
    Down(PadButton),
    /// A button came up.
    Up(PadButton),
    /// A stick moved. Each axis goes from -1 to 1, y down, with no dead zone taken out.
    Stick(Side, Vec2),
    /// A trigger moved, from 0 to 1.
    Trigger(Side, f32),
}

/// A gamepad in one tick. [`InputSnapshot::gamepad`](super::InputSnapshot::gamepad) gives it.
///
/// ```
/// use anglerfish_core::input::{PadButton, Script, Side};
/// use anglerfish_core::math::vec2;
///
/// let script = Script::parse("duel.txt", b"0 pad 0 stick left 0.1 0\n0 pad 1 stick left -1 0")?;
/// let input = script.snapshots().next().unwrap();
/// let [first, second] = [0, 1].map(|id| input.gamepad(id).unwrap());
/// assert_eq!((first.stick(Side::Left), second.stick(Side::Left)), (vec2(0.0, 0.0), vec2(-1.0, 0.0)));
/// assert!(second.pressed(PadButton::LeftStickLeft) && !first.is_down(PadButton::LeftStickLeft));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
// Replays may store this as it is declared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gamepad {
    pub(super) id: u8,
    pub(super) kind: PadKind,
    /// One that has gone stays until the end of the tick, for its releases.
    pub(super) is_gone: bool,
    held: u32,
    pressed: u32,
    released: u32,
    sticks: [[i8; 2]; 2],
    triggers: [i8; 2],
}

impl Gamepad {
    /// How many can be connected at once.
    pub const MOST: u8 = 8;

    pub(super) fn new(id: u8, kind: PadKind) -> Self {
        Self { id, kind, ..Self::default() }
    }

    /// Its number, from 0. A pad keeps it until it is unplugged, and a new one takes the lowest that is free.
    pub fn id(&self) -> u8 {
        self.id
    }

    /// What its buttons are called.
    pub fn kind(&self) -> PadKind {
        self.kind
    }

    /// Whether a button is held at the end of the tick.
    pub fn is_down(&self, button: PadButton) -> bool {
        self.held & button.bit() != 0
    }

    /// Whether a button went down during the tick.
    pub fn pressed(&self, button: PadButton) -> bool {
        self.pressed & button.bit() != 0
    }

    /// Whether a button came up during the tick.
    pub fn released(&self, button: PadButton) -> bool {
        self.released & button.bit() != 0
    }

    /// Where a stick is, y down and at most 1 long. It is zero in a round dead zone of a fifth of the
    /// stick's reach, and grows from zero at the edge of that.
    pub fn stick(&self, side: Side) -> Vec2 {
        let [x, y] = self.sticks[side as usize];
        let raw = vec2(x.into(), y.into()) / STEPS;
        raw.normalize_or_zero() * beyond(raw.length(), DEAD_ZONE)
    }

    /// How far a trigger is pulled, from 0 to 1.
    pub fn trigger(&self, side: Side) -> f32 {
        beyond(f32::from(self.triggers[side as usize]) / STEPS, TRIGGER_DEAD_ZONE)
    }

    /// How far a button is pushed, from 0 to 1. A tap shorter than a tick counts in full.
    pub(super) fn strength(&self, button: PadButton) -> f32 {
        let travel = self.travel(button);
        if travel > 0.0 { travel } else { f32::from(self.is_down(button) || self.pressed(button)) }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.held == 0 && self.sticks == [[0; 2]; 2] && self.triggers == [0; 2]
    }

    pub(super) fn end_tick(&mut self) {
        (self.pressed, self.released) = (0, 0);
    }

    /// Moves a button, and returns the event if that is a change.
    pub(super) fn set(&mut self, button: PadButton, is_down: bool) -> Option<PadEvent> {
        if self.is_down(button) == is_down {
            return None;
        }
        self.held ^= button.bit();
        *(if is_down { &mut self.pressed } else { &mut self.released }) |= button.bit();
        Some(if is_down { PadEvent::Down(button) } else { PadEvent::Up(button) })
    }

    /// Moves a stick, and returns what that does to its four directions, the one that is pushed most first.
    pub(super) fn move_stick(&mut self, side: Side, to: Vec2) -> Vec<PadEvent> {
        let to =
            if to.length() > DEAD_ZONE { to.clamp(Vec2::NEG_ONE, Vec2::ONE) } else { Vec2::ZERO };
        self.sticks[side as usize] = to.to_array().map(|part| (part * STEPS).round() as i8);
        let mut ways = PadButton::stick(side);
        if to.x.abs() > to.y.abs() {
            ways.reverse();
        }
        ways.into_iter().filter_map(|way| self.follow_travel(way)).collect()
    }

    pub(super) fn move_trigger(&mut self, side: Side, to: f32) -> Option<PadEvent> {
        let to = if to > TRIGGER_DEAD_ZONE { min(to, 1.0) } else { 0.0 };
        self.triggers[side as usize] = (to * STEPS).round() as i8;
        self.follow_travel([PadButton::LeftTrigger, PadButton::RightTrigger][side as usize])
    }

    /// Lets go of everything.
    pub(super) fn release(&mut self) -> Vec<PadEvent> {
        (self.sticks, self.triggers) = Default::default();
        PadButton::ALL.iter().filter_map(|&button| self.set(button, false)).collect()
    }

    fn follow_travel(&mut self, button: PadButton) -> Option<PadEvent> {
        self.set(button, self.travel(button) >= if self.is_down(button) { RELEASE } else { PRESS })
    }

    /// How far the stick or the trigger behind a button has moved its way.
    fn travel(&self, button: PadButton) -> f32 {
        let push = |side| {
            let way = PadButton::stick(side).iter().position(|&way| way == button)?;
            Some(max(0.0, self.stick(side).dot([Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][way])))
        };
        match button {
            PadButton::LeftTrigger => self.trigger(Side::Left),
            PadButton::RightTrigger => self.trigger(Side::Right),
            _ => push(Side::Left).or_else(|| push(Side::Right)).unwrap_or(0.0),
        }
    }
}

/// How far `value` is from the edge of a dead zone to 1, as a fraction.
fn beyond(value: f32, dead_zone: f32) -> f32 {
    ((value - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
