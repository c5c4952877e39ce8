//! `Text`: a label, which is as large as its text unless it is given a size.

use crate::draw::{Color, Rect, Text};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::widget::{HitTest, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;
use crate::math::{Vec2, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Text",
    signature: "x, y, text",
    properties: &[P::Text, P::Size, P::Bold, P::Align, P::Wrap],
    hit_test: HitTest::Decoration,
    sample_size: vec2(32.0, 16.0),
    sample_arguments: &[r#""Text""#],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    /// Whether the width and the height were set. A side that was not follows the text.
    fixed: [bool; 2],
}

hashed_struct!(Label { fixed });

impl Label {
    fn laid_out<'a>(&self, common: &'a Common, rect: Rect) -> Text<'a> {
        // It needs a width to wrap to.
        common.style.text(&common.text, rect).wrap(common.style.wrap && self.fixed[0])
    }
}

impl Widget for Label {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        painter.text(self.laid_out(painter.common, painter.rect), Color::WHITE);
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Text, value))
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        common.set(property, value)?;
        self.fixed[0] |= property == P::W;
        self.fixed[1] |= property == P::H;
        if matches!(property, P::Text | P::Size | P::Bold | P::Wrap | P::W) {
            let rect = common.frame.base();
            let needed = self.laid_out(common, rect).bounds();
            let size = Vec2::select(self.fixed.into(), rect.size(), needed.size());
            common.frame.place(Rect { w: size.x, h: size.y, ..rect });
        }
        Ok(())
    }

    fn fix_size(&mut self) {
        self.fixed = [true; 2];
    }
}
