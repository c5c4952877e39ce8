//! The kinds of control, their properties, and what `gui dump` reports of them.

use anglerfish_core::draw::measure;
use rstest::rstest;
use serde_json::json;

use crate::rig::Rig;

const KINDS: [&str; 10] = [
    r#"Text (1, 2, "a""#,
    "Panel (1, 2, 30, 40",
    "Group (1, 2, 30, 40",
    r#"Button (1, 2, 30, 40, "a""#,
    "TextField (1, 2, 30, 40",
    r#"Bitmap (1, 2, 30, 40, """#,
    "Slider (1, 2, 30, 40",
    "Checkbox (1, 2, 30, 40",
    "Meter (1, 2, 30, 40",
    "List (1, 2, 30, 40",
];

/// Sets a property in each of the three ways, and reads it back in both.
#[track_caller]
fn assert_holds(opening: &str, property: &str, value: &str) {
    let accessor = property[..1].to_uppercase() + &property[1..];
    let mut rig = Rig::new(&format!(
        r#"{opening}, name: "fresh"); {opening}, name: "a", {property}: {value});
           {opening}, name: "b").{property} = {value}; {opening}, name: "c").set{accessor} ({value});"#
    ));
    let check =
        format!("[a.{property}, b.get{accessor} (), c.{property}] == [{value}, {value}, {value}]");
    assert_eq!(rig.eval(&check), "true", "{opening}, {property})");
    assert_eq!(
        rig.eval(&format!("fresh.{property} == {value}")),
        "false",
        "{property} is the default"
    );
}

#[test]
fn every_kind_has_the_common_properties() {
    let common = [
        ("x", "7.1"),
        ("y", "-7"),
        ("w", "70"),
        ("h", "0"),
        ("alpha", "0.3"),
        ("color", "[1, 2, 3]"),
        ("unitClip", "[0, 0.1, 0.5, 1]"),
        ("visible", "false"),
        ("enabled", "false"),
        ("passThru", "true"),
        ("modal", "true"),
        ("tooltip", r#""tip""#),
        ("horizSizing", r#""left""#),
        ("vertSizing", r#""relative""#),
        ("bind", r#""v""#),
        ("action", r#""go""#),
        ("tag", r#"[1, "a"]"#),
        ("onClick", "Click"),
        ("onMouseDragged", "Click"),
        ("onAnimationStopped", "Stopped"),
    ];
    for (opening, (property, value)) in KINDS.iter().flat_map(|kind| common.map(|row| (kind, row)))
    {
        assert_holds(opening, property, value);
    }
}

#[rstest]
#[case(0, &[("text", r#""b""#), ("size", "30"), ("bold", "true"), ("align", r#""right""#), ("wrap", "true")])]
#[case(1, &[("fill", "[1, 2, 3, 4]"), ("border", "[5, 6, 7, 255]"), ("radius", "3")])]
#[case(4, &[("text", r#""b""#), ("placeholder", r#""c""#), ("maxLength", "3")])]
#[case(5, &[("fps", "12"), ("rotation", "45"), ("deltaRotation", "-9"), ("glow", "true"), ("value", "[3, 4]")])]
#[case(6, &[("value", "0.1"), ("min", "-1"), ("max", "5"), ("step", "0.5")])]
#[case(7, &[("checked", "true")])]
#[case(9, &[("items", r#"["a", "b"]"#), ("rowHeight", "20")])]
fn each_kind_has_its_own_properties(#[case] kind: usize, #[case] properties: &[(&str, &str)]) {
    for (property, value) in properties {
        assert_holds(KINDS[kind], property, value);
    }
}

#[test]
fn the_dump_is_in_draw_order_in_canvas_coordinates_with_effective_alpha() {
    let rig = Rig::new(
        r#"Panel (100, 100, 240, 200, name: "menu", alpha: 0.5, color: [9, 8, 7]) {
            Text (10.25, 10, "a \"b\"", w: 58, h: 16, alpha: 0.5, unitClip: [0, 0, 0.5, 1]);
        }
        Bitmap (0, 0, 8, 8, "", rotation: 30); Slider (0, 0, 8, 8, 1);
        menu { Checkbox (0, 0, 8, 8, checked: true); }"#,
    );
    let dump = serde_json::to_value(rig.controls()).unwrap();
    let kinds: Vec<_> = dump.as_array().unwrap().iter().map(|control| &control["kind"]).collect();
    assert_eq!(kinds, ["Panel", "Text", "Checkbox", "Bitmap", "Slider"]);
    let text = json!({
        "kind": "Text", "name": null, "x": 110.25, "y": 110, "w": 58, "h": 16, "text": "a \"b\"",
        "alpha": 0.25, "color": [255, 255, 255], "clip": [0, 0, 0.5, 1], "animating": false,
        "visible": true, "enabled": true, "focused": false,
    });
    assert_eq!(dump[1], text);
    let own = json!([
        dump[0]["name"],
        dump[2]["checked"],
        dump[3]["frame"],
        dump[3]["rotation"],
        dump[4]["value"]
    ]);
    assert_eq!(own, json!(["menu", true, 0, 30, 1]));
}

#[test]
fn values_out_of_range_are_clamped() {
    let mut rig = Rig::new(r#"Meter (0, 0, -5, 9, 7, name: "m", alpha: 2, color: [-1, 300, 9]);"#);
    assert_eq!(rig.eval("[m.w, m.value, m.alpha, m.color]"), "[0, 1, 1, [0, 255, 9]]");
    rig.exec(r##"m.setAlpha (-1); m.setColor ("#FF8000"); m.max = 100;"##);
    assert_eq!(rig.eval("[m.value, m.alpha, m.color]"), "[7, 0, [255, 128, 0]]");
}

#[test]
fn the_order_of_properties_does_not_matter() {
    let mut rig = Rig::new(
        r#"List (0, 0, 99, 99, name: "l", selected: 1, items: ["a", "b"]);
           Slider (0, 0, 99, 9, name: "s", value: 50, max: 100);
           TextField (0, 0, 99, 9, "abcdef", name: "f", maxLength: 3);"#,
    );
    assert_eq!(rig.eval("[l.selected, s.value, f.text]"), "[1, 50, abc]");
}

#[test]
fn a_label_is_as_large_as_its_text_unless_it_is_given_a_size() {
    let mut rig = Rig::new(
        r#"Text (5, 6, "a", name: "t"); Text (0, 0, "a b c", name: "w", w: 12, wrap: true);"#,
    );
    let size = measure("longer\ntext", 30.0, false);
    assert_eq!(
        rig.exec(r#"t.text = "longer\ntext"; t.size = 30;"#).rect("t"),
        [5.0, 6.0, size.x, size.y]
    );
    assert_eq!(rig.rect("w")[2..], [12.0, 3.0 * measure("a", 16.0, false).y]);
}

#[test]
fn a_control_knows_its_centre_and_its_relatives() {
    let mut rig =
        Rig::new(r#"Panel (100, 100, 200, 200, name: "p") { Panel (10, 20, 31, 40, name: "c"); }"#);
    assert_eq!(rig.eval("[c.getCenter (), c.getGlobalCenter ()]"), "[[25.5, 40], [125.5, 140]]");
    assert_eq!(rig.exec("c.setCenter (50, 50);").rect("c"), [134.5, 130.0, 31.0, 40.0]);
    let relatives =
        "[c.getParent () == p, p.getChildren () == [c], c.getRoot () == p.getParent ()]";
    assert_eq!(rig.eval(relatives), "[true, true, true]");
    assert_eq!(rig.exec("p.clear ();").controls().len(), 1);
    assert!(rig.exec("p.remove ();").controls().is_empty());
}

#[test]
fn a_slider_is_dragged_and_nudged_on_its_grid() {
    let mut rig =
        Rig::new(r#"Slider (89, 0, 222, 30, name: "s", max: 10, step: 2, onChange: Change);"#);
    rig.user("move 185 15 | press | move 190 300 | move 900 15 | release | move 100 15");
    assert_eq!(rig.log(), "change s 4, change s 10");
    rig.user("tap right | tap left | tap home | tap end");
    assert_eq!(rig.log(), "change s 8, change s 0, change s 10");
    rig.exec("s.value = 0; s.max = 1; s.step = 0.1;").user("tap right | tap right | tap right");
    assert_eq!(rig.log(), "change s 0.1, change s 0.2, change s 0.3");
}

#[test]
fn a_checkbox_toggles_by_click_space_and_enter() {
    let mut rig = Rig::new(r#"Checkbox (0, 0, 200, 30, "Calm", name: "c", onChange: Change);"#);
    rig.click_on("c").user("tap space | tap enter");
    assert_eq!(rig.log(), "change c true, change c false, change c true");
}

fn list() -> Rig {
    Rig::new(
        r#"List (0, 0, 200, 90, split ("abcdefghij", ""), name: "l", onChange: Change, onSubmit: Submit);"#,
    )
}

#[test]
fn a_list_selects_by_mouse_and_keys_and_keeps_its_row_in_view() {
    let mut rig = list();
    rig.user("move 50 45 | click | click");
    assert_eq!(rig.log(), "change l 1, submit l 1");
    rig.user("tap down | tap pagedown | tap end | tap enter");
    assert_eq!(rig.log(), "change l 2, change l 5, change l 9, submit l 9");
    assert_eq!(rig.labels(), ["h", "i", "j"]);
    assert_eq!(rig.exec(r#"l.items = ["x"];"#).labels(), ["x"]);
    assert_eq!(rig.eval("l.selected"), "-1");
}

#[test]
fn a_list_scrolls_by_wheel_and_bar_as_far_as_its_rows_go() {
    let mut rig = list();
    assert_eq!(rig.user("move 50 45 | wheel -1").labels(), ["d", "e", "f"]);
    assert_eq!(rig.user("wheel -99").labels(), ["h", "i", "j"]);
    assert_eq!(rig.user("move 195 80 | press | move 195 0 | release").labels(), ["a", "b", "c"]);
    assert_eq!(rig.log(), "");
}

#[test]
fn the_children_of_a_list_scroll_with_it_and_it_never_shows_past_their_end() {
    let mut rig = Rig::new(
        r#"List (0, 0, 200, 90, name: "l") { Panel (0, 0, 99, 30, name: "top"); Panel (0, 400, 99, 30, name: "end"); }"#,
    );
    assert_eq!(rig.user("move 50 15 | wheel -99").rect("end")[1], 60.0);
    assert_eq!(rig.exec("end.remove ();").idle(1).rect("top")[1], 0.0);
}
