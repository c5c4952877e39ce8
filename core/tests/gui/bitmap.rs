//! Pictures and `.dml` frame lists.

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::{Layout, Viewer};
use rstest::rstest;

use crate::rig::{Rig, png, shown};

const RED: u32 = 0xFF_0000;
const GREEN: u32 = 0x00_FF00;
const BLUE: u32 = 0x00_00FF;

fn pictures() -> Bundle {
    Bundle::new()
        .with("art/red.png", png(1, &[RED]))
        .with("art/green.png", png(1, &[GREEN]))
        .with("blue.png", png(1, &[BLUE]))
        .with("white.png", png(1, &[0xFF_FFFF]))
        .with("flag.png", png(8, &[RED, RED, RED, RED, BLUE, BLUE, BLUE, BLUE].repeat(8)))
        .with("art/cycle.dml", "red\ngreen.png\n../blue\ngreen\n")
}

fn bitmap(arguments: &str) -> Rig {
    Rig::among(pictures(), &format!(r#"Bitmap (100, 100, 80, 80, {arguments}, name: "b");"#), "")
}

fn cycle() -> Rig {
    bitmap(r#""art/cycle.dml", fps: 10, onStoppedAtEnd: Stopped"#)
}

fn colors(rig: &mut Rig) -> [u32; 4] {
    [0, 1, 2, 3].map(|frame| rig.exec(&format!("b.setFrame ({frame});")).pixels([(140, 140)])[0])
}

#[rstest]
#[case("red\ngreen.png\n../blue\ngreen\n")]
#[case("\u{feff}red\r\n\r\n  green.png \r\n..\\blue\r\ngreen")]
#[case("red\rgreen\r../blue\rgreen\r")]
fn a_list_names_frames_relative_to_itself_with_or_without_an_extension(#[case] list: &str) {
    let files = pictures().with("art/my.DML", list);
    let mut rig =
        Rig::among(files, r#"Bitmap (100, 100, 80, 80, "", name: "b").setDml ("art/my.DML");"#, "");
    assert_eq!(colors(&mut rig), [RED, GREEN, BLUE, GREEN]);
    assert_eq!(rig.eval("[b.getTotalFrames (), b.setFrame (99).getFrames ()]"), "[4, 3]");
    assert_eq!(rig.eval(r#"[b.setDml ("blue").getTotalFrames (), b.getFrames ()]"#), "[1, 0]");
}

#[test]
fn playing_loops_at_its_rate_until_it_is_stopped() {
    let mut rig = cycle();
    assert_eq!(rig.wait(500).eval("[b.isPlaying (), b.getFrames ()]"), "[false, 0]");
    rig.exec("b.play ();");
    assert_eq!(
        [99, 1, 250, 50, 100_100].map(|time| rig.wait(time).info("b").frame.unwrap()),
        [0, 1, 3, 0, 1]
    );
    assert_eq!(
        rig.exec("b.setFPS (1);").wait(1000).eval("[b.isPlaying (), b.getFrames ()]"),
        "[true, 2]"
    );
    assert_eq!(
        rig.exec("b.stop ();").wait(5000).eval("[b.isPlaying (), b.getFrames ()]"),
        "[false, 2]"
    );
    assert_eq!(rig.exec("b.rewind ();").info("b").frame, Some(0));
    assert!(rig.log().is_empty() && rig.is_still());
}

#[test]
fn playing_once_stops_on_the_last_frame_and_says_so_once() {
    let mut rig = cycle();
    assert_eq!(rig.exec("b.play (true);").wait(399).log(), "");
    assert_eq!(rig.wait(1).log(), "stopped b");
    assert_eq!(rig.wait(999).eval("[b.isPlaying (), b.getFrames ()]"), "[false, 3]");
    assert_eq!(rig.exec("b.rewind (); b.play (true);").wait(9999).log(), "stopped b");
}

#[test]
fn a_picture_is_stretched_and_turns_clockwise() {
    let points = [(110, 110), (170, 110), (170, 170)];
    let mut rig = bitmap(r#""flag.png""#);
    assert_eq!(rig.pixels(points), [RED, BLUE, BLUE]);
    assert_eq!(rig.exec("b.rotation = 90;").pixels(points), [RED, RED, BLUE]);
    assert_eq!(rig.exec("b.deltaRotation = 45;").wait(2000).pixels(points), [BLUE, RED, RED]);
    assert_eq!(rig.wait(5000).info("b").rotation, Some(45.0));
    assert_eq!(rig.exec("b.deltaRotation = 0;").wait(999).info("b").rotation, Some(45.0));
}

#[test]
fn wrap_tiles_a_picture_inside_its_rectangle_and_set_value_scrolls_it() {
    let points = [(101, 120), (105, 120), (177, 120), (181, 120)];
    let mut rig = bitmap(r#""flag.png", wrap: true"#);
    assert_eq!(rig.pixels(points), [RED, BLUE, BLUE, 0]);
    assert_eq!(rig.exec("b.setValue (-12, 3);").pixels(points), [BLUE, RED, RED, 0]);
}

#[test]
fn colour_tints_a_picture_and_glow_adds_it() {
    let mut rig = bitmap(r#""white.png", color: [0, 128, 0]"#);
    assert_eq!(rig.pixels([(140, 140)]), [0x00_8000]);
    rig.exec(r#"Bitmap (100, 100, 80, 80, "blue.png", glow: true);"#);
    assert_eq!(rig.pixels([(140, 140)]), [0x00_80FF]);
}

#[test]
fn a_name_is_relative_to_the_file_in_which_it_is_written() {
    let parts = r#"Own () { Icon (0, "red.png"); } Icon (x, file) { Bitmap (x, 0, 9, 9, file); }"#;
    let files = pictures().with("art/parts.gui", parts);
    let rig =
        Rig::among(files, r#"Own (); Icon (20, "blue.png");"#, r#"Include ("art/parts.gui");"#);
    assert_eq!(rig.pixels([(4, 4), (24, 4)]), [RED, BLUE]);
}

#[test]
fn a_computed_name_is_read_when_it_is_needed() {
    let files =
        pictures().with("main.gui", r#"Main () { Bitmap (0, 0, 9, 9, "art/" + "green"); }"#);
    let viewer = shown(Viewer::open(Arc::new(files), "main.gui", None));
    assert_eq!(Rig::from(viewer.screen().clone()).pixels([(4, 4)]), [GREEN]);
}

#[rstest]
#[case("blue\n\nnone\n".into(), "a.dml: line 3: none.png: no such file")]
#[case("\n \n".into(), "a.dml: it names no image")]
#[case("photo.jpg".into(), "line 1: photo.jpg: ")]
#[case("a.dml".into(), "line 1: a.dml: ")]
#[case("blue\n".repeat(100_001), "frame limit of 100,000")]
fn a_bad_list_is_blamed_by_name_and_line(#[case] list: String, #[case] words: &str) {
    let files = pictures().with("a.dml", list).with("photo.jpg", b"\xFF\xD8\xFF");
    let files = files.with("main.gui", r#"Main () { Bitmap (0, 0, 9, 9, "a.dml"); }"#);
    let errors = Layout::load(&files, "main.gui").unwrap_err();
    assert!(errors[0].message.contains(words) && errors[0].column == 31, "{errors}");
}

#[test]
fn only_a_bitmap_plays() {
    let errors = Rig::new("").run("Panel (0, 0, 1, 1).play ()").unwrap_err();
    assert_eq!(errors[0].message, "only a Bitmap has frames, and this is a Panel");
}
