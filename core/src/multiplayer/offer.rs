//! The setup as it travels from the host to a guest: a replay of no ticks, behind the game's name and versions.
//!
//! So it is under a replay's limits, and it brings the hash that the host starts with.

use super::wire;
use crate::kit_rules;
use crate::replay::{Replay, Replayable, Session};
use crate::time::Tick;

pub(super) fn write<S: Replayable>(start: &Session<S>) -> Vec<u8> {
    let heading = wire::encode(&(S::GAME, S::RULES, kit_rules::NEWEST));
    [heading, start.replay().to_bytes()].concat()
}

/// The start of the host's game, or why it cannot be played here. Both sides are shown that, so it calls them
/// the host and the guest.
pub(super) fn read<S: Replayable>(offer: &[u8]) -> Result<Session<S>, String> {
    let ((game, rules, kit), file): ((&str, u32, u32), _) =
        postcard::take_from_bytes(offer).map_err(|_| "the host's setup is damaged")?;
    if game != S::GAME {
        let game = &game[..game.floor_char_boundary(60)];
        return Err(format!("the host plays {game:?}, and the guest {:?}", S::GAME));
    }
    for (what, theirs, ours) in [("rules", rules, S::RULES), ("kit", kit, kit_rules::NEWEST)] {
        if theirs != ours {
            return Err(format!("the host has {what} version {theirs}, and the guest {ours}"));
        }
    }
    let unusable = |cause: &dyn std::fmt::Display| format!("the host's setup is unusable: {cause}");
    let replay = Replay::<S>::from_bytes("setup", file).map_err(|it| unusable(&it.cause))?;
    let start = Session::start_of(&replay).map_err(|error| unusable(&error))?;
    replay.check(Tick(0), start.sim()).map_err(|_| {
        "the same setup starts differently for the host and the guest, so their programs or assets differ"
    })?;
    Ok(start)
}
