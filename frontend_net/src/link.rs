//! The line between the host and one guest: whether it is alive, and how slow.

use std::time::Duration;

use crate::hashes::Comparison;
use crate::packet::{self, Beat, Body, Pass};
use crate::play::Play;
use crate::transport::Transport;

/// The time between beats.
const PULSE: Duration = Duration::from_millis(50);

/// The other side is lost after this long without a packet.
const SILENCE: Duration = Duration::from_secs(8);

pub(crate) struct Link<A> {
    pub address: A,
    pub pass: Pass,
    pub heard: Duration,
    /// The round trip in milliseconds, smoothed.
    pub ping: Option<u32>,
    pub comparison: Comparison,
    /// When it last sent a beat, and whether play had begun by then.
    beaten: Option<(Duration, bool)>,
    /// The `sent` of the newest beat that has come, and when it came.
    newest: Option<(u64, Duration)>,
}

impl<A: Copy> Link<A> {
    pub(crate) fn new(address: A, pass: Pass, now: Duration) -> Self {
        let comparison = Comparison::default();
        Self { address, pass, heard: now, ping: None, comparison, beaten: None, newest: None }
    }

    pub(crate) fn send(&self, transport: &mut impl Transport<Address = A>, body: &Body) {
        packet::send(transport, self.address, self.pass, body);
    }

    /// A guest is silent while it loads a level, and then has four times as long.
    pub(crate) fn is_lost(&self, now: Duration, is_loading: bool) -> bool {
        now.saturating_sub(self.heard) > SILENCE * if is_loading { 4 } else { 1 }
    }

    /// A beat to send, if one is due.
    pub(crate) fn beat(&mut self, play: &Play, now: Duration) -> Option<Beat> {
        // The news that play has begun does not wait.
        let is_running = play.running().is_some();
        if self
            .beaten
            .is_some_and(|(when, was_running)| now < when + PULSE && was_running == is_running)
        {
            return None;
        }
        self.beaten = Some((now, is_running));
        let echo =
            self.newest.map(|(sent, came)| sent.saturating_add(millis(now.saturating_sub(came))));
        let hash = play.hashes.newest().map(|(tick, hash)| (play.number, tick, hash));
        Some(Beat { sent: millis(now), echo, hash })
    }

    /// Takes in a beat, and says whether it is the newest so far.
    pub(crate) fn hear(&mut self, beat: Beat, round: u32, now: Duration) -> bool {
        if self.newest.is_some_and(|(newest, _)| beat.sent <= newest) {
            return false;
        }
        self.newest = Some((beat.sent, now));
        if let Some(echo) = beat.echo {
            let trip = millis(now).saturating_sub(echo).min(millis(SILENCE)) as u32;
            self.ping = Some(self.ping.map_or(trip, |ping| (ping * 7 + trip + 4) / 8));
        }
        if let Some((_, tick, hash)) = beat.hash.filter(|(of, ..)| *of == round) {
            self.comparison.hear(tick, hash);
        }
        true
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}
