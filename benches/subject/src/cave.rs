//! Levels of any size, made as Tiled saves them.

use std::fmt::Write;

use anglerfish_core::assets::Bundle;
use anglerfish_core::game::Level;

/// A room's side in tiles, and a tile's in pixels.
const ROOM: usize = 10;
const TILE: usize = 32;
const HUNTERS: [&str; 3] = ["viper", "gulper", "stonejaw"];

/// The prey in each room, in two schools. A room also has one hunter.
pub const PREY: usize = 20;

/// A grid of rooms, each with a lump of coral, and the player in the middle.
pub struct Cave(Bundle);

impl Cave {
    /// A cave of `across` by `down` rooms.
    pub fn new(across: usize, down: usize) -> Self {
        let (width, height) = (across * ROOM, down * ROOM);
        let is_rock = |x: usize, y: usize| (x % ROOM).abs_diff(5) + (y % ROOM).abs_diff(5) < 3;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| is_rock(x, y)));
        let tiles = cells.map(|rock| if rock { "1" } else { "0" }).collect::<Vec<_>>().join(",");

        let (x, y) = (across / 2 * ROOM * TILE, down / 2 * ROOM * TILE);
        let mut objects = format!(r#"<object class="player" x="{x}" y="{y}"/>"#);
        for room in 0..across * down {
            let (x, y) = (room % across * ROOM * TILE, room / across * ROOM * TILE);
            let count = format!(r#"<property name="count" value="{}"/>"#, PREY / 2);
            for (class, species, more, x, y) in [
                ("prey", "glimmer", &*count, x + 70, y + 100),
                ("prey", "hatchet", &count, x + 260, y + 90),
                ("hunter", HUNTERS[room % HUNTERS.len()], "", x + 160, y + 50),
            ] {
                _ = writeln!(
                    objects,
                    r#"<object class="{class}" x="{x}" y="{y}"><properties>
                    <property name="species" value="{species}"/>{more}</properties></object>"#
                );
            }
        }
        let map = format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}">
            <tileset firstgid="1" source="coral.tsx"/>
            <layer name="walls" width="{width}" height="{height}"><data encoding="csv">{tiles}</data></layer>
            <objectgroup name="things">{objects}</objectgroup></map>"#
        );
        let files = Bundle::new()
            .with("cave.tmx", map)
            .with("coral.tsx", include_bytes!("../../../core/assets/levels/coral.tsx"))
            .with("coral.png", include_bytes!("../../../core/assets/levels/coral.png"));
        Self(files)
    }

    /// From the files' bytes to a level.
    pub fn load(&self) -> Level {
        Level::load(&self.0, "cave.tmx").expect("the cave loads")
    }
}
