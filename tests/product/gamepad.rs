//! The executable, played on a simulated gamepad alone.

use anglerfish::game::{Bot, Game, Level, SavedData};
use anglerfish::input::{Event, InputCollector, PadButton, PadEvent, Script, Side};
use anglerfish::math::Vec2;
use anglerfish::sim::Simulation;
use anglerfish::time::Tick;

use crate::rig::Folder;

/// Plays the game here, to write the script that the executable then plays.
struct Hands {
    game: Game,
    input: InputCollector,
    events: Vec<(Tick, Event)>,
    now: Tick,
}

impl Hands {
    fn tick(&mut self, events: impl IntoIterator<Item = PadEvent>) {
        for event in events.into_iter().map(|event| Event::Pad(0, event)) {
            self.events.push((self.now, event.clone()));
            self.input.push(event);
        }
        self.game.step(&self.input.tick());
        self.now += Tick(1);
    }

    fn tap_after(&mut self, ticks: u64, buttons: &[PadButton]) {
        (0..ticks).for_each(|_| self.tick([]));
        for &button in buttons {
            self.tick([PadEvent::Down(button), PadEvent::Up(button)]);
        }
    }

    fn dive(&mut self) {
        let mut bot = Bot::new();
        while let Some(controls) = bot.play(self.game.dive().unwrap()) {
            let way = controls.direction();
            let stick =
                PadEvent::Stick(Side::Left, way.normalize_or_zero() * (0.2 + 0.8 * way.length()));
            let buttons = [
                (controls.lunge, PadButton::South),
                (controls.light, PadButton::West),
                (controls.reverse, PadButton::East),
            ];
            let taps = buttons.into_iter().filter(|&(is_tapped, _)| is_tapped);
            self.tick(
                taps.flat_map(|(_, it)| [PadEvent::Down(it), PadEvent::Up(it)]).chain([stick]),
            );
        }
        self.tick([PadEvent::Stick(Side::Left, Vec2::ZERO)]);
    }
}

#[test]
fn a_pad_alone_plays_from_the_start_screen_to_a_name_in_the_score_table() {
    use PadButton::{Left, Right, RightShoulder, South, Up};

    let game = Game::new(1, SavedData::default()).unwrap();
    let mut hands = Hands { game, input: InputCollector::new(), events: Vec::new(), now: Tick(0) };
    for name in Level::names() {
        hands.tap_after(120, &[South]);
        hands.dive();
        assert_eq!(hands.game.report().state, "complete", "{name}");
    }
    hands.tap_after(120, &[South]);
    assert_eq!(hands.game.report().state, "ending");
    hands.tap_after(800, &[South, RightShoulder, Right, Right, South, Up, Up, Left, Left, South]);

    let folder = Folder::new().with("pad.txt", Script::new(hands.events, hands.now).to_string());
    assert_eq!(folder.succeeds("run pad.txt --seed 1 --data-dir data").json()["state"], "scores");
    assert!(
        folder.read("data/scores.toml").contains("name = \"E\""),
        "{}",
        folder.read("data/scores.toml")
    );
}

#[test]
fn a_recording_ends_as_the_run_that_made_it() {
    let folder = Folder::new().with("swim", "0 pad stick left 0.7 0.3\n30 pad tap west\n90 end");
    let run = folder.succeeds("run swim --level reef --record swim.replay").json();
    assert_eq!(folder.succeeds("replay verify swim.replay --json").json(), run);
    assert_eq!(run["player"]["light"], false);
    assert_eq!(folder.fails("replay verify swim --json").out, "");
}
