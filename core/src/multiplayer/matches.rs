//! A simulation with its players, wherever they are.

use super::connection::{Connection, Role};
use super::offer;
use super::rules::{Multiplayer, Seats};
use super::status::Status;
use super::timeline::Timeline;
use super::wire::{self, Command, News, Turn, Update};
use crate::assets::FileError;
use crate::draw::{Draw, DrawList};
use crate::input::{InputSnapshot, Notice};
use crate::replay::{Session, TimeFlow};
use crate::sim::{Request, Simulation};
use crate::time::{TICK_RATE, Tick};

/// Plays a [`Multiplayer`] game at one machine or online, and records it. The [module](super) page has an example.
///
/// In each of the app's ticks, in menus too, call [`receive`](Self::receive), and then [`play`](Self::play)
/// unless the player is away from the game. Hand [its requests](Self::take_requests) to the host.
///
/// Online, [`sim`](Self::sim) is a guess, which is right for drawing. Act on a win, and on anything else that
/// cannot be taken back, only when the [`session`](Self::session) has it.
#[derive(Clone)]
pub struct Match<S: Multiplayer> {
    timeline: Timeline<S>,
    online: Online,
    /// What this tick will tell the network.
    turn: Option<Turn>,
    /// Counts its fresh starts, so that an answer which was on its way then is not taken for a new one.
    epoch: u32,
}

/// All that a match forgets when it goes online anew.
#[derive(Clone, Default)]
struct Online {
    status: Status,
    is_host: bool,
    seat: Option<usize>,
    ping: Option<u32>,
    last_tick: Option<Tick>,
    is_scripted: bool,
    rollbacks: u64,
    /// Whether the latest update moved the present on.
    has_moved: bool,
}

impl<S: Multiplayer> From<Session<S>> for Match<S> {
    fn from(session: Session<S>) -> Self {
        Self { timeline: Timeline::new(session), online: Online::default(), turn: None, epoch: 0 }
    }
}

impl<S: Multiplayer> Match<S> {
    /// Starts offline.
    ///
    /// # Errors
    /// Those of [`Replayable::start`](crate::replay::Replayable::start).
    pub fn new(setup: S::Setup) -> Result<Self, FileError> {
        Session::new(setup).map(Self::from)
    }

    /// Begins a tick with the network's news. It also [connects](Self::connect) if the command line or the
    /// page has asked for that.
    pub fn receive(&mut self, input: &InputSnapshot) {
        self.timeline.confirmed.pause();
        self.online.has_moved = false;
        let mut turn = Turn::default();
        for news in news(input) {
            match news {
                News::Invited(connection) => self.connect(connection),
                News::Update(update) if self.awaits(&update) => self.update(update, &mut turn),
                News::Update(_) => {}
            }
        }
        self.turn = self.status().is_online().then_some(Turn { epoch: self.epoch, ..turn });
    }

    /// Whether the command line or the page asks, in this tick, to go online, and as what.
    pub fn invitation(input: &InputSnapshot) -> Option<Connection> {
        news(input).find_map(|news| if let News::Invited(it) = news { Some(it) } else { None })
    }

    /// Plays a tick with the inputs of the players at this machine, in order of seat.
    ///
    /// Online only the first counts, and its tick is stepped when the network has answered.
    pub fn play(&mut self, inputs: &[S::PlayerInput]) {
        let own = inputs.first().copied().unwrap_or_default();
        if let Some(turn) = &mut self.turn {
            match wire::pack(&own).zip(wire::pack(&S::held(own))) {
                Some(packed) => (turn.input, turn.held) = packed,
                None => self.fail("a player's input is past the limit of 31 bytes".to_owned()),
            }
        } else if self.is_local() {
            let seats: Seats<_> = std::array::from_fn(|seat| match self.online.seat {
                Some(ours) => (seat == ours).then_some(own),
                None => inputs.get(seat).copied().filter(|_| seat < S::MOST_PLAYERS),
            });
            self.timeline.step(&S::combine(seats), self.online.seat);
        }
    }

    /// Undoes a tick in place of playing one, as [`Session::rewind`] does. Online it cannot, and says so.
    pub fn rewind(&mut self) -> bool {
        *self.status() == Status::Offline && self.timeline.confirmed.rewind()
    }

    /// The [effects](Multiplayer::effects) that are due, and what the network must be told.
    pub fn take_requests(&mut self) -> Vec<Request> {
        if let Some(turn) = self.turn.take() {
            self.send(&Command::Tick(turn));
        }
        std::mem::take(&mut self.timeline.ledger.requests)
    }

    /// Goes online. A host offers its setup, from tick 0; a guest's is replaced by the host's.
    /// [`status`](Self::status) tells how that goes.
    pub fn connect(&mut self, connection: Connection) {
        self.leave();
        let (is_host, players) = (connection.role == Role::Host, usize::from(connection.players));
        if is_host && players > S::MOST_PLAYERS {
            return self.fail(format!("this game is for at most {} players", S::MOST_PLAYERS));
        }
        self.online = Online { status: Status::Connecting, is_host, ..Online::default() };
        self.send(&Command::Open(connection));
        if is_host {
            match Session::start_of(&self.session().replay()) {
                Ok(start) => self.offer(start),
                Err(error) => self.fail(error.to_string()),
            }
        }
    }

    /// Goes offline at the last confirmed tick, and tells the others.
    pub fn leave(&mut self) {
        self.hang_up(None);
        self.online = Online::default();
    }

    /// Whether [`restart`](Self::restart) does anything. Online only the host chooses, and not under a script.
    pub fn can_restart(&self) -> bool {
        !self.status().is_online() || self.online.is_host && self.online.last_tick.is_none()
    }

    /// Starts from another setup, if it [can](Self::can_restart). Online the others come along.
    ///
    /// # Errors
    /// Those of [`Replayable::start`](crate::replay::Replayable::start). The match is then as it was.
    pub fn restart(&mut self, setup: S::Setup) -> Result<(), FileError> {
        if !self.status().is_online() {
            self.begin(Session::new(setup)?);
            self.online = Online::default();
        } else if self.can_restart() {
            self.offer(Session::new(setup)?);
        }
        Ok(())
    }

    /// The present state, which online is partly predicted.
    pub fn sim(&self) -> &S {
        self.timeline.present()
    }

    /// The confirmed ticks, with their setup, their last state and their replay.
    pub fn session(&self) -> &Session<S> {
        &self.timeline.confirmed
    }

    /// How it stands with the network.
    pub fn status(&self) -> &Status {
        &self.online.status
    }

    /// This machine's seat, counted from the host's 0. A spectator has none, and nor has a shared screen.
    pub fn seat(&self) -> Option<usize> {
        self.online.seat
    }

    /// The longest round trip to another machine, in milliseconds, once it is known.
    pub fn ping(&self) -> Option<u32> {
        self.online.ping
    }

    /// How often a guess has been wrong since it went online.
    pub fn rollbacks(&self) -> u64 {
        self.online.rollbacks
    }

    /// Whether this side is an online `run`, whose keys should play and open no menu.
    pub fn is_scripted(&self) -> bool {
        self.online.is_scripted
    }

    /// Which way time is running.
    pub fn flow(&self) -> TimeFlow {
        match (self.online.has_moved, self.is_local()) {
            (true, _) => TimeFlow::Forward,
            (false, true) => self.session().flow(),
            (false, false) => TimeFlow::Stopped,
        }
    }

    /// Whether ticks are stepped with no network.
    fn is_local(&self) -> bool {
        matches!(self.status(), Status::Offline | Status::Alone | Status::Failed(_))
    }

    fn awaits(&self, update: &Update) -> bool {
        self.status().is_online() && update.epoch.is_none_or(|epoch| epoch == self.epoch)
    }

    fn update(&mut self, update: Update, turn: &mut Turn) {
        let Update {
            status, seat, ping, last_tick, is_scripted, offer, confirmed, predicted, ..
        } = update;
        let seat = seat.map(usize::from).filter(|_| !matches!(status, Status::Failed(_)));
        self.online = Online { status, seat, ping, last_tick, is_scripted, ..self.online.clone() };
        match offer.map(|offer| offer::read(&offer)) {
            Some(Ok(start)) => {
                self.begin(start);
                self.send(&Command::Accept);
            }
            Some(Err(cause)) => return self.fail(cause),
            None => {}
        }
        if self.status().is_in_lobby() {
            return;
        }

        let before = self.timeline.tick();
        let was_wrong = self.timeline.advance(&confirmed, predicted, seat, |session| {
            // These are the ticks whose hashes a replay holds.
            if session.tick().0.is_multiple_of(TICK_RATE.into()) {
                turn.hashes.push((session.tick(), session.state_hash()));
            }
        });
        if last_tick == Some(self.session().tick()) {
            turn.hashes.push((self.session().tick(), self.session().state_hash()));
        }
        self.online.rollbacks += u64::from(was_wrong);
        self.online.has_moved = self.timeline.tick() > before;
        if !self.status().is_online() {
            self.timeline.drop_prediction();
        }
    }

    fn offer(&mut self, start: Session<S>) {
        self.send(&Command::Offer(offer::write(&start)));
        self.begin(start);
        self.end_epoch();
        self.online.status = Status::Starting;
    }

    fn begin(&mut self, start: Session<S>) {
        let requests = std::mem::take(&mut self.timeline.ledger.requests);
        self.timeline = Timeline::new(start);
        self.timeline.ledger.requests = requests;
    }

    fn fail(&mut self, cause: String) {
        self.hang_up(Some(cause.clone()));
        self.online = Online { status: Status::Failed(cause), ..Online::default() };
    }

    fn hang_up(&mut self, cause: Option<String>) {
        if self.status().is_online() || cause.is_some() {
            self.send(&Command::Leave(cause));
        }
        self.end_epoch();
        self.timeline.drop_prediction();
    }

    /// Disowns this tick's turn, and the answer to the last.
    fn end_epoch(&mut self) {
        (self.turn, self.epoch) = (None, self.epoch.wrapping_add(1));
    }

    fn send(&mut self, command: &Command) {
        self.timeline.ledger.requests.push(Request::Online(wire::encode(command)));
    }
}

fn news(input: &InputSnapshot) -> impl Iterator<Item = News> {
    input.notices().filter_map(|notice| match notice {
        Notice::Online(bytes) => wire::decode(bytes),
        _ => None,
    })
}

impl<S: Multiplayer + Draw> Draw for Match<S> {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.sim().draw(list, self.flow().blend(blend));
    }

    fn draw_colliders(&self, list: &mut DrawList) {
        self.sim().draw_colliders(list);
    }
}

/// For state hashes. Offline it writes just what its [`Session`] does.
impl<S: Multiplayer> serde::Serialize for Match<S> {
    fn serialize<W: serde::Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        match self.status() {
            Status::Offline => self.session().serialize(writer),
            status => {
                (self.session(), status, self.seat(), &self.timeline.guesses).serialize(writer)
            }
        }
    }
}
