//! One typeface in one weight.

use swash::CacheKey;

use super::bitmap::BitmapFace;
use super::outline::OutlineFace;

pub(crate) struct Face {
    /// No other face of this process has it, so it can key a cache.
    pub id: u64,
    pub shapes: Shapes,
}

pub(crate) enum Shapes {
    Outlines(OutlineFace),
    Pixels(BitmapFace),
}

impl Face {
    pub(super) fn new(shapes: Shapes) -> Self {
        Self { id: CacheKey::new().value(), shapes }
    }

    /// A test of whether it has a character.
    pub(crate) fn characters(&self) -> Box<dyn Fn(char) -> bool + '_> {
        match &self.shapes {
            Shapes::Outlines(face) => {
                let map = face.tables().charmap();
                Box::new(move |character| map.map(character) != 0)
            }
            Shapes::Pixels(face) => Box::new(|character| face.find(character).is_some()),
        }
    }
}
