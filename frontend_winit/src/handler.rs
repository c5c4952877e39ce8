//! What winit calls back: it makes the window, and gathers its events.

use std::io;
use std::rc::Rc;

use accesskit::Affine;
use accesskit_winit::{Adapter, WindowEvent as ReaderEvent};
use anglerfish_core::draw::{Canvas, Description, Letterbox, Role};
use anglerfish_core::input::Event;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use crate::access;
use crate::input::Input;

pub(crate) struct Handler {
    title: String,
    proxy: EventLoopProxy<accesskit_winit::Event>,
    /// Absent until the loop has first run.
    pub opened: Option<io::Result<(Rc<Window>, Adapter)>>,
    /// At the size that the app was last told of.
    canvas: Canvas,
    /// The window's pixels, and how many of them make a unit of the desktop.
    pub size: (usize, usize),
    density: f32,
    descriptions: Vec<Description>,
    pub input: Input,
    pub is_stale: bool,
    pub wants_to_close: bool,
}

impl Handler {
    pub(crate) fn new(
        canvas: Canvas,
        title: &str,
        proxy: EventLoopProxy<accesskit_winit::Event>,
    ) -> Self {
        Self {
            title: title.into(),
            proxy,
            opened: None,
            canvas,
            size: canvas.window_size(),
            density: 1.0,
            descriptions: Vec::new(),
            input: Input::default(),
            is_stale: true,
            wants_to_close: false,
        }
    }

    pub(crate) fn letterbox(&self) -> Letterbox {
        self.canvas.in_dense_window(self.size, self.density)
    }

    /// Tells screen readers and the input method of a frame's controls.
    pub(crate) fn describe(&mut self, descriptions: &[Description]) {
        if self.descriptions == descriptions {
            return;
        }
        let field = |all: &[Description]| {
            let is_field = |it: &&Description| {
                it.is_focused && matches!(it.role, Role::Field(_) | Role::Lines(_))
            };
            all.iter().find(is_field).map(|it| it.rect)
        };
        let (before, now) = (field(&self.descriptions), field(descriptions));
        self.descriptions = descriptions.to_vec();
        self.tell_readers();
        let Some(Ok((window, _))) = self.opened.as_ref().filter(|_| before != now) else { return };
        // An input method would take the keys that steer, so it is on only in a field.
        if before.is_some() != now.is_some() {
            window.set_ime_allowed(now.is_some());
            self.input.events.extend(now.is_none().then(|| Event::Composing(String::new())));
        }
        if let Some(rect) = now {
            let [scale, _, _, _, left, top] = self.to_window().as_coeffs();
            let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|it| f64::from(it) * scale);
            window.set_ime_cursor_area(
                PhysicalPosition::new(left + x, top + y),
                PhysicalSize::new(w, h),
            );
        }
    }

    /// From the canvas to the window's pixels.
    fn to_window(&self) -> Affine {
        let (width, height) = self.letterbox().size();
        let corner = [(self.size.0, width), (self.size.1, height)]
            .map(|(room, used)| (room as f64 - used as f64) / 2.0);
        Affine::translate((corner[0], corner[1]))
            * Affine::scale(width as f64 / f64::from(self.canvas.size().x))
    }

    fn tell_readers(&mut self) {
        let to_window = self.to_window();
        if let Some(Ok((_, adapter))) = &mut self.opened {
            adapter.update_if_active(|| access::tree(&self.title, &self.descriptions, to_window));
        }
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> io::Result<(Rc<Window>, Adapter)> {
        let (width, height) = self.canvas.window_size();
        let wanted = Window::default_attributes().with_title(&self.title);
        let wanted = wanted.with_inner_size(LogicalSize::new(width as u32, height as u32));
        // AccessKit must have it before it is shown.
        let window =
            event_loop.create_window(wanted.with_visible(false)).map_err(io::Error::other)?;
        let adapter = Adapter::with_event_loop_proxy(event_loop, &window, self.proxy.clone());
        window.set_visible(true);
        Ok((Rc::new(window), adapter))
    }

    fn measure(&mut self) {
        let Some(Ok((window, _))) = &self.opened else { return };
        let size = window.inner_size();
        self.size = (size.width.max(1) as usize, size.height.max(1) as usize);
        (self.density, self.is_stale) = (window.scale_factor() as f32, true);
        let canvas = self.letterbox().canvas();
        if std::mem::replace(&mut self.canvas, canvas) != canvas {
            self.input.events.push(Event::Resize(canvas.size()));
        }
        self.tell_readers();
    }
}

impl ApplicationHandler<accesskit_winit::Event> for Handler {
    /// A second window gets no `resumed`, since the loop has had its own.
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if cause != StartCause::Init {
            self.resumed(event_loop);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.opened.is_none() {
            self.opened = Some(self.open(event_loop));
            self.measure();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(Ok((window, adapter))) = &mut self.opened else { return };
        if window.id() != id {
            return;
        }
        adapter.process_event(window, &event);
        match event {
            WindowEvent::CloseRequested => self.wants_to_close = true,
            WindowEvent::RedrawRequested => self.is_stale = true,
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.measure(),
            event => self.input.translate(event, self.letterbox()),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.input.note(&event);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: accesskit_winit::Event) {
        match event.window_event {
            ReaderEvent::InitialTreeRequested => self.tell_readers(),
            ReaderEvent::ActionRequested(request) => {
                self.input.events.extend(access::events(&request, &self.descriptions));
            }
            ReaderEvent::AccessibilityDeactivated => {}
        }
    }
}
