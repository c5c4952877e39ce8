//! A frame's text, for frontends that set it themselves.

use super::{Blend, Color, DrawCommand, Rect, Sprite, Text};
use crate::math::{Vec2, vec2};

/// Paint at least this opaque hides the text under it.
const HIDING: u8 = 224;

/// Text as it stands in the finished frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label<'a> {
    /// The text, its colour mixed with any translucent panel that covers it.
    pub text: Text<'a>,
    /// The part of the canvas where it shows.
    pub clip: Rect,
}

impl Label<'_> {
    /// What is left of the label, which fills `bounds`, once `later` commands are drawn.
    pub(super) fn under<'a>(
        mut self,
        bounds: Rect,
        later: impl Iterator<Item = DrawCommand<'a>>,
    ) -> Option<Self> {
        let mut clip = self.clip;
        for command in later {
            let shown = bounds.intersect(self.clip);
            if shown.is_empty() {
                return None;
            }
            match command {
                DrawCommand::Clip(rect) => clip = rect,
                DrawCommand::Gradient { rect, top, bottom } => {
                    let color = top.lerp(bottom, (shown.center().y - rect.y) / rect.h);
                    self.cover(shown, rect.intersect(clip), color);
                }
                DrawCommand::Rounded(shape) if shape.stroke.is_none() && shape.axis == Vec2::X => {
                    let rect = Rect::around(shape.center, shape.size);
                    self.cover(shown, rect.intersect(clip), shape.color);
                }
                DrawCommand::Sprites { sprite, instances }
                    if sprite.angle == 0.0 && sprite.blend == Blend::Alpha =>
                {
                    for copy in instances.iter().filter(|copy| copy.tint.a >= HIDING) {
                        let rect = Rect::around(copy.center, sprite.size);
                        let shown = bounds.intersect(self.clip);
                        if is_opaque(sprite, rect, shown.intersect(rect)) {
                            self.cover(shown, rect.intersect(clip), Color::BLACK);
                        }
                    }
                }
                _ => {}
            }
        }
        (self.text.color.a > 0 && !bounds.intersect(self.clip).is_empty()).then_some(self)
    }

    /// Dims the label if `panel` is over its middle. An opaque panel cuts it to the longer end instead.
    fn cover(&mut self, shown: Rect, panel: Rect, color: Color) {
        let over = shown.intersect(panel);
        // A rule, a bar or a grid line is too thin to hide a letter.
        let thin = panel.size().cmplt(Vec2::splat(self.text.size / 2.0)).any();
        if thin || !over.contains(vec2(over.x, shown.center().y)) {
            return;
        }
        if color.a >= HIDING {
            let left = Rect { w: over.x - self.clip.x, ..self.clip };
            let right = Rect { x: over.max().x, w: self.clip.max().x - over.max().x, ..self.clip };
            let longer = [left, right].map(|side| side.intersect(shown).w);
            self.clip = if longer[0] >= longer[1] { left } else { right };
            if longer.iter().all(|&width| width < 1.0) {
                self.clip.w = 0.0;
            }
        } else if over.contains(shown.center()) {
            let paint = Color { a: self.text.color.a, ..color };
            self.text.color = self.text.color.lerp(paint, f32::from(color.a) / 255.0);
        }
    }
}

/// Whether a sprite that is drawn at `rect` hides `part` of that, to judge by three points along its middle.
fn is_opaque(sprite: &Sprite, rect: Rect, part: Rect) -> bool {
    let is_opaque_at = |along: f32| {
        let point = (vec2(part.x + along * part.w, part.center().y) - rect.min()) / rect.size();
        let point = Vec2::select(sprite.flip.into(), 1.0 - point, point);
        let pixel = sprite.source.min() + point * sprite.source.size();
        let mut rows = sprite.image.pixels().chunks((sprite.image.width() as usize).max(1));
        let pixel = rows.nth(pixel.y as usize).and_then(|row| row.get(pixel.x as usize));
        pixel.is_some_and(|pixel| pixel.to_be_bytes()[0] >= HIDING)
    };
    !part.is_empty() && [0.2, 0.5, 0.8].into_iter().all(is_opaque_at)
}
