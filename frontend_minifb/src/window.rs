//! The open window.

use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use anglerfish_core::draw::{Canvas, Letterbox};
use anglerfish_core::glam::Vec2;
use anglerfish_core::input::{Button, Event};
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::callback::{self, Call, Callback};
use crate::keyboard::Keyboard;
use crate::system::{self, Heard, Listener, System};

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

/// A resizable window that shows the canvas, letterboxed. The [crate] page has an example.
pub struct Window {
    device: minifb::Window,
    /// On Windows, minifb paints from the last pixels that it was given, at any later time. So they are a
    /// copy that is kept here, and dropped after the window.
    kept: Vec<u32>,
    system: System,
    listener: Option<Listener>,
    title: String,
    /// At the size that the app was last told of.
    canvas: Canvas,
    /// The size to return to, while it fills the screen.
    windowed: Option<(usize, usize)>,
    calls: Receiver<Call>,
    keyboard: Keyboard,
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
        let cause =
            "this window can ask for it only under X11; use the desktop's own button or shortcut";
        let listener = self
            .listener
            .as_ref()
            .ok_or_else(|| io::Error::new(io::ErrorKind::Unsupported, cause))?;
        listener.set_fullscreen(is_fullscreen, windowed)?;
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
    /// Outside X11, buttons are sampled and not queued, so call this every few milliseconds.
    pub fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        let mut heard = Vec::new();
        self.device.update();
        // Both connections get the same keys. Once one has no more, the other has had all of its own.
        while self.listener.as_mut().is_some_and(|listener| listener.read(&mut heard)) {
            self.device.update();
        }
        self.read_keys(heard);
        self.sample_mouse();
        let focused = system::has_focus(&self.device);
        match (std::mem::replace(&mut self.focused, focused), focused) {
            (true, false) => self.keyboard.blur(&mut self.pending),
            // The user may have changed the layout meanwhile.
            (false, true) if self.system == System::Windows => {
                self.pending.extend(system::key_labels());
            }
            _ => {}
        }
        events.append(&mut self.pending);
        self.device.is_open() && !self.keyboard.wants_to_close
    }

    /// Whether it had the keyboard at the last [`poll`](Self::poll).
    pub fn has_focus(&self) -> bool {
        self.focused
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
        if self.system == System::Windows {
            // The old copy goes only once minifb has the new one.
            let copy = pixels.to_vec();
            self.device.update_with_buffer(&copy, width, height).map_err(io::Error::other)?;
            self.kept = copy;
        } else {
            self.device.update_with_buffer(pixels, width, height).map_err(io::Error::other)?;
        }
        self.sample_mouse();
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
        let ((sender, calls), system) = (channel(), System::of(&device));
        device.set_input_callback(Box::new(Callback::new(sender)));
        Ok(Self {
            listener: Listener::of(&device),
            device,
            kept: Vec::new(),
            system,
            title: title.into(),
            canvas,
            windowed: None,
            calls,
            keyboard: Keyboard::new(system),
            pending: Vec::new(),
            pointer: None,
            buttons: [false; BUTTONS.len()],
            focused: false,
            presented: (0, 0),
        })
    }

    /// Turns minifb's calls, and what the listener has `heard` in the same time, into events.
    fn read_keys(&mut self, heard: Vec<Heard>) {
        self.keyboard.calls.extend(self.calls.try_iter().chain(callback::alts()));
        if self.listener.is_some() {
            self.keyboard.drop_character_keys();
        }
        for heard in heard {
            match heard {
                Heard::Key(place, is_down) => {
                    self.keyboard.follow(place, is_down, &mut self.pending);
                }
                Heard::Label(label) => self.pending.push(label),
                Heard::Mouse(pixel, event) => {
                    self.point_at(Some(pixel));
                    self.pending.push(event);
                }
            }
        }
        self.keyboard.drain(Instant::now(), &mut self.pending);
    }

    /// Turns what the last update changed of the size and the mouse into events.
    fn sample_mouse(&mut self) {
        let canvas = self.letterbox().canvas();
        if std::mem::replace(&mut self.canvas, canvas) != canvas {
            self.pending.push(Event::Resize(canvas.size()));
        }
        self.point_at(self.device.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from));
        if self.listener.is_some() {
            return;
        }
        for ((source, button), held) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.device.get_mouse_down(source);
            if std::mem::replace(held, down) != down {
                self.pending.push(if down {
                    Event::ButtonDown(button)
                } else {
                    Event::ButtonUp(button)
                });
            }
        }
        let turn = self.device.get_scroll_wheel();
        self.pending.extend(turn.map(|(_, turn)| Event::Wheel(self.system.notches(turn))));
    }

    fn point_at(&mut self, pixel: Option<Vec2>) {
        let pointer = pixel.and_then(|pixel| self.letterbox().to_canvas(pixel));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.pending.push(Event::Pointer(pointer));
        }
    }
}
