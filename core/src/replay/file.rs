//! The body of a replay file. In postcard: a [`Heading`], the setup, and each second of the log.

use postcard::de_flavors::Slice;
use serde::{Deserialize, Serialize};

use super::Replayable;
use super::envelope::{MAGIC, UNPACKED_LIMIT, damaged, newer, seal, unseal};
use super::log::{Log, Second};
use super::meter::{self, Meter};
use crate::kit_rules;
use crate::sim::{Simulation, StateHash};
use crate::time::{TICK_RATE, Tick};

/// The most bytes of setup and inputs that are written. The rest of the limit is for the heading,
/// and for what deflate adds to noise, so that the file is within the limit when packed too.
pub(super) const ROOM: usize = UNPACKED_LIMIT - (1 << 20);

/// How full a replay is when its player should be told.
pub(super) const NEARLY_FULL: f32 = 0.9;

pub(super) type Reader<'a> = postcard::Deserializer<'a, Slice<'a>>;

#[derive(Serialize, Deserialize)]
pub(super) struct Heading {
    game: String,
    pub(super) rules: u32,
    pub(super) length: Tick,
    /// Absent if the last tick panicked, or if later ones did not fit.
    pub(super) last_hash: Option<StateHash>,
    /// Format 1 has none: it is of the kit's rules 1.
    pub(super) kit_rules: u32,
}

impl Heading {
    pub(super) fn read(format: u32, body: &mut Reader<'_>) -> postcard::Result<Self> {
        let (game, rules, length, last_hash) = Deserialize::deserialize(&mut *body)?;
        let kit_rules = if format < 2 { 1 } else { u32::deserialize(body)? };
        Ok(Self { game, rules, length, last_hash, kit_rules })
    }

    /// Refuses a replay that this program cannot play as an `S`.
    pub(super) fn check<S: Replayable>(&self) -> Result<(), String> {
        let Self { ref game, rules, length, .. } = *self;
        if game != S::GAME {
            return Err(format!("this is a replay of {game:?}, not of {:?}", S::GAME));
        }
        if rules > S::RULES {
            return Err(newer("rules", rules, S::RULES));
        }
        if self.kit_rules > kit_rules::NEWEST {
            return Err(newer("kit rules", self.kit_rules, kit_rules::NEWEST));
        }
        if length > Tick::LIMIT {
            let (length, limit) = (length.0, Tick::LIMIT.0);
            return Err(format!("{length} ticks is past the limit of 24 hours ({limit} ticks)"));
        }
        Ok(())
    }
}

/// A file of a play under the newest rules, with as many of its ticks as [`read`] will take.
pub(super) fn write<S: Replayable>(
    setup: &S::Setup,
    log: &Log<S::Input>,
    mut last_hash: Option<StateHash>,
) -> postcard::Result<Vec<u8>> {
    let (mut body, meter, mut length) = (postcard::to_allocvec(setup)?, Meter::default(), Tick(0));
    // Only reading tells how much memory that takes. Any other failure is for the reader to report.
    _ = S::decode_setup(S::RULES, meter.around(&mut Reader::from_bytes(&body)));
    for second in log.seconds() {
        let (mut runs, mut count) = (Vec::new(), 0);
        for run in &second.runs {
            let start = runs.len();
            runs = postcard::to_extend(run, runs)?;
            _ = read_run::<S>(S::RULES, &mut Reader::from_bytes(&runs[start..]), &meter);
            if meter.is_over() || body.len() + runs.len() > ROOM {
                runs.truncate(start);
                break;
            }
            (count, length) = (count + 1, length + Tick(run.0.into()));
        }
        if count > 0 {
            body = postcard::to_extend(&(second.hash, count), body)?;
            body.extend(runs);
        }
        if count < second.runs.len() {
            last_hash = None;
            break;
        }
    }
    let (game, rules, kit_rules) = (S::GAME.to_owned(), S::RULES, kit_rules::NEWEST);
    body.splice(
        ..0,
        postcard::to_allocvec(&Heading { game, rules, length, last_hash, kit_rules })?,
    );
    Ok(seal(&body))
}

/// What a file holds, in the types of the newest rules.
pub(super) type Contents<S> = (Heading, <S as Replayable>::Setup, Log<<S as Simulation>::Input>);

/// Reads a file, or says what is wrong with it.
pub(super) fn read<S: Replayable>(file: &[u8]) -> Result<Contents<S>, String> {
    let ((format, body), meter) = (unseal(file)?, &Meter::default());
    let unreadable = |part: &'static str| {
        move |error| {
            if meter.is_over() {
                format!("its contents are past the memory limit of {} GiB", meter::LIMIT >> 30)
            } else {
                damaged(&format!("its {part} cannot be read ({error})"))
            }
        }
    };
    let mut body = Reader::from_bytes(&body);
    let heading = Heading::read(format, &mut body).map_err(unreadable("heading"))?;
    heading.check::<S>()?;
    let Heading { rules, length, .. } = heading;
    let setup = S::decode_setup(rules, meter.around(&mut body)).map_err(unreadable("setup"))?;
    let mut second = || {
        let (hash, count) = <(StateHash, usize)>::deserialize(&mut body)?;
        // One run too many is enough for the log to refuse it.
        let runs =
            (0..count.min(TICK_RATE as usize + 1)).map(|_| read_run::<S>(rules, &mut body, meter));
        Ok(Second { hash, runs: runs.collect::<postcard::Result<_>>()? })
    };
    let mut log = Log::new();
    while log.len() < length && log.push_second(second().map_err(unreadable("input"))?) {}
    if log.len() != length || !body.finalize().is_ok_and(<[u8]>::is_empty) {
        return Err(damaged("its inputs do not add up to its length"));
    }
    Ok((heading, setup, log))
}

/// Reads an input through the game's hook, with the number of ticks in a row that had it.
fn read_run<S: Replayable>(
    rules: u32,
    body: &mut Reader<'_>,
    meter: &Meter,
) -> postcard::Result<(u8, S::Input)> {
    meter.count::<(u8, S::Input), postcard::Error>()?;
    Ok((u8::deserialize(&mut *body)?, S::decode_input(rules, meter.around(body))?))
}

/// What to tell a player whose replay `file` is at or near a limit. It may be of any game, and must
/// not end in a panic. Other files get no notice.
///
/// ```
#[doc = snail!()]
/// assert_eq!(limit_notice(&Session::<Snail>::new(0)?.replay().to_bytes()), Ok(None));
/// # Ok::<(), FileError>(())
/// ```
///
/// # Errors
/// If it is a replay that no program will read, as when its setup alone is past the limit.
pub fn limit_notice(file: &[u8]) -> Result<Option<String>, String> {
    if !file.starts_with(MAGIC) {
        return Ok(None);
    }
    let (format, body) = unseal(file)?;
    let heading = Heading::read(format, &mut Reader::from_bytes(&body));
    let Heading { length, last_hash, .. } = heading.map_err(|error| damaged(&error.to_string()))?;
    let limits = "a replay holds up to 24 hours and 256 MiB";
    Ok(if last_hash.is_none() || length >= Tick::LIMIT {
        Some(format!("only the first {:.0} seconds were recorded: {limits}", length.seconds()))
    } else {
        let percent = 100.0 * fullness(body.len(), length);
        (percent >= 100.0 * NEARLY_FULL).then(|| format!("it is {percent:.0}% full: {limits}"))
    })
}

/// The share of the nearer limit that so many bytes and ticks take.
pub(super) fn fullness(bytes: usize, length: Tick) -> f32 {
    crate::math::max(bytes as f32 / ROOM as f32, length.0 as f32 / Tick::LIMIT.0 as f32)
}
