//! Reads the chunks of an Aseprite file, as Aseprite's `docs/ase-file-specs.md` lays them out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::blend::BlendMode;
use super::document::{Cel, Depth, Document, Frame, Grid, Layer, Rgba, TileFormat, Tileset};
use super::notes::Notes;
use super::reader::{Parsed, Parts, Reader, damaged};
use crate::assets::sheet::details::{self, Details, LayerKind};
use crate::assets::sheet::{Tag, UserData};
use crate::assets::{Image, PixelBudget};
use crate::draw::Color;
use crate::time::Millis;

/// Groups are drawn by recursion, so their depth is limited.
const DEEPEST: usize = 256;

struct Parser<'a> {
    document: Document<'a>,
    has_layer_opacity: bool,
    /// The last layer read, after the groups that it is in.
    lineage: Vec<usize>,
    palette: Arc<[Rgba; 256]>,
    /// Once there is a new palette chunk, the old kinds only repeat it, without alpha.
    has_new_palette: bool,
    /// Those of the frame being read.
    cels: BTreeMap<usize, Cel>,
    pixels: PixelBudget,
    parts: Parts,
    notes: Notes,
}

pub(super) fn parse(bytes: &[u8]) -> Parsed<(Document<'_>, Details)> {
    let mut file = Reader(bytes);
    let mut header = Reader(&file.take(128)?[6..]);
    let (frames, size) = (header.word()?, header.size()?);
    if frames == 0 || size.contains(&0) {
        return Err(damaged("it has no pixels"));
    }
    let depth = match header.word()? {
        8 => Depth::Indexed,
        16 => Depth::Grey,
        32 => Depth::Rgba,
        bits => return Err(damaged(format_args!("a pixel cannot have {bits} bits"))),
    };
    let (flags, default_time, _, transparent) =
        (header.dword()?, header.word()?, header.take(8)?, header.byte()?);
    let (_, [across, down]) = (header.take(5)?, header.array()?);
    let (layers, grids, tilesets) = Default::default();
    let composes_groups = flags & 2 != 0;
    let mut parser = Parser {
        document: Document {
            size,
            depth,
            transparent,
            composes_groups,
            layers,
            frames: Vec::new(),
            grids,
            tilesets,
        },
        has_layer_opacity: flags & 1 != 0,
        lineage: Vec::new(),
        palette: Arc::new([[0, 0, 0, 255]; 256]),
        has_new_palette: false,
        cels: BTreeMap::new(),
        pixels: PixelBudget::default(),
        parts: Parts::default(),
        notes: Notes::default(),
    };
    (0..frames).try_for_each(|_| parser.frame(&mut file, default_time))?;
    let Parser { document, notes: Notes { mut details, mut warnings, .. }, .. } = parser;
    let is_broken = |tag: &&Tag| tag.frames.is_empty() || tag.frames.end > document.frames.len();
    if let Some(tag) = details.tags.iter().find(is_broken) {
        return Err(damaged(format_args!("tag `{}` names missing frames", tag.name)));
    }
    if across != down && across.min(down) > 0 {
        warnings.add(
            "",
            None,
            format_args!("its pixels are {across}:{down}, and are shown square"),
        );
    }
    details.warnings = warnings.take();
    Ok((document, details))
}

impl<'a> Parser<'a> {
    fn frame(&mut self, file: &mut Reader<'a>, default_time: u16) -> Parsed<()> {
        let (0xF1FA, mut frame) = file.block()? else {
            return Err(damaged("a frame lacks its magic number"));
        };
        let (old_count, time, _, count) =
            (frame.word()?, frame.word()?, frame.word()?, frame.dword()?);
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            self.parts.count()?;
            let (kind, mut chunk) = frame.block()?;
            if matches!(kind, 0x0004 | 0x0011 | 0x2019) && self.document.frames.is_empty() {
                self.notes.start_sprite();
            }
            match kind {
                0x0004 if !self.has_new_palette => self.old_palette(&mut chunk, 255)?,
                0x0011 if !self.has_new_palette => self.old_palette(&mut chunk, 63)?,
                0x0004 | 0x0011 => {}
                0x2004 => self.layer(&mut chunk)?,
                0x2005 => self.cel(&mut chunk)?,
                0x2018 => self.tags(&mut chunk)?,
                0x2019 => self.new_palette(&mut chunk)?,
                0x2023 => self.tileset(&mut chunk)?,
                _ => self.notes.chunk(kind, &mut chunk, &mut self.parts)?,
            }
        }
        let time = Millis(if time == 0 { default_time } else { time }.into());
        let (palette, cels) = (Arc::clone(&self.palette), std::mem::take(&mut self.cels));
        self.document.frames.push(Frame { time, palette, cels });
        Ok(())
    }

    /// A pixel is one byte, so entries past 255 are never drawn.
    fn set_color(&mut self, index: usize, color: Rgba) {
        if let Some(entry) = Arc::make_mut(&mut self.palette).get_mut(index) {
            *entry = color;
        }
    }

    /// `full` is the value of a channel at its brightest.
    fn old_palette(&mut self, chunk: &mut Reader<'_>, full: u16) -> Parsed<()> {
        let mut start = 0;
        for _ in 0..chunk.word()? {
            start += usize::from(chunk.byte()?);
            // A count of 0 stands for 256.
            for index in start..=start + usize::from(chunk.byte()?.wrapping_sub(1)) {
                let scaled = |channel: u8| (u16::from(channel).min(full) * 255 / full) as u8;
                let [r, g, b] = chunk.array()?.map(scaled);
                self.set_color(index, [r, g, b, 255]);
            }
        }
        Ok(())
    }

    fn new_palette(&mut self, chunk: &mut Reader<'_>) -> Parsed<()> {
        self.has_new_palette = true;
        let (_, first, last, _) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.take(8)?);
        for index in first..=last {
            let has_name = chunk.word()? & 1 != 0;
            self.set_color(index as usize, chunk.array()?);
            has_name.then(|| chunk.string()).transpose()?;
        }
        Ok(())
    }

    fn layer(&mut self, chunk: &mut Reader<'_>) -> Parsed<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let (flags, kind, level, _) = (chunk.word()?, chunk.word()?, chunk.word()?, chunk.size()?);
        let (blend, opacity, _, name) =
            (chunk.word()?, chunk.byte()?, chunk.take(3)?, chunk.string()?);
        let (Some(&blend), ..=2) = (BlendMode::ALL.get(usize::from(blend)), kind) else {
            return Err(damaged(format_args!("layer `{name}` is of an unknown kind")));
        };
        let layers = &mut self.document.layers;
        let under = self.lineage.get(usize::from(level)).map(|&index| &layers[index]);
        let rank = under.map_or(0, |under| under.rank + 1);
        self.lineage.truncate(level.into());
        if self.lineage.len() == DEEPEST {
            return Err(format!("groups are nested past the limit of {DEEPEST}"));
        }
        let parent = self.lineage.last().copied();
        self.lineage.push(layers.len());
        let is_background = flags & BACKGROUND != 0;
        let shows = flags & (VISIBLE | REFERENCE) == VISIBLE
            && parent.is_none_or(|parent| layers[parent].shows);
        let (blend_name, blend) = if is_background { BlendMode::ALL[0] } else { blend };
        let opacity = if self.has_layer_opacity && !is_background { opacity } else { 255 };
        self.notes.add_layer(details::Layer {
            name: name.clone(),
            kind: match kind {
                1 => LayerKind::Group,
                2 => LayerKind::Tilemap,
                _ if flags & REFERENCE != 0 => LayerKind::Reference,
                _ if is_background => LayerKind::Background,
                _ => LayerKind::Image,
            },
            group: parent,
            visible: shows,
            // Only the flag for groups gives one an opacity. Without it, files have 0 there.
            opacity: if kind == 1 && !self.document.composes_groups { 255 } else { opacity },
            blend: blend_name.to_owned(),
            cels: Vec::new(),
            user_data: UserData::default(),
        });
        let tileset = (kind == 2).then(|| chunk.dword()).transpose()?;
        layers.push(Layer { name, parent, rank, shows, is_background, blend, opacity, tileset });
        Ok(())
    }

    fn cel(&mut self, chunk: &mut Reader<'a>) -> Parsed<()> {
        let layer = usize::from(chunk.word()?);
        if layer >= self.document.layers.len() {
            return Err(damaged("a cel is on a missing layer"));
        }
        let position = [chunk.short()?.into(), chunk.short()?.into()];
        let (opacity, kind, z_index, _) =
            (chunk.byte()?, chunk.word()?, chunk.short()?, chunk.take(5)?);
        let grid = match kind {
            1 => {
                let frame = self.document.frames.get(usize::from(chunk.word()?));
                let linked = frame.and_then(|frame| frame.cels.get(&layer));
                linked.ok_or_else(|| damaged("a cel is linked to a missing one"))?.grid
            }
            ..=3 => {
                let size = chunk.size()?;
                Image::check_size(size[0] as u32, size[1] as u32)?;
                let tile_format = (kind == 3).then(|| tile_format(chunk)).transpose()?;
                self.add_grid(Grid { size, data: chunk.0, is_packed: kind != 0, tile_format })?
            }
            _ => return Err(damaged("a cel is of an unknown kind")),
        };
        self.cels.insert(layer, Cel { position, opacity, z_index, grid });
        self.notes.add_cel(layer, grid, self.document.frames.len(), opacity, z_index);
        Ok(())
    }

    fn add_grid(&mut self, grid: Grid<'a>) -> Parsed<usize> {
        self.pixels.spend(grid.size[0].saturating_mul(grid.size[1]))?;
        self.document.grids.push(grid);
        Ok(self.document.grids.len() - 1)
    }

    fn tileset(&mut self, chunk: &mut Reader<'a>) -> Parsed<()> {
        const NAMES_A_FILE: u32 = 1;
        const HAS_TILES: u32 = 2;
        const ZERO_IS_EMPTY: u32 = 4;
        let (id, flags, count) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
        let (tile_size @ [width, height], _, name) =
            (chunk.size()?, chunk.take(16)?, chunk.string()?);
        self.notes.add_tileset(name);
        chunk.take(if flags & NAMES_A_FILE == 0 { 0 } else { 8 })?;
        let mut tiles = || {
            let (length, size) = (chunk.dword()?, [width, height.saturating_mul(count as usize)]);
            let data = chunk.take(length as usize)?;
            self.add_grid(Grid { size, data, is_packed: true, tile_format: None })
        };
        let grid = (flags & HAS_TILES != 0).then(&mut tiles).transpose()?;
        let empty = if flags & ZERO_IS_EMPTY == 0 { u32::MAX } else { 0 };
        self.document.tilesets.insert(id, Tileset { tile_size, grid, empty });
        Ok(())
    }

    fn tags(&mut self, chunk: &mut Reader<'_>) -> Parsed<()> {
        let (count, _) = (chunk.word()?, chunk.take(8)?);
        let tag = |_| {
            self.parts.count()?;
            let ([first, last], direction, repeat) = (chunk.size()?, chunk.byte()?, chunk.word()?);
            let (_, [r, g, b, _], name) = (chunk.take(6)?, chunk.array()?, chunk.string()?);
            Ok(Tag {
                name,
                frames: first..last + 1,
                reverse: matches!(direction, 1 | 3),
                ping_pong: matches!(direction, 2 | 3),
                repeat: (repeat > 0).then_some(repeat),
                // Since version 1.3, a chunk of user data follows and replaces this.
                user_data: UserData { color: Some(Color::rgb(r, g, b)), ..UserData::default() },
            })
        };
        let tags = (0..count).map(tag).collect::<Parsed<_>>()?;
        self.notes.add_tags(tags);
        Ok(())
    }
}

fn tile_format(chunk: &mut Reader<'_>) -> Parsed<TileFormat> {
    let bits @ (8 | 16 | 32) = chunk.word()? else {
        return Err(damaged("a tilemap is of an unknown kind"));
    };
    let (id, flip_x, flip_y) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
    let (flip_diagonal, _) = (chunk.dword()?, chunk.take(10)?);
    Ok(TileFormat { bytes: usize::from(bits / 8), id, flip_x, flip_y, flip_diagonal })
}
