//! How a dive looks. Every picture is a function of the dive and of the time within its tick.

mod backdrop;
mod bursts;
mod creatures;
mod currents;
mod debug;
mod devices;
mod figures;
mod guide;
mod labels;
mod landmarks;
mod leviathan;
mod lighting;
pub(super) mod map;
mod painter;
mod partners;
mod player;
mod props;
mod terrain;
mod traps;

use self::painter::DivePainter;
pub(super) use self::painter::ViewOptions;
use super::Dive;
use super::scenery::Buffers;
use crate::draw::{Draw, DrawList};

pub(super) fn draw(dive: &Dive, options: ViewOptions, list: &mut DrawList, blend: f32) {
    let Buffers { terrain, stage, .. } = &mut *dive.scenery.lock();
    let mut painter = DivePainter::new(stage, dive, options, blend);
    painter.suit(list.grain());
    if options.shakes {
        painter.shift(bursts::shake(&painter));
    }
    backdrop::draw(&mut painter);
    landmarks::draw(&mut painter);
    terrain::draw(&mut painter, terrain);
    currents::draw(&mut painter);
    devices::draw(&mut painter);
    props::draw(&mut painter);
    guide::draw(&mut painter);
    traps::draw(&mut painter);
    creatures::draw(&mut painter);
    leviathan::draw(&mut painter);
    player::draw(&mut painter);
    partners::draw(&mut painter);
    bursts::draw(&mut painter);
    lighting::draw(&mut painter);
    figures::draw(&mut painter);
    stage.draw(list);
    if options.labels {
        labels::draw(dive, stage.camera, list, blend);
    }
    if options.debug {
        debug::draw(dive, stage.camera, list);
    }
}

impl Draw for Dive {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        draw(self, ViewOptions::default(), list, blend);
    }

    fn draw_colliders(&self, list: &mut DrawList) {
        debug::draw(self, self.cx.camera.at(1.0), list);
    }
}
