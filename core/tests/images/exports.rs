//! Sheets that Aseprite exported as a picture and a JSON file.

use anglerfish_core::assets::sheet::LayerKind;
use anglerfish_core::assets::{Bundle, FileError, Sheet, Value};
use anglerfish_core::draw::{Color, Rect};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::time::Millis;
use rstest::rstest;

/// The picture is 4 × 3, and its blue counts from 1 along its rows.
fn load(json: &str) -> Result<Sheet, FileError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 4, 3);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = (1..=12).flat_map(|blue| [0, 0, blue]).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    Sheet::load(&Bundle::new().with("art/eel.json", json).with("art/eel.png", file), "art/eel.json")
}

/// The blue of each pixel of a frame, by rows.
fn frame(sheet: &Sheet, index: usize) -> Vec<Vec<u8>> {
    let Rect { x, y, w, h } = sheet.sprite(index, Vec2::ZERO).source;
    let rows = sheet
        .image()
        .pixels()
        .chunks(sheet.image().width() as usize)
        .skip(y as usize)
        .take(h as usize);
    rows.map(|row| row[x as usize..][..w as usize].iter().map(|&pixel| pixel as u8).collect())
        .collect()
}

#[rstest]
#[case::whole(r#""frame": {"x": 1, "y": 1, "w": 2, "h": 2}"#, &[&[6, 7][..], &[10, 11]])]
#[case::trimmed(r#""frame": {"x": 1, "y": 1, "w": 2, "h": 1}, "trimmed": true,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}"#, &[&[0, 0, 0][..], &[0, 6, 7]])]
#[case::inner_padding(r#""frame": {"x": 0, "y": 0, "w": 4, "h": 3},
    "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 1}"#, &[&[6, 7][..]])]
#[case::rotated(r#""frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true"#, &[&[2, 6, 10][..], &[1, 5, 9]])]
fn a_frame_is_put_back_as_it_was_drawn(#[case] members: &str, #[case] rows: &[&[u8]]) {
    let sheet = load(&format!(r#"{{"frames": [{{{members}}}]}}"#)).unwrap();
    assert_eq!(
        (frame(&sheet, 0), sheet.warnings()),
        (rows.iter().map(|row| row.to_vec()).collect(), &[][..])
    );
}

const FULL: &str = r##"{"frames": {
  "z 0.aseprite": {"frame": {"x": 3, "y": 0, "w": 1, "h": 1}, "rotated": false, "duration": 40},
  "a 1.aseprite": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 60}},
 "meta": {"app": "", "version": "1.3", "image": "eel.png", "format": "RGBA8888", "size": {"w": 4, "h": 3}, "scale": "1",
  "frameTags": [{"name": "bite", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "37", "color": "#10203040", "data": "loud"}],
  "layers": [{"name": "body"}, {"name": "fin", "group": "body", "opacity": 99, "blendMode": "multiply",
   "cels": [{"frame": 1, "zIndex": -2, "properties": {"reach": 1.5}}]}],
  "slices": [{"name": "mouth", "color": "#0000ffff", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 3, "h": 2},
   "center": {"x": 1, "y": 1, "w": 1, "h": 1}, "pivot": {"x": 2, "y": 1}}]}]}}"##;

#[rstest]
fn all_that_an_export_lists_is_read(
    #[values(FULL.into(), format!("\u{feff}\r\n{}", FULL.replace('\n', "\r\n\r\n")), FULL.replace("frameTags", "FRAMETAGS"))]
    json: String,
) {
    let sheet = load(&json).unwrap();
    assert_eq!([frame(&sheet, 0), frame(&sheet, 1)], [[[4, 0]], [[1, 2]]]);
    assert_eq!([0, 1].map(|frame| sheet.frame_time(frame)), [Millis(40), Millis(60)]);
    let bite = sheet.tag("bite").unwrap();
    assert_eq!(
        (bite.frames.clone(), bite.reverse, bite.ping_pong, bite.repeat),
        (0..2, true, true, Some(37))
    );
    assert_eq!(
        (bite.user_data.text.as_str(), bite.user_data.color),
        ("loud", Some(Color::rgba(16, 32, 48, 64)))
    );
    let [body, fin] = sheet.layers() else { panic!("not two layers") };
    assert_eq!(
        (body.kind, fin.group, fin.opacity, fin.cels[0].z_index),
        (LayerKind::Group, Some(0), 99, -2)
    );
    assert_eq!(fin.cels[0].user_data.properties.value("reach"), Some(&Value::Float(1.5)));
    let mouth = sheet.slice("mouth").unwrap().at(1).unwrap();
    assert_eq!(
        (mouth.bounds.w, mouth.center.unwrap().x, mouth.pivot),
        (3.0, 1.0, Some(vec2(2.0, 1.0)))
    );
    assert_eq!(sheet.warnings(), []);
}

#[rstest]
#[case(
    r#""to": 1"#,
    r#""to": 2"#,
    "line 5: tag `bite` is left out, since its frames are not all in the sheet"
)]
#[case(r#""scale""#, r#""smartupdate""#, "line 4: `smartupdate` is ignored")]
#[case("#0000ffff", "blue", "line 8: `color` cannot be \"blue\", so it is ignored")]
fn what_is_ignored_is_a_warning(#[case] from: &str, #[case] to: &str, #[case] warning: &str) {
    let sheet = load(&FULL.replace(from, to)).unwrap();
    assert_eq!(sheet.warnings(), [FileError::new("art/eel.json", warning)]);
}

#[rstest]
#[case(
    r#""x": 3"#,
    r#""x": 4"#,
    "frame 0 lies outside the picture, which is 4 × 3; export both again"
)]
#[case(r#""x": 3, "#, "", "line 2: `frame` has no `x`")]
#[case("40}", "-1}", "line 2: `duration` cannot be \"-1\"")]
#[case("pingpong_reverse", "up", "line 5: `direction` cannot be \"up\"")]
#[case("eel.png", "lost.png", "art/lost.png: no such file")]
#[case("\"frames\"", "\"cells\"", "not a sheet from Aseprite: it has no `frames`")]
#[case(
    "\"duration\": 60",
    r#""sourceSize": {"w": 8000, "h": 8000}"#,
    "8000 × 16000 pixels is past the image limit of 8192 × 8192"
)]
#[case("}}]}]}}", "", "invalid JSON: EOF while parsing an object at line 9 column 71")]
fn a_bad_export_is_refused_with_its_cause(
    #[case] from: &str,
    #[case] to: &str,
    #[case] cause: &str,
) {
    assert_eq!(load(&FULL.replace(from, to)).unwrap_err(), FileError::new("art/eel.json", cause));
}
