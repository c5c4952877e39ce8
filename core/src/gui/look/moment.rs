//! A control's look at one moment, when it may be on its way between states.

use super::setting::Setting;
use super::style::Style;
use super::theme::{Part, State};
use crate::gui::property::Property;

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub style: &'a Style,
    /// Each state with how far the control is in it, from 0 to 1. The later wins.
    pub states: [(State, f32); 5],
}

impl Moment<'_> {
    pub(crate) fn share(self, state: State) -> f32 {
        self.states[state as usize].1
    }

    /// `base`, or as far as the theme has something else for a part, that.
    pub(crate) fn themed(
        self,
        part: Part,
        property: Property,
        base: Option<Setting>,
    ) -> Option<Setting> {
        if !self.style.is_themed() {
            return base;
        }
        self.states.into_iter().filter(|&(_, share)| share > 0.0).fold(
            base,
            |value, (state, share)| match (value, self.style.themed(part, state, property)) {
                (Some(value), Some(next)) => Some(value.towards(next, share)),
                (value, next) => value.or(next.filter(|_| share >= 0.5).cloned()),
            },
        )
    }

    /// A setting that a part shares with the whole control, unless the theme says otherwise.
    pub(crate) fn shared(
        self,
        part: Part,
        property: Property,
        base: Option<Setting>,
    ) -> Option<Setting> {
        let themed = || self.themed(part, property, self.themed(Part::Main, property, base));
        self.style.own(property).cloned().or_else(themed)
    }
}
