//! The open terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anglerfish_core::draw::{Canvas, DrawList};
use anglerfish_core::input::{Event, Key, VirtualPad};
use anglerfish_core::runner::{Frontend, FrontendStatus};

use crate::abilities::{Abilities, Graphics, Medium};
use crate::blocks::Blocks;
use crate::cells::Cells;
use crate::color::Colors;
use crate::grid::View;
use crate::input::{Input, Reader, Report};
use crate::link::{Budget, Writer};
use crate::modes;
use crate::painter::Painter;
use crate::signals::{self, SignalGuard};
use crate::suspension::Suspension;

/// How long the first frame waits for the terminal's answers. Later ones still count.
const ANSWER_TIME: Duration = Duration::from_millis(150);

/// A program that ends sooner than this after asking waits for the answers, or its shell would get them.
const LONGEST_ANSWER_TIME: Duration = Duration::from_millis(400);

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
    reader: Reader,
    colors: Colors,
    graphics: Graphics,
    abilities: Abilities,
    asked: Instant,
    /// Absent while the terminal is opened and closed, which blocks on a terminal that has stalled.
    signals: Option<SignalGuard>,
    suspension: Suspension,
    ctrl_z_suspends: bool,
    /// As the app chose it.
    canvas: Canvas,
    /// At the size that the app was last told of.
    told: Canvas,
    input: Input,
    painter: Box<dyn Painter>,
    budget: Budget,
    writer: Writer,
}

impl Terminal {
    /// Takes over the terminal on standard output.
    ///
    /// # Errors
    /// If standard output is not a terminal, or its modes cannot be set.
    pub fn open(colors: Colors) -> io::Result<Self> {
        Self::open_with(colors, Graphics::Auto)
    }

    /// As [`open`](Self::open), with a choice of what the picture is made of.
    ///
    /// # Errors
    /// Also if it is to be pixels, and this crate is built without them.
    pub fn open_with(colors: Colors, graphics: Graphics) -> io::Result<Self> {
        if matches!(graphics, Graphics::Kitty | Graphics::Sixel) && !cfg!(feature = "pixels") {
            return Err(io::Error::other(
                "this program is built without the feature `terminal-pixels`",
            ));
        }
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("standard output is not a terminal"));
        }
        signals::catch()?;
        let mut terminal = Self {
            reader: Reader::spawn()?,
            colors,
            graphics,
            abilities: Abilities::from_environment(|name| std::env::var(name).unwrap_or_default()),
            asked: Instant::now(),
            signals: None,
            suspension: Suspension::catch()?,
            ctrl_z_suspends: cfg!(unix),
            canvas: Canvas::DEFAULT,
            told: Canvas::DEFAULT,
            input: Input::default(),
            painter: Box::new(Cells::new(View::default(), colors, Blocks::Halves)),
            budget: Budget::new(Instant::now()),
            writer: Writer::spawn(modes::write_frame)?,
        };
        modes::enter(&terminal.abilities.questions())?;
        terminal.start_afresh();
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
        while let Some((at, report)) = self.reader.next(std::mem::take(&mut wait))? {
            match &report {
                Report::Key(key) if key.is_control(Key::C) => return Ok(Status::Interrupted),
                Report::Key(key) if key.is_control(Key::Z) && self.ctrl_z_suspends => {
                    self.suspension.ask();
                    continue;
                }
                Report::Resize => self.start_afresh(),
                Report::Answer(answer) => {
                    self.abilities.hear(answer);
                    if self.abilities.are_known {
                        self.start_afresh();
                    }
                }
                _ => {}
            }
            self.input.translate(report, at, self.painter.view(), events);
        }
        if self.told != self.painter.view().canvas {
            self.told = self.painter.view().canvas;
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
            && (self.abilities.are_known || self.asked.elapsed() > ANSWER_TIME)
            && !self.suspension.is_wanted()
            && !self.budget.is_overdrawn(Instant::now())
    }

    /// Shows a frame, or drops it if the terminal is not [ready](Self::is_ready). Never blocks.
    pub fn present(&mut self, list: &DrawList) {
        if self.is_ready() {
            self.painter.present(list, &mut self.budget, &self.writer);
        }
    }

    /// Whether the screen needs a frame even if the picture has not changed, as after a resize.
    pub fn is_stale(&self) -> bool {
        self.painter.is_stale()
    }

    /// Takes the screen's size and abilities as they are now, so that the next frame is drawn whole.
    fn start_afresh(&mut self) {
        // A terminal that was never told its size reports zero.
        let size =
            crossterm::terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
        if let Ok(window) = crossterm::terminal::window_size()
            && let (Some(width @ 1..), Some(height @ 1..)) =
                (window.width.checked_div(window.columns), window.height.checked_div(window.rows))
        {
            self.abilities.cell = Some((width, height));
        }
        self.painter = match self.abilities.choose(self.graphics, self.colors) {
            Medium::Cells(blocks) => {
                Box::new(Cells::new(View::of(self.canvas, size.0, size.1), self.colors, blocks))
            }
            #[cfg(feature = "pixels")]
            medium => Box::new(crate::pixels::Pixels::new(
                self.canvas,
                size,
                self.abilities.cell,
                medium == Medium::Kitty,
            )),
            #[cfg(not(feature = "pixels"))]
            Medium::Kitty | Medium::Sixel => return,
        };
    }

    fn suspend(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        modes::leave();
        self.suspension.stop()?;
        self.input.blur(events);
        modes::enter("")?;
        self.start_afresh();
        Ok(())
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
        self.start_afresh();
    }

    fn set_virtual_pad(&mut self, pad: Option<&VirtualPad>) {
        self.input.set_pad(pad);
    }

    fn grain(&self) -> f32 {
        self.painter.grain()
    }

    fn has_focus(&self) -> bool {
        self.input.has_focus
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
        while !self.abilities.are_known
            && let Ok(Some((_, report))) =
                self.reader.next(LONGEST_ANSWER_TIME.saturating_sub(self.asked.elapsed()))
        {
            if let Report::Answer(answer) = report {
                self.abilities.hear(&answer);
            }
        }
        modes::leave();
    }
}
