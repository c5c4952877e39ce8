//! The event loop, of which winit lets a process make only one.

use std::cell::RefCell;
use std::io;
use std::mem::ManuallyDrop;

/// Screen readers send their requests through it.
pub(crate) type EventLoop = winit::event_loop::EventLoop<accesskit_winit::Event>;

// It is never dropped: Xlib may end the process from inside it, and would be entered again.
thread_local!(static IDLE: RefCell<Option<ManuallyDrop<EventLoop>>> = const { RefCell::new(None) });

/// The loop, for as long as a window is open.
pub(crate) struct Lease(pub Option<EventLoop>);

impl Lease {
    pub(crate) fn take() -> io::Result<Self> {
        if let Some(idle) = IDLE.take() {
            return Ok(Self(Some(ManuallyDrop::into_inner(idle))));
        }
        let mut builder = EventLoop::with_user_event();
        // As with the default window, only macOS needs the main thread.
        #[cfg(all(unix, not(target_os = "macos")))]
        winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
        #[cfg(windows)]
        winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
        Ok(Self(Some(builder.build().map_err(io::Error::other)?)))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        IDLE.set(self.0.take().map(ManuallyDrop::new));
    }
}
