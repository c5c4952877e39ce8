//! `replay export`: which frames of a replay go into a GIF.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anglerfish_core::assets::FileError;
use anglerfish_core::draw::{Canvas, Draw, DrawList, Sampling};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::replay::{Playback, Replay, Replayable};
use anglerfish_core::time::{TICK_RATE, Tick};
use clap::{Args, value_parser};
use indicatif::ProgressIterator;

use super::gif::{Gif, Palette};
use super::progress::bar;
use super::warn;
use crate::host::frame_buffer::FrameBuffer;
use crate::host::messages::tell;
use crate::host::{Error, Host, OutputKind, SignalGuard};

/// How many frames, and at what size, the palette is chosen from.
const SAMPLES: usize = 24;
const SAMPLE_SIZE: (usize, usize) = (320, 180);

const WIDTH: u16 = 640;

/// The options of `replay export`.
#[derive(Args, Clone, Debug)]
#[group(skip)]
pub struct Export {
    /// The file to write
    #[arg(value_name = "OUT.gif")]
    out: PathBuf,
    /// Start this far into the replay
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, value_parser = seconds)]
    from: f32,
    /// Stop this far into the replay (its end by default)
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    to: Option<f32>,
    /// The width, from 16 to 1920; the height follows [default: 640, or less to keep pixel art exact]
    #[arg(long, value_name = "PIXELS")]
    #[arg(value_parser = value_parser!(u16).range(16..=1920))]
    width: Option<u16>,
    /// Frames a second, from 1 to 50
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u64).range(1..=50))]
    fps: u64,
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("give a number of seconds, such as 2.5")
}

impl Export {
    pub(super) fn execute<S: Replayable + Draw>(
        &self,
        host: &Host,
        file: &str,
        replay: &Replay<S>,
    ) -> Result<(), Error> {
        let first = Tick::from_seconds(self.from);
        let last = self.to.map_or(replay.length(), Tick::from_seconds).min(replay.length());
        if first > last {
            let (from, end) = (self.from, last.seconds());
            let cause = format!("--from {from} is past the end of the range, at {end:.1} seconds");
            return Err(FileError::new(file, cause).into());
        }
        let out = host.output(&self.out, OutputKind::Gif)?;
        let frames = ((last - first).0 * self.fps).div_ceil(TICK_RATE.into()).max(1) as usize;
        let canvas = host.chosen_canvas();
        let (is_art, (width, height)) = (canvas.sampling() == Sampling::Nearest, self.size(canvas));
        let film = || Film::new(replay, first, canvas).map_err(|error| FileError::new(file, error));

        let (mut sampled, mut samples) = (film()?, Vec::new());
        let chosen = (0..frames).step_by(frames.div_ceil(SAMPLES));
        for frame in chosen.progress_with(bar("Choosing colours", SAMPLES)) {
            samples.extend_from_slice(sampled.frame(self.time(frame), SAMPLE_SIZE));
        }

        let mut film = film()?;
        let palette =
            if is_art { Palette::for_pixel_art(&samples) } else { Palette::new(&samples) };
        // A signal must not leave the draft behind.
        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let written = out.write_with(|out| -> io::Result<()> {
            let mut gif = Gif::new(BufWriter::new(out), width, height, palette)?;
            for frame in (0..frames).progress_with(bar("Exporting", frames)) {
                if signals.is_signalled() {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                let (now, next) = (self.time(frame), self.time(frame + 1));
                gif.add(film.frame(now, (width.into(), height.into())), (next - now) as u16)?;
            }
            gif.finish()?.flush()
        });
        signals.release();
        written?;
        if let Some(desync) = film.playback.desync() {
            warn(format_args!("{file}: it plays differently from tick {}", desync.tick.0));
        }
        tell(format_args!("Wrote {}: {frames} frames of {width}x{height}", self.out.display()));
        Ok(())
    }

    /// The width and height of the GIF.
    fn size(&self, canvas: Canvas) -> (u16, u16) {
        let own = canvas.size();
        let exact = (canvas.sampling() == Sampling::Nearest).then_some(own.x as u16);
        let width = self.width.unwrap_or(exact.map_or(WIDTH, |own| own * (WIDTH / own).max(1)));
        let height = (f32::from(width) * own.y / own.x).round() as usize;
        (width, height.clamp(1, Rasterizer::LIMIT) as u16)
    }

    /// When a frame shows, in the hundredths of a second that a GIF counts.
    fn time(&self, frame: usize) -> u64 {
        frame as u64 * 100 / self.fps
    }
}

/// A replay as pictures, going forwards only.
struct Film<S: Replayable> {
    playback: Playback<S>,
    first: Tick,
    list: DrawList,
    frame: FrameBuffer,
}

impl<S: Replayable + Draw> Film<S> {
    fn new(replay: &Replay<S>, first: Tick, canvas: Canvas) -> Result<Self, FileError> {
        let playback = Playback::new(replay.clone())?;
        Ok(Self { playback, first, list: DrawList::on(canvas), frame: FrameBuffer::new() })
    }

    /// The picture at `time` hundredths of a second after the first tick, which may be between two.
    fn frame(&mut self, time: u64, size: (usize, usize)) -> &[u32] {
        let hundredths = time * u64::from(TICK_RATE);
        let ticks = hundredths.div_ceil(100);
        while self.playback.tick() < self.first + Tick(ticks) && self.playback.advance() {}
        self.list.clear();
        self.playback.sim().draw(&mut self.list, 1.0 - (ticks * 100 - hundredths) as f32 / 100.0);
        self.frame.paint(&self.list, size)
    }
}
