//! A number within a range, for the kinds of control that show one.

use super::Property as P;
use super::common::Common;
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;
use crate::stable_hash::hashed_struct;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gauge {
    /// Kept as it was given and clamped when read, since the range may be set after it.
    pub raw: f64,
    pub min: f64,
    pub max: f64,
    /// The grid that the user's changes keep to; 0 for none.
    pub step: f64,
}

hashed_struct!(Gauge { raw, min, max, step });

impl Default for Gauge {
    fn default() -> Self {
        Self { raw: 0.0, min: 0.0, max: 1.0, step: 0.0 }
    }
}

impl Gauge {
    pub(super) fn value(&self) -> f64 {
        let Self { raw, min, max, .. } = *self;
        if min <= max { raw.clamp(min, max) } else { raw.clamp(max, min) }
    }

    pub(super) fn fraction(&self) -> f32 {
        let span = self.max - self.min;
        if span == 0.0 { 0.0 } else { ((self.value() - self.min) / span) as f32 }
    }

    pub(super) fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
    ) -> Result<(), Fault> {
        match property {
            P::Value => self.raw = value.exact()?,
            P::Min => self.min = value.exact()?,
            P::Max => self.max = value.exact()?,
            P::Step => self.step = value.exact()?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    pub(super) fn get(&self, common: &Common, property: P) -> Value {
        match property {
            P::Value => self.value().into(),
            P::Min => self.min.into(),
            P::Max => self.max.into(),
            P::Step => self.step.into(),
            _ => common.get(property),
        }
    }
}
