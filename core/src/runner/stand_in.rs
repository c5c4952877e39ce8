//! Gamepads as keys, for an app that does not read them itself.

use crate::input::{
    Event, InputCollector, InputSnapshot, MenuKeys, PadButton, Side, Switch, VirtualPad,
};
use crate::math::{max, vec2};

/// What works each button of a [`VirtualPad`], in its order.
const BUTTONS: [PadButton; 6] = {
    use PadButton::{East, LeftShoulder, North, RightShoulder, South, West};
    [South, West, East, North, RightShoulder, LeftShoulder]
};

/// A stick holds no key until it is pushed this far.
const LEAST_PUSH: f32 = 0.2;

/// The sine of 22.5°, which divides a circle into eight equal directions.
const DIAGONAL: f32 = 0.382_683_43;

#[derive(Default)]
pub(super) struct StandIn {
    pub pads: InputCollector,
    menu: MenuKeys,
    /// Each button with the key that it pressed, which it keeps even if the app's pad changes.
    held: Vec<(PadButton, Switch)>,
}

impl StandIn {
    /// Gives `input` the keys of one tick. Returns whether there were any.
    pub(super) fn tick(
        &mut self,
        pad: impl FnOnce() -> Option<VirtualPad>,
        input: &mut InputCollector,
    ) -> bool {
        let tick = self.pads.tick();
        if tick.is_idle() && self.held.is_empty() {
            return false;
        }
        let (ways, mut events) = (directions(&tick), Vec::new());
        self.held.retain(|&(button, switch)| {
            let way = PadButton::CROSS.iter().position(|&way| way == button);
            let stays = way.map_or(tick.is_down(button) && !tick.pressed(button), |way| ways[way]);
            events.extend((!stays).then(|| Event::up(switch)));
            stays
        });
        if let Some(pad) = pad() {
            self.menu = MenuKeys::default();
            let steered =
                (0..4).filter(|&way| ways[way]).map(|way| (PadButton::CROSS[way], pad.stick[way]));
            // A button that was down in the menu before does nothing until it is pressed again.
            let buttons =
                BUTTONS.into_iter().zip(pad.buttons.iter().map(|&(_, switch)| Some(switch)));
            let pressed =
                buttons.chain([(PadButton::Start, pad.pause)]).filter(|&(it, _)| tick.pressed(it));
            for (button, switch) in steered.chain(pressed) {
                if let Some(switch) =
                    switch.filter(|_| self.held.iter().all(|&(it, _)| it != button))
                {
                    self.held.push((button, switch));
                    events.push(Event::down(switch));
                }
            }
        } else {
            let taps = self.menu.tick(&tick).into_iter();
            events.extend(taps.flat_map(|key| [Event::KeyDown(key), Event::KeyUp(key)]));
        }
        let has_keys = !events.is_empty();
        for event in events {
            input.push_for_pad(event, tick.pad_in_use());
        }
        has_keys
    }
}

/// Whether up, down, left and right are held, by the directional pad or the left stick.
fn directions(input: &InputSnapshot) -> [bool; 4] {
    let [up, down, left, right] = [0, 1, 2, 3].map(|way| {
        max(
            input.strength(PadButton::CROSS[way]),
            input.strength(PadButton::stick(Side::Left)[way]),
        )
    });
    let push = vec2(right - left, down - up);
    let is_pushed = push.length() > LEAST_PUSH;
    [-push.y, push.y, -push.x, push.x].map(|part| is_pushed && part > DIAGONAL * push.length())
}
