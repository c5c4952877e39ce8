//! What `asset dump` prints for a sprite sheet.

use anglerfish::assets::Sheet;
use anglerfish::assets::sheet::{Layer, Slice, Tag, Tileset, UserData};
use anglerfish::time::Millis;
use serde::Serialize;

use super::report::{ByName, List, color, members, point, rect, size, word};

pub(super) fn sheet(sheet: &Sheet, time: Millis) -> impl Serialize {
    members! {
        kind: "sheet",
        frame_size: size(sheet.frame_size()),
        frame_count: sheet.frame_count(),
        durations: List(|| (0..sheet.frame_count()).map(|frame| sheet.frame_time(frame).0)),
        shown: sheet.frame_at(time),
        tags: List(|| sheet.tags().iter().map(tag)),
        slices: List(|| sheet.slices().iter().map(slice)),
        layers: List(|| sheet.layers().iter().map(layer)),
        tilesets: List(|| sheet.tilesets().iter().map(tileset)),
        user_data: data(sheet.user_data()),
    }
}

fn tag(tag: &Tag) -> impl Serialize {
    members! {
        name: &tag.name,
        from: tag.frames.start,
        to: tag.frames.end - 1,
        direction: match (tag.ping_pong, tag.reverse) {
            (false, false) => "forward",
            (false, true) => "reverse",
            (true, false) => "pingpong",
            (true, true) => "pingpong_reverse",
        },
        repeat: tag.repeat,
        user_data: data(&tag.user_data),
    }
}

fn slice(slice: &Slice) -> impl Serialize {
    let keys = || {
        slice.keys.iter().map(|key| {
            members! {
                frame: key.frame,
                bounds: rect(key.bounds),
                center: key.center.map(rect),
                pivot: key.pivot.map(point),
            }
        })
    };
    members! { name: &slice.name, keys: List(keys), user_data: data(&slice.user_data) }
}

fn layer(layer: &Layer) -> impl Serialize {
    let cels = || {
        layer.cels.iter().map(|cel| {
            members! {
                frame: cel.frame,
                opacity: cel.opacity,
                z_index: cel.z_index,
                user_data: data(&cel.user_data),
            }
        })
    };
    members! {
        name: &layer.name,
        kind: word(layer.kind),
        group: layer.group,
        visible: layer.visible,
        opacity: layer.opacity,
        blend: &layer.blend,
        cels: List(cels),
        user_data: data(&layer.user_data),
    }
}

fn tileset(set: &Tileset) -> impl Serialize {
    members! {
        name: &set.name,
        tiles: List(|| set.tiles.iter().map(data)),
        user_data: data(&set.user_data),
    }
}

fn data(data: &UserData) -> Option<impl Serialize> {
    (*data != UserData::default()).then(|| {
        members! {
            text: &data.text,
            color: data.color.map(color),
            properties: ByName(&data.properties),
        }
    })
}
