//! Colours and images: what [`assets`](crate::assets) decodes and [`draw`](crate::draw) shows.

pub(crate) mod blend;
mod budget;
mod color;
mod decode;
mod image;
mod ink;
mod premultiply;
mod reduce;

pub(crate) use budget::PixelBudget;
pub use color::Color;
pub(crate) use color::product;
pub use image::{Image, Images};
pub(crate) use ink::{Ink, Opacity};
