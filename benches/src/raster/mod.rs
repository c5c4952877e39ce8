//! Drawing: three synthetic scenes against pixman and `vello_cpu`.
//!
//! Every contestant starts from the same list of placed sprites and ends with a finished frame, so
//! our time includes filling the draw list.

mod pixman;
mod scene;
mod vello;

use anglerfish_core::draw::{Blend, Color, DrawList, Rect, Sprite};
use anglerfish_core::math::Vec2;
use anglerfish_core::raster::{InstructionSet, Rasterizer};

pub use self::scene::Scene;
use self::scene::{BACKGROUND, HEIGHT, WIDTH};
use crate::measure::{note, race, report};

/// No channel of any pixel may differ from a peer's by more than this, of 255.
const WORST_ERROR: u8 = 8;
/// Nor may the mean difference be more than this.
const MEAN_ERROR: f64 = 0.75;

/// Runs `sprites`, `rotated` and `particles`.
pub fn run() {
    for scene in [Scene::sprites(), Scene::rotated()] {
        let (mut ours, mut pixman) = (Ours::new(&scene), pixman::Peer::new(&scene));
        let mut vello = vello::Peer::new(&scene);
        check(&scene, "pixman", ours.frame(), pixman.frame());
        vello.frame();
        check(&scene, "vello_cpu", ours.frame(), &vello.pixels());
        let [our_time, pixman_time, vello_time] =
            race([&mut || _ = ours.frame(), &mut || _ = pixman.frame(), &mut || vello.frame()]);
        report(scene.name, "pixman", our_time, pixman_time);
        report(scene.name, "vello_cpu", our_time, vello_time);
    }

    let scene = Scene::particles();
    let (mut ours, mut pixman) = (Ours::new(&scene), pixman::Peer::new(&scene));
    check(&scene, "pixman", ours.frame(), pixman.frame());
    let mut singly = Ours { all_at_once: false, ..Ours::new(&scene) };
    assert!(singly.frame() == ours.frame(), "particles: differ from as many sprites");
    let [our_time, pixman_time, single_time] =
        race([&mut || _ = ours.frame(), &mut || _ = pixman.frame(), &mut || _ = singly.frame()]);
    report(scene.name, "pixman", our_time, pixman_time);
    note("particles added one sprite at a time", "pixman", single_time, pixman_time);
}

/// Times each scene against pixman with every instruction set that this CPU has.
pub fn instruction_sets() {
    for scene in [Scene::sprites(), Scene::rotated(), Scene::particles()] {
        let mut pixman = pixman::Peer::new(&scene);
        for set in InstructionSet::available() {
            let mut ours = Ours::new(&scene);
            ours.rasterizer = Rasterizer::new().with_instructions(set);
            check(&scene, "pixman", ours.frame(), pixman.frame());
            let [our_time, pixman_time] =
                race([&mut || _ = ours.frame(), &mut || _ = pixman.frame()]);
            note(&format!("{} with {set}", scene.name), "pixman", our_time, pixman_time);
        }
    }
}

/// Our side of a scene.
pub struct Ours<'a> {
    scene: &'a Scene,
    /// Whether the items go to [`DrawList::particles`], and not one by one to [`DrawList::sprite`].
    all_at_once: bool,
    list: DrawList,
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl<'a> Ours<'a> {
    /// Ready to draw `scene`.
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            all_at_once: scene.blend == Blend::Add,
            list: DrawList::new(),
            rasterizer: Rasterizer::new(),
            pixels: vec![0; WIDTH * HEIGHT],
        }
    }

    /// Draws one frame.
    pub fn frame(&mut self) -> &[u32] {
        let (scene, list) = (self.scene, &mut self.list);
        list.clear();
        list.fill(Rect::CANVAS, Color::hex(BACKGROUND));
        let sprite = |center| Sprite::new(&scene.image, center).blend(scene.blend);
        if self.all_at_once {
            list.particles(sprite(Vec2::ZERO), scene.items.iter().map(|it| (it.center, it.tint)));
        } else {
            for it in &scene.items {
                list.sprite(sprite(it.center).scale(it.scale).rotate(it.angle).tint(it.tint));
            }
        }
        if scene.lit {
            Scene::shade(list);
        }
        self.rasterizer.render(list, &mut self.pixels, WIDTH, HEIGHT);
        &self.pixels
    }
}

/// Panics unless two frames agree within the tolerances.
fn check(scene: &Scene, peer: &str, ours: &[u32], theirs: &[u32]) {
    let errors = ours.iter().zip(theirs).flat_map(|(a, b)| {
        [0, 8, 16].map(|shift| ((a >> shift) as u8).abs_diff((b >> shift) as u8))
    });
    let worst = errors.clone().max().unwrap_or(0);
    let mean = errors.map(f64::from).sum::<f64>() / (3 * WIDTH * HEIGHT) as f64;
    assert!(
        worst <= WORST_ERROR && mean <= MEAN_ERROR,
        "{}: differs from {peer} by {mean:.2} on average and {worst} at worst",
        scene.name
    );
}
