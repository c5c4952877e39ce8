//! Aseprite's own files and its exports. `core/tests/images` has the rules of compositing.

#[path = "../../../core/tests/images/sprite_file.rs"]
#[expect(dead_code, reason = "the core's tests use the rest")]
mod sprite_file;

use rstest::rstest;
use serde_json::json;
use sprite_file::{BLUE, Cel, Layer, RED, SpriteFile, slice, tags};

use super::{assert_shows, ink, png, shot};
use crate::rig::Folder;

fn two_frames(chunks: &[Vec<u8>]) -> Folder {
    let first = [&[Layer::PLAIN.chunk(), Cel::on(0).pixels([1, 1], &BLUE)], chunks].concat();
    let second = vec![Cel { opacity: 128, position: [1, 0], ..Cel::on(0) }.pixels([1, 1], &RED)];
    Folder::new().with("a.aseprite", SpriteFile::new([2, 1], [first, second]).to_bytes())
}

#[test]
fn the_shot_has_the_frames_in_a_row_with_straight_alpha() {
    let folder = two_frames(&[]);
    assert_shows(&shot(&folder, "a.aseprite"), 1, "B..r");
    let file = std::io::Cursor::new(std::fs::read(folder.path("shot.png")).unwrap());
    let mut bytes = [0; 16];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut bytes).unwrap();
    assert_eq!(bytes[12..], [255, 0, 0, 128]);
}

#[test]
fn a_row_may_be_wider_than_any_image() {
    let frames = vec![
        vec![Layer::PLAIN.chunk(), Cel::on(0).pixels([1, 1], &RED)],
        vec![],
        vec![Cel::on(0).link(0)],
    ];
    let folder = Folder::new().with("a.ase", SpriteFile::new([4000, 1], frames).to_bytes());
    folder.succeeds("asset dump a.ase --shot row.png");
    let file = std::io::Cursor::new(std::fs::read(folder.path("row.png")).unwrap());
    let mut bytes = vec![0; 4 * 12_000];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut bytes).unwrap();
    let red = bytes.chunks(4).enumerate().filter(|(_, pixel)| *pixel == RED).map(|(x, _)| x);
    assert_eq!(red.collect::<Vec<_>>(), [0, 8000]);
}

#[test]
fn the_dump_has_repeats_slices_and_the_frame_of_a_time() {
    let folder = two_frames(&[
        tags(&[("bite", [0, 1], 2, 37)]),
        slice("mouth", 2, &[&[0, 1, 0, 3, 2, 2, 1]]),
    ]);
    let dump = folder.succeeds("asset dump a.aseprite --at 150").json();
    assert_eq!(
        [&dump["tags"][0]["repeat"], &dump["tags"][0]["direction"], &dump["shown"]],
        [&json!(37), &json!("pingpong"), &json!(1)]
    );
    let key = json!({"frame": 0, "bounds": {"x": 1.0, "y": 0.0, "width": 3.0, "height": 2.0}, "center": null, "pivot": {"x": 2.0, "y": 1.0}});
    assert_eq!(dump["slices"], json!([{"name": "mouth", "keys": [key], "user_data": null}]));
}

#[rstest]
#[case::hash(r#"{"frames": {"a 9.ase": FIRST, "a 10.ase": SECOND}, "meta": {"image": "b.png"}}"#)]
#[case::array(r#"{"frames": [FIRST, SECOND], "meta": {"image": "b.png"}}"#)]
fn an_export_shows_its_frames_in_the_order_of_the_file(#[case] export: &str) {
    let frame =
        |x: u32| json!({"frame": {"x": x, "y": 0, "w": 1, "h": 1}, "duration": 100}).to_string();
    let export = export.replace("FIRST", &frame(1)).replace("SECOND", &frame(0));
    let folder = Folder::new()
        .with("art/a.json", export)
        .with("art/b.png", png(2, 1, |x, _| ink(['R', 'G'][x as usize])));
    assert_shows(&shot(&folder, "art/a.json"), 1, "GR");
    assert_shows(&shot(&folder, "art/b.png"), 1, "RG");
}

#[test]
fn a_file_with_another_name_is_known_by_its_content() {
    let folder = two_frames(&[]).with("picture", png(1, 1, |_, _| ink('G')));
    std::fs::rename(folder.path("a.aseprite"), folder.path("a.bak")).unwrap();
    assert_shows(&shot(&folder, "a.bak"), 1, "B..r");
    assert_shows(&shot(&folder, "picture"), 1, "G");
}
