//! The explorer beside plain random input, on both games and on copies with planted faults.
//!
//! `cargo run --release --example explorer` prints a table, in about ten minutes on one thread.
//! Words after `--` choose the trials by name.

mod leaky;
mod planted;
#[path = "../platformer/explore.rs"]
mod platformer;
#[path = "../platformer/rules.rs"]
mod rules;
#[cfg(test)]
mod tests;
mod trial;

use anglerfish::assets::Assets;
use anglerfish::draw::Canvas;
use anglerfish::game::Level;
use trial::Race;

/// What the platformer's rules expect to find here.
const CANVAS: Canvas = Canvas::pixels(320, 180);
static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/examples/platformer/assets");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut trials: Vec<(&str, Box<dyn Race>)> = Vec::new();
    for name in Level::names() {
        trials.push((name, Box::new(planted::dive(&Level::built_in(name)?)?)));
    }
    trials.push(("platformer", Box::new(planted::platformer()?)));
    trials.push(("maze", Box::new(planted::dive(&planted::maze(20, 12, 1)?)?)));
    trials.push(("gap", Box::new(planted::gap()?)));
    trials.push(("coin", Box::new(planted::coin()?)));
    trials.push(("pit", Box::new(planted::pit()?)));
    trials.push(("menu", Box::new(planted::menu()?)));

    let wanted: Vec<String> = std::env::args().skip(1).collect();
    println!("trial\tthe explorer\trandom input");
    for (name, trial) in trials {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}\t{}\t{}", trial.explorer(), trial.random());
        }
    }
    Ok(())
}
