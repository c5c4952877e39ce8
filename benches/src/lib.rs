//! The workloads of `benches/compare`.
//!
//! Each calls the public API, and checks its result against the peer's before it times anything.

pub mod collide;
pub mod frame;
pub mod growth;
pub mod measure;
pub mod order;
pub mod raster;
pub mod tweens;
