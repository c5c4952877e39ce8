//! The methods of controls. Besides these, each property has a `get…` and a `set…`.

use crate::animation::scheduler::Scheduled;
use crate::animation::{Lerp, Motion, Tween};
use crate::gui::control::{Class, Control, ControlId, Course, Halt, OwnMethod, Property, Tracks};
use crate::gui::diagnostic::Fault;
use crate::gui::state::{ScreenState, boxes, menus};
use crate::gui::value::{Value, floats};
use crate::math::Vec2;
use crate::time::Millis;

type Outcome = Result<Value, Fault>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Method {
    pub name: &'static str,
    /// Its parameters, against which the compiler checks each call.
    pub signature: &'static str,
    body: Body,
}

#[derive(Clone, Copy, Debug)]
enum Body {
    /// Every control has it.
    Common(fn(&mut ScreenState, ControlId, &[Value]) -> Outcome),
    Own(&'static OwnMethod),
}

impl Method {
    pub(super) fn run(
        self,
        state: &mut ScreenState,
        id: ControlId,
        arguments: &[Value],
    ) -> Outcome {
        match self.body {
            Body::Common(run) => run(state, id, arguments),
            Body::Own(own) => state
                .change(id, |control, now| (own.run)(&mut *control.widget, arguments, now))
                .map(|result| result.unwrap_or(Value::Control(id))),
        }
    }
}

const fn method(
    name: &'static str,
    signature: &'static str,
    run: fn(&mut ScreenState, ControlId, &[Value]) -> Outcome,
) -> Method {
    Method { name, signature, body: Body::Common(run) }
}

fn all() -> impl Iterator<Item = Method> {
    let own = Class::built_in().flat_map(|kind| kind.spec().methods);
    let own =
        own.map(|own| Method { name: own.name, signature: own.signature, body: Body::Own(own) });
    METHODS.iter().copied().chain(own)
}

pub(super) fn find(name: &str) -> Option<Method> {
    all().find(|method| method.name == name)
}

/// The property that a name such as `setAlpha` or `setFPS` stands for, given its `prefix`.
pub(in crate::gui) fn accessor(
    mut known: impl Iterator<Item = Property>,
    name: &str,
    prefix: &str,
) -> Option<Property> {
    let rest = name.strip_prefix(prefix).filter(|rest| rest.starts_with(char::is_uppercase))?;
    known.find(|property| property.name().eq_ignore_ascii_case(rest))
}

/// The names of a property's getter and setter.
pub(in crate::gui) fn accessor_names(property: Property) -> [String; 2] {
    let (first, rest) = property.name().split_at_checked(1).unwrap_or_default();
    ["get", "set"].map(|prefix| format!("{prefix}{}{rest}", first.to_uppercase()))
}

pub(super) fn names() -> impl Iterator<Item = String> {
    all().map(|method| method.name.to_owned()).chain(Property::all().flat_map(accessor_names))
}

/// The name and the parameters of each method of a kind of control, or else of any kind.
pub(in crate::gui) fn method_signatures(
    kind: Option<Class>,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_own = |kind: Class, name| kind.spec().methods.iter().any(|own| own.name == name);
    all()
        .filter(move |it| {
            matches!(it.body, Body::Common(_)) || kind.is_none_or(|kind| is_own(kind, it.name))
        })
        .map(|method| (method.name, method.signature))
}

static METHODS: [Method; 20] = [
    method("animateCenter", "x, y, delay, duration, ease?", |state, id, a| {
        move_about(state, id, |control, now| {
            let center = tween(control.common.frame.center(), floats(&a[..2])?.into(), &a[2..])?;
            start_course(control, Course::Straight(center), now, center.end());
            Ok(())
        })
    }),
    method("animateExtent", "w, h, delay, duration, ease?", |state, id, a| {
        move_about(state, id, |control, now| {
            let size = tween(control.common.frame.rect().size(), floats(&a[..2])?.into(), &a[2..])?;
            control.fix_size();
            control.common.halt(Halt::Extent);
            tracks(control).extent = Some(starting(now, size));
            Ok(())
        })
    }),
    method("animateBounds", "x, y, w, h, delay, duration, ease?", |state, id, a| {
        move_about(state, id, |control, now| {
            let rect = control.common.frame.rect();
            let bounds = tween([rect.x, rect.y, rect.w, rect.h], floats(&a[..4])?, &a[4..])?;
            control.fix_size();
            control.common.halt(Halt::Bounds);
            control.common.frame.loosen();
            tracks(control).bounds = Some(starting(now, bounds));
            Ok(())
        })
    }),
    method("animateCenterKeyPointList", "path, delay, duration?, ease?", |state, id, a| {
        move_about(state, id, |control, now| follow_path(control, now, a))
    }),
    method("animateToPlace", "delay, duration, ease?", |state, id, a| {
        move_about(state, id, |control, now| {
            let from = control.common.frame.rect();
            if !control.common.frame.is_in_box {
                return Err("only a child of a Row, a Column or a Grid has a place to go to".into());
            }
            control.common.halt(Halt::Center);
            control.common.frame.is_loose = false;
            let Some(slot) = control.common.frame.slot else { return Ok(()) };
            tracks(control).glide =
                Some(starting(now, tween(boxes::lag(from, slot), [0.0; 4], a)?));
            Ok(())
        })
    }),
    method("animateFrom", "dx, dy, delay, duration, ease?", |state, id, a| {
        animate(state, id, |control, now| {
            let [dx, dy] = floats(&a[..2])?;
            tracks(control).glide =
                Some(starting(now, tween([dx, dy, 0.0, 0.0], [0.0; 4], &a[2..])?));
            Ok(())
        })
    }),
    method("animateAlpha", "alpha, delay, duration, ease?", |state, id, a| {
        animate(state, id, |control, now| {
            let alpha = tween(control.common.alpha, a[0].float()?.clamp(0.0, 1.0), &a[1..])?;
            tracks(control).alpha = Some(starting(now, alpha));
            Ok(())
        })
    }),
    method("animateColor", "r, g, b, delay, duration, ease?", |state, id, a| {
        animate(state, id, |control, now| {
            let target = floats(&a[..3])?.map(|channel| channel.clamp(0.0, 255.0));
            let color = tween(control.common.color, target, &a[3..])?;
            tracks(control).color = Some(starting(now, color));
            Ok(())
        })
    }),
    method("animateUnitClipping", "x, y, w, h, delay, duration, ease?", |state, id, a| {
        animate(state, id, |control, now| {
            let clip = tween(control.common.unit_clip, floats(&a[..4])?, &a[4..])?;
            tracks(control).clip = Some(starting(now, clip));
            Ok(())
        })
    }),
    method("cancelAllAnimations", "", |state, id, _| {
        animate(state, id, |control, _| {
            control.common.tracks = None;
            control.common.frame.lag_by([0.0; 4]);
            Ok(())
        })
    }),
    method("isAnimating", "", |state, id, _| {
        Ok(state.tree.get(id)?.common.tracks.is_some().into())
    }),
    method("getCenter", "", |state, id, _| {
        boxes::arrange_for(state, id)?;
        Ok(state.tree.get(id)?.common.frame.center().to_array().into())
    }),
    method("setCenter", "x, y", |state, id, a| {
        move_about(state, id, |control, _| {
            let center = Vec2::from(floats(a)?);
            control.common.halt(Halt::Center);
            control.common.frame.loosen();
            control.common.frame.center_on(center);
            Ok(())
        })
    }),
    method("getGlobalCenter", "", |state, id, _| {
        boxes::arrange_for(state, id)?;
        state.spend(state.tree.lineage(id).count())?;
        Ok(state.tree.placed(id).map(|placed| placed.rect.center().to_array()).into())
    }),
    method("popUp", "x, y", |state, id, a| {
        menus::pop_up(state, id, floats(a)?.into()).map(|()| Value::Control(id))
    }),
    method("getRoot", "", |_, _, _| Ok(Value::Control(ControlId::ROOT))),
    method("getParent", "", |state, id, _| Ok(Value::Control(state.tree.get(id)?.parent))),
    method("getChildren", "", |state, id, _| {
        state.spend(state.tree.get(id)?.children.len())?;
        Ok(state.tree.get(id)?.children.iter().copied().map(Value::Control).collect())
    }),
    method("clear", "", |state, id, _| state.tree.clear(id).map(|()| Value::Control(id))),
    method("remove", "", |state, id, _| state.tree.remove(id).map(|()| Value::Nothing)),
];

/// Changes a control's motion, and gives back the control so that calls can be chained.
fn animate(
    state: &mut ScreenState,
    id: ControlId,
    change: impl FnOnce(&mut Control, Millis) -> Result<(), Fault>,
) -> Outcome {
    state.change(id, change).map(|()| Value::Control(id))
}

/// As [`animate`], for a change that starts from where the control is.
fn move_about(
    state: &mut ScreenState,
    id: ControlId,
    change: impl FnOnce(&mut Control, Millis) -> Result<(), Fault>,
) -> Outcome {
    boxes::arrange_for(state, id)?;
    animate(state, id, change)
}

/// `timing` is `delay, duration [, ease]`.
fn tween<T: Lerp>(from: T, to: T, timing: &[Value]) -> Result<Tween<T>, Fault> {
    let easing = timing.get(2).map(Value::ease).transpose()?.unwrap_or_default();
    Ok(Tween::new(from, to, timing[1].millis()?).delay(timing[0].millis()?).ease(easing))
}

fn starting<M: Motion>(now: Millis, motion: M) -> Scheduled<M> {
    Scheduled { start: now, length: motion.end(), content: motion }
}

fn tracks(control: &mut Control) -> &mut Tracks {
    control.common.tracks.get_or_insert_default()
}

fn start_course(control: &mut Control, course: Course, now: Millis, length: Millis) {
    control.common.halt(Halt::Center);
    control.common.frame.loosen();
    tracks(control).center = Some(Scheduled { content: course, start: now, length });
}

fn follow_path(control: &mut Control, now: Millis, arguments: &[Value]) -> Result<(), Fault> {
    let Value::Path(path) = &arguments[0] else {
        return Err(arguments[0]
            .mismatch("a key-point path")
            .help("make one with `KeyPoints (…)`"));
    };
    let (path, delay) = (path.0.as_ref().clone(), arguments[1].millis()?);
    let path = match &arguments[2..] {
        [] => path,
        [easing @ Value::Text(_)] => path.ease(easing.ease()?),
        [duration] => path.duration(duration.millis()?),
        [duration, easing, ..] => path.duration(duration.millis()?).ease(easing.ease()?),
    };
    let length = delay + path.end();
    start_course(control, Course::Path { delay, path }, now, length);
    Ok(())
}
