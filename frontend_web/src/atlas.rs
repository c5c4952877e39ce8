//! Where each image lies in the one texture that holds them all.

use std::collections::BTreeMap;

use anglerfish_core::assets::Image;

/// Heights are rounded up to a multiple of this, so that similar images share a shelf.
const STEP: u32 = 8;

/// A square that is filled with rows of images. Nothing leaves it until all does.
pub(crate) struct Atlas {
    side: u32,
    shelves: Vec<Shelf>,
    /// By the address of an image's pixels and the corner of a part of it. The image is held, so that no
    /// other can come to have that address.
    places: BTreeMap<(usize, [u32; 2]), ([u32; 2], Image)>,
}

struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

impl Atlas {
    pub(crate) fn new(side: u32) -> Self {
        Self { side, shelves: Vec::new(), places: BTreeMap::new() }
    }

    pub(crate) fn side(&self) -> u32 {
        self.side
    }

    /// Where the part of `image` that starts at `corner` is, if it is there.
    pub(crate) fn find(&self, image: &Image, corner: [u32; 2]) -> Option<[u32; 2]> {
        self.places.get(&(image.pixels().as_ptr().addr(), corner)).map(|(place, _)| *place)
    }

    /// Gives a part a place, if there is room.
    pub(crate) fn add(
        &mut self,
        image: &Image,
        corner: [u32; 2],
        [width, height]: [u32; 2],
    ) -> Option<[u32; 2]> {
        let (side, height) = (self.side, height.next_multiple_of(STEP));
        let suits =
            |it: &Shelf| (height..=height * 5 / 4).contains(&it.height) && it.used + width <= side;
        let index = self.shelves.iter().position(suits).or_else(|| {
            let top = self.shelves.last().map_or(0, |last| last.top + last.height);
            (top + height <= side).then(|| {
                self.shelves.push(Shelf { top, height, used: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        let place = [shelf.used, shelf.top];
        shelf.used += width;
        self.places.insert((image.pixels().as_ptr().addr(), corner), (place, image.clone()));
        Some(place)
    }
}
