//! The picture that `asset dump --shot` writes, a band of rows at a time.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anglerfish::assets::Sheet;
use anglerfish::assets::map::{DrawOrder, Layer, Map, Orientation, World};
use anglerfish::draw::{CANVAS, Camera, DrawList, Rect, Sprite};
use anglerfish::host::{Error, Output, SignalGuard};
use anglerfish::math::Vec2;
use anglerfish::raster::Rasterizer;
use anglerfish::time::Millis;

const PAGE: [usize; 2] = [CANVAS.x as usize, CANVAS.y as usize];
const MOST_PIXELS: usize = 1 << 31;
/// For a map. A band of rows this wide takes 370 MB.
const WIDEST: usize = 128_000;
/// The most sprites that one page of the canvas's size may have.
const MOST_SPRITES: usize = 4_000_000;

pub(super) struct Shot<'a> {
    size: [usize; 2],
    subject: Subject<'a>,
}

enum Subject<'a> {
    /// Each map, with the point of it that is at the picture's top left corner.
    Maps(Vec<(&'a Map, Vec2)>, Millis),
    Sheet(&'a Sheet),
}

impl<'a> Shot<'a> {
    /// The picture has room for every layer's offset.
    pub(super) fn of_map(map: &'a Map, time: Millis) -> Result<Self, String> {
        let margin = |sign: f32| {
            map.layers.iter().fold(Vec2::ZERO, |most, it| most.max((sign * it.offset).ceil()))
        };
        let corner = map.bounds.min().floor() - margin(-1.0);
        Self::of_maps(map.bounds.max().ceil() + margin(1.0) - corner, vec![(map, corner)], time)
    }

    pub(super) fn of_world(world: &'a World, time: Millis) -> Result<Self, String> {
        let corner = world.bounds.min().floor();
        let maps = world.maps.iter().map(|placed| (&*placed.map, corner - placed.position));
        Self::of_maps(world.bounds.max().ceil() - corner, maps.collect(), time)
    }

    fn of_maps(size: Vec2, maps: Vec<(&'a Map, Vec2)>, time: Millis) -> Result<Self, String> {
        let size @ [width, height] = size.to_array().map(|side| side as usize);
        if width.min(height) == 0 {
            return Err("it has no size, so there is nothing to take a shot of".into());
        }
        if width.max(height) > WIDEST || width.saturating_mul(height) > MOST_PIXELS {
            return Err(format!(
                "a shot of {width} × {height} is past the limit of {WIDEST} pixels a side and {MOST_PIXELS} in all"
            ));
        }
        Ok(Self { size, subject: Subject::Maps(maps, time) })
    }

    pub(super) fn of_sheet(sheet: &'a Sheet) -> Self {
        let [width, height] = sheet.frame_size().to_array().map(|side| side as usize);
        Self { size: [width * sheet.frame_count(), height], subject: Subject::Sheet(sheet) }
    }

    pub(super) fn write(&self, output: &Output) -> Result<(), Error> {
        // A signal must not leave the draft behind.
        let signals = SignalGuard::new().map_err(Error::Signals)?;
        let written = output.write_with(|file| {
            let mut file = BufWriter::new(file);
            let mut encoder =
                png::Encoder::new(&mut file, self.size[0] as u32, self.size[1] as u32);
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            let (mut stream, mut bytes) = (writer.stream_writer()?, Vec::new());
            let mut write = |pixels: &[u32]| {
                if signals.is_signalled() {
                    return Err(io::Error::other("it was interrupted"));
                }
                bytes.clear();
                bytes.extend(pixels.iter().flat_map(|&pixel| straight(pixel)));
                stream.write_all(&bytes)
            };
            match &self.subject {
                Subject::Maps(maps, time) => paint(maps, *time, self.size, &mut write)?,
                Subject::Sheet(sheet) => frames_in_a_row(sheet, &mut write)?,
            }
            stream.finish()?;
            writer.finish()?;
            file.flush()
        });
        signals.release();
        Ok(written?)
    }
}

/// Takes pixels from left to right and then down, any number at a time.
type Sink<'a> = dyn FnMut(&[u32]) -> io::Result<()> + 'a;

fn straight(pixel: u32) -> [u8; 4] {
    let [alpha, channels @ ..] = pixel.to_be_bytes();
    let divide =
        |it: u8| ((u16::from(it) * 255 + u16::from(alpha / 2)) / u16::from(alpha)).min(255) as u8;
    let [r, g, b] = if matches!(alpha, 0 | 255) { channels } else { channels.map(divide) };
    [r, g, b, alpha]
}

fn frames_in_a_row(sheet: &Sheet, write: &mut Sink<'_>) -> io::Result<()> {
    let (pixels, stride) = (sheet.image().pixels(), sheet.image().width() as usize);
    for row in 0..sheet.frame_size().y as usize {
        for frame in 0..sheet.frame_count() {
            let Rect { x, y, w, .. } = sheet.sprite(frame, Vec2::ZERO).source;
            write(&pixels[(y as usize + row) * stride + x as usize..][..w as usize])?;
        }
    }
    Ok(())
}

/// Paints the picture as pages of the canvas's size, as a game would see them.
fn paint(
    maps: &[(&Map, Vec2)],
    time: Millis,
    [width, height]: [usize; 2],
    write: &mut Sink<'_>,
) -> io::Result<()> {
    let mut still = BTreeMap::new();
    for &(map, _) in maps {
        still
            .entry(std::ptr::from_ref(map))
            .or_insert_with(|| layers_as_tmxrasterizer_has_them(map));
    }
    let (mut list, mut rasterizer) = (DrawList::new(), Rasterizer::new().with_alpha());
    let (mut page, mut band) = (vec![0; PAGE[0] * PAGE[1]], vec![0; width * height.min(PAGE[1])]);
    for top in (0..height).step_by(PAGE[1]) {
        let rows = PAGE[1].min(height - top);
        for left in (0..width).step_by(PAGE[0]) {
            list.clear();
            let mut count = 0;
            for &(map, corner) in maps {
                let camera = Camera {
                    center: corner + Vec2::new(left as f32, top as f32) + CANVAS / 2.0,
                    zoom: 1.0,
                };
                for layer in &still[&std::ptr::from_ref(map)] {
                    map.sprites_at(
                        layer,
                        camera,
                        time,
                        |_| true,
                        |sprite| {
                            count += 1;
                            if count <= MOST_SPRITES {
                                list.sprite(on_whole_pixels(sprite));
                            }
                        },
                    );
                    if count > MOST_SPRITES {
                        let cause = format!(
                            "more pictures overlap than the limit of {MOST_SPRITES} to a screen"
                        );
                        return Err(io::Error::other(cause));
                    }
                }
            }
            rasterizer.render(&list, &mut page[..PAGE[0] * rows], PAGE[0], PAGE[1]);
            let columns = PAGE[0].min(width - left);
            for (to, from) in band.chunks_mut(width).zip(page.chunks(PAGE[0])) {
                to[left..][..columns].copy_from_slice(&from[..columns]);
            }
        }
        band.chunks(width).take(rows).try_for_each(&mut *write)?;
    }
    Ok(())
}

/// `tmxrasterizer` has no parallax. It also orders objects by their Y, where the editor and the kit
/// go by how low they are on the screen.
fn layers_as_tmxrasterizer_has_them(map: &Map) -> Vec<Cow<'_, Layer>> {
    let is_projected = matches!(map.orientation, Orientation::Isometric | Orientation::Oblique(_));
    let layers = map.layers.iter().map(|layer| {
        let mut layer = Cow::Borrowed(layer);
        if layer.parallax != Vec2::ONE {
            layer.to_mut().parallax = Vec2::ONE;
        }
        if is_projected && layer.draw_order == DrawOrder::TopDown && !layer.objects().is_empty() {
            layer.to_mut().draw_order = DrawOrder::Index;
            if let Some(objects) = layer.to_mut().objects_mut() {
                objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
            }
        }
        layer
    });
    layers.collect()
}

/// `tmxrasterizer` filters only what it stretches, flips or turns. It rounds an edge that is half way
/// through a pixel up, where the rasteriser rounds it down.
fn on_whole_pixels(mut sprite: Sprite) -> Sprite {
    let half = sprite.size / 2.0;
    if sprite.angle == 0.0 && sprite.size == sprite.source.size() && sprite.flip == [false; 2] {
        sprite.center = (sprite.center - half + 0.5).floor() + half;
    } else if sprite.angle == 0.0 {
        let is_tie = |edge: Vec2| (edge - edge.floor()).cmpeq(Vec2::splat(0.5));
        let ties = is_tie(sprite.center - half) | is_tie(sprite.center + half);
        sprite.center += Vec2::from(ties) * 0.01;
    }
    sprite
}
