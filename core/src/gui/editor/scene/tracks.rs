//! The animations that a layout has started, as the tracks of a timeline.

use std::collections::BTreeMap;

use crate::animation::Motion;
use crate::gui::control::ControlId;
use crate::gui::trace::MethodCall;
use crate::gui::{Screen, Value};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// Names a track through edits to its numbers: its control, and its place among that control's tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrackId {
    pub control: ControlId,
    pub number: usize,
}
hashed_struct!(TrackId { control, number });

/// One `animate…` call in the source, on one control.
#[derive(Clone)]
pub(crate) struct Track {
    pub id: TrackId,
    /// The first time that it ran.
    pub call: MethodCall,
    /// When it starts to move and when it ends, for each time that it ran.
    pub runs: Vec<[Millis; 2]>,
}

impl Track {
    /// What it animates.
    pub(crate) fn label(&self) -> &'static str {
        match self.call.name {
            "animateFrom" => "slide",
            "animateCenter" | "animateToPlace" => "move",
            "animateCenterKeyPointList" => "path",
            "animateExtent" => "size",
            "animateBounds" => "bounds",
            "animateAlpha" => "fade",
            "animateColor" => "tint",
            "animateUnitClipping" => "wipe",
            other => other,
        }
    }

    /// The track of each of some controls that has this method, and is as far down among those that do.
    pub(crate) fn alike<'a>(
        &self,
        all: &'a [Self],
        ids: &[ControlId],
    ) -> impl Iterator<Item = &'a Self> {
        let same = |id| {
            let own = all[all.partition_point(|it| it.id.control < id)..].iter();
            own.take_while(move |it| it.id.control == id)
                .filter(|it| it.call.name == self.call.name)
        };
        let rank = same(self.id.control).take_while(|it| it.id != self.id).count();
        ids.iter().filter_map(move |&id| same(id).nth(rank))
    }

    /// The names of the parameters that take a number.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &'static str> + use<> {
        parameters(&self.call).filter(|name| !matches!(*name, "path" | "ease"))
    }

    /// Which of the call's arguments is for a parameter, if it has one.
    pub(crate) fn position(&self, parameter: &str) -> Option<usize> {
        position(&self.call, parameter)
    }

    /// The value of a parameter that takes a number.
    pub(crate) fn number(&self, parameter: &str) -> f64 {
        number(&self.call, parameter)
    }

    /// As it is written. A path that is given none may still have its own.
    pub(crate) fn ease(&self) -> &str {
        self.position("ease").and_then(|at| self.call.arguments[at].as_str()).unwrap_or("linear")
    }
}

fn parameters(call: &MethodCall) -> impl Iterator<Item = &'static str> + use<> {
    call.signature.split(", ").map(|name| name.trim_end_matches('?'))
}

/// An ease is the only string, and it comes last even if the duration before it is left out.
fn position(call: &MethodCall, parameter: &str) -> Option<usize> {
    let ease = call.arguments.iter().rposition(|argument| argument.as_str().is_some());
    if parameter == "ease" {
        return ease;
    }
    parameters(call)
        .position(|name| name == parameter)
        .filter(|&at| at < ease.unwrap_or(call.arguments.len()))
}

fn number(call: &MethodCall, parameter: &str) -> f64 {
    match (position(call, parameter), call.arguments.first()) {
        (Some(at), _) => call.arguments[at].number().unwrap_or_default(),
        (None, Some(Value::Path(path))) => path.0.end().0 as f64,
        _ => 0.0,
    }
}

/// The tracks of all that has run on a screen. Those of one control stand together, in the order of their calls.
pub(crate) fn tracks(screen: &Screen) -> Vec<Track> {
    let (mut tracks, mut places) = (Vec::<Track>::new(), BTreeMap::new());
    for call in screen.trace().motions.iter().filter(|call| call.name.starts_with("animate")) {
        let start = call.time + Millis(number(call, "delay").round() as u64);
        let place = *places.entry((call.control, &*call.origin.0)).or_insert_with(|| {
            tracks.push(Track {
                id: TrackId { control: call.control, number: 0 },
                call: call.clone(),
                runs: Vec::new(),
            });
            tracks.len() - 1
        });
        tracks[place].runs.push([start, start + Millis(number(call, "duration").round() as u64)]);
    }
    tracks.sort_by_key(|track| track.id.control);
    for same in tracks.chunk_by_mut(|a, b| a.id.control == b.id.control) {
        same.iter_mut().enumerate().for_each(|(number, track)| track.id.number = number);
    }
    tracks
}
