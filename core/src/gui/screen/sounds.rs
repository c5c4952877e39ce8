//! The sounds that a theme plays as controls enter their states. Like glows, they are only for show.

use super::runtime::Runtime;
use crate::audio::Sound;
use crate::gui::control::{ControlId, Property};
use crate::gui::look::{Part, Setting, State};
use crate::sim::Request;

/// The controls that the user was last heard to be on.
#[derive(Clone, Copy, Default)]
pub(super) struct Sounds {
    hovered: Option<ControlId>,
    reached: Option<ControlId>,
}

impl Sounds {
    /// Plays what an event calls for, after which the pointer is on `hovered`.
    pub(super) fn follow(
        &mut self,
        runtime: &mut Runtime,
        hovered: Option<ControlId>,
        has_moved: bool,
    ) {
        let reached = runtime.reached.map(|(id, _)| id);
        let before = std::mem::replace(self, Self { hovered, reached });
        let entered = [
            (State::Hover, hovered.filter(|_| has_moved && hovered != before.hovered)),
            (State::Focused, reached.filter(|_| reached != before.reached)),
            (State::Pressed, runtime.clicked.first().copied()),
        ];
        for (state, id) in entered {
            let control = id.and_then(|id| runtime.state.tree.get(id).ok());
            let control = control.filter(|it| it.kind.takes_focus() && !it.is_pane());
            let sound =
                control.and_then(|it| it.common.style.themed(Part::Main, state, Property::Sound));
            if let Some(path) = sound.and_then(Setting::name).cloned() {
                runtime.request(Request::Play(Sound::effect(path)));
            }
        }
    }
}
