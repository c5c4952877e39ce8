//! The game's screens for online play, with real sockets on loopback.

use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use anglerfish::game::{Bot, Game, SavedData};
use anglerfish::input::{Event, Key};
use anglerfish::multiplayer::wire::{self, Command};
use anglerfish::sim::{App, Request};
use anglerfish::testkit::Harness;
use anglerfish_net::{Network, Udp};

use crate::rig::relay::free_address;

pub(crate) struct Player {
    user: Box<Harness<Game>>,
    network: Network<Udp>,
    /// For the next tick.
    events: Vec<Event>,
    saves: Vec<(String, Vec<u8>)>,
    started: Instant,
    /// Whether it tells the network wrong hashes, as a game that is out of sync would.
    pub lies: bool,
}

impl Player {
    /// At the screen for two players.
    pub(crate) fn new() -> Self {
        let mut user = Harness::new(Game::new(1, SavedData::default()).unwrap());
        user.wait(60).click_label("Two players").wait(60);
        let (network, started) = (Network::new(Udp::open), Instant::now());
        Self {
            user: user.into(),
            network,
            events: Vec::new(),
            saves: Vec::new(),
            started,
            lies: false,
        }
    }

    pub(crate) fn join(&mut self, address: SocketAddr) -> &mut Self {
        self.user.type_into("joinAt", &address.to_string()).tap(Key::Enter);
        self
    }

    fn host(&mut self, address: &str) -> &mut Self {
        self.user.click("hostAt").press(Key::Ctrl).tap(Key::A).release(Key::Ctrl);
        self.user.type_text(address).click("host");
        self
    }

    fn tick(&mut self) {
        for request in self.user.send(self.events.drain(..)).app_mut().take_requests() {
            match request {
                Request::Online(mut bytes) => {
                    if let Some(Command::Tick(mut turn)) =
                        wire::decode(&bytes).filter(|_| self.lies)
                    {
                        turn.hashes.iter_mut().for_each(|(_, hash)| hash.0 ^= 1);
                        bytes = wire::encode(&Command::Tick(turn));
                    }
                    self.events.extend(self.network.serve(&bytes, self.started.elapsed()));
                }
                Request::Save { path, bytes } => self.saves.push((path, bytes)),
                _ => {}
            }
        }
    }

    fn tap(&mut self, key: Key) {
        self.events.extend([Event::KeyDown(key), Event::KeyUp(key)]);
    }

    /// Clicks a control in the next tick.
    fn click(&mut self, name: &str) {
        use anglerfish::input::Button::Left;
        let at = self.user.control(name).rect.center();
        self.events.extend([
            Event::Pointer(Some(at)),
            Event::ButtonDown(Left),
            Event::ButtonUp(Left),
        ]);
    }

    fn state(&self) -> &'static str {
        assert_eq!(self.user.app().screen().error().map(ToString::to_string), None);
        self.user.app().report().state
    }

    pub(crate) fn until(&mut self, is_met: impl Fn(&Game) -> bool) {
        until(std::array::from_mut(self), |[it]| is_met(it.user.app()));
    }
}

#[track_caller]
fn until<const N: usize>(
    players: &mut [Player; N],
    mut is_met: impl FnMut(&mut [Player; N]) -> bool,
) {
    let deadline = Instant::now() + Duration::from_mins(3);
    while !is_met(players) {
        assert!(Instant::now() < deadline, "{:?}", players.each_ref().map(|it| it.user.labels()));
        players.iter_mut().for_each(Player::tick);
        std::thread::sleep(Duration::from_micros(200));
    }
}

fn wait(players: &mut [Player; 2], ticks: usize) {
    let mut left = 0..ticks;
    until(players, |_| left.next().is_none());
}

fn diving() -> [Player; 2] {
    let (mut both, address) = ([Player::new(), Player::new()], free_address());
    both[0].host(&address.to_string());
    both[1].join(address);
    until(&mut both, |both| {
        both.iter().all(|it| {
            it.state() == "lobby" && it.user.shows("Ping ") && it.user.shows("The Sunlit Reef")
        })
    });
    until(&mut both, |both| both.iter().all(|it| it.state() == "game"));
    both
}

#[test]
fn a_guest_wins_while_the_host_is_in_a_menu_and_both_go_on_to_the_next_level() {
    let (mut both, mut bot) = (diving(), Bot::new().in_seat(1));
    both[0].tap(Key::Escape);
    for button in ["options", "key_light"] {
        wait(&mut both, 60);
        both[0].click(button);
    }
    until(&mut both, |[host, _]| host.user.shows("Press a key"));
    until(&mut both, |[host, guest]| {
        let controls = guest.user.app().dive().and_then(|dive| bot.play(dive)).unwrap_or_default();
        let way = controls.direction().normalize_or_zero();
        for (key, part) in
            [(Key::Left, -way.x), (Key::Right, way.x), (Key::Up, -way.y), (Key::Down, way.y)]
        {
            guest.events.push(if part > 0.38 { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
        for (is_tapped, key) in
            [(controls.light, Key::F), (controls.reverse, Key::R), (controls.lunge, Key::Space)]
        {
            is_tapped.then(|| guest.tap(key));
        }
        [host, guest].iter().all(|it| it.state() == "complete")
    });
    wait(&mut both, 200);
    for player in &both {
        let [(path, bytes)] = &player.saves[..] else { panic!("{} saves", player.saves.len()) };
        assert!(
            path == "progress.toml" && String::from_utf8_lossy(bytes).contains("[together.reef]")
        );
    }
    assert!(both[1].user.shows("The host chooses") && !both[1].user.shows("Onward"));

    // The options were waiting for a new key, and no longer take this one.
    both[0].tap(Key::Enter);
    until(&mut both, |both| {
        both.iter().all(|it| it.state() == "game" && it.user.shows("Find 3 golden pearls"))
    });
}

#[test]
fn a_fish_can_go_to_its_partner_from_the_menu_and_the_other_hears_when_it_leaves() {
    let mut both = diving();
    let apart = |player: &Player| {
        player.user.app().report().players.map(|it| it[0].x - it[it.len() - 1].x).unwrap()
    };
    both[0].events.extend([
        Event::Blur,
        Event::KeyDown(Key::Right),
        Event::KeyDown(Key::Backspace),
    ]);
    until(&mut both, |[_, guest]| apart(guest) > 300.0);
    both[0].events.push(Event::KeyUp(Key::Right));
    both[1].tap(Key::Escape);
    wait(&mut both, 120);
    assert!(both[1].user.shows("Still diving") && !both[1].user.control("retry").enabled);
    both[1].click("regroup");
    until(&mut both, |both| both.iter().all(|it| it.state() == "game" && apart(it) < 60.0));

    both[0].tap(Key::Escape);
    wait(&mut both, 60);
    both[0].click("leave");
    wait(&mut both, 60);
    if both[0].state() == "pause" {
        both[0].click("answer1");
    }
    until(&mut both, |[host, guest]| {
        host.state() == "start" && guest.user.shows("You play on alone")
    });
}

#[test]
fn a_wrong_address_is_explained_and_cancelling_frees_the_port() {
    let (mut alone, address) = ([Player::new()], free_address());
    alone[0].host("my house");
    until(&mut alone, |[it]| it.user.shows("\"my house\" is not an ip:port"));
    alone[0].tap(Key::Escape);
    until(&mut alone, |[it]| it.state() == "together");

    alone[0].user.wait(60);
    alone[0].host(&address.to_string());
    until(&mut alone, |[it]| it.user.shows("Waiting for 1 more"));
    assert!(UdpSocket::bind(address).is_err());
    alone[0].tap(Key::Escape);
    until(&mut alone, |[it]| it.state() == "together");
    UdpSocket::bind(address).unwrap();
}
