//! Canvases in windows, and worlds on canvases.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{
    Camera, Canvas, Color, DrawCommand, DrawList, FollowCamera, Hint, Light, Projection, Rect,
    Sprite, Text,
};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::transparency::Stage;
use rstest::rstest;

const ART: Canvas = Canvas::pixels(320, 180);

#[rstest]
#[case::tall(Canvas::DEFAULT, (640, 600), (1280, 720), (640, 360))]
#[case::wide(Canvas::DEFAULT, (3000, 1080), (1280, 720), (1920, 1080))]
#[case::no_window(Canvas::DEFAULT, (0, 0), (1280, 720), (1, 1))]
#[case::whole_numbers(ART, (1279, 1000), (320, 180), (960, 540))]
#[case::too_small_for_them(ART, (160, 160), (320, 180), (160, 90))]
#[case::expanding(Canvas::smooth(800, 600).expanding(), (2000, 1200), (1000, 600), (2000, 1200))]
#[case::small_expanding_art(ART.expanding(), (250, 140), (321, 180), (250, 140))]
#[case::expanding_art(ART.expanding(), (1000, 1000), (333, 333), (999, 999))]
#[case::following(Canvas::smooth(800, 600).following_window(), (500, 900), (500, 900), (500, 900))]
#[case::following_art(ART.following_window(), (642, 1000), (160, 250), (640, 1000))]
fn a_canvas_fits_its_window(
    #[case] canvas: Canvas,
    #[case] window: (usize, usize),
    #[case] size: (u16, u16),
    #[case] picture: (usize, usize),
) {
    let letterbox = canvas.in_window(window);
    assert_eq!(
        (letterbox.canvas().size(), letterbox.size()),
        (vec2(size.0.into(), size.1.into()), picture)
    );
    assert_eq!(letterbox.canvas().in_window(window), letterbox);
}

#[rstest]
#[case::corner((0.0, 120.0), Some(Vec2::ZERO))]
#[case::middle((320.0, 300.0), Some(vec2(640.0, 360.0)))]
#[case::top_bar((320.0, 119.0), None)]
#[case::bottom_bar((320.0, 480.0), None)]
#[case::outside((-1.0, 300.0), None)]
fn the_pointer_allows_for_the_bars(#[case] pixel: (f32, f32), #[case] point: Option<Vec2>) {
    assert_eq!(Canvas::DEFAULT.in_window((640, 600)).to_canvas(pixel.into()), point);
}

#[rstest]
#[case(Canvas::pixels(256, 224), (768, 672))]
#[case(Canvas::pixels(1920, 1080), (1920, 1080))]
#[case(Canvas::smooth(0, 60_000), (1, 16_384))]
fn a_new_window_suits_the_canvas(#[case] canvas: Canvas, #[case] size: (usize, usize)) {
    assert_eq!(canvas.window_size(), size);
}

/// One of everything, in a world that `place` and `zoom` map to the list's units.
fn scene(list: &mut DrawList, place: impl Fn(f32, f32) -> Vec2, zoom: f32) {
    let rect = |x, y, side: f32| Rect::around(place(x, y), Vec2::splat(side * zoom));
    let (image, red) = (Image::from_rgba(2, 2, &[200; 16]), Color::hex(0xFF_4020));
    list.gradient(rect(0.0, 0.0, 60.0), red, Color::WHITE);
    list.sprite(Sprite::new(&image, place(-20.0, 4.0)).scale(4.0 * zoom));
    list.clipped(rect(9.0, 9.0, 12.0), |list| list.disc(place(4.0, 4.0), 8.0 * zoom, Color::BLACK));
    list.outline(rect(-9.0, -9.0, 14.0), 3.0 * zoom, zoom, Color::BLACK);
    list.polyline(&[place(0.0, -30.0), place(30.0, 0.0)], 2.0 * zoom, Color::WHITE);
    list.tile(&Sprite::new(&image, place(0.0, 0.0)).scale(2.0 * zoom), rect(40.0, 0.0, 10.0));
    list.text(Text::new("Hi", rect(0.0, 20.0, 20.0)).size(8.0 * zoom));
    list.hint(Hint::Panel, rect(0.0, 0.0, 8.0), red);
    list.light(Light { center: place(9.0, 0.0), radius: 40.0 * zoom, color: red }, &[10.0 * zoom]);
    list.shade(Color::hex(0x80_8080), Color::hex(0x80_8080));
}

#[rstest]
fn drawing_through_a_camera_is_drawing_at_the_places_that_it_gives(
    #[values(ART, Canvas::smooth(320, 180))] canvas: Canvas,
) {
    let camera = Camera { center: vec2(8192.0, -4096.0), zoom: 2.0 };
    let (mut through, mut direct) = (DrawList::on(canvas), DrawList::on(canvas));
    let window = Rect::new(110.0, 0.0, 300.0, 150.0);
    through.clipped(window, |list| {
        list.through(camera, |list| scene(list, |x, y| camera.center + vec2(x, y), 1.0));
    });
    direct.clipped(window, |list| scene(list, |x, y| vec2(160.0, 90.0) + vec2(x, y) * 2.0, 2.0));
    let [a, b] = [&through, &direct].map(|list| {
        let mut pixels = vec![0; 320 * 180];
        Rasterizer::new().render(list, &mut pixels, 320, 180);
        pixels
    });
    assert!(a == b && a.iter().any(|&pixel| pixel != 0));
    assert!(through.hints().eq(direct.hints()) && through.labels().eq(direct.labels()));
}

#[test]
fn a_sprite_before_or_after_a_camera_is_not_moved_with_those_inside() {
    let (dot, mut list) =
        (Sprite::new(&Image::from_rgba(1, 1, &[255; 4]), Vec2::ZERO), DrawList::on(ART));
    list.sprite(dot.clone());
    list.through(Camera { center: Vec2::ZERO, zoom: 1.0 }, |list| list.sprite(dot.clone()));
    list.sprite(dot);
    let centers = list.commands().filter_map(|command| match command {
        DrawCommand::Sprites { instances, .. } => Some(instances.iter().map(|it| it.center.x)),
        _ => None,
    });
    assert!(centers.flatten().eq([0.0, 160.0, 0.0]));
}

#[test]
fn a_stage_follows_its_canvas() {
    let (mut stage, mut list) =
        (Stage::new(Camera { center: Vec2::ZERO, zoom: 2.0 }).on(ART), DrawList::on(ART));
    stage.world(0.0).polyline(&[Vec2::ZERO, Vec2::ONE], 1.0, Color::WHITE);
    stage.draw(&mut list);
    let Some(DrawCommand::Path(path)) = list.commands().next() else { panic!() };
    assert_eq!(
        (path.points, path.stroke),
        (&[vec2(160.0, 90.0), vec2(162.0, 92.0)][..], Some(2.0))
    );
    assert!(stage.shows(vec2(79.0, 0.0), 0.0) && !stage.shows(vec2(81.0, 0.0), 0.0));
}

#[rstest]
fn in_pixel_art_a_followed_runner_holds_still_and_the_world_never_steps_back(
    #[values(0.7, 1.0, 1.667, 2.9)] stride: f32,
) {
    let mut camera = FollowCamera::new().on(ART).within(Rect::new(0.0, 0.0, 9000.0, 180.0));
    let (mut places, mut origins) = (Vec::new(), Vec::new());
    for tick in 0..400_u16 {
        let runner = vec2(stride * f32::from(tick), 90.0);
        camera.follow(Camera { center: runner, zoom: 1.0 });
        let projection = Projection::new(camera.at(1.0), ART);
        places.push(projection.to_canvas(runner).x.round());
        origins.push(projection.to_canvas(Vec2::ZERO).x);
    }
    assert!(places[370..].iter().all(|&place| place == places[370]), "{:?}", &places[370..]);
    assert!(origins[0] == 0.0 && origins.array_windows().all(|[a, b]| b <= a && b.fract() == 0.0));
}

#[test]
fn a_follow_camera_keeps_to_its_bounds_on_a_canvas_that_has_grown() {
    let canvas = Canvas::smooth(320, 180).expanding();
    let mut camera = FollowCamera::new().on(canvas).within(Rect::new(0.0, 0.0, 900.0, 900.0));
    camera.follow(Camera { center: Vec2::ZERO, zoom: 1.0 });
    let view = camera.projection(canvas.resized(vec2(400.0, 50.0)), 1.0).view();
    assert_eq!(view, Rect::new(0.0, 0.0, 400.0, 180.0));
}
