//! Named runs of frames.

use std::ops::Range;

use super::user_data::UserData;

/// A named run of a sheet's frames, such as `swim` or `bite`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// Its name in the editor.
    pub name: String,
    /// Its frames. There is at least one.
    pub frames: Range<usize>,
    /// Whether it starts from its last frame.
    pub reverse: bool,
    /// Whether it runs back to its start, instead of jumping there.
    pub ping_pong: bool,
    /// How many times it plays, if not for ever. Each way of a ping-pong counts as one.
    pub repeat: Option<u16>,
    /// What is attached to it.
    pub user_data: UserData,
}

impl Tag {
    /// The frames of one loop. The way back leaves out both ends, which would otherwise show twice running.
    pub(crate) fn one_loop(&self) -> impl Iterator<Item = usize> + Clone {
        let count = self.frames.len();
        let back = if self.ping_pong { 1..count - 1 } else { 0..0 };
        let frame =
            move |step| self.frames.start + if self.reverse { count - 1 - step } else { step };
        (0..count).chain(back.rev()).map(frame)
    }

    /// How many frames it shows before it is over, if it ever is.
    pub(crate) fn steps(&self) -> Option<usize> {
        let (count, times) = (self.frames.len(), usize::from(self.repeat?.max(1)));
        Some(if self.ping_pong && count > 1 { times * (count - 1) + 1 } else { times * count })
    }
}
