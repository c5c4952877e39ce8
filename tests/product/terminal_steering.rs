//! The executable, steered in a pseudo-terminal that reports no releases.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anglerfish::math::{Vec2, vec2};

use crate::rig::Folder;
use crate::rig::pty::Pty;

/// A keyboard as a terminal passes it on: only the latest key repeats, and nothing says when one comes up.
struct Keyboard {
    pty: Pty,
    held: Vec<&'static str>,
    repeat: Option<(&'static str, Instant)>,
}

impl Keyboard {
    const DELAY: Duration = Duration::from_millis(250);
    const INTERVAL: Duration = Duration::from_millis(33);

    fn start(folder: &Folder) -> Self {
        let pty = Pty::start(&folder.anglerfish(
            "play --level reef --seed 1 --record dive --color none --mute --data-dir .",
        ));
        pty.wait_for("Pause");
        Self { pty, held: Vec::new(), repeat: None }
    }

    fn wait(&mut self, millis: u64) {
        let end = Instant::now() + Duration::from_millis(millis);
        while Instant::now() < end {
            if let Some((key, due)) = self.repeat.as_mut().filter(|(_, due)| *due <= Instant::now())
            {
                self.pty.send(key);
                *due = Instant::now() + Self::INTERVAL;
            }
            sleep(Duration::from_millis(3));
        }
    }

    fn tap(&mut self, key: &str) {
        self.pty.send(key);
        self.repeat = None;
    }

    fn hold(&mut self, keys: Vec<&'static str>) {
        if keys == self.held && self.repeat.is_some() {
            return;
        }
        // Going straight on from a diagonal takes letting go of both keys.
        if keys.len() == 1 && self.repeat.take().is_some() {
            self.wait(170);
        }
        self.pty.send(&keys.concat());
        self.repeat = keys.last().map(|&key| (key, Instant::now() + Self::DELAY));
        self.held = keys;
    }

    /// Quits, and gives the last tick of the recording, which must verify.
    fn finish(mut self, folder: &Folder) -> serde_json::Value {
        self.pty.send("\x03");
        assert!(self.pty.succeeds());
        folder.succeeds("replay verify dive --json").json()
    }
}

/// The middle of each of these figures on the screen, with a row as long as two columns.
fn find(screen: &vt100::Screen, figures: &[&str]) -> Vec<Vec2> {
    let mut found = Vec::new();
    for (row, line) in (0_u8..).zip(screen.rows(0, 80)) {
        for (at, figure) in figures.iter().flat_map(|figure| line.match_indices(figure)) {
            let column = line[..at].chars().count() as f32 + figure.chars().count() as f32 / 2.0;
            found.push(vec2(column, 2.0 * f32::from(row)));
        }
    }
    found
}

/// It knows only what is on the screen: it follows the guide's arrow, and else goes for the nearest food.
#[test]
fn a_player_who_reads_the_screen_wins_the_first_level() {
    let folder = Folder::new();
    let (mut keys, start) = (Keyboard::start(&folder), Instant::now());
    for glance in (0_u32..).take_while(|_| !folder.read("progress.toml").contains("[records.reef]"))
    {
        let screen = keys.pty.screen();
        assert!(start.elapsed() < Duration::from_mins(15), "{}", screen.contents());
        let fish = find(&screen, &["><((@>", "<@))><"]).pop().unwrap_or(vec2(40.0, 24.0));
        let guide = find(&screen, &["→→", "↘↘", "↓↓", "↙↙", "←←", "↖↖", "↑↑", "↗↗"]).pop();
        let food = find(&screen, &["<><", "><>", "EXIT", "($)"]).into_iter();
        let goal = guide.or(food.min_by(|a, b| a.distance(fish).total_cmp(&b.distance(fish))));
        let way = (goal.unwrap_or(fish) - fish).normalize_or_zero();
        let ways = [(-way.x, "a"), (way.x, "d"), (-way.y, "w"), (way.y, "s")];
        keys.hold(ways.into_iter().filter(|&(part, _)| part > 0.38).map(|(_, key)| key).collect());
        keys.wait(120);
        // A lunge bites, and breaks rock.
        if glance % 12 == 0 {
            keys.tap(" ");
            keys.wait(60);
        }
    }
    keys.finish(&folder);
}

#[test]
fn a_tap_moves_the_fish_less_than_60_pixels() {
    let folder = Folder::new().with("rest", "1 end");
    let x = |report: serde_json::Value| report["player"]["x"].as_f64().unwrap();
    let (start, mut keys) =
        (x(folder.succeeds("run rest --level reef").json()), Keyboard::start(&folder));
    keys.tap("d");
    keys.wait(3000);
    let moved = x(keys.finish(&folder)) - start;
    assert!(moved > 0.0 && moved < 60.0, "{moved}");
}
