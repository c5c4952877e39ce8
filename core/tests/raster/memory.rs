//! What a frame allocates.

use anglerfish_core::draw::{Canvas, Color, DrawList, Light, Rect, Sprite, Text};
use anglerfish_core::math::vec2;
use anglerfish_core::raster::Rasterizer;

use crate::noise;
use crate::scenes::Scene;

#[rstest::rstest]
#[case(Scene::new(3, 1280, 720).list(200))]
#[case(Scene::new(3, 1280, 720).list_on(Canvas::DEFAULT, 100))]
#[case(Scene::new(3, 1280, 720).list_on(Canvas::pixels(320, 180), 200))]
fn rendering_a_steady_frame_allocates_nothing(#[case] list: DrawList) {
    let (mut rasterizer, mut pixels) = (Rasterizer::new(), vec![0; 1280 * 720]);
    let mut frame =
        || allocation_counter::measure(|| rasterizer.render(&list, &mut pixels, 1280, 720));
    assert!(frame().count_total > 0);
    assert_eq!(frame().count_total, 0);
}

#[test]
fn refilling_a_list_allocates_nothing() {
    let (image, mut list) = (noise(8, 8), DrawList::new());
    let mut frame = |x: f32| {
        allocation_counter::measure(|| {
            list.clear();
            list.clipped(Rect::CANVAS, |list| list.sprite(Sprite::new(&image, vec2(x, 9.0))));
            list.light(Light { center: vec2(x, 9.0), radius: 50.0, color: Color::WHITE }, &[x; 64]);
            list.shade(Color::BLACK, Color::BLACK);
            list.text(Text::new("Depth", Rect::CANVAS).wrap(true));
            assert_eq!(list.labels().count(), 1);
        })
    };
    assert!(frame(1.0).count_total > 0);
    assert_eq!(frame(2.0).count_total, 0);
}

#[test]
fn text_that_keeps_changing_size_does_not_fill_memory() {
    let (mut rasterizer, mut pixels) = (Rasterizer::new(), vec![0; 1280]);
    let used = allocation_counter::measure(|| {
        for step in 0..200 {
            let mut list = DrawList::new();
            list.text(Text::new("WOM", Rect::CANVAS).size(300.0 + step as f32 / 4.0));
            rasterizer.render_band(&list, &mut pixels, 1280, 720, 360);
        }
    });
    assert!(used.bytes_total > 100 << 20);
    assert!(used.bytes_max < 12 << 20, "{}", used.bytes_max);
}
