//! How a control follows the size of its parent.

use anglerfish_core::math::vec2;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;

use crate::config;
use crate::rig::Rig;

fn child(horizontal: &str, vertical: &str) -> Rig {
    Rig::new(&format!(
        r#"Panel (128, 72, 200, 100, name: "c", horizSizing: "{horizontal}", vertSizing: "{vertical}");"#
    ))
}

#[rstest]
#[case("right", "bottom", [128.0, 72.0, 200.0, 100.0])]
#[case("width", "height", [128.0, 72.0, 840.0, 280.0])]
#[case("left", "top", [768.0, 252.0, 200.0, 100.0])]
#[case("center", "center", [860.0, 400.0, 200.0, 100.0])]
#[case("relative", "relative", [192.0, 90.0, 300.0, 125.0])]
#[case("Width", "TOP", [128.0, 252.0, 840.0, 100.0])]
fn each_mode_follows_the_table(
    #[case] horizontal: &str,
    #[case] vertical: &str,
    #[case] rect: [f32; 4],
) {
    let mut rig = child(horizontal, vertical);
    assert_eq!(rig.rect("c"), [128.0, 72.0, 200.0, 100.0]);
    rig.resize(vec2(1920.0, 900.0));
    assert_eq!(rig.rect("c"), rect);
}

#[test]
fn a_change_passes_down_the_tree_whatever_caused_it() {
    let mut rig = Rig::new(
        r#"Panel (10, 0, 200, 100, name: "outer", horizSizing: "width") {
            Panel (10, 0, 100, 50, horizSizing: "width") { Text (80, 0, "x", name: "c", horizSizing: "left"); }
        }"#,
    );
    rig.resize(vec2(1300.0, 720.0));
    assert_eq!(rig.rect("c")[0], 120.0);
    assert_eq!(rig.exec("outer.w = 300;").rect("c")[0], 200.0);
    rig.exec("outer.animateBounds (10, 0, 400, 100, 0, 100);");
    assert_eq!(rig.wait(50).rect("c")[0], 250.0);
}

#[test]
fn a_control_that_is_moved_follows_from_its_new_place() {
    let mut rig = child("left", "bottom");
    rig.resize(vec2(1380.0, 720.0));
    assert_eq!(rig.exec("c.x = 5;").rect("c")[0], 5.0);
    rig.resize(vec2(1400.0, 720.0));
    assert_eq!(rig.rect("c")[0], 25.0);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_result_depends_only_on_the_present_size(
        horizontal in select(&["right", "width", "left", "center", "relative"]),
        vertical in select(&["bottom", "height", "top", "center", "relative"]),
        sizes in prop::collection::vec((0.0_f32..3000.0, 0.0_f32..3000.0), 1..8),
    ) {
        let (mut stepwise, mut direct) = (child(horizontal, vertical), child(horizontal, vertical));
        stepwise.resize(vec2(0.0, 0.0));
        for size in sizes {
            stepwise.resize(size.into());
        }
        direct.resize(stepwise.size());
        prop_assert_eq!(stepwise.rect("c"), direct.rect("c"));
        prop_assert!(direct.rect("c")[2..].iter().all(|side| *side >= 0.0));
        stepwise.resize(vec2(1280.0, 720.0));
        prop_assert_eq!(stepwise.rect("c"), [128.0, 72.0, 200.0, 100.0]);
    }
}
