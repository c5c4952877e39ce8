//! `Row`, `Column` and `Grid`: containers that place their children. `arrange` works the places out.

use crate::draw::{Color, Hint};
use crate::gui::control::Property as P;
use crate::gui::control::arrangement::{Alignment, Arrangement, Direction, Track};
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{HitTest, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Setting};
use crate::gui::value::Value;
use crate::math::{max, vec2};
use crate::time::Millis;

const fn spec(
    name: &'static str,
    properties: &'static [P],
    sample_arguments: &'static [&'static str],
) -> Spec {
    Spec {
        name,
        properties,
        hit_test: HitTest::SolidIfSeen,
        is_container: true,
        sample_size: vec2(400.0, 300.0),
        sample_arguments,
        ..Spec::BASE
    }
}

const LINE: &[P] = &[
    P::Gap,
    P::Align,
    P::Justify,
    P::Direction,
    P::Wrap,
    P::Transition,
    P::Fill,
    P::Border,
    P::Radius,
];
const CELLS: &[P] = &[
    P::Columns,
    P::Gap,
    P::Align,
    P::Justify,
    P::Direction,
    P::Transition,
    P::Fill,
    P::Border,
    P::Radius,
];

pub(super) static ROW: Spec = spec("Row", LINE, &["gap: 10"]);
pub(super) static COLUMN: Spec = spec("Column", LINE, &["gap: 10"]);
pub(super) static GRID: Spec = spec("Grid", CELLS, &["columns: 2", "gap: 10"]);

pub(super) type Row = LayoutBox<0>;
pub(super) type Column = LayoutBox<1>;
pub(super) type Grid = LayoutBox<2>;

#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct LayoutBox<const KIND: usize>(Arrangement);

impl<const KIND: usize> Widget for LayoutBox<KIND> {
    fn spec(&self) -> &'static Spec {
        [&ROW, &COLUMN, &GRID][KIND]
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        if painter.common.style.has_surface() {
            painter.glow = Glow::default();
            painter.surface(Surface::piece(Part::Main, painter.rect, Color::TRANSPARENT, 0.0));
            let fill = painter.common.style.find(P::Fill).and_then(Setting::color);
            painter.hint(Hint::Panel, painter.rect, fill.unwrap_or(Color::WHITE));
        }
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Visible, value.is_true().into()))
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::W | P::H if *value == Value::Number(0.0) => common.set(property, &"auto".into())?,
            P::Gap => {
                let [x, y] =
                    if value.as_list().is_some() { value.floats()? } else { [value.float()?; 2] };
                self.0.gap = vec2(max(0.0, x), max(0.0, y));
            }
            P::Align => self.0.align = Alignment::parse(value, false)?,
            P::Justify => self.0.justify = Alignment::parse(value, true)?,
            P::Direction => self.0.direction = value.choice("direction", &Direction::NAMES)?,
            P::Columns => self.0.columns = Track::parse_all(value)?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::Gap if self.0.gap.x == self.0.gap.y => self.0.gap.x.into(),
            P::Gap => self.0.gap.to_array().into(),
            P::Align => self.0.align.name(),
            P::Justify => self.0.justify.name(),
            P::Direction => Direction::NAMES[self.0.direction as usize].0.into(),
            P::Columns => Track::all_to_value(&self.0.columns),
            _ => common.get(property),
        }
    }

    /// A side that follows its parent's does not also follow its content.
    fn fits(&self, common: &Common) -> [bool; 2] {
        [0, 1].map(|axis| common.extras().fits[axis] && !common.frame.follows_size(axis))
    }

    fn arrangement(&self) -> Option<&Arrangement> {
        Some(&self.0)
    }

    fn is_blank(&self) -> bool {
        true
    }
}
