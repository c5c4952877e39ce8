//! Timing that holds up on a busy machine, and the rows that report it.

use std::time::Duration;

use cpu_time::ThreadTime;

/// Every contestant gets at least this many turns, and more until the time is used up.
const MIN_TURNS: u32 = 7;
const TIME_EACH: Duration = Duration::from_millis(400);
/// Calls in a turn. The first ones bring the contestant's data back into the caches.
const CALLS: u32 = 4;

/// The least CPU time that one call of each contestant takes.
///
/// They take turns, so that a slow spell of the machine falls on all of them. Noise only ever adds
/// time, so the least is the best estimate.
pub fn race<const N: usize>(mut contestants: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let mut best = [Duration::MAX; N];
    let (start, mut turns) = (ThreadTime::now(), 0);
    while turns < MIN_TURNS || start.elapsed() < TIME_EACH * N as u32 {
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            for _ in 0..CALLS {
                let call = ThreadTime::now();
                contestant();
                *best = call.elapsed().min(*best);
            }
        }
        turns += 1;
    }
    best
}

/// Prints a row of the table to stdout, and the times behind it to stderr.
pub fn report(workload: &str, peer: &str, ours: Duration, theirs: Duration) {
    println!("{workload}\t{peer}\t{:.3}", theirs.div_duration_f64(ours));
    note(workload, peer, ours, theirs);
}

/// Prints a comparison that is not part of the table to stderr.
pub fn note(workload: &str, peer: &str, ours: Duration, theirs: Duration) {
    let ratio = theirs.div_duration_f64(ours);
    eprintln!("    {workload}: ours {ours:.1?}, {peer} {theirs:.1?}, ratio {ratio:.3}");
}
