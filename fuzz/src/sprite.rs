//! Aseprite files whose lengths and counts add up, whatever they hold.

use arbitrary::Arbitrary;
use miniz_oxide::deflate::compress_to_vec_zlib;

#[derive(Arbitrary, Debug)]
pub struct Sprite {
    size: [u8; 2],
    depth: Depth,
    flags: u8,
    transparent_index: u8,
    layers: (Layer, Vec<Layer>),
    palette: Vec<[u8; 4]>,
    /// The size of a tile, the tileset's flags, and bytes that are repeated to fill four tiles.
    tileset: ([u8; 2], u8, [u8; 7]),
    /// The first and the last frame of each, its direction and its repeats.
    tags: Vec<[u8; 4]>,
    /// Each goes after the chunk of that number.
    notes: Vec<(u8, Note)>,
    /// The time of each, and its cels.
    frames: Vec<(u16, Vec<Cel>)>,
}

/// A chunk that draws nothing.
#[derive(Arbitrary, Debug)]
enum Note {
    /// Its flags, and keys of up to eleven numbers.
    Slice(u8, Vec<[u8; 11]>),
    Text,
    /// The key of the map, and the kind and bytes of its one property.
    Property(u8, u8, Vec<u8>),
}

/// Bytes in a pixel.
#[derive(Arbitrary, Clone, Copy, Debug)]
enum Depth {
    Rgba = 4,
    Grey = 2,
    Indexed = 1,
}

#[derive(Arbitrary, Debug)]
struct Layer {
    flags: u8,
    kind: u8,
    level: u8,
    blend: u8,
    opacity: u8,
}

#[derive(Arbitrary, Debug)]
struct Cel {
    layer: u8,
    at: [i8; 2],
    opacity: u8,
    z_index: i8,
    content: Content,
}

#[derive(Arbitrary, Debug)]
enum Content {
    /// Its size, and bytes that are repeated to fill it.
    Pixels {
        size: [u8; 2],
        pattern: [u8; 7],
        is_packed: bool,
    },
    /// Its size, and tiles that are repeated to fill it.
    Tiles([u8; 2], [u8; 7]),
    LinkToFrame(u8),
}

fn words<const N: usize>(words: [u16; N]) -> Vec<u8> {
    words.map(u16::to_le_bytes).concat()
}

fn repeated(pattern: [u8; 7], length: usize) -> Vec<u8> {
    pattern.into_iter().cycle().take(length).collect()
}

/// A file, a frame or a chunk: its length, then its magic number or type, then its parts.
fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 6).to_le_bytes()[..], &words([kind]), &body].concat()
}

impl Sprite {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut chunks: Vec<_> = self.layers().map(Layer::chunk).collect();
        chunks.extend([self.palette_chunk(), self.tags_chunk(), self.tileset_chunk()]);
        let mut frames = Vec::new();
        for (time, cels) in &self.frames {
            chunks.extend(cels.iter().map(|cel| self.cel_chunk(cel)));
            for (after, note) in &self.notes {
                chunks.insert(usize::from(*after) % (chunks.len() + 1), note.chunk());
            }
            let count = chunks.len() as u16;
            frames.extend(block(0xF1FA, &[&words([count, *time, 0, count, 0]), &chunks.concat()]));
            chunks.clear();
        }
        let [width, height] = self.size.map(|side| u16::from(side % 24 + 1));
        let mut header = words([self.frames.len() as u16, width, height, 8 * self.depth as u16]);
        header.push(self.flags);
        header.resize(122, 0);
        header[22] = self.transparent_index;
        block(0xA5E0, &[&header, &frames])
    }

    fn layers(&self) -> impl Iterator<Item = &Layer> {
        [&self.layers.0].into_iter().chain(&self.layers.1)
    }

    fn frame(&self, number: u8) -> u16 {
        u16::from(number) % self.frames.len().max(1) as u16
    }

    fn palette_chunk(&self) -> Vec<u8> {
        let colors = [[0; 4]].iter().chain(&self.palette);
        let entries: Vec<u8> = colors.flat_map(|color| [&[0, 0][..], color].concat()).collect();
        let last = self.palette.len() as u16;
        block(0x2019, &[&words([last + 1, 0, 0, 0, last, 0, 0, 0, 0, 0]), &entries])
    }

    fn tileset_chunk(&self) -> Vec<u8> {
        let (size, flags, pattern) = self.tileset;
        let [width, height] = size.map(|side| u16::from(side % 6));
        let length = usize::from(4 * width * height) * self.depth as usize;
        let tiles = compress_to_vec_zlib(&repeated(pattern, length), 0);
        let head = words([0, 0, u16::from(flags ^ 6), 0, 4, 0, width, height]);
        block(0x2023, &[&head, &[0; 18], &(tiles.len() as u32).to_le_bytes(), &tiles])
    }

    fn tags_chunk(&self) -> Vec<u8> {
        let tag = |&[a, b, direction, repeat]: &[u8; 4]| {
            let [a, b] = [a, b].map(|number| self.frame(number));
            [
                words([a.min(b), a.max(b)]),
                vec![direction % 4, repeat],
                vec![0; 11],
                words([1]),
                vec![b't'],
            ]
            .concat()
        };
        let tags: Vec<u8> = self.tags.iter().flat_map(tag).collect();
        block(0x2018, &[&words([self.tags.len() as u16, 0, 0, 0, 0]), &tags])
    }

    fn cel_chunk(&self, cel: &Cel) -> Vec<u8> {
        let (kind, content) = match cel.content {
            Content::LinkToFrame(number) => (1, words([self.frame(number)])),
            Content::Tiles(size, pattern) => {
                let [width, height] = size.map(|side| u16::from(side % 8));
                let tiles =
                    compress_to_vec_zlib(&repeated(pattern, usize::from(width * height)), 0);
                // A tile is one byte here, with three bits for its number and one for each flip.
                let head = words([width, height, 8, 7, 0, 8, 0, 16, 0, 32, 0]);
                (3, [head, vec![0; 10], tiles].concat())
            }
            Content::Pixels { size, pattern, is_packed } => {
                let [width, height] = size.map(|side| u16::from(side % 24));
                let length = usize::from(width * height) * self.depth as usize;
                let pixels = repeated(pattern, length);
                let data = if is_packed { compress_to_vec_zlib(&pixels, 0) } else { pixels };
                (2 * u16::from(is_packed), [words([width, height]), data].concat())
            }
        };
        let layer = u16::from(cel.layer) % self.layers().count() as u16;
        let [x, y] = cel.at.map(|place| (place / 4) as u16);
        let head = [words([layer, x, y]), vec![cel.opacity], words([kind, cel.z_index as u16])];
        block(0x2005, &[&head.concat(), &[0; 5], &content])
    }
}

impl Note {
    fn chunk(&self) -> Vec<u8> {
        let dwords =
            |bytes: &[u8]| bytes.iter().flat_map(|&byte| [byte, 0, 0, 0]).collect::<Vec<u8>>();
        match self {
            Self::Slice(flags, keys) => block(
                0x2022,
                &[&dwords(&[keys.len() as u8, *flags, 0]), &[0, 0], &dwords(&keys.concat())],
            ),
            Self::Text => block(0x2020, &[&dwords(&[3]), b"\x01\0tRGBA"]),
            Self::Property(key, kind, bytes) => {
                block(0x2020, &[&dwords(&[4, 0, 1, key % 2, 1]), &[0, 0, kind % 0x15, 0], bytes])
            }
        }
    }
}

impl Layer {
    fn chunk(&self) -> Vec<u8> {
        let [flags, kind, level, blend, opacity] =
            [!self.flags, self.kind % 3, self.level % 3, self.blend % 19, self.opacity]
                .map(u16::from);
        block(0x2004, &[&words([flags, kind, level, 0, 0, blend, opacity, 0, 1]), b"L\0\0\0\0"])
    }
}
