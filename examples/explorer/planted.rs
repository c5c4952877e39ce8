//! The trials: the real levels, a new maze, and copies with one fault each.

use std::error::Error;
use std::fmt::Write;
use std::sync::Arc;

use anglerfish::assets::{Bundle, FileError, Files, Load, Packed};
use anglerfish::draw::Rect;
use anglerfish::game::{Dive, Game, Level, SavedData};
use anglerfish::input::Key::{Down, Enter, Escape, F, Left, R, Right, Space, Tab, Up};
use anglerfish::math::Rng;
use anglerfish::replay::Replayable;
use anglerfish::testkit::{Explore, Menus, Player};

use crate::ASSETS;
use crate::leaky::Leaky;
use crate::rules::Run;
use crate::trial::Trial;

/// The first gap in the platformer's ground, once it has a floor 80 pixels down.
const PIT: Rect = Rect::new(480.0, 200.0, 32.0, 72.0);

pub(crate) const FLOOR: &str = r#"<object x="464" y="256">
    <polygon points="0,0 16,0 16,16 48,16 48,0 64,0 64,32 0,32"/></object>"#;

pub(crate) const HIGH_COIN: &str = r#"<object id="99" class="coin" x="300" y="80"/>"#;

pub(crate) const SCORES: &str = include_str!("../../core/assets/screens/scores.gui");

fn swimmer() -> Player {
    Player::new().holds([Left, Right, Up, Down])
}

fn runner() -> Player {
    Player::new().holds([Left, Right, Space, Down])
}

pub(crate) fn dive(level: &Level) -> Result<Trial<Dive>, FileError> {
    let dive = Dive::new(level, 0)?;
    Ok(Trial {
        start: Box::new(move || dive.clone()),
        is_reported: |found| found.win.is_some(),
        player: swimmer().taps([Space, Space, Space, F, R]),
        watcher: || Box::new(Dive::is_won),
    })
}

/// A perfect maze of `columns` by `rows` rooms, with passages of two tiles and walls of one.
pub(crate) fn maze(columns: usize, rows: usize, seed: u64) -> Result<Level, FileError> {
    let (width, height, mut rng) = (3 * columns + 1, 3 * rows + 1, Rng::new(seed));
    let (mut tiles, mut trail) = (vec!["1"; width * height], vec![(1_usize, 1_usize)]);
    let mut farthest = trail.clone();
    while let Some(&(x, y)) = trail.last() {
        let around = [(x + 3, y), (x, y + 3), (x.wrapping_sub(3), y), (x, y.wrapping_sub(3))];
        let is_new =
            |&(x, y): &(usize, usize)| x < width && y < height && tiles[y * width + x] == "1";
        let new: Vec<_> = around.into_iter().filter(is_new).collect();
        let Some(&(to_x, to_y)) = new.get(rng.below(new.len() as u32) as usize) else {
            trail.pop();
            continue;
        };
        for row in y.min(to_y)..y.max(to_y) + 2 {
            tiles[row * width..][x.min(to_x)..x.max(to_x) + 2].fill("0");
        }
        trail.push((to_x, to_y));
        if trail.len() > farthest.len() {
            farthest.clone_from(&trail);
        }
    }
    let mut objects = String::new();
    for (class, room) in [("player", farthest.first()), ("exit", farthest.last())] {
        let (x, y) = room.map(|(x, y)| (x * 32 + 32, y * 32 + 32)).unwrap_or_default();
        _ = write!(objects, r#"<object class="{class}" x="{x}" y="{y}"/>"#);
    }
    let (size, tiles) = (format!(r#"width="{width}" height="{height}""#), tiles.join(","));
    let map = format!(
        r#"<map {size} tilewidth="32" tileheight="32"><objectgroup>{objects}</objectgroup>
           <layer name="walls" {size}><data encoding="csv">{tiles}</data></layer></map>"#
    );
    Level::load(&Bundle::new().with("maze.tmx", map), "maze.tmx")
}

pub(crate) fn gap() -> Result<Trial<Leaky>, Box<dyn Error>> {
    let reef = Dive::new(&Level::built_in("reef")?, 0)?;
    let leaky = Leaky::in_copy_of(&reef).ok_or("the reef has no exit")?;
    Ok(Trial {
        start: Box::new(move || leaky.clone()),
        is_reported: |found| !found.faults.is_empty(),
        player: swimmer().taps([Space]),
        watcher: || Box::new(|fish| fish.check().is_err()),
    })
}

/// The platformer's level, with more objects.
pub(crate) fn tidepool_with(objects: &str) -> Result<Box<dyn Fn() -> Run>, FileError> {
    struct Changed(Arc<[u8]>);

    impl Files for Changed {
        fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
            if path == "level.tmx" { Ok(self.0.clone()) } else { ASSETS.files().read(path) }
        }
    }

    let more = format!(r#"<objectgroup name="walls">{objects}</objectgroup></map>"#);
    let map = String::from_utf8_lossy(&ASSETS.files().read("level.tmx")?).replace("</map>", &more);
    let run =
        Run::start(&Packed::load(&Changed(map.into_bytes().into()), "level.tmx")?, Run::RULES)?;
    Ok(Box::new(move || run.clone()))
}

pub(crate) fn platformer() -> Result<Trial<Run>, FileError> {
    Ok(Trial {
        start: tidepool_with("")?,
        is_reported: |found| found.win.is_some(),
        player: runner(),
        watcher: || Box::new(Run::is_goal),
    })
}

/// It is found once that coin is the only thing left.
pub(crate) fn coin() -> Result<Trial<Run>, FileError> {
    Ok(Trial {
        start: tidepool_with(HIGH_COIN)?,
        is_reported: |found| found.unreached.iter().map(|it| it.id).eq([99]),
        player: runner(),
        watcher: || {
            let mut left = None;
            Box::new(move |run| {
                let left = left.get_or_insert_with(|| run.landmarks());
                left.retain(|landmark| !run.touches(landmark));
                left.len() == 1
            })
        },
    })
}

pub(crate) fn pit() -> Result<Trial<Run>, FileError> {
    Ok(Trial {
        start: tidepool_with(FLOOR)?,
        is_reported: |found| matches!(&found.dead_ends[..], [pit] if pit.area.is_some_and(|it| PIT.contains(it.center()))),
        player: runner(),
        watcher: || Box::new(|run| PIT.contains(run.hero.position) && run.hero.ground().is_some()),
    })
}

/// The fish game's menus, with its `scores` screen replaced.
pub(crate) fn menus_with(scores: &str) -> Result<Box<dyn Fn() -> Menus<Game>>, FileError> {
    let files = Arc::new(Bundle::new().with("mine/scores.gui", scores));
    let game = Game::new(0, SavedData::default())?.with_files(files).override_screens("mine");
    Ok(Box::new(move || {
        let menus =
            Menus::new(game.clone(), |game| game.screen().layout().path() == "mine/start.gui");
        menus.screens(
            ["options", "scores", "pause", "ending"].map(|name| format!("mine/{name}.gui")),
        )
    }))
}

/// Neither Escape nor the Back button of the high scores does anything.
pub(crate) fn menu() -> Result<Trial<Menus<Game>>, FileError> {
    let broken =
        SCORES.replace(r#"OnKey ("escape", Back);"#, "").replace(r#""back")"#, r#""bakc")"#);
    Ok(Trial {
        start: menus_with(&broken)?,
        is_reported: |found| matches!(&found.dead_ends[..], [menu] if menu.description.contains("scores.gui")),
        player: Player::new().taps([Escape, Enter, Tab, Up, Down, Left, Right]).points(),
        watcher: || Box::new(|menus| menus.app().screen().layout().path() == "mine/scores.gui"),
    })
}
