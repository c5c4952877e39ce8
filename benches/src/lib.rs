//! The workloads of `benches/compare`.
//!
//! Each calls the public API, and checks its result against the peer's before it times anything.

pub mod collide;
pub mod dive;
pub mod editing;
pub mod editor_frame;
pub mod frame;
pub mod growth;
pub mod hour;
pub mod layout;
pub mod map;
pub mod measure;
pub mod order;
pub mod raster;
mod release;
pub mod screens;
pub mod tweens;

pub use anglerfish_subject::cave;
