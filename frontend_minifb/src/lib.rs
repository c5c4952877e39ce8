//! The window frontend of Anglerfish: window events in, framebuffer out.
//!
//! It wraps minifb and makes up for its gaps: taps and clicks shorter than a frame, keys that stick after
//! focus is lost, keys that are named differently on each system, and a pointer that ignores letterboxing.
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

mod callback;
mod keyboard;
mod keys;
mod system;
mod window;

pub use system::key_labels;
pub use window::Window;
