//! Serves a match's requests.

use std::time::Duration;

use anglerfish_core::input::Event;
use anglerfish_core::multiplayer::wire::{self, Command, News, Update};
use anglerfish_core::multiplayer::{Connection, Role, Status};
use anglerfish_core::sim::StateHash;
use anglerfish_core::time::Tick;

use crate::download::LONGEST_OFFER;
use crate::guard::{MOST_DELAY, MOST_PREDICTION};
use crate::guest::Guest;
use crate::host::Host;
use crate::letter::{HOST, SEATS, SPECTATORS};
use crate::link::Link;
use crate::packet::{self, Body, Farewell};
use crate::play::Play;
use crate::round::Round;
use crate::transport::Transport;

/// How long a full lobby is shown to people, before their first round.
const COUNTDOWN: Duration = Duration::from_secs(2);

type Open<T> = Box<dyn FnMut(&Connection) -> Result<T, String>>;

/// The network, as one app's [`Match`](anglerfish_core::multiplayer::Match) has it. The [crate] page has an example.
///
/// It has a transport only from when the match connects until online play ends. Dropping it tells the others.
pub struct Network<T: Transport> {
    open: Open<T>,
    line: Option<(T, Side<T::Address>)>,
    play: Play,
    status: Status,
    seat: Option<u8>,
    /// That of the last turn.
    epoch: Option<u32>,
    /// The length of the script that this side plays.
    script: Option<Tick>,
}

enum Side<A> {
    Host(Host<A>),
    Guest(Guest<A>),
}

impl<A: Copy + Eq + std::hash::Hash> Side<A> {
    fn links(&self) -> Vec<&Link<A>> {
        match self {
            Self::Host(host) => host.links().collect(),
            Self::Guest(guest) => guest.link.iter().collect(),
        }
    }
}

impl<T: Transport> Network<T> {
    /// A network that calls `open` whenever the match connects.
    pub fn new(open: impl FnMut(&Connection) -> Result<T, String> + 'static) -> Self {
        let (open, play, status) = (Box::new(open), Play::default(), Status::Offline);
        Self { open, line: None, play, status, seat: None, epoch: None, script: None }
    }

    /// Says that this side plays a script of `length` ticks. If it hosts, play ends there for everybody.
    #[must_use]
    pub fn scripted(mut self, length: Tick) -> Self {
        self.script = Some(length);
        self
    }

    /// Carries out a `Request::Online`, and gives its answer if it has one. `now` counts from any moment.
    pub fn serve(&mut self, request: &[u8], now: Duration) -> Option<Event> {
        self.submit(request).then(|| {
            self.tick(now);
            self.answer()
        })
    }

    /// The first part of [`serve`](Self::serve). If it returns `true`, spend at least one [`tick`](Self::tick),
    /// and then give the app the [`answer`](Self::answer).
    pub fn submit(&mut self, request: &[u8]) -> bool {
        match (wire::decode(request), self.line.as_mut().map(|(_, side)| side)) {
            (Some(Command::Tick(turn)), _) => {
                self.epoch = Some(turn.epoch);
                self.play.take_turn(turn);
                return true;
            }
            (Some(Command::Open(connection)), _) => {
                self.close(Status::Offline);
                self.status =
                    self.connect(&connection).map_or_else(Status::Failed, |()| Status::Connecting);
            }
            (Some(Command::Offer(offer)), _) if offer.len() > LONGEST_OFFER => {
                self.close(Status::Failed("the setup is past the limit of 256 MiB".to_owned()));
            }
            (Some(Command::Offer(offer)), Some(Side::Host(host))) => {
                host.offer(offer, &mut self.play);
            }
            (Some(Command::Accept), Some(Side::Guest(guest))) => {
                guest.accepted = Some(self.play.number);
            }
            (Some(Command::Leave(cause)), _) => {
                self.close(cause.map_or(Status::Offline, Status::Failed));
            }
            _ => {}
        }
        false
    }

    /// Reads and sends, and steps a tick if the others' input allows. Call it sixty times a second.
    pub fn tick(&mut self, now: Duration) {
        let Some((transport, side)) = &mut self.line else { return };
        let outcome = match (transport.failure(), side) {
            // Play that has begun needs no server, and its links have their own timers.
            (Some(cause), _) if self.play.round.is_none() => Err(Status::Failed(cause)),
            (_, Side::Host(host)) => host.tick(transport, &mut self.play, now),
            (_, Side::Guest(guest)) => {
                let outcome = guest.tick(transport, &mut self.play, now);
                self.seat = guest.id.filter(|&id| id < SEATS);
                outcome
            }
        };
        match outcome {
            Ok(status) => self.status = status,
            Err(ending) => self.close(ending),
        }
    }

    /// All that has happened since the last answer.
    pub fn answer(&mut self) -> Event {
        let (last_tick, round) = (self.play.last_tick, self.play.round.as_mut());
        let (confirmed, predicted) =
            round.map(|round| round.take_frames(last_tick)).unwrap_or_default();
        let side = self.line.as_mut().map(|(_, side)| side);
        let ping = side.iter().flat_map(|side| side.links()).filter_map(|link| link.ping).max();
        let offer = if let Some(Side::Guest(guest)) = side { guest.offer.take() } else { None };
        let (status, seat, is_scripted) = (self.status.clone(), self.seat, self.script.is_some());
        News::Update(Update {
            epoch: self.epoch,
            status,
            seat,
            ping,
            last_tick,
            is_scripted,
            offer,
            confirmed,
            predicted,
        })
        .event()
    }

    /// How things stand.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How many ticks of the present setup have been stepped, predicted ones too.
    pub fn present(&self) -> Tick {
        self.play.running().map_or(Tick(0), Round::present)
    }

    /// Where the host's script ends, if it has one.
    pub fn last_tick(&self) -> Option<Tick> {
        self.play.last_tick
    }

    /// The hash of the state at that tick, once it is confirmed.
    pub fn last_hash(&self) -> Option<StateHash> {
        self.play.hashes.newest().filter(|_| self.play.is_at_end()).map(|(_, hash)| hash)
    }

    /// How often GGRS has rolled back.
    pub fn rollbacks(&self) -> u64 {
        self.play.rollbacks()
    }

    fn connect(&mut self, connection: &Connection) -> Result<(), String> {
        let is_host = connection.role == Role::Host;
        self.play = Play::new(connection.input_delay, self.script.filter(|_| is_host));
        self.seat = is_host.then_some(HOST);
        let limits = [
            ("the number of players", connection.players, 2..=SEATS),
            ("the number of spectators", connection.spectators, 0..=SPECTATORS),
            ("the input delay", connection.input_delay, 0..=MOST_DELAY),
            ("the prediction", connection.prediction, 2..=MOST_PREDICTION),
        ];
        if let Some((name, value, range)) = limits.iter().find(|(_, it, range)| !range.contains(it))
        {
            return Err(format!(
                "{name} is {value}, and must be from {} to {}",
                range.start(),
                range.end()
            ));
        }
        let side = if is_host {
            let countdown = self.script.map_or(COUNTDOWN, |_| Duration::ZERO);
            Side::Host(Host::new(connection.clone(), countdown))
        } else {
            Side::Guest(Guest::new(&connection.address, connection.role == Role::Spectator))
        };
        self.line = Some(((self.open)(connection)?, side));
        Ok(())
    }

    /// Tells the others, and lets go of the transport.
    fn close(&mut self, status: Status) {
        let farewell = match &status {
            Status::Desynced(tick) => Farewell::Desynced(*tick),
            Status::Failed(cause) if self.play.running().is_none() => {
                Farewell::Refused(packet::tidy(cause))
            }
            _ => Farewell::Left,
        };
        if let Some((mut transport, side)) = self.line.take() {
            let bye = Body::Bye(farewell);
            side.links().iter().for_each(|link| link.send(&mut transport, &bye));
        }
        self.status = status;
    }
}

impl<T: Transport> Drop for Network<T> {
    fn drop(&mut self) {
        self.close(Status::Offline);
    }
}
