//! Real time as whole ticks.

use std::time::Duration;

use crate::time::TICK_RATE;

/// The length of a tick, to the nanosecond.
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICK_RATE as u64);

/// A longer gap means that the process was stopped, and the time is not made up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Counts off ticks at a fixed rate, whatever the rate of frames. Times count from its start.
#[derive(Debug, Default)]
pub(super) struct Clock {
    last_tick: Duration,
}

impl Clock {
    /// How many ticks have come due since the last call.
    pub(super) fn advance(&mut self, now: Duration) -> u32 {
        let elapsed = now.saturating_sub(self.last_tick);
        if elapsed > LONGEST_FRAME {
            self.last_tick = now;
            return 1;
        }
        let ticks = (elapsed.as_nanos() / TICK.as_nanos()) as u32;
        self.last_tick += TICK * ticks;
        ticks
    }

    /// How far `now` is from the last tick to the next, from 0 to 1.
    pub(super) fn blend(&self, now: Duration) -> f32 {
        now.saturating_sub(self.last_tick).min(TICK).div_duration_f32(TICK)
    }

    /// When `ticks` more ticks will have come due.
    pub(super) fn after(&self, ticks: u32) -> Duration {
        self.last_tick + TICK * ticks
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn any_frame_rate_gives_sixty_ticks_a_second(#[values(7, 30, 59, 144, 1000)] rate: u32) {
        let mut clock = Clock::default();
        let frames = (1..=10 * rate).map(|frame| Duration::from_secs(1) * frame / rate);
        assert_eq!(frames.map(|now| clock.advance(now)).sum::<u32>(), 600);
    }

    #[test]
    fn a_suspension_causes_no_burst_of_ticks() {
        let (mut clock, resumed) = (Clock::default(), Duration::from_secs(30));
        assert_eq!([clock.advance(resumed), clock.advance(resumed + TICK)], [1, 1]);
    }

    #[test]
    fn the_blend_is_the_time_left_over() {
        let (mut clock, now) = (Clock::default(), TICK * 5 / 2);
        assert_eq!((clock.advance(now), clock.blend(now)), (2, 0.5));
    }
}
