//! Steering in a terminal that reports no releases.
//!
//! Such a terminal repeats only the latest key, and only after a delay. That leaves three things unknown,
//! and each has a rule:
//!
//! | Unknown | Rule |
//! |---|---|
//! | Whether a press is a tap or a hold | It counts weakly until it repeats, so a tap goes a short way and a hold never stops |
//! | Whether a direction is still held under another | If they came close together, both last as long as the second |
//! | Whether a direction is still held under an action | It goes on until the next direction |

use std::time::{Duration, Instant};

use anglerfish_core::input::{Event, Key, Switch, VirtualPad};

use super::hold::Hold;

/// Two directions make a diagonal if the second comes this soon after the first or its last repeat.
const TOGETHER: Duration = Duration::from_millis(150);

/// A tap moves a body as far as this many seconds at full speed would, given that it coasts for about
/// `COASTING` seconds' worth afterwards.
const TAP: f32 = 0.27;
const COASTING: f32 = 0.18;

/// How long a direction that never repeated outlasts an action. It may well have been a tap.
const DOUBT: Duration = Duration::from_secs(2);

/// Decides which keys are down.
#[derive(Debug, Default)]
pub(super) struct Steering {
    /// The latest key, of any kind.
    hold: Hold,
    /// The keys that steer, each with whether it is for left or right.
    ways: Vec<(Key, bool)>,
    course: Option<Course>,
}

/// The directions that are down.
#[derive(Debug)]
struct Course {
    /// One, or one for each axis with the latest last.
    keys: Vec<Key>,
    /// When the last of them came.
    heard: Instant,
    /// How many times they have come. Each adds to the strength.
    taps: u32,
    is_sure: bool,
    /// Another key has taken their repeats away.
    is_latched: bool,
}

impl Steering {
    pub(super) fn set_pad(&mut self, pad: Option<&VirtualPad>) {
        let sticks =
            pad.into_iter().flat_map(|pad| [&pad.stick].into_iter().chain(&pad.other_sticks));
        self.ways.clear();
        self.ways.extend(sticks.flat_map(|stick| stick.iter().enumerate()).filter_map(|way| {
            match way {
                (index, &Some(Switch::Key(key))) => Some((key, index >= 2)),
                _ => None,
            }
        }));
    }

    /// Whether the latest key is down.
    pub(super) fn is_holding(&self) -> bool {
        self.hold.key().is_some()
    }

    /// The terminal sent a key, which may be one with no name. `is_same_chord` says that the modifiers are
    /// as they were.
    pub(super) fn make_way(
        &mut self,
        key: Option<Key>,
        is_same_chord: bool,
        now: Instant,
        events: &mut Vec<Event>,
    ) {
        self.expire(now, events);
        if self.hold.key() == key && is_same_chord {
            return;
        }
        match &mut self.course {
            Some(course) if !course.is_latched && self.hold.key() != key => {
                course.is_latched = true;
                self.hold.forget();
            }
            _ => self.hold.release(events),
        }
    }

    /// Presses or repeats a key, after [`make_way`](Self::make_way).
    pub(super) fn arrive(&mut self, key: Key, now: Instant, events: &mut Vec<Event>) {
        let Some(is_across) = self.axis(key) else { return self.hold.arrive(key, now, events) };
        let mut course =
            Course { keys: Vec::new(), heard: now, taps: 1, is_sure: false, is_latched: false };
        if let Some(old) = self.course.take() {
            let is_repeat = self.hold.key() == Some(key);
            let is_close = is_repeat || now.saturating_duration_since(old.heard) <= TOGETHER;
            for &other in &old.keys {
                if is_close && self.axis(other) != Some(is_across) {
                    course.keys.push(other);
                } else if !(is_repeat && other == key) {
                    events.push(Event::KeyUp(other));
                }
            }
            if old.keys.contains(&key) || !course.keys.is_empty() {
                course.taps = old.taps.saturating_add(old.keys.contains(&key).into());
                course.is_sure = old.is_sure;
            }
        }
        self.hold.arrive(key, now, events);
        course.keys.push(key);
        course.is_sure |= self.hold.is_repeating();
        self.course = Some(course);
        self.tell_strength(events);
    }

    /// Acts on the silence up to `now`.
    pub(super) fn expire(&mut self, now: Instant, events: &mut Vec<Event>) {
        let before = events.len();
        self.hold.expire(now, events);
        let (is_holding, has_stick) = (self.is_holding(), !self.ways.is_empty());
        let ended = self.course.take_if(|course| match course {
            Course { is_latched: false, .. } => !is_holding,
            Course { is_sure, heard, .. } => {
                !has_stick || !*is_sure && now.saturating_duration_since(*heard) > DOUBT
            }
        });
        if let Some(Course { mut keys, is_latched, .. }) = ended {
            // The hold has released the latest.
            keys.truncate(keys.len() - usize::from(!is_latched));
            events.extend(keys.into_iter().map(Event::KeyUp));
        }
        if events.len() > before {
            self.tell_strength(events);
        }
    }

    /// Stops timing the keys, which stay down in full.
    pub(super) fn forget(&mut self, events: &mut Vec<Event>) {
        self.hold.forget();
        let keys = self.course.take().into_iter().flat_map(|course| course.keys);
        events.extend(keys.map(|key| Event::KeyStrength(key, 1.0)));
    }

    fn axis(&self, key: Key) -> Option<bool> {
        self.ways.iter().find(|&&(way, _)| way == key).map(|&(_, is_across)| is_across)
    }

    fn tell_strength(&self, events: &mut Vec<Event>) {
        let Some(Course { keys, taps, is_sure, .. }) = &self.course else { return };
        let speed = *taps as f32 * TAP / (self.hold.tap_length().as_secs_f32() + COASTING);
        let strength =
            if *is_sure || speed >= 1.0 { 1.0 } else { speed / (keys.len() as f32).sqrt() };
        events.extend(keys.iter().map(|&key| Event::KeyStrength(key, strength)));
    }
}
