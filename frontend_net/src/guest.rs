//! The side that joins a host, to play or to watch.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anglerfish_core::multiplayer::Status;

use crate::download::{Download, LONGEST_OFFER};
use crate::guard::MOST_PREDICTION;
use crate::hashes::Comparison;
use crate::letter::{HOST, Id, SEATS};
use crate::link::Link;
use crate::packet::{self, Body, Farewell, Lobby, Packet, Pass, Progress, VERSION};
use crate::play::Play;
use crate::transport::Transport;

/// How long a host has to answer, and the time between knocks.
const PATIENCE: Duration = Duration::from_secs(10);
const KNOCK: Duration = Duration::from_millis(100);

pub(crate) struct Guest<A> {
    /// The host, as the player named it.
    name: String,
    is_spectator: bool,
    nonce: u64,
    /// When it first and last knocked.
    knocks: Option<[Duration; 2]>,
    pub link: Option<Link<A>>,
    has_lost_host: bool,
    pub id: Option<Id>,
    /// These two are as the host last said.
    missing: u8,
    may_begin: bool,
    download: Option<Download>,
    /// A setup that has come, and that the match has not been given yet.
    pub offer: Option<Vec<u8>>,
    pub accepted: Option<u32>,
}

impl<A: Copy + Eq> Guest<A> {
    pub(crate) fn new(name: &str, is_spectator: bool) -> Self {
        Self {
            name: if name.is_empty() { "the link".to_owned() } else { name.to_owned() },
            is_spectator,
            nonce: RandomState::new().hash_one(()),
            knocks: None,
            link: None,
            has_lost_host: false,
            id: None,
            missing: 0,
            may_begin: false,
            download: None,
            offer: None,
            accepted: None,
        }
    }

    /// Spends a tick. An error is the status that online play ends with.
    pub(crate) fn tick(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        play: &mut Play,
        now: Duration,
    ) -> Result<Status, Status> {
        packet::receive(transport, |_, packet| self.hear(packet, play, now))?;
        let Some(link) = &mut self.link else { return self.knock(transport, now) };
        link.comparison.check(&play.hashes).map_err(Status::Desynced)?;
        self.has_lost_host |= link.is_lost(now, false);
        if play.is_at_end() && (self.has_lost_host || link.comparison.agreed == play.last_tick) {
            return Err(Status::Finished);
        }
        if self.has_lost_host {
            let can_play_on = play.running().is_some() && !self.is_spectator;
            let round = play.round.as_mut().filter(|_| can_play_on);
            let round = round.ok_or_else(|| Status::Failed("the host has left".to_owned()))?;
            (0..SEATS).for_each(|seat| round.dismiss(seat));
        }

        let (round, letters) = (play.number, play.tick(now, self.may_begin)?);
        if !letters.is_empty() {
            link.send(transport, &Body::Letters { round, letters });
        }
        if let Some(beat) = link.beat(play, now) {
            let (is_spectator, accepted) = (self.is_spectator, self.accepted);
            let progress =
                Progress { is_spectator, accepted, ready: play.is_ready().then_some(round) };
            link.send(transport, &Body::FromGuest(beat, progress));
        }
        if let Some(pieces) =
            self.download.as_mut().map(|it| it.wanted(now)).filter(|it| !it.is_empty())
        {
            link.send(transport, &Body::Fetch { round, pieces });
        }
        if let Some(whole) = self.download.take_if(|download| download.percent() == 100) {
            self.offer = Some(whole.into_bytes());
        }

        match (play.status(now), &self.download) {
            (Some(Status::Alone), _) => Err(Status::Alone),
            (Some(status), _) => Ok(status),
            (None, Some(download)) => Ok(Status::Downloading(download.percent())),
            (None, None) if play.number == 0 => Ok(Status::Connecting),
            (None, None) if self.missing == 0 => Ok(Status::Starting),
            (None, None) => Ok(Status::Waiting { missing: self.missing, refusal: None }),
        }
    }

    fn knock(
        &mut self,
        transport: &mut impl Transport<Address = A>,
        now: Duration,
    ) -> Result<Status, Status> {
        let [first, last] = self.knocks.get_or_insert([now; 2]);
        if now > *first + PATIENCE {
            return Err(Status::Failed(format!("nobody answers at {}", self.name)));
        }
        if now == *first || now >= *last + KNOCK {
            *last = now;
            for host in transport.hosts() {
                packet::send(transport, host, Pass { nonce: self.nonce, key: 0 }, &Body::Hello);
            }
        }
        Ok(Status::Connecting)
    }

    fn hear(&mut self, packet: Packet<A>, play: &mut Play, now: Duration) -> Result<(), Status> {
        let Packet { sender, version, pass, body } = packet;
        let Some(link) = &mut self.link else {
            if pass.nonce != self.nonce || pass.key == 0 {
                return Ok(());
            }
            self.link = Some(Link::new(sender, pass, now));
            let cause = format!("the host has network version {version}, and the guest {VERSION}");
            return if version == VERSION { Ok(()) } else { Err(Status::Failed(cause)) };
        };
        let is_from_host = (sender, pass) == (link.address, link.pass) && !self.has_lost_host;
        let Some(body) = body.filter(|_| is_from_host) else { return Ok(()) };
        link.heard = now;
        match body {
            Body::FromHost(beat, lobby) if link.hear(beat, play.number, now) => {
                return self.follow(lobby, play, now);
            }
            Body::Piece { round, index, bytes } if round == play.number => {
                if let Some(download) = &mut self.download {
                    download.add(index, bytes);
                }
            }
            Body::Letters { round, letters } if round == play.number => {
                if let Some(round) = &mut play.round {
                    for letter in letters {
                        round.deliver(letter);
                    }
                }
            }
            Body::Bye(Farewell::Left) => self.has_lost_host = true,
            Body::Bye(Farewell::Refused(cause)) => {
                return Err(Status::Failed(packet::tidy(&cause)));
            }
            Body::Bye(Farewell::Desynced(tick)) => return Err(Status::Desynced(tick)),
            _ => {}
        }
        Ok(())
    }

    /// Does as the host has decided.
    fn follow(&mut self, lobby: Lobby, play: &mut Play, now: Duration) -> Result<(), Status> {
        let Lobby {
            id,
            round,
            offer_length,
            prediction,
            last_tick,
            missing,
            roster,
            has_begun,
            gone,
        } = lobby;
        let fail = |cause: &str| Err(Status::Failed(cause.to_owned()));
        let is_sound = |roster: &Vec<Id>| {
            roster.first() == Some(&HOST)
                && roster.is_sorted_by(|a, b| a < b && *b < SEATS)
                && (self.is_spectator || roster.contains(&id))
        };
        if id == HOST
            || *self.id.get_or_insert(id) != id
            || (id >= SEATS) != self.is_spectator
            || !(2..=MOST_PREDICTION).contains(&prediction)
            || !roster.as_ref().is_none_or(is_sound)
        {
            return fail("the host's terms make no sense");
        }
        if offer_length as usize > LONGEST_OFFER {
            return fail("the host's setup is past the limit of 256 MiB");
        }
        (self.missing, self.may_begin) = (missing, has_begun);
        if round > play.number {
            play.last_tick = last_tick;
            play.prepare(round);
            (self.download, self.offer) = (Some(Download::new(offer_length as usize, now)), None);
            self.link.iter_mut().for_each(|link| link.comparison = Comparison::default());
        }
        if let Some(roster) =
            roster.filter(|_| play.round.is_none() && self.accepted == Some(play.number))
        {
            play.begin(id, roster, prediction)?;
        }
        let round = play.round.as_mut().filter(|round| round.is_running() && !self.is_spectator);
        let Some(round) = round else { return Ok(()) };
        for (seat, last_input) in gone {
            if let Some(letter) = last_input {
                round.deliver(letter);
            }
            round.dismiss(seat);
        }
        Ok(())
    }
}
