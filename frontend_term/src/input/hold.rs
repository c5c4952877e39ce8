//! Held keys, inferred for terminals that report presses and auto-repeat but no releases.
//!
//! Such a terminal repeats only the latest key, so one key is held at a time. It is released when
//! the next repeat is overdue. A second arrival after the repeat delay could be a repeat or a new
//! tap, and only what follows tells: repeats come in a quick stream, and a tap is alone.

use std::time::{Duration, Instant};

use anglerfish_core::input::{Event, Key};

/// The repeat delay assumed until one is seen. X11 has the longest default.
const ASSUMED_DELAY: Duration = Duration::from_millis(660);
/// No keyboard starts repeating sooner than this.
const SHORTEST_DELAY: Duration = Duration::from_millis(170);
/// The longest gap between repeats.
const REPEAT_GAP: Duration = Duration::from_millis(110);
/// Allowance for a repeat that is delivered late.
const JITTER: Duration = Duration::from_millis(50);

/// The one key that counts as held.
#[derive(Debug)]
pub(crate) struct Hold {
    held: Option<Held>,
    repeat_delay: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    key: Key,
    arrived: Instant,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// Pressed once, with no repeat yet.
    Pressed,
    /// Seen again after this delay, and not yet reported.
    Unsure(Duration),
    Repeating,
}

impl Default for Hold {
    fn default() -> Self {
        Self { held: None, repeat_delay: ASSUMED_DELAY }
    }
}

impl Hold {
    pub(crate) fn key(&self) -> Option<Key> {
        self.held.map(|held| held.key)
    }

    pub(crate) fn is_repeating(&self) -> bool {
        self.held.is_some_and(|held| held.phase == Phase::Repeating)
    }

    /// How long a key that is only tapped stays down.
    pub(crate) fn tap_length(&self) -> Duration {
        self.repeat_delay + JITTER
    }

    /// The terminal sent `key`. A repeat is reported as a further `KeyDown` with no `KeyUp`.
    pub(crate) fn arrive(&mut self, key: Key, now: Instant, events: &mut Vec<Event>) {
        self.expire(now, events);
        let before = self.held.filter(|held| held.key == key);
        let phase = match before.map(|held| (held.phase, now - held.arrived)) {
            Some((Phase::Pressed, gap)) if gap >= SHORTEST_DELAY => Phase::Unsure(gap),
            // Too slow for one burst of input and too fast for a finger: repeats, after a stall.
            Some((Phase::Pressed, gap)) if (15..50).contains(&gap.as_millis()) => Phase::Repeating,
            Some((Phase::Unsure(delay), _)) => {
                self.repeat_delay = delay;
                events.push(Event::KeyDown(key));
                Phase::Repeating
            }
            Some((Phase::Repeating, _)) => Phase::Repeating,
            Some((Phase::Pressed, _)) | None => {
                self.release(events);
                Phase::Pressed
            }
        };
        if !matches!(phase, Phase::Unsure(_)) {
            events.push(Event::KeyDown(key));
        }
        self.held = Some(Held { key, arrived: now, phase });
    }

    /// Acts on the silence up to `now`.
    pub(crate) fn expire(&mut self, now: Instant, events: &mut Vec<Event>) {
        let Some(Held { arrived, phase, .. }) = self.held else { return };
        let silence = now.saturating_duration_since(arrived);
        if silence > REPEAT_GAP {
            self.settle(events);
        }
        let patience = if phase == Phase::Repeating { REPEAT_GAP } else { self.repeat_delay };
        if silence > patience + JITTER {
            self.release(events);
        }
    }

    pub(crate) fn release(&mut self, events: &mut Vec<Event>) {
        self.settle(events);
        events.extend(self.held.take().map(|held| Event::KeyUp(held.key)));
    }

    /// Stops timing the key, which stays down.
    pub(crate) fn forget(&mut self) {
        self.held = None;
    }

    /// Reports an arrival that no repeat followed as the new tap that it was.
    fn settle(&mut self, events: &mut Vec<Event>) {
        if let Some(Held { key, phase: phase @ Phase::Unsure(_), .. }) = &mut self.held {
            events.extend([Event::KeyUp(*key), Event::KeyDown(*key)]);
            *phase = Phase::Pressed;
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// The times, in milliseconds, at which a key that arrives at `arrivals` goes down and up.
    fn edges(arrivals: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let arrivals: Vec<u64> = arrivals.into_iter().collect();
        let (start, mut hold, mut edges) = (Instant::now(), Hold::default(), Vec::new());
        for millis in 0..6000 {
            let (now, mut events) = (start + Duration::from_millis(millis), Vec::new());
            for _ in arrivals.iter().filter(|&&at| at == millis) {
                hold.arrive(Key::D, now, &mut events);
            }
            hold.expire(now, &mut events);
            for event in events {
                if matches!(event, Event::KeyDown(_)) == edges.len().is_multiple_of(2) {
                    edges.push(millis);
                }
            }
        }
        edges
    }

    #[rstest]
    fn a_held_key_is_one_press_that_ends_soon_after_its_repeats(
        #[values(250, 500, 660)] delay: u64,
        #[values(33, 90)] gap: u64,
    ) {
        let repeats = (0..20).map(|n| delay + n * gap);
        assert_eq!(edges([0].into_iter().chain(repeats)), [0, delay + 19 * gap + 161]);
    }

    #[rstest]
    fn separate_taps_are_separate_presses(#[values(0, 100, 200, 500, 900)] gap: u64) {
        assert_eq!(edges([0, gap, 2 * gap]).len(), 6);
    }

    #[test]
    fn a_tap_is_shorter_once_the_repeat_delay_is_known() {
        assert_eq!(edges([0, 250, 283, 316, 2000])[2..], [2000, 2301]);
    }

    #[test]
    fn another_key_ends_the_hold() {
        let (now, mut hold, mut events) = (Instant::now(), Hold::default(), Vec::new());
        hold.arrive(Key::D, now, &mut events);
        hold.arrive(Key::A, now, &mut events);
        assert_eq!(events, [Event::KeyDown(Key::D), Event::KeyUp(Key::D), Event::KeyDown(Key::A)]);
    }
}
