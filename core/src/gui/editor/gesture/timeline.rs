//! Where times lie on the timeline, and what a press there takes hold of.

use crate::draw::Rect;
use crate::gui::editor::document::{Document, Preview};
use crate::gui::editor::edit;
use crate::gui::editor::interface::{Interface, TRACKS_PANE};
use crate::gui::editor::scene::TrackId;
use crate::math::{Vec2, max, min};
use crate::stable_hash::hashed_enum;
use crate::time::Millis;

/// The room for the labels at the left of the tracks, and for the scroll bar at their right.
const LABELS: f32 = 224.0;
const MARGIN: f32 = 24.0;
/// How much of each end of a bar resizes it, in pixels of the window.
const GRIP: f32 = 7.0;
/// Times are set in steps of this many milliseconds.
const STEP: f32 = 10.0;

/// The part of a track's bar that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BarPart {
    Start,
    Whole,
    End,
}
hashed_enum!(BarPart { 0 => Start, 1 => Whole, 2 => End });

/// The timeline's scale. It holds still during a drag, as the document's length does.
#[derive(Clone, Copy)]
pub(crate) struct TimeAxis {
    left: f32,
    width: f32,
    /// The time at its right end.
    pub span: Millis,
}

impl TimeAxis {
    pub(crate) fn of(document: &Document, interface: &Interface) -> Option<Self> {
        let (rect, _) = interface.rows_of(TRACKS_PANE)?;
        let length = document.length().max(document.preview().map_or(Millis(0), Preview::length));
        let span = Millis((length.0 + 300).next_multiple_of(500).max(1000));
        Some(Self { left: rect.x + LABELS, width: max(1.0, rect.w - LABELS - MARGIN), span })
    }

    pub(crate) fn x(self, time: Millis) -> f32 {
        self.left + min(1.0, time.0 as f32 / self.span.0 as f32) * self.width
    }

    /// The milliseconds in a distance.
    fn millis(self, distance: f32) -> f32 {
        (distance / self.width * self.span.0 as f32 / STEP).round() * STEP
    }

    pub(super) fn time_at(self, x: f32) -> Millis {
        Millis(self.millis(x - self.left) as u64)
    }

    /// Whether a point of the window is clear of the labels and the scroll bar.
    pub(super) fn holds(self, at: Vec2) -> bool {
        (self.left - GRIP..=self.left + self.width + GRIP).contains(&at.x)
    }

    /// The bar of one run of a track, in its row.
    pub(crate) fn bar(self, [start, end]: [Millis; 2], row: Rect) -> Rect {
        Rect::new(
            self.x(start),
            row.y + 0.2 * row.h,
            max(GRIP, self.x(end) - self.x(start)),
            0.6 * row.h,
        )
    }
}

/// The bar at a point of the window.
pub(super) fn bar_at(
    document: &Document,
    interface: &Interface,
    at: Vec2,
) -> Option<(TrackId, BarPart)> {
    let ((rect, rows), axis) =
        (interface.rows_of(TRACKS_PANE)?, TimeAxis::of(document, interface)?);
    let tracks = document.tracks();
    let track = tracks.get(rows.row_at(at.y - rect.y).filter(|_| rect.contains(at))?)?;
    let mut bars = track.runs.iter().map(|&run| axis.bar(run, rect));
    let bar = bars.find(|bar| (bar.x - GRIP / 2.0..=bar.max().x + GRIP / 2.0).contains(&at.x))?;
    let part = match at.x {
        x if x > bar.max().x - min(GRIP, bar.w / 3.0) => BarPart::End,
        x if x < bar.x + GRIP && bar.w > 3.0 * GRIP => BarPart::Start,
        _ => BarPart::Whole,
    };
    Some((track.id, part))
}

/// Moves a part of a track's bar by a distance in the window.
pub(super) fn drag_bar(
    document: &mut Document,
    (id, part): (TrackId, BarPart),
    axis: TimeAxis,
    by: f32,
) -> Result<(), String> {
    document.propose_to_track(Some(id), |scene, track| {
        let [delay, duration] = ["delay", "duration"].map(|name| track.number(name) as f32);
        let by = axis.millis(by);
        let (later, longer) = match part {
            BarPart::Start => (by.clamp(-delay, duration), -by.clamp(-delay, duration)),
            BarPart::Whole => (max(by, -delay), 0.0),
            BarPart::End => (0.0, max(by, -duration)),
        };
        let numbers = [("delay", later), ("duration", longer)]
            .map(|(name, by)| (name, track.number(name) + f64::from(by)));
        edit::set_track_numbers(scene, track, &numbers)
    })
}
