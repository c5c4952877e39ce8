//! Two players at one screen, with one keyboard and any gamepads.

use crate::game::keys::{Action, Keys};
use crate::game::rules::SHARED_SPAN;
use crate::game::team::Fish;
use crate::game::{Controls, Dive};
use crate::input::{Gamepad, InputSnapshot, Key, Switch};

/// The second player's keys.
fn second_keys(action: Action) -> &'static [Switch] {
    use Switch::Key as K;
    match action {
        Action::Up => &[K(Key::Up)],
        Action::Down => &[K(Key::Down)],
        Action::Left => &[K(Key::Left)],
        Action::Right => &[K(Key::Right)],
        Action::Light => &[K(Key::Period)],
        Action::Reverse => &[K(Key::Comma)],
        Action::Lunge => &[K(Key::Enter), K(Key::Slash)],
        Action::Pointer | Action::Rewind | Action::Pause | Action::Map => &[],
    }
}

/// Each seat's keys. The first player keeps those of their `own` that the second does not need.
pub(super) fn keys(own: &Keys) -> [Keys; 2] {
    let is_free = |switch: &Switch| !Action::ALL.iter().any(|&it| second_keys(it).contains(switch));
    let usual = Keys::new(|_| None, |_| None);
    let free = Action::ALL.map(|action| {
        let kept = |keys: &Keys| keys.on(false, action).filter(is_free).collect::<Vec<_>>();
        Some(kept(own)).filter(|kept| !kept.is_empty()).unwrap_or_else(|| kept(&usual))
    });
    let buttons = Action::ALL.map(|action| own.on(true, action).collect::<Vec<_>>());
    let buttons = |action: Action| Some(&buttons[action as usize][..]);
    [
        Keys::new(|action| Some(&free[action as usize][..]), buttons),
        Keys::new(|action| Some(second_keys(action)), buttons),
    ]
}

/// Each seat's controls. A lone gamepad is the second player's, which leaves the first the keyboard.
pub(super) fn controls(input: &InputSnapshot, own: &Keys, dive: &Dive) -> [Controls; 2] {
    /// No gamepad has this number.
    const NO_PAD: u8 = u8::MAX;
    let mut pads = input.gamepads().map(Gamepad::id);
    let pads = match (pads.next(), pads.next()) {
        (Some(first), Some(second)) => [first, second],
        (only, _) => [NO_PAD, only.unwrap_or(NO_PAD)],
    };
    let (keys, straggler) = (keys(own), straggler(dive));
    [0, 1].map(|seat| Controls {
        regroup: straggler == Some(seat),
        ..keys[seat].controls(&input.with_only_pad(pads[seat]), dive, None)
    })
}

/// The seat of a fish that has been left so far behind that the view cannot hold both.
fn straggler(dive: &Dive) -> Option<usize> {
    let [first, second] = dive.team()[..] else { return None };
    let apart = second.body.at - first.body.at;
    let is_parted =
        apart.abs().cmpgt(SHARED_SPAN).any() && [first, second].iter().all(Fish::is_alive);
    let is_second_leading = (first.body.velocity + second.body.velocity).dot(apart) > 0.0;
    is_parted.then_some(usize::from(!is_second_leading))
}
