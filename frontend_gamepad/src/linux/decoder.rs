//! A device's codes as a pad's buttons and sticks. Drivers differ, and what a device has tells them apart.

use anglerfish_core::input::{PadButton, PadEvent, PadKind, Side};
use anglerfish_core::math::Vec2;
use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode as Code};

const SIDES: [Side; 2] = [Side::Left, Side::Right];

pub(super) struct Decoder {
    pub kind: PadKind,
    /// Each axis that it has, with its least and greatest value.
    ranges: Vec<(Axis, i32, i32)>,
    /// The x and y of each stick.
    sticks: [[Axis; 2]; 2],
    /// With none, the triggers are only buttons.
    triggers: Option<[Axis; 2]>,
    positions: [Vec2; 2],
    /// The sticks that have moved since the device last ended a report.
    moved: [bool; 2],
}

impl Decoder {
    pub(super) fn new(vendor: u16, ranges: Vec<(Axis, i32, i32)>) -> Self {
        let has = |pair: &[Axis; 2]| {
            pair.iter().all(|wanted| ranges.iter().any(|(axis, ..)| axis == wanted))
        };
        let (z, rotations) = ([Axis::ABS_Z, Axis::ABS_RZ], [Axis::ABS_RX, Axis::ABS_RY]);
        // Over Bluetooth, Xbox pads and those made for Android have the right stick where others have triggers.
        let right = if has(&rotations) { rotations } else { z };
        let triggers = [z, [Axis::ABS_BRAKE, Axis::ABS_GAS], [Axis::ABS_HAT2Y, Axis::ABS_HAT2X]];
        Self {
            kind: PadKind::of_vendor(vendor),
            sticks: [[Axis::ABS_X, Axis::ABS_Y], right],
            triggers: triggers.into_iter().find(|pair| *pair != right && has(pair)),
            ranges,
            positions: [Vec2::ZERO; 2],
            moved: [false; 2],
        }
    }

    pub(super) fn decode(&mut self, report: InputEvent, events: &mut Vec<PadEvent>) {
        let edge =
            |button, is_down| if is_down { PadEvent::Down(button) } else { PadEvent::Up(button) };
        match report.destructure() {
            EventSummary::Key(_, code, value) => {
                events.extend(self.button(code).map(|it| edge(it, value != 0)));
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => {
                events
                    .extend([edge(PadButton::Left, value < 0), edge(PadButton::Right, value > 0)]);
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => {
                events.extend([edge(PadButton::Up, value < 0), edge(PadButton::Down, value > 0)]);
            }
            EventSummary::AbsoluteAxis(_, axis, value) => events.extend(self.travel(axis, value)),
            // Both axes of a stick have come by now.
            EventSummary::Synchronization(..) => {
                let moved =
                    std::mem::take(&mut self.moved).into_iter().enumerate().filter(|&(_, has)| has);
                events.extend(
                    moved.map(|(side, _)| PadEvent::Stick(SIDES[side], self.positions[side])),
                );
            }
            _ => {}
        }
    }

    fn travel(&mut self, axis: Axis, value: i32) -> Option<PadEvent> {
        let &(_, least, greatest) =
            self.ranges.iter().find(|&&(it, least, greatest)| it == axis && least < greatest)?;
        let fraction = ((f64::from(value) - f64::from(least))
            / (f64::from(greatest) - f64::from(least))) as f32;
        if let Some(index) = self.sticks.as_flattened().iter().position(|&it| it == axis) {
            self.positions[index / 2][index % 2] = 2.0 * fraction - 1.0;
            self.moved[index / 2] = true;
        }
        let side = self.triggers?.iter().position(|&it| it == axis)?;
        Some(PadEvent::Trigger(SIDES[side], fraction))
    }

    fn button(&self, code: Code) -> Option<PadButton> {
        // `BTN_NORTH` is also `BTN_X`, and `BTN_WEST` is `BTN_Y`. Sony's and Nintendo's drivers mean the place,
        // and the others mean an Xbox's letter, which is on the other button.
        let is_by_letter = self.kind == PadKind::Xbox;
        Some(match code {
            Code::BTN_SOUTH => PadButton::South,
            Code::BTN_EAST => PadButton::East,
            Code::BTN_NORTH | Code::BTN_WEST if (code == Code::BTN_NORTH) == is_by_letter => {
                PadButton::West
            }
            Code::BTN_NORTH | Code::BTN_WEST => PadButton::North,
            Code::BTN_TL => PadButton::LeftShoulder,
            Code::BTN_TR => PadButton::RightShoulder,
            Code::BTN_TL2 if self.triggers.is_none() => PadButton::LeftTrigger,
            Code::BTN_TR2 if self.triggers.is_none() => PadButton::RightTrigger,
            Code::BTN_SELECT | Code::KEY_BACK => PadButton::Select,
            Code::BTN_START => PadButton::Start,
            Code::BTN_THUMBL => PadButton::LeftStick,
            Code::BTN_THUMBR => PadButton::RightStick,
            // The second of each is the wireless Xbox 360 pad's.
            Code::BTN_DPAD_LEFT | Code::BTN_TRIGGER_HAPPY1 => PadButton::Left,
            Code::BTN_DPAD_RIGHT | Code::BTN_TRIGGER_HAPPY2 => PadButton::Right,
            Code::BTN_DPAD_UP | Code::BTN_TRIGGER_HAPPY3 => PadButton::Up,
            Code::BTN_DPAD_DOWN | Code::BTN_TRIGGER_HAPPY4 => PadButton::Down,
            _ => return None,
        })
    }
}
