//! What `.ci/cross` runs on each target. Its report must be the same everywhere, but for
//! the first line and the control.

mod characters;
mod contacts;
mod eases;
mod menus;
mod pictures;
mod replays;
mod scripts;

use std::error::Error;
use std::hint::black_box;

use anglerfish_core::raster::InstructionSet;
use anglerfish_core::sim::StateHash;

type Outcome<T> = Result<T, Box<dyn Error>>;

const PARTS: &[fn() -> Outcome<String>] = &[
    eases::report,
    pictures::report,
    contacts::report,
    characters::report,
    menus::game_report,
    menus::layout_report,
    scripts::report,
    replays::report,
];

fn main() {
    let sets: Vec<String> = InstructionSet::available().map(|set| set.to_string()).collect();
    let mut lines = vec![format!("# has {}", sets.join(", "))];
    lines
        .extend(PARTS.iter().map(|part| part().unwrap_or_else(|error| format!("FAILED: {error}"))));
    let report = format!("{}\ncontrol {}\n", lines.join("\n"), control());
    print!("{report}");
    // wasm32 has no standard output either: `wasm.mjs` finds this in the module's memory.
    black_box(["<report>", &report, "</report>"].concat().leak());
}

/// The platform's own `sin`, which the core bans. It shows that the targets really can disagree.
fn control() -> StateHash {
    let sines: Vec<f32> = (0..50_000_u16).map(|n| black_box(f32::from(n) / 7.0).sin()).collect();
    StateHash::of(&sines)
}
