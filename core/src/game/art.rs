//! The game's sprite sheets, each decoded when it is first drawn. `art/` holds their sources.

use std::sync::{LazyLock, OnceLock};

use super::embedded::ASSETS;
use super::level::{Device, Level};
use crate::assets::{Files, Image, Sheet};
use crate::draw::Sprite;
use crate::math::Vec2;
use crate::time::Millis;

/// A strip of square frames, or one picture.
pub(super) struct Art {
    path: &'static str,
    /// What is done to the picture once it is decoded.
    finish: fn(&Image) -> Image,
    loaded: OnceLock<(Image, Sheet)>,
}

impl Art {
    /// A creature's body is a circle a quarter of a frame in radius.
    pub(super) const RADII: f32 = 4.0;

    const fn new(path: &'static str) -> Self {
        Self { path, finish: Image::clone, loaded: OnceLock::new() }
    }

    const fn pink(path: &'static str) -> Self {
        Self { path, finish: pink, loaded: OnceLock::new() }
    }

    /// A picture that is still being downloaded is blank.
    fn loaded(&self) -> &(Image, Sheet) {
        static BLANK: LazyLock<(Image, Sheet)> =
            LazyLock::new(|| strip(Image::from_rgba(1, 1, &[])));
        let decode = || {
            // A test decodes every picture.
            let image = Image::decode(self.path, ASSETS.get(self.path)?).ok()?;
            Some(self.loaded.get_or_init(|| strip((self.finish)(&image))))
        };
        self.loaded.get().or_else(decode).unwrap_or_else(|| &BLANK)
    }

    /// Says that it is needed. Where it is downloaded, the tick then waits for it.
    fn prefetch(&self) {
        ASSETS.prefetch(self.path);
    }

    pub(super) fn image(&self) -> &Image {
        &self.loaded().0
    }

    /// A frame, `side` wide and high on the canvas.
    pub(super) fn frame(&self, index: usize, center: Vec2, side: f32) -> Sprite {
        self.loaded().1.sprite(index, center).size(Vec2::splat(side))
    }
}

/// The second fish's colours, from the first's orange.
fn pink(image: &Image) -> Image {
    let rgba = image.pixels().iter().flat_map(|pixel| {
        let [alpha, red, green, blue] = pixel.to_be_bytes().map(u32::from);
        let straight = |channel: u32| (channel * 255 / alpha.max(1)) as u8;
        let [red, green, blue] = [red, green.midpoint(blue), (3 * red + blue) / 4].map(straight);
        [red, green, blue, alpha as u8]
    });
    Image::from_rgba(image.width(), image.height(), &rgba.collect::<Vec<_>>())
}

fn strip(image: Image) -> (Image, Sheet) {
    let side = image.height();
    (image.clone(), Sheet::grid(image, side, side, Millis(100)))
}

macro_rules! art {
    ($($name:ident $file:literal)*) => {
        $(pub(super) static $name: Art = Art::new(concat!("art/", $file, ".png"));)*
        static EVERYWHERE: &[&Art] = &[$(&$name),*];
    };
    ($list:ident: $($file:literal)*) => {
        pub(super) static $list: [Art; [$($file),*].len()] = [$(Art::new(concat!("art/", $file, ".png"))),*];
    };
}

art! {
    FISH1 "fish1" FISH2 "fish2" FISH3 "fish3" BULB "bulb" GLIMMER "glimmer" HATCHET "hatchet"
    VIPER "viper" STONEJAW "stonejaw" GULPER "gulper" LEVIATHAN "leviathan"
    URCHIN "urchin" JELLY "jelly" SNARE "snare" VENT "vent"
    SIGN "sign" CHECKPOINT "checkpoint" PEARL "pearl" KEY "key" EXIT "exit" DECOR "decor"
    SWITCH "switch" GATE "gate" PUFFER "puffer" BOULDER "boulder" CHIP "chip" STREAK "streak"
    GLOW "glow" BUBBLE "bubble" SPARK "spark" FLAME "flame" RING "ring"
    ARROW "arrow" ALERT "alert" BITE "bite" SHAFT "shaft" FAR "far"
}

// One for each theme.
art! { SKYLINES: "near" "near2" "near3" "near4" "near5" }

// In the order of their names in a map.
art! {
    LANDMARKS: "elder" "boat" "idol" "columns" "funnel" "mast" "engine" "smoker" "chandelier"
    "crystals" "skull" "ribs"
}

/// The fish of a seat at a stage, which is counted from 1.
pub(super) fn fish(stage: u8, seat: usize) -> &'static Art {
    static SECOND: [Art; 3] =
        [Art::pink("art/fish1.png"), Art::pink("art/fish2.png"), Art::pink("art/fish3.png")];
    let stage = usize::from(stage.clamp(1, 3)) - 1;
    if seat == 0 { [&FISH1, &FISH2, &FISH3][stage] } else { &SECOND[stage] }
}

/// Says that all the art of a level is needed, so that nothing invisible can bite.
pub(super) fn prefetch(level: &Level) {
    let landmarks = level.wired().filter_map(|(_, placement)| match placement.device()? {
        Device::Landmark { picture, .. } => Some(&LANDMARKS[*picture]),
        _ => None,
    });
    let own = landmarks.chain([&SKYLINES[level.plan().theme]]);
    EVERYWHERE.iter().copied().chain(own).for_each(Art::prefetch);
}
