//! Input past each limit is refused by name, by a process that could not have taken it in.

use rstest::rstest;

use crate::rig::Folder;
use crate::rig::game::{CAVE, Printed};

/// 256 MiB of address space. The cap on processor time only keeps a failure from hanging.
const CAPPED: &str = r#"ulimit -v 262144 && ulimit -t 30 && exec "$@""#;

#[track_caller]
fn refuses(folder: &Folder, line: &str, words: &str) {
    Printed::by(&mut folder.anglerfish_under(&["sh"], CAPPED, line), 1).complains(words);
}

fn main(body: &str) -> String {
    format!("Main () {{ {body} }}")
}

fn cave_with(part: &str) -> String {
    CAVE.replace("</map>", &format!("{part}</map>"))
}

/// A layer of four tiles whose data is 4 GiB of zeros: a zstd header, and runs of 128 KiB.
fn bomb() -> String {
    let data = format!("KLUv/QBY{}", "AgAQAAIAEAACABAA".repeat(11_000));
    let data = format!(r#"<data encoding="base64" compression="zstd">{data}</data>"#);
    cave_with(&format!(r#"<layer width="2" height="2">{data}</layer>"#))
}

#[rstest]
#[case::source(" ".repeat((4 << 20) + 1), "layout source limit of 4 MiB")]
#[case::nesting(main(&format!("let x = {};", "(".repeat(200_000))), "nesting limit of 256")]
#[case::calls(main("Main ();"), "call depth limit of 256")]
#[case::steps(main("for (i in 0..1000000000) {}"), "evaluation step limit of 10 million")]
#[case::controls(main("for (i in 0..200000) { Group (0, 0, 1, 1); }"), "control limit of 100,000")]
#[case::string(main(r#"let s = "a"; for (i in 0..99) { s = s + s; }"#), "length limit of 1 MiB")]
fn a_layout(#[case] source: String, #[case] words: &str) {
    refuses(&Folder::new().with("big.gui", source), "gui check big.gui", words);
}

#[rstest]
#[case::claimed_size(
    cave_with(r#"<layer width="900000" height="900000"><data encoding="csv">1</data></layer>"#),
    "limit of 16000000 tiles"
)]
#[case::inflation(bomb(), "the data holds more")]
#[case::objects(
    cave_with(&format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(200_001))),
    "limit of 200000"
)]
fn a_level(#[case] map: String, #[case] words: &str) {
    refuses(&Folder::new().with("big.tmx", map), "level check big.tmx", words);
}

#[rstest]
fn an_image(#[values((8193, 1), (60_000, 60_000))] size: (u32, u32)) {
    let mut image = Vec::new();
    let mut writer = png::Encoder::new(&mut image, size.0, size.1).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9C]).unwrap();
    drop(writer);
    let layout = main(r#"Bitmap (0, 0, 9, 9, "big.png");"#);
    let folder = Folder::new().with("big.png", image).with("a.gui", layout);
    refuses(&folder, "gui check a.gui", "image limit of 8192 × 8192");
}

#[test]
fn walls_in_too_many_pieces() {
    let row = |first: &str| first.repeat(1024);
    let cells = [row("1,0,"), row("0,1,")].concat().repeat(1024);
    let layer = format!(
        r#"<layer name="walls" width="2048" height="2048"><data encoding="csv">{cells}</data></layer>"#
    );
    refuses(
        &Folder::new().with("big.tmx", cave_with(&layer)),
        "level check big.tmx",
        "limit of 2000000",
    );
}

#[test]
fn a_script() {
    refuses(&Folder::new().with("long", "5184001 end"), "run long", "limit of 24 hours");
}

#[test]
fn any_file() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("sparse")).unwrap().set_len(1 << 30).unwrap();
    refuses(&folder, "replay verify sparse", "file size limit of 256 MiB");
}
