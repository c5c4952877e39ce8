//! Random frames that use every command.

use std::sync::LazyLock;

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{
    Align, Blend, CANVAS, Camera, Canvas, Color, DrawList, Light, Rect, Sampling, Sprite, Text,
};
use anglerfish_core::math::{Rng, Vec2, vec2};

use crate::{noise, rock};

static IMAGES: LazyLock<[Image; 6]> = LazyLock::new(|| {
    [(0, 0), (1, 1), (8, 8), (33, 17), (150, 90), (300, 3)].map(|(w, h)| noise(w, h))
});

static ROCK: LazyLock<Image> = LazyLock::new(|| rock(96, 64));

const ABSURD: [f32; 12] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    3e9,
    -7e8,
    1e5,
    1e-30,
    -0.0,
    0.0,
    -1.0,
];

/// A source of commands for a target with `scale` pixels to a canvas unit.
pub(crate) struct Scene {
    rng: Rng,
    scale: Vec2,
    absurd: bool,
}

impl Scene {
    pub(crate) fn new(seed: u64, width: usize, height: usize) -> Self {
        Self {
            rng: Rng::new(seed),
            scale: vec2(width as f32, height as f32) / CANVAS,
            absurd: false,
        }
    }

    /// Makes one number in six NaN, infinite, huge, tiny or negative.
    pub(crate) fn absurd(self, absurd: bool) -> Self {
        Self { absurd, ..self }
    }

    pub(crate) fn list(mut self, commands: usize) -> DrawList {
        let mut list = DrawList::new();
        for _ in 0..commands {
            self.command(&mut list);
        }
        list
    }

    /// The same with paths, pieces, and unmixed, opaque and soft sprites too, through a camera on any canvas.
    pub(crate) fn list_on(mut self, canvas: Canvas, commands: usize) -> DrawList {
        let mut list = DrawList::on(canvas);
        let camera = Camera { center: CANVAS / 2.0, zoom: canvas.size().x / CANVAS.x };
        list.through(camera, |list| (0..commands).for_each(|_| self.any_command(list)));
        list
    }

    fn any_command(&mut self, list: &mut DrawList) {
        let (rect, color) = (self.rect(), self.color());
        let points: Vec<Vec2> = (0..self.rng.below(7)).map(|_| self.point()).collect();
        match self.rng.below(16) {
            0 => list.polygon(&points, color),
            1 => list.polygon_outline(&points, self.number(0.0, 60.0), color),
            2 => list.polyline(&points, self.number(0.0, 60.0), color),
            3 => list.nine_slice(
                &self.sprite(rect),
                Rect::new(2.0, 3.0, self.number(0.0, 9.0), 2.0),
                rect,
            ),
            4 => {
                list.tile(
                    &self.sprite(rect).size(vec2(self.number(40.0, 99.0), 70.0)),
                    self.rect(),
                );
            }
            5 | 6 => list.sprite(self.sprite(rect).sampling(Sampling::Nearest)),
            7 => list.sprite(self.sprite(rect).sampling(Sampling::Smooth)),
            8 | 9 => list.sprite(
                Sprite::new(&ROCK, rect.center()).size(rect.size()).flip(self.coin(), self.coin()),
            ),
            10 | 11 => {
                let spacing = self.number(0.0, 60.0);
                for _ in 0..3 {
                    let rect = self.rect();
                    list.sprite(self.sprite(rect).soft(spacing));
                }
            }
            _ => self.command(list),
        }
    }

    fn command(&mut self, list: &mut DrawList) {
        let (rect, color, size) = (self.rect(), self.color(), self.number(0.0, 90.0));
        match self.rng.below(16) {
            0 => list.gradient(rect, color, self.color()),
            1 => list.rounded(rect, size, color),
            2 => list.outline(rect, size, self.number(0.0, 30.0), color),
            3 => list.line(self.point(), self.point(), size, color),
            4 => list.text(self.text(rect).color(color)),
            5..=7 => list.clipped(rect, |list| (0..2).for_each(|_| self.command(list))),
            8 => {
                for rays in [0, 1 + self.rng.below(40)] {
                    let reach: Vec<f32> = (0..rays).map(|_| self.number(0.0, 500.0)).collect();
                    let (center, radius) = (self.point(), self.number(0.0, 700.0));
                    list.light(Light { center, radius, color: self.color() }, &reach);
                }
                list.shade(color, Color::hex(0xC0_C0C0));
            }
            9 => {
                let (image, sprite) = (&IMAGES[1 + self.rng.below(3) as usize], self.sprite(rect));
                let size = image.size() / self.scale;
                let sprite =
                    if self.coin() { sprite } else { Sprite::new(image, Vec2::ZERO).size(size) };
                let copies = [(); 12].map(|()| {
                    ((self.point() * self.scale).round() / self.scale + size / 2.0, self.color())
                });
                list.particles(sprite, copies);
            }
            _ => list.sprite(self.sprite(rect)),
        }
    }

    fn sprite(&mut self, rect: Rect) -> Sprite {
        let image = &IMAGES[self.rng.below(6) as usize];
        let sprite = Sprite::new(image, rect.center());
        let sprite = match self.rng.below(5) {
            0 => {
                let corner = (rect.min() * self.scale).round();
                Sprite::new(image, (corner + image.size() / 2.0) / self.scale)
                    .size(image.size() / self.scale)
            }
            1 => sprite.size(rect.size()).flip(self.coin(), self.coin()),
            2 => sprite.scale(self.number(0.1, 12.0)),
            3 => {
                let [x, y, w, h] = [(); 4].map(|()| self.number(-4.0, 40.0));
                sprite.source(Rect::new(x, y, w, h)).size(rect.size())
            }
            _ => sprite.size(rect.size()).rotate(self.number(-7.0, 7.0)).flip(self.coin(), false),
        };
        let tint = if self.coin() { self.color() } else { Color::WHITE };
        let blends = [Blend::Alpha, Blend::Add, Blend::Alpha, Blend::Add, Blend::SoftLight];
        sprite.tint(tint).blend(blends[self.rng.below(5) as usize])
    }

    fn text(&mut self, rect: Rect) -> Text<'static> {
        let [caret, from, to] = [(); 3].map(|()| self.rng.below(30) as usize);
        Text::new("Ångler e\u{301}\r\n\u{1b}gj \u{1F41F}", rect)
            .size(self.number(4.0, 150.0))
            .align(if self.coin() { Align::Center } else { Align::Right })
            .bold(self.coin())
            .wrap(self.coin())
            .scroll(self.number(-20.0, 20.0))
            .caret(Some(caret))
            .selection(from..to)
    }

    fn coin(&mut self) -> bool {
        self.rng.below(2) == 0
    }

    fn number(&mut self, low: f32, high: f32) -> f32 {
        if self.absurd && self.rng.below(6) == 0 {
            return ABSURD[self.rng.below(12) as usize];
        }
        self.rng.range(low, high)
    }

    /// Often off the canvas, so that commands cross every edge.
    fn point(&mut self) -> Vec2 {
        vec2(self.number(-300.0, 1300.0), self.number(-300.0, 740.0))
    }

    fn rect(&mut self) -> Rect {
        let corner = self.point();
        Rect::new(corner.x, corner.y, self.number(0.0, 900.0), self.number(0.0, 700.0))
    }

    fn color(&mut self) -> Color {
        let [r, g, b, a] = [(); 4].map(|()| self.rng.below(256) as u8);
        Color::rgba(r, g, b, if self.coin() { a } else { 255 })
    }
}
