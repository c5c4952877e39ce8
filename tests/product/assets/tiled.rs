//! Maps as the real Tiled saves and shows them.

use std::fs;

use anglerfish::assets::map::Map;
use anglerfish::assets::{Files, Image};
use anglerfish::draw::{CANVAS, Camera, Color, DrawList, Rect, Sprite};
use anglerfish::game::{Bot, Dive, Level};
use anglerfish::host::Host;
use anglerfish::math::{Vec2, vec2};
use anglerfish::raster::Rasterizer;
use anglerfish::sim::{Simulation, StateHash};
use rstest::rstest;

use crate::rig::{Folder, installed};

/// A margin, spacing, tiles taller than a cell, and an offset.
const TILESET: &str = r#"<tileset name="t" tilewidth="32" tileheight="48" margin="2" spacing="4" tilecount="4" columns="2">
    <tileoffset x="4" y="-2"/><image source="t.png" width="72" height="104"/></tileset>"#;

const FLIPS: &str = r#"<layer width="8" height="3"><data encoding="csv">
    0,0,0,0,0,0,0,0,
    1,536870913,1073741825,1610612737,2147483649,2684354561,3221225473,3758096385,
    4,3,2,1,0,10,2147483659,1073741836</data></layer>"#;

const GROUPS: &str = r#"<group offsetx="10" offsety="60" opacity="0.8"><group offsetx="7" offsety="5" opacity="0.5">
    <layer width="8" height="3" offsetx="20"><data encoding="csv">1,2,3,4,0,0,0,0,0,0,0,0,4,3,2,1,0,0,0,0,0,0,0,0</data></layer>
    </group><imagelayer offsetx="160" offsety="8"><image source="../tiles/t.png"/></imagelayer></group>
    <layer width="8" height="3" visible="0"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>"#;

const OBJECTS: &str = r#"<objectgroup><object id="1" gid="2" x="10" y="60" width="32" height="32"/>
    <object id="2" gid="2147483651" x="60" y="80" width="64" height="64"/>
    <object id="3" gid="4" x="150" y="20" width="64" height="32" rotation="90"/>
    <object id="4" gid="11" x="200" y="70" width="48" height="48"/></objectgroup>"#;

const CHUNKS: &str = r#"<layer width="8" height="3"><data encoding="csv">
    <chunk x="-16" y="-16" width="2" height="2">1,2,0,4</chunk>
    <chunk x="-1" y="-1" width="2" height="2">3,0,2,2147483649</chunk></data></layer>"#;

/// Writes a picture in which no two blocks of 16 pixels look alike.
fn write_blocks(folder: &Folder, name: &str, width: u32, height: u32) {
    let mut encoder =
        png::Encoder::new(fs::File::create(folder.path(name)).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgb);
    let block = |i: u32| {
        [i % width / 16 * 60, i / width / 16 * 40, (i % width / 16 + i / width / 16) % 2 * 255]
    };
    let pixels: Vec<u8> = (0..width * height).flat_map(block).map(|part| part as u8).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}

pub(super) fn run_tiled(folder: &Folder, program: &str, arguments: &[&str]) {
    let output = folder
        .command(program)
        .env("QT_QPA_PLATFORM", "offscreen")
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn on_black(draw: impl FnOnce(&mut DrawList)) -> Vec<u32> {
    let (mut list, mut pixels) = (DrawList::new(), vec![0; 1280 * 720]);
    list.gradient(Rect::CANVAS, Color::BLACK, Color::BLACK);
    draw(&mut list);
    Rasterizer::new().render(&list, &mut pixels, 1280, 720);
    pixels
}

/// The share of lit pixels, within `size`, that differ clearly.
/// Scaled tiles differ at edges, which Tiled does not smooth.
fn difference(ours: &[u32], theirs: &[u32], size: Vec2) -> f32 {
    let places = || {
        (0..720.min(size.y as usize)).flat_map(|y| (0..size.x as usize).map(move |x| y * 1280 + x))
    };
    let pairs = || places().map(|at| (ours[at].to_le_bytes(), theirs[at].to_le_bytes()));
    let differing =
        pairs().filter(|(a, b)| (0..3).any(|part| a[part].abs_diff(b[part]) > 64)).count();
    differing as f32 / pairs().filter(|(_, b)| b[..3] != [0; 3]).count() as f32
}

#[rstest]
#[case::flips(FLIPS, false, 0.0)]
#[case::groups(GROUPS, false, 0.0)]
#[case::objects(OBJECTS, false, 0.05)]
#[case::infinite(CHUNKS, true, 0.0)]
fn tiles_are_where_tmxrasterizer_puts_them(
    #[case] layers: &str,
    #[case] infinite: bool,
    #[case] allowed: f32,
) {
    if !installed(&["tiled", "tmxrasterizer"]) {
        return;
    }
    let folder = Folder::new();
    for name in ["maps", "tiles"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    write_blocks(&folder, "tiles/t.png", 72, 104);
    write_blocks(&folder, "tiles/square.png", 64, 64);
    fs::write(folder.path("tiles/t.tsx"), TILESET).unwrap();
    let map = format!(
        r#"<map orientation="orthogonal" width="8" height="3" tilewidth="32" tileheight="32" infinite="{}">
        <tileset firstgid="1" name="s" tilewidth="32" tileheight="32"><image source="../tiles/square.png"/></tileset>
        <tileset firstgid="10" source="../tiles/t.tsx"/>{layers}</map>"#,
        u8::from(infinite)
    );
    fs::write(folder.path("maps/typed.tmx"), map).unwrap();
    run_tiled(&folder, "tiled", &["--export-map", "tmx", "maps/typed.tmx", "maps/saved.tmx"]);
    run_tiled(&folder, "tmxrasterizer", &["--no-smoothing", "maps/saved.tmx", "shown.png"]);

    let shown = Image::decode("shown.png", &fs::read(folder.path("shown.png")).unwrap()).unwrap();
    let theirs = on_black(|list| list.sprite(Sprite::new(&shown, shown.size() / 2.0)));
    let origin = if infinite { Vec2::splat(-16.0 * 32.0) } else { Vec2::ZERO };
    for name in ["maps/typed.tmx", "maps/saved.tmx"] {
        let map = Map::load(&*disk(), folder.path(name).to_str().unwrap()).unwrap();
        let ours = |shift: f32| {
            let camera = Camera { center: origin + CANVAS / 2.0 + vec2(shift, 0.0), zoom: 1.0 };
            on_black(|list| map.layers.iter().for_each(|layer| map.draw(layer, camera, list)))
        };
        let [placed, shifted] =
            [0.0, 2.0].map(|shift| difference(&ours(shift), &theirs, shown.size()));
        assert!(
            placed <= allowed && shifted > allowed,
            "{name}: {placed} in place, {shifted} shifted"
        );
    }
}

fn disk() -> std::sync::Arc<dyn Files> {
    Host::new("test").files()
}

fn after_a_minute(level: &Level) -> StateHash {
    let (mut dive, mut bot) = (Dive::new(level, 1).unwrap(), Bot::new());
    for _ in 0..3600 {
        dive.step(&bot.play(&dive).unwrap_or_default());
    }
    dive.state_hash()
}

#[rstest]
fn a_level_saved_by_tiled_plays_the_same(
    #[values("reef", "narrows", "garden", "lures", "maw")] name: &str,
) {
    if !installed(&["tiled"]) {
        return;
    }
    let (folder, source) =
        (Folder::new(), format!("{}/core/assets/levels/{name}.tmx", env!("CARGO_MANIFEST_DIR")));
    run_tiled(&folder, "tiled", &["--export-map", "tmx", "--embed-tilesets", &source, "saved.tmx"]);
    let saved = Level::load(&*disk(), folder.path("saved.tmx").to_str().unwrap()).unwrap();
    assert_eq!(saved.check().warnings, [""; 0]);
    assert_eq!(after_a_minute(&saved), after_a_minute(&Level::built_in(name).unwrap()));
}
