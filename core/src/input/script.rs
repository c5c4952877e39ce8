//! Input written as text, one `TICK verb arguments` a line.

use std::fmt;

use super::{Button, Event, InputCollector, InputSnapshot, Switch};
use crate::assets::{self, FileError};
use crate::math::vec2;
use crate::time::Tick;

/// One for each tick of 24 hours, and a little more.
const MOST_EVENTS: usize = 6_000_000;

const VERBS: &str =
    "down, up, tap, text, paste, move, press, release, click, wheel, blur, resize and end";

/// Events at given ticks, and how long to run. It prints as the text that [`parse`](Self::parse) reads.
///
/// ```
/// use anglerfish_core::input::{Key, Script};
///
/// let script = Script::parse("swim.txt", b"0 down Right\n2 tap f\n5 end\n")?;
/// let ticks: Vec<_> = script.snapshots().collect();
/// assert_eq!(ticks.len(), 5);
/// assert!(ticks[2].pressed(Key::F) && ticks[4].is_down(Key::Right));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// In order of tick, and all before `length`.
    events: Vec<(Tick, Event)>,
    length: Tick,
}

impl Script {
    /// A script of `length` ticks. Events may come in any order; later ones than that are dropped.
    pub fn new(events: impl IntoIterator<Item = (Tick, Event)>, length: Tick) -> Self {
        let mut events: Vec<_> = events.into_iter().filter(|(tick, _)| *tick < length).collect();
        events.sort_by_key(|(tick, _)| *tick);
        Self { events, length }
    }

    /// Reads a script. Without an `end` line, it ends after its last event.
    ///
    /// # Errors
    /// At the first line that cannot be read, that lies beyond [`Tick::LIMIT`], or that takes the
    /// script past 6 million events.
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let (mut events, mut ends) = (Vec::new(), Vec::new());
        let lines = assets::text(path, bytes)?.lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines) {
            let line = line.trim_start();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let blame = |cause| FileError::new(path, format_args!("line {number}: {cause}"));
            match parse_line(line).map_err(blame)? {
                (tick, Some(happen)) => {
                    if events.len() + happen.len() > MOST_EVENTS {
                        return Err(blame(format!(
                            "there are more events than the limit of {MOST_EVENTS}"
                        )));
                    }
                    events.extend(happen.into_iter().map(|event| (tick, event)));
                }
                (tick, None) => ends.push(tick),
            }
        }
        let last = events.iter().map(|(tick, _)| *tick + Tick(1)).max();
        Ok(Self::new(events, ends.into_iter().min().or(last).unwrap_or_default()))
    }

    /// How many ticks it runs for.
    pub fn length(&self) -> Tick {
        self.length
    }

    /// Its events, in order.
    pub fn events(&self) -> &[(Tick, Event)] {
        &self.events
    }

    /// The input of each tick.
    pub fn snapshots(&self) -> impl Iterator<Item = InputSnapshot> {
        let (mut events, mut collector) = (self.events.iter().peekable(), InputCollector::new());
        (0..self.length.0).map(move |now| {
            while let Some((_, event)) = events.next_if(|(tick, _)| tick.0 == now) {
                collector.push(event.clone());
            }
            collector.tick()
        })
    }
}

/// The first word, and what follows the one space after it.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// A line's tick and events, or no events for `end`.
fn parse_line(line: &str) -> Result<(Tick, Option<Vec<Event>>), String> {
    let (tick, rest) = word(line);
    let (verb, text) = word(rest);
    let (verb, arguments) =
        (verb.to_lowercase(), text.split_whitespace().take(3).collect::<Vec<_>>());
    if !tick.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("a line starts with a tick, a whole number from 0, not {tick:?}"));
    }
    let last = Tick::LIMIT.0 - u64::from(verb != "end");
    let tick = tick.parse().ok().filter(|tick| *tick <= last).ok_or_else(|| {
        format!("tick {tick} is past the limit of 24 hours ({} ticks)", Tick::LIMIT.0)
    })?;

    let events = match (verb.as_str(), arguments.as_slice()) {
        ("end", []) => return Ok((Tick(tick), None)),
        ("down" | "up" | "tap", [chord]) => {
            let switches: Result<Vec<Switch>, _> =
                chord.split('+').take(MOST_EVENTS + 1).map(str::parse).collect();
            strokes(&switches.map_err(|cause| cause.to_string())?, verb != "up", verb != "down")
        }
        ("press" | "release" | "click", [] | [_]) => {
            let button = button(arguments.first().unwrap_or(&"left"))?;
            strokes(&[button.into()], verb != "release", verb != "press")
        }
        ("text", _) => vec![Event::Text(text.to_owned())],
        ("paste", _) => vec![Event::Paste(text.to_owned())],
        ("move", [x, y]) => vec![Event::Pointer(Some(vec2(number(x)?, number(y)?)))],
        ("move", [away]) if away.eq_ignore_ascii_case("away") => vec![Event::Pointer(None)],
        ("wheel", [notches]) => vec![Event::Wheel(number(notches)?)],
        ("resize", [width, height]) => vec![Event::Resize(vec2(side(width)?, side(height)?))],
        ("blur", []) => vec![Event::Blur],
        ("end" | "blur", _) => return Err(format!("`{verb}` takes no arguments")),
        ("down" | "up" | "tap", _) => {
            return Err(format!("`{verb}` takes one key, or a chord such as ctrl+s"));
        }
        ("press" | "release" | "click", _) => {
            return Err(format!("`{verb}` takes only a button; put `move X Y` on the line before"));
        }
        ("move", _) => return Err("`move` takes two numbers, X and Y".to_owned()),
        ("resize", _) => return Err("`resize` takes two numbers, WIDTH and HEIGHT".to_owned()),
        ("wheel", _) => return Err("`wheel` takes one number".to_owned()),
        _ => return Err(format!("there is no verb {verb:?}; the verbs are {VERBS}")),
    };
    Ok((Tick(tick), Some(events)))
}

/// Presses a chord from the left, releases it from the right, or both.
fn strokes(chord: &[Switch], down: bool, up: bool) -> Vec<Event> {
    let downs = chord.iter().filter(|_| down).map(|&switch| Event::down(switch));
    downs.chain(chord.iter().rev().filter(|_| up).map(|&switch| Event::up(switch))).collect()
}

fn button(name: &str) -> Result<Button, String> {
    let found = Button::ALL.iter().find(|button| format!("{button:?}").eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| format!("the buttons are left, right and middle, not {name:?}"))
}

fn number(text: &str) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| format!("{text:?} is not a number"))
}

fn side(text: &str) -> Result<f32, String> {
    let side = text.parse::<u16>().ok().filter(|side| (1..=16_384).contains(side));
    side.map(f32::from)
        .ok_or_else(|| format!("a side is a whole number from 1 to 16384, not {text:?}"))
}

/// A line cannot hold a line break, so one in a text prints as a space. Notices do not print.
impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut events = self.events.iter().peekable();
        while let Some((tick, event)) = events.next() {
            let mut ends_with = |up: Event| events.next_if_eq(&&(*tick, up)).is_some();
            let mouse = |verb: &str, button: Button| match button {
                Button::Left => verb.to_owned(),
                _ => format!("{verb} {button:?}").to_lowercase(),
            };
            let line = match event {
                Event::KeyDown(key) if ends_with(Event::KeyUp(*key)) => format!("tap {key}"),
                Event::KeyDown(key) | Event::KeyRepeat(key) => format!("down {key}"),
                Event::KeyUp(key) => format!("up {key}"),
                Event::ButtonDown(button) => mouse(
                    if ends_with(Event::ButtonUp(*button)) { "click" } else { "press" },
                    *button,
                ),
                Event::ButtonUp(button) => mouse("release", *button),
                Event::Text(text) => format!("text {text}"),
                Event::Paste(text) => format!("paste {text}"),
                Event::Pointer(Some(at)) => format!("move {} {}", at.x, at.y),
                Event::Pointer(None) => "move away".to_owned(),
                Event::Wheel(notches) => format!("wheel {notches}"),
                Event::Blur => "blur".to_owned(),
                Event::Resize(size) => format!("resize {} {}", size.x, size.y),
                Event::Notice(_) => continue,
            };
            writeln!(f, "{} {}", tick.0, line.replace(['\r', '\n'], " "))?;
        }
        writeln!(f, "{} end", self.length.0)
    }
}
