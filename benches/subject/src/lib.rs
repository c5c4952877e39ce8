//! Our side of each workload whose peer is `release`.
//!
//! `benches/compare` builds this crate a second time inside the release's sources, so it may use
//! only the API that the release has.

pub mod cave;
pub mod dive;
pub mod frame;
pub mod pilot;
pub mod scene;
