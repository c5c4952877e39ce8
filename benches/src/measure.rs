//! Timing that holds up on a busy machine, and the rows that report it.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Every contestant gets at least this many turns, and more until the time is used up.
const MIN_TURNS: u32 = 7;
const TIME_EACH: Duration = Duration::from_millis(400);
/// Calls in a turn. The first ones bring the contestant's data back into the caches.
const CALLS: u32 = 4;

/// The CPU time that one call of each contestant takes: the slowest of its fastest twentieth.
///
/// They take turns, so that a slow spell of the machine falls on all of them. Noise nearly always
/// adds time, but a virtual machine's thread clock sometimes stands still, so the very least is unsafe.
pub fn race<const N: usize>(contestants: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let mut timed = contestants.map(|contestant| {
        move || {
            let call = ThreadTime::now();
            contestant();
            call.elapsed()
        }
    });
    race_timed(timed.each_mut().map(|contestant| contestant as _))
}

/// The same for contestants that time themselves.
pub fn race_timed<const N: usize>(
    mut contestants: [&mut dyn FnMut() -> Duration; N],
) -> [Duration; N] {
    let mut times = [const { Vec::new() }; N];
    let (start, mut turns) = (Instant::now(), 0);
    while turns < MIN_TURNS || start.elapsed() < TIME_EACH * N as u32 {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            times.extend((0..CALLS).map(|_| contestant()));
        }
        turns += 1;
    }
    times.map(|mut times| {
        times.sort_unstable();
        times[times.len() / 20]
    })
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
