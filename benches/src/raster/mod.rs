//! Drawing: synthetic scenes against pixman, `vello_cpu` and the release.
//!
//! Every contestant starts from the same list of placed sprites and ends with a finished frame, so
//! our time includes filling the draw list.

mod pixman;
mod vello;

use anglerfish_core::raster::{InstructionSet, Rasterizer};
use anglerfish_subject::scene::{HEIGHT, Ours, Scene, WIDTH};

use crate::measure::{note, race, report};
use crate::release;

/// The most that any channel of any pixel may differ from a peer's, of 255, and the greatest mean difference.
const TOLERANCE: (u8, f64) = (8, 0.75);
/// The same for `vello_cpu` where it both filters and tints. It is then further from pixman than we are.
const VELLO_TOLERANCE: (u8, f64) = (12, 1.5);

/// Runs the rows of sprites and of particles.
pub fn run() {
    for scene in [Scene::sprites(), Scene::subpixel(), Scene::zoomed(), Scene::rotated()] {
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
    let scene = Scene::subpixel();
    release::compare(scene.name, |ours, theirs| {
        check(&scene, "the release", &release::pixels(ours), &release::pixels(theirs));
    });

    let scene = Scene::particles();
    let (mut ours, mut pixman) = (Ours::new(&scene), pixman::Peer::new(&scene));
    check(&scene, "pixman", ours.frame(), pixman.frame());
    let mut singly = Ours::new(&scene);
    singly.all_at_once = false;
    assert!(singly.frame() == ours.frame(), "particles: differ from as many sprites");
    let [our_time, pixman_time, single_time] =
        race([&mut || _ = ours.frame(), &mut || _ = pixman.frame(), &mut || _ = singly.frame()]);
    report(scene.name, "pixman", our_time, pixman_time);
    report("particles-single", "pixman", single_time, pixman_time);
}

/// Times each scene against pixman with every instruction set that this CPU has.
pub fn instruction_sets() {
    for scene in [Scene::sprites, Scene::subpixel, Scene::zoomed, Scene::rotated, Scene::particles]
    {
        let scene = scene();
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

/// Panics unless two frames agree within the tolerances.
fn check(scene: &Scene, peer: &str, ours: &[u32], theirs: &[u32]) {
    assert_eq!([ours.len(), theirs.len()], [WIDTH * HEIGHT; 2]);
    let errors = ours.iter().zip(theirs).flat_map(|(a, b)| {
        [0, 8, 16].map(|shift| ((a >> shift) as u8).abs_diff((b >> shift) as u8))
    });
    let worst = errors.clone().max().unwrap_or(0);
    let mean = errors.map(f64::from).sum::<f64>() / (3 * WIDTH * HEIGHT) as f64;
    let is_coarse = peer == "vello_cpu" && matches!(scene.name, "sprites-subpixel" | "zoomed");
    let (most, most_mean) = if is_coarse { VELLO_TOLERANCE } else { TOLERANCE };
    eprintln!(
        "    {}: differs from {peer} by {mean:.2} on average and {worst} at worst",
        scene.name
    );
    assert!(worst <= most && mean <= most_mean, "{}: differs from {peer} by too much", scene.name);
}
