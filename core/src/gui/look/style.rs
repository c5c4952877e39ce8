//! All that decides one control's look.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::setting::{Setting, Sides};
use super::settings::Settings;
use super::theme::{Part, Rules, State, Theme};
use crate::draw::{Align, Color, Rect, Text, typeset};
use crate::gui::diagnostic::Fault;
use crate::gui::property::Property as P;
use crate::gui::value::Value;
use crate::math::{Vec2, max};

const SIZE: f32 = 16.0;

/// What a control hands down to those that it holds.
#[derive(Debug, Default)]
struct Heritage {
    theme: Option<Arc<Theme>>,
    /// The inherited settings, from the control that has the theme on down.
    settings: Settings,
}

#[derive(Clone, Debug)]
pub(crate) struct Style {
    /// The control's kind, as a theme names it.
    kind: &'static str,
    /// That kind's alignment.
    align: Align,
    pub wrap: bool,
    own: Settings,
    own_theme: Option<Arc<Theme>>,
    heritage: Option<Arc<Heritage>>,
    rules: Option<Arc<Rules>>,
}

impl Serialize for Style {
    /// The seven fields are in users' replays. Any other setting counts once it is given.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let newer = self.own.iter().filter(|(property, _)| !property.is_original());
        let newer: Vec<_> =
            newer.map(|(property, setting)| (property, setting.to_value())).collect();
        let mut fields =
            serializer.serialize_struct("Style", 7 + usize::from(!newer.is_empty()))?;
        fields.serialize_field("fill", &self.own(P::Fill).and_then(Setting::color))?;
        fields.serialize_field("border", &self.own(P::Border).and_then(Setting::color))?;
        fields.serialize_field("radius", &self.own(P::Radius).and_then(Setting::number))?;
        fields.serialize_field("size", &self.size())?;
        fields.serialize_field("bold", &self.find(P::Bold).is_some_and(Setting::flag))?;
        fields.serialize_field(
            "align",
            &self.find(P::Align).and_then(Setting::align).unwrap_or(self.align),
        )?;
        fields.serialize_field("wrap", &self.wrap)?;
        if !newer.is_empty() {
            fields.serialize_field("more", &newer)?;
        }
        fields.end()
    }
}

impl Style {
    pub(crate) fn new(kind: &'static str, align: Align) -> Self {
        Self {
            kind,
            align,
            wrap: false,
            own: Settings::default(),
            own_theme: None,
            heritage: None,
            rules: None,
        }
    }

    /// Sets a property that names no file.
    pub(crate) fn set(&mut self, property: P, value: &Value) -> Result<(), Fault> {
        if property == P::Wrap {
            self.wrap = value.flag()?;
        } else if let Some(setting) = Setting::parse(property, value)? {
            self.own.insert(property, setting);
        }
        Ok(())
    }

    pub(crate) fn insert(&mut self, property: P, setting: Setting) {
        self.own.insert(property, setting);
    }

    pub(crate) fn set_theme(&mut self, name: Arc<str>, theme: Option<Arc<Theme>>) {
        self.own.insert(P::Theme, Setting::Name(name));
        self.own_theme = theme;
    }

    /// Works out what it inherits, after a change to it or to an ancestor.
    pub(crate) fn inherit(&mut self, parent: Option<&Self>) {
        self.heritage = parent.and_then(|parent| parent.heritage.clone());
        if self.own_theme.is_some() || self.own.iter().any(|(property, _)| property.is_inherited())
        {
            // The nearer of a theme and an ancestor's setting wins.
            let above = self.heritage.as_deref().filter(|_| self.own_theme.is_none());
            let mut settings = above.map(|above| above.settings.clone()).unwrap_or_default();
            settings.overlay(&self.own, P::is_inherited);
            let theme = above.and_then(|above| above.theme.clone()).or(self.own_theme.clone());
            self.heritage = Some(Arc::new(Heritage { theme, settings }));
        }
        self.rules = self.styled_rules().or_else(|| self.theme()?.rules(self.kind, "")).cloned();
    }

    /// The look of something that a control brings up, such as its tooltip. It has the same theme and font.
    pub(crate) fn for_popup(&self, kind: &'static str) -> Self {
        let mut popup = Self::new(kind, Align::Center);
        popup.own_theme = self.theme().cloned();
        if let Some(heritage) = &self.heritage {
            popup.own.overlay(&heritage.settings, |property| property == P::Font);
        }
        popup.inherit(None);
        popup
    }

    fn theme(&self) -> Option<&Arc<Theme>> {
        self.heritage.as_ref()?.theme.as_ref()
    }

    fn styled_rules(&self) -> Option<&Arc<Rules>> {
        self.theme()?.rules(self.kind, self.own(P::Style)?.name()?)
    }

    /// Its `style`, if it has a theme that lacks that.
    pub(crate) fn unknown_style(&self) -> Option<&Arc<str>> {
        self.own(P::Style)?
            .name()
            .filter(|_| self.theme().is_some() && self.styled_rules().is_none())
    }

    /// The styles that its theme has for its kind.
    pub(crate) fn styles(&self) -> impl Iterator<Item = &str> {
        self.theme().into_iter().flat_map(|theme| theme.styles(self.kind))
    }

    pub(crate) fn is_themed(&self) -> bool {
        self.rules.is_some()
    }

    /// Whether it or its theme gives it a fill, a border or a picture.
    pub(crate) fn has_surface(&self) -> bool {
        [P::Fill, P::Border, P::Picture].into_iter().any(|property| self.find(property).is_some())
    }

    /// The value in effect at rest.
    pub(crate) fn get(&self, property: P) -> Value {
        match (property, self.find(property)) {
            (P::Wrap, _) => self.wrap.into(),
            (_, Some(setting)) => setting.to_value(),
            (P::Size, _) => SIZE.into(),
            (P::Bold | P::Pixelated, _) => false.into(),
            (P::Align, _) => Setting::Align(self.align).to_value(),
            (P::LineSpacing | P::PictureScale, _) => 1.into(),
            _ => Value::Nothing,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.own.iter().map(|(_, setting)| setting.bytes()).sum()
    }

    /// A setting of its own, or one that it inherits. It holds in every state.
    pub(crate) fn own(&self, property: P) -> Option<&Setting> {
        self.own.get(property).or_else(|| self.heritage.as_ref()?.settings.get(property))
    }

    pub(crate) fn themed(&self, part: Part, state: State, property: P) -> Option<&Setting> {
        self.rules.as_ref()?.get(part, state, property)
    }

    /// Whether the theme changes how a part looks in a state.
    pub(crate) fn shows(&self, part: Part, state: State) -> bool {
        let settings = self.rules.as_ref().and_then(|rules| rules.0.get(&(part, state)));
        settings.is_some_and(|it| {
            it.iter().any(|(property, _)| !matches!(property, P::Sound | P::Transition))
        })
    }

    /// The setting in effect at rest.
    pub(crate) fn find(&self, property: P) -> Option<&Setting> {
        self.own(property).or_else(|| self.themed(Part::Main, State::Normal, property))
    }

    pub(crate) fn size(&self) -> f32 {
        self.find(P::Size).and_then(Setting::number).unwrap_or(SIZE)
    }

    pub(crate) fn padding(&self, built_in: Sides) -> Sides {
        self.find(P::Padding).and_then(Setting::sides).unwrap_or(built_in)
    }

    /// `string` in the type that it has at rest, which is the one that is measured.
    pub(crate) fn text<'a>(&self, string: &'a str, rect: Rect) -> Text<'a> {
        self.text_with(string, rect, |property| self.find(property).cloned())
    }

    /// `string` with the settings that `find` gives.
    pub(crate) fn text_with<'a>(
        &self,
        string: &'a str,
        rect: Rect,
        find: impl Fn(P) -> Option<Setting>,
    ) -> Text<'a> {
        let number = |property| find(property)?.number();
        let size = number(P::Size).unwrap_or(SIZE);
        // Text that is left to keep to the left starts where its readers do.
        let is_mirrored = || self.align == Align::Left && typeset::is_right_to_left(string);
        let align = find(P::Align).and_then(|it| it.align());
        let align = align.unwrap_or_else(|| if is_mirrored() { Align::Right } else { self.align });
        let mut text = Text::new(string, rect).size(size).align(align).wrap(self.wrap);
        text.bold = find(P::Bold).is_some_and(|it| it.flag());
        text.line_spacing = number(P::LineSpacing).unwrap_or(1.0);
        if let Some(Setting::Font(_, font)) = find(P::Font) {
            text.font = font;
        }
        let color = |property| find(property)?.color().filter(|color: &Color| color.a > 0);
        let thin = max(1.0, (size / 16.0).round());
        text.outline =
            color(P::Outline).map(|color| (color, number(P::OutlineWidth).unwrap_or(thin)));
        text.shadow = color(P::Shadow).map(|color| match find(P::ShadowOffset) {
            Some(Setting::Offset(offset)) => (color, offset),
            _ => (color, Vec2::splat(thin)),
        });
        text
    }
}
