//! Runs the groups of workloads named on the command line, or all of them.

use std::process::ExitCode;

use anglerfish_benches::{collide, dive, editor_frame, frame, growth, map, order, raster, tweens};

const GROUPS: &[(&str, fn())] = &[
    ("raster", raster::run),
    ("frame", frame::run),
    ("first-frame", frame::first),
    ("collide", collide::run),
    ("order", order::run),
    ("tweens", tweens::run),
    ("dive", dive::run),
    ("editor", editor_frame::run),
    ("map", map::run),
    ("growth", growth::run),
    ("interface-growth", growth::interface),
    ("instructions", raster::instruction_sets),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = || GROUPS.iter().map(|&(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|&word| !names().any(|name| name == word)) {
        eprintln!("no group {unknown:?}: choose from {}", names().collect::<Vec<_>>().join(", "));
        return ExitCode::from(2);
    }
    println!("workload\tpeer\tratio");
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
