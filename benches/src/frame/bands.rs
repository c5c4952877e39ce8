//! One frame shared between threads, a band of rows to each.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use anglerfish_core::draw::DrawList;
use anglerfish_core::raster::Rasterizer;

use super::{HEIGHT, WIDTH};

const TURNS: usize = 5;
const FRAMES: usize = 60;

/// The least wall-clock time to rasterise `list` on each number of threads. It needs idle cores.
pub(super) fn race<const N: usize>(
    threads: [usize; N],
    list: &DrawList,
    expected: &[u32],
) -> [Duration; N] {
    (0..TURNS).fold([Duration::MAX; N], |best, _| {
        std::array::from_fn(|at| best[at].min(turn(threads[at], list, expected)))
    })
}

/// The least time from the first thread's start to the last one's end.
fn turn(threads: usize, list: &DrawList, expected: &[u32]) -> Duration {
    let (rows, barrier) = (HEIGHT.div_ceil(threads), Barrier::new(threads));
    let work = |index: usize, band: &mut [u32]| {
        let mut rasterizer = Rasterizer::new();
        [(); FRAMES].map(|()| {
            barrier.wait();
            let start = Instant::now();
            rasterizer.render_band(list, band, WIDTH, HEIGHT, index * rows);
            (start, Instant::now())
        })
    };
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let spans: Vec<_> = thread::scope(|scope| {
        let bands = pixels.chunks_mut(rows * WIDTH).enumerate();
        let workers: Vec<_> =
            bands.map(|(index, band)| scope.spawn(move || work(index, band))).collect();
        workers.into_iter().map(|worker| worker.join().expect("no panic")).collect()
    });
    assert!(pixels == expected, "frame: bands differ from the whole");
    let whole = |frame: usize| {
        let spans = spans.iter().map(|spans| spans[frame]);
        spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).map(|(start, end)| end - start)
    };
    (0..FRAMES).filter_map(whole).min().unwrap_or_default()
}
