//! The scrubber under the canvas, with its clock and its play button, and the tracks of all the animations.

use super::labels::{row_number, title};
use crate::draw::{Color, DrawList, Rect, Text};
use crate::gui::defaults;
use crate::gui::editor::document::{Document, Preview};
use crate::gui::editor::gesture::TimeAxis;
use crate::gui::editor::interface::{Interface, PaneValues, TRACKS_PANE};
use crate::gui::editor::scene::Track;
use crate::time::Millis;

const BAR: Color = Color::hex(0x3F_8FB8);
const PLAYHEAD: Color = Color::hex(0xFF_6FAE);

pub(crate) fn values(document: &Document, interface: &Interface) -> PaneValues {
    let preview = document.preview();
    let reached = preview.map_or(document.time(), Preview::length);
    let mut values = vec![
        ("previewing", preview.is_some().into()),
        ("playing", preview.is_some_and(|preview| !preview.is_still()).into()),
        // The length comes first, so that the slider has room for the time.
        ("length", document.length().max(reached).0.into()),
        ("time", document.time().0.into()),
    ];
    if interface.wants("tracks") {
        let (tracks, chosen) = (document.tracks(), document.selected_track());
        let label = |track: &Track| {
            let control =
                document.screen().state().tree.get(track.id.control).map_or("Later".into(), title);
            let control: String = control.chars().take(18).collect();
            format!("{control}: {}", track.label())
        };
        let row = row_number(tracks.iter().position(|track| Some(track.id) == chosen));
        values.push(("tracks", [tracks.iter().map(label).collect(), row].into()));
    }
    values
}

/// Draws the times along the top of the tracks.
pub(crate) fn paint_ruler(
    list: &mut DrawList,
    rect: Rect,
    document: &Document,
    interface: &Interface,
) {
    let Some(axis) = TimeAxis::of(document, interface) else { return };
    for time in ticks(axis) {
        let x = axis.x(time).round();
        list.fill(Rect::new(x, rect.max().y - 8.0, 1.0, 8.0), defaults::FAINT_INK);
        let label = format!("{}", time.0 as f32 / 1000.0);
        list.text(
            Text::new(&label, Rect { x: x + 4.0, w: 64.0, ..rect })
                .size(12.0)
                .color(defaults::FAINT_INK),
        );
    }
    let x = axis.x(document.time());
    list.rounded(Rect::new(x - 4.0, rect.max().y - 12.0, 8.0, 12.0), 3.0, PLAYHEAD);
}

/// Round times that are far enough apart to label.
fn ticks(axis: TimeAxis) -> impl Iterator<Item = Millis> {
    const CLOSEST: f32 = 80.0;
    let steps = [100, 200, 500, 1000, 2000, 5000, 10_000];
    let step = steps
        .into_iter()
        .find(|&step| axis.x(Millis(step)) - axis.x(Millis(0)) >= CLOSEST)
        .unwrap_or(30_000);
    (0..axis.span.0).step_by(step as usize).map(Millis)
}

/// Draws a bar for each run of each track in sight, and a line at the time on show.
pub(crate) fn paint_tracks(list: &mut DrawList, document: &Document, interface: &Interface) {
    /// A timer may start one animation thousands of times.
    const MOST_RUNS: usize = 200;
    let Some(((rect, rows), axis)) =
        interface.rows_of(TRACKS_PANE).zip(TimeAxis::of(document, interface))
    else {
        return;
    };
    for time in ticks(axis) {
        list.fill(Rect { x: axis.x(time).round(), w: 1.0, ..rect }, defaults::EDGE.fade(0.4));
    }
    let (tracks, chosen) = (document.tracks(), document.selected_track());
    for (row, track) in rows
        .rows_within(0.0, rect.h)
        .filter_map(|row| Some((rows.row(row, rect), tracks.get(row)?)))
    {
        let color = if Some(track.id) == chosen { defaults::ACCENT } else { BAR };
        for &run in track.runs.iter().take(MOST_RUNS) {
            list.rounded(axis.bar(run, row), 4.0, color);
        }
    }
    list.fill(Rect { x: axis.x(document.time()) - 1.0, w: 2.0, ..rect }, PLAYHEAD);
}
