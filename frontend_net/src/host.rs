//! The side that lets others in, and decides what is played.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anglerfish_core::multiplayer::{Connection, Status};
use ggrs::Frame;

use crate::download::{self, BATCH};
use crate::hashes::Comparison;
use crate::letter::{Content, HOST, Id, Letter, SEATS, SPECTATORS};
use crate::link::Link;
use crate::packet::{self, Body, Farewell, Lobby, Packet, Pass, Progress};
use crate::play::{Play, TOO_FAR_BEHIND};
use crate::round::{Input, Round};
use crate::transport::Transport;

/// How many guests who have gone are remembered, so that a late packet does not let one in again.
const REMEMBERED: usize = 32;

pub(crate) struct Host<A> {
    connection: Connection,
    /// How long the lobby stays on show once it is full.
    countdown: Duration,
    keys: RandomState,
    guests: BTreeMap<Id, Guest<A>>,
    dismissed: VecDeque<(Pass, Farewell)>,
    /// Why the last guest who refused did so.
    refusal: Option<String>,
    offer: Vec<u8>,
    ready_since: Option<Duration>,
    /// Whether a round has run. Nobody is let in from then on.
    has_begun: bool,
    /// The players who have left this round.
    gone: Vec<Id>,
    /// The newest input that each guest has sent for each other, with the frame that it ends at.
    relayed: BTreeMap<(Id, Id), (Frame, Letter)>,
}

struct Guest<A> {
    link: Link<A>,
    progress: Progress,
}

impl<A: Copy + Eq + std::hash::Hash> Host<A> {
    pub(crate) fn new(connection: Connection, countdown: Duration) -> Self {
        let (keys, guests, dismissed, relayed) = Default::default();
        Self {
            connection,
            countdown,
            keys,
            guests,
            dismissed,
            refusal: None,
            offer: Vec::new(),
            ready_since: None,
            has_begun: false,
            gone: Vec::new(),
            relayed,
        }
    }

    pub(crate) fn offer(&mut self, offer: Vec<u8>, play: &mut Play) {
        self.offer = offer;
        self.next_round(play);
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = &Link<A>> {
        self.guests.values().map(|guest| &guest.link)
    }

    /// Spends a tick. An error is the status that online play ends with.
    pub(crate) fn tick(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        play: &mut Play,
        now: Duration,
    ) -> Result<Status, Status> {
        packet::receive(transport, |transport, packet| self.hear(transport, packet, play, now))?;
        self.check_guests(transport, play, now)?;
        self.begin_if_ready(play, now)?;
        let are_ready = self.guests.values().all(|guest| guest.progress.ready == Some(play.number));
        let letters = play.tick(now, are_ready)?;
        self.has_begun |= play.running().is_some();
        self.post(transport, play.number, &letters);
        self.beat(transport, play, now);

        let agrees = |link: &Link<A>| link.comparison.agreed == play.last_tick;
        match (play.status(now), self.missing()) {
            _ if play.is_at_end() && self.links().all(agrees) => Err(Status::Finished),
            (Some(Status::Alone), _) => Err(Status::Alone),
            (Some(status), _) => Ok(status),
            (None, _) if self.has_begun && self.guests.is_empty() => Err(Status::Alone),
            (None, 0) => Ok(Status::Starting),
            (None, missing) => Ok(Status::Waiting { missing, refusal: self.refusal.clone() }),
        }
    }

    fn hear(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        Packet { sender, pass, body, .. }: Packet<A>,
        play: &mut Play,
        now: Duration,
    ) -> Result<(), Status> {
        let due = Pass { key: self.keys.hash_one((sender, pass.nonce)).max(1), ..pass };
        if pass.key == 0 {
            packet::send(transport, sender, due, &Body::Hello);
        }
        let Some(body) = body.filter(|_| pass == due) else { return Ok(()) };
        let known = self.guests.iter().find(|(_, guest)| guest.link.pass == pass);
        let id = match (known, &body) {
            (Some((&id, _)), _) => id,
            (None, &Body::FromGuest(_, Progress { is_spectator, .. })) => {
                if let Err(farewell) = self.admit(Link::new(sender, pass, now), is_spectator, play)
                {
                    packet::send(transport, sender, pass, &Body::Bye(farewell));
                }
                return Ok(());
            }
            (None, _) => return Ok(()),
        };
        let Some(guest) = self.guests.get_mut(&id) else { return Ok(()) };
        guest.link.heard = now;
        match body {
            Body::FromGuest(beat, progress) if guest.link.hear(beat, play.number, now) => {
                guest.progress = progress;
            }
            Body::Fetch { round, pieces } if round == play.number => {
                for index in pieces.into_iter().take(BATCH) {
                    let Some(bytes) = download::piece(&self.offer, index) else { continue };
                    guest.link.send(transport, &Body::Piece { round, index, bytes: bytes.into() });
                }
            }
            Body::Letters { round, letters } if round == play.number => {
                self.relay(transport, id, letters, play);
            }
            Body::Bye(Farewell::Desynced(tick)) if id < SEATS && play.running().is_some() => {
                return Err(Status::Desynced(tick));
            }
            Body::Bye(farewell) => {
                if let Farewell::Refused(cause) = farewell {
                    self.refusal = Some(packet::tidy(&cause));
                }
                self.dismiss(id, Farewell::Left, play);
            }
            _ => {}
        }
        Ok(())
    }

    fn admit(&mut self, link: Link<A>, is_spectator: bool, play: &Play) -> Result<(), Farewell> {
        if let Some((_, farewell)) = self.dismissed.iter().find(|(pass, _)| *pass == link.pass) {
            return Err(farewell.clone());
        }
        let refusal = |cause: &str| Farewell::Refused(cause.to_owned());
        if self.has_begun || play.round.is_some() {
            return Err(refusal("the host's game has already begun"));
        }
        let mut ids =
            if is_spectator { SEATS..SEATS + SPECTATORS } else { 1..self.connection.players };
        let id = ids.find(|id| !self.guests.contains_key(id));
        let id = id.ok_or_else(|| refusal("the host's game is full"))?;
        self.guests.insert(id, Guest { link, progress: Progress::default() });
        Ok(())
    }

    fn dismiss(&mut self, id: Id, farewell: Farewell, play: &mut Play) {
        let Some(guest) = self.guests.remove(&id) else { return };
        self.dismissed.push_front((guest.link.pass, farewell));
        self.dismissed.truncate(REMEMBERED);
        let has_begun = play.running().is_some();
        match &mut play.round {
            Some(round) if has_begun => {
                round.dismiss(id);
                self.gone.extend((id < SEATS).then_some(id));
            }
            // GGRS cannot begin without somebody that it was told of.
            Some(_) => self.next_round(play),
            None => {}
        }
    }

    fn next_round(&mut self, play: &mut Play) {
        play.prepare(play.number + 1);
        (self.ready_since, self.gone, self.relayed) = Default::default();
        for guest in self.guests.values_mut() {
            guest.link.comparison = Comparison::default();
        }
    }

    /// Lets go of those who are lost, and of spectators who are out of sync. A player who is ends the match.
    fn check_guests(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        play: &mut Play,
        now: Duration,
    ) -> Result<(), Status> {
        let mut leavers = Vec::new();
        for (&id, Guest { link, progress }) in &mut self.guests {
            let farewell = match link.comparison.check(&play.hashes) {
                Err(tick) if id < SEATS => return Err(Status::Desynced(tick)),
                Err(tick) => Farewell::Desynced(tick),
                Ok(()) if link.is_lost(now, progress.accepted != Some(play.number)) => {
                    Farewell::Left
                }
                Ok(()) if play.round.as_ref().is_some_and(|round| round.has_dropped(id)) => {
                    Farewell::Refused(TOO_FAR_BEHIND.to_owned())
                }
                Ok(()) => continue,
            };
            link.send(transport, &Body::Bye(farewell.clone()));
            leavers.push((id, farewell));
        }
        for (id, farewell) in leavers {
            self.dismiss(id, farewell, play);
        }
        Ok(())
    }

    /// How many are yet to come. Once play has begun, nobody is waited for.
    fn missing(&self) -> u8 {
        let players = 1 + self.guests.range(..SEATS).count() as u8;
        let spectators = self.guests.range(SEATS..).count() as u8;
        let missing = self.connection.players - players
            + self.connection.spectators.saturating_sub(spectators);
        if self.has_begun { 0 } else { missing }
    }

    fn begin_if_ready(&mut self, play: &mut Play, now: Duration) -> Result<(), Status> {
        let has_accepted = |guest: &Guest<A>| guest.progress.accepted == Some(play.number);
        let is_ready = self.missing() == 0
            && !self.guests.is_empty()
            && self.guests.values().all(has_accepted);
        self.ready_since = is_ready.then(|| self.ready_since.unwrap_or(now));
        let wait = if self.has_begun { Duration::ZERO } else { self.countdown };
        if play.round.is_none() && self.ready_since.is_some_and(|since| now >= since + wait) {
            let members = [HOST].into_iter().chain(self.guests.keys().copied()).collect();
            play.begin(HOST, members, self.connection.prediction)?;
        }
        Ok(())
    }

    /// Takes in a guest's letters for us, and passes on the rest.
    ///
    /// A guest's input for everybody comes in one packet. So when it has gone, the last that was relayed brings
    /// each of the others to just the frame that we have.
    fn relay(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        from: Id,
        letters: Vec<Letter>,
        play: &mut Play,
    ) {
        let Some(round) = &mut play.round else { return };
        let mut onward = Vec::new();
        for letter in letters.into_iter().map(|letter| Letter { from, ..letter }) {
            if letter.to == HOST {
                round.deliver(letter);
            } else if from < SEATS && letter.to < SEATS && letter.to != from {
                if let Content::Input(inputs) = &letter.content
                    && let Some(end) = inputs.end(Input::SIZE)
                    && self.relayed.get(&(from, letter.to)).is_none_or(|(newest, _)| end >= *newest)
                {
                    self.relayed.insert((from, letter.to), (end, letter.clone()));
                }
                onward.push(letter);
            }
        }
        self.post(transport, play.number, &onward);
    }

    fn post(&self, transport: &mut impl Transport<Address = A>, round: u32, letters: &[Letter]) {
        for (&id, guest) in &self.guests {
            let letters: Vec<Letter> = letters.iter().filter(|it| it.to == id).cloned().collect();
            if !letters.is_empty() {
                guest.link.send(transport, &Body::Letters { round, letters });
            }
        }
    }

    fn beat(&mut self, transport: &mut impl Transport<Address = A>, play: &Play, now: Duration) {
        let missing = self.missing();
        for (&id, Guest { link, .. }) in &mut self.guests {
            let Some(beat) = link.beat(play, now) else { continue };
            let last_input = |from: Id| self.relayed.get(&(from, id)).map(|(_, it)| it.clone());
            let lobby = Lobby {
                id,
                round: play.number,
                offer_length: self.offer.len() as u32,
                prediction: self.connection.prediction,
                last_tick: play.last_tick,
                missing,
                roster: play.round.as_ref().map(Round::players),
                has_begun: play.running().is_some(),
                gone: self.gone.iter().map(|&from| (from, last_input(from))).collect(),
            };
            link.send(transport, &Body::FromHost(beat, lobby));
        }
    }
}
