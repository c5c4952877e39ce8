//! What a control cannot do by itself, and asks of its screen.

use super::property::Property;
use super::value::Value;

pub(crate) enum Effect {
    /// Tell `onChange` and the binding, even if the control's value is the same.
    Changed,
    Submit,
    Hide {
        submits: bool,
    },
    /// Call a handler with the control and these arguments.
    Call(Property, [Value; 2]),
    /// Move a splitter's middle towards this place in its parent.
    Slide(f32),
}
