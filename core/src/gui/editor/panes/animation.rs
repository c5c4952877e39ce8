//! The inspector's page of animations: the selected control's tracks, the numbers of one, and its ease as a curve.

use super::form::{Aid, FormRow};
use super::labels::row_number;
use crate::animation::Ease;
use crate::draw::{Color, DrawList, Rect};
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit::PRESETS;
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::prompt::MenuItems;
use crate::gui::editor::scene::Track;
use crate::gui::editor::text::constant::numeral;
use crate::gui::{Value, defaults};
use crate::math::{max, vec2};

/// The large graph of the selected track's ease. Any other control whose name starts so shows the ease in its `tag`.
pub(crate) const CURVE: &str = "curve";

pub(crate) fn values(document: &Document, interface: &Interface) -> PaneValues {
    if !interface.wants("animation") {
        return Vec::new();
    }
    let (tracks, chosen) = (document.tracks(), document.selected_track());
    let own = tracks.iter().filter(|track| chosen.is_some_and(|id| id.control == track.id.control));
    let track = tracks.iter().find(|track| Some(track.id) == chosen);
    let ease = track.map(|track| track.ease().parse::<Ease>().unwrap_or_default().words());
    let labels = own.map(Track::label).collect();
    vec![(
        "animation",
        [labels, row_number(chosen.map(|id| id.number)), track.map(rows).into(), ease.into()]
            .into(),
    )]
}

fn rows(track: &Track) -> Value {
    let number =
        |name| FormRow::field(format!("track.{name}"), numeral(track.number(name)), "", Aid::Scrub);
    track
        .numbers()
        .map(number)
        .chain([FormRow::field("track.ease".into(), track.ease().to_owned(), "", Aid::Picker)])
        .collect()
}

pub(crate) fn menu() -> MenuItems {
    PRESETS
        .iter()
        .enumerate()
        .map(|(at, (label, _))| ((*label).to_owned(), EditorCommand::Animate(at)))
        .collect()
}

/// Draws the selected track's ease, with a dot at the time on show.
pub(crate) fn paint_track(list: &mut DrawList, rect: Rect, document: &Document) {
    let (tracks, chosen) = (document.tracks(), document.selected_track());
    let Some(track) = tracks.iter().find(|track| Some(track.id) == chosen) else { return };
    let [start, end] = track
        .runs
        .iter()
        .rfind(|run| run[0] <= document.time())
        .unwrap_or(&track.runs[0])
        .map(|it| it.0 as f32);
    let now = ((document.time().0 as f32 - start) / max(1.0, end - start)).clamp(0.0, 1.0);
    paint_ease(list, rect, track.ease(), Some(now));
}

/// Draws how far an ease has come against the time.
pub(crate) fn paint_ease(list: &mut DrawList, rect: Rect, ease: &str, now: Option<f32>) {
    const STEPS: u8 = 64;
    let Ok(ease) = ease.parse::<Ease>() else { return };
    // There is room above and below for one that overshoots.
    let graph = Rect::around(rect.center(), vec2(rect.w * 0.84, rect.h * 0.56));
    let point =
        |time: f32| vec2(graph.x + time * graph.w, graph.max().y - ease.apply(time) * graph.h);
    let points: Vec<_> =
        (0..=STEPS).map(|step| point(f32::from(step) / f32::from(STEPS))).collect();
    let Some(now) = now else { return list.polyline(&points, 1.4, defaults::INK) };
    for y in [graph.y, graph.max().y] {
        list.fill(Rect { y, h: 1.0, ..graph }, defaults::EDGE);
    }
    list.polyline(&points, 2.0, defaults::ACCENT);
    list.disc(point(now), 4.5, Color::WHITE);
}
