//! The explorer, on rooms drawn as text. `examples/explorer` has its trials on real games.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use anglerfish_core::assets::FileError;
use anglerfish_core::collision::Collider;
use anglerfish_core::draw::{Draw, DrawList, Rect};
use anglerfish_core::input::{InputSnapshot, Key};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::testkit::{Exploration, Explore, Explorer, Landmark, Moves};
use rstest::rstest;
use serde::Serialize;

/// A walker who moves a square each tick.
///
/// `#` is a wall, `E` the exit, `k` a key and `D` its door, `T` a door that is open one tick in 300,
/// `v` can only be crossed downwards, `x` kills, `c` is a coin, `!` breaks the invariant and `?` panics.
#[derive(Clone, Serialize)]
struct Room {
    at: [i32; 2],
    has_key: bool,
    tick: u32,
    /// Shared by every snapshot, so its count is theirs.
    #[serde(skip)]
    rows: Rc<Vec<String>>,
}

impl Room {
    fn new(plan: &str) -> Self {
        let rows = Rc::new(plan.split_whitespace().map(String::from).collect());
        let room = Self { at: [0, 0], has_key: false, tick: 0, rows };
        Self { at: room.all(b'@').next().unwrap_or_default(), ..room }
    }

    fn square(&self, [x, y]: [i32; 2]) -> u8 {
        let row = self.rows.get(y as usize);
        row.and_then(|row| row.as_bytes().get(x as usize)).copied().unwrap_or(b'#')
    }

    fn all(&self, kind: u8) -> impl Iterator<Item = [i32; 2]> + use<> {
        let squares = (0..)
            .zip(self.rows.iter())
            .flat_map(|(y, row)| (0..row.len() as i32).map(move |x| [x, y]));
        squares.filter(|&at| self.square(at) == kind).collect::<Vec<_>>().into_iter()
    }
}

fn middle([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32) * 10.0 + 5.0
}

impl PlainState for Room {
    type Input = [i32; 2];

    fn update(&mut self, &[dx, dy]: &[i32; 2]) {
        self.tick += 1;
        let to =
            if dx == 0 { [self.at[0], self.at[1] + dy] } else { [self.at[0] + dx, self.at[1]] };
        let is_open = match self.square(to) {
            b'#' => false,
            b'D' => self.has_key,
            b'T' => self.tick.is_multiple_of(300),
            b'v' => dy > 0,
            _ => true,
        };
        self.at = if is_open { to } else { self.at };
        self.has_key |= self.square(self.at) == b'k';
        assert!(self.square(self.at) != b'?', "a trapdoor at tick {}", self.tick);
    }
}

impl Replayable for Room {
    const GAME: &str = "room";
    type Setup = String;

    fn start(plan: &String, _: u32) -> Result<Self, FileError> {
        Ok(Self::new(plan))
    }
}

impl Explore for Room {
    type Cell = ([i32; 2], bool);

    fn moves(&self) -> Moves {
        Moves::new().holds([Key::Left, Key::Right]).holds([Key::Up, Key::Down])
    }
    fn input(&self, keys: &InputSnapshot) -> [i32; 2] {
        [keys.axis(Key::Left, Key::Right) as i32, keys.axis(Key::Up, Key::Down) as i32]
    }
    fn cell(&self) -> Self::Cell {
        (self.at, self.has_key)
    }
    fn score(&self) -> i64 {
        self.has_key.into()
    }
    fn is_goal(&self) -> bool {
        self.square(self.at) == b'E'
    }
    fn is_lost(&self) -> bool {
        self.square(self.at) == b'x'
    }
    fn check(&self) -> Result<(), String> {
        if self.square(self.at) == b'!' {
            Err(format!("in lava at tick {}", self.tick))
        } else {
            Ok(())
        }
    }
    fn body(&self) -> Option<Rect> {
        Some(Rect::around(middle(self.at), Vec2::splat(9.0)))
    }
    fn landmarks(&self) -> Vec<Landmark> {
        self.all(b'c')
            .map(|at| Landmark::new("coin", "").at(Rect::around(middle(at), Vec2::ZERO)))
            .collect()
    }
    fn walls(&self) -> Vec<Collider> {
        self.all(b'#').map(|at| Collider::between(middle(at) - 5.0, middle(at) + 5.0)).collect()
    }
}

fn explore(plan: &str) -> Exploration {
    Explorer::new(|| Room::new(plan)).ticks(400_000).run()
}

#[rstest]
#[case::straight("@.........E", 10)]
#[case::key_first("k....@.D.E", 14)]
#[case::winding("@#... .#.#. .#.#. ...#E", 13)]
#[case::a_long_wait("@.T.E", 302)]
#[case::past_death("@.x.E .....", 6)]
#[case::already_there("E", 0)]
fn the_win_is_the_quickest_and_its_replay_verifies(#[case] plan: &str, #[case] ticks: u64) {
    let found = explore(plan);
    let win = found.win.as_ref().unwrap();
    assert_eq!((win.description.as_str(), win.script.length().0), ("the goal", ticks), "{win}");
    let replay = win.replay::<Room>(plan.to_owned()).unwrap();
    let mut room = replay.start().unwrap();
    replay.inputs().for_each(|input| room.step(input));
    assert!(room.is_goal() && replay.verify() == Ok(room.state_hash()));
    assert!(found.faults.is_empty() && found.dead_ends.is_empty(), "{found}");
}

#[test]
fn each_kind_of_fault_is_reported_once_and_shrunk() {
    let found = explore("?...@..!");
    let mut faults: Vec<String> = found.faults.iter().map(ToString::to_string).collect();
    faults.sort();
    let expected = [
        "# in lava at tick 3\n0 down Right\n3 end\n",
        "# panic: a trapdoor at tick 4\n0 down Left\n4 end\n",
    ];
    assert_eq!(faults, expected);
    assert!(found.win.is_none());
}

#[test]
#[should_panic(expected = "a trapdoor at tick 2")]
fn the_replay_of_a_panic_panics() {
    let found = explore("?.@");
    if let Some(Ok(replay)) = found.faults.first().map(|it| it.replay::<Room>("?.@".into())) {
        _ = replay.verify();
    }
}

#[test]
fn a_start_that_is_broken_is_a_fault_with_no_input() {
    let found = explore("!..E");
    assert_eq!(found.faults[0].to_string(), "# in lava at tick 0\n0 end\n");
    assert_eq!((found.ticks.0, found.cells), (0, 0));
}

#[test]
fn what_is_walled_off_is_listed_and_drawn() {
    let found = explore("########## #@c.#....# #..E#...c# #...#....# ##########");
    assert_eq!(
        found.unreached.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["coin at 85, 25"]
    );
    assert!(matches!(found.regions[..], [it] if it.x >= 50.0 && it.max().x <= 90.0), "{found}");
    let mut list = DrawList::on(found.canvas());
    found.draw(&mut list, 1.0);
    assert!(list.labels().any(|label| label.text.string == "coin"));
}

#[rstest]
#[case::a_pit("@....E ##v### #...##", Some(vec2(25.0, 25.0)))]
#[case::a_pit_and_no_exit("@..... ##v### #...##", Some(vec2(25.0, 25.0)))]
#[case::a_pit_with_a_ladder("@....E #.v### #...##", None)]
#[case::a_pit_that_kills("@....E ##x###", None)]
#[case::no_exit_at_all("@..... ......", None)]
fn only_a_place_to_be_stuck_in_is_suspected(#[case] plan: &str, #[case] place: Option<Vec2>) {
    let found = explore(plan);
    let places: Vec<Vec2> = found.dead_ends.iter().map(|it| it.area.unwrap().center()).collect();
    assert_eq!(places, Vec::from_iter(place), "{found}");
    for pit in &found.dead_ends {
        let mut room = Room::new(plan);
        pit.script.snapshots().for_each(|keys| room.step(&room.input(&keys)));
        assert!(room.at[1] == 2 && pit.script.events().len() <= 5, "{pit}");
    }
}

#[rstest]
fn the_search_takes_its_budget_and_no_more(#[values(0, 1, 599, 601, 20_001)] ticks: u64) {
    assert_eq!(Explorer::new(|| Room::new("@...E")).ticks(ticks).run().ticks.0, ticks);
}

#[test]
fn the_seed_alone_decides() {
    let plan = "@....... ........ .......x ......#E";
    let run = |seed| {
        let found = Explorer::new(|| Room::new(plan)).seed(seed).until_won().ticks(9000).run();
        (found.ticks, found.furthest.script)
    };
    assert!(run(1) == run(1) && run(1) != run(2));
}

#[test]
fn snapshots_stay_within_their_bound_and_the_search_still_wins() {
    let room = Room::new(&format!("@{} E", format!("{} ", ".".repeat(60)).repeat(60)));
    let most = Cell::new(0);
    let explorer = Explorer::new(|| room.clone()).snapshots(200).ticks(100_000).progress(|_| {
        most.set(most.get().max(Rc::strong_count(&room.rows)));
        ControlFlow::Continue(())
    });
    let found = explorer.run();
    assert!(found.win.is_some() && found.cells > 3000 && !found.is_full, "{found}");
    assert!((200..200 + 1024).contains(&most.get()), "{}", most.get());
}

#[test]
fn too_many_cells_are_reported() {
    let plan = format!("@{}", ".".repeat(500));
    let found = Explorer::new(|| Room::new(&plan)).snapshots(2).ticks(50_000).run();
    assert!(found.is_full && found.cells == 64 && found.to_string().contains("coarser"), "{found}");
}

#[test]
fn progress_rises_and_can_end_the_search() {
    let mut heard = Vec::new();
    let explorer = Explorer::new(|| Room::new("@..E")).ticks(900_000).progress(|done| {
        heard.push(done);
        if done < 0.01 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let found = explorer.run();
    assert!(heard.len() > 2 && heard.is_sorted() && found.ticks.0 < 40_000 && found.win.is_some());
}

/// A room whose snapshots leave out the key.
struct Forgetful(Room);

impl Simulation for Forgetful {
    type Input = [i32; 2];
    type Snapshot = Room;

    fn step(&mut self, input: &[i32; 2]) {
        self.0.step(input);
    }
    fn state_hash(&self) -> anglerfish_core::sim::StateHash {
        self.0.state_hash()
    }
    fn snapshot(&self) -> Result<Room, anglerfish_core::sim::SnapshotError> {
        self.0.snapshot()
    }
    fn restore(&mut self, snapshot: &Room) {
        self.0 = Room { has_key: self.0.has_key, ..snapshot.clone() };
    }
}

impl Explore for Forgetful {
    type Cell = [i32; 2];

    fn moves(&self) -> Moves {
        self.0.moves()
    }
    fn input(&self, keys: &InputSnapshot) -> [i32; 2] {
        self.0.input(keys)
    }
    fn cell(&self) -> [i32; 2] {
        self.0.at
    }
    fn is_goal(&self) -> bool {
        self.0.is_goal()
    }
}

#[test]
fn a_win_that_a_new_game_does_not_repeat_says_so() {
    let found = Explorer::new(|| Forgetful(Room::new("k.........@DE"))).ticks(20_000).run();
    assert!(found.win.unwrap().description.ends_with("Run the sync test."));
}

#[test]
fn the_sky_is_no_region() {
    let found = explore("#....# ...... ...... ###### #@..E# ######");
    assert!(found.win.is_some() && found.regions.is_empty(), "{found}");
}
