//! A host, two guests and a spectator, with somebody between them who can change any packet and mend its checksum.

#![no_main]

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anglerfish_core::assets::FileError;
use anglerfish_core::input::InputCollector;
use anglerfish_core::multiplayer::{Connection, Match, Multiplayer, Role, Seats};
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::{PlainState, Request, Simulation};
use anglerfish_net::{Network, Transport};
use arbitrary::Arbitrary;
use xxhash_rust::xxh3::xxh3_64;

/// The bytes of a packet before its body.
const HEADER: usize = 21;

#[derive(Arbitrary, Debug)]
enum Deed {
    /// Each machine whose bit is clear spends so many ticks.
    Tick {
        asleep: u8,
        ticks: u8,
    },
    /// Seconds pass.
    Wait(u8),
    Lose(u8),
    Repeat(u8),
    Poke {
        packet: u8,
        at: u8,
        byte: u8,
    },
    Splice {
        packet: u8,
        at: u8,
        cut: u8,
        bytes: Vec<u8>,
    },
    /// Any bytes at all, from a stranger.
    Raw {
        to: u8,
        bytes: Vec<u8>,
    },
    Restart,
    Leave(u8),
}

#[derive(Clone, serde::Serialize)]
struct Sum(u64);

impl PlainState for Sum {
    type Input = Seats<u8>;

    fn update(&mut self, inputs: &Seats<u8>) {
        self.0 =
            inputs.iter().flatten().fold(self.0, |sum, &it| sum.rotate_left(5) ^ u64::from(it));
    }
}

impl Replayable for Sum {
    const GAME: &str = "sum";
    type Setup = u64;

    fn start(&first: &u64, _: u32) -> Result<Self, FileError> {
        Ok(Self(first))
    }
}

impl Multiplayer for Sum {
    const MOST_PLAYERS: usize = 4;
    type PlayerInput = u8;

    fn combine(inputs: Seats<u8>) -> Seats<u8> {
        inputs
    }

    fn held(input: u8) -> u8 {
        input & !1
    }
}

/// Each packet with its sender and its receiver.
type Flying = Rc<RefCell<Vec<(u8, u8, Vec<u8>)>>>;

struct Port(u8, Flying);

impl Transport for Port {
    type Address = u8;

    fn send(&mut self, to: u8, packet: &[u8]) {
        self.1.borrow_mut().push((self.0, to, packet.into()));
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, u8)> {
        let flying = &mut *self.1.borrow_mut();
        let (from, _, bytes) = flying.remove(flying.iter().position(|(_, to, _)| *to == self.0)?);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }

    fn hosts(&mut self) -> Vec<u8> {
        vec![0]
    }
}

struct Machine {
    game: Match<Sum>,
    network: Network<Port>,
    input: InputCollector,
}

impl Machine {
    fn new(address: u8, role: Role, flying: &Flying) -> Self {
        let (mut game, flying) = (Match::new(0).unwrap(), Rc::clone(flying));
        let mut connection = Connection::new(role, "");
        (connection.players, connection.spectators, connection.input_delay) = (3, 1, address);
        game.connect(connection);
        let network = Network::new(move |_| Ok(Port(address, Rc::clone(&flying))));
        Self { game, network, input: InputCollector::new() }
    }

    fn tick(&mut self, now: Duration) {
        self.game.receive(&self.input.tick());
        self.game.play(&[(now.as_millis() / 70) as u8]);
        for request in self.game.take_requests() {
            let Request::Online(bytes) = request else { continue };
            self.input.extend(self.network.serve(&bytes, now));
        }
    }
}

/// Changes the body of a packet that is on its way.
fn tamper(flying: &Flying, index: u8, change: impl FnOnce(&mut Vec<u8>)) {
    let flying = &mut *flying.borrow_mut();
    let index = usize::from(index) % flying.len().max(1);
    let Some((.., packet)) = flying.get_mut(index).filter(|(.., it)| it.len() > HEADER + 8) else {
        return;
    };
    let mut body = packet[HEADER..packet.len() - 8].to_vec();
    change(&mut body);
    packet.splice(HEADER.., body);
    packet.extend(xxh3_64(packet).to_le_bytes());
}

libfuzzer_sys::fuzz_target!(|case: (u8, Vec<Deed>)| {
    let (flying, mut now) = (Flying::default(), Duration::ZERO);
    let roles = [Role::Host, Role::Guest, Role::Guest, Role::Spectator];
    let mut all =
        [0, 1, 2, 3].map(|address| Machine::new(address, roles[usize::from(address)], &flying));
    // Most cases begin with the lobby behind them.
    let prelude =
        [Deed::Tick { asleep: 0, ticks: 31 }, Deed::Wait(3), Deed::Tick { asleep: 0, ticks: 31 }];
    let prelude = prelude.into_iter().take(case.0.into());
    for deed in prelude.chain(case.1).chain([Deed::Tick { asleep: 0, ticks: 31 }]) {
        let count = flying.borrow().len();
        match deed {
            Deed::Tick { asleep, ticks } => {
                for _ in 0..=ticks % 32 {
                    now += Duration::from_millis(17);
                    let awake =
                        all.iter_mut().enumerate().filter(|(index, _)| asleep >> index & 1 == 0);
                    awake.for_each(|(_, machine)| machine.tick(now));
                }
            }
            Deed::Wait(seconds) => now += Duration::from_secs(u64::from(seconds % 12)),
            Deed::Lose(packet) if count > 0 => {
                _ = flying.borrow_mut().remove(usize::from(packet) % count)
            }
            Deed::Repeat(packet) if count > 0 => {
                let index = usize::from(packet) % count;
                flying.borrow_mut().extend_from_within(index..=index);
            }
            Deed::Lose(_) | Deed::Repeat(_) => {}
            Deed::Poke { packet, at, byte } => tamper(&flying, packet, |body| {
                let at = usize::from(at) % body.len();
                body[at] = byte;
            }),
            Deed::Splice { packet, at, cut, bytes } => tamper(&flying, packet, |body| {
                let at = usize::from(at) % body.len();
                body.splice(at..body.len().min(at + usize::from(cut)), bytes);
            }),
            Deed::Raw { to, bytes } => flying.borrow_mut().push((9, to % 4, bytes)),
            Deed::Restart => all[0].game.restart(1).unwrap(),
            Deed::Leave(who) => all[usize::from(who % 4)].game.leave(),
        }
    }
    // Whatever came, each replay is of just the ticks that its machine stepped.
    for Machine { game, .. } in &all {
        assert_eq!(game.session().replay().verify(), Ok(game.session().state_hash()));
    }
});
