//! The functions that every layout has.

use unicode_segmentation::UnicodeSegmentation;

use crate::animation::KeyPoints;
use crate::gui::control::ControlId;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::state::{Action, ScreenState, setters};
use crate::gui::value::{Path, Value};
use crate::kit_rules;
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

pub(super) static TRANSLATE: Builtin = builtin("tr", "key", |state, a| {
    if state.translations.languages.is_empty() {
        return Err(
            Fault::from("the layout has no translations").help(r#"add `Include ("en.ftl");`"#)
        );
    }
    let argument = |[name, value]: &[Value; 2]| (name.label(), value.clone());
    let arguments: Vec<_> = a[1..].as_chunks().0.iter().map(argument).collect();
    Ok(state.translations.translate(state.language(), a[0].string()?, &arguments))
});

pub(super) fn all() -> impl Iterator<Item = &'static Builtin> {
    SCREEN.iter().chain(&NUMBERS).chain(&SEQUENCES).chain([&KEY_POINTS, &TRANSLATE])
}

/// The name and the parameters of each. `Theme` has no entry of its own, as it compiles to a setting.
pub(in crate::gui) fn function_signatures() -> impl Iterator<Item = (&'static str, &'static str)> {
    all().map(|builtin| (builtin.name, builtin.signature)).chain([("Theme", "file")])
}

static SCREEN: [Builtin; 10] = [
    builtin("Error", "message", |_, a| Err(a[0].to_string().into())),
    builtin("find", "name", |state, a| Ok(Value::Control(state.find(a[0].string()?)?))),
    builtin("exists", "name", |state, a| Ok(state.tree.named(a[0].string()?).is_some().into())),
    builtin("getRoot", "", |_, _| Ok(Value::Control(ControlId::ROOT))),
    shallow(builtin("Get", "name, default?", |state, a| {
        let value = state.values.get(a[0].string()?).filter(|value| **value != Value::Nothing);
        let (value, name) = (value.cloned(), a[0].string()?);
        Ok(value.unwrap_or_else(|| {
            let placeholder = state.placeholder(name);
            a.get(1).cloned().or(placeholder).unwrap_or_default()
        }))
    })),
    builtin("Set", "name, value", |state, a| {
        setters::publish(state, a[0].string()?, &a[1]).map(nothing)
    }),
    builtin("Action", "name, arguments...", |state, a| {
        state.act(Action::new(&**a[0].string()?, a[1..].to_vec())).map(nothing)
    }),
    builtin("Watch", "name, handler", |state, a| {
        if state.values.get(a[0].string()?).is_none() {
            state.placeholder(a[0].string()?);
        }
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
        let decimals = (a[1].number()? as usize).min(20);
        Ok(fixed(a[0].number()? + 0.0, decimals).into())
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
    shallow(builtin("len", "sequence", |_, a| match a[0].as_str() {
        Some(text) => Ok(text.graphemes(true).count().into()),
        None => Ok(a[0].items()?.len().into()),
    })),
    builtin("slice", "sequence, start, end?", |_, a| slice(a)),
    builtin("contains", "sequence, part", |_, a| match a[0].as_str() {
        Some(text) => Ok(text.contains(&*a[1].label()).into()),
        None => Ok(a[0].items()?.contains(&a[1]).into()),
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
    Ok(match arguments[0].as_str() {
        Some(text) => text.graphemes(true).take(end).skip(start).collect::<String>().into(),
        None => arguments[0].items()?.iter().take(end).skip(start).cloned().collect(),
    })
}

fn join(items: &[Value], separator: &str) -> Outcome {
    if items.len().saturating_sub(1).saturating_mul(separator.len()) > limits::STRING_BYTES {
        return Err(Fault::limit("string length", "1 MiB"));
    }
    Ok(items.iter().map(Value::label).collect::<Vec<_>>().join(separator).into())
}

/// An exact half goes away from zero, as in `round`, and a zero has no sign.
fn fixed(number: f64, decimals: usize) -> String {
    let plain = format!("{number:.decimals$}");
    if kit_rules::has_first_screens() {
        return plain;
    }
    // Rust takes an exact half to the even digit. Only an odd multiple of 2^-(decimals + 1) is one.
    let is_half = libm::fmod(libm::ldexp(number.abs(), decimals as i32 + 1), 2.0) == 1.0;
    let text = match (is_half, decimals) {
        (false, _) => plain,
        (true, 0) => format!("{:.0}", number.round()),
        // Written in full it ends in 25 or 75, so rounding it up never carries.
        (true, _) => {
            let full = format!("{number:.0$}", decimals + 1);
            format!("{}{}", &full[..full.len() - 2], if full.ends_with("25") { 3 } else { 8 })
        }
    };
    if text.contains(|digit| ('1'..='9').contains(&digit)) { text } else { text.replace('-', "") }
}

/// Fills on the left, as for the seconds of a time. Zeros go after a number's sign.
fn pad(arguments: &[Value]) -> Outcome {
    let text = arguments[0].label();
    let width = (arguments[1].number()? as usize).min(limits::STRING_BYTES + 1);
    let filler = arguments.get(2).and_then(|filler| filler.label().chars().next()).unwrap_or(' ');
    let missing = width.saturating_sub(text.graphemes(true).count());
    let is_signed = matches!(text.as_bytes(), [b'-' | b'+', b'0'..=b'9' | b'.', ..]);
    let (sign, rest) =
        text.split_at((is_signed && filler == '0' && !kit_rules::has_first_screens()).into());
    Ok(sign
        .chars()
        .chain(std::iter::repeat_n(filler, missing))
        .chain(rest.chars())
        .collect::<String>()
        .into())
}
