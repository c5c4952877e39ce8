//! The open terminal.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anglerfish_core::draw::{Canvas, DrawList};
use anglerfish_core::input::Event;
use anglerfish_core::runner::{Frontend, FrontendStatus};
use crossterm::event::{self as device, KeyCode, KeyEventKind, KeyModifiers};

use crate::color::Colors;
use crate::encoder::Encoder;
use crate::grid::{Grid, View};
use crate::input::Input;
use crate::link::{Budget, Writer};
use crate::modes;
use crate::picture::Picture;
use crate::signals::{self, SignalGuard};
use crate::suspension::Suspension;

/// Whether the program should go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Carry on.
    Open,
    /// The user pressed Ctrl+C. The terminal still works, so the program may ask first.
    Interrupted,
    /// A signal said to end, or the terminal has gone. See [`SignalGuard`] for how the process ends.
    Ended,
}

/// The terminal as a [`Frontend`], taken over until this is dropped. The [crate] page has an example.
pub struct Terminal {
    device: Receiver<io::Result<(Instant, device::Event)>>,
    /// The thread that reads the device stops when this is dropped.
    _reading: Arc<()>,
    /// Absent while the terminal is opened and closed, which blocks on a terminal that has stalled.
    signals: Option<SignalGuard>,
    suspension: Suspension,
    ctrl_z_suspends: bool,
    /// As the app chose it.
    canvas: Canvas,
    /// At the size that the app was last told of.
    told: Canvas,
    input: Input,
    picture: Picture,
    grid: Grid,
    encoder: Encoder,
    budget: Budget,
    writer: Writer,
}

impl Terminal {
    /// Takes over the terminal on standard output.
    ///
    /// # Errors
    /// If standard output is not a terminal, or its modes cannot be set.
    pub fn open(colors: Colors) -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("standard output is not a terminal"));
        }
        signals::catch()?;
        let reading = Arc::new(());
        let mut terminal = Self {
            device: read_device(&reading)?,
            _reading: reading,
            signals: None,
            suspension: Suspension::catch()?,
            ctrl_z_suspends: cfg!(unix),
            canvas: Canvas::DEFAULT,
            told: Canvas::DEFAULT,
            input: Input::default(),
            picture: Picture::new(colors),
            grid: Grid::default(),
            encoder: Encoder::new(colors),
            budget: Budget::new(Instant::now()),
            writer: Writer::spawn(modes::write_frame)?,
        };
        terminal.enter()?;
        terminal.signals = Some(SignalGuard::new()?);
        Ok(terminal)
    }

    /// Delivers Ctrl+Z as a key, for an app with undo. It otherwise suspends the process.
    pub fn deliver_ctrl_z(&mut self) {
        self.ctrl_z_suspends = false;
    }

    /// Waits up to `timeout` for input, and adds all that has arrived to `events`.
    ///
    /// # Errors
    /// If the terminal cannot be read, or taken over again after a suspension.
    pub fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<Status> {
        let mut wait = timeout;
        while let Ok(arrival) = self.device.recv_timeout(std::mem::take(&mut wait)) {
            match arrival? {
                (_, event) if is_control(&event, 'c') => return Ok(Status::Interrupted),
                (_, event) if is_control(&event, 'z') && self.ctrl_z_suspends => {
                    self.suspension.ask();
                }
                (_, device::Event::Resize(width, height)) => self.resize(width, height),
                (at, event) => self.input.translate(event, at, &self.grid.view, events),
            }
        }
        if self.told != self.grid.view.canvas {
            self.told = self.grid.view.canvas;
            events.push(Event::Resize(self.told.size()));
        }
        // It waits for the link, or a signal that came meanwhile would find the program stuck.
        if self.suspension.is_wanted() && !self.writer.is_busy() {
            self.suspend(events)?;
        }
        if self.writer.is_busy() {
            self.budget.forfeit(Instant::now());
        }
        self.input.expire(Instant::now(), events);
        let gone = self.signals.as_ref().is_some_and(SignalGuard::is_signalled)
            || !io::stdout().is_terminal();
        Ok(if gone { Status::Ended } else { Status::Open })
    }

    /// Whether the link has room for a frame. While it has none, skip drawing and keep stepping.
    pub fn is_ready(&self) -> bool {
        !self.writer.is_busy()
            && !self.suspension.is_wanted()
            && !self.budget.is_overdrawn(Instant::now())
    }

    /// Shows a frame, or drops it if the terminal is not [ready](Self::is_ready). Never blocks.
    pub fn present(&mut self, list: &DrawList) {
        if !self.is_ready() {
            return;
        }
        self.picture.paint(list, &mut self.grid);
        let frame = self.budget.spend(Instant::now(), &mut self.encoder, &self.grid);
        if !frame.is_empty() {
            self.writer.send(frame);
        }
    }

    /// Whether the screen needs a frame even if the picture has not changed, as after a resize.
    pub fn is_stale(&self) -> bool {
        !self.encoder.is_exact()
    }

    fn enter(&mut self) -> io::Result<()> {
        modes::enter()?;
        let (width, height) = crossterm::terminal::size()?;
        // A terminal that was never told its size reports zero.
        let (width, height) = if (width, height) == (0, 0) { (80, 24) } else { (width, height) };
        self.resize(width, height);
        Ok(())
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.grid = Grid::new(View::of(self.canvas, width, height));
        self.encoder.forget();
    }

    fn suspend(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        modes::leave();
        self.suspension.stop()?;
        self.input.blur(events);
        self.enter()
    }
}

impl Frontend for Terminal {
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        Ok(match self.poll(timeout, events)? {
            Status::Open => FrontendStatus::Open,
            Status::Interrupted => FrontendStatus::CloseRequested,
            Status::Ended => FrontendStatus::Ended,
        })
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        Self::present(self, list);
        Ok(())
    }

    fn set_canvas(&mut self, canvas: Canvas) {
        (self.canvas, self.told) = (canvas, canvas);
        self.resize(self.grid.view.width as u16, self.grid.view.height as u16);
    }

    fn ticks_per_frame(&self) -> u32 {
        2
    }

    fn is_ready(&self) -> bool {
        Self::is_ready(self)
    }

    fn is_stale(&self) -> bool {
        Self::is_stale(self)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.signals = None;
        modes::leave();
    }
}

fn is_control(event: &device::Event, letter: char) -> bool {
    matches!(event, device::Event::Key(key) if key.kind == KeyEventKind::Press
        && key.modifiers == KeyModifiers::CONTROL
        && key.code == KeyCode::Char(letter))
}

/// Reads on a thread, which times each key as it arrives and keeps a hung-up terminal, whose reads
/// never return, from holding up the exit.
fn read_device(owner: &Arc<()>) -> io::Result<Receiver<io::Result<(Instant, device::Event)>>> {
    let (sender, receiver) = channel();
    let owner = Arc::downgrade(owner);
    std::thread::Builder::new().name("terminal input".into()).spawn(move || {
        while owner.strong_count() > 0 {
            let event = match device::poll(Duration::from_millis(250)) {
                Ok(false) => continue,
                ready => ready.and_then(|_| device::read()),
            };
            let failed = event.is_err();
            if sender.send(event.map(|event| (Instant::now(), event))).is_err() || failed {
                break;
            }
        }
    })?;
    Ok(receiver)
}
