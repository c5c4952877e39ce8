//! Apps with more than one thing to find.

use anglerfish_core::draw::Canvas;
use anglerfish_core::input::{InputSnapshot, Key, Script};
use anglerfish_core::sim::PlainState;
use anglerfish_core::testkit::{Player, Property};

/// B breaks it, and panics unless A came first.
#[derive(Clone, Default, serde::Serialize)]
struct Fragile {
    is_primed: bool,
    is_broken: bool,
    width: f32,
}

impl PlainState for Fragile {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.is_broken |= input.pressed(Key::B);
        assert!(self.is_primed || !self.is_broken, "not primed");
        self.is_primed |= input.pressed(Key::A);
        self.width = input.resized().map_or(self.width, |size| size.x);
    }
}

#[test]
fn shrinking_keeps_to_the_bug_that_was_found() {
    let script = Script::parse("a.txt", b"5 tap a\n9 tap b").unwrap();
    let failure =
        Property::new(Fragile::default, |it| !it.is_broken).check_script(&script).unwrap_err();
    assert_eq!(
        (&*failure.cause, &*failure.script.to_string()),
        ("the rule does not hold", "0 down A\n1 down B\n2 end\n")
    );
}

#[test]
fn a_player_who_resizes_finds_what_breaks_on_a_wide_canvas() {
    let scripts = Player::new().resizes(Canvas::pixels(320, 180).expanding()).scripts(600);
    let failure =
        Property::new(Fragile::default, |it| it.width < 500.0).check(&scripts).unwrap_err();
    assert!(failure.script.to_string().starts_with("0 resize "), "{failure}");
}
