//! What a game says about itself, to be played by several.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::effects::Effect;
use crate::replay::Replayable;

/// Something for each of four seats, the host's first. A seat is `None` if it is empty, or its player has left.
pub type Seats<T> = [Option<T>; 4];

/// A simulation that takes one input for each player. The [module](super) page has a whole one.
///
/// It is cloned for each rollback, so share what never changes.
pub trait Multiplayer: Replayable + Clone {
    /// How many can play, from 2 to 4.
    const MOST_PLAYERS: usize = 2;

    /// What one player does in one tick. The default is to do nothing.
    ///
    /// Online it must fit in 31 bytes of postcard. It may come from anyone's program, so clamp it.
    type PlayerInput: Copy + Default + Serialize + DeserializeOwned;

    /// The simulation's input for one tick, which is what a replay stores.
    fn combine(inputs: Seats<Self::PlayerInput>) -> Self::Input;

    /// The input without its one-tick presses, such as a toggle or a jump.
    ///
    /// That is what a player whose input is late is guessed to do, so no press repeats. By default all
    /// of the input is held.
    fn held(input: Self::PlayerInput) -> Self::PlayerInput {
        input
    }

    /// What the tick that was just stepped asks of the host, for the player in `seat`. With `None`, all
    /// share one screen or this is a spectator's.
    fn effects(&self, seat: Option<usize>) -> Vec<Effect> {
        let _ = seat;
        Vec::new()
    }
}
