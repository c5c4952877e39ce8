//! `Text`: a label, which is as large as its text unless it is given a size.

use crate::draw::{Color, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::{Common, is_auto};
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::widget::{HitTest, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::look::Part;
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

impl Widget for Label {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let common = painter.common;
        painter.glow = Glow::default();
        let text = painter.typeset(Part::Main, &common.text, painter.rect, Color::WHITE);
        // It needs a width to wrap to.
        painter.text(text.wrap(common.style.wrap && (self.fixed[0] || common.frame.is_in_box)));
    }

    fn fits(&self, _: &Common) -> [bool; 2] {
        self.fixed.map(|fixed| !fixed)
    }

    fn content_size(&self, common: &Common, width: Option<f32>) -> Vec2 {
        let text = common
            .style
            .text(&common.text, Rect { w: width.unwrap_or_default(), ..Rect::default() });
        text.wrap(common.style.wrap && width.is_some()).bounds().size()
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
        if matches!(property, P::W | P::H) {
            self.fixed[usize::from(property == P::H)] = !is_auto(value);
        }
        if matches!(property, P::Text | P::Size | P::Bold | P::Wrap | P::W) {
            let content = self.content_size(common, self.fixed[0].then(|| common.frame.base().w));
            common.fit(self.fits(common), content);
        }
        Ok(())
    }

    fn fix_size(&mut self) {
        self.fixed = [true; 2];
    }
}
