use anglerfish::testkit::{Harness, HasScreen, Player, Property};

use super::*;

impl HasScreen for Game {
    fn screen(&self) -> &Screen {
        &self.menu
    }
}

#[test]
fn a_coin_counts_until_it_is_rewound() {
    let mut user = Harness::new(Game::new().unwrap()).on(CANVAS);
    assert!(user.click("play").hold(Key::Right, 40).shows("Coins: 1"));
    assert!(user.hold(Key::Backspace, 30).shows("Coins: 0"));
}

/// It tries half an hour of random play, and prints the shortest input that breaks the rule.
#[test]
fn the_hero_is_never_lost_under_the_level() {
    let player = Player::new().holds([Key::Left, Key::Right]).taps([Key::Space, Key::Enter]);
    let is_in_sight = |game: &Game| game.session.sim().hero.position.y < 800.0;
    Property::new(|| Game::new().unwrap(), is_in_sight).check(&player.scripts(3600)).unwrap();
}
