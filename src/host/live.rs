//! The real-time loop: a runner, a frontend and the system's clock.

use std::io;
use std::time::Instant;

use anglerfish_core::draw::Canvas;
use anglerfish_core::runner::{Frontend, Runner};
use anglerfish_core::sim::{App, Request};
use anglerfish_term::SignalGuard;

use super::at_exit;
use super::fullscreen::Fullscreen;
use super::keeper::Keeper;
use super::pads::Pads;
use super::services::Services;

pub(super) fn play(
    runner: &mut Runner<&mut impl App>,
    frontend: &mut dyn Frontend,
    services: &mut Services<'_>,
    keeper: &Keeper<'_>,
    signals: &SignalGuard,
    canvas: Option<Canvas>,
) -> io::Result<()> {
    // The app must have taken its old work in before it is asked what to keep.
    if let recovered @ [_, ..] = &keeper.recovered()[..] {
        runner.extend(recovered.iter().cloned());
        runner.step(|request| services.serve(request));
    }
    frontend.set_canvas(canvas.unwrap_or_default());
    let mut fullscreen = Fullscreen::new(canvas);
    let (start, mut events, mut pads) = (Instant::now(), Vec::new(), Pads::open());
    while runner.is_running() && !signals.is_signalled() {
        if let Err(cause) = fullscreen.apply(frontend) {
            services.warn(format!("cannot fill the screen: {cause}"));
        }
        runner.adapt(frontend);
        let has_frame = runner.needs_frame(frontend);
        if has_frame {
            runner.frame(start.elapsed());
        }
        let status = at_exit::guarded(&|| keeper.finish(runner.app()).tell_all(), || {
            if has_frame {
                frontend.present(runner.last_frame())?;
            }
            frontend.wait(pads.shorten(runner.timeout(start.elapsed())), &mut events)
        })?;
        pads.poll(frontend.has_focus(), &mut events);
        runner.extend(events.drain(..).inspect(|event| fullscreen.hear(event)));
        if let Some(changes) = services.changes() {
            runner.extend(changes);
            runner.set_banner(&services.banner());
        }
        runner.report(status);
        runner.advance(start.elapsed(), |request| {
            fullscreen.obey(&request);
            if let Request::Rumble(rumble) = request {
                pads.rumble(rumble);
            }
            services.serve(request)
        });
        keeper.back_up(runner.app());
        #[cfg(feature = "online")]
        if services.line.as_mut().is_some_and(super::online::Line::take_desync) {
            // What `--record` names will hold whatever is played last.
            let kept = Keeper { record: None, backups: None, ..*keeper }.keep_desync(runner.app());
            services.announce(kept);
        }
    }
    Ok(())
}
