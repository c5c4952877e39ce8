//! The machine's cores, for work that the core has laid out.

use std::thread;

/// Calls `work` once on each core at the same time, for
/// [`Explorer::run_on`](anglerfish_core::testkit::Explorer::run_on).
pub fn all_cores(work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        (1..count()).for_each(|_| _ = scope.spawn(work));
        work();
    });
}

pub(super) fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
