//! A third frontend: each line that you type is a key, and each frame is an SVG file.
//!
//! `cargo run --example own_frontend` keeps `frame.svg` up to date. Type `left` or `right`, then Enter.

use std::fmt::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use std::{io, thread};

use anglerfish::draw::{CANVAS, Color, Draw, DrawCommand, DrawList, Rect, Text};
use anglerfish::host::{Disk, Error, Host};
use anglerfish::input::{Event, InputSnapshot, Key};
use anglerfish::math::{lerp, vec2};
use anglerfish::runner::{Frontend, FrontendStatus};
use anglerfish::sim::{App, PlainState};

/// Holds the lines that have been typed.
struct Svg(Receiver<String>);

impl Frontend for Svg {
    fn wait(&mut self, timeout: Duration, events: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        match self.0.recv_timeout(timeout).map(|line| line.trim().parse()) {
            Ok(Ok(key)) => events.extend([Event::KeyDown(key), Event::KeyUp(key)]),
            Ok(Err(unknown)) => eprintln!("{unknown}"),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(FrontendStatus::Ended),
        }
        Ok(FrontendStatus::Open)
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        let mut svg =
            String::from("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1280 720'>");
        svg.extend(list.commands().filter_map(element));
        svg.push_str("</svg>");
        Disk::write("frame.svg".as_ref(), svg.as_bytes()).map_err(io::Error::other)
    }

    fn ticks_per_frame(&self) -> u32 {
        6
    }
}

/// The SVG for the kinds of command that this game draws.
fn element(command: DrawCommand<'_>) -> Option<String> {
    let fill = |Color { r, g, b, a }| format!("fill='#{r:02x}{g:02x}{b:02x}{a:02x}'");
    let rounded = |Rect { x, y, w, h }, radius: f32, color| {
        format!("<rect x='{x}' y='{y}' width='{w}' height='{h}' rx='{radius}' {}/>", fill(color))
    };
    Some(match command {
        DrawCommand::Gradient { rect, top, .. } => rounded(rect, 0.0, top),
        DrawCommand::Rounded(it) => rounded(Rect::around(it.center, it.size), it.radius, it.color),
        DrawCommand::Text(text) => {
            let (Rect { x, y, .. }, size) = (text.bounds(), text.size);
            let mut svg =
                format!("<text x='{x}' y='{}' font-size='{size}' {}>", y + size, fill(text.color));
            // As character references, no text can turn into markup.
            text.string.chars().try_for_each(|c| write!(svg, "&#{};", u32::from(c))).ok()?;
            svg + "</text>"
        }
        _ => return None,
    })
}

/// A buoy that drifts to where it is sent.
#[derive(Clone, serde::Serialize)]
struct Buoy {
    x: f32,
    goal: f32,
}

impl PlainState for Buoy {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.goal = (self.goal + 160.0 * input.axis(Key::Left, Key::Right)).clamp(0.0, CANVAS.x);
        self.x = lerp(self.x, self.goal, 0.1);
    }
}

impl Draw for Buoy {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, Color::hex(0x10_2030));
        list.disc(vec2(self.x, 360.0), 40.0, Color::hex(0xFF_D166));
        list.text(Text::new("< left, right >", Rect::new(32.0, 20.0, 400.0, 40.0)).size(32.0));
    }
}

impl App for Buoy {
    fn is_still(&self) -> bool {
        (self.goal - self.x).abs() < 0.1
    }
}

fn main() -> Result<(), Error> {
    let (typed, lines) = channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|it| typed.send(it))
    });
    Host::new("Buoy").play_on(&mut Svg(lines), &mut Buoy { x: 640.0, goal: 640.0 })
}
