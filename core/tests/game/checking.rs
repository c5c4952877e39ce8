//! What `level check` says of a level that cannot be won, and of its words and wires.

use rstest::rstest;

use crate::cave::{corridor_tmx, load, tmx};

const WALLED_OFF: &str = "is walled off, so the level cannot be won";

const LEGEND: [(char, &str); 11] = [
    ('d', "door until=a"),
    ('s', "switch sends=a"),
    ('D', "door until=b"),
    ('S', "switch sends=b"),
    ('b', "breakable stage=3"),
    ('c', "current facing=left speed=500"),
    ('C', "current facing=left speed=500 until=a"),
    ('p', "door kind=puffers"),
    ('k', "pearl key=true"),
    ('g', "prey count=5"),
    ('v', "hunter"),
];

fn warnings(row: &str, map: &str) -> Vec<String> {
    let rock = "#".repeat(row.len());
    load(&tmx(&[&rock, row, &rock], &[&LEGEND[..], &[('!', map)]].concat()))
        .unwrap()
        .check()
        .warnings
}

#[rstest]
#[case::gate("@.s.d..E", "")]
#[case::gate_after_gate("@.s.d.......S.D..E", "")]
#[case::puffers("@..p..E", "")]
#[case::rock_for_a_grown_fish("@..b..E", "")]
#[case::current_that_stops("@.s.C..E", "")]
#[case::one_of_two_exits("E.@.#..E", "")]
#[case::just_enough_food("@.g.v.E", " food=11")]
fn a_level_that_can_be_won_is_clean(#[case] row: &str, #[case] map: &str) {
    assert_eq!(warnings(row, map), [""; 0]);
}

#[rstest]
#[case::rock("@..#..E", "", &format!("the exit at (208, 48) {WALLED_OFF}"))]
#[case::switch_behind_its_gate("@..d.......s.E", "", &format!("the exit at (432, 48) {WALLED_OFF}"))]
#[case::rock_too_hard("@..b..E", " max_stage=2", &format!("the exit at (208, 48) {WALLED_OFF}"))]
#[case::current("@..c...E", "", &format!("the exit at (240, 48) {WALLED_OFF}"))]
#[case::key("k.#.@.E", "", &format!("the key pearl at (16, 48) {WALLED_OFF}"))]
#[case::little_food(
    "@.g.E",
    " food=6",
    "the map asks for 6 `food`, but only 5 is within reach, so the player must wait for prey to grow back"
)]
#[case::food_walled_off(
    "g.#.@.E",
    " food=1",
    "the map asks for 1 `food`, but only 0 is within reach, so the level cannot be won"
)]
#[case::hunter_too_big(
    "@.v.E",
    " food=6 max_stage=1",
    "the map asks for 6 `food`, but only 0 is within reach, so the level cannot be won"
)]
fn a_level_that_cannot_be_won_says_why(
    #[case] row: &str,
    #[case] map: &str,
    #[case] warning: &str,
) {
    assert_eq!(warnings(row, map), [warning]);
}

#[test]
fn a_gap_that_is_too_narrow_for_the_fish_walls_the_exit_off() {
    let rows = [".....#.....", ".....#.....", "..@......E.", ".....#.....", ".....#....."];
    let warnings =
        ["", " stage=2"].map(|map| load(&tmx(&rows, &[('!', map)])).unwrap().check().warnings);
    assert_eq!(warnings, [vec![], vec![format!("the exit at (304, 80) {WALLED_OFF}")]]);
}

#[rstest]
#[case("sign text={jump}", &["the sign at (48, 48) has the unknown placeholder {jump}; did you mean `{up}`?"])]
#[case("trigger text={lihgt}", &["the trigger at (48, 48) has the unknown placeholder {lihgt}; did you mean `{light}`?"])]
#[case("sign text={Light}{swim}{map}{up}", &[])]
#[case("sign text=:-{)}{}{", &[])]
#[case("switch sends=gate", &["nothing obeys the signal \"gate\""])]
#[case("prey when=night", &["nothing sends the signal \"night\""])]
fn placeholders_and_wires_that_lead_nowhere_are_warned_of(
    #[case] object: &str,
    #[case] expected: &[&str],
) {
    assert_eq!(load(&corridor_tmx("@x.E", &[('x', object)])).unwrap().check().warnings, expected);
}

#[rstest]
#[case::signals(1, &format!("switch sends={}", (0..65).map(|n| n.to_string()).collect::<Vec<_>>().join(",")), "past the limit of 64")]
#[case::devices(1001, "switch", "1001 devices and wired objects are past the limit of 1000")]
fn wiring_past_its_limits_is_refused(
    #[case] count: usize,
    #[case] object: &str,
    #[case] cause: &str,
) {
    let map = corridor_tmx(&format!("@{}", "x".repeat(count)), &[('x', object)]);
    let complaints =
        load(&map).map_or_else(|error| error.to_string(), |level| level.warnings().join("\n"));
    assert!(complaints.contains(cause), "{complaints}");
}

#[test]
fn devices_that_cover_too_much_are_refused() {
    let current = r#"<object class="current" width="9000" height="9000"/></objectgroup>"#;
    let error = load(&corridor_tmx("@E", &[]).replace("</objectgroup>", current)).err().unwrap();
    assert_eq!(error.cause, "the devices cover more than the limit of 64000000 square pixels");
}
