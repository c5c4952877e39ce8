//! How a dive looks. Every picture is a function of the dive and of the time within its tick.

mod art;
mod backdrop;
mod bursts;
mod coral;
mod creatures;
mod debug;
mod figures;
mod lighting;
mod player;
mod props;
mod relief;
mod stage;
mod terrain;
mod theme;
mod traps;

use self::stage::{Item, Stage};
use self::terrain::Terrain;
use super::Dive;
use crate::draw::{Draw, DrawList};
use crate::transparency::OrderTree;

/// The player's choices about the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// From 0 to 1; the game is made for a half.
    pub brightness: f32,
    /// No shakes and no flashes.
    pub calm: bool,
    /// Point the way to the objective.
    pub guide: bool,
    /// Show the shapes that collide.
    pub debug: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { brightness: 0.5, calm: false, guide: true, debug: false }
    }
}

/// What the view of a level keeps between frames. None of it changes what is drawn.
#[derive(Default)]
pub(super) struct Scenery {
    terrain: Terrain,
    order: OrderTree<Item>,
}

pub(super) fn draw(dive: &Dive, look: Look, list: &mut DrawList, blend: f32) {
    let Scenery { terrain, order } = &mut *dive.level().scenery();
    let mut stage = Stage::new(dive, look, blend, order, list);
    backdrop::draw(&mut stage);
    terrain.draw(&mut stage);
    props::draw(&mut stage);
    traps::draw(&mut stage);
    creatures::draw(&mut stage);
    player::draw(&mut stage);
    bursts::draw(&mut stage);
    lighting::draw(&mut stage);
    figures::draw(&mut stage);
    let camera = stage.perform();
    if look.debug {
        debug::draw(dive, camera, list);
    }
}

impl Draw for Dive {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        draw(self, Look::default(), list, blend);
    }
}
