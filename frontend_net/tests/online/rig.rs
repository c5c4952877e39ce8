//! Machines on a network in memory, with a clock of its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anglerfish_core::input::InputCollector;
use anglerfish_core::math::{Rng, noise};
use anglerfish_core::multiplayer::{Connection, Match, Multiplayer, Role, Seats, Status};
use anglerfish_core::sim::{Request, Simulation, StateHash};
use anglerfish_core::time::Tick;
use anglerfish_net::{Network, Transport};

use crate::walk::{Step, Walk};

pub(crate) const HOST: usize = 0;

#[derive(Clone)]
pub(crate) struct Packet {
    pub due: u32,
    pub from: usize,
    pub to: usize,
    pub bytes: Vec<u8>,
}

pub(crate) struct Wires {
    pub tick: u32,
    pub flying: Vec<Packet>,
    /// Each packet takes from 3 to 7 ticks, one in ten is lost, and one in twenty comes twice.
    pub is_bad: bool,
    /// How many transports exist.
    pub open: usize,
    rng: Rng,
}

pub(crate) struct Port(usize, Rc<RefCell<Wires>>);

impl Transport for Port {
    type Address = usize;

    fn send(&mut self, to: usize, bytes: &[u8]) {
        let wires = &mut *self.1.borrow_mut();
        let copies = if wires.is_bad {
            [0, 0, 2].get(wires.rng.below(20) as usize).map_or(1, |it| *it)
        } else {
            1
        };
        for _ in 0..copies {
            let due = wires.tick + if wires.is_bad { 3 + wires.rng.below(5) } else { 1 };
            wires.flying.push(Packet { due, from: self.0, to, bytes: bytes.into() });
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, usize)> {
        let wires = &mut *self.1.borrow_mut();
        let index = wires.flying.iter().position(|it| it.to == self.0 && it.due <= wires.tick)?;
        let Packet { from, bytes, .. } = wires.flying.remove(index);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }

    fn hosts(&mut self) -> Vec<usize> {
        vec![HOST]
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.1.borrow_mut().open -= 1;
    }
}

/// What the player in a seat does at a tick. It changes its stride now and then, and jumps every 20 ticks or more.
pub(crate) fn step_of(seat: usize, tick: u64) -> Step {
    let stride = (noise(tick as u32 / 9, seat as u32) * 200.0 - 100.0) as i8;
    Step { stride, jump: tick % 20 == 3 + seat as u64 && noise(tick as u32, 9) < 0.7 }
}

/// The hash that so many players reach at one machine.
pub(crate) fn offline_hash(players: usize, ticks: u64) -> StateHash {
    let mut walk = Match::<Walk>::new(Vec::new()).unwrap();
    for tick in 0..ticks {
        walk.play(&(0..players).map(|seat| step_of(seat, tick)).collect::<Vec<_>>());
    }
    walk.sim().state_hash()
}

pub(crate) struct Machine<S: Multiplayer = Walk> {
    pub game: Match<S>,
    pub network: Network<Port>,
    /// All that it has asked of its host, besides the network.
    pub requests: Vec<Request>,
    /// The ticks that it has given input for.
    offered: u64,
    input: InputCollector,
    wires: Rc<RefCell<Wires>>,
}

pub(crate) trait Ticks {
    fn tick(&mut self);
    fn status(&self) -> &Status;
}

impl<S: Multiplayer<PlayerInput = Step, Input = Seats<Step>>> Ticks for Machine<S> {
    fn tick(&mut self) {
        self.game.receive(&self.input.tick());
        let tick =
            if self.game.status().is_online() { self.network.present().0 } else { self.offered };
        if !self.game.status().is_in_lobby() {
            // A player does not jump again because the game has stalled.
            let step = step_of(self.game.seat().unwrap_or_default(), tick);
            self.game.play(&[if tick < self.offered { S::held(step) } else { step }]);
            self.offered = tick + 1;
        }
        let now = Duration::from_secs(1) * self.wires.borrow().tick / 60;
        for request in self.game.take_requests() {
            match request {
                Request::Online(bytes) => self.input.extend(self.network.serve(&bytes, now)),
                request => self.requests.push(request),
            }
        }
    }

    fn status(&self) -> &Status {
        self.game.status()
    }
}

pub(crate) struct Lan {
    pub wires: Rc<RefCell<Wires>>,
    machines: usize,
}

impl Lan {
    pub(crate) fn good() -> Self {
        let wires = Wires { tick: 0, flying: Vec::new(), is_bad: false, open: 0, rng: Rng::new(0) };
        Self { wires: Rc::new(wires.into()), machines: 0 }
    }

    pub(crate) fn bad(seed: u64) -> Self {
        let lan = Self::good();
        lan.wires.borrow_mut().is_bad = true;
        lan.wires.borrow_mut().rng = Rng::new(seed);
        lan
    }

    /// A machine that is not online yet. With a `script`, play ends at that tick if it hosts.
    pub(crate) fn machine<S: Multiplayer<Setup = Vec<u8>>>(
        &mut self,
        level: Vec<u8>,
        script: Option<u64>,
    ) -> Machine<S> {
        let (address, wires) = (self.machines, Rc::clone(&self.wires));
        self.machines += 1;
        let network = Network::new(move |_| {
            wires.borrow_mut().open += 1;
            Ok(Port(address, Rc::clone(&wires)))
        });
        Machine {
            game: Match::new(level).unwrap(),
            network: script
                .into_iter()
                .fold(network, |network, ticks| network.scripted(Tick(ticks))),
            requests: Vec::new(),
            offered: 0,
            input: InputCollector::new(),
            wires: Rc::clone(&self.wires),
        }
    }

    /// The first machine must be the host.
    pub(crate) fn host(&mut self, players: u8, spectators: u8, script: Option<u64>) -> Machine {
        let (mut host, mut connection) = (self.machine(Vec::new(), script), connection(Role::Host));
        (connection.players, connection.spectators) = (players, spectators);
        host.game.connect(connection);
        host
    }

    pub(crate) fn guest<S: Multiplayer<Setup = Vec<u8>>>(&mut self, role: Role) -> Machine<S> {
        let mut guest = self.machine(vec![7], None);
        guest.game.connect(connection(role));
        guest
    }

    /// A host and its guests, then its spectators.
    pub(crate) fn party(
        &mut self,
        players: u8,
        spectators: u8,
        script: Option<u64>,
    ) -> Vec<Machine> {
        let roles =
            (1..players).map(|_| Role::Guest).chain((0..spectators).map(|_| Role::Spectator));
        let host = self.host(players, spectators, script);
        [host].into_iter().chain(roles.map(|role| self.guest(role))).collect()
    }

    pub(crate) fn tick<'a>(
        &self,
        machines: impl IntoIterator<Item = &'a mut (impl Ticks + ?Sized + 'a)>,
    ) {
        self.wires.borrow_mut().tick += 1;
        machines.into_iter().for_each(Ticks::tick);
        // GGRS times its second tries by the real clock.
        std::thread::sleep(Duration::from_millis(1));
    }

    /// Spends ticks until the machines meet a condition.
    #[track_caller]
    pub(crate) fn until(
        &self,
        machines: &mut [Machine],
        mut is_met: impl FnMut(&[Machine]) -> bool,
    ) {
        for _ in 0..30_000 {
            if is_met(machines) {
                return;
            }
            self.tick(&mut *machines);
        }
        panic!(
            "they stand at {:?}",
            machines.iter().map(|it| (it.status(), it.tick_confirmed())).collect::<Vec<_>>()
        );
    }

    #[track_caller]
    pub(crate) fn until_all(&self, machines: &mut [Machine], is_met: impl Fn(&Machine) -> bool) {
        self.until(machines, |all| all.iter().all(&is_met));
    }
}

impl<S: Multiplayer> Machine<S> {
    pub(crate) fn tick_confirmed(&self) -> u64 {
        self.game.session().tick().0
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.game.status().is_online()
    }
}

/// With no input delay, so that the ticks of `step_of` are the match's.
pub(crate) fn connection(role: Role) -> Connection {
    let mut connection = Connection::new(role, "the host");
    connection.input_delay = 0;
    connection
}
