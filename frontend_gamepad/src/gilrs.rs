//! The gamepads of Windows and macOS.

use anglerfish_core::input::{PadButton, PadEvent, PadKind, Rumble, Side};
use anglerfish_core::math::vec2;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};

pub(crate) type DeviceId = gilrs::GamepadId;

pub(crate) struct Devices {
    gilrs: Option<Gilrs>,
    /// Those that were there at the start, which get no event of their own.
    unannounced: Vec<DeviceId>,
    /// An effect stops when it is dropped.
    effects: Vec<(DeviceId, Effect)>,
}

impl Devices {
    pub(crate) fn open() -> Self {
        // Its own filters would add a second dead zone.
        let gilrs =
            GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok();
        let unannounced = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id).collect();
        Self { gilrs, unannounced, effects: Vec::new() }
    }

    pub(crate) fn poll(&mut self, mut tell: impl FnMut(DeviceId, PadEvent)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        for id in self.unannounced.drain(..) {
            tell(id, connected(gilrs.gamepad(id)));
        }
        while let Some(report) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&report);
            if let Some(event) = translate(report.event, gilrs.gamepad(report.id)) {
                tell(report.id, event);
            }
        }
    }

    pub(crate) fn rumble(&mut self, id: DeviceId, rumble: Rumble) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let [strong, weak] =
            [rumble.strong, rumble.weak].map(|it| (it * f32::from(u16::MAX)) as u16);
        let length = Ticks::from_ms(rumble.duration.0.try_into().unwrap_or(u32::MAX));
        let mut builder = EffectBuilder::new();
        for kind in
            [BaseEffectType::Strong { magnitude: strong }, BaseEffectType::Weak { magnitude: weak }]
        {
            let scheduling = Replay { play_for: length, ..Replay::default() };
            builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        self.effects.retain(|&(other, _)| other != id);
        let effect = builder.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs).ok();
        self.effects
            .extend(effect.filter(|effect| effect.play().is_ok()).map(|effect| (id, effect)));
    }
}

fn connected(pad: Gamepad<'_>) -> PadEvent {
    PadEvent::Connected(pad.vendor_id().map(PadKind::of_vendor).unwrap_or_default())
}

fn translate(event: EventType, pad: Gamepad<'_>) -> Option<PadEvent> {
    // gilrs has y up.
    let stick = |side, x, y| PadEvent::Stick(side, vec2(pad.value(x), -pad.value(y)));
    Some(match event {
        EventType::Connected => connected(pad),
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonChanged(Button::LeftTrigger2, pull, _) => {
            PadEvent::Trigger(Side::Left, pull)
        }
        EventType::ButtonChanged(Button::RightTrigger2, pull, _) => {
            PadEvent::Trigger(Side::Right, pull)
        }
        EventType::ButtonPressed(it, _) => PadEvent::Down(button(it)?),
        EventType::ButtonReleased(it, _) => PadEvent::Up(button(it)?),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Side::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Side::Right, Axis::RightStickX, Axis::RightStickY)
        }
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
