//! Drop-downs, tabs, radio groups, and lists of very many rows.

use rstest::rstest;

use crate::rig::{Rig, assert_refused};

const PLACES: &str = r#"["Reef", "Garden", "Maw"]"#;

/// A control named `c` that has the focus, over a button.
fn offering(kind: &str, more: &str) -> Rig {
    Rig::with(
        &format!(
            r#"{kind} (0, 0, 300, 90, {PLACES}, name: "c", focus: true, onChange: Change{more});
            Button (0, 100, 300, 200, "Under", name: "b", onClick: Click); OnKey ("escape", Back);"#
        ),
        r#"Back () { Action ("back"); }"#,
    )
}

#[rstest]
#[case("DropDown", "tap enter | tap down | tap down | tap enter", "change c 2")]
#[case("DropDown", "tap space | tap m | tap space", "change c 2")]
#[case("DropDown", "tap enter | tap down | tap escape | tap escape", "back")]
#[case("DropDown", "tap enter | tap down | tap tab | tap enter", "click b")]
#[case(
    "DropDown",
    "tap right | tap right | tap right | tap left",
    "change c 1, change c 2, change c 1"
)]
#[case("DropDown", "move 9 9 | click | move 9 140 | click", "change c 1")]
#[case("DropDown", "move 9 9 | press | move 9 170 | release", "change c 2")]
#[case("DropDown", "move 9 9 | click | move 9 250 | click | click", "click b")]
#[case("DropDown", "move 9 9 | click | click | move 9 140 | click", "click b")]
#[case(
    "Tabs",
    "tap right | tap end | tap right | tap pagedown",
    "change c 1, change c 2, change c 0"
)]
#[case("Tabs", "move 250 9 | click | move 9 60 | click", "change c 2")]
#[case("Tabs", "tap down | tap pageup", "change c 2")]
#[case(
    "RadioGroup",
    "tap down | tap down | tap enter | tap up | tap space",
    "change c 2, change c 1"
)]
#[case("RadioGroup", "tap down | tap down | tap down | tap enter", "click b")]
#[case("RadioGroup", "move 99 45 | click | click", "change c 1")]
#[case("RadioGroup", "move 99 45 | press | move 99 75 | release", "")]
fn the_user_chooses(#[case] kind: &str, #[case] steps: &str, #[case] log: &str) {
    assert_eq!(offering(kind, "").user(steps).log(), log);
}

#[rstest]
#[case("DropDown", "tap left")]
#[case("Tabs", "tap left")]
#[case("RadioGroup", "move 9 45 | click")]
#[case("List", "tap up")]
fn values_stand_for_rows_in_both_directions(#[case] kind: &str, #[case] to_the_second: &str) {
    let mut rig = offering(kind, r#", values: ["reef", "garden", "maw"], bind: "place""#);
    rig.set("place", "maw");
    assert_eq!(rig.info("c").selected, Some(2));
    assert_eq!(rig.user(to_the_second).log(), "place garden, change c garden");
}

#[rstest]
#[case("Tabs", "", "tap left")]
#[case("RadioGroup", ", columns: 2", "tap left | tap enter")]
fn labels_that_are_read_from_the_right_start_there(
    #[case] kind: &str,
    #[case] more: &str,
    #[case] keys: &str,
) {
    let mut rig = Rig::new(&format!(
        r#"{kind} (0, 0, 300, 40, ["א", "ב"], name: "c", focus: true, onChange: Change{more});"#
    ));
    assert!(rig.drawn().labels().next().unwrap().text.rect.x >= 150.0);
    assert_eq!(rig.user(keys).user("move 250 9 | click").log(), "change c 1, change c 0");
}

#[rstest]
#[case("a", false)]
#[case("א", true)]
fn a_drop_down_keeps_room_for_its_arrow_where_the_line_ends(
    #[case] label: &str,
    #[case] is_at_the_left: bool,
) {
    let rig = Rig::new(&format!(r#"DropDown (0, 0, 300, 40, ["{label}"], selected: 0);"#));
    let line = rig.drawn().labels().next().unwrap().text.rect;
    assert_eq!(line.x > 300.0 - line.max().x, is_at_the_left);
}

#[test]
fn a_pop_up_is_drawn_over_everything_and_stays_on_the_canvas() {
    let mut rig = Rig::new(
        r#"Panel (0, 670, 200, 40) { DropDown (0, 0, 200, 40, split ("abcdefghijklmnopqrst", ""), name: "c", selected: 15, focus: true); }"#,
    );
    let list = rig.user("tap enter").drawn();
    let rows: Vec<_> =
        list.labels().filter(|it| it.text.rect.y < 668.0).map(|it| it.text.string).collect();
    assert_eq!(rows.concat(), "ijklmnop");
    assert_eq!(rig.user("move 9 440 | wheel 1 | click").info("c").selected, Some(5));
}

#[test]
fn tabs_show_one_page_which_fills_the_room_below_them() {
    let mut rig = Rig::new(
        r#"Tabs (10, 10, 300, 200, ["A", "B"], name: "t", gap: 5) {
            Group (0, 0, 0, 0, name: "first") { Button (0, 0, 99, 40, "", name: "a", focus: true); }
            Column (0, 0, 0, 0, name: "second") { Button (0, 0, 99, 40, "", name: "b"); }
        }"#,
    );
    assert_eq!([rig.rect("first"), rig.rect("second")], [[10.0, 55.0, 300.0, 155.0]; 2]);
    assert_eq!([rig.info("a").visible, rig.info("b").visible], [true, false]);
    assert_eq!(rig.user("tap pagedown | tap down").focus(), "b");
    assert_eq!([rig.info("a").visible, rig.info("b").visible], [false, true]);
}

#[test]
fn a_counted_list_asks_only_for_the_rows_in_sight() {
    let mut rig = Rig::with(
        r#"List (0, 0, 200, 90, count: 100000, rowText: Name, name: "l", focus: true, onSubmit: Submit);"#,
        r#"Name (list, row) { Set ("calls", Get ("calls", 0) + 1); return Get ("word", "Row") + " " + row; }"#,
    );
    assert_eq!(rig.idle(9).labels(), ["Row 0", "Row 1", "Row 2"]);
    assert_eq!(rig.user("tap end | tap enter").log(), "submit l 99999");
    assert_eq!(rig.labels(), ["Row 99997", "Row 99998", "Row 99999"]);
    assert_eq!(rig.eval(r#"Get ("calls")"#), "8");
    assert_eq!(rig.exec(r#"Set ("word", "Fish"); l.refresh ();"#).labels()[0], "Fish 99997");
    assert_eq!(rig.exec("l.count = 2;").labels(), ["Fish 0", "Fish 1"]);
}

#[test]
fn a_list_of_many_items_draws_and_allocates_as_one_of_few() {
    let cost = |rows: usize| {
        let mut rig = Rig::new(r#"List (0, 0, 200, 90, bind: "rows", focus: true);"#);
        let items: anglerfish_core::gui::Value = (0..rows).collect();
        rig.set("rows", items.clone());
        let mut commands = 0;
        let used = allocation_counter::measure(|| {
            rig.set("rows", items);
            commands = rig.user("tap down | tap down | move 9 9 | wheel -1").drawn().len();
        });
        (commands, used.count_total)
    };
    assert_eq!(cost(100_000), cost(100));
}

#[test]
fn too_many_rows_are_refused() {
    assert_refused("List (0, 0, 9, 9, count: 2000000);", "over the list size limit");
}
