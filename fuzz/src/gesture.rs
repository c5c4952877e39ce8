//! What a person might do with a keyboard, a mouse and gamepads, one gesture a line.
//!
//! A line is `WAIT action`. The action is one of an input script, or one of those in [`events`]. The
//! ticks to wait after it may be 0, so some gestures share a tick.

use anglerfish_core::gui::Screen;
use anglerfish_core::input::{Button, Event, Notice, Script};

/// The action of each line that has one, and the ticks to wait. They add up to at most `most`.
pub fn gestures(text: &str, mut most: usize) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    let lines =
        lines.filter_map(|(wait, action)| Some((action, usize::from(wait.parse::<u8>().ok()?))));
    lines.map_while(move |(action, wait)| {
        most = most.checked_sub(wait)?;
        Some((action, wait))
    })
}

/// The events of an action that is made on `screen`. One that makes no sense has none.
pub fn events(action: &str, screen: &Screen) -> Vec<Event> {
    let notice = |notice| vec![Event::Notice(notice)];
    let (verb, rest) = action.split_once(' ').unwrap_or((action, ""));
    // A control, by its name or by its place among those that show.
    let pointer = || {
        let mut controls = screen.controls();
        controls.retain(|control| !control.shown.is_empty());
        let numbered =
            rest.parse::<usize>().ok().and_then(|n| controls.get(n % controls.len().max(1)));
        let control = numbered.or(controls.iter().find(|it| it.name.as_deref() == Some(rest)));
        Event::Pointer(control.map(|control| control.shown.center()))
    };
    match verb {
        "over" => vec![pointer()],
        "on" => vec![pointer(), Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)],
        "failed" => notice(Notice::SaveFailed { path: "settings.toml".into(), cause: rest.into() }),
        "saved" => notice(Notice::Saved(rest.into())),
        "changed" => notice(Notice::Changed(rest.into())),
        "recovered" => notice(Notice::Recovered(rest.as_bytes().into())),
        "close" => notice(Notice::CloseRequested),
        _ => {
            let script =
                Script::parse("gesture", format!("0 {action}").as_bytes()).unwrap_or_default();
            script.events().iter().map(|(_, event)| event.clone()).collect()
        }
    }
}
