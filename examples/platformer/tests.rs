use anglerfish::replay::Replay;
use anglerfish::testkit::{Explore, Harness, HasScreen, Player, Property, sync_test};

use super::*;

impl HasScreen for Game {
    fn screen(&self) -> &Screen {
        &self.menu
    }
}

fn game() -> Game {
    Game::new(0, None, Options::default()).unwrap()
}

/// A user who has just landed in a level of these objects, beside a ledge that ends at x = 200.
fn on_ledge(objects: &str) -> Harness<Game> {
    let map = format!(
        r#"<map width="40" height="20" tilewidth="16" tileheight="16"><objectgroup name="walls">
           <object x="0" y="200" width="200" height="16"/><object class="player" x="100" y="190"/>
           {objects}</objectgroup></map>"#
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ledge.tmx");
    std::fs::write(&path, map).unwrap();
    let level = path.to_str().map(String::from);
    let mut user = Harness::new(Game::new(0, None, Options { level }).unwrap()).on(CANVAS);
    user.wait(1);
    user
}

fn height(game: &Game) -> f32 {
    190.0 - game.run.sim().hero.position.y
}

fn is_grounded(game: &Game) -> bool {
    game.run.sim().hero.ground().is_some()
}

#[test]
fn the_hero_is_never_inside_the_level() {
    let is_clear = |game: &Game| game.run.sim().check().is_ok();
    let keys = [Key::Right, Key::Right, Key::Right, Key::Left, Key::Down, Key::Space];
    let scripts = Player::new().holds(keys).taps([Key::Space, Key::Enter]).scripts(3600);
    Property::new(game, is_clear).check(&scripts).unwrap();
}

#[rstest::rstest]
#[case::held(30, 48.0..56.0)]
#[case::tapped(1, 15.0..30.0)]
fn a_jump_is_as_high_as_it_is_held(#[case] ticks: u64, #[case] expected: std::ops::Range<f32>) {
    let mut user = on_ledge("");
    user.press(Key::Space);
    let peak = (1..60).fold(0.0, |peak: f32, tick| {
        if tick == ticks {
            user.release(Key::Space)
        } else {
            user.wait(1)
        };
        peak.max(height(user.app()))
    });
    assert!(expected.contains(&peak), "{peak}");
}

#[rstest::rstest]
#[case::in_time(3, true)]
#[case::too_late(8, false)]
fn a_jump_works_just_after_a_ledge(#[case] late: u64, #[case] jumps: bool) {
    let mut user = on_ledge("");
    user.press(Key::Right).wait_until(200, |game| !is_grounded(game)).wait(late);
    assert_eq!(height(user.press(Key::Space).wait(10).app()) > 10.0, jumps);
}

#[rstest::rstest]
#[case::in_time(12.0, true)]
#[case::too_early(45.0, false)]
fn a_jump_works_just_before_landing(#[case] above: f32, #[case] jumps: bool) {
    let mut user = on_ledge("");
    user.hold(Key::Space, 22).wait_until(60, |game| height(game) < above).press(Key::Space);
    assert_eq!(height(user.wait_until(60, is_grounded).wait(10).app()) > 10.0, jumps);
}

#[test]
fn down_and_space_drop_through_a_plank() {
    let mut user = on_ledge(r#"<object class="oneway" x="80" y="170" width="40" height="6"/>"#);
    assert_eq!(height(user.hold(Key::Space, 60).app()), 30.0);
    assert_eq!(height(user.press(Key::Down).tap(Key::Space).wait(30).app()), 0.0);
}

#[test]
fn a_crab_hurts_from_the_side_and_is_stomped_from_above() {
    let crab = r#"<object class="crab" x="140" y="195"/>"#;
    let crabs = |game: &Game| game.run.sim().world.len();
    let mut user = on_ledge(crab);
    assert_eq!(crabs(user.wait_until(120, |game| game.run.sim().state.stunned > 0).app()), 1);
    assert_eq!(crabs(on_ledge(crab).wait(50).hold(Key::Space, 50).app()), 0);
}

#[test]
fn a_coin_counts_until_it_is_rewound_and_the_replay_verifies() {
    let mut user = Harness::new(game()).on(CANVAS);
    user.click("play").press(Key::Right).wait_until(120, |game| game.run.sim().state.coins == 1);
    assert!(
        user.app_mut()
            .take_requests()
            .contains(&Request::Play(Sound::effect("coin.wav").pitch(1.02)))
    );
    assert_eq!(user.hold(Key::Backspace, 10).app().run.sim().state.coins, 0);
    let replay = Replay::<Run>::from_bytes("run", &user.app().recording().unwrap()).unwrap();
    assert_eq!(replay.verify(), Ok(user.app().run.state_hash()));
    sync_test(game, user.script().snapshots()).unwrap();
}

#[test]
fn the_level_can_be_finished_and_its_time_is_saved() {
    let script =
        anglerfish::input::Script::parse("finish.txt", include_bytes!("finish.txt")).unwrap();
    let mut user = Harness::new(game()).on(CANVAS);
    let millis = user.play(&script).wait(90).app().run.sim().state.finished.unwrap().millis().0;
    assert!(user.shows(&format!("Best time {}.", millis / 1000)), "{:?}", user.labels());
    let bytes = format!("version = 1\n[best]\n\"level.tmx\" = {millis}\n").into_bytes();
    assert!(
        user.app_mut()
            .take_requests()
            .contains(&Request::Save { path: "records.toml".into(), bytes })
    );
    assert!(user.click("again").wait(1).app().run.sim().state.finished.is_none());
}
