//! The map of what has been seen.

use super::props::GOLD;
use crate::draw::{Color, DrawList, Hint, Rect, Sprite};
use crate::game::Dive;
use crate::game::art::{self, Art};
use crate::game::level::{Device, Placement};
use crate::game::objects::{Body, Breakable, Door, Origin, Prop, Switch};
use crate::game::scenery::Seen;
use crate::game::walls::nearest_in;
use crate::math::{self, Vec2, vec2};

/// The part of the canvas that it fits in.
const FRAME: Rect = Rect::new(72.0, 100.0, 1136.0, 490.0);

/// A character of a terminal of 80 × 24, on the canvas.
const CHARACTER: Vec2 = vec2(16.0, 30.0);

pub(in crate::game) fn draw(dive: &Dive, seat: Option<usize>, list: &mut DrawList) {
    let team = dive.team();
    let (fish, world, buffers) = (team.seen_from(seat), &dive.world, &mut *dive.scenery.lock());
    let seen = Seen::update(&mut buffers.seen, &dive.cx, fish.body.at);
    // A deep level is shown from a little above the fish to a little below.
    let scale = math::max((FRAME.size() / seen.area.size()).min_element(), 0.12);
    let slack = (seen.area.size() - FRAME.size() / scale).max(Vec2::ZERO) / 2.0;
    let center = seen.area.center() + (fish.body.at - seen.area.center()).clamp(-slack, slack);
    let place = |at: Vec2| FRAME.center() + (at - center) * scale;

    list.clipped(FRAME, |list| {
        list.sprite(
            Sprite::new(&seen.image, place(seen.area.center())).size(seen.area.size() * scale),
        );
        // A terminal with no colour shows no picture over a panel, so it is told where the water is.
        let cells = (FRAME.size() / CHARACTER).as_ivec2();
        for cell in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| vec2(x as f32, y as f32))) {
            let at = FRAME.min() + (cell + 0.5) * CHARACTER;
            if seen.includes(center + (at - FRAME.center()) / scale) {
                list.hint(Hint::Figure("."), Rect::around(at, CHARACTER), Color::WHITE);
            }
        }
        let running = dive
            .level()
            .currents(dive.cx.extras.signals)
            .flat_map(|(streams, _)| streams.iter().step_by(2));
        for stream in running.filter(|stream| seen.includes(stream.center)) {
            list.sprite(
                art::ARROW.frame(0, place(stream.center), 13.0).rotate(stream.direction.to_angle()),
            );
        }
        let mut mark = |at: Vec2, (art, frame, side, figure): (&Art, usize, f32, &str)| {
            if seen.includes(at) {
                list.sprite(art.frame(frame, place(at), side));
                list.hint(Hint::Symbol(figure), Rect::around(place(at), Vec2::splat(side)), GOLD);
            }
        };
        for (body, switch) in &mut world.query::<(&Body, &Switch)>() {
            mark(body.at, (&art::SWITCH, switch.woken.is_some().into(), 28.0, "{"));
        }
        for (origin, door, rock) in
            &mut world.query::<(&Origin, Option<&Door>, Option<&Breakable>)>()
        {
            let area =
                dive.level().placement(origin.0).and_then(Placement::device).and_then(Device::area);
            let Some(area) = area.filter(|_| rock.is_some() || door.is_some_and(Door::is_solid))
            else {
                continue;
            };
            let edge = nearest_in(area, fish.body.at).lerp(area.center(), 0.5);
            mark(
                edge,
                if rock.is_some() {
                    (&art::BOULDER, 0, 18.0, "%")
                } else {
                    (&art::GATE, 0, 18.0, "H")
                },
            );
        }
        for (body, prop) in &mut world.query::<(&Body, &Prop)>() {
            let icon = match *prop {
                Prop::Sign { .. } => continue,
                Prop::Checkpoint { active } => (&art::CHECKPOINT, usize::from(active), 30.0, "Y"),
                Prop::Pearl { key: true } => (&art::KEY, 0, 40.0, "$"),
                Prop::Pearl { key: false } => (&art::PEARL, 0, 30.0, "o"),
                Prop::Exit { open } => (&art::EXIT, open.into(), 44.0, "E"),
            };
            mark(body.at, icon);
        }
        for fish in team.iter().rev() {
            let (at, art) = (place(fish.body.at), art::fish(fish.player.stage, fish.seat()));
            list.outline(Rect::around(at, Vec2::splat(44.0)), 22.0, 2.5, Color::WHITE);
            list.sprite(art.frame(0, at, 48.0).flip(fish.body.facing.x < 0.0, false));
            let symbol = Hint::Symbol(["@", "&"][fish.seat()]);
            list.hint(symbol, Rect::around(at, Vec2::splat(30.0)), Color::WHITE);
        }
    });
}
