//! Colours and images: what [`assets`](crate::assets) decodes and [`draw`](crate::draw) shows.

mod budget;
mod color;
mod image;
mod ink;

pub(crate) use budget::PixelBudget;
pub use color::Color;
pub(crate) use color::product;
pub use image::{Image, Images};
