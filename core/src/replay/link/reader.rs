//! From a link back to a replay file.

use std::fmt;

use super::coder::Coder;
use super::head::{self, Head};
use super::runs::{Run, Runs};
use super::text::{self, DAMAGED};
use crate::files::{FileError, Files};
use crate::kit_rules;
use crate::replay::Replayable;
use crate::replay::envelope::seal;
use crate::replay::file::Reader;
use crate::replay::meter::Meter;
use crate::time::TICK_RATE;

/// Turns a [link](super::to_link) back into its replay file. It has to play the replay to do so, and
/// does that a second at a time, so that a page stays responsive.
///
/// ```
#[doc = snail!()]
/// use anglerfish_core::assets::Bundle;
///
/// let mut session = Session::<Snail>::new(0)?;
/// (0..600).for_each(|tick| session.step(&(tick / 100)));
/// let file = session.replay().to_bytes();
/// let link = to_link::<Snail>(&file, &Bundle::new())?;
///
/// let mut reader = LinkReader::<Snail>::new(&link, &Bundle::new())?;
/// let read = loop {
///     if let Some(file) = reader.advance()? { break file }
/// };
/// assert_eq!(read, file);
/// # Ok::<(), FileError>(())
/// ```
pub struct LinkReader<S: Replayable> {
    head: Head,
    runs: Runs,
    /// What is left of the run that is under way.
    run: Run,
    sim: S,
    tick: u64,
    /// That of the file, so far.
    body: Vec<u8>,
    meter: Meter,
}

impl<S: Replayable> LinkReader<S> {
    /// Stands at the start of `link`. `shared` is as for [`to_link`](super::to_link).
    ///
    /// # Errors
    /// If it is damaged, past a limit, of another game or a newer version, or needs a file that is not shared.
    pub fn new(link: &str, shared: &dyn Files) -> Result<Self, FileError> {
        let (head, runs) = text::unseal(link).map_err(blame)?;
        let (heading, meter) = (&head.heading, Meter::default());
        head::check_length(heading.length).and(heading.check::<S>()).map_err(blame)?;
        let stored = head::join(&head.setup, shared).map_err(blame)?;
        let setup = whole(&stored, |from| S::decode_setup(heading.rules, meter.around(from)))?;
        let sim = kit_rules::under(heading.kit_rules, || S::start(&setup, heading.rules))?;
        let body = [postcard::to_allocvec(heading).map_err(damaged)?, stored].concat();
        let runs = Runs::new(Coder::reader(runs));
        Ok(Self { head, runs, run: Run::default(), sim, tick: 0, body, meter })
    }

    /// How much has been played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.tick as f32 / self.head.heading.length.0.max(1) as f32
    }

    /// Plays one more second. After the last, it returns the file.
    ///
    /// # Errors
    /// If an input cannot be read, or the play does not end as it was recorded.
    pub fn advance(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        let (heading, hash) = (&self.head.heading, self.sim.state_hash());
        let end = heading.length.0.min(self.tick + u64::from(TICK_RATE));
        if self.tick == end {
            let differs =
                || blame("it does not play as it was recorded. The game's rules may have changed");
            return (heading.last_hash == Some(hash))
                .then(|| Some(seal(&self.body)))
                .ok_or_else(differs);
        }
        let (mut second, mut count) = (Vec::new(), 0_usize);
        while self.tick < end {
            if self.run.ticks == 0 {
                self.run = self.runs.code(Run::default());
            }
            let ticks = self.run.ticks.min((end - self.tick) as u32);
            let stored =
                self.head.inputs.get(self.run.input as usize).ok_or_else(|| blame(DAMAGED))?;
            let input =
                whole(stored, |from| S::decode_input(heading.rules, self.meter.around(from)))?;
            second.push(ticks as u8);
            second.extend(stored);
            head::check_size(self.body.len() + second.len()).map_err(blame)?;
            kit_rules::under(heading.kit_rules, || (0..ticks).for_each(|_| self.sim.step(&input)));
            (self.run.ticks, self.tick, count) =
                (self.run.ticks - ticks, self.tick + u64::from(ticks), count + 1);
        }
        self.body.extend(postcard::to_allocvec(&(hash, count)).map_err(damaged)?);
        self.body.extend(second);
        Ok(None)
    }
}

impl<S: Replayable> fmt::Debug for LinkReader<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LinkReader({}, tick {})", S::GAME, self.tick)
    }
}

/// Reads a value that must take up all of `bytes`, since they go into the file as they are.
fn whole<'a, T>(
    bytes: &'a [u8],
    read: impl FnOnce(&mut Reader<'a>) -> postcard::Result<T>,
) -> Result<T, FileError> {
    let mut reader = Reader::from_bytes(bytes);
    let value = read(&mut reader).map_err(damaged)?;
    reader.finalize().is_ok_and(<[u8]>::is_empty).then_some(value).ok_or_else(|| blame(DAMAGED))
}

fn blame(cause: impl fmt::Display) -> FileError {
    FileError::new("link", cause)
}

fn damaged(_: postcard::Error) -> FileError {
    blame(DAMAGED)
}
