//! The viewer's progress bar and its two lines of text, sized to fit 80 terminal columns.

use super::layout::{panel, scale, track};
use super::style::{ACCENT, ALARM, MUTED};
use super::transport::Transport;
use crate::draw::{Align, Color, Description, DrawList, Rect, Role, Text};
use crate::math::max;
use crate::replay::Desync;
use crate::time::{TICK_RATE, Tick};

const KEYS: &str = "Space pause   , . step   Arrows seek, speed   I inspect   Esc quit";

pub(super) fn draw(list: &mut DrawList, transport: &Transport, now: Tick, desync: Option<Desync>) {
    let canvas = list.canvas();
    let (panel, track, scale) = (panel(canvas), track(canvas), scale(canvas));
    let small = 16.0 * canvas.notice_scale();
    let large = max(small, 20.0 * scale);
    list.fill(panel, Color::BLACK.fade(0.7));
    list.rounded(track, track.h / 2.0, MUTED.fade(0.3));
    let played = track.w * now.0 as f32 / transport.length.0.max(1) as f32;
    list.rounded(Rect { w: played, ..track }, track.h / 2.0, ACCENT);
    list.describe(|| {
        let seconds = [Tick(0), now, transport.length].map(|it| f64::from(it.seconds().floor()));
        let bar = Description::new(Role::Slider(seconds), "Seconds into the replay", track);
        Description { is_focused: true, ..bar }
    });

    let row =
        |index: f32| Rect::new(track.x, panel.y + 30.0 * scale * index, track.w, 30.0 * scale);
    let place = format!("{} / {}   tick {}", clock(now), clock(transport.length), now.0);
    list.text(Text::new(&place, row(1.0)).size(large).color(Color::WHITE));
    let state = match transport.paused {
        _ if now != transport.goal() => "Seeking",
        true => "Paused",
        false => "Playing",
    };
    let state = format!("{state} at {}x", transport.speed());
    list.text(Text::new(&state, row(1.0)).size(large).color(ACCENT).align(Align::Right));

    let warning = desync.map(|at| format!("Differs from the recording since tick {}", at.tick.0));
    let (note, color) = warning.as_deref().map_or((KEYS, MUTED), |warning| (warning, ALARM));
    list.text(Text::new(note, row(2.0)).size(small).color(color));
}

fn clock(tick: Tick) -> String {
    let seconds = tick.0 / u64::from(TICK_RATE);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
