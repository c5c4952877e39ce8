//! Contacts, queries and swept movement for circles, rectangles, capsules, polygons and chains.
//!
//! Test two [`Collider`]s with [`contact`], or put many in a [`Space`] to find every contact, watch
//! sensors, cast rays and slide shapes along walls. A [`Character`] walks and jumps among them. There
//! is no dynamics here: your game decides what a contact means.
//!
//! These rules hold throughout:
//!
//! - Shapes that only touch do not overlap.
//! - A normal is a unit vector that points towards the first shape, or the one that moves.
//! - Results are the same bits on every CPU. Queries, contacts and sensor events come in
//!   [`ColliderId`] order and ties go to the lower id, so they do not depend on how the space is
//!   indexed.
//! - No number causes a panic. A position that is NaN or beyond [`MAX_COORDINATE`] touches nothing.
//!
//! ```
//! use anglerfish_core::collision::{ALL_LAYERS, Collider, Shape, Space};
//! use anglerfish_core::math::vec2;
//!
//! let mut walls = Space::new();
//! walls.insert(Collider::new(Shape::rect(vec2(1.0, 500.0)), vec2(51.0, 0.0)));
//! walls.reindex();
//!
//! // However fast the ball moves, it stops at the wall and keeps its motion along it.
//! let slide = walls.slide(Shape::circle(1.0), vec2(0.0, 0.0), vec2(100.0, 30.0), ALL_LAYERS);
//! assert!(slide.position.abs_diff_eq(vec2(49.0, 30.0), 0.001));
//! assert_eq!(slide.normal, Some(vec2(-1.0, 0.0)));
//! ```

mod bounds;
mod broad;
mod cast;
mod character;
mod collider;
mod columns;
mod compact;
mod contact;
mod debug;
mod envelope;
mod grid;
mod index;
mod lanes;
mod movers;
mod narrow;
mod pairs;
mod platforms;
mod polygon;
mod probe;
mod query;
mod rim;
mod rows;
mod scratch;
mod sensor;
mod shape;
mod slide;
mod slots;
mod space;
mod sum;
mod sweep;
mod tiles;

pub use character::{Character, Touch};
pub use collider::{ALL_LAYERS, Collider};
pub use contact::{Contact, contact};
pub use narrow::ContactPair;
pub use polygon::PolygonError;
pub use query::Hit;
pub use sensor::SensorEvent;
pub use shape::{MAX_COORDINATE, Shape};
pub use slide::Slide;
pub use slots::ColliderId;
pub use space::Space;
pub use tiles::{SolidTiles, TileBlock};
