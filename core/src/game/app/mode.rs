//! The states that the game can be in.

/// A state of the game. Its name is also that of its layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mode {
    Start,
    Levels,
    Options,
    Scores,
    Descent,
    Together,
    Lobby,
    Game,
    Map,
    Pause,
    Death,
    Complete,
    Ending,
    /// Not on the stack, but above it.
    Overlay,
}

impl Mode {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Levels => "levels",
            Self::Options => "options",
            Self::Scores => "scores",
            Self::Descent => "descent",
            Self::Together => "together",
            Self::Lobby => "lobby",
            Self::Map => "map",
            Self::Game => "game",
            Self::Pause => "pause",
            Self::Death => "death",
            Self::Complete => "complete",
            Self::Ending => "ending",
            Self::Overlay => "overlay",
        }
    }
}
