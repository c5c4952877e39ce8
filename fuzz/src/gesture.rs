//! What a person might do with a keyboard and a mouse.

use anglerfish_core::gui::Screen;
use anglerfish_core::input::{Button, Event, InputCollector, InputSnapshot, Key, Notice};
use anglerfish_core::math::vec2;
use arbitrary::Arbitrary;

/// Keys that do something in most places. They are chosen as often as all the rest together.
const USEFUL: [Key; 16] = {
    use Key::*;
    [Enter, Escape, Tab, Up, Down, Left, Right, Space, Backspace, F, R, F3, Shift, Ctrl, A, Z]
};

/// One or more events, then a wait.
#[derive(Arbitrary, Debug)]
pub struct Gesture {
    act: Act,
    /// The ticks until the next gesture are a sixteenth of this, so some gestures share a tick.
    wait: u8,
}

#[derive(Arbitrary, Debug)]
enum Act {
    Tap(u8),
    Down(u8),
    Up(u8),
    /// On the middle of one of the screen's controls.
    Click(u8),
    Press(u8),
    Release(u8),
    Move(u8, u8),
    MoveAnywhere(Option<(f32, f32)>),
    Wheel(f32),
    Text(String),
    Paste(String),
    Blur,
    SaveFailed(String),
}

/// The ticks of a gesture that is made on `screen`.
pub fn snapshots(
    gesture: &Gesture,
    screen: &Screen,
    input: &mut InputCollector,
) -> Vec<InputSnapshot> {
    input.extend(events(&gesture.act, screen));
    (0..gesture.wait / 16).map(|_| input.tick()).collect()
}

fn events(act: &Act, screen: &Screen) -> Vec<Event> {
    let key = |n: u8| choose(if n < 128 { &USEFUL } else { Key::ALL }, n);
    match *act {
        Act::Tap(n) => vec![Event::KeyDown(key(n)), Event::KeyUp(key(n))],
        Act::Down(n) => vec![Event::KeyDown(key(n))],
        Act::Up(n) => vec![Event::KeyUp(key(n))],
        Act::Click(n) => {
            let controls = screen.controls();
            let at =
                controls.get(usize::from(n) % controls.len().max(1)).map(|it| it.rect.center());
            vec![Event::Pointer(at), Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)]
        }
        Act::Press(n) => vec![Event::ButtonDown(choose(Button::ALL, n))],
        Act::Release(n) => vec![Event::ButtonUp(choose(Button::ALL, n))],
        Act::Move(x, y) => vec![Event::Pointer(Some(vec2(x.into(), y.into()) * vec2(5.0, 2.8)))],
        Act::MoveAnywhere(at) => vec![Event::Pointer(at.map(Into::into))],
        Act::Wheel(notches) => vec![Event::Wheel(notches)],
        Act::Text(ref text) => vec![Event::Text(text.clone())],
        Act::Paste(ref text) => vec![Event::Paste(text.clone())],
        Act::Blur => vec![Event::Blur],
        Act::SaveFailed(ref cause) => {
            let (path, cause) = ("settings.toml".to_owned(), cause.clone());
            vec![Event::Notice(Notice::SaveFailed { path, cause })]
        }
    }
}

fn choose<T: Copy>(all: &[T], n: u8) -> T {
    all[usize::from(n) % all.len()]
}
