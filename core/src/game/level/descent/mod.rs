//! The endless descent: a seed's stretches, each written as a Tiled map that a replay can carry.
//!
//! A stretch is a chain of chambers, one below the other, joined by straight throats. Each throat holds
//! one obstacle, whose key is in the chamber above it, so every stretch can be won by construction.

mod sketch;

use self::sketch::Sketch;
use crate::math::{self, Rng, Vec2, vec2};
use crate::sim::StateHash;

/// In tiles, as are all lengths here.
const WIDTH: usize = 44;
const PITCH: f32 = 19.0;
const THROAT: f32 = 2.5;

/// Each theme's name for its stretches, and its landmark with that picture's size.
const PLACES: [(&str, &str, Vec2); 5] = [
    ("Coral Wells", "elder", vec2(11.0, 11.0)),
    ("Drowned Stair", "columns", vec2(13.0, 9.0)),
    ("Smoking Pits", "smoker", vec2(6.0, 10.0)),
    ("Crystal Throat", "crystals", vec2(11.0, 9.0)),
    ("Bone Fall", "ribs", vec2(14.0, 10.0)),
];

#[derive(Clone, Copy)]
struct Chamber {
    center: Vec2,
    half: Vec2,
}

struct Digger {
    sketch: Sketch,
    rng: Rng,
    stretch: u32,
}

pub(super) fn map(seed: u64, stretch: u32) -> String {
    let count = 4 + stretch.min(8) as usize / 2;
    let mut digger = Digger {
        sketch: Sketch::solid(WIDTH, count * PITCH as usize + 2),
        rng: Rng::new(StateHash::of(&(seed, stretch)).0),
        stretch,
    };
    let theme = (stretch - 1) as usize % PLACES.len();
    let (name, picture, size) = PLACES[theme];
    let mut chambers = vec![digger.chamber(0, WIDTH as f32 / 2.0)];
    for index in 1..count {
        let above = chambers[index - 1];
        let side =
            1.0_f32.copysign(WIDTH as f32 / 2.0 - above.center.x + digger.rng.range(-3.0, 3.0));
        let x = above.center.x + side * digger.rng.range(5.0, 8.0).round();
        let below = digger.chamber(index, x.clamp(14.0, WIDTH as f32 - 14.0));
        digger.throat(index, above, below);
        digger.stock(below, index + 1 == count);
        chambers.push(below);
    }

    let (first, last) = (chambers[0], chambers[count - 1]);
    let pocket = chambers[1 + digger.rng.below(count as u32 - 1) as usize];
    digger.pocket(pocket);
    let sketch = &mut digger.sketch;
    sketch.point("player", first.center, &[]);
    sketch.point("prey", first.center + vec2(5.0, -1.0), &[("count", "4")]);
    sketch.point("exit", last.center + vec2(0.0, last.half.y - 2.0), &[]);
    sketch.area(
        "landmark",
        last.center + vec2(0.0, last.half.y + 1.0 - size.y / 2.0),
        size,
        &[("picture", picture)],
    );
    let light = |stretch: u32| format!("{:.2}", math::max(0.04, 0.7 - 0.16 * stretch as f32));
    digger.sketch.finish(&[
        ("title", &format!("{stretch}. The {name}")),
        ("theme", &(theme + 1).to_string()),
        ("stage", "2"),
        ("max_stage", "2"),
        ("par", &(count * 12).to_string()),
        ("light_top", &light(stretch - 1)),
        ("light_bottom", &light(stretch)),
    ])
}

impl Digger {
    fn chamber(&mut self, index: usize, x: f32) -> Chamber {
        let center = vec2(x, (index as f32 * PITCH + 10.0).round());
        let half = vec2(self.rng.range(10.0, 12.0), self.rng.range(5.0, 6.0));
        self.sketch.dig_oval(center, half);
        for side in [-1.0, 1.0] {
            let bay = vec2(side * self.rng.range(5.0, 8.0), self.rng.range(-2.5, 2.5));
            self.sketch
                .dig_oval(center + bay, vec2(self.rng.range(3.0, 4.5), self.rng.range(2.5, 3.5)));
        }
        Chamber { center, half }
    }

    /// Joins two chambers, and puts something in the way.
    fn throat(&mut self, index: usize, above: Chamber, below: Chamber) {
        let middle = above.center.midpoint(below.center);
        let middle = vec2(middle.x.floor() + 0.5, middle.y.floor() + 0.5);
        let (sketch, plug) = (&mut self.sketch, vec2(2.0 * THROAT + 1.0, 1.5));
        sketch.dig_box(middle, vec2(THROAT, PITCH / 2.0));
        sketch.point("checkpoint", vec2(middle.x, middle.y - 4.0), &[]);
        match self.rng.below(if self.stretch == 1 { 3 } else { 5 }) {
            0 => {
                let (signal, side) =
                    (format!("gate{index}"), 1.0_f32.copysign(above.center.x - middle.x));
                sketch.area("door", middle, plug, &[("until", &signal)]);
                sketch.point(
                    "switch",
                    above.center + vec2(side * (above.half.x - 3.0), 0.0),
                    &[("sends", &signal)],
                );
            }
            1 => sketch.area("breakable", middle, plug, &[]),
            2 => sketch.area("door", middle, plug, &[("kind", "puffers")]),
            3 => sketch.area(
                "current",
                middle,
                vec2(plug.x, 11.0),
                &[("facing", "down"), ("speed", "260")],
            ),
            _ => {
                for (y, side, facing) in [(-1.5, -1.0, "right"), (2.0, 1.0, "left")] {
                    let at = middle + vec2(side * (THROAT - 0.3), y);
                    sketch.point(
                        "trap",
                        at,
                        &[("kind", "vent"), ("facing", facing), ("range", "130")],
                    );
                }
            }
        }
    }

    /// Fills a chamber with food, and with more dangers the deeper it lies.
    fn stock(&mut self, chamber: Chamber, is_last: bool) {
        let species = if self.rng.below(3) == 0 { "hatchet" } else { "glimmer" };
        let at = self.spot(chamber);
        self.sketch.point("prey", at, &[("species", species), ("count", "4")]);
        for _ in 0..=(self.stretch.min(12) + u32::from(is_last)) / 3 {
            let (at, size) = (self.spot(chamber), if self.stretch > 6 { "3" } else { "2" });
            let (class, properties): (_, &[_]) = match self.rng.below(self.stretch.min(4) + 2) {
                0 => ("trap", &[("kind", "jelly")]),
                1 => ("hunter", &[("species", "viper"), ("size", "1")]),
                2 => ("hunter", &[("species", "viper"), ("size", size)]),
                3 => ("hunter", &[("species", "gulper")]),
                4 => ("trap", &[("kind", "snare")]),
                _ => ("hunter", &[("species", "stonejaw")]),
            };
            // What lies in wait does so on the floor, clear of the throats.
            let lies = properties.iter().any(|(_, it)| ["snare", "stonejaw"].contains(it));
            let aside = chamber.center + vec2(8.0_f32.copysign(at.x - chamber.center.x), 0.0);
            let at = if lies { self.sketch.floor_below(aside) } else { at };
            self.sketch.point(class, at, properties);
        }
    }

    /// A place well inside a chamber, and in its lower half.
    fn spot(&mut self, Chamber { center, half }: Chamber) -> Vec2 {
        center + half * vec2(self.rng.range(-0.6, 0.6), self.rng.range(0.0, 0.4))
    }

    /// A pearl, behind rock on the roomier side of a chamber.
    fn pocket(&mut self, Chamber { center, .. }: Chamber) {
        let side = 1.0_f32.copysign(WIDTH as f32 / 2.0 - center.x);
        let along = |x: f32| center + vec2(side * x, 0.0);
        self.sketch.dig_box(along(13.0), vec2(5.0, 2.0));
        self.sketch.dig_oval(along(18.0), vec2(2.5, 2.8));
        self.sketch.area("breakable", along(14.0), vec2(1.5, 5.0), &[]);
        self.sketch.point("pearl", along(18.5), &[]);
    }
}
