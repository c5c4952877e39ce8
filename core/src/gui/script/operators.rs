//! What the operators do to values.

use std::cmp::Ordering;

use crate::gui::diagnostic::Fault;
use crate::gui::syntax::Syntax;
use crate::gui::value::Value;

pub(super) fn unary(operator: Syntax, value: &Value) -> Result<Value, Fault> {
    Ok(match operator {
        Syntax::Minus => Value::Number(-value.number()?),
        _ => Value::Bool(!value.is_true()),
    })
}

pub(super) fn binary(operator: Syntax, left: &Value, right: &Value) -> Result<Value, Fault> {
    let result = match (operator, left, right) {
        // The left operand was not enough to settle these.
        (Syntax::And | Syntax::Or, ..) => right.is_true().into(),
        (Syntax::Same, ..) => is_same(left, right).into(),
        (Syntax::Differs, ..) => (!is_same(left, right)).into(),
        (Syntax::Less, ..) => compare(left, right)?.is_lt().into(),
        (Syntax::LessOrSame, ..) => compare(left, right)?.is_le().into(),
        (Syntax::Greater, ..) => compare(left, right)?.is_gt().into(),
        (Syntax::GreaterOrSame, ..) => compare(left, right)?.is_ge().into(),
        (Syntax::Plus, ..) if left.as_str().or(right.as_str()).is_some() => {
            format!("{left}{right}").into()
        }
        (Syntax::Plus, Value::List(left), Value::List(right)) => {
            left.iter().chain(right.iter()).cloned().collect()
        }
        (_, Value::Placeholder(name, _), _) | (_, _, Value::Placeholder(name, _)) => {
            Value::Placeholder(name.clone(), arithmetic(operator, left.number()?, right.number()?)?)
        }
        _ => Value::Number(arithmetic(operator, left.number()?, right.number()?)?),
    };
    result.checked()
}

/// A translated text is the string that it came to.
fn is_same(left: &Value, right: &Value) -> bool {
    left.as_str().map_or_else(|| left == right, |text| Some(text) == right.as_str())
}

fn compare(left: &Value, right: &Value) -> Result<Ordering, Fault> {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) => Ok(a.partial_cmp(b).unwrap_or(Ordering::Equal)),
        _ if left.as_str().and(right.as_str()).is_some() => Ok(left.as_str().cmp(&right.as_str())),
        _ => Err(format!("cannot compare {} with {}", left.kind(), right.kind()).into()),
    }
}

fn arithmetic(operator: Syntax, a: f64, b: f64) -> Result<f64, Fault> {
    Ok(match operator {
        Syntax::Plus => a + b,
        Syntax::Minus => a - b,
        Syntax::Times => a * b,
        _ if b == 0.0 => return Err("division by zero".into()),
        Syntax::Divide => a / b,
        _ => libm::fmod(a, b),
    })
}

pub(super) fn index(list: &Value, index: &Value) -> Result<Value, Fault> {
    let (items, at) = (list.items()?, index.number()?);
    let item = items.get(at as usize).filter(|_| at >= 0.0 && at.fract() == 0.0);
    item.cloned().ok_or_else(|| {
        Fault::from(format!("no item {index} in a list of {}", items.len()))
            .help("items are counted from 0")
    })
}
