//! The pixels depend on the list and the target's size, and on nothing else.

use anglerfish_core::draw::{Blend, Canvas, Color, DrawCommand, DrawList, Rect};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use proptest::prelude::*;
use rstest::rstest;

use crate::config;
use crate::scenes::Scene;

fn render(mut rasterizer: Rasterizer, list: &DrawList, width: usize, height: usize) -> Vec<u32> {
    let mut pixels = vec![u32::MAX; width * height];
    rasterizer.render(list, &mut pixels, width, height);
    pixels
}

fn first_difference(a: &[u32], b: &[u32]) -> Option<usize> {
    a.iter().zip(b).position(|(a, b)| a != b)
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_instruction_set_gives_the_scalar_bytes(
        seed: u64, absurd: bool, width in 1..200_usize, height in 1..80_usize,
    ) {
        let list = Scene::new(seed, width, height).absurd(absurd).list(12);
        let with = |set| render(Rasterizer::new().with_instructions(set), &list, width, height);
        let scalar = with(InstructionSet::SCALAR);
        prop_assert!(scalar.iter().all(|pixel| pixel >> 24 == 0));
        for set in InstructionSet::available().skip(1) {
            prop_assert_eq!(first_difference(&with(set), &scalar), None, "{}", set);
        }
    }

    #[test]
    fn on_any_canvas_every_instruction_set_and_any_bands_give_the_same_bytes(
        seed: u64, absurd: bool, is_art: bool, size in (1..200_u16, 1..120_u16),
        width in 1..200_usize, height in 1..200_usize, rows in 1..90_usize,
    ) {
        let canvas = if is_art { Canvas::pixels(size.0, size.1) } else { Canvas::smooth(size.0, size.1) };
        let list = Scene::new(seed, width, height).absurd(absurd).list_on(canvas, 12);
        let scalar = render(Rasterizer::new().with_instructions(InstructionSet::SCALAR), &list, width, height);
        for set in InstructionSet::available().skip(1) {
            let (mut rasterizer, mut banded) = (Rasterizer::new().with_instructions(set), vec![u32::MAX; width * height]);
            for (index, band) in banded.chunks_mut(width * rows).enumerate() {
                rasterizer.render_band(&list, band, width, height, index * rows);
            }
            prop_assert_eq!(first_difference(&banded, &scalar), None, "{}", set);
        }
    }

    /// On black, only the blend modes that look at the alpha under them could differ.
    #[test]
    fn with_alpha_the_colours_are_those_on_black(seed: u64, width in 1..200_usize, height in 1..80_usize) {
        let list = Scene::new(seed, width, height).list(4);
        let is_plain = |command| match command {
            DrawCommand::Sprites { sprite, .. } => sprite.blend != Blend::SoftLight,
            _ => true,
        };
        prop_assume!(list.commands().all(is_plain));
        let clear = render(Rasterizer::new().with_alpha(), &list, width, height);
        let colours: Vec<u32> = clear.iter().map(|pixel| pixel & 0xFF_FFFF).collect();
        prop_assert_eq!(first_difference(&colours, &render(Rasterizer::new(), &list, width, height)), None);
        // Rounding may leave a channel a step or two above its alpha.
        let is_premultiplied = |pixel: &u32| {
            let [alpha, channels @ ..] = pixel.to_be_bytes();
            channels.iter().all(|channel| channel.saturating_sub(alpha) <= 2)
        };
        prop_assert!(clear.iter().all(is_premultiplied));
    }

    #[test]
    fn bands_give_the_bytes_of_the_whole(
        seed: u64, absurd: bool, width in 1..200_usize, height in 1..600_usize, rows in 1..90_usize,
    ) {
        let list = Scene::new(seed, width, height).absurd(absurd).list(12);
        let mut rasterizer = Rasterizer::new();
        let mut banded = vec![u32::MAX; width * height];
        for (index, band) in banded.chunks_mut(width * rows).enumerate().rev() {
            rasterizer.render_band(&list, band, width, height, index * rows);
        }
        let whole = render(Rasterizer::new(), &list, width, height);
        prop_assert_eq!(first_difference(&banded, &whole), None);
    }

    #[test]
    fn the_place_and_old_contents_of_the_target_do_not_matter(
        seed: u64, width in 1..200_usize, height in 1..80_usize, start in 1..16_usize,
    ) {
        let list = Scene::new(seed, width, height).list(12);
        let mut memory = vec![0xABCD_EF12; start + width * height + 32];
        Rasterizer::new().render(&list, &mut memory[start..], width, height);
        let mut expected = vec![0xABCD_EF12; memory.len()];
        expected[start..][..width * height].copy_from_slice(&render(Rasterizer::new(), &list, width, height));
        prop_assert_eq!(first_difference(&memory, &expected), None);
    }
}

/// Without this, the comparison above could pass by comparing nothing.
#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn vector_instructions_are_found_and_chosen() {
    let names: Vec<String> = InstructionSet::available().map(|set| set.to_string()).collect();
    assert_eq!(names[1], if cfg!(target_arch = "aarch64") { "NEON" } else { "SSE2" });
    assert_eq!(Some(&InstructionSet::default().to_string()), names.last());
}

/// The same number on every CPU. Update it when drawing is meant to change.
#[test]
fn a_frame_has_one_checksum_everywhere() {
    let list = Scene::new(7, 1280, 720).list(80);
    for set in InstructionSet::available() {
        let pixels = render(Rasterizer::new().with_instructions(set), &list, 1280, 720);
        let bytes: Vec<u8> = pixels.into_iter().flat_map(u32::to_le_bytes).collect();
        assert_eq!(xxhash_rust::xxh3::xxh3_64(&bytes), 0x817E_5B97_2EBF_50B9, "{set}");
    }
}

#[test]
fn earlier_frames_leave_no_trace() {
    let mut used = Rasterizer::new();
    used.render(&Scene::new(1, 400, 300).list(60), &mut vec![0; 400 * 300], 400, 300);
    let list = Scene::new(2, 320, 192).list(20);
    let fresh = render(Rasterizer::new(), &list, 320, 192);
    assert_eq!(first_difference(&render(used, &list, 320, 192), &fresh), None);
}

#[rstest]
#[case::no_pixels(0, 0, 0, 0)]
#[case::no_columns(0, 5, 0, 0)]
#[case::no_rows(5, 0, 0, 0)]
#[case::one_pixel(1, 1, 0, 1)]
#[case::a_buffer_that_ends_inside_a_row(4, 9, 0, 8)]
#[case::a_buffer_shorter_than_a_row(11, 9, 0, 0)]
#[case::a_band_that_passes_the_last_row(2, 4, 3, 2)]
#[case::a_band_below_the_frame(2, 4, usize::MAX, 0)]
#[case::past_the_limit(2, usize::MAX, 0, 0)]
fn only_whole_rows_of_the_frame_are_written(
    #[case] width: usize,
    #[case] height: usize,
    #[case] first_row: usize,
    #[case] written: usize,
) {
    let mut list = DrawList::new();
    list.fill(Rect::CANVAS, Color::WHITE);
    let mut pixels = [7; 10];
    Rasterizer::new().render_band(&list, &mut pixels, width, height, first_row);
    assert_eq!(pixels, std::array::from_fn(|i| if i < written { 0xFF_FFFF } else { 7 }));
}
