//! What a tick costs: recorded as in play, and stepped again as in a rollback.

use std::hint::black_box;
use std::time::Duration;

use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::multiplayer::Multiplayer;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::Simulation;
use anglerfish_core::time::TICK_RATE;
use anglerfish_subject::dive::{self, TICKS};
use anglerfish_subject::frame::{LONGEST, second_least};
use cpu_time::ThreadTime;

use crate::measure::{race, report};
use crate::release;

/// The ticks that a rollback steps again.
const DEPTH: usize = 8;
/// The search for the slowest rollback tries one from each tick in this many.
const SAMPLE_EVERY: usize = 8 * DEPTH;
/// The second bot sets out this much later, so that the creatures of two places are awake.
const HEAD_START: u64 = 20 * TICK_RATE as u64;

/// Runs `dive` and `rollback`.
pub fn run() {
    let (start, frame) = (dive::start(), Duration::from_secs(1) / TICK_RATE);
    dive::checked(&start);
    let [ours] = race([&mut || _ = dive::play(start.clone())]);
    report("dive", "realtime", ours / TICKS, frame);

    // Each is timed under its own rules. Under the release's, today's code must give its hashes.
    release::compare("dive", |_, theirs| {
        let replay = Replay::<Dive>::from_bytes("the release's", theirs).expect("it opens");
        replay.verify().expect("the release's dive plays the same today");
    });

    let slowest = Level::names().map(|name| (name, slowest_rollback(name)));
    let (level, (_, mut rollback)) = slowest.max_by_key(|(_, (time, _))| *time).expect("a level");
    eprintln!("    rollback: {level}, up to tick {}", rollback.dive.tick().0);
    let [ours] = race([&mut || rollback.run()]);
    report("rollback", "frame-time", ours, frame);
}

/// A dive, with what it takes to play its last ticks again.
struct Rollback {
    dive: Dive,
    from: <Dive as Simulation>::Snapshot,
    inputs: Vec<Controls>,
}

impl Rollback {
    /// Restores, then steps, saves and hashes each tick, as GGRS asks. A `Match` does less: it saves and
    /// hashes no predicted tick.
    fn run(&mut self) {
        self.dive.restore(&self.from);
        for input in &self.inputs {
            self.dive.step(input);
            black_box((self.dive.snapshot().expect("a snapshot"), self.dive.state_hash()));
        }
    }
}

/// The rollback that takes longest while two bots play a level, and its time.
fn slowest_rollback(name: &str) -> (Duration, Rollback) {
    let level = Level::built_in(name).expect("a built-in level loads");
    let mut dive = Dive::new(&level, 1).expect("it starts");
    let mut bots = [0, 1].map(|seat| Bot::new().in_seat(seat));
    let sample = |_| {
        let mut play = |dive: &mut Dive| {
            let second = bots[1].play(dive).filter(|_| dive.tick().0 >= HEAD_START);
            let seats = [Some(bots[0].play(dive)?), Some(second.unwrap_or_default()), None, None];
            Some(Dive::combine(seats)).inspect(|controls| dive.step(controls))
        };
        (DEPTH..SAMPLE_EVERY).try_for_each(|_| play(&mut dive).map(drop))?;
        let from = dive.snapshot().ok().filter(|_| !dive.is_won())?;
        let inputs = (0..DEPTH).map(|_| play(&mut dive)).collect::<Option<_>>()?;
        let mut rollback = Rollback { dive: dive.clone(), from, inputs };
        let times = [(); 5].map(|()| {
            let start = ThreadTime::now();
            rollback.run();
            start.elapsed()
        });
        assert_eq!(rollback.dive.state_hash(), dive.state_hash(), "rollback: ends elsewhere");
        Some((second_least(times), rollback))
    };
    let samples = (0..LONGEST / SAMPLE_EVERY).map_while(sample);
    samples.max_by_key(|&(time, _)| time).expect("the bots play for a while")
}
