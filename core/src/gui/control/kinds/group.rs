//! `Group`: a container that draws nothing.

use crate::gui::control::Property as P;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::widget::{HitTest, Spec, Widget};
use crate::gui::value::Value;
use crate::math::vec2;

pub(super) static SPEC: Spec = Spec {
    name: "Group",
    hit_test: HitTest::Transparent,
    is_container: true,
    sample_size: vec2(400.0, 300.0),
    ..Spec::BASE
};

#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct Group;

impl Widget for Group {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, _: &mut ControlPainter<'_>) {}

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Visible, value.is_true().into()))
    }

    fn is_blank(&self) -> bool {
        true
    }
}
