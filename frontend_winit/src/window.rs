//! The open window.

use std::io;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Duration;

use anglerfish_core::draw::{Canvas, Description};
use anglerfish_core::input::Event;
use anglerfish_core::runner::FrontendStatus;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::event_loop::ControlFlow;
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use winit::window::Fullscreen;

use crate::event_loop::Lease;
use crate::handler::Handler;

type Device = Rc<winit::window::Window>;

/// A resizable window that shows the canvas, letterboxed. The [crate] page has an example.
pub struct Window {
    surface: Surface<Device, Device>,
    handler: Handler,
    lease: Lease,
}

impl Window {
    /// Opens a window of the canvas's [size](Canvas::window_size), in the desktop's units. A process can have
    /// one at a time, always on the same thread, and on macOS that is the main one.
    ///
    /// # Errors
    /// If there is no display, or it refuses.
    pub fn open(canvas: Canvas, title: &str) -> io::Result<Self> {
        let mut lease = Lease::take()?;
        let event_loop = lease.0.as_mut().ok_or(io::ErrorKind::NotConnected)?;
        let mut handler = Handler::new(canvas, title, event_loop.create_proxy());
        event_loop.set_control_flow(ControlFlow::Poll);
        while handler.opened.is_none() {
            if let PumpStatus::Exit(_) =
                event_loop.pump_app_events(Some(Duration::ZERO), &mut handler)
            {
                return Err(io::Error::other("the display has gone"));
            }
        }
        event_loop.set_control_flow(ControlFlow::Wait);
        let (device, adapter) = handler.opened.take().ok_or(io::ErrorKind::NotConnected)??;
        let surface =
            Context::new(Rc::clone(&device)).and_then(|it| Surface::new(&it, Rc::clone(&device)));
        handler.opened = Some(Ok((device, adapter)));
        Ok(Self { surface: surface.map_err(|error| failure(&error))?, handler, lease })
    }

    /// Waits until there is input or `timeout` has passed, and adds all that has come to `events`. A window
    /// that the user asks to close stays open until it is dropped.
    pub fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> FrontendStatus {
        let status =
            self.lease.0.as_mut().map(|it| it.pump_app_events(Some(timeout), &mut self.handler));
        events.append(&mut self.handler.input.events);
        match status {
            Some(PumpStatus::Continue) if std::mem::take(&mut self.handler.wants_to_close) => {
                FrontendStatus::CloseRequested
            }
            Some(PumpStatus::Continue) => FrontendStatus::Open,
            _ => FrontendStatus::Ended,
        }
    }

    /// Fills the screen that it is on, or returns to the size from before.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.surface.window().set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
    }

    /// Whether it has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.handler.input.has_focus
    }

    /// The width and height to draw at, in the display's own pixels: the largest at which the canvas fits.
    pub fn viewport(&self) -> (usize, usize) {
        self.handler.letterbox().size()
    }

    /// Whether the window needs a frame even if the picture has not changed, as after a resize.
    pub fn is_stale(&self) -> bool {
        self.handler.is_stale
    }

    /// Gives screen readers a frame's [descriptions](anglerfish_core::draw::DrawList::descriptions). The input
    /// method is on while one of them is a field with the focus.
    pub fn describe(&mut self, descriptions: &[Description]) {
        self.handler.describe(descriptions);
    }

    /// Shows `0RGB` pixels in the middle of the window.
    ///
    /// # Errors
    /// If the display does not take them.
    pub fn present(&mut self, pixels: &[u32], (width, height): (usize, usize)) -> io::Result<()> {
        let room = self.handler.size;
        let [across, down] =
            [room.0, room.1].map(|side| NonZeroU32::new(side as u32).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(across, down).map_err(|error| failure(&error))?;
        let mut buffer = self.surface.buffer_mut().map_err(|error| failure(&error))?;
        if room != (width, height) {
            buffer.fill(0);
        }
        let (left, top) = (room.0.saturating_sub(width) / 2, room.1.saturating_sub(height) / 2);
        for (to, from) in
            buffer.chunks_mut(room.0).skip(top).zip(pixels.chunks(width.max(1)).take(height))
        {
            let length = from.len().min(room.0);
            to[left..][..length].copy_from_slice(&from[..length]);
        }
        self.handler.is_stale = false;
        buffer.present().map_err(|error| failure(&error))
    }
}

fn failure(error: &SoftBufferError) -> io::Error {
    io::Error::other(error.to_string())
}
