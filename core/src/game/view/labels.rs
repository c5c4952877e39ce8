//! Words in the water: the length of a chain, an ambush, and what a shut exit needs.

use std::fmt::Write;
use std::sync::LazyLock;

use super::props::GOLD;
use crate::draw::{Align, Camera, Color, DrawList, Font, Rect, Text};
use crate::game::Dive;
use crate::game::happening::HappeningKind;
use crate::game::objective::Objective;
use crate::game::objects::{Body, Prop};
use crate::math::{Vec2, smoothstep, vec2};
use crate::time::TICK_SECONDS;

pub(super) fn draw(dive: &Dive, camera: Camera, list: &mut DrawList, blend: f32) {
    let mut words = String::new();
    let chained = dive.cx.happenings.iter().rev().find_map(|it| match it.kind {
        HappeningKind::Chained(links) => {
            Some((links, it.body.at, (dive.tick() - it.tick).seconds()))
        }
        _ => None,
    });
    if let Some((links, at, age)) = chained.filter(|(.., age)| *age < 0.9) {
        let age = age + blend * TICK_SECONDS;
        _ = write!(words, "×{links}");
        let at = camera.to_canvas(at) + Vec2::NEG_Y * (46.0 + 34.0 * age);
        write(list, &words, at, 26.0 + 2.0 * links.min(9) as f32, smoothstep(0.9, 0.6, age));
    }

    let ambush = dive.cx.happenings.iter().rfind(|it| it.kind == HappeningKind::Ambushed);
    if let Some(ambush) = ambush.filter(|it| (dive.tick() - it.tick).seconds() < 0.9) {
        let age = (dive.tick() - ambush.tick).seconds() + blend * TICK_SECONDS;
        let at = camera.to_canvas(ambush.body.at) + Vec2::Y * (56.0 - 14.0 * age);
        write(list, "Ambush!", at, 22.0, smoothstep(0.9, 0.6, age));
    }

    for (exit, prop) in &mut dive.world.query::<(&Body, &Prop)>() {
        if *prop == (Prop::Exit { open: false }) && camera.view().inflate(100.0).contains(exit.at) {
            let needs = Objective::of(&dive.world, &dive.cx).words();
            write(
                list,
                &needs,
                camera.to_canvas(exit.at + Vec2::NEG_Y * exit.radius * 2.2),
                24.0,
                1.0,
            );
        }
    }
}

fn write(list: &mut DrawList, words: &str, center: Vec2, size: f32, alpha: f32) {
    static FONT: LazyLock<Option<Font>> = LazyLock::new(|| Font::built_in("display"));
    let text =
        Text::new(words, Rect::around(center, vec2(480.0, 60.0))).size(size).align(Align::Center);
    let text = text.color(GOLD.fade(alpha)).outline(Color::hex(0x10_08_18).fade(alpha), 2.0);
    list.text(match &*FONT {
        Some(font) => text.font(font),
        None => text,
    });
}
