//! The panel that lists the fields of the tick on show.

use std::collections::BTreeSet;

use super::layout::{self, Sheet};
use super::style::{ACCENT, MUTED};
use crate::draw::{Canvas, Color, DrawList, Hint, Rect, Text};
use crate::input::{Button, Event, InputSnapshot, Key};
use crate::sim::fields::join;
use crate::sim::{Fields, Node};
use crate::time::Tick;

const KEYS: &str = "Up Down pick   Enter open";

#[derive(Clone, Default)]
pub(super) struct Inspector {
    pub(super) is_open: bool,
    /// The tick on show, its fields, and those of the tick before.
    shown: Option<(Tick, Fields, Fields)>,
    /// The paths of the groups that are unfolded.
    unfolded: BTreeSet<String>,
    rows: Vec<Row>,
    chosen: usize,
    /// The first row in view.
    top: usize,
}

#[derive(Clone)]
struct Row {
    path: String,
    depth: usize,
    text: String,
    /// It, or something in it, differs from the tick before.
    has_changed: bool,
}

impl Inspector {
    /// Whether it takes this event from the viewer.
    pub(super) fn takes(&self, event: &Event) -> bool {
        let (Event::KeyDown(key) | Event::KeyRepeat(key)) = event else { return false };
        self.is_open && matches!(key, Key::Up | Key::Down)
    }

    pub(super) fn tick(&self) -> Option<Tick> {
        self.shown.as_ref().map(|(tick, ..)| *tick)
    }

    /// Lists another tick. What has changed is marked if it follows the last one.
    pub(super) fn show(&mut self, tick: Tick, fields: Fields) {
        let before = match self.shown.take() {
            Some((last, before, _)) if last + Tick(1) == tick => before,
            Some(_) => fields.clone(),
            None => {
                // The first group is usually the player.
                let mut all = fields.0.members().iter();
                let first = all.find(|(_, node)| !node.members().is_empty());
                self.unfolded.extend(first.map(|(name, _)| name.clone()));
                fields.clone()
            }
        };
        self.shown = Some((tick, fields, before));
        self.list();
    }

    pub(super) fn step(&mut self, input: &InputSnapshot, canvas: Canvas) {
        let sheet = layout::sheet(canvas);
        let page = sheet.rows as isize;
        for (event, _) in input.events() {
            match *event {
                Event::KeyDown(Key::Enter) => self.fold(),
                Event::KeyDown(key) | Event::KeyRepeat(key) => self.choose(match key {
                    Key::Up => -1,
                    Key::Down => 1,
                    Key::PageUp => -page,
                    Key::PageDown => page,
                    _ => 0,
                }),
                Event::Wheel(notches) => {
                    let rows = (-3.0 * notches).round() as isize;
                    self.top = self.top.saturating_add_signed(rows);
                    self.choose(rows);
                }
                Event::ButtonDown(Button::Left) => {
                    let is_hit = |&line: &usize| {
                        input.pointer().is_some_and(|at| sheet.row(line).contains(at))
                    };
                    let line = (0..sheet.rows).find(is_hit);
                    if let Some(row) =
                        line.map(|line| self.top + line).filter(|&it| it < self.rows.len())
                    {
                        self.chosen = row;
                        self.fold();
                    }
                }
                _ => {}
            }
        }
        self.choose(0);
        let lowest = self.chosen.min(self.rows.len().saturating_sub(sheet.rows));
        self.top = self.top.min(lowest).max((self.chosen + 1).saturating_sub(sheet.rows));
    }

    fn choose(&mut self, by: isize) {
        self.chosen = self.chosen.saturating_add_signed(by).min(self.rows.len().saturating_sub(1));
    }

    /// Folds or unfolds the chosen row.
    fn fold(&mut self) {
        if let Some(Row { path, .. }) = self.rows.get(self.chosen) {
            if !self.unfolded.remove(path) {
                self.unfolded.insert(path.clone());
            }
            self.list();
        }
    }

    fn list(&mut self) {
        self.rows.clear();
        if let Some((_, now, before)) = &self.shown {
            add_rows(&mut self.rows, &self.unfolded, ("", 0), &now.0, Some(&before.0));
        }
    }

    pub(super) fn draw(&self, list: &mut DrawList) {
        let sheet @ Sheet { area, type_size, .. } = layout::sheet(list.canvas());
        list.fill(area, Color::hex(0x06_0C14).fade(0.88));
        list.hint(Hint::Panel, area, MUTED);
        let write = |list: &mut DrawList, text: &str, row: Rect, depth: usize, color: Color| {
            let row = Rect { x: row.x + type_size * (0.6 + depth as f32), ..row };
            list.text(Text::new(text, row).size(type_size).color(color));
        };
        list.clipped(area, |list| {
            for (line, (index, row)) in
                self.rows.iter().enumerate().skip(self.top).take(sheet.rows).enumerate()
            {
                if index == self.chosen {
                    list.fill(sheet.row(line), MUTED.fade(0.25));
                    list.hint(Hint::Focus, sheet.row(line), MUTED);
                }
                let color = if row.has_changed { ACCENT } else { Color::WHITE };
                if row.has_changed {
                    list.hint(
                        Hint::Symbol("*"),
                        Rect { w: type_size * 0.6, ..sheet.row(line) },
                        color,
                    );
                    list.fill(Rect { w: type_size * 0.25, ..sheet.row(line) }.inflate(-1.0), color);
                }
                write(list, &row.text, sheet.row(line), row.depth, color);
            }
            write(list, KEYS, sheet.row(sheet.rows), 0, MUTED);
        });
        if self.rows.len() > sheet.rows {
            let unit = sheet.row(0).h * sheet.rows as f32 / self.rows.len() as f32;
            let (width, height) = (type_size / 4.0, unit * sheet.rows as f32);
            list.fill(
                Rect::new(area.max().x - width, unit * self.top as f32, width, height),
                MUTED,
            );
        }
    }
}

/// Adds the members of the group at `path`, and those of each that is unfolded.
fn add_rows(
    rows: &mut Vec<Row>,
    unfolded: &BTreeSet<String>,
    (path, depth): (&str, usize),
    group: &Node,
    before: Option<&Node>,
) {
    let before = before.map(Node::by_name).unwrap_or_default();
    for (name, node) in group.members() {
        let (path, before) = (join(path, name), before.get(name.as_str()).copied());
        let is_unfolded = unfolded.contains(&path);
        let text = match node.members().len() {
            0 => format!("{name}: {}", node.summary()),
            _ if is_unfolded => format!("− {name}"),
            count => format!("+ {name} ({count})"),
        };
        rows.push(Row { path: path.clone(), depth, text, has_changed: before != Some(node) });
        if is_unfolded {
            add_rows(rows, unfolded, (&path, depth + 1), node, before);
        }
    }
}
