//! Random maps, drawn by the kit and by `tmxrasterizer`.
//!
//! What came after Tiled 1.8 is tried only if the installed one has it.

use std::fmt::Write;
use std::sync::LazyLock;

use anglerfish::assets::Image;
use anglerfish::math::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use super::tiled::run_tiled;
use super::{distance, png, read_image, shot};
use crate::rig::{Folder, installed};

/// Tiled 1.12 is the first to draw an oblique map.
static IS_RECENT: LazyLock<bool> = LazyLock::new(|| {
    let map = r#"<map orientation="oblique" width="1" height="1" tilewidth="8" tileheight="8"/>"#;
    let folder = Folder::new().with("a.tmx", map);
    let mut command = folder.command("tmxrasterizer");
    command
        .env("QT_QPA_PLATFORM", "offscreen")
        .args(["a.tmx", "a.png"])
        .output()
        .unwrap()
        .status
        .success()
});

struct Maker {
    rng: Rng,
    /// Whether pictures may be stretched, and turned by other than quarters.
    filtered: bool,
    is_infinite: bool,
    is_hexagonal: bool,
    size: [i32; 2],
}

impl Maker {
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.rng.below((high - low + 1) as u32) as i32
    }

    fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        let words: Vec<&str> = words.split(' ').collect();
        words[self.rng.below(words.len() as u32) as usize]
    }

    /// One time in three, an attribute with one of some values.
    fn maybe(&mut self, name: &str, values: &str) -> String {
        let value = self.pick(values);
        if self.rng.below(3) == 0 { format!(r#" {name}="{value}""#) } else { String::new() }
    }

    fn if_recent(&mut self, name: &str, values: &str) -> String {
        let attribute = self.maybe(name, values);
        if *IS_RECENT { attribute } else { String::new() }
    }

    /// A picture in which any shift, flip or turn shows. One that will be filtered is smooth.
    fn picture(&mut self, width: i32, height: i32) -> Vec<u8> {
        let (salt, filtered) = (self.rng.below(1000), self.filtered);
        png(width as u32, height as u32, |x, y| {
            let noise =
                |channel: u32| (anglerfish::math::noise(y * 100 + x, salt + channel) * 256.0) as u8;
            let wave = |phase: u32| (phase % 510).abs_diff(255) as u8;
            match noise(3) % 8 {
                _ if filtered => [wave(salt + x * 9), wave(salt + y * 9), wave(salt * 7), 255],
                0 => [255, 0, 255, 255],
                1 => [0; 4],
                2 => [noise(0), noise(1), noise(2), 100],
                _ => [noise(0), noise(1), noise(2), 255],
            }
        })
    }

    fn tileset_attributes(&mut self) -> String {
        let mut text = self.maybe(
            "objectalignment",
            "topleft top topright left center right bottomleft bottom bottomright",
        );
        if self.filtered {
            text += &(self.if_recent("tilerendersize", "grid")
                + &self.if_recent("fillmode", "preserve-aspect-fit"));
        }
        let offset = [(); 2].map(|()| self.between(-5, 5) * self.between(0, 1));
        format!(r#"{text}><tileoffset x="{}" y="{}"/>"#, offset[0], offset[1])
    }

    /// Writes six tiles on one image, from gid 1, and three with images of their own, from gid 7.
    fn tilesets(&mut self, folder: Folder) -> (Folder, String) {
        let [width, height] = [(); 2].map(|()| 2 * self.between(3, 8));
        let (margin, spacing) = (self.between(0, 2), self.between(0, 2));
        let image = self.picture(margin + 3 * (width + spacing), margin + 2 * (height + spacing));
        let (rest, trans) = (self.tileset_attributes(), self.maybe("trans", "ff00ff"));
        let frames = [(); 3].map(|()| {
            format!(
                r#"<frame tileid="{}" duration="{}"/>"#,
                self.between(0, 5),
                self.pick("50 100 100 250 0")
            )
        });
        let cut = format!(
            r#"<tileset name="cut" tilewidth="{width}" tileheight="{height}" margin="{margin}" spacing="{spacing}"{rest}
            <image source="cut.png"{trans}/><tile id="1"><animation>{}</animation></tile></tileset>"#,
            frames.concat()
        );
        let mut folder = folder.with("art/cut.png", image).with("art/cut.tsx", cut);
        let mut text = format!(
            r#"<tileset firstgid="1" source="art/cut.tsx"/><tileset firstgid="7" name="own"{}"#,
            self.tileset_attributes()
        );
        for id in 0..3 {
            let [width, height] = [(); 2].map(|()| 2 * self.between(2, 12));
            folder = folder.with(&format!("{id}.png"), self.picture(width, height));
            write!(text, r#"<tile id="{id}"><image source="{id}.png"/></tile>"#).unwrap();
        }
        (folder, text + "</tileset>")
    }

    /// A gid with flags. Those above `lowest` are at random.
    fn gid(&mut self, lowest: u32) -> u32 {
        let flags = (self.rng.below(16) * self.rng.below(2)) << 28 >> lowest << lowest;
        flags | self.between(1, 9) as u32
    }

    fn cells(&mut self, [width, height]: [i32; 2]) -> String {
        let lowest = if self.is_hexagonal && !self.filtered { 30 } else { 28 };
        let cells: Vec<String> = (0..width * height)
            .map(|_| (self.gid(lowest) * self.rng.below(3).min(1)).to_string())
            .collect();
        cells.join(",")
    }

    fn tiles(&mut self) -> String {
        if !self.is_infinite {
            return self.cells(self.size);
        }
        let mut text = String::new();
        for [x, y] in [[-4, -4], [0, -4], [0, 0], [-4, 0], [16, 4]] {
            if self.rng.below(2) == 0 {
                write!(
                    text,
                    r#"<chunk x="{x}" y="{y}" width="4" height="4">{}</chunk>"#,
                    self.cells([4, 4])
                )
                .unwrap();
            }
        }
        text
    }

    fn object(&mut self) -> String {
        let [x, y] = [(); 2].map(|()| 8 * self.between(0, 6));
        let mut text = format!(r#"<object gid="{}" x="{x}" y="{y}""#, self.gid(30));
        text += &self.maybe("rotation", if self.filtered { "17 -40 135.5" } else { "90 180 -90" });
        if self.filtered {
            write!(text, r#" width="{}" height="{}""#, self.between(14, 40), self.between(14, 40))
                .unwrap();
        }
        text + &self.maybe("visible", "1 0") + &self.if_recent("opacity", "0.6") + "/>"
    }

    fn layer(&mut self, depth: u32) -> String {
        // Tiled 1.8 darkens an opaque image where it should fade it.
        let tints = if *IS_RECENT { "#ff8040 #c040c0ff" } else { "#ff8040 #40c0ff" };
        let mut shared =
            format!(r#" offsetx="{}" offsety="{}""#, self.between(-6, 6), self.between(-6, 6));
        shared += &(self.maybe("opacity", "0.5 0.8") + &self.maybe("visible", "1 1 0"));
        shared += &(self.maybe("tintcolor", tints) + &self.maybe("parallaxx", "0.5"));
        if !self.filtered {
            shared += &self.if_recent(
                "mode",
                "multiply screen overlay darken lighten hard-light soft-light difference exclusion",
            );
        }
        let [width, height] = self.size;
        match self.rng.below(6) {
            0 if depth < 2 => format!("<group{shared}>{}</group>", self.layers(depth + 1)),
            1 => {
                let repeat = self.maybe("repeatx", "1") + &self.maybe("repeaty", "1");
                format!(
                    r#"<imagelayer{shared}{repeat}><image source="0.png"{}/></imagelayer>"#,
                    self.maybe("trans", "ff00ff")
                )
            }
            2 | 3 => {
                let objects: String = (0..self.between(1, 6)).map(|_| self.object()).collect();
                format!(
                    "<objectgroup{shared}{}>{objects}</objectgroup>",
                    self.maybe("draworder", "index")
                )
            }
            _ => format!(
                r#"<layer width="{width}" height="{height}"{shared}><data encoding="csv">{}</data></layer>"#,
                self.tiles()
            ),
        }
    }

    fn layers(&mut self, depth: u32) -> String {
        (0..self.between(1, 3)).map(|_| self.layer(depth) + "\n").collect()
    }
}

/// Writes `a.tmx`, and `a.world` with it on top of a blank map that holds it all.
fn generate(seed: u64, filtered: bool) -> Folder {
    let mut maker = Maker {
        rng: Rng::new(seed),
        filtered,
        is_infinite: false,
        is_hexagonal: false,
        size: [0; 2],
    };
    let kinds = "orthogonal orthogonal isometric staggered hexagonal";
    let orientation = maker.pick(if *IS_RECENT {
        "oblique orthogonal isometric staggered hexagonal"
    } else {
        kinds
    });
    (maker.is_hexagonal, maker.is_infinite) = (orientation == "hexagonal", maker.rng.below(4) == 0);
    maker.size = [(); 2].map(|()| maker.between(2, 5));
    let ([width, height], infinite) = (maker.size, u8::from(maker.is_infinite));
    // With these sizes every corner is on a whole pixel, and all versions of Tiled agree where.
    let (across, down, side) = (maker.pick("8 16"), maker.pick("8"), maker.pick("2 4"));
    let mut rest = maker.maybe("renderorder", "right-up left-down left-up")
        + &maker.maybe("staggeraxis", "x y");
    rest += &(maker.maybe("staggerindex", "even odd")
        + &maker.if_recent("skewx", "-4 3")
        + &maker.if_recent("skewy", "2"));
    let (folder, tilesets) = maker.tilesets(Folder::new());
    let map = format!(
        r#"<map orientation="{orientation}" width="{width}" height="{height}" tilewidth="{across}" tileheight="{down}"
        hexsidelength="{side}" infinite="{infinite}"{rest}>{tilesets}
{}</map>"#,
        maker.layers(0)
    );
    let blank =
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="1200" tileheight="800"/>"#;
    let world = r#"{"maps": [{"fileName": "blank.tmx", "x": -600, "y": -400}, {"fileName": "a.tmx", "x": 3, "y": -5}]}"#;
    folder.with("a.tmx", map).with("blank.tmx", blank).with("a.world", world)
}

/// Our shot and Tiled's. Versions of Tiled frame a map differently, but not a world.
fn both_shots(folder: &Folder, prefers_map: bool, at: u32) -> [Image; 2] {
    let map = folder.read("a.tmx");
    // Tiled 1.8 frames an infinite map in the wrong place if it is isometric, or one cell high.
    let is_misplaced =
        map.contains(r#"infinite="1""#) && (map.contains("isometric") || !map.contains("<chunk"));
    let is_framed_alike = !*IS_RECENT && !is_misplaced;
    let file = if prefers_map && is_framed_alike { "a.tmx" } else { "a.world" };
    run_tiled(
        folder,
        "tmxrasterizer",
        &["--advance-animations", &at.to_string(), file, "tiled.png"],
    );
    [shot(folder, &format!("{file} --at {at}")), read_image(folder, "tiled.png")]
}

/// How many pixels of `ours` are further than `tolerance` from all of `theirs` within `reach` of them.
fn strays([ours, theirs]: [&Image; 2], reach: i32, tolerance: u8) -> usize {
    let (width, height) = (ours.width() as i32, ours.height() as i32);
    let at = |image: &Image, x: i32, y: i32| {
        image.pixels()[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    };
    let is_stray = |(x, y): &(i32, i32)| {
        let around =
            (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (x + dx, y + dy)));
        at(ours, *x, *y) != at(theirs, *x, *y)
            && around
                .into_iter()
                .all(|(u, v)| distance(at(ours, *x, *y), at(theirs, u, v)) > tolerance)
    };
    (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(is_stray).count()
}

fn check(cases: u32, law: impl Fn(u64, bool, u32) -> Result<(), TestCaseError>) {
    if installed(&["tiled", "tmxrasterizer"]) {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        let cases = (any::<u64>(), any::<bool>(), (0..20_u32).prop_map(|steps| steps * 50));
        TestRunner::new(config)
            .run(&cases, |(seed, prefers_map, at)| law(seed, prefers_map, at))
            .unwrap();
    }
}

#[test]
fn unfiltered_maps_match_pixel_for_pixel() {
    check(120, |seed, prefers_map, at| {
        let folder = generate(seed, false);
        let [ours, theirs] = both_shots(&folder, prefers_map, at);
        prop_assert_eq!(ours.size(), theirs.size(), "{}", folder.read("a.tmx"));
        // Blend modes round twice more.
        let tolerance = if *IS_RECENT { 4 } else { 3 };
        prop_assert_eq!(strays([&ours, &theirs], 0, tolerance), 0, "{}", folder.read("a.tmx"));
        Ok(())
    });
}

/// The two filter differently, and may differ on which pixels an edge covers. That can leave a sliver.
#[test]
fn stretched_and_turned_tiles_match_within_a_pixel() {
    check(60, |seed, prefers_map, at| {
        let folder = generate(seed, true);
        let [ours, theirs] = both_shots(&folder, prefers_map, at);
        prop_assert_eq!(ours.size(), theirs.size(), "{}", folder.read("a.tmx"));
        let strays = strays([&ours, &theirs], 1, 12) + strays([&theirs, &ours], 1, 12);
        prop_assert!(strays <= 10, "{strays} in {}", folder.read("a.tmx"));
        Ok(())
    });
}

#[test]
fn a_map_that_tiled_saves_as_json_reads_as_its_xml_does() {
    check(10, |seed, filtered, _| {
        let folder = generate(seed, filtered);
        let dumps = [("tmx", "b.tmx"), ("json", "b.tmj")].map(|(format, file)| -> (Value, _) {
            run_tiled(
                &folder,
                "tiled",
                &["--export-map", format, "--embed-tilesets", "a.tmx", file],
            );
            (
                folder.succeeds(&format!("asset dump {file}")).json(),
                shot(&folder, file).pixels().to_vec(),
            )
        });
        prop_assert_eq!(&dumps[0].0, &dumps[1].0);
        prop_assert!(
            dumps[0].1 == dumps[1].1 && dumps[0].1 == shot(&folder, "a.tmx").pixels(),
            "{}",
            folder.read("a.tmx")
        );
        Ok(())
    });
}
