//! What holds for any sheet that loads.

use anglerfish_core::assets::Sheet;
use anglerfish_core::draw::{CANVAS, DrawList};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;

pub fn check_sheet(sheet: &Sheet) {
    assert!(sheet.frame_size().cmple(sheet.image().size()).all());
    for pixel in sheet.image().pixels().iter().take(1 << 12) {
        let [alpha, colors @ ..] = pixel.to_be_bytes();
        assert!(colors.iter().all(|&color| color <= alpha), "{pixel:08x} is not premultiplied");
    }
    for time in [0, 1, 70, 65_535, u64::MAX].map(Millis) {
        assert!(sheet.frame_at(time) < sheet.frame_count());
        for tag in sheet.tags() {
            assert!(sheet.tag_frame_at(&tag.name, time).unwrap() < sheet.frame_count());
            assert!(sheet.play_tag(&tag.name, time).unwrap() < sheet.frame_count());
        }
    }
    for (index, layer) in sheet.layers().iter().enumerate() {
        assert!(layer.group.is_none_or(|group| group < index));
    }
    assert!(sheet.slices().iter().filter_map(|slice| slice.at(1)).all(|key| key.frame <= 1));
    let mut list = DrawList::new();
    list.sprite(sheet.sprite(sheet.frame_count() - 1, CANVAS / 2.0).scale(20.0));
    Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
}
