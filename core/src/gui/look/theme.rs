//! The looks that a theme gives to each kind of control, part by part and state by state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::setting::Setting;
use super::settings::Settings;
use crate::gui::property::Property as P;

/// The section of a theme that every kind starts from.
pub(super) const ALL: &str = "all";

/// A piece of a control that has a look of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    /// The surface, a slider's track, or the box of a checkbox.
    Main,
    Bar,
    Knob,
    /// A box or a circle that is checked.
    Mark,
    /// The chosen row or tab.
    Selection,
    /// The row under the pointer.
    Highlight,
    Tab,
    Popup,
    Thumb,
    Placeholder,
    /// What marks the focus behind a control that has no surface.
    Halo,
}

impl Part {
    /// The kinds that have it.
    pub(super) fn owners(self) -> &'static [&'static str] {
        match self {
            Self::Main => &[],
            Self::Bar => &["Slider", "Meter", "Tabs"],
            Self::Knob => &["Slider"],
            Self::Mark => &["Checkbox", "RadioGroup"],
            Self::Selection => &["List", "DropDown", "Tabs", "Tree", "Menu", "CodeField"],
            Self::Highlight => &["List", "Tree", "Menu", "Splitter", "CodeField"],
            Self::Tab => &["Tabs"],
            Self::Popup => &["DropDown"],
            Self::Thumb => &["List", "DropDown", "TextArea", "Tree", "Menu", "CodeField"],
            Self::Placeholder => &["TextField", "TextArea", "DropDown"],
            Self::Halo => &["Slider", "Checkbox", "RadioGroup"],
        }
    }

    pub(super) const NAMES: [(&str, Self); 10] = [
        ("bar", Self::Bar),
        ("knob", Self::Knob),
        ("mark", Self::Mark),
        ("selection", Self::Selection),
        ("highlight", Self::Highlight),
        ("tab", Self::Tab),
        ("popup", Self::Popup),
        ("thumb", Self::Thumb),
        ("placeholder", Self::Placeholder),
        ("halo", Self::Halo),
    ];
}

/// Where two states give a property, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum State {
    Normal,
    Hover,
    Focused,
    Pressed,
    Disabled,
}

impl State {
    pub(super) const NAMES: [(&str, Self); 4] = [
        ("hover", Self::Hover),
        ("focused", Self::Focused),
        ("pressed", Self::Pressed),
        ("disabled", Self::Disabled),
    ];
}

/// What a theme says about one kind of control in one style.
#[derive(Clone, Debug, Default)]
pub(super) struct Rules(pub BTreeMap<(Part, State), Settings>);

impl Rules {
    pub(super) fn get(&self, part: Part, state: State, property: P) -> Option<&Setting> {
        self.0.get(&(part, state))?.get(property)
    }
}

/// A kind, and a style or else the empty string.
pub(super) type Selector = (&'static str, String);

#[derive(Debug)]
pub(crate) struct Theme {
    /// By style and then kind, each with all that it takes from more general sections.
    rules: BTreeMap<String, BTreeMap<&'static str, Arc<Rules>>>,
}

impl Theme {
    pub(super) fn new(sections: &BTreeMap<Selector, Rules>, kinds: &[&'static str]) -> Self {
        let styles: BTreeSet<_> =
            sections.keys().map(|(_, style)| style.as_str()).chain([""]).collect();
        let merged = |kind: &'static str, style: &str| {
            let mut rules = Rules::default();
            for (from, style) in [(ALL, ""), (kind, ""), (ALL, style), (kind, style)]
                .into_iter()
                .take(if style.is_empty() { 2 } else { 4 })
            {
                // A layout box has a surface only if it is given one by name.
                let is_bare =
                    (from, style) == (ALL, "") && matches!(kind, "Row" | "Column" | "Grid");
                let wanted = |it| {
                    !is_bare
                        || !matches!(
                            it,
                            P::Fill | P::Border | P::Picture | P::Padding | P::Transition
                        )
                };
                for (key, settings) in
                    sections.get(&(from, style.to_owned())).into_iter().flat_map(|it| &it.0)
                {
                    // A style's look at rest holds in each state in which the style does not change it.
                    if !style.is_empty() && key.1 == State::Normal {
                        let states =
                            rules.0.range_mut((key.0, State::Hover)..=(key.0, State::Disabled));
                        states.for_each(|(_, earlier)| earlier.remove_all(settings));
                    }
                    rules.0.entry(*key).or_default().overlay(settings, wanted);
                }
            }
            Arc::new(rules)
        };
        let of_style = |style: &str| {
            let is_styled = |kind: &&&'static str| {
                style.is_empty()
                    || [ALL, kind].iter().any(|it| sections.contains_key(&(it, style.to_owned())))
            };
            (
                style.to_owned(),
                kinds.iter().filter(is_styled).map(|&kind| (kind, merged(kind, style))).collect(),
            )
        };
        Self { rules: styles.into_iter().map(of_style).collect() }
    }

    /// The names of the styles that it has for a kind.
    pub(super) fn styles(&self, kind: &str) -> impl Iterator<Item = &str> {
        let named = self
            .rules
            .iter()
            .filter(move |(name, kinds)| !name.is_empty() && kinds.contains_key(kind));
        named.map(|(name, _)| name.as_str())
    }

    pub(super) fn rules(&self, kind: &str, style: &str) -> Option<&Arc<Rules>> {
        self.rules.get(style)?.get(kind)
    }
}
