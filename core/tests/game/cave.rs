//! Small levels drawn as text.

use std::fmt::Write;

use anglerfish_core::assets::{Bundle, FileError};
use anglerfish_core::game::{Controls, Dive, Level};
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::Simulation;

/// A map of 32-pixel tiles. `#` is rock, `@` the player and `E` the exit; any other letter is the
/// object that `legend` gives it, as its class and then its properties: `"trap kind=vent"`.
/// The legend's entry for `'!'` holds the map's own properties.
pub(crate) fn tmx(rows: &[&str], legend: &[(char, &str)]) -> String {
    let legend = [legend, &[('@', "player"), ('E', "exit"), ('!', "")]].concat();
    let meaning = |letter: char| {
        let (_, words) = legend.iter().find(|(known, _)| *known == letter)?;
        let mut properties = String::new();
        for (name, value) in words.split(' ').filter_map(|word| word.split_once('=')) {
            write!(properties, r#"<property name="{name}" value="{value}"/>"#).unwrap();
        }
        Some((words.split(' ').next()?, format!("<properties>{properties}</properties>")))
    };
    let (mut cells, mut objects) = (Vec::new(), String::new());
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            cells.push(if letter == '#' { "1" } else { "0" });
            if let Some((class, properties)) = meaning(letter) {
                let (x, y) = (x * 32 + 16, y * 32 + 16);
                writeln!(
                    objects,
                    r#"<object class="{class}" x="{x}" y="{y}">{properties}</object>"#
                )
                .unwrap();
            }
        }
    }
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        "<map orientation=\"orthogonal\" {size} tilewidth=\"32\" tileheight=\"32\">{}\n\
         <layer name=\"Walls\" {size}><data encoding=\"csv\">{}</data></layer><objectgroup>\n{objects}</objectgroup></map>",
        meaning('!').unwrap().1,
        cells.join(","),
    )
}

pub(crate) fn load(tmx: &str) -> Result<Level, FileError> {
    Level::load(&Bundle::new().with("cave.tmx", tmx), "cave.tmx")
}

pub(crate) fn dive(rows: &[&str], legend: &[(char, &str)]) -> Dive {
    Dive::new(&load(&tmx(rows, legend)).unwrap(), 1).unwrap()
}

/// One row of a cave, with four rows of open water above it and below.
pub(crate) fn open_water(row: &str, legend: &[(char, &str)]) -> Dive {
    let water = ".".repeat(row.len());
    let mut rows = [water.as_str(); 9];
    rows[4] = row;
    dive(&rows, legend)
}

/// A map of one row in a corridor three tiles high. A device in it, two tiles wide, blocks it.
pub(crate) fn corridor_tmx(row: &str, legend: &[(char, &str)]) -> String {
    let water = ".".repeat(row.len());
    tmx(&[&water, row, &water], legend)
}

pub(crate) fn corridor(row: &str, legend: &[(char, &str)]) -> Dive {
    Dive::new(&load(&corridor_tmx(row, legend)).unwrap(), 1).unwrap()
}

pub(crate) fn hold(dive: &mut Dive, controls: Controls, ticks: u32) {
    (0..ticks).for_each(|_| dive.step(&controls));
}

pub(crate) fn swim(dive: &mut Dive, direction: Vec2, ticks: u32) {
    hold(dive, Controls::swim(direction), ticks);
}

pub(crate) fn wait(dive: &mut Dive, ticks: u32) {
    hold(dive, Controls::default(), ticks);
}

/// Presses one of the buttons of [`Controls`] for a tick.
pub(crate) fn press(dive: &mut Dive, button: fn(&mut Controls) -> &mut bool) {
    let mut controls = Controls::default();
    *button(&mut controls) = true;
    dive.step(&controls);
}
