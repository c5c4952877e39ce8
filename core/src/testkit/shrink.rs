//! Cuts a failing script down to what matters.

use std::iter::successors;

use crate::input::{Event, Script};
use crate::time::Tick;

/// Trying every pair of events is quadratic, so it waits until a script is this short.
const PAIRS_BELOW: usize = 48;

/// The smallest script it can find for which `fails` still holds.
///
/// It drops events, closes up time and simplifies arguments until none of that helps. Then no
/// single event can go, and no wait can be a tick shorter. A script that passes comes back as it is.
///
/// ```
/// use anglerfish_core::input::{Key, Script};
/// use anglerfish_core::testkit::shrink;
///
/// let report = Script::parse("report.txt", b"3 tap a\n40 down x\n90 wheel 2\n500 end")?;
/// let minimal = shrink(&report, |script| script.snapshots().any(|input| input.pressed(Key::X)));
/// assert_eq!(minimal.to_string(), "0 down X\n1 end\n");
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
pub fn shrink(script: &Script, mut fails: impl FnMut(&Script) -> bool) -> Script {
    within(script, |script| Some(fails(script)))
}

/// As [`shrink`], but it gives up once `fails` has no answer.
pub(super) fn within(script: &Script, mut fails: impl FnMut(&Script) -> Option<bool>) -> Script {
    let mut settled = fails(script) != Some(true);
    let mut search = Search { best: script.clone(), fails, has_given_up: false };
    while !settled {
        let before = search.best.clone();
        search.cut_scenes();
        search.drop_runs();
        search.drop_pairs();
        search.shorten_waits();
        search.simplify_events();
        settled = search.best == before;
    }
    search.best
}

/// Every candidate is strictly smaller than the best, so the search ends.
struct Search<F> {
    best: Script,
    fails: F,
    has_given_up: bool,
}

impl<F: FnMut(&Script) -> Option<bool>> Search<F> {
    /// Removes stretches of time with all that happens in them.
    fn cut_scenes(&mut self) {
        let length = self.best.length().0;
        for size in halves(length).take(5) {
            let mut start = 0;
            while start + size <= self.best.length().0 {
                let scene = Tick(start)..Tick(start + size);
                let cut = self.attempt(Tick(size), |_, tick| match tick {
                    _ if scene.contains(&tick) => None,
                    _ if tick < scene.start => Some(tick),
                    _ => Some(tick - Tick(size)),
                });
                start += if cut { 0 } else { size };
            }
        }
    }

    /// Removes runs of events, long ones first, as delta debugging does.
    fn drop_runs(&mut self) {
        for size in halves(self.count() as u64).map(|size| size as usize) {
            let mut start = 0;
            while start < self.count() {
                let dropped = self.drop(|index| (start..start + size).contains(&index));
                start += if dropped { 0 } else { size };
            }
        }
    }

    /// Removes events that cancel out, such as a press and its release.
    fn drop_pairs(&mut self) {
        if self.count() < PAIRS_BELOW {
            for (first, second) in (0..self.count()).flat_map(|b| (0..b).map(move |a| (a, b))) {
                if second < self.count() {
                    self.drop(|index| index == first || index == second);
                }
            }
        }
    }

    /// Shortens the wait before each event, and before the end.
    fn shorten_waits(&mut self) {
        for next in 0..=self.count() {
            for cut in halves(self.wait_before(next).0).map(Tick) {
                let earlier = |index, tick| Some(if index < next { tick } else { tick - cut });
                while cut <= self.wait_before(next) && self.attempt(cut, earlier) {}
            }
        }
    }

    fn simplify_events(&mut self) {
        for index in 0..self.count() {
            for simpler in simpler(&self.best.events()[index].1) {
                let mut events = self.best.events().to_vec();
                events[index].1 = simpler;
                if self.offer(Script::new(events, self.best.length())) {
                    break;
                }
            }
        }
    }

    fn count(&self) -> usize {
        self.best.events().len()
    }

    /// The ticks that could go before the event at `index`, or before the end if there is none.
    fn wait_before(&self, index: usize) -> Tick {
        let (before, after) = self.best.events().split_at(index);
        let last = before.last().map(|(tick, _)| *tick);
        match after.first() {
            Some((tick, _)) => *tick - last.unwrap_or_default(),
            None => self.best.length() - last.map_or(Tick(0), |tick| tick + Tick(1)),
        }
    }

    fn drop(&mut self, unwanted: impl Fn(usize) -> bool) -> bool {
        self.attempt(Tick(0), |index, tick| (!unwanted(index)).then_some(tick))
    }

    /// Offers a script that is `cut` shorter, with each event moved or left out as `place` says.
    fn attempt(&mut self, cut: Tick, place: impl Fn(usize, Tick) -> Option<Tick>) -> bool {
        if self.has_given_up {
            return false;
        }
        let events = self.best.events().iter().enumerate();
        let events =
            events.filter_map(|(i, (tick, event))| Some((place(i, *tick)?, event.clone())));
        self.offer(Script::new(events, self.best.length() - cut))
    }

    fn offer(&mut self, candidate: Script) -> bool {
        let answer = (self.fails)(&candidate);
        self.has_given_up |= answer.is_none();
        let fails = answer == Some(true);
        if fails {
            self.best = candidate;
        }
        fails
    }
}

/// `size`, its half, its quarter and so on, rounded up, down to 1.
fn halves(size: u64) -> impl Iterator<Item = u64> {
    successors((size > 0).then_some(size), |size| (*size > 1).then(|| size.div_ceil(2)))
}

/// Texts with an eighth or one character left out, and rounder points.
fn simpler(event: &Event) -> Vec<Event> {
    let shorter = |text: &str, rebuild: fn(String) -> Event| {
        let characters: Vec<char> = text.chars().collect();
        let parts = || characters.chunks(characters.len().div_ceil(8).max(1)).enumerate();
        let without = |gone| parts().filter(move |(n, _)| *n != gone).flat_map(|(_, part)| part);
        parts().map(|(gone, _)| rebuild(without(gone).collect())).collect()
    };
    match event {
        Event::Text(text) => shorter(text, Event::Text),
        Event::Paste(text) => shorter(text, Event::Paste),
        Event::Pointer(Some(at)) if at.abs().max_element() < 1e6 => {
            let rounded = [100.0, 10.0, 1.0].map(|grid| (*at / grid).round() * grid);
            let rounder = rounded.into_iter().take_while(|point| point != at);
            rounder.map(|point| Event::Pointer(Some(point))).collect()
        }
        _ => Vec::new(),
    }
}
