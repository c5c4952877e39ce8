//! The open window.

use std::io;
use std::sync::mpsc::{Receiver, channel};

use anglerfish_core::draw::{Canvas, Letterbox};
use anglerfish_core::glam::Vec2;
use anglerfish_core::input::{Button, Event};
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::fullscreen;
use crate::keyboard::Keyboard;

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

/// A resizable window that shows the canvas, letterboxed. The [crate] page has an example.
pub struct Window {
    device: minifb::Window,
    title: String,
    /// At the size that the app was last told of.
    canvas: Canvas,
    /// The size to return to, while it fills the screen.
    windowed: Option<(usize, usize)>,
    keyboard: Receiver<Event>,
    /// Changes that were seen while presenting, for the next poll.
    pending: Vec<Event>,
    pointer: Option<Vec2>,
    buttons: [bool; BUTTONS.len()],
    focused: bool,
    /// The window's size when it was last presented.
    presented: (usize, usize),
}

impl Window {
    /// Whether there seems to be a display to open a window on.
    pub fn is_available() -> bool {
        let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(any(windows, target_os = "macos")) {
            !set("SSH_CONNECTION")
        } else {
            set("DISPLAY") || set("WAYLAND_DISPLAY")
        }
    }

    /// Opens a window for the default canvas.
    ///
    /// # Errors
    /// If there is no display, or it refuses.
    pub fn open(title: &str) -> io::Result<Self> {
        Self::open_on(Canvas::DEFAULT, title)
    }

    /// Opens a window of the canvas's [size](Canvas::window_size).
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_on(canvas: Canvas, title: &str) -> io::Result<Self> {
        Self::with_size(canvas, title, canvas.window_size())
    }

    /// Fills the screen, or returns to the size from before.
    ///
    /// # Errors
    /// If it is not an X11 window, since minifb has no call for this.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) -> io::Result<()> {
        let windowed = self.windowed.unwrap_or_else(|| self.device.get_size());
        fullscreen::set(&self.device, is_fullscreen, windowed)?;
        self.windowed = is_fullscreen.then_some(windowed);
        Ok(())
    }

    /// Opens the window again after the user closed it, for a program that has a question first.
    /// minifb cannot refuse a close.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn reopen(&mut self) -> io::Result<()> {
        *self = Self::with_size(self.canvas, &self.title, self.device.get_size())?;
        self.pending.push(Event::Blur);
        Ok(())
    }

    /// Adds the input since the last call to `events`, and returns whether the window is still open.
    ///
    /// Buttons are sampled, not queued, so call this every few milliseconds.
    pub fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        self.device.update();
        self.sample();
        events.append(&mut self.pending);
        self.device.is_open()
    }

    /// The width and height to draw at: the largest at which the canvas fits the window.
    pub fn viewport(&self) -> (usize, usize) {
        self.letterbox().size()
    }

    /// Whether the window needs a frame even if the picture has not changed, as after a resize.
    pub fn is_stale(&self) -> bool {
        self.presented != self.device.get_size()
    }

    /// Shows `0RGB` pixels in the middle of the window.
    ///
    /// # Errors
    /// If there are fewer pixels than the size says.
    pub fn present(&mut self, pixels: &[u32], (width, height): (usize, usize)) -> io::Result<()> {
        self.presented = self.device.get_size();
        self.device.update_with_buffer(pixels, width, height).map_err(io::Error::other)?;
        self.sample();
        Ok(())
    }

    fn letterbox(&self) -> Letterbox {
        self.canvas.in_window(self.device.get_size())
    }

    fn with_size(canvas: Canvas, title: &str, (width, height): (usize, usize)) -> io::Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
        let mut device =
            minifb::Window::new(title, width, height, options).map_err(io::Error::other)?;
        // The host keeps time.
        device.set_target_fps(0);
        let (sender, keyboard) = channel();
        device.set_input_callback(Box::new(Keyboard::new(sender)));
        Ok(Self {
            device,
            title: title.into(),
            canvas,
            windowed: None,
            keyboard,
            pending: Vec::new(),
            pointer: None,
            buttons: [false; BUTTONS.len()],
            focused: false,
            presented: (0, 0),
        })
    }

    /// Turns what the last update changed into events.
    fn sample(&mut self) {
        let letterbox = self.letterbox();
        let (device, events) = (&self.device, &mut self.pending);
        events.extend(self.keyboard.try_iter());

        if std::mem::replace(&mut self.canvas, letterbox.canvas()) != letterbox.canvas() {
            events.push(Event::Resize(self.canvas.size()));
        }
        let pixel = device.get_unscaled_mouse_pos(MouseMode::Pass);
        let pointer = pixel.and_then(|pixel| letterbox.to_canvas(pixel.into()));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            events.push(Event::Pointer(pointer));
        }
        for ((source, button), held) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = device.get_mouse_down(source);
            if std::mem::replace(held, down) != down {
                events.push(if down { Event::ButtonDown(button) } else { Event::ButtonUp(button) });
            }
        }
        events.extend(device.get_scroll_wheel().map(|(_, turn)| Event::Wheel(notches(turn))));

        // minifb 0.29 reports the opposite on macOS.
        let focused = device.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.focused, focused) && !focused {
            events.push(Event::Blur);
        }
    }
}

/// Converts the system's wheel units. On X11, minifb counts each notch's press and its release.
fn notches(turn: f32) -> f32 {
    if cfg!(windows) {
        turn / 12.0
    } else if cfg!(target_os = "macos") {
        turn
    } else if std::env::var_os("WAYLAND_DISPLAY").is_some() {
        turn / -15.0
    } else {
        turn / 2.0
    }
}
