//! Events, snapshots, bindings and scripts.
#![cfg(test)]

mod gamepads;
mod layouts;
mod script;

use anglerfish_core::input::{Bindings, Button, Event, InputCollector, Key, Switch};
use rstest::rstest;

#[rstest]
#[case::frame_of_no_ticks(&[0, 1, 1])]
#[case::frame_of_three_ticks(&[3])]
fn exactly_one_tick_sees_a_press(#[case] ticks_per_frame: &[usize]) {
    let mut input = InputCollector::new();
    input.push(Event::KeyDown(Key::F));
    let ticks = ticks_per_frame.iter().flat_map(|&ticks| 0..ticks).map(|_| input.tick());
    assert_eq!(ticks.filter(|tick| tick.pressed(Key::F)).count(), 1);
}

#[test]
fn a_tap_between_ticks_reports_both_edges_and_is_not_held() {
    let mut input = InputCollector::new();
    input.extend([Event::KeyDown(Key::F), Event::KeyUp(Key::F)]);
    let tick = input.tick();
    assert!(tick.pressed(Key::F) && tick.released(Key::F) && !tick.is_down(Key::F));
    assert!(input.tick().is_idle());
}

#[test]
fn a_minute_of_auto_repeat_is_one_press() {
    let (mut input, keys) = (InputCollector::new(), Bindings::new().with("light", Key::F));
    let toggles = (0..3600).filter(|_| {
        input.push(Event::KeyDown(Key::F));
        keys.pressed(&"light", &input.tick())
    });
    assert_eq!(toggles.count(), 1);
}

#[test]
fn losing_focus_releases_everything_once_and_after_the_blur() {
    let mut input = InputCollector::new();
    input.extend([Event::KeyDown(Key::D), Event::ButtonDown(Button::Left)]);
    input.tick();
    input.push(Event::Blur);
    let events: Vec<Event> = input.tick().events().map(|(event, _)| event.clone()).collect();
    assert_eq!(events, [Event::Blur, Event::KeyUp(Key::D), Event::ButtonUp(Button::Left)]);

    input.extend([Event::KeyUp(Key::D), Event::ButtonUp(Button::Left)]);
    assert!(input.tick().is_idle());
}

#[test]
fn control_characters_are_not_text() {
    let mut input = InputCollector::new();
    input.extend([Event::Text("a\u{8}\u{1b}".into()), Event::Text("\ré".into())]);
    assert_eq!(input.tick().text(), "aé");
}

#[test]
fn every_key_is_read_back_from_its_name_in_any_case() {
    let buttons = Button::ALL.iter().map(|&button| Switch::from(button));
    for switch in Key::ALL.iter().map(|&key| key.into()).chain(buttons) {
        assert_eq!(switch.to_string().to_uppercase().parse(), Ok(switch));
    }
}

#[rstest]
#[case::free_key(Key::X, &[Key::X, Key::W], &[Key::F])]
#[case::taken_key_is_exchanged(Key::F, &[Key::F, Key::W], &[Key::Up])]
#[case::own_spare_key(Key::W, &[Key::W, Key::Up], &[Key::F])]
#[case::same_key(Key::Up, &[Key::Up, Key::W], &[Key::F])]
fn rebinding_leaves_no_action_without_a_key(
    #[case] key: Key,
    #[case] up: &[Key],
    #[case] light: &[Key],
) {
    let mut keys = Bindings::new().with("up", Key::Up).with("up", Key::W).with("light", Key::F);
    keys.rebind("up", key);
    let switches = |keys: &[Key]| keys.iter().map(|&key| key.into()).collect::<Vec<Switch>>();
    assert_eq!(keys.switches(&"up"), switches(up));
    assert_eq!(keys.switches(&"light"), switches(light));
}
