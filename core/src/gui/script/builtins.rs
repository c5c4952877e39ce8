//! The functions that every layout has.

use unicode_segmentation::UnicodeSegmentation;

use super::Machine;
use crate::gui::control::{ControlId, Path, ease, millis};
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::stage::Action;
use crate::gui::value::Value;

type Outcome = Result<Value, Fault>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Builtin {
    pub name: &'static str,
    /// Its parameters, against which the compiler checks each call.
    pub signature: &'static str,
    pub run: fn(&mut Machine<'_>, &[Value]) -> Outcome,
    /// The steps that a call with these arguments and this result took.
    pub cost: fn(&[Value], &Value) -> usize,
}

/// A function that may read or write the whole of its strings and lists.
const fn builtin(
    name: &'static str,
    signature: &'static str,
    run: fn(&mut Machine<'_>, &[Value]) -> Outcome,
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
    builtin("KeyPoints", "values, times?, duration?, ease?", |machine, a| {
        let path = Path::new(&a[0], &a[1], &a[2], &a[3])?;
        machine.note(|machine, trace| _ = trace.paths.insert(machine.span(), path.clone()));
        Ok(Value::Path(path))
    });

pub(super) fn all() -> impl Iterator<Item = &'static Builtin> {
    SCREEN.iter().chain(&NUMBERS).chain(&SEQUENCES).chain([&KEY_POINTS])
}

static SCREEN: [Builtin; 10] = [
    builtin("Error", "message", |_, a| Err(a[0].to_string().into())),
    builtin("find", "name", |m, a| Ok(Value::Control(m.stage.find(a[0].string()?)?))),
    builtin("exists", "name", |m, a| Ok(m.stage.tree.named(a[0].string()?).is_some().into())),
    builtin("getRoot", "", |_, _| Ok(Value::Control(ControlId::ROOT))),
    shallow(builtin("Get", "name, default?", |m, a| {
        let value = m.stage.values.get(a[0].string()?).filter(|value| **value != Value::Nothing);
        Ok(value.or(a.get(1)).cloned().unwrap_or_default())
    })),
    builtin("Set", "name, value", |m, a| m.stage.publish(a[0].string()?, &a[1]).map(nothing)),
    builtin("Action", "name, arguments...", |m, a| {
        m.stage.act(Action::new(&**a[0].string()?, a[1..].to_vec())).map(nothing)
    }),
    builtin("Watch", "name, handler", |m, a| {
        m.stage.watch(a[0].string()?, a[1].function()?).map(nothing)
    }),
    builtin("OnKey", "keys, handler", |m, a| {
        m.stage.shortcuts.insert(a[0].string()?.parse()?, a[1].function()?);
        Ok(Value::Nothing)
    }),
    builtin("After", "delay, handler, argument?", |m, a| {
        m.stage.after(millis(&a[0])?, a[1].function()?, a[2..].to_vec()).map(nothing)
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
    builtin("ease", "ease, t", |_, a| Ok(ease(&a[0])?.apply(a[1].float()?).into())),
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
