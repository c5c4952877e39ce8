//! Colours and images: what [`assets`](crate::assets) decodes and [`draw`](crate::draw) shows.

mod color;
mod image;
mod ink;

pub use color::Color;
pub use image::{Image, Images};
