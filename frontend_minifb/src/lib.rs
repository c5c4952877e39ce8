//! The window frontend of Anglerfish: window events in, framebuffer out.
//!
//! It wraps minifb and makes up for its gaps: taps shorter than a frame, keys that stick after
//! focus is lost, a pointer that ignores letterboxing, and wheel units that differ by system.
//!
//! Most games reach it through the `anglerfish` crate's host. On its own:
//!
//! ```no_run
//! use anglerfish_minifb::Window;
//!
//! let mut window = Window::open("Blue")?;
//! let mut events = Vec::new();
//! while window.poll(&mut events) {
//!     let (width, height) = window.viewport();
//!     window.present(&vec![0x00_40_80; width * height], (width, height))?;
//! }
//! # Ok::<(), std::io::Error>(())
//! ```

mod fullscreen;
mod keyboard;
mod keys;
mod window;

pub use window::Window;
