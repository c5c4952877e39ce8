//! Far-to-near ordering of translucent objects.
//!
//! Blending is right only when what lies behind is drawn first. So translucent objects are not drawn
//! as they are met: each is scheduled in an [`OrderTree`], which is walked once all are known.
//! A [`Stage`] does that for a whole frame of sprites, shapes and lights, seen through a camera.

mod fire;
mod stage;
mod tree;

pub use fire::{Fire, Particle};
pub use stage::{Plane, Stage};
pub use tree::OrderTree;
