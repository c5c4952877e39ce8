//! One GGRS session: the play of one setup.
//!
//! GGRS would have us save, load and step a state. The state is the match's, so all that is kept here is the
//! input that each tick was last stepped with.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use anglerfish_core::multiplayer::wire::{Frame, PackedInput};
use anglerfish_core::time::{TICK_RATE, Tick};
use ggrs::{
    GgrsError, GgrsEvent, GgrsRequest, InputStatus, NonBlockingSocket, P2PSession, PlayerType,
    SessionBuilder, SessionState, SpectatorSession,
};
use serde::{Deserialize, Serialize};

use crate::guard::{Guard, Sends};
use crate::letter::{Content, HOST, Id, Letter, SEATS};

/// A side that is ahead leaves out one tick in this many, which is too few to see.
const EASING: u32 = 15;

/// One player's input, with the guess that follows it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Input {
    now: PackedInput,
    /// What its presses change in it. That is mostly zeros, which pack to nothing.
    presses: PackedInput,
}

impl Input {
    pub(crate) const SIZE: usize = size_of::<Self>();

    pub(crate) fn new(now: PackedInput, held: PackedInput) -> Self {
        Self { now, presses: xor(now, held) }
    }

    pub(crate) fn held(self) -> Self {
        Self { now: xor(self.now, self.presses), ..Self::default() }
    }
}

fn xor(a: PackedInput, b: PackedInput) -> PackedInput {
    std::array::from_fn(|index| a[index] ^ b[index])
}

struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = Self;
    type State = ();
    type Address = Id;
}

impl ggrs::InputPredictor<Input> for Config {
    fn predict(previous: Input) -> Input {
        previous.held()
    }
}

/// What has come for GGRS, and what it has to send.
#[derive(Default)]
struct Mail {
    incoming: Vec<(Id, ggrs::Message)>,
    outgoing: Vec<(Id, ggrs::Message)>,
}

struct Socket(Rc<RefCell<Mail>>);

impl NonBlockingSocket<Id> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, to: &Id) {
        self.0.borrow_mut().outgoing.push((*to, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(Id, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

enum Session {
    Player(Box<P2PSession<Config>>),
    Spectator(Box<SpectatorSession<Config>>),
}

pub(crate) struct Round {
    session: Session,
    own: Id,
    /// Everybody, in the order of GGRS's handles: the players, and on the host the spectators after them.
    members: Vec<Id>,
    mail: Rc<RefCell<Mail>>,
    /// Of those who are still here.
    guards: BTreeMap<Id, Guard>,
    /// Our newest input for each of the other players.
    newest_inputs: BTreeMap<Id, Letter>,
    /// Those who have gone, and whom GGRS cannot be told of yet.
    leaving: Vec<Id>,
    /// The spectators that GGRS has given up on.
    dropped: BTreeSet<Id>,
    /// The ticks that have been stepped, from `settled` on.
    frames: VecDeque<Frame>,
    settled: Tick,
    /// How many ticks will never be stepped again.
    confirmed: Tick,
    /// Whether GGRS has our input for the present tick. It keeps the first that it is given.
    has_input: bool,
    ticks_since_easing: u32,
    pub rollbacks: u64,
}

impl Round {
    pub(crate) fn new(
        own: Id,
        members: Vec<Id>,
        delay: u8,
        prediction: u8,
    ) -> Result<Self, GgrsError> {
        let (mail, players) = (Rc::default(), members.iter().filter(|&&id| id < SEATS).count());
        let mut builder = SessionBuilder::<Config>::new()
            .with_num_players(players)?
            .with_fps(TICK_RATE as usize)?
            .with_input_delay(delay.into())
            .with_max_prediction_window(prediction.into())
            .with_catchup_speed(2)?
            // Each link has its own timer, which also runs in the lobby.
            .with_disconnect_timeout(Duration::from_hours(24 * 365));
        let (socket, mut guards) = (Socket(Rc::clone(&mail)), BTreeMap::new());
        let session = if own >= SEATS {
            guards.insert(HOST, Guard::new(Sends::AllInputs(players * Input::SIZE)));
            // It predicts nothing. GGRS keeps twice this many frames, to read input that comes again.
            let builder = builder.with_max_prediction_window(64);
            Session::Spectator(builder.start_spectator_session(HOST, socket).into())
        } else {
            for (handle, &id) in members.iter().enumerate() {
                let (kind, sends) = match id {
                    _ if id == own => (PlayerType::Local, None),
                    0..SEATS => (PlayerType::Remote(id), Some(Sends::OwnInput(Input::SIZE))),
                    _ => (PlayerType::Spectator(id), Some(Sends::NoInput)),
                };
                builder = builder.add_player(kind, handle)?;
                guards.extend(sends.map(|sends| (id, Guard::new(sends))));
            }
            Session::Player(builder.start_p2p_session(socket)?.into())
        };
        Ok(Self {
            session,
            own,
            members,
            mail,
            guards,
            newest_inputs: BTreeMap::new(),
            leaving: Vec::new(),
            dropped: BTreeSet::new(),
            frames: VecDeque::new(),
            settled: Tick(0),
            confirmed: Tick(0),
            has_input: false,
            ticks_since_easing: 0,
            rollbacks: 0,
        })
    }

    pub(crate) fn players(&self) -> Vec<Id> {
        self.members.iter().copied().filter(|&id| id < SEATS).collect()
    }

    /// Whether GGRS has reached all the others.
    pub(crate) fn is_running(&self) -> bool {
        SessionState::Running
            == match &self.session {
                Session::Player(session) => session.current_state(),
                Session::Spectator(session) => session.current_state(),
            }
    }

    /// Whether all the others have gone, and every tick is confirmed without them.
    pub(crate) fn is_alone(&self) -> bool {
        self.guards.is_empty() && self.confirmed >= self.present()
    }

    pub(crate) fn has_dropped(&self, id: Id) -> bool {
        self.dropped.contains(&id)
    }

    /// How many ticks have been stepped.
    pub(crate) fn present(&self) -> Tick {
        self.settled + Tick(self.frames.len() as u64)
    }

    pub(crate) fn deliver(&mut self, mut letter: Letter) {
        let present = self.present().0 as ggrs::Frame;
        let guard = self.guards.get(&letter.from).filter(|_| !self.leaving.contains(&letter.from));
        if guard.is_some_and(|guard| guard.admits(&mut letter, present)) {
            self.mail.borrow_mut().incoming.extend(letter.message().map(|it| (letter.from, it)));
        }
    }

    /// Goes on without somebody, from the last of its letters that has been delivered. The round must be running.
    pub(crate) fn dismiss(&mut self, id: Id) {
        if self.guards.contains_key(&id) && !self.leaving.contains(&id) {
            self.leaving.push(id);
        }
    }

    /// Has GGRS read what was delivered, and adds its answers to `letters`.
    pub(crate) fn poll(&mut self, letters: &mut Vec<Letter>) {
        match &mut self.session {
            Session::Player(session) => {
                session.poll_remote_clients();
                self.dropped.extend(session.events().filter_map(|event| match event {
                    GgrsEvent::Disconnected { addr } => Some(addr),
                    _ => None,
                }));
            }
            Session::Spectator(session) => session.poll_remote_clients(),
        }
        self.collect(letters);
    }

    /// Steps a tick of a round that is running, if it can. `input` is asked for once for each tick.
    pub(crate) fn step(
        &mut self,
        input: impl FnOnce() -> Input,
        letters: &mut Vec<Letter>,
    ) -> Result<(), GgrsError> {
        self.advance(input).map(|()| self.collect(letters))
    }

    /// The ticks that have been confirmed since the last call, and all that are predicted, up to `last`.
    pub(crate) fn take_frames(&mut self, last: Option<Tick>) -> (Vec<Frame>, Vec<Frame>) {
        let (first, newly) = (self.settled, (self.confirmed - self.settled).0 as usize);
        let wanted =
            last.map_or(usize::MAX, |last| usize::try_from((last - first).0).unwrap_or(usize::MAX));
        let confirmed = self.frames.drain(..newly).take(wanted).collect();
        self.settled = self.confirmed;
        (confirmed, self.frames.iter().take(wanted.saturating_sub(newly)).copied().collect())
    }

    fn advance(&mut self, input: impl FnOnce() -> Input) -> Result<(), GgrsError> {
        let present = self.present().0 as ggrs::Frame;
        let handle = |id: Id| self.members.iter().position(|&it| it == id).unwrap_or_default();
        let (requests, last_confirmed) = match &mut self.session {
            Session::Spectator(session) => match session.advance_frame() {
                Err(GgrsError::PredictionThreshold) => return Ok(()),
                requests => (requests?, session.current_frame()),
            },
            Session::Player(session) => {
                self.ticks_since_easing += 1;
                if session.frames_ahead() > 1 && self.ticks_since_easing >= EASING {
                    self.ticks_since_easing = 0;
                    return Ok(());
                }
                // GGRS rolls back to the frame after a leaver's last, and panics unless that is in the past. It
                // also remembers only one such frame at a time.
                let is_due = |id: &Id| *id >= SEATS || self.guards[id].last_frame + 1 < present;
                if let Some(index) = self.leaving.iter().position(is_due) {
                    let id = self.leaving.remove(index);
                    self.guards.remove(&id);
                    session.disconnect_player(handle(id))?;
                }
                let input = if std::mem::replace(&mut self.has_input, true) {
                    Input::default()
                } else {
                    input()
                };
                session.add_local_input(handle(self.own), input)?;
                (session.advance_frame()?, session.confirmed_frame())
            }
        };
        for request in requests {
            self.obey(request);
        }
        self.has_input &= self.present().0 as ggrs::Frame == present;
        self.confirmed = self.present().min(Tick((last_confirmed + 1) as u64));
        Ok(())
    }

    fn obey(&mut self, request: GgrsRequest<Config>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(()), None),
            GgrsRequest::LoadGameState { frame, .. } => {
                self.frames.truncate((Tick(frame as u64) - self.settled).0 as usize);
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let mut frame = Frame::default();
                for (&seat, (input, status)) in self.members.iter().zip(inputs) {
                    frame[usize::from(seat)] =
                        (status != InputStatus::Disconnected).then_some(input.now);
                }
                self.frames.push_back(frame);
            }
        }
    }

    /// GGRS sends input again by a timer for each peer. Here it goes to all the players or to none, so that the
    /// last packet of one who is lost leaves them all at the same frame.
    fn collect(&mut self, letters: &mut Vec<Letter>) {
        let mut has_input = false;
        for (to, message) in self.mail.borrow_mut().outgoing.drain(..) {
            let Some(guard) = self.guards.get_mut(&to) else { continue };
            let Some(letter) = Letter::of(&message, self.own, to) else { continue };
            guard.note_sent(&letter);
            if to < SEATS && matches!(letter.content, Content::Input(_)) {
                self.newest_inputs.insert(to, letter);
                has_input = true;
            } else {
                letters.push(letter);
            }
        }
        let due =
            self.newest_inputs.values().filter(|it| has_input && self.guards.contains_key(&it.to));
        letters.extend(due.cloned());
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use rstest::rstest;

    use super::*;
    use crate::letter::Inputs;

    /// The host's round after 200 ticks, and the next input that its guest has for it.
    fn in_play() -> (Round, Letter) {
        let mut rounds = [0, 1].map(|own| Round::new(own, vec![0, 1], 0, 8).unwrap());
        let mut letters = Vec::<Letter>::new();
        while rounds[0].present() < Tick(200) {
            for round in &mut rounds {
                for letter in std::mem::take(&mut letters) {
                    round.deliver(letter);
                }
                round.poll(&mut letters);
                if round.is_running() {
                    round.step(Input::default, &mut letters).unwrap();
                }
            }
        }
        let input =
            letters.into_iter().rfind(|it| matches!(it.content, Content::Input(_))).unwrap();
        let [host, _] = rounds;
        (host, input)
    }

    #[rstest]
    #[case::a_run_that_is_cut_short(|it: &mut Inputs| it.bytes = vec![0x80])]
    #[case::a_run_longer_than_memory(|it: &mut Inputs| it.bytes = [&[0xFD; 9][..], &[0x01]].concat().repeat(3))]
    #[case::frames_far_ahead(|it: &mut Inputs| it.bytes = it.bytes.repeat(200))]
    #[case::a_player_who_left_long_ago(|it: &mut Inputs| {
        it.players[1] = (true, 0);
        it.bytes = it.bytes.repeat(3);
    })]
    #[case::a_request_to_disconnect(|it: &mut Inputs| it.asks_to_disconnect = true)]
    fn a_letter_that_upsets_ggrs_does_not_reach_it(
        #[case] spoil: fn(&mut Inputs),
        #[values(true, false)] is_guarded: bool,
    ) {
        let (mut host, mut letter) = in_play();
        let Content::Input(inputs) = &mut letter.content else { unreachable!() };
        spoil(inputs);
        if is_guarded {
            host.deliver(letter);
        } else {
            host.mail.borrow_mut().incoming.push((1, letter.message().unwrap()));
        }
        let goes_on = catch_unwind(AssertUnwindSafe(|| {
            for _ in 0..20 {
                host.poll(&mut Vec::new());
                host.step(Input::default, &mut Vec::new()).unwrap();
            }
            host.take_frames(None).1.last().is_some_and(|frame| frame[1].is_some())
        }));
        assert_eq!(goes_on.unwrap_or(false), is_guarded);
    }

    #[test]
    fn input_that_is_sent_again_to_one_player_goes_to_all() {
        let mut rounds = [0, 1, 2].map(|own| Round::new(own, vec![0, 1, 2], 0, 8).unwrap());
        let mut letters = Vec::<Letter>::new();
        while !rounds.iter().all(Round::is_running) {
            for letter in std::mem::take(&mut letters) {
                rounds[usize::from(letter.to)].deliver(letter);
            }
            for round in &mut rounds {
                round.poll(&mut letters);
            }
        }
        rounds[2].step(Input::default, &mut Vec::new()).unwrap();
        rounds[0].step(Input::default, &mut letters).unwrap();

        // Input from the host puts off the second try for it, and that for the other guest comes due.
        std::thread::sleep(Duration::from_millis(210));
        rounds[2].deliver(letters.into_iter().rfind(|letter| letter.to == 2).unwrap());
        let mut again = Vec::new();
        rounds[2].poll(&mut again);
        again.retain(|letter| matches!(letter.content, Content::Input(_)));
        assert!(again.iter().map(|letter| letter.to).eq([0, 1]));
    }
}
