//! The real-time loop: ticks at a fixed rate, and frames when there is something new to show.

use std::io;
use std::time::{Duration, Instant};

use anglerfish_core::draw::DrawList;
use anglerfish_core::input::{Event, InputCollector, Notice};
use anglerfish_core::sim::App;
use anglerfish_term::Status;

use super::clock::Clock;
use super::frontend::Screen;
use super::services::Services;

/// How many ticks a still app is left to sleep, unless there is input.
const REST: u32 = 6;

/// How often files are checked for changes.
const WATCH: Duration = Duration::from_millis(150);

pub(super) fn play(
    app: &mut impl App,
    screen: &mut dyn Screen,
    services: &mut Services<'_>,
) -> io::Result<()> {
    let (mut input, mut events, mut list) = (InputCollector::new(), Vec::new(), DrawList::new());
    let (mut clock, mut watched) = (Clock::new(Instant::now()), Instant::now());
    // Whether input awaits a tick, and how many ticks ago the picture first fell behind.
    let (mut unseen, mut behind) = (false, screen.ticks_per_frame());
    loop {
        let due = behind >= screen.ticks_per_frame() || app.is_still() && screen.is_stale();
        if due && screen.is_ready() {
            list.clear();
            let blend = if app.is_still() { 1.0 } else { clock.blend(Instant::now()) };
            app.draw(&mut list, blend);
            screen.present(&list)?;
            behind = 0;
        }

        let resting = app.is_still() && !unseen && behind == 0;
        let status = screen.wait(clock.after(if resting { REST } else { 1 }), &mut events)?;
        if status == Status::Ended || status == Status::Interrupted && !app.confirms_close() {
            return Ok(());
        }
        if watched.elapsed() > WATCH {
            watched = Instant::now();
            events.extend(services.changes());
        }
        let mut ticks = clock.advance(Instant::now());
        if status == Status::Interrupted {
            events.push(Event::Notice(Notice::CloseRequested));
            // Answered at once, so that a closed window comes back only if the app stays.
            ticks = ticks.max(1);
        }
        unseen |= !events.is_empty();
        input.extend(events.drain(..));

        for _ in 0..ticks {
            let changing = unseen || behind > 0 || !app.is_still();
            let Some(answered) = services.step(app, &mut input).continue_value() else {
                return Ok(());
            };
            unseen = answered;
            behind = behind.saturating_add(u32::from(changing || !app.is_still()));
        }
    }
}
