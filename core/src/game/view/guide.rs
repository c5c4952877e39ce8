//! Arrows that lead from the fish through open water.

use super::painter::{DivePainter, depth, eighth};
use super::props::GOLD;
use crate::draw::{Hint, Rect};
use crate::game::{art, objective};
use crate::math::{self, Vec2, smoothstep};

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (dive, fish) = (painter.dive, painter.fish.body);
    let is_busy =
        objective::opponent(&dive.world).is_some_and(|(boss, _)| painter.stage.shows(boss.at, 0.0));
    if !painter.options.guide || !painter.fish.is_alive() || dive.is_won() || is_busy {
        return;
    }
    let Some(lead) = dive.lead(&painter.fish) else { return };
    let (spacing, zoom) = (lead.ways.chart.spacing(), painter.stage.camera.zoom);
    // The way starts at a point of the chart. Taking it from the fish instead keeps the arrows from jumping.
    let (start, last) = (painter.at(&fish), lead.nodes().len() - 1);
    let ahead = (start - lead.point(0)).dot((lead.point(3) - lead.point(0)).normalize_or_zero());
    let point = |distance: f32| {
        let along = math::max(0.0, (distance + ahead) / spacing);
        let mean = |index: usize| {
            (0..5).map(|step| lead.point((index + step).saturating_sub(2))).sum::<Vec2>() / 5.0
        };
        mean(along as usize).lerp(mean(along as usize + 1), along.fract())
    };
    for arrow in 0..3_u8 {
        let distance = fish.radius + (105.0 + 42.0 * f32::from(arrow)) / zoom;
        let strength = smoothstep(0.0, 70.0, last as f32 * spacing - distance);
        let Some(direction) = (point(distance + 24.0) - point(distance - 24.0)).try_normalize()
        else {
            continue;
        };
        let pulse = 0.72 + 0.25 * painter.wave(4.0, -f32::from(arrow));
        let at = painter.stage.camera.to_canvas(point(distance));
        let sprite = art::ARROW.frame(0, at, 30.0).rotate(direction.to_angle());
        painter.add(depth::GLOWING, sprite.tint(GOLD.fade(pulse * strength)));
        if arrow == 2 && strength > 0.5 {
            let symbol = ["→→", "↘↘", "↓↓", "↙↙", "←←", "↖↖", "↑↑", "↗↗"][eighth(direction)];
            painter.hint(Hint::Symbol(symbol), Rect::around(at, Vec2::splat(40.0)), GOLD);
        }
    }
}
