//! Where two replays part.

use std::fmt;

use super::{Desync, Playback, Replayable};
use crate::sim::{Difference, Fields, StateHash, differences, fields};
use crate::time::Tick;

/// The first differences between two replays. It prints as `replay diff` does.
///
/// ```
#[doc = snail!()]
/// let record = |strides: [i32; 3]| {
///     let mut session = Session::<Snail>::new(0)?;
///     strides.iter().for_each(|stride| session.step(stride));
///     Playback::new(session.replay())
/// };
/// assert!(ReplayDiff::of(record([1, 2, 3])?, record([1, 2, 3])?).is_none());
///
/// let diff = ReplayDiff::of(record([1, 2, 3])?, record([1, 7, 3])?).unwrap();
/// let words = "the inputs first differ at tick 1\n  input: 2 and 7\n\
///              the states first differ at tick 2\n  state: 3 and 8";
/// assert_eq!(diff.to_string(), words);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayDiff {
    /// The first tick whose input differs, or that only one of them has. Its input leads to the
    /// state of the next tick.
    pub inputs: Option<(Tick, Vec<Difference>)>,
    /// The first tick whose state differs, as they play here.
    pub states: Option<(Tick, Vec<Difference>)>,
    /// For each, the first recorded hash up to there that does not come out here. A replay holds no
    /// states, so that is all that shows of a desync between two machines.
    pub desyncs: [Option<Desync>; 2],
}

impl ReplayDiff {
    /// Plays two replays side by side. `None` if they have the same inputs, lead to the same
    /// states, and were recorded with the same hashes.
    pub fn of<S: Replayable>(a: Playback<S>, b: Playback<S>) -> Option<Self> {
        let (mut both, mut diff, mut are_records_alike) = ([a, b], Self::default(), true);
        loop {
            let tick = both[0].tick();
            let inputs = both.each_ref().map(|it| it.replay.log.input(tick));
            if diff.inputs.is_none() && StateHash::of(&inputs[0]) != StateHash::of(&inputs[1]) {
                let [a, b] =
                    inputs.map(|it| it.iter().fold(Fields::new(), |no, it| no.with("input", it)));
                diff.inputs = Some((tick, a.differences(&b)));
            }
            if let [Some(a), Some(b)] = both.each_ref().map(|it| it.replay.recorded_hash(tick)) {
                are_records_alike &= a == b;
            }
            if both[0].sim().state_hash() != both[1].sim().state_hash() {
                diff.states = Some((tick, differences(both[0].sim(), both[1].sim())));
            }
            if diff.states.is_some() || inputs.iter().any(Option::is_none) {
                break;
            }
            for playback in &mut both {
                playback.advance();
            }
        }
        diff.desyncs = both.each_ref().map(Playback::desync);
        (diff.inputs.is_some() || diff.states.is_some() || !are_records_alike).then_some(diff)
    }
}

/// In the order of their ticks.
impl fmt::Display for ReplayDiff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<(Tick, String, &[Difference])> = Vec::new();
        for (which, desync) in ["first", "second"].into_iter().zip(self.desyncs) {
            let words =
                |it| format!("the {which} replay does not play here as it was recorded: {it}");
            parts.extend(desync.map(|it| (it.tick, words(it), &[][..])));
        }
        for (what, part) in [("states", &self.states), ("inputs", &self.inputs)] {
            let words = |tick: &Tick| format!("the {what} first differ at tick {}", tick.0);
            parts.extend(part.as_ref().map(|(tick, list)| (*tick, words(tick), list.as_slice())));
        }
        parts.sort_by_key(|(tick, ..)| *tick);
        for (index, (_, words, differences)) in parts.iter().enumerate() {
            write!(f, "{}{words}", if index == 0 { "" } else { "\n" })?;
            fields::write_list(f, differences)?;
        }
        Ok(())
    }
}
