//! A frame of a sheet takes nothing from its neighbours, however small it is drawn.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{CANVAS, Rect, Sprite};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;

use crate::{Frame, config, image};

/// A pattern in blue and green, with no red.
fn pattern(x: u32, y: u32) -> [u8; 4] {
    [0, (x * 37 + y * 11) as u8, (x * y * 7 + 90) as u8, 255]
}

/// The pattern at `corner`, in a sheet that is otherwise red.
fn sheet(corner: [u32; 2], size: [u32; 2], beyond: u32) -> Image {
    image(corner[0] + size[0] + beyond, corner[1] + size[1] + beyond, |x, y| {
        let [x, y] = [x.wrapping_sub(corner[0]), y.wrapping_sub(corner[1])];
        if x < size[0] && y < size[1] { pattern(x, y) } else { [255, 0, 0, 255] }
    })
}

fn drawn(sprite: Sprite, scale: Vec2, angle: f32) -> Frame {
    let size = sprite.size * scale * CANVAS / vec2(128.0, 72.0);
    Frame::sized(128, 72, |list| list.sprite(sprite.size(size).rotate(angle)))
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_frame_in_a_sheet_looks_as_it_does_alone(
        corner in [0..70_u32, 0..70], size in [1..90_u32, 1..90], beyond in 0..9_u32,
        halvings in -1.0..7.0_f32, stretch in 0.5..2.0_f32,
        angle in prop_oneof![Just(0.0), -4.0..4.0_f32],
    ) {
        let scale = vec2(stretch, 1.0) * libm::exp2f(-halvings);
        let [x, y, w, h] = [corner[0], corner[1], size[0], size[1]].map(|it| it as f32);
        let framed = Sprite::new(&sheet(corner, size, beyond), CANVAS / 2.0 + 3.0);
        let framed = drawn(framed.source(Rect::new(x, y, w, h)), scale, angle);
        let alone = drawn(Sprite::new(&sheet([0, 0], size, 0), CANVAS / 2.0 + 3.0), scale, angle);
        for (framed, alone) in framed.pixels.iter().zip(&alone.pixels) {
            let ([_, red, a, b], [_, _, c, d]) = (framed.to_be_bytes(), alone.to_be_bytes());
            // Coordinates round differently away from the image's corner.
            prop_assert!(red == 0 && a.abs_diff(c) <= 1 && b.abs_diff(d) <= 1, "{framed:x} {alone:x}");
        }
    }
}

#[test]
fn parts_that_keep_changing_do_not_fill_memory() {
    let whole = Sprite::new(&image(512, 512, pattern), CANVAS / 2.0);
    let held = allocation_counter::measure(|| {
        for x in (1..200_u8).step_by(2) {
            let part = whole.clone().source(Rect::new(x.into(), 0.0, 300.0, 512.0));
            drawn(part, Vec2::splat(0.1), 0.0);
        }
    });
    // All of the hundred halves would take 20 MB.
    assert!(held.bytes_max < 4 << 20, "{held:?}");
}
