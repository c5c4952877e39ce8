//! Prints the table in `docs/playing.md`: how the bot fares in each level of the fish game, over 20 seeds.
//!
//! `cargo run --release --example difficulty`

use anglerfish::assets::FileError;
use anglerfish::game::{Bot, Dive, Level, LightHabit};
use anglerfish::sim::Simulation;

const SEEDS: u64 = 20;

fn play(level: &Level, seed: u64, mut bot: Bot) -> Result<Dive, FileError> {
    let mut dive = Dive::new(level, seed)?;
    while let Some(controls) = bot.play(&dive) {
        dive.step(&controls);
    }
    Ok(dive)
}

fn main() -> Result<(), FileError> {
    let bots = [
        ("managed", Bot::new()),
        ("managed, human limits", Bot::new().with_human_limits()),
        ("always on", Bot::new().with_light(LightHabit::AlwaysOn)),
        ("always off", Bot::new().with_light(LightHabit::AlwaysOff)),
    ];
    println!(
        "| Level | Light | Wins | Seconds to win | Damage | Deaths |\n|---|---|--:|--:|--:|--:|"
    );
    for name in Level::names() {
        let level = Level::built_in(name)?;
        for (habit, bot) in &bots {
            let dives = (0..SEEDS).map(|seed| play(&level, seed, bot.clone()));
            let dives = dives.collect::<Result<Vec<Dive>, _>>()?;
            let mean = |of: fn(&Dive) -> f32| dives.iter().map(of).sum::<f32>() / SEEDS as f32;
            let wins: Vec<f32> = dives
                .iter()
                .filter(|dive| dive.is_won())
                .map(|dive| dive.tick().seconds())
                .collect();
            let seconds = match wins.len() {
                0 => String::new(),
                count => format!("{:.0}", wins.iter().sum::<f32>() / count as f32),
            };
            println!(
                "| `{name}` | {habit} | {} | {seconds} | {:.0} | {:.1} |",
                wins.len(),
                mean(|dive| dive.player().damage),
                mean(|dive| dive.player().deaths as f32),
            );
        }
    }
    Ok(())
}
