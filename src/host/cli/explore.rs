//! `level explore`.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::panic;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anglerfish_core::assets::FileError;
use anglerfish_core::draw::Rect;
use anglerfish_core::replay::Replayable;
use anglerfish_core::testkit::{Exploration, Explore, Explorer, Finding, Landmark};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::progress::bar;
use super::{print_json, unless_closed};
use crate::host::messages::tell;
use crate::host::output::SCRIPT_HEADING;
use crate::host::{Error, Host, OutputKind, SignalGuard, all_cores};

/// The steps of the progress bar.
const STEPS: usize = 1000;

/// A game whose levels can be explored on several threads, with replays of what is found. Every
/// such type has this trait.
pub trait Explorable:
    Explore<Snapshot: Send + Sync, Cell: Send + Sync> + Replayable<Setup: Sync> + Send
{
}

impl<S> Explorable for S where
    S: Explore<Snapshot: Send + Sync, Cell: Send + Sync> + Replayable<Setup: Sync> + Send
{
}

/// The options of `level explore`.
#[derive(Args, Clone, Debug)]
#[group(skip)]
pub struct ExploreLevel {
    /// A built-in level, or a Tiled map
    #[arg(value_hint = ValueHint::FilePath)]
    level: String,
    /// How many ticks to search for (the game's own choice by default, usually 2000000)
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// The seed of the game and of the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write a picture of where the player got to
    #[arg(long, value_name = "FILE.png")]
    map: Option<PathBuf>,
    /// Write a replay of the win, or else of a fault or the furthest run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the same run as an input script
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
}

impl ExploreLevel {
    /// Explores the level. `setup` reads it, given its name and the seed.
    ///
    /// # Errors
    /// If the level cannot be read or a file cannot be written, and if the search found a fault or no win.
    pub fn execute<S: Explorable>(
        self,
        host: &Host,
        setup: impl FnOnce(&str, u64) -> Result<S::Setup, FileError>,
    ) -> Result<(), Error> {
        let setup = setup(&self.level, self.seed)?;
        S::start(&setup, S::RULES)?;
        let output =
            |path: Option<&PathBuf>, kind| path.map(|it| host.output(it, kind)).transpose();
        let map = output(self.map.as_ref(), OutputKind::Png)?;
        let record = output(self.record.as_ref(), OutputKind::Replay)?;
        let script = output(self.script.as_ref(), OutputKind::Script)?;

        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let found = self.search::<S>(&setup, &signals);
        let run = found.win.as_ref().or(found.faults.first()).unwrap_or(&found.furthest);
        let written = [
            record.map(|file| file.write(&run.replay::<S>(setup)?.to_bytes())),
            script.map(|file| {
                file.write(format!("{SCRIPT_HEADING} {}\n{run}", self.seed).as_bytes())
            }),
            map.map(|file| file.on(found.canvas()).screenshot(&found)),
        ];
        signals.release();

        tell(found.to_string().trim_end());
        unless_closed(print_json(&Report::of(&found)))?;
        written.into_iter().flatten().collect::<Result<(), _>>()?;
        let cause = match (&found.win, found.faults.len()) {
            (Some(_), 0) => return Ok(()),
            (None, 0) => {
                "no win was found, which does not prove that there is none; try more --ticks"
            }
            _ => "the search found a fault in the game",
        };
        Err(FileError::new(self.level, cause).into())
    }

    /// After a signal, the report is of the search so far.
    fn search<S: Explorable>(&self, setup: &S::Setup, signals: &SignalGuard) -> Exploration {
        let start = || {
            S::start(setup, S::RULES).unwrap_or_else(|error| {
                panic!("a level that started once does so no more: {error}")
            })
        };
        let bar = bar("Exploring", STEPS);
        let explorer = Explorer::new(start)
            .ticks(self.ticks.unwrap_or(S::TICKS))
            .seed(self.seed)
            .progress(|done| {
                bar.set_position((done * STEPS as f32) as u64);
                if signals.is_signalled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        let found = without_repeated_panics(|| explorer.run_on(all_cores));
        bar.finish_and_clear();
        found
    }
}

/// Prints only the first panic at each place in the source. A search may meet one thousands of times.
fn without_repeated_panics<R>(work: impl FnOnce() -> R) -> R {
    let (usual, seen) = (Arc::new(panic::take_hook()), Mutex::new(BTreeSet::new()));
    let report = Arc::clone(&usual);
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string);
        if seen.lock().is_ok_and(|mut seen| seen.insert(place)) {
            report(panic);
        }
    }));
    let result = work();
    panic::set_hook(Box::new(move |panic| usual(panic)));
    result
}

/// What the command prints. `docs/commands.md` explains each field.
#[derive(Serialize)]
struct Report<'a> {
    won: bool,
    ticks: u64,
    won_after: Option<u64>,
    win_length: Option<u64>,
    unreached: Vec<Object<'a>>,
    regions: &'a [Rect],
    dead_ends: Vec<Found<'a>>,
    faults: Vec<Found<'a>>,
}

#[derive(Serialize)]
struct Object<'a> {
    id: u32,
    class: &'a str,
}

#[derive(Serialize)]
struct Found<'a> {
    description: &'a str,
    area: Option<Rect>,
    script: String,
}

impl<'a> Report<'a> {
    fn of(found: &'a Exploration) -> Self {
        let object = |Landmark { id, class, .. }: &'a Landmark| Object { id: *id, class };
        let list = |findings: &'a [Finding]| {
            let one = |Finding { description, area, script, .. }: &'a Finding| Found {
                description,
                area: *area,
                script: script.to_string(),
            };
            findings.iter().map(one).collect()
        };
        Self {
            won: found.win.is_some(),
            ticks: found.ticks.0,
            won_after: found.win.as_ref().map(|win| win.found_after.0),
            win_length: found.win.as_ref().map(|win| win.script.length().0),
            unreached: found.unreached.iter().map(object).collect(),
            regions: &found.regions,
            dead_ends: list(&found.dead_ends),
            faults: list(&found.faults),
        }
    }
}
