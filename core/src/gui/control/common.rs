//! What a control has, whatever its kind.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Property as P;
use super::arrangement::Alignment;
use super::extras::{Extras, NO_EXTRAS};
use super::frame::{Frame, Sizing};
use super::motion::{Course, Track, Tracks, play};
use crate::animation::Motion;
use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::gui::ids::FunctionId;
use crate::gui::limits;
use crate::gui::look::{Style, channels, within};
use crate::gui::value::{Value, path_bytes};
use crate::math::{Vec2, max};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// The properties that every kind of control has, besides those that are inherited.
pub(super) const PROPERTIES: &[P] = &[
    P::Name,
    P::X,
    P::Y,
    P::W,
    P::H,
    P::Color,
    P::Alpha,
    P::UnitClip,
    P::Visible,
    P::Enabled,
    P::PassThru,
    P::Modal,
    P::Tooltip,
    P::HorizSizing,
    P::VertSizing,
    P::Bind,
    P::Action,
    P::Tag,
    P::Grow,
    P::AlignSelf,
    P::Span,
    P::Theme,
    P::Style,
    P::OnClick,
    P::OnRightClick,
    P::OnAnimationStarted,
    P::OnAnimationStopped,
    P::OnMouseEnter,
    P::OnMouseLeave,
    P::OnMouseMove,
    P::OnMouseDown,
    P::OnMouseUp,
    P::OnMouseDragged,
];

/// The part of a control's rectangle that is about to be given a new value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    Center,
    Extent,
    Bounds,
}

/// A control's place, look, handlers and animations.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a property of the language")]
pub(crate) struct Common {
    pub frame: Frame,
    pub alpha: f32,
    pub color: [f32; 3],
    pub unit_clip: [f32; 4],
    pub visible: bool,
    pub enabled: bool,
    pub pass_thru: bool,
    pub modal: bool,
    pub(super) text: Arc<str>,
    pub tooltip: Option<Arc<str>>,
    pub style: Style,
    pub bind: Option<Arc<str>>,
    pub action: Option<Arc<str>>,
    pub tag: Value,
    pub handlers: BTreeMap<P, FunctionId>,
    pub tracks: Option<Box<Tracks>>,
    /// `None` while they all have their defaults.
    extras: Option<Box<Extras>>,
}

hashed_struct!(Common {
    frame,
    alpha,
    color,
    unit_clip,
    visible,
    enabled,
    pass_thru,
    modal,
    text,
    tooltip,
    style,
    bind,
    action,
    tag,
    handlers,
    tracks,
} added { 1 => extras = None });

impl Common {
    pub(super) fn new(frame: Frame, style: Style) -> Self {
        Self {
            frame,
            alpha: 1.0,
            color: [255.0; 3],
            unit_clip: [0.0, 0.0, 1.0, 1.0],
            visible: true,
            enabled: true,
            pass_thru: false,
            modal: false,
            text: Arc::default(),
            tooltip: None,
            style,
            bind: None,
            action: None,
            tag: Value::Nothing,
            handlers: BTreeMap::new(),
            tracks: None,
            extras: None,
        }
    }

    pub(crate) fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&NO_EXTRAS)
    }

    pub(crate) fn change_extras(&mut self, change: impl FnOnce(&mut Extras)) {
        let mut extras = self.extras.take().map_or_else(Extras::default, |it| *it);
        change(&mut extras);
        self.extras = (extras != NO_EXTRAS).then(|| Box::new(extras));
    }

    /// Gives it the size of its content, on each side that `fits`. Its corner stays.
    pub(crate) fn fit(&mut self, fits: [bool; 2], content: Vec2) {
        let rect = self.frame.base();
        let size = Vec2::select(fits.into(), content, rect.size());
        self.frame.place(Rect { w: size.x, h: size.y, ..rect });
    }

    /// Sets a property, and stops its animation.
    pub(super) fn set(&mut self, property: P, value: &Value) -> Result<(), Fault> {
        match property {
            P::X | P::Y => self.set_side(property, value.float()?),
            P::W | P::H => {
                let advice =
                    r#"write a number or "auto"; in a box, `grow: 1` takes the spare room"#;
                self.set_side(
                    property,
                    if is_auto(value) {
                        0.0
                    } else {
                        value.float().map_err(|it| it.help(advice))?
                    },
                );
                self.change_extras(|it| it.fits[usize::from(property == P::H)] = is_auto(value));
            }
            P::Grow => {
                let grow = if let Value::Bool(grows) = value {
                    f32::from(*grows)
                } else {
                    value.float()?
                };
                self.change_extras(|it| it.grow = max(0.0, grow));
            }
            P::AlignSelf => {
                let alignment =
                    (!is_auto(value)).then(|| Alignment::parse(value, false)).transpose()?;
                self.change_extras(|it| it.align_self = alignment);
            }
            P::Span => {
                let span = (value.float()? as usize).clamp(1, limits::GRID_COLUMNS);
                self.change_extras(|it| it.more_columns = span as u16 - 1);
            }
            P::HorizSizing | P::VertSizing => {
                let axis = usize::from(property == P::VertSizing);
                let sizing = Sizing::parse(value.string()?, axis)?;
                self.frame.rebase();
                self.frame.sizing[axis] = sizing;
            }
            P::Alpha => {
                self.alpha = within(value.float()?, 1.0);
                self.cancel(|tracks| &mut tracks.alpha);
            }
            P::Color => {
                let [r, g, b, _] = channels(value)?;
                self.color = [r, g, b];
                self.cancel(|tracks| &mut tracks.color);
            }
            P::UnitClip => {
                self.unit_clip = value.floats()?;
                self.cancel(|tracks| &mut tracks.clip);
            }
            P::Visible => self.visible = value.flag()?,
            P::Enabled => self.enabled = value.flag()?,
            P::PassThru => self.pass_thru = value.flag()?,
            P::Modal => self.modal = value.flag()?,
            P::Text => self.text = Value::Text(value.label()).checked()?.label(),
            P::Tooltip => self.tooltip = optional(value)?,
            P::Bind => self.bind = optional(value)?,
            P::Action => self.action = optional(value)?,
            P::Tag => self.tag = value.clone(),
            _ if !property.is_handler() => self.style.set(property, value)?,
            _ if *value == Value::Bool(false) => _ = self.handlers.remove(&property),
            _ => _ = self.handlers.insert(property, value.function()?),
        }
        Ok(())
    }

    fn set_side(&mut self, side: P, length: f32) {
        self.halt(if matches!(side, P::X | P::Y) { Halt::Center } else { Halt::Extent });
        let mut rect = self.frame.own_rect();
        match side {
            P::X => rect.x = length,
            P::Y => rect.y = length,
            P::W => rect.w = length,
            _ => rect.h = length,
        }
        self.frame.place(rect);
    }

    pub(super) fn get(&self, property: P) -> Value {
        let rect = self.frame.rect();
        match property {
            P::X => rect.x.into(),
            P::Y => rect.y.into(),
            P::W => rect.w.into(),
            P::H => rect.h.into(),
            P::HorizSizing => self.frame.sizing[0].name(0).into(),
            P::VertSizing => self.frame.sizing[1].name(1).into(),
            P::Alpha => self.alpha.into(),
            P::Color => self.color.into(),
            P::UnitClip => self.unit_clip.into(),
            P::Visible => self.visible.into(),
            P::Enabled => self.enabled.into(),
            P::PassThru => self.pass_thru.into(),
            P::Modal => self.modal.into(),
            P::Text => self.text.clone().into(),
            P::Tooltip => self.tooltip.clone().into(),
            P::Bind => self.bind.clone().into(),
            P::Action => self.action.clone().into(),
            P::Tag => self.tag.clone(),
            P::Grow => self.extras().grow.into(),
            P::AlignSelf => self.extras().align_self.map_or("auto".into(), Alignment::name),
            P::Span => (usize::from(self.extras().more_columns) + 1).into(),
            _ if !property.is_handler() => self.style.get(property),
            _ => self.handlers.get(&property).copied().map_or(false.into(), Value::Function),
        }
    }

    /// The bytes of its strings, its tag and its path.
    pub(super) fn bytes(&self) -> usize {
        let strings = [&self.tooltip, &self.bind, &self.action].into_iter().flatten();
        let course = self.tracks.as_ref().and_then(|tracks| tracks.center.as_ref());
        let path = match course.map(|course| &course.content) {
            Some(Course::Path { path, .. }) => path_bytes(path),
            _ => 0,
        };
        let values = self.extras().translated.values().chain([&self.tag]).map(Value::bytes);
        self.text.len()
            + strings.map(|it| it.len()).chain(values).sum::<usize>()
            + self.style.bytes()
            + path
    }

    /// Gives each animated property its value at `now`.
    pub(crate) fn play_tracks(&mut self, now: Millis) {
        let Some(tracks) = &mut self.tracks else { return };
        let frame = &mut self.frame;
        play(&mut tracks.center, now, |course, elapsed| match course {
            Course::Straight(center) => frame.center_on(center.at(elapsed)),
            Course::Path { delay, .. } if elapsed < *delay => {}
            Course::Path { delay, path } => frame.center_on(path.at(elapsed - *delay)),
        });
        play(&mut tracks.extent, now, |size, elapsed| frame.resize_about_center(size.at(elapsed)));
        play(&mut tracks.bounds, now, |bounds, elapsed| {
            let [x, y, w, h] = bounds.at(elapsed);
            frame.place(Rect { x, y, w, h });
        });
        play(&mut tracks.glide, now, |lag, elapsed| frame.lag_by(lag.at(elapsed)));
        play(&mut tracks.alpha, now, |alpha, elapsed| self.alpha = within(alpha.at(elapsed), 1.0));
        play(&mut tracks.color, now, |color, elapsed| {
            self.color = color.at(elapsed).map(|channel| within(channel, 255.0));
        });
        play(&mut tracks.clip, now, |clip, elapsed| self.unit_clip = clip.at(elapsed));
        self.tracks.take_if(|tracks| tracks.end().is_none());
    }

    /// Stops one track where it is.
    fn cancel<M>(&mut self, track: fn(&mut Tracks) -> &mut Track<M>) {
        if let Some(tracks) = &mut self.tracks {
            *track(tracks) = None;
        }
    }

    /// Stops the tracks that move a part of the rectangle, ready for it to be set.
    pub(crate) fn halt(&mut self, part: Halt) {
        self.cancel(|tracks| &mut tracks.bounds);
        if part != Halt::Extent {
            self.cancel(|tracks| &mut tracks.center);
        }
        if part != Halt::Center {
            self.cancel(|tracks| &mut tracks.extent);
        }
        self.frame.rebase();
    }
}

/// A string, where the empty one means none.
fn optional(value: &Value) -> Result<Option<Arc<str>>, Fault> {
    Ok(Some(value.string()?.clone()).filter(|text| !text.is_empty()))
}

pub(super) fn is_auto(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.eq_ignore_ascii_case("auto"))
}
