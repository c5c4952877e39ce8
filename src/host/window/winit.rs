//! The winit window as a frontend, with a frame buffer to paint for it.

use std::io;
use std::time::Duration;

use anglerfish_core::draw::DrawList;
use anglerfish_core::input::Event;
use anglerfish_core::runner::{Frontend, FrontendStatus};
use anglerfish_winit::Window;

use crate::host::frame_buffer::FrameBuffer;

pub(super) struct WinitFrontend {
    window: Window,
    frame: FrameBuffer,
    /// winit tells a key's label only when it is pressed, and prompts need it before.
    labels: Vec<Event>,
}

impl WinitFrontend {
    pub(super) fn new(window: Window) -> Self {
        Self { window, frame: FrameBuffer::new(), labels: anglerfish_minifb::key_labels() }
    }
}

impl Frontend for WinitFrontend {
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        events.append(&mut self.labels);
        Ok(self.window.wait(timeout, events))
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        let size = self.window.viewport();
        self.window.describe(list.descriptions());
        self.window.present(self.frame.paint(list, size), size)
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> io::Result<()> {
        self.window.set_fullscreen(is_fullscreen);
        Ok(())
    }

    fn wants_descriptions(&self) -> bool {
        true
    }

    fn has_focus(&self) -> bool {
        self.window.has_focus()
    }

    fn is_stale(&self) -> bool {
        self.window.is_stale()
    }
}
