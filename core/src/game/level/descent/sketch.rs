//! A map that is dug out of solid rock, and written as Tiled's XML. Lengths are in tiles.

use std::fmt::Write;

use crate::math::{Vec2, vec2};

const TILE: f32 = 32.0;

/// Names and values, none of which needs escaping.
pub(super) type Properties<'a> = &'a [(&'a str, &'a str)];

pub(super) struct Sketch {
    width: usize,
    rock: Vec<bool>,
    objects: Vec<String>,
}

impl Sketch {
    pub(super) fn solid(width: usize, height: usize) -> Self {
        Self { width, rock: vec![true; width * height], objects: Vec::new() }
    }

    /// Clears each tile whose middle `is_dug`.
    fn dig(&mut self, is_dug: impl Fn(Vec2) -> bool) {
        for (index, rock) in self.rock.iter_mut().enumerate() {
            *rock &= !is_dug(vec2((index % self.width) as f32, (index / self.width) as f32) + 0.5);
        }
    }

    pub(super) fn dig_oval(&mut self, center: Vec2, half: Vec2) {
        self.dig(|at| ((at - center) / half).length_squared() < 1.0);
    }

    pub(super) fn dig_box(&mut self, center: Vec2, half: Vec2) {
        self.dig(|at| (at - center).abs().cmplt(half).all());
    }

    /// The last place in the water straight down from `at`.
    pub(super) fn floor_below(&self, at: Vec2) -> Vec2 {
        let column =
            self.rock.iter().skip(at.y as usize * self.width + at.x as usize).step_by(self.width);
        vec2(
            at.x.floor() + 0.5,
            at.y.floor() + column.take_while(|rock| !**rock).count() as f32 - 0.9,
        )
    }

    pub(super) fn point(&mut self, class: &str, at: Vec2, properties: Properties<'_>) {
        self.area(class, at, Vec2::ZERO, properties);
    }

    pub(super) fn area(
        &mut self,
        class: &str,
        center: Vec2,
        size: Vec2,
        properties: Properties<'_>,
    ) {
        let [[x, y], [w, h]] =
            [center - size / 2.0, size].map(|it| (it * TILE).as_ivec2().to_array());
        let (id, properties) = (self.objects.len() + 1, xml(properties));
        self.objects.push(format!(
            r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{w}" height="{h}">{properties}</object>"#
        ));
    }

    pub(super) fn finish(self, properties: Properties<'_>) -> String {
        let size = format!(r#"width="{}" height="{}""#, self.width, self.rock.len() / self.width);
        let cells: Vec<&str> = self.rock.iter().map(|&rock| if rock { "1" } else { "0" }).collect();
        let (tile, coral) = (r#"tilewidth="32" tileheight="32""#, xml(&[("coral", "true")]));
        format!(
            "<map orientation=\"orthogonal\" {size} {tile}>{}\n\
             <tileset firstgid=\"1\" name=\"coral\" {tile} tilecount=\"1\">{coral}</tileset>\n\
             <layer name=\"walls\" {size}><data encoding=\"csv\">{}</data></layer>\n\
             <objectgroup name=\"objects\">\n{}\n</objectgroup></map>\n",
            xml(properties),
            cells.join(","),
            self.objects.join("\n"),
        )
    }
}

fn xml(properties: Properties<'_>) -> String {
    let mut xml = String::from("<properties>");
    for (name, value) in properties {
        _ = write!(xml, r#"<property name="{name}" value="{value}"/>"#);
    }
    xml + "</properties>"
}
