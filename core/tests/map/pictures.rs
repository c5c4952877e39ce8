use anglerfish_core::assets::Bundle;
use anglerfish_core::assets::map::Map;
use anglerfish_core::draw::{Camera, DrawList};
use anglerfish_core::raster::Rasterizer;
use rstest::rstest;

use super::{layer, png, tmx};

/// The colours of a tile's quarters: top left, top right, bottom left, bottom right.
const QUARTERS: [u32; 4] = [0xFF_00_00, 0x00_FF_00, 0x00_00_FF, 0xFF_FF_FF];

fn files(gid: u32) -> Bundle {
    let data = layer(&format!("<data encoding=\"csv\">0,0,0,0,{gid},0</data>"));
    let tileset = r#"<tileset tilewidth="16" tileheight="16"><image source="t.png"/></tileset>"#;
    Bundle::new()
        .with(
            "maps/a.tmx",
            tmx(&format!(r#"<tileset firstgid="1" source="../tiles/t.tsx"/>{data}"#)),
        )
        .with("tiles/t.tsx", tileset)
        .with("tiles/t.png", png(16, 16, |x, y| QUARTERS[(x / 8 + y / 8 * 2) as usize]))
}

#[test]
fn an_image_is_found_beside_its_tileset() {
    let map = Map::load(&files(1).with("unused", ""), "maps/a.tmx").unwrap();
    assert_eq!(map.files.paths().collect::<Vec<_>>(), ["maps/a.tmx", "tiles/t.png", "tiles/t.tsx"]);
}

/// The expected quarters follow the format's rule: swap x and y, then flip across, then down.
#[rstest]
#[case(0b000, [0, 1, 2, 3])]
#[case(0b100, [1, 0, 3, 2])]
#[case(0b010, [2, 3, 0, 1])]
#[case(0b110, [3, 2, 1, 0])]
#[case(0b001, [0, 2, 1, 3])]
#[case(0b101, [2, 0, 3, 1])]
#[case(0b011, [1, 3, 0, 2])]
#[case(0b111, [3, 1, 2, 0])]
fn all_eight_flips_show_tile_one_turned(#[case] flips: u32, #[case] quarters: [usize; 4]) {
    let map = Map::load(&files(flips << 29 | 1), "maps/a.tmx").unwrap();
    let (mut list, mut pixels) = (DrawList::new(), vec![0; 1280 * 720]);
    map.draw(&map.layers[0], Camera::default(), &mut list);
    Rasterizer::new().render(&list, &mut pixels, 1280, 720);
    let seen =
        [(20, 20), (28, 20), (20, 28), (28, 28)].map(|(x, y)| pixels[y * 1280 + x] & 0xFF_FF_FF);
    assert_eq!(seen, quarters.map(|quarter| QUARTERS[quarter]));
}
