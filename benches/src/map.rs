//! A frame of a Tiled map: on the largest map against a small one, and with a blend mode against none.

use std::fmt::Write;
use std::hint::black_box;

use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::Map;
use anglerfish_core::draw::{Blend, Camera, DrawList};
use anglerfish_core::glam::ivec2;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;

use crate::measure::{note, race, report};

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");
/// The side of the small map and of the largest, in cells. The small one more than fills the canvas.
const SIDES: [usize; 2] = [160, 4000];

/// Prints the table's rows.
pub fn run() {
    for (name, orientation, is_infinite) in [
        ("map-orthogonal", "orthogonal", false),
        ("map-isometric", "isometric", false),
        ("map-hexagonal", "hexagonal", false),
        ("map-infinite", "orthogonal", true),
    ] {
        let [small, large] = SIDES.map(|side| load(orientation, side, is_infinite));
        let (mut small_list, mut large_list) = (DrawList::new(), DrawList::new());
        let [theirs, ours] =
            race([&mut || draw(&small, &mut small_list), &mut || draw(&large, &mut large_list)]);
        assert!(paint(&small_list) == paint(&large_list), "{name}: the two frames differ");
        report(name, "small-map", ours, theirs);
    }

    let mut map = load("orthogonal", SIDES[0], false);
    map.layers.truncate(1);
    let [plain, multiplied] = [Blend::Alpha, Blend::Multiply].map(|blend| {
        let mut list = DrawList::new();
        map.layers[0].blend = blend;
        draw(&map, &mut list);
        let (mut rasterizer, mut pixels) = (Rasterizer::new(), vec![0; 1280 * 720]);
        move || rasterizer.render(&list, black_box(&mut pixels), 1280, 720)
    });
    let [theirs, ours] = race([&mut { plain }, &mut { multiplied }]);
    note("painting a full layer in multiply", "alpha", ours, theirs);
}

/// A square map with a tile in every cell, and a tile object in one cell of each hundred.
fn load(orientation: &str, side: usize, is_infinite: bool) -> Map {
    let infinite = u8::from(is_infinite);
    let size = format!(r#"width="{side}" height="{side}""#);
    let mut text = format!(
        r#"<map orientation="{orientation}" {size} tilewidth="32" tileheight="32" hexsidelength="16" infinite="{infinite}">
        <tileset tilewidth="32" tileheight="32"><image source="t.png"/></tileset><layer {size}><data encoding="csv">"#
    );
    let places = |step: usize| {
        (0..side).step_by(step).flat_map(move |y| (0..side).step_by(step).map(move |x| (x, y)))
    };
    if is_infinite {
        for (x, y) in places(16) {
            _ = write!(
                text,
                r#"<chunk x="{x}" y="{y}" width="16" height="16">{}</chunk>"#,
                "1,".repeat(256)
            );
        }
    } else {
        text += &"1,".repeat(side * side);
    }
    text += "</data></layer><objectgroup>";
    for (x, y) in places(10) {
        _ = write!(text, r#"<object gid="1" x="{}" y="{}"/>"#, 32 * x + 5, 32 * y + 9);
    }
    let files = Bundle::new().with("a.tmx", text + "</objectgroup></map>").with("t.png", PICTURE);
    Map::load(&files, "a.tmx").expect("it loads")
}

fn draw(map: &Map, list: &mut DrawList) {
    list.clear();
    let camera = Camera { center: map.cell_center(ivec2(80, 80)), zoom: 1.0 };
    map.draw_all(black_box(camera), Millis(0), list);
}

fn paint(list: &DrawList) -> Vec<u32> {
    let mut pixels = vec![0; 1280 * 720];
    Rasterizer::new().render(list, &mut pixels, 1280, 720);
    pixels
}
