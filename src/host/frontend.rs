//! The two frontends, as one kind of screen.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anglerfish_core::draw::DrawList;
use anglerfish_core::input::Event;
use anglerfish_minifb::Window;
use anglerfish_term::{Colors, Status, Terminal};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

use super::painter::Painter;
use super::{Error, Host};

/// Where an app is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frontend {
    /// A window, or the terminal when there is no display.
    #[default]
    Auto,
    /// A window.
    Window,
    /// The terminal.
    Terminal,
}

/// What the loop needs of a frontend.
pub(super) trait Screen {
    /// Gathers input until `deadline`, or until there is some.
    fn wait(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<Status>;

    /// How many ticks pass between frames at best.
    fn ticks_per_frame(&self) -> u32;

    /// Whether a frame can be shown now.
    fn is_ready(&self) -> bool {
        true
    }

    /// Whether a frame is needed although the picture is the same.
    fn is_stale(&self) -> bool;

    fn present(&mut self, list: &DrawList) -> io::Result<()>;
}

/// Opens the host's frontend. An app that `edits` needs Ctrl+Z for undo.
pub(super) fn open(host: &Host, edits: bool) -> Result<Box<dyn Screen>, Error> {
    let window = || -> io::Result<Box<dyn Screen>> {
        if host.frontend == Frontend::Auto && !Window::is_available() {
            return Err(io::Error::other("there is no display"));
        }
        Ok(Box::new(Windowed::new(Window::open(host.title)?)?))
    };
    let terminal = || -> io::Result<Box<dyn Screen>> {
        let mut terminal = Terminal::open(host.colors.unwrap_or_else(Colors::detect))?;
        if edits {
            terminal.deliver_ctrl_z();
        }
        Ok(Box::new(terminal))
    };
    let opened = match host.frontend {
        Frontend::Window => window().map_err(|cause| format!("cannot open a window: {cause}")),
        Frontend::Terminal => {
            terminal().map_err(|cause| format!("cannot use the terminal: {cause}"))
        }
        Frontend::Auto => window().or_else(|first| {
            terminal().map_err(|second| format!("nowhere to play: {first}, and {second}"))
        }),
    };
    opened.map_err(|message| Error::Display(io::Error::other(message)))
}

impl Screen for Terminal {
    fn wait(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<Status> {
        self.poll(deadline.saturating_duration_since(Instant::now()), events)
    }

    fn ticks_per_frame(&self) -> u32 {
        2
    }

    fn is_ready(&self) -> bool {
        self.is_ready()
    }

    fn is_stale(&self) -> bool {
        self.is_stale()
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        self.present(list);
        Ok(())
    }
}

/// A window and its pixels.
struct Windowed {
    window: Window,
    painter: Painter,
    size: (usize, usize),
    shown: Instant,
    closed: bool,
    /// Input that came while a frame was painted.
    early: Vec<Event>,
    /// Raised by Ctrl+C in the shell and its like, so that the recording is still written.
    signalled: Arc<AtomicBool>,
}

impl Windowed {
    /// How often the buttons are sampled. A shorter click may be missed.
    const POLL: Duration = Duration::from_millis(4);

    /// How often a still picture is shown again: minifb does not say when it was uncovered.
    const REFRESH: Duration = Duration::from_millis(500);

    fn new(window: Window) -> io::Result<Self> {
        let signalled = Arc::<AtomicBool>::default();
        for &signal in TERM_SIGNALS {
            // A second signal ends a process that is stuck.
            flag::register_conditional_default(signal, Arc::clone(&signalled))?;
            flag::register(signal, Arc::clone(&signalled))?;
        }
        let (painter, shown) = (Painter::new(), Instant::now());
        Ok(Self {
            window,
            painter,
            size: (0, 0),
            shown,
            closed: false,
            early: Vec::new(),
            signalled,
        })
    }

    fn show(&mut self) -> io::Result<()> {
        self.shown = Instant::now();
        self.window.present(self.painter.pixels(), self.size)
    }
}

impl Screen for Windowed {
    fn wait(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<Status> {
        if self.signalled.load(Ordering::SeqCst) {
            return Ok(Status::Ended);
        }
        if std::mem::take(&mut self.closed) {
            self.window.reopen()?;
        }
        if self.shown.elapsed() > Self::REFRESH && !self.window.is_stale() {
            self.show()?;
        }
        events.append(&mut self.early);
        loop {
            self.closed = !self.window.poll(events);
            let left = deadline.saturating_duration_since(Instant::now());
            if self.closed {
                return Ok(Status::Interrupted);
            } else if left.is_zero() || !events.is_empty() {
                return Ok(Status::Open);
            }
            std::thread::sleep(left.min(Self::POLL));
        }
    }

    fn ticks_per_frame(&self) -> u32 {
        1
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
        self.painter.paint_while(list, self.size, Self::POLL, poll);
        self.show()
    }
}
