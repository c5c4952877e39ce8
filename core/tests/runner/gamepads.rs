use anglerfish_core::input::{Key, Script, VirtualPad};
use rstest::rstest;

use crate::{Logger, runner};

fn script(text: &str) -> Script {
    Script::parse("s.txt", text.as_bytes()).unwrap()
}

fn pad() -> VirtualPad {
    VirtualPad::arrows().button("Jump", Key::Space).button("Fire", Key::X).pause(Key::Escape)
}

#[rstest]
#[case::button(Some(pad()), "0 pad down west\n2 pad up west", "0 KeyDown(X), 2 KeyUp(X)")]
#[case::short_tap(Some(pad()), "0 pad tap start\n2 end", "0 KeyDown(Escape), 1 KeyUp(Escape)")]
#[case::eight_ways(
    Some(pad()),
    "0 pad stick left 0.9 -0.2\n1 pad stick left 0.4 -0.4\n2 pad disconnect",
    "0 KeyDown(Right), 1 KeyDown(Up), 2 KeyUp(Right), 2 KeyUp(Up)"
)]
#[case::menu(None, "0 pad down south\n40 pad up south", "0 KeyDown(Enter), 0 KeyUp(Enter)")]
#[case::menu_repeat(
    None,
    "0 pad down up\n30 pad up up",
    "0 KeyDown(Up), 0 KeyUp(Up), 24 KeyDown(Up), 24 KeyUp(Up)"
)]
fn a_pad_presses_the_keys_of_an_app_that_knows_no_pads(
    #[case] pad: Option<VirtualPad>,
    #[case] text: &str,
    #[case] log: &str,
) {
    let mut runner = runner(Logger { pad, ..Logger::default() });
    runner.run(&script(text), |_| None);
    assert_eq!(runner.app().log.join(", "), log);
}

#[test]
fn the_button_that_closes_a_menu_does_not_also_jump() {
    let mut runner = runner(Logger::default());
    runner.run(&script("0 pad down south"), |_| None);
    runner.app_mut().pad = Some(pad());
    runner.run(&script("5 pad up south"), |_| None);
    assert_eq!(runner.app().log, ["0 KeyDown(Enter)", "0 KeyUp(Enter)"]);
}

#[test]
fn an_app_that_reads_pads_gets_no_keys_from_them() {
    let mut runner = runner(Logger { pad: Some(pad()), reads_gamepads: true, ..Logger::default() });
    runner.run(&script("0 pad 1 down south"), |_| None);
    assert_eq!(runner.app().log, ["0 Pad(1, Connected(Xbox))", "0 Pad(1, Down(South))"]);
}
