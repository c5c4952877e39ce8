//! A window frontend for Anglerfish on winit and softbuffer: window events in, framebuffer out.
//!
//! It takes longer to build than the default window, and has what that cannot: input methods, the display's
//! full density, fullscreen on every system, screen readers, and all of Wayland.
//!
//! A game gets it by turning on the `anglerfish` crate's feature `winit`. On its own:
//!
//! ```no_run
//! use std::time::Duration;
//!
//! use anglerfish_core::{draw::Canvas, runner::FrontendStatus};
//! use anglerfish_winit::Window;
//!
//! let (mut window, mut events) = (Window::open(Canvas::DEFAULT, "Blue")?, Vec::new());
//! while window.wait(Duration::from_millis(16), &mut events) == FrontendStatus::Open {
//!     let (width, height) = window.viewport();
//!     window.present(&vec![0x00_40_80; width * height], (width, height))?;
//! }
//! # Ok::<(), std::io::Error>(())
//! ```

mod access;
mod event_loop;
mod handler;
mod input;
mod keys;
mod window;

pub use window::Window;
