//! Plays an input script online, in real time.
//!
//! The script's ticks are the match's. While the match waits for the others, so does the app, and no input
//! is merged or lost. So however bad the network, it changes only input that is worked out from a predicted state.

use std::time::{Duration, Instant};

use anglerfish_core::input::{Event, Script};
use anglerfish_core::multiplayer::Status;
use anglerfish_core::runner::Runner;
use anglerfish_core::sim::{App, Request, StateHash};
use anglerfish_core::time::{TICK_RATE, Tick};
use anglerfish_net::{Network, Udp};

use crate::host::error::Error;
use crate::host::messages::warn;

/// How a match ended.
#[derive(Clone, Debug)]
pub(in crate::host) struct Outcome {
    pub tick: Tick,
    /// Of the match at that tick, unless it ended alone.
    pub hash: Option<StateHash>,
    pub rollbacks: u64,
    pub desync: Option<Tick>,
}

/// Sleeps from tick to tick.
struct Metronome {
    started: Instant,
    due: Duration,
}

impl Metronome {
    /// Returns the time. Only a short lateness is made up.
    fn wait(&mut self) -> Duration {
        const LATEST: Duration = Duration::from_millis(250);
        let now = self.started.elapsed();
        self.due = (self.due + Duration::from_secs(1) / TICK_RATE).max(now.saturating_sub(LATEST));
        std::thread::sleep(self.due.saturating_sub(now));
        self.started.elapsed()
    }
}

/// Plays to the host's last tick or, if it has none, to the end of `script`. It also stops when `goes_on` says no.
pub(in crate::host) fn run(
    runner: &mut Runner<&mut impl App>,
    script: &Script,
    invitation: Event,
    goes_on: impl Fn() -> bool,
    mut serve: impl FnMut(Request) -> Option<Event>,
) -> Result<Outcome, Error> {
    let mut network = Network::new(Udp::open).scripted(script.length());
    let mut metronome = Metronome { started: Instant::now(), due: Duration::ZERO };
    let (mut events, mut tick, mut has_connected) =
        (script.events().iter().peekable(), Tick(0), false);
    runner.push(invitation);
    while goes_on() {
        let (status, end) =
            (network.status().clone(), network.last_tick().unwrap_or(script.length()));
        let is_alone = has_connected && matches!(status, Status::Alone | Status::Offline);
        let takes_input = tick < end && (status.is_playing() || is_alone);
        while let Some((_, event)) = events.next_if(|(at, _)| takes_input && *at <= tick) {
            runner.push(event.clone());
        }
        let mut awaits_answer = false;
        let has_stepped = runner.step(|request| {
            let Request::Online(bytes) = request else { return serve(request) };
            (has_connected, awaits_answer) = (true, network.submit(&bytes) || awaits_answer);
            None
        });
        match (network.status(), &status) {
            (Status::Failed(cause), _) => return Err(Error::Online(cause.clone())),
            _ if !has_connected => {
                return Err(Error::Online("this game has no online play".into()));
            }
            (_, Status::Finished | Status::Desynced(_)) => break,
            _ if !has_stepped
                || status.is_playing() && tick >= end && network.last_tick().is_none() =>
            {
                break;
            }
            _ => {}
        }

        let now = metronome.wait();
        if is_alone {
            tick += Tick(1);
            if tick >= end {
                break;
            }
        } else if awaits_answer {
            network.tick(now);
            while takes_input
                && network.status().is_playing()
                && network.present() == tick
                && goes_on()
            {
                network.tick(metronome.wait());
            }
            tick = network.present().min(end);
            runner.push(network.answer());
            tell_of_change(&status, network.status());
        }
    }
    let desync = if let Status::Desynced(tick) = network.status() { Some(*tick) } else { None };
    Ok(Outcome { tick, hash: network.last_hash(), rollbacks: network.rollbacks(), desync })
}

fn tell_of_change(before: &Status, now: &Status) {
    match (before, now) {
        (Status::Waiting { refusal: told, .. }, Status::Waiting { refusal, .. })
            if told == refusal => {}
        (_, Status::Waiting { refusal: Some(cause), .. }) => {
            warn(format_args!("a guest could not play: {cause}"));
        }
        (_, Status::Alone) => warn("the other side has left, so this one plays on alone"),
        _ => {}
    }
}
