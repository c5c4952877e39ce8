//! What follows the verb `pad`.

use super::arguments::fraction;
use crate::input::{Event, Gamepad, PadButton, PadEvent, PadKind, Side};
use crate::math::vec2;

const FORMS: &str = "`pad` takes a pad's number, or none for 0, and then `down BUTTON`, `up BUTTON`, \
    `tap BUTTON`, `stick SIDE X Y`, `trigger SIDE N`, `connect`, `connect KIND` or `disconnect`";

pub(super) fn parse(text: &str) -> Result<Vec<Event>, String> {
    let mut words: Vec<String> = text.split_whitespace().take(6).map(str::to_lowercase).collect();
    let id = match words.first().map(|first| first.parse::<i64>()) {
        Some(Ok(id)) if (0..Gamepad::MOST.into()).contains(&id) => {
            words.remove(0);
            id as u8
        }
        Some(Ok(id)) => return Err(format!("pads go from 0 to {}, not {id}", Gamepad::MOST - 1)),
        _ => 0,
    };
    let events = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["down", name] => vec![PadEvent::Down(button(name)?)],
        ["up", name] => vec![PadEvent::Up(button(name)?)],
        ["tap", name] => vec![PadEvent::Down(button(name)?), PadEvent::Up(button(name)?)],
        ["stick", name, x, y] => {
            vec![PadEvent::Stick(side(name)?, vec2(fraction(x, -1.0)?, fraction(y, -1.0)?))]
        }
        ["trigger", name, pull] => vec![PadEvent::Trigger(side(name)?, fraction(pull, 0.0)?)],
        ["connect"] => vec![PadEvent::Connected(PadKind::default())],
        ["connect", name] => vec![PadEvent::Connected(kind(name)?)],
        ["disconnect"] => vec![PadEvent::Disconnected],
        _ => return Err(FORMS.to_owned()),
    };
    Ok(events.into_iter().map(|event| Event::Pad(id, event)).collect())
}

pub(super) fn print(event: PadEvent) -> String {
    match event {
        PadEvent::Connected(kind) => format!("connect {kind:?}"),
        PadEvent::Disconnected => "disconnect".to_owned(),
        PadEvent::Down(button) => format!("down {button}"),
        PadEvent::Up(button) => format!("up {button}"),
        PadEvent::Stick(side, to) => {
            format!("stick {side:?} {} {}", to.x.clamp(-1.0, 1.0), to.y.clamp(-1.0, 1.0))
        }
        PadEvent::Trigger(side, to) => format!("trigger {side:?} {}", to.clamp(0.0, 1.0)),
    }
}

fn button(name: &str) -> Result<PadButton, String> {
    PadButton::named(name).ok_or_else(|| {
        let names: Vec<String> = PadButton::ALL.iter().map(PadButton::to_string).collect();
        format!("a pad has no button named {name:?}; its buttons are {}", names.join(", "))
    })
}

fn side(name: &str) -> Result<Side, String> {
    match name {
        "left" => Ok(Side::Left),
        "right" => Ok(Side::Right),
        _ => Err(format!("the sides are left and right, not {name:?}")),
    }
}

fn kind(name: &str) -> Result<PadKind, String> {
    let found =
        PadKind::ALL.into_iter().find(|kind| format!("{kind:?}").eq_ignore_ascii_case(name));
    found
        .ok_or_else(|| format!("the kinds of pad are xbox, playstation and nintendo, not {name:?}"))
}
