//! Writes Aseprite files.

pub(crate) const RED: [u8; 4] = [255, 0, 0, 255];
pub(crate) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(crate) const BLUE: [u8; 4] = [0, 0, 255, 255];
pub(crate) const CLEAR: [u8; 4] = [0; 4];

pub(crate) fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub(crate) fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

pub(crate) fn packed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)
}

/// A header, a frame or a chunk: its length, then its magic number or type, then its parts.
pub(crate) fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 6).to_le_bytes()[..], &words(&[kind]), &body].concat()
}

pub(crate) fn palette(first: u32, colors: &[[u8; 4]]) -> Vec<u8> {
    let end = first + colors.len() as u32;
    let entries: Vec<u8> = colors.iter().flat_map(|color| [&[0, 0], &color[..]].concat()).collect();
    block(0x2019, &[&dwords(&[end, first, end - 1, 0, 0]), &entries])
}

pub(crate) fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

/// Each tag has a name, its first and last frame, a direction and a count of repeats.
pub(crate) fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Vec<u8> {
    let each = tags.iter().map(|&(name, frames, direction, repeat)| {
        [words(&frames), vec![direction], words(&[repeat, 0, 0, 0]), vec![1, 2, 3, 0], string(name)]
            .concat()
    });
    block(0x2018, &[&words(&[tags.len() as u16, 0, 0, 0, 0]), &each.collect::<Vec<_>>().concat()])
}

/// Each key has its frame, its bounds, and then what `flags` asks for.
pub(crate) fn slice(name: &str, flags: u32, keys: &[&[i32]]) -> Vec<u8> {
    let numbers: Vec<u32> = keys.concat().into_iter().map(|number| number as u32).collect();
    block(0x2022, &[&dwords(&[keys.len() as u32, flags, 0]), &string(name), &dwords(&numbers)])
}

pub(crate) struct SpriteFile {
    pub size: [u16; 2],
    pub depth: u16,
    pub flags: u16,
    /// The chunks of each.
    pub frames: Vec<Vec<Vec<u8>>>,
}

impl SpriteFile {
    pub(crate) fn new(size: [u16; 2], frames: impl Into<Vec<Vec<Vec<u8>>>>) -> Self {
        Self { size, depth: 32, flags: 1, frames: frames.into() }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let frame = |chunks: &Vec<Vec<u8>>| {
            let head = [words(&[0, 100, 0]), dwords(&[chunks.len() as u32])].concat();
            block(0xF1FA, &[&head, &chunks.concat()])
        };
        let frames: Vec<u8> = self.frames.iter().flat_map(frame).collect();
        let [width, height] = self.size;
        let head = words(&[self.frames.len() as u16, width, height, self.depth, self.flags]);
        block(0xA5E0, &[&head, &[0; 112], &frames])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub level: u16,
    pub blend: u16,
    pub opacity: u16,
}

impl Layer {
    pub(crate) const PLAIN: Self = Self { flags: 1, kind: 0, level: 0, blend: 0, opacity: 255 };

    pub(crate) fn chunk(self) -> Vec<u8> {
        let head =
            words(&[self.flags, self.kind, self.level, 0, 0, self.blend, self.opacity, 0, 1]);
        block(0x2004, &[&head, b"L", &dwords(&[0])])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cel {
    pub layer: u16,
    pub position: [i16; 2],
    pub opacity: u8,
    pub z_index: i16,
}

impl Cel {
    pub(crate) fn on(layer: u16) -> Self {
        Self { layer, position: [0, 0], opacity: 255, z_index: 0 }
    }

    pub(crate) fn pixels(self, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        self.chunk(2, &[words(&size), packed(pixels)].concat())
    }

    pub(crate) fn link(self, frame: u16) -> Vec<u8> {
        self.chunk(1, &words(&[frame]))
    }

    pub(crate) fn tiles(self, [width, height]: [u16; 2], tiles: &[u32]) -> Vec<u8> {
        let masks = dwords(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]);
        let head = [words(&[width, height, 32]), masks, vec![0; 10]].concat();
        self.chunk(3, &[head, packed(&dwords(tiles))].concat())
    }

    fn chunk(self, kind: u16, content: &[u8]) -> Vec<u8> {
        let [x, y] = self.position.map(|it| it as u16);
        let (place, order) = (words(&[self.layer, x, y]), words(&[kind, self.z_index as u16]));
        block(0x2005, &[&place, &[self.opacity], &order, &[0; 5], content])
    }
}
