//! Input written as text, one `TICK verb arguments` a line.

mod arguments;
mod line;
mod pad;

use std::fmt;

use self::line::{MOST_EVENTS, parse_line};
use super::{Button, Event, InputCollector, InputSnapshot, PadEvent};
use crate::assets::{self, FileError};
use crate::time::Tick;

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
                &Event::Pad(id, PadEvent::Down(button))
                    if ends_with(Event::Pad(id, PadEvent::Up(button))) =>
                {
                    format!("pad {id} tap {button}")
                }
                Event::Pad(id, event) => format!("pad {id} {}", pad::print(*event)),
                Event::KeyLabel(key, label) if !label.is_whitespace() => {
                    format!("label {key} {label}")
                }
                Event::KeyStrength(key, strength) => format!("strength {key} {strength}"),
                Event::Composing(text) => format!("compose {text}"),
                Event::KeyLabel(..) | Event::Notice(_) => continue,
            };
            writeln!(f, "{} {}", tick.0, line.replace(['\r', '\n'], " "))?;
        }
        writeln!(f, "{} end", self.length.0)
    }
}
