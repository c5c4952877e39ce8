//! The default window as a frontend: minifb, and a frame buffer to paint for it.

use std::io;
use std::time::{Duration, Instant};

use anglerfish_core::draw::DrawList;
use anglerfish_core::input::Event;
use anglerfish_core::runner::{Frontend, FrontendStatus};
use anglerfish_minifb::Window;

use crate::host::frame_buffer::FrameBuffer;

/// A window and its pixels.
pub(super) struct MinifbFrontend {
    window: Window,
    frame: FrameBuffer,
    size: (usize, usize),
    shown: Instant,
    closed: bool,
    /// Input that came while a frame was painted.
    early: Vec<Event>,
}

impl MinifbFrontend {
    /// How often minifb is asked for input, for which it cannot wait. Outside X11, a shorter click may be missed.
    const POLL: Duration = Duration::from_millis(4);

    /// How often a still picture is shown again: minifb does not say when it was uncovered.
    const REFRESH: Duration = Duration::from_millis(500);

    pub(super) fn new(window: Window) -> Self {
        let (frame, shown) = (FrameBuffer::new(), Instant::now());
        Self { window, frame, size: (0, 0), shown, closed: false, early: Vec::new() }
    }

    fn show(&mut self) -> io::Result<()> {
        self.shown = Instant::now();
        self.window.present(self.frame.pixels(), self.size)
    }
}

impl Frontend for MinifbFrontend {
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        let start = Instant::now();
        if std::mem::take(&mut self.closed) {
            self.window.reopen()?;
        }
        if self.shown.elapsed() > Self::REFRESH && !self.window.is_stale() {
            self.show()?;
        }
        events.append(&mut self.early);
        loop {
            self.closed = !self.window.poll(events);
            let left = timeout.saturating_sub(start.elapsed());
            if self.closed {
                return Ok(FrontendStatus::CloseRequested);
            } else if left.is_zero() || !events.is_empty() {
                return Ok(FrontendStatus::Open);
            }
            std::thread::sleep(left.min(Self::POLL));
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> io::Result<()> {
        self.window.set_fullscreen(is_fullscreen)
    }

    fn has_focus(&self) -> bool {
        self.window.has_focus()
    }

    fn is_ready(&self) -> bool {
        !self.closed
    }

    fn is_stale(&self) -> bool {
        self.window.is_stale()
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        self.size = self.window.viewport();
        // A close is still reported by the next poll.
        let poll = || _ = self.window.poll(&mut self.early);
        self.frame.paint_while(list, self.size, Self::POLL, poll);
        self.show()
    }
}
