//! The functions that every layout has.

use unicode_segmentation::UnicodeSegmentation;

use crate::animation::KeyPoints;
use crate::gui::control::ControlId;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::state::{Action, ScreenState};
use crate::gui::value::{Path, Value};
use crate::math::Vec2;

type Outcome = Result<Value, Fault>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Builtin {
    pub name: &'static str,
    /// Its parameters, against which the compiler checks each call.
    pub signature: &'static str,
    pub run: fn(&mut ScreenState, &[Value]) -> Outcome,
    /// The steps that a call with these arguments and this result took.
    pub cost: fn(&[Value], &Value) -> usize,
}

/// A function that may read or write the whole of its strings and lists.
const fn builtin(
    name: &'static str,
    signature: &'static str,
    run: fn(&mut ScreenState, &[Value]) -> Outcome,
) -> Builtin {
    let cost = |arguments: &[Value], result: &Value| {
        arguments.iter().chain([result]).map(Value::weight).sum()
    };
    Builtin { name, signature, run, cost }
}

/// The same function, for when it never looks inside a list.
const fn shallow(builtin: Builtin) -> Builtin {
    let cost = |arguments: &[Value], _: &Value| {
        arguments.iter().filter(|value| value.as_list().is_none()).map(Value::weight).sum()
    };
    Builtin { cost, ..builtin }
}

pub(super) static KEY_POINTS: Builtin =
    builtin("KeyPoints", "values, times?, duration?, ease?", |_, a| {
        key_points(&a[0], &a[1], &a[2], &a[3])
    });

pub(super) fn all() -> impl Iterator<Item = &'static Builtin> {
    SCREEN.iter().chain(&NUMBERS).chain(&SEQUENCES).chain([&KEY_POINTS])
}

static SCREEN: [Builtin; 10] = [
    builtin("Error", "message", |_, a| Err(a[0].to_string().into())),
    builtin("find", "name", |state, a| Ok(Value::Control(state.find(a[0].string()?)?))),
    builtin("exists", "name", |state, a| Ok(state.tree.named(a[0].string()?).is_some().into())),
    builtin("getRoot", "", |_, _| Ok(Value::Control(ControlId::ROOT))),
    shallow(builtin("Get", "name, default?", |state, a| {
        let value = state.values.get(a[0].string()?).filter(|value| **value != Value::Nothing);
        Ok(value.or(a.get(1)).cloned().unwrap_or_default())
    })),
    builtin("Set", "name, value", |state, a| state.publish(a[0].string()?, &a[1]).map(nothing)),
    builtin("Action", "name, arguments...", |state, a| {
        state.act(Action::new(&**a[0].string()?, a[1..].to_vec())).map(nothing)
    }),
    builtin("Watch", "name, handler", |state, a| {
        state.watch(a[0].string()?, a[1].function()?).map(nothing)
    }),
    builtin("OnKey", "keys, handler", |state, a| {
        state.shortcuts.insert(a[0].string()?.parse()?, a[1].function()?);
        Ok(Value::Nothing)
    }),
    builtin("After", "delay, handler, argument?", |state, a| {
        state.after(a[0].millis()?, (a[1].function()?, a[2..].to_vec())).map(nothing)
    }),
];

static NUMBERS: [Builtin; 13] = [
    builtin("abs", "x", |_, a| apply(a, f64::abs)),
    builtin("floor", "x", |_, a| apply(a, f64::floor)),
    builtin("ceil", "x", |_, a| apply(a, f64::ceil)),
    builtin("round", "x", |_, a| apply(a, f64::round)),
    builtin("sqrt", "x", |_, a| apply(a, f64::sqrt)),
    builtin("sin", "degrees", |_, a| apply(a, |x| libm::sin(x.to_radians()))),
    builtin("cos", "degrees", |_, a| apply(a, |x| libm::cos(x.to_radians()))),
    builtin("min", "a, b", |_, a| Ok(a[usize::from(a[1].number()? < a[0].number()?)].clone())),
    builtin("max", "a, b", |_, a| Ok(a[usize::from(a[1].number()? > a[0].number()?)].clone())),
    builtin("clamp", "x, low, high", |_, a| {
        let (x, low, high) = (a[0].number()?, a[1].number()?, a[2].number()?);
        Ok(a[if x < low { 1 } else { 2 * usize::from(x > high) }].clone())
    }),
    builtin("ease", "ease, t", |_, a| Ok(a[0].ease()?.apply(a[1].float()?).into())),
    builtin("fixed", "x, decimals", |_, a| {
        Ok(format!("{:.*}", (a[1].number()? as usize).min(20), a[0].number()? + 0.0).into())
    }),
    builtin("number", "text, default?", |_, a| {
        let parsed = a[0].label().trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let number = parsed.map(Value::Number).or_else(|| a.get(1).cloned());
        number.ok_or_else(|| "this text is not a number".into())
    }),
];

static SEQUENCES: [Builtin; 10] = [
    shallow(builtin("pick", "condition, yes, no", |_, a| {
        Ok(a[if a[0].is_true() { 1 } else { 2 }].clone())
    })),
    shallow(builtin("len", "sequence", |_, a| match &a[0] {
        Value::Text(text) => Ok(text.graphemes(true).count().into()),
        list => Ok(list.items()?.len().into()),
    })),
    builtin("slice", "sequence, start, end?", |_, a| slice(a)),
    builtin("contains", "sequence, part", |_, a| match &a[0] {
        Value::Text(text) => Ok(text.contains(&*a[1].label()).into()),
        list => Ok(list.items()?.contains(&a[1]).into()),
    }),
    builtin("join", "list, separator", |_, a| join(a[0].items()?, a[1].string()?)),
    builtin("split", "text, separator", |_, a| match &**a[1].string()? {
        "" => Ok(a[0].label().graphemes(true).collect()),
        separator => Ok(a[0].label().split(separator).collect()),
    }),
    builtin("upper", "text", |_, a| Ok(a[0].label().to_uppercase().into())),
    builtin("lower", "text", |_, a| Ok(a[0].label().to_lowercase().into())),
    builtin("trim", "text", |_, a| Ok(a[0].label().trim().into())),
    builtin("pad", "text, width, filler?", |_, a| pad(a)),
];

fn nothing((): ()) -> Value {
    Value::Nothing
}

fn apply(arguments: &[Value], function: fn(f64) -> f64) -> Outcome {
    Ok(Value::Number(function(arguments[0].number()?)))
}

/// Arguments that were left out are nothing.
fn key_points(values: &Value, times: &Value, seconds: &Value, ease: &Value) -> Outcome {
    let points = values.items()?.iter().map(|point| point.floats().map(Vec2::from));
    let points = points.collect::<Result<Vec<_>, _>>()?;
    let path = if *times == Value::Nothing {
        KeyPoints::new(&points)
    } else {
        let times = times.items()?.iter().map(Value::float).collect::<Result<Vec<_>, _>>()?;
        KeyPoints::timed(&points, &times)
    };
    let mut path = path.map_err(|error| error.to_string())?;
    if *seconds != Value::Nothing {
        path = path.duration(Value::Number(seconds.number()? * 1000.0).millis()?);
    }
    if *ease != Value::Nothing {
        path = path.ease(ease.ease()?);
    }
    Ok(Value::Path(Path(path.into())))
}

fn slice(arguments: &[Value]) -> Outcome {
    let start = arguments[1].number()? as u32 as usize;
    let end = arguments.get(2).map_or(Ok(f64::INFINITY), Value::number)? as u32 as usize;
    Ok(match &arguments[0] {
        Value::Text(text) => text.graphemes(true).take(end).skip(start).collect::<String>().into(),
        list => list.items()?.iter().take(end).skip(start).cloned().collect(),
    })
}

fn join(items: &[Value], separator: &str) -> Outcome {
    if items.len().saturating_sub(1).saturating_mul(separator.len()) > limits::STRING_BYTES {
        return Err(Fault::limit("string length", "1 MiB"));
    }
    Ok(items.iter().map(Value::label).collect::<Vec<_>>().join(separator).into())
}

/// Fills on the left, as for the seconds of a time.
fn pad(arguments: &[Value]) -> Outcome {
    let text = arguments[0].label();
    let width = (arguments[1].number()? as usize).min(limits::STRING_BYTES + 1);
    let filler = arguments.get(2).and_then(|filler| filler.label().chars().next()).unwrap_or(' ');
    let missing = width.saturating_sub(text.graphemes(true).count());
    Ok(std::iter::repeat_n(filler, missing).chain(text.chars()).collect::<String>().into())
}
