//! The map of an exploration.

use super::coverage::{Coverage, Square};
use super::finding::Finding;
use super::landmark::Landmark;
use crate::collision::Collider;
use crate::draw::{Camera, Canvas, Color, DrawList, Projection, Rect, Text, measure};
use crate::math::{Vec2, max, vec2};

/// In pixels: the most room for the level, the space around it, and the strip for the legend.
const ROOM: Vec2 = vec2(1840.0, 1400.0);
const MARGIN: f32 = 40.0;
const LEGEND: f32 = 84.0;
const NARROWEST: f32 = 1100.0;

const PAPER: Color = Color::hex(0x0B_121C);
const OPEN: Color = Color::hex(0x11_1B29);
const WALL: Color = Color::hex(0x4A_5463);
const VISITED: Color = Color::hex(0x1C_5A80);
const REGION: Color = Color::hex(0x6B_3568);
const PATH: Color = Color::hex(0xFF_D166);
const LOSS: Color = Color::hex(0xFF_5A4E);
const MISSED: Color = Color::hex(0xFF_7BE5);
const SUSPECT: Color = Color::hex(0xFF_9F40);
const FAULT: Color = Color::hex(0x7C_FF8A);
const INK: Color = Color::hex(0xE6_EDF3);

/// What only the map needs of a search. All of it is in world units.
#[derive(Clone)]
pub(super) struct Survey {
    pub bounds: Rect,
    pub walls: Vec<Collider>,
    pub coverage: Coverage,
    /// The squares of the regions that were never entered.
    pub unentered: Vec<Square>,
    pub landmarks: Vec<Landmark>,
    /// The player's way to the goal, or else to the highest score.
    pub path: Vec<Vec2>,
}

impl Survey {
    fn zoom(&self) -> f32 {
        (ROOM / self.bounds.size().max(Vec2::ONE))
            .min(Vec2::splat(64.0 / self.coverage.side()))
            .min_element()
    }

    pub(super) fn canvas(&self) -> Canvas {
        let size = self.bounds.size() * self.zoom() + 2.0 * MARGIN;
        Canvas::smooth(max(NARROWEST, size.x) as u16, (size.y + LEGEND) as u16)
    }
}

pub(super) struct Picture<'a> {
    pub survey: &'a Survey,
    pub unreached: &'a [Landmark],
    pub dead_ends: &'a [Finding],
    pub faults: &'a [Finding],
    pub headline: &'a str,
    pub is_won: bool,
}

/// Draws a sign of the legend at a point of the canvas.
type Mark = fn(&mut DrawList, Vec2);

impl Picture<'_> {
    pub(super) fn draw(&self, list: &mut DrawList) {
        let Survey { bounds, walls, coverage, unentered, landmarks, path } = self.survey;
        let zoom = self.survey.zoom();
        let camera = Camera { center: bounds.center() + vec2(0.0, LEGEND / 2.0 / zoom), zoom };
        let projection = Projection::new(camera, list.canvas());
        let place = |at: Vec2| projection.to_canvas(at);
        // Whole pixels leave no seam between neighbours.
        let area = |rect: Rect| {
            let (from, to) = (place(rect.min()).round(), place(rect.max()).round());
            Rect::around((from + to) / 2.0, to - from)
        };

        list.fill(list.canvas().rect(), PAPER);
        list.fill(area(*bounds), OPEN);
        let visited = coverage.visited.keys().map(|square| (square, VISITED));
        for (&square, color) in visited.chain(unentered.iter().map(|square| (square, REGION))) {
            list.fill(area(coverage.rect(square)), color);
        }
        for wall in walls {
            let is_upright = |it: [Vec2; 4]| it[0].x == it[1].x || it[0].y == it[1].y;
            if wall.shape.corners().is_some_and(is_upright) {
                list.fill(area(wall.bounds()), WALL);
            } else {
                list.through(camera, |list| wall.fill(list, WALL));
            }
        }
        let path: Vec<Vec2> = path.iter().map(|&at| place(at)).collect();
        for step in path.windows(2) {
            list.line(step[0], step[1], 2.0, PATH);
        }
        coverage.losses.iter().for_each(|&it| loss(list, place(coverage.rect(it).center())));
        landmarks.iter().filter_map(|it| it.area).for_each(|it| touched(list, place(it.center())));

        let mut labels = Labels::default();
        for (at, name) in [(path.first(), "start"), (path.last().filter(|_| self.is_won), "goal")] {
            if let Some(&at) = at {
                list.disc(at, 6.0, PATH);
                labels.add(list, at, name, PATH);
            }
        }
        for rect in self.dead_ends.iter().filter_map(|it| it.area) {
            list.outline(area(rect).inflate(3.0), 4.0, 2.5, SUSPECT);
            labels.add(list, area(rect).min(), "no way on?", SUSPECT);
        }
        for (number, rect) in (1..).zip(self.faults).filter_map(|(n, it)| Some((n, it.area?))) {
            fault(list, place(rect.center()));
            labels.add(list, place(rect.center()), &format!("fault {number}"), FAULT);
        }
        for (landmark, rect) in self.unreached.iter().filter_map(|it| Some((it, it.area?))) {
            let Landmark { class, id, name, .. } = landmark;
            let name = if *id == 0 { format!("{class} {name}") } else { format!("{class} {id}") };
            missed(list, place(rect.center()));
            labels.add(list, place(rect.center()), name.trim(), MISSED);
        }
        self.legend(list);
    }

    fn legend(&self, list: &mut DrawList) {
        let size = list.canvas().size();
        let row =
            |index: f32| Rect::new(MARGIN, size.y - LEGEND - 14.0 + 40.0 * index, size.x, 34.0);
        list.text(Text::new(self.headline, row(0.0)).size(20.0).bold(true).color(INK));
        let path = if self.is_won { "Winning path" } else { "Furthest path" };
        let entries: [(&str, Mark); 8] = [
            ("Reached", |list, at| list.fill(Rect::around(at, Vec2::splat(16.0)), VISITED)),
            ("Not entered", |list, at| list.fill(Rect::around(at, Vec2::splat(16.0)), REGION)),
            (path, |list, at| list.fill(Rect::around(at, vec2(18.0, 3.0)), PATH)),
            ("Died", loss),
            ("Touched", touched),
            ("Missed", missed),
            ("No way on?", |list, at| {
                list.outline(Rect::around(at, Vec2::splat(16.0)), 4.0, 2.5, SUSPECT);
            }),
            ("Fault", fault),
        ];
        let mut row = row(1.0);
        for (name, mark) in entries {
            mark(list, vec2(row.x + 9.0, row.center().y));
            list.text(Text::new(name, Rect { x: row.x + 26.0, ..row }).size(16.0).color(INK));
            row.x += measure(name, 16.0, false).x + 50.0;
        }
    }
}

/// The places that labels have taken, so that none covers another.
#[derive(Default)]
struct Labels(Vec<Rect>);

impl Labels {
    /// Writes `text` by a point, unless there is no room.
    fn add(&mut self, list: &mut DrawList, at: Vec2, text: &str, color: Color) {
        let (size, canvas) = (measure(text, 15.0, true) + 4.0, list.canvas().rect());
        let sides = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
        let mut rects =
            sides.into_iter().map(|side| Rect::around(at + side * (size / 2.0 + 10.0), size));
        let is_free = |rect: &Rect| {
            canvas.contains(rect.min())
                && canvas.contains(rect.max())
                && self.0.iter().all(|taken| taken.intersect(*rect).is_empty())
        };
        if let Some(rect) = rects.find(is_free) {
            list.text(Text::new(text, rect).size(15.0).bold(true).color(color).outline(PAPER, 2.0));
            self.0.push(rect);
        }
    }
}

fn loss(list: &mut DrawList, at: Vec2) {
    for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
        list.line(at - arm, at + arm, 2.0, LOSS);
    }
}

fn touched(list: &mut DrawList, at: Vec2) {
    list.disc(at, 3.0, INK);
}

fn missed(list: &mut DrawList, at: Vec2) {
    list.disc(at, 4.0, MISSED);
    list.outline(Rect::around(at, Vec2::splat(18.0)), 9.0, 2.0, MISSED);
}

fn fault(list: &mut DrawList, at: Vec2) {
    list.polygon(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * 9.0), FAULT);
}
