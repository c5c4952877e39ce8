//! What `.ci/cross` runs on each target. Its report must be the same everywhere, but for
//! the first line and the control.

use std::error::Error;
use std::fmt::Write;
use std::hint::black_box;

use anglerfish_core::animation::Ease;
use anglerfish_core::assets::{FileError, Image};
use anglerfish_core::draw::{Blend, CANVAS, Color, DrawList, Light, Rect, Sprite};
use anglerfish_core::game::{Controls, Dive, DiveSetup, DiveSnapshot};
use anglerfish_core::math::{Rng, vec2};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use anglerfish_core::replay::{Playback, Replay, Replayable, VerifyError};
use anglerfish_core::sim::{Simulation, SnapshotError, StateHash, StateHasher};

/// Each pinned replay's name and bytes. They are built in because wasm32 has no files.
const REPLAYS: &[(&str, &[u8])] = &include!(env!("REPLAY_LIST"));

/// How much of a frame is drawn. Unoptimised and emulated, a whole one takes minutes.
const ROWS: usize = 32;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() {
    let sets: Vec<String> = InstructionSet::available().map(|set| set.to_string()).collect();
    let report = report().unwrap_or_else(|error| format!("FAILED: {error}\n"));
    let report = format!("# drawn with {}\n{report}control {}\n", sets.join(", "), control());
    print!("{report}");
    // wasm32 has no standard output either: `wasm.mjs` finds this in the module's memory.
    black_box(["<report>", &report, "</report>"].concat().leak());
}

fn report() -> Outcome<String> {
    let mut report = format!("eases {}\nsprites {}\n", eases()?, picture(&sprites())?);
    for (name, bytes) in REPLAYS {
        if !matches!(
            Replay::<Clumsy>::from_bytes(name, bytes)?.verify(),
            Err(VerifyError::Desync(_))
        ) {
            return Err(format!("{name}: a planted fault went unseen").into());
        }
        let mut playback = Playback::new(Replay::<Dive>::from_bytes(name, bytes)?)?;
        while playback.advance() {}
        if let Some(desync) = playback.desync() {
            return Err(format!("{name}: {desync}").into());
        }
        let (ticks, state) = (playback.tick().0, playback.sim().state_hash());
        writeln!(report, "{name}: {ticks} ticks, hash {state}")?;
    }
    Ok(report)
}

/// The platform's own `sin`, which the core bans. It shows that the targets really can disagree.
fn control() -> StateHash {
    let sines: Vec<f32> = (0..50_000_u16).map(|n| black_box(f32::from(n) / 7.0).sin()).collect();
    StateHash::of(&sines)
}

/// A dive with a planted fault, which every replay must catch: for one tick it swims the wrong way.
struct Clumsy(Dive);

impl Simulation for Clumsy {
    type Input = Controls;
    type Snapshot = DiveSnapshot;

    fn step(&mut self, controls: &Controls) {
        self.0.step(&if self.0.tick().0 == 100 {
            Controls::swim(-controls.direction() - 0.1)
        } else {
            *controls
        });
    }
    fn state_hash(&self) -> StateHash {
        self.0.state_hash()
    }
    fn snapshot(&self) -> Result<DiveSnapshot, SnapshotError> {
        self.0.snapshot()
    }
    fn restore(&mut self, snapshot: &DiveSnapshot) {
        self.0.restore(snapshot);
    }
}

impl Replayable for Clumsy {
    const GAME: &str = Dive::GAME;
    const RULES: u32 = Dive::RULES;
    type Setup = DiveSetup;

    fn start(setup: &DiveSetup, rules: u32) -> Result<Self, FileError> {
        Dive::start(setup, rules).map(Self)
    }
}

fn eases() -> Outcome<StateHash> {
    let mut hasher = StateHasher::new();
    for number in 0..33 {
        let ease: Ease = format!("{} {} 1.5", number / 11, number % 11).parse()?;
        (0..=100_u8).for_each(|step| _ = hasher.write(&ease.apply(f32::from(step) / 100.0)));
    }
    Ok(hasher.finish())
}

/// Noise drawn in every way that has a vector kernel, some of it across the canvas's edges.
fn sprites() -> DrawList {
    let (mut list, mut rng) = (DrawList::new(), Rng::new(1));
    let noise: Vec<u8> = (0..37 * 29 * 4).map(|_| rng.below(256) as u8).collect();
    let image = Image::from_rgba(37, 29, &noise);
    list.gradient(Rect::CANVAS, Color::hex(0x20_80C0), Color::BLACK);
    for index in 0..96 {
        let at = vec2(rng.range(0.0, CANVAS.x), rng.range(0.0, ROWS as f32)).round() + 0.5;
        let color = Color::hex(rng.below(1 << 24)).fade(rng.range(0.2, 1.2));
        let sprite = Sprite::new(&image, at).blend([Blend::Alpha, Blend::Add][index % 2]);
        let sprite = if index % 5 == 0 { sprite } else { sprite.tint(color) };
        match index / 2 % 6 {
            0 => list.sprite(sprite),
            1 => list.sprite(sprite.scale(rng.range(0.2, 4.0))),
            2 => list.sprite(sprite.scale(2.0).rotate(rng.range(0.0, 7.0))),
            3 => list.line(at, at + rng.direction() * 90.0, 9.0, color),
            4 => list.disc(at, 30.0, color),
            _ => list.light(Light { center: at, radius: 150.0, color }, &[40.0, 150.0, 90.0]),
        }
    }
    let spark = Sprite::new(&Image::from_rgba(6, 6, &noise), vec2(0.0, 0.0)).blend(Blend::Add);
    let sparks = (0..50).map(|index| {
        let at = vec2(rng.range(0.0, CANVAS.x), rng.range(0.0, ROWS as f32)).round();
        (at, [Color::WHITE, Color::hex(rng.below(1 << 24))][index % 2])
    });
    list.particles(spark, sparks);
    list.shade(Color::hex(0xC0_D0E0), Color::hex(0x20_3040));
    list
}

/// The hash of a frame's top rows, which every instruction set must draw alike.
fn picture(list: &DrawList) -> Outcome<StateHash> {
    let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
    let draw = |set| {
        let mut pixels = vec![0; width * ROWS];
        Rasterizer::new().with_instructions(set).render_band(list, &mut pixels, width, height, 0);
        pixels
    };
    let scalar = draw(InstructionSet::SCALAR);
    match InstructionSet::available().skip(1).find(|set| draw(*set) != scalar) {
        Some(set) => Err(format!("{set} and scalar code draw different pixels").into()),
        None => Ok(StateHash::of(&scalar)),
    }
}
