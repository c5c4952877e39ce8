//! Runs one workload on request, so that two builds of it can take turns.
//!
//! `subject WORKLOAD FILE` writes what the workload computes to the file, and prints a line that
//! describes it. For each line of input it then runs it once, and prints the nanoseconds of CPU time.

use std::hint::black_box;
use std::io;

use anglerfish_core::game::{Game, SavedData};
use anglerfish_core::raster::InstructionSet;
use anglerfish_subject::dive;
use anglerfish_subject::frame::{self, Target};
use anglerfish_subject::scene::{Ours, Scene};
use cpu_time::ThreadTime;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [workload, file] = &arguments[..] else {
        return Err(io::Error::other("usage: subject WORKLOAD FILE"));
    };
    let save = |pixels: &[u32]| {
        std::fs::write(file, pixels.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>())
    };
    match workload.as_str() {
        "first-frame" => {
            let mut target = Target::new(frame::SIZES[0].1, InstructionSet::default());
            target.show(&Game::new(1, SavedData::default()).map_err(io::Error::other)?);
            println!("the title");
            save(&target.pixels)
        }
        "sprites-subpixel" => {
            let scene = Scene::subpixel();
            let mut ours = Ours::new(&scene);
            save(ours.frame())?;
            serve("sprites", || _ = black_box(ours.frame()))
        }
        "dive" => {
            let start = dive::start();
            std::fs::write(file, dive::checked(&start).replay().to_bytes())?;
            serve("the cave", || _ = dive::play(start.clone()))
        }
        name => {
            let size = frame::SIZES.iter().find(|size| size.0 == name);
            let &(_, size) = size.ok_or_else(|| io::Error::other(format!("no workload {name}")))?;
            let mut target = Target::new(size, InstructionSet::default());
            let (level, game) = frame::busiest(&mut target);
            let mut scalar = Target::new(size, InstructionSet::SCALAR);
            scalar.show(&game);
            assert!(target.pixels == scalar.pixels, "{name}: differs from the scalar path's");
            save(&target.pixels)?;
            let (tick, commands) = (game.report().tick, target.list.len());
            serve(&format!("{level}, tick {tick}, {commands} commands"), || target.show(&game))
        }
    }
}

fn serve(description: &str, mut work: impl FnMut()) -> io::Result<()> {
    println!("{description}");
    for request in io::stdin().lines() {
        request?;
        let start = ThreadTime::now();
        work();
        println!("{}", start.elapsed().as_nanos());
    }
    Ok(())
}
