//! Two processes that play one another on loopback.

use std::fmt::Write;
use std::net::UdpSocket;
use std::process::{Child, Command, Stdio};

use anglerfish::game::{Controls, Dive, Level};
use anglerfish::input::{Key, Script};
use anglerfish::math::{Rng, vec2};
use anglerfish::multiplayer::Multiplayer;
use anglerfish::sim::Simulation;
use rstest::rstest;

use crate::online_menus::Player;
use crate::rig::Folder;
use crate::rig::game::{CAVE, Printed};
use crate::rig::relay::{Relay, free_address};

/// A process that a failed test does not leave behind.
struct Side(Option<Child>);

impl Side {
    fn start(mut command: Command) -> Self {
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap().into())
    }

    #[track_caller]
    fn succeeds(self) -> Printed {
        self.exits(0)
    }

    #[track_caller]
    fn exits(mut self, code: i32) -> Printed {
        let output = self.0.take().unwrap().wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{err}");
        Printed { out, err }
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            _ = (child.kill(), child.wait());
        }
    }
}

/// Something new about ten times a second, with keys among it that would open menus.
fn random_script(seed: u64, ticks: u64) -> String {
    let (mut rng, mut script) = (Rng::new(seed), String::new());
    for tick in (0..ticks).filter(|tick| tick % 6 == seed) {
        let way = ["left", "right", "right", "up", "down", "down"][rng.below(6) as usize];
        let other = ["f", "r", "space", "space", "escape", "backspace", "enter", "m"]
            [rng.below(8) as usize];
        let (verb, key) = [("down", way), ("up", way), ("tap", other)][rng.below(3) as usize];
        writeln!(script, "{tick} {verb} {key}").unwrap();
    }
    format!("{script}{ticks} end\n")
}

/// The dive that two scripts make with no network, and with no menus.
fn offline(level: &str, seed: u64, scripts: [&str; 2]) -> Dive {
    let [first, second] = scripts.map(|script| {
        let inputs = Script::parse("script", script.as_bytes()).unwrap();
        inputs
            .snapshots()
            .map(|keys| {
                let mut controls = Controls::swim(
                    vec2(keys.axis(Key::Left, Key::Right), keys.axis(Key::Up, Key::Down))
                        .clamp_length_max(1.0),
                );
                [controls.light, controls.reverse, controls.lunge] =
                    [Key::F, Key::R, Key::Space].map(|key| keys.pressed(key));
                Some(controls)
            })
            .collect::<Vec<_>>()
    });
    let mut dive = Dive::new(&Level::built_in(level).unwrap(), seed).unwrap();
    first.into_iter().zip(second).for_each(|(a, b)| dive.step(&Dive::combine([a, b, None, None])));
    dive
}

/// `.ci/online` sets the two variables, for a longer game and for a guest on another processor.
#[test]
fn through_a_bad_network_both_end_where_one_machine_would() {
    let seconds = std::env::var("ONLINE_SECONDS").map_or(8, |it| it.parse().unwrap());
    let (ticks, address) = (60 * seconds + 7, free_address());
    let scripts = [random_script(1, ticks), random_script(2, ticks + 100)];
    let (folder, relay) =
        (Folder::new().with("a", &scripts[0]).with("b", &scripts[1]), Relay::to(address));
    let host =
        Side::start(folder.anglerfish(&format!(
            "run a --level garden --seed 5 --host {address} --record a.replay"
        )));
    let line = format!("run b --join {} --record b.replay", relay.address);
    let guest =
        Side::start(std::env::var("ONLINE_GUEST").map_or(folder.anglerfish(&line), |program| {
            let mut command = folder.command(program);
            command.args(line.split(' '));
            command
        }));

    let expected = offline("garden", 5, [&scripts[0], &scripts[1]]);
    for report in [guest, host].map(|side| side.succeeds().json()) {
        println!("{report}");
        assert_eq!(
            (&report["hash"], &report["tick"]),
            (&expected.state_hash().to_string().into(), &ticks.into())
        );
        assert_eq!(report["players"][1]["x"].as_f64().unwrap() as f32, expected.players()[1].x);
        assert!(report["rollbacks"].as_u64().unwrap() > 0);
    }
    assert_eq!(folder.verified_ticks("b.replay"), ticks);
    folder.succeeds("replay diff a.replay b.replay");
}

#[test]
fn the_hosts_own_map_travels_to_a_guest_and_a_spectator_who_have_none() {
    let (own, others, address) = (
        Folder::new().with("cave.tmx", CAVE).with("a", "200 end"),
        Folder::new().with("b", "0 down right"),
        free_address(),
    );
    let sides = [
        others.anglerfish(&format!("run b --watch {address}")),
        others.anglerfish(&format!("run b --join {address}")),
        own.anglerfish(&format!("run a --level cave.tmx --host {address} --spectators 1")),
    ];
    let reports = sides.map(Side::start).map(|side| side.succeeds().json());
    for report in &reports {
        assert_eq!(
            (&report["hash"], &report["state"], &report["tick"]),
            (&reports[2]["hash"], &"complete".into(), &200.into())
        );
        assert!(
            report["players"][0]["x"] == 100.0 && report["players"][1]["x"].as_f64() > Some(340.0)
        );
    }
}

#[test]
fn when_a_guest_quits_the_host_plays_on_to_its_last_tick() {
    let (folder, address) = (Folder::new().with("a", "0 down right\n600 end"), free_address());
    let host = Side::start(
        folder.anglerfish(&format!("run a --level reef --host {address} --record a.replay")),
    );
    // The guest has no script: it is the game itself, which leaves when it has played for a while.
    let mut guest = Player::new();
    guest.join(address).until(|game| game.report().state == "game" && game.report().tick > 30);
    drop(guest);
    let printed = host.succeeds();
    assert_eq!(printed.complains("plays on alone").json()["tick"], 600);
    assert_eq!(folder.verified_ticks("a.replay"), 600);
}

#[rstest]
#[case::where_it_was_asked_for("--record a.replay", "a.replay")]
#[case::unasked("", "desync-1.replay")]
fn a_desync_fails_and_leaves_a_replay(#[case] flags: &str, #[case] replay: &str) {
    let (folder, address) = (Folder::new().with("a", "0 down right\n6000 end"), free_address());
    let host = Side::start(folder.anglerfish(&format!("run a --host {address} {flags}")));
    let mut guest = Player::new();
    guest.lies = true;
    guest.join(address).until(|game| game.report().state == "game");
    guest.until(|game| game.report().state == "lobby");
    host.exits(1).complains("out of sync at tick 60").complains(replay);
    assert!((60..200).contains(&folder.verified_ticks(replay)));
}

#[test]
fn a_script_that_finds_its_way_to_the_host_button_opens_no_port() {
    /// A lobby that closes itself when online play has failed.
    const IMPATIENT: &str =
        r#"Main () { Watch ("isOver", Leave); } Leave () { Action ("leave"); }"#;
    let script = "50 move 230 525\n51 click\n150 move 880 345\n151 click\n300 end";
    let folder = Folder::new().with("a", script).with("screens/lobby.gui", IMPATIENT);
    assert_eq!(folder.succeeds("run a").json()["state"], "lobby");
    assert_eq!(folder.succeeds("run a --screens screens").json()["state"], "start");
}

#[test]
fn a_join_that_nobody_answers_fails_and_records_nothing() {
    let (folder, deaf) =
        (Folder::new().with("b", "10 end"), UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = deaf.local_addr().unwrap();
    folder
        .fails(&format!("run b --join {address} --record b.replay"))
        .complains(&format!("nobody answers at {address}"));
    assert!(!folder.path("b.replay").exists());
    folder
        .fails(&format!("run b --host {address}"))
        .complains(&format!("cannot listen at {address}"));
}

#[rstest]
#[case("run a --join 127.0.0.1", "is not an ip:port")]
#[case("play --host 127.0.0.1:1 --join 127.0.0.1:1", "cannot be used with")]
#[case("run a --join 127.0.0.1:1 --level reef", "cannot be used with")]
#[case("run a --join 127.0.0.1:1 --seed 1", "cannot be used with")]
#[case("run a --delay 1", "required")]
fn flags_that_make_no_sense_are_refused(#[case] line: &str, #[case] words: &str) {
    Printed::by(&mut Folder::new().anglerfish(line), 2).complains(words);
}

#[cfg(unix)]
#[test]
fn two_terminals_meet_in_the_lobby_and_one_plays_on_when_the_other_is_closed() {
    use crate::rig::pty::Pty;

    let (folder, address) = (Folder::new(), free_address());
    let host = Pty::start(&folder.anglerfish(&format!("play --host {address}")));
    host.wait_for(&format!("Listening at {address}"));
    let mut guest = Pty::start(&folder.anglerfish(&format!("play --join {address}")));
    for side in [&host, &guest] {
        side.wait_for("Eat ");
        side.wait_for("Ping ");
    }
    guest.send("\x03");
    assert!(guest.succeeds());
    host.wait_for("You play on alone");
}
