//! What a user's game gets from its host: a canvas, assets that reload, and the tools.

use std::sync::Arc;

use anglerfish::assets::{Assets, Bundle, FileError, Image};
use anglerfish::draw::{Canvas, Color, Draw, DrawList};
use anglerfish::host::cli::{ExploreLevel, GuiCommand, ReplayCommand, Run};
use anglerfish::host::{Disk, Error, Host};
use anglerfish::input::{InputSnapshot, Key, Script};
use anglerfish::math::vec2;
use anglerfish::replay::{Replay, Replayable, Session};
use anglerfish::sim::{App, PlainState, Simulation};
use anglerfish::testkit::{Explore, Moves};
use clap::{Parser, Subcommand};
use rstest::rstest;

use crate::rig::Folder;

const ART: Canvas = Canvas::pixels(320, 180);

/// A disc that rolls along the bottom of the canvas, in two colours that are nearly alike.
#[derive(Clone, serde::Serialize)]
struct Ball(f32);

impl PlainState for Ball {
    type Input = InputSnapshot;
    fn update(&mut self, _: &InputSnapshot) {
        self.0 += 1.3;
    }
}

impl Draw for Ball {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(list.canvas().rect(), Color::hex(0x20_4060));
        list.disc(vec2(self.0, list.canvas().size().y), 20.0, Color::hex(0x21_4162));
    }
}

impl App for Ball {}

impl Replayable for Ball {
    const GAME: &str = "ball";
    type Setup = ();
    fn start((): &(), _: u32) -> Result<Self, FileError> {
        Ok(Self(0.0))
    }
}

/// A walk that panics three steps to the left.
#[derive(Clone, serde::Serialize)]
struct Plank(i32);

impl PlainState for Plank {
    type Input = i32;
    fn update(&mut self, stride: &i32) {
        self.0 += stride;
        assert!(self.0 > -3, "off the plank");
    }
}

impl Replayable for Plank {
    const GAME: &str = "plank";
    type Setup = ();
    fn start((): &(), _: u32) -> Result<Self, FileError> {
        Ok(Self(0))
    }
}

impl Explore for Plank {
    type Cell = i32;
    fn moves(&self) -> Moves {
        Moves::new().holds([Key::Left, Key::Right])
    }
    fn input(&self, keys: &InputSnapshot) -> i32 {
        keys.axis(Key::Left, Key::Right) as i32
    }
    fn cell(&self) -> i32 {
        self.0
    }
}

#[derive(Parser)]
struct Line {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(Run),
    #[command(subcommand)]
    Replay(ReplayCommand),
    #[command(subcommand)]
    Gui(GuiCommand),
    Explore(ExploreLevel),
}

/// Carries out a command, in which a word that starts with `@` is a file of the folder.
fn execute(host: Host, folder: &Folder, line: &str) -> Result<(), Error> {
    let word = |word: &str| word.strip_prefix('@').map_or(word.into(), |name| folder.path(name));
    match Line::parse_from(["ball"].into_iter().chain(line.split(' ')).map(word)).command {
        Command::Run(run) => run.execute(host, |_, _| Ok(Ball(0.0))).map(drop),
        Command::Replay(command) => command.execute::<Ball>(host),
        Command::Gui(command) => command.execute(host),
        Command::Explore(command) => command.execute::<Plank>(&host, |_, _| Ok(())),
    }
}

fn picture(folder: &Folder, name: &str) -> Image {
    Image::decode(name, &std::fs::read(folder.path(name)).unwrap()).unwrap()
}

#[rstest]
#[case::pixels(ART, (1280, 720), 4)]
#[case::expanding(ART.expanding(), (1400, 800), 4)]
#[case::smooth(Canvas::smooth(300, 500), (300, 500), 1)]
fn a_shot_follows_the_canvas(
    #[case] canvas: Canvas,
    #[case] size: (u32, u32),
    #[case] block: usize,
) {
    let folder = Folder::new().with("a.txt", "5 resize 350 200\n30 end");
    execute(Host::new("Ball").canvas(canvas), &folder, "run @a.txt --shot @a.png").unwrap();
    let shot = picture(&folder, "a.png");
    let (pixels, width) = (shot.pixels(), shot.width() as usize);
    assert_eq!((shot.width(), shot.height()), size);
    assert_eq!(pixels[pixels.len() - width + 39 * block], 0xFF21_4162);
    let corner = |n: usize| n / width / block * block * width + n % width / block * block;
    assert!((0..pixels.len()).all(|n| pixels[n] == pixels[corner(n)]));
}

#[test]
fn a_gif_of_pixel_art_is_a_whole_multiple_in_its_own_colours() {
    let mut session = Session::<Ball>::new(()).unwrap();
    (0..30).for_each(|_| session.step(&InputSnapshot::default()));
    let folder = Folder::new().with("a.replay", session.replay().to_bytes());
    let host = Host::new("Ball").canvas(Canvas::pixels(256, 224));
    execute(host, &folder, "replay export @a.replay @a.gif").unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(std::fs::File::open(folder.path("a.gif")).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.height()), (512, 448));
    let frame = gif.read_next_frame().unwrap().unwrap();
    let colors: std::collections::BTreeSet<_> = frame.buffer.as_chunks::<4>().0.iter().collect();
    assert!(colors.into_iter().eq([&[0x20, 0x40, 0x60, 255], &[0x21, 0x41, 0x62, 255]]));
}

const MENU: &str = r##"Main () { Panel (getRoot ().w - 10, 0, 10, 10, fill: "#ff0000"); }"##;

#[rstest]
fn the_gui_tools_find_a_games_screens_and_use_its_canvas(#[values(false, true)] is_built_in: bool) {
    let folder = Folder::new()
        .with("art/menu.gui", MENU)
        .with("keys.txt", "0 tap tab\n1 tap down\n2 tap ctrl+s");
    let assets: &Assets =
        Box::leak(Box::new(Assets::new(Arc::new(Bundle::new().with("menu.gui", MENU)))));
    if !is_built_in {
        assets
            .read_through(Arc::new(Disk::default()), folder.path("art").to_str().map(String::from));
    }
    let run = |line| execute(Host::new("Ball").canvas(ART).assets(assets), &folder, line);
    run("gui check menu.gui").unwrap();
    run("gui dump menu.gui --shot @menu.png").unwrap();
    assert_eq!(picture(&folder, "menu.png").pixels()[1279], 0xFFFF_0000);

    let edited = run("gui edit menu.gui --input @keys.txt").map_err(|error| error.to_string());
    if is_built_in {
        assert!(edited.unwrap_err().contains("--assets"));
    } else {
        assert_eq!(
            (edited, folder.read("art/menu.gui")),
            (Ok(()), MENU.replace("10, 0, 10", "10, 1, 10"))
        );
    }
}

#[test]
fn a_shot_never_replaces_an_asset() {
    let folder = Folder::new().with("a.txt", "1 end");
    execute(Host::new("Ball"), &folder, "run @a.txt --shot @hero.png").unwrap();
    let assets: &Assets = Box::leak(Box::new(Assets::new(Arc::new(Bundle::new()))));
    assets.read_through(Arc::new(Disk::default()), folder.path("").to_str().map(String::from));
    assets.load::<Image>("hero.png").unwrap();
    let error = execute(Host::new("Ball").assets(assets), &folder, "run @a.txt --shot @hero.png");
    assert!(error.unwrap_err().to_string().contains("it is an input of this command"));
}

#[test]
fn a_panic_fails_an_exploration_and_its_files_lead_to_it() {
    let folder = Folder::new();
    let line = "explore plank --ticks 5000 --record @a.replay --script @a.txt";
    let error = execute(Host::new("Plank"), &folder, line).unwrap_err();
    assert!(error.to_string().contains("found a fault"), "{error}");

    let text = folder.read("a.txt");
    assert!(text.contains("# panic: off the plank"), "{text}");
    let script = Script::parse("a.txt", text.as_bytes()).unwrap();
    assert_eq!(script.snapshots().map(|keys| Plank(0).input(&keys)).sum::<i32>(), -3);
    let bytes = std::fs::read(folder.path("a.replay")).unwrap();
    let replay = Replay::<Plank>::from_bytes("a.replay", &bytes).unwrap();
    assert_eq!(replay.length(), script.length());
}

#[cfg(unix)]
mod live {
    use super::*;
    use crate::rig::probe;
    use crate::rig::pty::Pty;

    fn shows(pty: &Pty, words: &str, is_shown: bool) {
        pty.wait_until(|screen| screen.contents().contains(words) == is_shown);
    }

    #[test]
    fn a_saved_asset_is_announced_and_a_broken_one_is_shown_until_it_is_mended() {
        let map = r#"<map tilewidth="8" tileheight="8"/>"#;
        let folder = Folder::new().with("art/a.tmx", map);
        let mut pty = Pty::start(&probe::command(&folder, "assets"));
        pty.wait_for("Probe");
        let folder = folder.with("art/a.tmx", "<map");
        shows(&pty, "a.tmx: line 1", true);
        assert!(!folder.read("probe.txt").contains("Changed"));
        let folder = folder.with("art/a.tmx", format!("{map}\n"));
        shows(&pty, "a.tmx: line 1", false);
        pty.wait_for("Changed('a.tmx')");

        // F5 asks for a sound.
        pty.send("\x1b[15~");
        shows(&pty, "art/ping.wav: no such file", true);
        let _folder = folder
            .with("art/ping.wav", include_bytes!("../../examples/platformer/assets/coin.wav"));
        shows(&pty, "no such file", false);
    }

    #[test]
    fn in_a_terminal_the_canvas_takes_the_screens_shape_and_the_pointer_is_on_it() {
        let folder = Folder::new();
        let mut pty = Pty::start(&probe::command(&folder, "expanding"));
        let logs = |entry: &str| {
            assert!(
                crate::rig::eventually(|| folder.read("probe.txt").contains(entry)),
                "{}",
                folder.read("probe.txt")
            );
        };
        logs("Resize(Vec2(320.0, 192.0))");
        pty.send("\x1b[<35;80;24M");
        logs("Pointer(Some(Vec2(318.0, 188.0)))");
        pty.resize(120, 24);
        logs("Resize(Vec2(450.0, 180.0))");
    }
}
