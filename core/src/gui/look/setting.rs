//! The value of one property of a look.

use std::sync::Arc;

use super::color::{color, within};
use crate::assets::Image;
use crate::draw::{Align, Color, Font, Rect};
use crate::gui::diagnostic::Fault;
use crate::gui::property::Property as P;
use crate::gui::value::Value;
use crate::math::{Vec2, max, vec2};

const ALIGNMENTS: [(&str, Align); 3] =
    [("left", Align::Left), ("center", Align::Center), ("right", Align::Right)];

/// Finds the files that a look names, relative to the file in which the names stand.
pub(crate) trait Loader {
    fn font(&mut self, name: &str) -> Result<Font, Fault>;
    fn image(&mut self, name: &str) -> Result<Image, Fault>;
}

/// A length at the left, the top, the right and the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Sides(pub [f32; 4]);

impl Sides {
    pub(crate) const fn both(x: f32, y: f32) -> Self {
        Self([x, y, x, y])
    }

    /// One number, `[x, y]`, or `[left, top, right, bottom]`.
    pub(crate) fn parse(value: &Value) -> Result<Self, Fault> {
        let sides = match value.as_list().map(<[_]>::len) {
            None => value.float().map(|all| [all; 4]),
            Some(2) => value.floats().map(|[x, y]| [x, y, x, y]),
            Some(_) => value.floats(),
        };
        let advice = "write one number, [x, y] or [left, top, right, bottom]";
        Ok(Self(sides.map_err(|fault| fault.help(advice))?.map(|side| max(0.0, side))))
    }

    pub(crate) fn inside(self, rect: Rect) -> Rect {
        let ([left, top, ..], total) = (self.0, self.total());
        Rect::new(rect.x + left, rect.y + top, rect.w - total.x, rect.h - total.y)
    }

    /// Only the left and the right.
    pub(crate) fn across(self) -> Self {
        Self([self.0[0], 0.0, self.0[2], 0.0])
    }

    pub(crate) fn total(self) -> Vec2 {
        vec2(self.0[0] + self.0[2], self.0[1] + self.0[3])
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Setting {
    Flag(bool),
    Number(f32),
    Offset(Vec2),
    Sides(Sides),
    Color(Color),
    Align(Align),
    /// A theme, a style or a sound.
    Name(Arc<str>),
    /// These two hold their files once they are [loaded](Self::load).
    Font(Arc<[Arc<str>]>, Option<Font>),
    Picture(Arc<str>, Option<Image>),
}

impl Setting {
    /// `None` if the property is no part of a look.
    pub(crate) fn parse(property: P, value: &Value) -> Result<Option<Self>, Fault> {
        let up_to = |limit| Ok::<_, Fault>(Self::Number(within(value.float()?, limit)));
        Ok(Some(match property {
            P::Fill | P::Border | P::TextColor | P::Outline | P::Shadow | P::Accent => {
                Self::Color(color(value)?)
            }
            P::Radius => Self::Number(value.float()?),
            P::Size | P::OutlineWidth | P::BorderWidth | P::PictureScale => up_to(1000.0)?,
            P::LineSpacing => up_to(100.0)?,
            P::Alpha => up_to(1.0)?,
            P::Transition => Self::Number(value.millis()?.0 as f32),
            P::Bold | P::Pixelated => Self::Flag(value.flag()?),
            P::ShadowOffset => Self::Offset(value.floats()?.into()),
            P::Padding | P::Slice => Self::Sides(Sides::parse(value)?),
            P::Align => Self::Align(alignment(value.string()?)?),
            P::Theme | P::Style | P::Sound => Self::Name(value.string()?.clone()),
            P::Picture => Self::Picture(value.string()?.clone(), None),
            P::Font => Self::Font(font_names(value)?, None),
            _ => return Ok(None),
        }))
    }

    /// Fetches the files that it names. The empty name stands for none.
    pub(crate) fn load(&mut self, loader: &mut dyn Loader) -> Result<(), Fault> {
        match self {
            Self::Font(names, font) => {
                for name in names.iter().filter(|name| !name.is_empty()) {
                    let next = loader.font(name)?;
                    *font = Some(font.as_ref().map_or_else(|| next.clone(), |font| font.or(&next)));
                }
            }
            Self::Picture(name, image) if !name.is_empty() => *image = Some(loader.image(name)?),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn to_value(&self) -> Value {
        match self {
            Self::Flag(flag) => (*flag).into(),
            Self::Number(number) => (*number).into(),
            Self::Offset(offset) => offset.to_array().into(),
            Self::Sides(sides) => sides.0.into(),
            Self::Color(Color { r, g, b, a }) => [*r, *g, *b, *a].into(),
            Self::Align(align) => {
                ALIGNMENTS.iter().find(|row| row.1 == *align).map(|row| row.0).into()
            }
            Self::Name(name) | Self::Picture(name, _) => name.clone().into(),
            Self::Font(names, _) if names.len() == 1 => names[0].clone().into(),
            Self::Font(names, _) => names.iter().cloned().collect(),
        }
    }

    /// The bytes of the names that it holds.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Name(name) | Self::Picture(name, _) => name.len(),
            Self::Font(names, _) => names.iter().map(|name| name.len()).sum(),
            _ => 0,
        }
    }

    /// Part of the way to another. What cannot be mixed changes halfway.
    pub(crate) fn towards(self, other: &Self, share: f32) -> Self {
        let mix = |a: f32, b: f32| a + (b - a) * share;
        match (&self, other) {
            _ if share >= 1.0 => other.clone(),
            (Self::Number(a), Self::Number(b)) => Self::Number(mix(*a, *b)),
            (Self::Offset(a), Self::Offset(b)) => Self::Offset(a.lerp(*b, share)),
            (Self::Sides(a), Self::Sides(b)) => {
                Self::Sides(Sides([0, 1, 2, 3].map(|n| mix(a.0[n], b.0[n]))))
            }
            // What fades in from nothing has its own hue all the way.
            (Self::Color(a), Self::Color(b)) if a.a == 0 => Self::Color(b.fade(share)),
            (Self::Color(a), Self::Color(b)) => Self::Color(a.lerp(*b, share)),
            _ if share >= 0.5 => other.clone(),
            _ => self,
        }
    }

    pub(crate) fn flag(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    pub(crate) fn number(&self) -> Option<f32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(crate) fn sides(&self) -> Option<Sides> {
        if let Self::Sides(sides) = self { Some(*sides) } else { None }
    }

    pub(crate) fn color(&self) -> Option<Color> {
        if let Self::Color(color) = self { Some(*color) } else { None }
    }

    pub(crate) fn align(&self) -> Option<Align> {
        if let Self::Align(align) = self { Some(*align) } else { None }
    }

    pub(crate) fn name(&self) -> Option<&Arc<str>> {
        if let Self::Name(name) = self { Some(name).filter(|name| !name.is_empty()) } else { None }
    }

    pub(crate) fn image(&self) -> Option<&Image> {
        if let Self::Picture(_, image) = self { image.as_ref() } else { None }
    }
}

fn alignment(name: &str) -> Result<Align, Fault> {
    let found = ALIGNMENTS.iter().find(|row| row.0.eq_ignore_ascii_case(name));
    found.map(|row| row.1).ok_or_else(|| {
        Fault::unknown("alignment", name, ALIGNMENTS.map(|row| row.0))
            .help("use left, center or right")
    })
}

/// A font, or a list of one and its fallbacks.
fn font_names(value: &Value) -> Result<Arc<[Arc<str>]>, Fault> {
    let names = value.as_list().unwrap_or(std::slice::from_ref(value));
    if names.len() > Font::MOST_FACES {
        return Err(Fault::limit("font list", Font::MOST_FACES));
    }
    names.iter().map(|name| name.string().cloned()).collect()
}
