//! Reads one line of a script.

use super::arguments::{button, fraction, key, number, side, word};
use super::pad;
use crate::input::{Event, Switch};
use crate::math::vec2;
use crate::time::Tick;

/// One for each tick of 24 hours, and a little more.
pub(super) const MOST_EVENTS: usize = 6_000_000;

const VERBS: &str = "down, up, tap, text, paste, compose, label, strength, move, press, release, click, \
    wheel, pad, blur, resize and end";

/// A line's tick and events, or no events for `end`.
pub(super) fn parse_line(line: &str) -> Result<(Tick, Option<Vec<Event>>), String> {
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
        ("pad", _) => pad::parse(text)?,
        ("compose", _) => vec![Event::Composing(text.to_owned())],
        ("label", [name, label]) => {
            let one =
                label.to_lowercase().parse().map_err(|_| format!("{label:?} is not one character"));
            vec![Event::KeyLabel(key(name)?, one?)]
        }
        ("strength", [name, strength]) => {
            vec![Event::KeyStrength(key(name)?, fraction(strength, 0.0)?)]
        }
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
        ("label", _) => return Err("`label` takes a key and a character".to_owned()),
        ("strength", _) => return Err("`strength` takes a key and a number".to_owned()),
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
