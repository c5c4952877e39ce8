//! Rust values as values of the layout language.

use std::sync::Arc;

use super::Value;

impl From<f64> for Value {
    /// NaN and the infinities become 0.
    fn from(number: f64) -> Self {
        Self::Number(if number.is_finite() { number } else { 0.0 })
    }
}

impl From<f32> for Value {
    /// Goes by the shortest decimal, so that `0.1_f32` is the 0.1 that a layout would write.
    fn from(number: f32) -> Self {
        let decimal = (number.fract() != 0.0).then(|| number.to_string().parse().ok()).flatten();
        decimal.unwrap_or(f64::from(number)).into()
    }
}

macro_rules! convert {
    ($($from:ty => $make:expr,)*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $make(value)
            }
        }
    )*};
}

convert! {
    bool => Value::Bool,
    u8 => |number| Value::Number(f64::from(number)),
    i32 => |number| Value::Number(f64::from(number)),
    u32 => |number| Value::Number(f64::from(number)),
    u64 => |number| Value::Number(number as f64),
    usize => |number| Value::Number(number as f64),
    &str => |text| Value::Text(Arc::from(text)),
    String => |text| Value::Text(Arc::from(text)),
    Arc<str> => Value::Text,
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
