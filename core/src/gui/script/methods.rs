//! The methods of controls. Besides these, each property has a `get…` and a `set…`.

use crate::animation::{Lerp, Motion, Tween};
use crate::gui::control::{
    Bitmap, Control, ControlId, Course, Halt, Property, Running, Tracks, Widget, ease, millis,
};
use crate::gui::diagnostic::Fault;
use crate::gui::stage::Stage;
use crate::gui::value::{Value, floats};
use crate::math::Vec2;
use crate::time::Millis;

type Outcome = Result<Value, Fault>;

#[derive(Debug)]
pub(super) struct Method {
    pub name: &'static str,
    /// Its parameters, against which the compiler checks each call.
    pub signature: &'static str,
    pub run: fn(&mut Stage, ControlId, &[Value]) -> Outcome,
}

const fn method(
    name: &'static str,
    signature: &'static str,
    run: fn(&mut Stage, ControlId, &[Value]) -> Outcome,
) -> Method {
    Method { name, signature, run }
}

pub(super) fn find(name: &str) -> Option<&'static Method> {
    METHODS.iter().find(|method| method.name == name)
}

/// The property that a name such as `setAlpha` or `setFPS` stands for, given its `prefix`.
pub(super) fn accessor(name: &str, prefix: &str) -> Option<Property> {
    let rest = name.strip_prefix(prefix).filter(|rest| rest.starts_with(char::is_uppercase))?;
    Property::all().find(|property| property.name().eq_ignore_ascii_case(rest))
}

pub(super) fn names() -> impl Iterator<Item = String> {
    let accessors = Property::all().flat_map(|property| {
        let (first, rest) = property.name().split_at(1);
        ["get", "set"].map(|prefix| format!("{prefix}{}{rest}", first.to_uppercase()))
    });
    METHODS.iter().map(|method| method.name.to_owned()).chain(accessors)
}

static METHODS: [Method; 23] = [
    method("animateCenter", "x, y, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let center = tween(control.frame.center(), floats(&a[..2])?.into(), &a[2..])?;
            start_course(control, Course::Straight(center), now, center.end());
            Ok(())
        })
    }),
    method("animateExtent", "w, h, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let size = tween(control.frame.rect().size(), floats(&a[..2])?.into(), &a[2..])?;
            control.fix_size([true; 2]);
            control.halt(Halt::Extent);
            tracks(control).extent = Some(Running::new(size, now, size.end()));
            Ok(())
        })
    }),
    method("animateBounds", "x, y, w, h, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let rect = control.frame.rect();
            let bounds = tween([rect.x, rect.y, rect.w, rect.h], floats(&a[..4])?, &a[4..])?;
            control.fix_size([true; 2]);
            control.halt(Halt::Bounds);
            tracks(control).bounds = Some(Running::new(bounds, now, bounds.end()));
            Ok(())
        })
    }),
    method("animateCenterKeyPointList", "path, delay, duration?, ease?", |stage, id, a| {
        animate(stage, id, |control, now| follow_path(control, now, a))
    }),
    method("animateAlpha", "alpha, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let alpha = tween(control.alpha, a[0].float()?.clamp(0.0, 1.0), &a[1..])?;
            tracks(control).alpha = Some(Running::new(alpha, now, alpha.end()));
            Ok(())
        })
    }),
    method("animateColor", "r, g, b, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let target = floats(&a[..3])?.map(|channel| channel.clamp(0.0, 255.0));
            let color = tween(control.color, target, &a[3..])?;
            tracks(control).color = Some(Running::new(color, now, color.end()));
            Ok(())
        })
    }),
    method("animateUnitClipping", "x, y, w, h, delay, duration, ease?", |stage, id, a| {
        animate(stage, id, |control, now| {
            let clip = tween(control.unit_clip, floats(&a[..4])?, &a[4..])?;
            tracks(control).clip = Some(Running::new(clip, now, clip.end()));
            Ok(())
        })
    }),
    method("cancelAllAnimations", "", |stage, id, _| {
        animate(stage, id, |control, _| {
            control.tracks = None;
            Ok(())
        })
    }),
    method("isAnimating", "", |stage, id, _| Ok(stage.tree.get(id)?.tracks.is_some().into())),
    method("getCenter", "", |stage, id, _| {
        Ok(stage.tree.get(id)?.frame.center().to_array().into())
    }),
    method("setCenter", "x, y", |stage, id, a| {
        animate(stage, id, |control, _| {
            let center = Vec2::from(floats(a)?);
            control.halt(Halt::Center);
            control.frame.center_on(center);
            Ok(())
        })
    }),
    method("getGlobalCenter", "", |stage, id, _| {
        stage.spend(stage.tree.lineage(id).count())?;
        Ok(stage.tree.placed(id).map(|placed| placed.rect.center().to_array()).into())
    }),
    method("getRoot", "", |_, _, _| Ok(Value::Control(ControlId::ROOT))),
    method("getParent", "", |stage, id, _| Ok(Value::Control(stage.tree.get(id)?.parent))),
    method("getChildren", "", |stage, id, _| {
        stage.spend(stage.tree.get(id)?.children.len())?;
        Ok(stage.tree.get(id)?.children.iter().copied().map(Value::Control).collect())
    }),
    method("clear", "", |stage, id, _| stage.tree.clear(id).map(|()| Value::Control(id))),
    method("remove", "", |stage, id, _| stage.tree.remove(id).map(|()| Value::Nothing)),
    method("play", "stopAtEnd?", |stage, id, a| {
        let stop_at_end = a.first().map_or(Ok(false), Value::flag)?;
        bitmap(stage, id, |bitmap, now| bitmap.play(now, stop_at_end)).map(|()| Value::Control(id))
    }),
    method("stop", "", |stage, id, _| bitmap(stage, id, Bitmap::stop).map(|()| Value::Control(id))),
    method("rewind", "", |stage, id, _| {
        bitmap(stage, id, |bitmap, now| bitmap.seek(now, 0)).map(|()| Value::Control(id))
    }),
    method("isPlaying", "", |stage, id, _| {
        bitmap(stage, id, |bitmap, _| bitmap.is_playing().into())
    }),
    method("getFrames", "", |stage, id, _| {
        bitmap(stage, id, |bitmap, now| bitmap.frame(now).into())
    }),
    method("getTotalFrames", "", |stage, id, _| {
        bitmap(stage, id, |bitmap, _| bitmap.frames.len().into())
    }),
];

/// Changes a control's motion, and gives back the control so that calls can be chained.
fn animate(
    stage: &mut Stage,
    id: ControlId,
    change: impl FnOnce(&mut Control, Millis) -> Result<(), Fault>,
) -> Outcome {
    stage.change(id, change).map(|()| Value::Control(id))
}

/// `timing` is `delay, duration [, ease]`.
fn tween<T: Lerp>(from: T, to: T, timing: &[Value]) -> Result<Tween<T>, Fault> {
    let easing = timing.get(2).map(ease).transpose()?.unwrap_or_default();
    Ok(Tween::new(from, to, millis(&timing[1])?).delay(millis(&timing[0])?).ease(easing))
}

fn tracks(control: &mut Control) -> &mut Tracks {
    control.tracks.get_or_insert_default()
}

fn start_course(control: &mut Control, course: Course, now: Millis, length: Millis) {
    control.halt(Halt::Center);
    tracks(control).center = Some(Running::new(course, now, length));
}

fn follow_path(control: &mut Control, now: Millis, arguments: &[Value]) -> Result<(), Fault> {
    let Value::Path(path) = &arguments[0] else {
        return Err(arguments[0]
            .mismatch("a key-point path")
            .help("make one with `KeyPoints (…)`"));
    };
    let (path, delay) = (path.0.as_ref().clone(), millis(&arguments[1])?);
    let path = match &arguments[2..] {
        [] => path,
        [easing @ Value::Text(_)] => path.ease(ease(easing)?),
        [duration] => path.duration(millis(duration)?),
        [duration, easing, ..] => path.duration(millis(duration)?).ease(ease(easing)?),
    };
    let length = delay + path.end();
    start_course(control, Course::Path { delay, path }, now, length);
    Ok(())
}

fn bitmap<R>(
    stage: &mut Stage,
    id: ControlId,
    change: impl FnOnce(&mut Bitmap, Millis) -> R,
) -> Result<R, Fault> {
    stage.change(id, |control, now| match &mut control.widget {
        Widget::Bitmap(bitmap) => Ok(change(bitmap, now)),
        _ => Err(format!("only a Bitmap has frames, and this is a {}", control.kind.name()).into()),
    })
}
