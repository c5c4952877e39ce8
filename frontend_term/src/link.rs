//! The way out to the terminal: a byte budget, and a thread that waits on a slow link so that the
//! game does not.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use crate::encoder::Encoder;
use crate::grid::Grid;

/// Bytes a second for each cell of the screen: 184 KB/s at 80 × 24.
const RATE_PER_CELL: f32 = 96.0;

/// How much unused budget may be saved up, for a new screen to appear at once in full colour.
const SAVINGS: Duration = Duration::from_millis(250);

/// Colour tolerances to try, finest first. Past the last, frames are dropped instead.
const TOLERANCES: [u8; 5] = [1, 3, 5, 8, 12];

/// Keeps output under a steady rate, first by coarser colour and then by fewer frames.
#[derive(Debug)]
pub(crate) struct Budget {
    /// The moment up to which the rate has been used.
    spent_until: Instant,
}

impl Budget {
    pub(crate) fn new(now: Instant) -> Self {
        Self { spent_until: now }
    }

    pub(crate) fn is_overdrawn(&self, now: Instant) -> bool {
        self.spent_until > now
    }

    /// Drops what was saved up. Time spent waiting for a slow link must not buy a larger frame.
    pub(crate) fn forfeit(&mut self, now: Instant) {
        self.spent_until = self.spent_until.max(now);
    }

    /// Pays for bytes that were sent at `sent`, at `rate` bytes a second.
    pub(crate) fn pay(&mut self, sent: Instant, bytes: usize, rate: f32) {
        let saved = sent.saturating_duration_since(self.spent_until).min(SAVINGS);
        let cost = Duration::from_secs_f32(bytes as f32 / rate);
        self.spent_until = (sent + cost).checked_sub(saved).unwrap_or(sent);
    }

    /// Encodes `grid` as finely as the budget allows, and pays for it.
    pub(crate) fn spend(&mut self, now: Instant, encoder: &mut Encoder, grid: &Grid) -> String {
        let rate = RATE_PER_CELL * grid.cells.len().max(1) as f32;
        let saved = now.saturating_duration_since(self.spent_until).min(SAVINGS);
        let [finer @ .., coarsest] = TOLERANCES;
        let affordable = finer.into_iter().find_map(|tolerance| {
            let mut trial = encoder.clone();
            let frame = trial.encode(grid, tolerance);
            (frame.len() as f32 <= saved.as_secs_f32() * rate).then(|| {
                *encoder = trial;
                frame
            })
        });
        let frame = affordable.unwrap_or_else(|| encoder.encode(grid, coarsest));
        self.pay(now, frame.len(), rate);
        frame
    }
}

/// Encodes and writes one frame at a time on a thread of its own.
#[derive(Debug)]
pub(crate) struct Writer {
    frames: Sender<Box<dyn FnOnce() -> String + Send>>,
    busy: Arc<AtomicBool>,
}

impl Writer {
    pub(crate) fn spawn(mut write: impl FnMut(&str) + Send + 'static) -> io::Result<Self> {
        let (frames, queue) = channel::<Box<dyn FnOnce() -> String + Send>>();
        let busy = Arc::new(AtomicBool::new(false));
        let writing = Arc::clone(&busy);
        std::thread::Builder::new().name("terminal output".into()).spawn(move || {
            for frame in queue {
                write(&frame());
                writing.store(false, Ordering::Release);
            }
        })?;
        Ok(Self { frames, busy })
    }

    /// Whether the last frame is still on its way.
    pub(crate) fn is_busy(&self) -> bool {
        self.busy.load(Ordering::Acquire)
    }

    pub(crate) fn send(&self, frame: impl FnOnce() -> String + Send + 'static) {
        self.busy.store(true, Ordering::Release);
        // The thread outlives this sender.
        let _ = self.frames.send(Box::new(frame));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{Colors, Rgb};
    use crate::grid::{Cell, View};

    #[test]
    fn even_noise_stays_under_200_kb_a_second_at_80_by_24() {
        let (start, mut noise) = (Instant::now(), 1u32);
        let (mut budget, mut encoder) = (Budget::new(start), Encoder::new(Colors::True));
        let (mut grid, mut bytes) = (Grid::new(View::new(80, 24)), 0);
        for now in (0..300).map(|frame| start + Duration::from_secs(frame) / 30) {
            grid.cells.fill_with(|| {
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let [a, b, c, d] = noise.to_be_bytes();
                Cell::Pixels(Rgb([a, b, c]), Rgb([b, d, a]))
            });
            if !budget.is_overdrawn(now) {
                bytes += budget.spend(now, &mut encoder, &grid).len();
            }
        }
        assert!((150_000..200_000).contains(&(bytes / 10)), "{bytes} bytes in ten seconds");
    }

    #[test]
    fn the_frame_after_a_stall_is_coarse() {
        let (start, mut grid) = (Instant::now(), Grid::new(View::new(80, 24)));
        for (at, cell) in grid.cells.iter_mut().enumerate() {
            let color = Rgb([100 + (at % 2 * 6) as u8; 3]);
            *cell = Cell::Pixels(color, color);
        }
        let [rested, stalled] = [start, start + SAVINGS].map(|busy_until| {
            let mut budget = Budget::new(start);
            budget.forfeit(busy_until);
            budget.spend(start + SAVINGS, &mut Encoder::new(Colors::True), &grid).len()
        });
        assert!(stalled * 4 < rested, "{stalled} and {rested} bytes");
    }

    #[test]
    fn a_stalled_link_blocks_only_the_writer() {
        let (release, stall) = channel::<()>();
        let writer = Writer::spawn(move |_| stall.recv().unwrap()).unwrap();
        writer.send(|| "frame".into());
        assert!(writer.is_busy());
        release.send(()).unwrap();
        while writer.is_busy() {
            std::thread::yield_now();
        }
    }
}
