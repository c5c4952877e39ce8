//! Fire and smoke from a fixed pool of particles.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::assets::Image;
use crate::draw::{Blend, Camera, Color, Sprite};
use crate::math::{self, Vec2, noise, smoothstep, vec2};

/// A plume of [`POOL`](Self::POOL) particles, each reborn at the base as it dies.
///
/// It holds no state: a particle is a function of the time. So a fire needs no stepping, costs nothing
/// when it is out of sight, and runs backwards when the game is rewound. Schedule each particle in an
/// [`OrderTree`](super::OrderTree) at its own depth, and things can stand inside the fire.
///
/// ```
/// use anglerfish_core::math::{Vec2, vec2};
/// use anglerfish_core::transparency::Fire;
///
/// let fire = Fire::new(Vec2::ZERO, vec2(0.0, -100.0), 20.0).seed(7);
/// assert_eq!(fire.particles(2.5).count(), Fire::POOL as usize);
/// assert!(fire.particles(2.5).all(|particle| (-100.0..=0.0).contains(&particle.at.y)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fire {
    base: Vec2,
    reach: Vec2,
    radius: f32,
    lifetime: f32,
    seed: u32,
}

/// One particle of a [`Fire`] at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// Its place in the pool.
    pub index: u32,
    /// Its centre.
    pub at: Vec2,
    /// How far it is behind the middle of the fire; negative in front. At most the fire's radius.
    pub depth: f32,
    /// Its diameter.
    pub size: f32,
    /// From 0 at its birth to 1 at its death.
    pub age: f32,
    /// The tint for a soft, white sprite: yellow, then red, then smoke.
    pub color: Color,
    /// Flame adds light and smoke hides it, which is why their order matters.
    pub blend: Blend,
}

impl Particle {
    /// The particle as `camera` sees it: a soft disc in its colour, for a game with no art of its own.
    pub fn sprite(self, camera: Camera) -> Sprite {
        static PUFF: LazyLock<Image> = LazyLock::new(|| {
            let pixel = |index: u16| {
                let offset = vec2((index % 32).into(), (index / 32).into()) / 15.5 - 1.0;
                [255, 255, 255, (255.0 * smoothstep(1.0, 0.0, offset.length())) as u8]
            };
            Image::from_rgba(32, 32, &(0..32 * 32).flat_map(pixel).collect::<Vec<_>>())
        });
        let size = Vec2::splat(self.size * camera.zoom);
        Sprite::new(&PUFF, camera.to_canvas(self.at)).size(size).tint(self.color).blend(self.blend)
    }
}

impl Fire {
    /// How many particles a fire has.
    pub const POOL: u32 = 48;

    /// The age at which flame turns to smoke.
    const SMOKE: f32 = 0.72;

    /// A fire whose particles travel from `base` to `base + reach`, within `radius` of that line.
    pub fn new(base: Vec2, reach: Vec2, radius: f32) -> Self {
        Self { base, reach, radius, lifetime: 0.9, seed: 0 }
    }

    /// The same fire with other flames, so that neighbours do not flicker in step.
    #[must_use]
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The same fire with particles that live for `seconds`, which must be above 0.
    #[must_use]
    pub fn lifetime(self, seconds: f32) -> Self {
        Self { lifetime: seconds, ..self }
    }

    /// The whole pool at a time in seconds.
    pub fn particles(self, time: f32) -> impl Iterator<Item = Particle> {
        let across = self.reach.perp().normalize_or(Vec2::X);
        (0..Self::POOL).map(move |index| {
            let lives =
                time / self.lifetime + index as f32 / Self::POOL as f32 + noise(self.seed, 0);
            let age = lives - lives.floor();
            let life = (lives as u32).wrapping_mul(Self::POOL).wrapping_add(index);
            let random = |salt: u32| noise(life, self.seed.wrapping_mul(4).wrapping_add(salt));
            // Each one spirals up a widening cone.
            let swirl = Vec2::from_angle(random(0) * TAU + age * 3.0);
            let off = swirl * self.radius * random(1).sqrt() * (0.35 + 0.65 * age);
            let (color, blend) = Self::look(age);
            let at =
                self.base + self.reach * age * math::lerp(0.8, 1.0, random(2)) + across * off.x;
            let size = self.radius * (1.1 + 1.1 * age) * math::lerp(0.75, 1.25, random(3));
            Particle { index, at, depth: off.y, size, age, color, blend }
        })
    }

    fn look(age: f32) -> (Color, Blend) {
        if age < Self::SMOKE {
            let hot =
                Color::hex(0xFF_E0_90).lerp(Color::hex(0xFF_70_18), smoothstep(0.0, 0.3, age));
            let color = hot.lerp(Color::hex(0xB0_20_10), smoothstep(0.3, Self::SMOKE, age));
            (
                color.fade(0.8 * smoothstep(0.0, 0.05, age) * smoothstep(Self::SMOKE, 0.5, age)),
                Blend::Add,
            )
        } else {
            let density = smoothstep(Self::SMOKE, 0.8, age) * smoothstep(1.0, 0.8, age);
            (Color::hex(0x2A_26_2E).fade(0.6 * density), Blend::Alpha)
        }
    }
}
