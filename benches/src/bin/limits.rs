//! Gives the executable the greediest files that we can think of, and prints its peak memory.
//!
//! The argument is the executable, and any more choose cases by a word of their name. It needs GNU
//! `time`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;

/// Writes its files in the working folder, and returns the arguments.
type Case = fn() -> io::Result<&'static str>;

const CASES: &[(&str, Case)] = &[
    ("layout: 20 of the largest pictures", pictures),
    ("layout: a timer that stores new strings", timer),
    ("layout: 4 MiB of controls, in the editor", source),
    ("layout: pictures, controls and strings, in the editor", crowded_editor),
    ("map: 100,000 signs from a 60 KB template", templates),
    ("map: 5 million tags", tags),
    ("map: 2 million pieces of wall", walls),
    ("map: 200,000 fish, played and rewound", fish),
    ("map: all those limits at once", everything),
    ("map: as much of each as is accepted", nearly_everything),
    ("dump: 5 million values of JSON, in a property", json_values),
    ("dump: 5 million empty objects of JSON", json_objects),
    ("dump: a list of 5 million items", list_items),
    ("dump: a million layers", layers),
    ("dump: 16 million tiles, with a shot of a billion pixels", whole_shot),
    ("dump: an export of the largest picture, with 2 million values", export),
    ("settings: 2 MiB of tiny tables", settings),
    ("script: 6 million events", script),
];

fn main() -> io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let program = fs::canonicalize(arguments.next().ok_or(io::ErrorKind::InvalidInput)?)?;
    let words: Vec<String> = arguments.collect();
    println!("case\tMB\tseconds\tresult");
    for (name, case) in CASES {
        if words.iter().all(|word| name.contains(word)) {
            let folder = tempfile::tempdir()?;
            std::env::set_current_dir(&folder)?;
            println!("{name}\t{}", measure(&program, case()?)?);
        }
    }
    Ok(())
}

fn measure(program: &Path, arguments: &str) -> io::Result<String> {
    let output = Command::new("time")
        .args(["--quiet", "--output=usage", "--format=%M %e"])
        .arg(program)
        .args(arguments.split(' '))
        .stdout(File::create("results")?)
        .output()?;
    let usage = fs::read_to_string("usage")?;
    let (kilobytes, seconds) = usage.trim().split_once(' ').ok_or(io::ErrorKind::InvalidData)?;
    let megabytes = kilobytes.parse::<u64>().map_err(io::Error::other)? * 1024 / 1_000_000;
    let errors = String::from_utf8_lossy(&output.stderr);
    let result = if output.status.success() { Some("accepted") } else { errors.lines().next() };
    Ok(format!("{megabytes}\t{seconds}\t{}", result.unwrap_or("killed")))
}

fn picture(path: &str) -> io::Result<()> {
    const SIDE: u32 = 8192;
    let mut encoder = png::Encoder::new(File::create(path)?, SIDE, SIDE);
    encoder.set_depth(png::BitDepth::One);
    Ok(encoder.write_header()?.write_image_data(&vec![0x55; (SIDE * SIDE / 8) as usize])?)
}

fn pictures() -> io::Result<&'static str> {
    let mut controls = String::new();
    for number in 0..20 {
        picture(&format!("{number}.png"))?;
        controls += &format!("Bitmap (0, 0, 99, 99, \"{number}.png\");\n");
    }
    fs::write("a.gui", format!("Main () {{\n{controls}}}"))?;
    Ok("gui dump a.gui --shot a.png")
}

fn timer() -> io::Result<&'static str> {
    let store =
        r#"Store (n) { Set ("k" + n, pad ("" + n, 500000, "x")); After (16, Store, n + 1); }"#;
    fs::write("a.gui", format!("Main () {{ Store (0); }}\n{store}"))?;
    Ok("gui dump a.gui --at 600000")
}

fn source() -> io::Result<&'static str> {
    let line = "Panel (1+1+1, 2+2+2, 3+3+3, 4+4+4+4+4+4);\n";
    fs::write("a.gui", format!("Main () {{\n{}}}", line.repeat((4 << 20) / line.len() - 100)))?;
    fs::write("edits", "0 tap tab\n1 tap right\n2 tap down\n3 tap ctrl+z\n")?;
    Ok("gui edit a.gui --input edits --shot a.png")
}

fn crowded_editor() -> io::Result<&'static str> {
    ["0.png", "1.png"].into_iter().try_for_each(picture)?;
    let shown = r#"Bitmap (0, 0, 99, 99, "0.png"); Bitmap (0, 0, 99, 99, "1.png");"#;
    let strings = r#"for (n in 0..40) { After (n, Store, n); }"#;
    let store = r#"Store (n) { Set ("k" + n, pad ("" + n, 1000000)); }"#;
    let controls = "Panel (1, 2, 3, 4);\n".repeat(60_000);
    fs::write("a.gui", format!("Main () {{ {shown} {strings}\n{controls}}} {store}"))?;
    fs::write("edits", "0 tap tab\n1 tap right\n2 tap f5\n9 tap f5\n10 tap ctrl+z\n")?;
    Ok("gui edit a.gui --input edits --shot a.png")
}

/// Writes a level of 4,000 × 4,000 tiles.
fn level(parts: &[fn(&mut dyn Write) -> io::Result<()>]) -> io::Result<()> {
    let mut map = BufWriter::new(File::create("a.tmx")?);
    let size = r#"width="4000" height="4000" tilewidth="32" tileheight="32""#;
    write!(map, r#"<map orientation="orthogonal" {size}>"#)?;
    write!(map, r#"<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1"/>"#)?;
    write!(map, r#"<objectgroup><object class="player" x="200" y="200"/></objectgroup>"#)?;
    parts.iter().try_for_each(|part| part(&mut map))?;
    write!(map, "</map>")?;
    fs::write("rewind", "0 down right\n620 down backspace\n660 end\n")?;
    map.flush()
}

fn templates() -> io::Result<&'static str> {
    let text = format!(r#"<property name="text" value="{}"/>"#, "x".repeat(60_000));
    let object = format!(r#"<object class="sign"><properties>{text}</properties></object>"#);
    fs::write("a.tx", format!("<template>{object}</template>"))?;
    let object = r#"<object template="a.tx" x="900" y="900"/>"#;
    fs::write("signs", object.repeat(100_000))?;
    level(&[|map| write!(map, "<objectgroup>{}</objectgroup>", fs::read_to_string("signs")?)])?;
    Ok("level check a.tmx")
}

fn many_tags(map: &mut dyn Write) -> io::Result<()> {
    map.write_all("<a/>".repeat(4_990_000).as_bytes())
}

fn many_walls(map: &mut dyn Write) -> io::Result<()> {
    // As on a chess board, so that no two pieces merge.
    let (open, broken) = ("0,".repeat(4000), "1,0,".repeat(2000) + &"0,1,".repeat(2000));
    write!(map, r#"<layer name="walls" width="4000" height="4000"><data encoding="csv">"#)?;
    write!(map, "{}{}0", open.repeat(3001), broken.repeat(499) + &open[2..])?;
    write!(map, "</data></layer>")
}

fn many_fish(map: &mut dyn Write) -> io::Result<()> {
    write!(map, "<objectgroup>")?;
    for school in 0..199 {
        write!(map, r#"<object class="prey" x="{}" y="5000"><properties>"#, 600 * school)?;
        write!(map, r#"<property name="count" value="1000"/></properties></object>"#)?;
    }
    write!(map, "</objectgroup>")
}

fn large_pictures(map: &mut dyn Write) -> io::Result<()> {
    ["0.png", "1.png"].into_iter().try_for_each(|path| {
        write!(map, r#"<imagelayer><image source="{path}"/></imagelayer>"#)?;
        picture(path)
    })
}

fn long_property<const MIB: usize>(map: &mut dyn Write) -> io::Result<()> {
    let text = "x".repeat(MIB << 20);
    write!(map, r#"<properties><property name="notes" value="{text}"/></properties>"#)
}

fn tags() -> io::Result<&'static str> {
    level(&[many_tags]).map(|()| "level check a.tmx")
}

fn walls() -> io::Result<&'static str> {
    level(&[many_walls]).map(|()| "run rewind --level a.tmx --shot a.png")
}

fn fish() -> io::Result<&'static str> {
    level(&[many_fish]).map(|()| "run rewind --level a.tmx --shot a.png")
}

fn everything() -> io::Result<&'static str> {
    level(&[many_tags, many_walls, many_fish, large_pictures, long_property::<195>])?;
    Ok("run rewind --level a.tmx --shot a.png --record a.replay")
}

fn nearly_everything() -> io::Result<&'static str> {
    level(&[many_walls, many_fish, large_pictures, long_property::<96>])?;
    Ok("run rewind --level a.tmx --shot a.png --record a.replay")
}

fn json_map(members: &str) -> io::Result<&'static str> {
    fs::write("a.tmj", format!(r#"{{"tilewidth": 8, "tileheight": 8, {members}}}"#))?;
    Ok("asset dump a.tmj")
}

fn json_values() -> io::Result<&'static str> {
    json_map(&format!(r#""properties": {{"a": [{}0]}}"#, "0,".repeat(1_660_000)))
}

fn json_objects() -> io::Result<&'static str> {
    json_map(&format!(r#""tilesets": [{{"tiles": [{}{{}}]}}]"#, "{},".repeat(4_990_000)))
}

fn list_items() -> io::Result<&'static str> {
    let list = format!(r#"<property type="list">{}</property>"#, "<item/>".repeat(4_990_000));
    fs::write(
        "a.tmx",
        format!(r#"<map tilewidth="8" tileheight="8"><properties>{list}</properties></map>"#),
    )?;
    Ok("asset dump a.tmx")
}

fn layers() -> io::Result<&'static str> {
    json_map(&format!(r#""layers": [{}{{}}]"#, r#"{"type": "objectgroup"},"#.repeat(1_000_000)))
}

fn whole_shot() -> io::Result<&'static str> {
    picture("t.png")?;
    let (size, tiles) = (r#""width": 4000, "height": 4000"#, "1,2,".repeat(7_999_999));
    let tileset = r#"{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png"}"#;
    let layer = format!(r#"{{"type": "tilelayer", {size}, "data": [{tiles}1,2]}}"#);
    json_map(&format!(r#"{size}, "tilesets": [{tileset}], "layers": [{layer}]"#))?;
    Ok("asset dump a.tmj --shot a.png")
}

fn export() -> io::Result<&'static str> {
    picture("a.png")?;
    let (frame, items) =
        (r#"{"frame": {"x": 0, "y": 0, "w": 8192, "h": 8192}}"#, r#"{"a": 0},"#.repeat(330_000));
    fs::write(
        "a.json",
        format!(r#"{{"frames": [{frame}], "meta": {{"properties": {{"a": [{items}0]}}}}}}"#),
    )?;
    Ok("asset dump a.json --shot b.png")
}

fn settings() -> io::Result<&'static str> {
    let tables = "{a.a.a.a.a.a.a.a=0},".repeat(104_000);
    fs::write("settings.toml", format!("version = 1\nother = [{tables}]"))?;
    fs::write("end", "1 end")?;
    Ok("run end --data-dir .")
}

fn script() -> io::Result<&'static str> {
    fs::write("events", "0 text a\n".repeat(5_999_999))?;
    Ok("run events")
}
