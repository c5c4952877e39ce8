//! What the picture is made of, as the terminal's answers and `--graphics` decide.

use std::thread::sleep;
use std::time::Duration;

use base64::Engine;
use rstest::rstest;
use rustix::process::Signal;

use crate::rig::pty::Pty;
use crate::rig::{Folder, eventually};

const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;16;8t\x1b[?62;c";
const FOOT: &str = "\x1bP>|foot(1.13.1)\x1b\\\x1b[6;16;8t\x1b[?62;4;22c";
const TMUX: &str = "\x1bP>|tmux 3.5a\x1b\\\x1b[6;16;8t\x1b[?1;2;4c";
const PLAIN: &str = "\x1b[?1;2c";

const IMAGE: &str = "\x1b_Ga=T";
const SIXEL: &str = "\x1bP9;1";

/// A red disc on blue, and a switch.
const LAYOUT: &str = r##"Main () {
    Panel (0, 0, 1280, 720, fill: "#0000ff", radius: 0);
    Panel (200, 200, 400, 400, fill: "#ff0000", radius: 200);
    Checkbox (800, 300, 200, 40, "Calm", focus: true);
}"##;

fn start(folder: &Folder, flags: &str, answers: &str) -> Pty {
    let mut pty = Pty::start(&folder.anglerfish(&format!("gui view a.gui --term {flags}")));
    assert!(eventually(|| pty.has_sent("\x1b[c")));
    pty.send(answers);
    pty
}

/// What it has sent, once it has stopped sending.
fn settled(pty: &Pty) -> String {
    assert!(eventually(|| {
        let before = pty.output().bytes.len();
        sleep(Duration::from_secs(1));
        pty.output().bytes.len() == before && pty.has_sent("\x1b[?2026l")
    }));
    String::from_utf8(std::mem::take(&mut pty.output().bytes)).unwrap()
}

fn is_sextant(symbol: char) -> bool {
    ('\u{1FB00}'..='\u{1FB3B}').contains(&symbol)
}

#[rstest]
#[case::kitty("", KITTY, "kitty")]
#[case::foot("", FOOT, "sixel")]
#[case::sixel_of_no_known_size("", "\x1b[?62;4c", "quadrants")]
#[case::tmux("", TMUX, "quadrants")]
#[case::plain("", PLAIN, "quadrants")]
#[case::silent("", "", "quadrants")]
#[case::cells("--graphics cells", KITTY, "sextants")]
#[case::halves("--graphics Halves", KITTY, "halves")]
#[case::forced("--graphics sixel", PLAIN, "sixel")]
fn the_picture_is_the_best_that_the_terminal_has(
    #[case] flags: &str,
    #[case] answers: &str,
    #[case] expected: &str,
) {
    let folder = Folder::new().with("a.gui", LAYOUT);
    let pty = start(&folder, flags, answers);
    let kind = || {
        let sent = String::from_utf8_lossy(&pty.output().bytes).into_owned();
        // Answers that come late still count, so only the last clearing of the screen does.
        let last = sent.rsplit("\x1b[2J").next().unwrap();
        let signs = [
            ("kitty", last.contains(IMAGE)),
            ("sixel", last.contains(SIXEL)),
            ("sextants", last.contains(is_sextant)),
            ("quadrants", last.contains(['▛', '▟', '▗', '▘'])),
            ("halves", last.contains(['▀', '▄']) && last.contains("Calm")),
        ];
        signs.into_iter().find_map(|(kind, is_shown)| is_shown.then_some(kind))
    };
    assert!(eventually(|| kind() == Some(expected)), "{:?}", kind());
}

#[test]
fn under_tmux_nothing_is_sent_that_it_would_take_for_a_title() {
    let folder = Folder::new().with("a.gui", LAYOUT);
    let mut pty = Pty::start(
        folder.anglerfish("gui view a.gui --graphics kitty").env("TERM", "tmux-256color"),
    );
    pty.wait_for("Calm");
    pty.send("\x03");
    assert!(pty.succeeds() && !pty.has_sent("\x1b_"));
}

/// The control data and the pixels of the last image in `sent`.
fn last_image(sent: &str) -> (&str, anglerfish::assets::Image) {
    let chunks = sent[sent.rfind(IMAGE).unwrap()..]
        .split("\x1b\\")
        .map_while(|it| it.strip_prefix("\x1b_G")?.split_once(';'));
    let (controls, payload): (Vec<_>, String) = chunks.unzip();
    let file = base64::engine::general_purpose::STANDARD.decode(payload).unwrap();
    (controls[0], anglerfish::assets::Image::decode("sent.png", &file).unwrap())
}

#[test]
fn a_still_picture_is_sent_in_full_and_a_small_change_as_a_small_one() {
    let folder = Folder::new().with("a.gui", LAYOUT);
    let mut pty = start(&folder, "--graphics kitty", KITTY);
    let sent = settled(&pty);
    let (controls, whole) = last_image(&sent);
    assert!(controls.contains("c=80,r=23"), "{controls}");
    assert_eq!(
        [(20, 20), (200, 200)].map(|(x, y)| whole.pixels()[y * 640 + x]),
        [0xFF00_00FF, 0xFFFF_0000]
    );

    pty.send(" ");
    let patch = last_image(&settled(&pty)).1;
    assert!(patch.pixels().len() * 20 < whole.pixels().len(), "{:?}", patch.size());
}

#[rstest]
fn no_image_is_left_however_it_ends(#[values("quit", "signal", "suspend")] end: &str) {
    let folder = Folder::new();
    let mut pty = Pty::start(&folder.anglerfish("play --mute --graphics kitty"));
    assert!(eventually(|| pty.has_sent(IMAGE)));
    match end {
        "quit" => pty.send("\x03"),
        "signal" => pty.ends_by(Signal::TERM),
        _ => pty.send("\x1a"),
    }
    pty.wait_until_restored();
    let sent = String::from_utf8_lossy(&pty.output().bytes).into_owned();
    assert!(sent.rfind(IMAGE) < sent.rfind("\x1b_Ga=d,d=A"));
}
