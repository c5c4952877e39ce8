//! The real-time loop: a runner, a frontend and the system's clock.

use std::io;
use std::time::Instant;

use anglerfish_core::runner::{Frontend, Runner};
use anglerfish_core::sim::App;

use super::services::Services;

pub(super) fn play(
    runner: &mut Runner<&mut impl App>,
    frontend: &mut dyn Frontend,
    services: &mut Services<'_>,
) -> io::Result<()> {
    let (start, mut events) = (Instant::now(), Vec::new());
    while runner.is_running() {
        if runner.needs_frame(frontend) {
            frontend.present(runner.frame(start.elapsed()))?;
        }
        let status = frontend.wait(runner.timeout(start.elapsed()), &mut events)?;
        runner.extend(events.drain(..).chain(services.changes()));
        runner.report(status);
        runner.advance(start.elapsed(), |request| services.serve(request));
    }
    Ok(())
}
