//! What holds for random layouts under random edits.

use std::ops::Range;

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::gui::Screen;
use anglerfish_core::input::Event;
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::Simulation;
use anglerfish_core::testkit::Player;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::desk::Desk;

/// A statement, in which `#` stands for a name of its own, with the statements in its block.
#[derive(Clone, Debug)]
struct Statement(String, Option<Vec<Statement>>);

fn statements() -> impl Strategy<Value = Vec<Statement>> {
    let number = || {
        let forms = select(&["N", "N", "N.5", "-N", "a+N", "N + a * 2", "a", "(a - N)", "a*2"][..]);
        (forms, 0..250_u32).prop_map(|(form, n)| form.replace('N', &n.to_string()))
    };
    let call = move |forms: &'static [&'static str]| {
        (select(forms), number(), number())
            .prop_map(|(form, x, y)| form.replace('X', &x).replace('Y', &y))
    };
    let leaf = call(&[
        "Button (X, Y, 120, 50, \"a;b\", name: #);",
        "Text (X,Y,\"é\",name:#);",
        "Panel (X, Y, 400, 300, name: #);",
        "Dot (X, Y, name: #);",
        "for (i in 0..2) { Meter (X, i*30+Y, 90, 20, name: #); }",
    ]);
    let statement =
        leaf.prop_map(|text| Statement(text, None)).prop_recursive(2, 8, 3, move |inner| {
            (call(&["Panel (X, Y, 500, 400, name: #)"]), prop::collection::vec(inner, 1..3))
                .prop_map(|(text, block)| Statement(text, Some(block)))
        });
    prop::collection::vec(statement, 1..5)
}

/// A file, and the lines of each named statement in it.
#[derive(Clone, Debug, Default)]
struct Source {
    text: String,
    lines: Vec<Range<usize>>,
}

impl Source {
    fn write(&mut self, block: &[Statement], depth: usize, step: &str) {
        let indent = step.repeat(depth);
        for Statement(text, children) in block {
            let number = self.lines.len();
            self.text += &[&indent, "// Above ", &number.to_string(), "\n"].concat();
            let first = self.text.lines().count();
            self.lines.push(first..first);
            self.text += &[&indent, &text.replace('#', &format!("\"c{number}\"")), "\n"].concat();
            if let Some(children) = children {
                self.text += &[&indent, "{\n"].concat();
                self.write(children, depth + 1, step);
                self.text += &[&indent, "}\n"].concat();
            }
            self.lines[number].end = self.text.lines().count();
        }
    }
}

fn source() -> impl Strategy<Value = Source> {
    let styles =
        (select(&["", "\u{feff}"][..]), select(&["\n", "\r\n"][..]), select(&["\t", "  "][..]));
    (statements(), styles).prop_map(|(block, (mark, line_end, step))| {
        let mut source =
            Source { text: format!("{mark}Main ()\n{{\n{step}let a = 20;\n"), lines: vec![] };
        source.write(&block, 1, step);
        source.text += "}\n\n/* Shared. */ Dot (x, y) { return Panel (x, y, 60, 60); }";
        Source { text: source.text.replace('\n', line_end), ..source }
    })
}

/// Something done to the selection.
#[derive(Clone, Debug)]
enum Edit {
    Keys(&'static str),
    Type(&'static str, String),
    /// Drags the selection, or else whatever is at the first point.
    Drag([f32; 2], [f32; 2]),
    Add(&'static str, [f32; 2]),
    Rows(usize, usize, f32),
    /// A row of the context menu.
    Command(&'static str),
    Paste(&'static str),
    Scrub(&'static str, f32),
    /// The animation at this place in its menu.
    Animate(usize),
    /// A control of the inspector's page of animations.
    Track(&'static str),
    /// A drag along the first row of the timeline.
    Bar(f32, f32),
    /// A click on the first key point of a path, or on the first place to add one.
    KeyPoint {
        adds: bool,
    },
    Handler,
    Color(Vec2),
    /// A statement typed at the end of `Main`'s first line.
    Source(&'static str),
}

fn point() -> impl Strategy<Value = [f32; 2]> {
    [0.0..700_f32, 0.0..600_f32]
}

fn edit_of_one() -> impl Strategy<Value = Edit> {
    let keys = ["right", "shift+up", "ctrl+down", "delete", "ctrl+d", "pageup", "shift+pagedown"];
    prop_oneof![
        3 => select(keys.to_vec()).prop_map(Edit::Keys),
        1 => (select(&["x", "w", "tooltip"][..]), "[0-9]{1,3}|[ -~]{1,8}").prop_map(|(name, text)| Edit::Type(name, text)),
        1 => (select(&["Button", "Panel"][..]), point()).prop_map(|(kind, at)| Edit::Add(kind, at)),
    ]
}

/// An edit that is one step of undo, and that may reach beyond the statement of the selection.
fn wider_edit() -> impl Strategy<Value = Edit> {
    let commands = [
        "Cut",
        "Paste",
        "Group",
        "Ungroup",
        "Wrap in a Row",
        "Wrap in a Column",
        "Wrap in a Grid",
        "Bring to front",
    ];
    let pastes = [
        "Text (1, 2, 3, name: \"c0\")",
        "Row (0, 0, 0, 0)\n{\n    Dot (0, 0); // Pasted\n}\n",
        "Main () { Go (); } Go () { }",
    ];
    prop_oneof![
        8 => select(commands.to_vec()).prop_map(Edit::Command),
        2 => select(&["ctrl+l", "ctrl+h"][..]).prop_map(Edit::Keys),
        2 => select(pastes.to_vec()).prop_map(Edit::Paste),
        1 => (select(&["x", "h", "alpha"][..]), -60.0..60_f32).prop_map(|(name, by)| Edit::Scrub(name, by)),
        3 => prop_oneof![0..11_usize, Just(10)].prop_map(Edit::Animate),
        2 => select(&["curve_bounce", "direction", "removeTrack"][..]).prop_map(Edit::Track),
        2 => (0.0..120_f32, 0.0..400_f32).prop_map(|(from, to)| Edit::Bar(from, to)),
        2 => any::<bool>().prop_map(|adds| Edit::KeyPoint { adds }),
        1 => Just(Edit::Handler),
        1 => (0.0..256_f32, 0.0..128_f32).prop_map(|(x, y)| Edit::Color(vec2(x, y))),
        1 => select(&[" Meter (5, 5, 50, 9);", " /* Typed */"][..]).prop_map(Edit::Source),
    ]
}

fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        4 => edit_of_one(),
        8 => wider_edit(),
        4 => select(&["tab", "tab tab", "shift+tab", "ctrl+a", "ctrl+c", "ctrl+z", "ctrl+y"][..]).prop_map(Edit::Keys),
        2 => (point(), point()).prop_map(|(from, to)| Edit::Drag(from, to)),
        1 => (0..6_usize, 0..6_usize, -14.0..14_f32).prop_map(|(from, to, down)| Edit::Rows(from, to, down)),
    ]
}

fn apply(desk: &mut Desk, edit: &Edit) {
    let has_selection = desk.user.control("pages").visible;
    match edit {
        Edit::Keys(keys) => _ = desk.keys(keys),
        Edit::Type(..)
        | Edit::Scrub(..)
        | Edit::Animate(_)
        | Edit::Track(_)
        | Edit::Handler
        | Edit::Color(_)
            if !has_selection => {}
        Edit::Type(name, text) => _ = desk.page(0).set(name, text),
        Edit::Drag(from, to) => _ = desk.drag(*from, *to),
        Edit::Add(kind, at) => _ = desk.add(kind, *at),
        Edit::Rows(from, to, down) => {
            let (from, to) = (desk.row("tree", *from), desk.row("tree", *to) + vec2(0.0, *down));
            desk.user.drag(from, to);
        }
        Edit::Command(label) => {
            // The menu stays open on a row that is disabled, and has other rows for a key point.
            if desk.keys("shift+f10").menu().iter().any(|it| it == label) {
                desk.pick(label);
            }
            if desk.user.control("menu").visible {
                desk.keys("escape");
            }
        }
        Edit::Paste(text) => _ = desk.paste(text),
        Edit::Scrub(name, by) => {
            let from =
                desk.page(0).scroll_to(name).user.control(&format!("grip_{name}")).rect.center();
            desk.user.drag(from, from + vec2(*by, 0.0));
        }
        Edit::Animate(at) => {
            let label = desk.page(1).click("animations").menu().remove(*at);
            desk.pick(&label);
        }
        Edit::Track(name) => {
            if desk.page(1).user.control("track").visible {
                desk.click(name);
            }
        }
        Edit::Bar(from, to) => {
            let start = desk.click("tracksTab").row("tracks", 0) + vec2(164.0, 0.0);
            desk.user.drag(start + vec2(*from, 0.0), start + vec2(*to, 0.0));
        }
        Edit::KeyPoint { adds } => {
            let point = |text| key_point(desk, text);
            if let Some((first, second)) = point("1").zip(point("2")) {
                desk.user.wait(30).click_at(if *adds { first.midpoint(second) } else { first });
                desk.keys(if *adds { "" } else { "delete" });
            }
        }
        Edit::Handler => {
            _ = desk.page(0).scroll_to("onClick").click("handler_onClick").keys("escape");
        }
        Edit::Color(at) => {
            let corner = desk
                .page(0)
                .scroll_to("color")
                .click("chip_color")
                .user
                .control("spectrum")
                .rect
                .min();
            desk.user.click_at(corner + *at);
            desk.keys("escape");
        }
        Edit::Source(text) => {
            desk.click("sourceTab")
                .click("source")
                .keys("ctrl+home down end")
                .write(text)
                .keys("escape");
        }
    }
}

/// Where the number of a key point is drawn on the canvas.
fn key_point(desk: &Desk, number: &str) -> Option<Vec2> {
    let (mut list, canvas) = (DrawList::new(), desk.user.control("canvas").rect.inflate(-30.0));
    desk.user.app().draw(&mut list, 0.0);
    list.labels()
        .find(|label| label.text.string == number && canvas.contains(label.text.rect.center()))
        .map(|label| label.text.rect.center())
}

/// The comments that a source was written with.
fn comments(text: &str) -> Vec<&str> {
    let mut comments: Vec<_> =
        text.lines().filter_map(|line| Some(line.split_once("// Above")?.1)).collect();
    comments.sort_unstable();
    comments
}

/// Returns how many steps that took.
fn undo_everything(desk: &mut Desk) -> usize {
    let mut steps = 0;
    desk.keys("escape escape");
    while desk.user.control("undo").enabled && steps < 999 {
        desk.keys("ctrl+z");
        steps += 1;
    }
    steps
}

/// Tabs to a control. Returns its place in draw order, and the number in its name.
fn select_one(desk: &mut Desk, pick: prop::sample::Index) -> (usize, usize) {
    let controls = desk.controls();
    let at = pick.index(controls.len());
    desk.keys(&"tab ".repeat(at + 1));
    (at, controls[at].name.as_ref().unwrap()[1..].parse().unwrap())
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default() })]

    #[test]
    fn the_saved_file_evaluates_to_the_canvas_and_undoing_everything_restores_every_byte(
        source in source(),
        edits in prop::collection::vec(any_edit(), 1..14),
    ) {
        let mut desk = Desk::open(&source.text);
        desk.keys("tab");
        for edit in &edits {
            apply(&mut desk, edit);
            prop_assert!(!desk.status().contains("expected"), "{}", desk.status());
        }
        let edited = desk.keys("ctrl+s").saved();
        // The editor compiles only what has changed, so this also checks that against a whole compile.
        let mut fresh = Screen::from_source(&edited).unwrap();
        fresh.advance(desk.user.app().canvas().time());
        prop_assert_eq!(fresh.controls(), desk.controls());
        prop_assert!(desk.user.app().interface().error().is_none());
        let breaks = edited.matches('\n').count();
        prop_assert!([0, breaks].contains(&edited.matches("\r\n").count()), "mixed line ends");

        let undone = undo_everything(&mut desk);
        prop_assert_eq!(desk.keys("ctrl+s").saved(), source.text);
        prop_assert_eq!(desk.keys(&"ctrl+y ".repeat(undone)).text(), edited);
    }

    #[test]
    fn each_edit_is_one_step_of_undo_and_loses_no_comment_but_with_its_control(
        source in source(),
        earlier in prop::collection::vec(any_edit(), 0..3),
        edits in prop::collection::vec(wider_edit(), 1..6),
    ) {
        let mut desk = Desk::open(&source.text);
        desk.keys("tab");
        for edit in &earlier {
            apply(&mut desk, edit);
        }
        for edit in &edits {
            let before = desk.text().to_owned();
            apply(&mut desk, edit);
            let after = desk.text().to_owned();
            if !matches!(edit, Edit::Command("Cut" | "Paste") | Edit::KeyPoint { adds: false }) {
                prop_assert_eq!(comments(&after), comments(&before));
            }
            if after != before {
                prop_assert_eq!(desk.keys("ctrl+z").text(), before);
                prop_assert_eq!(desk.keys("ctrl+y").text(), after);
            }
        }
    }

    #[test]
    fn grouping_and_ungrouping_move_nothing_and_keep_every_other_line(source in source(), pick: prop::sample::Index, all: bool) {
        let mut desk = Desk::open(&source.text);
        let (_, number) = select_one(&mut desk, pick);
        let places = |desk: &Desk| desk.controls().into_iter().filter_map(|it| Some((it.name?, it.rect))).collect::<Vec<_>>();
        let before = places(&desk);
        desk.keys(if all { "ctrl+a ctrl+g" } else { "ctrl+g" });
        prop_assert_eq!((desk.heading(), places(&desk)), ("Group".to_owned(), before.clone()), "{}", desk.status());
        let (old, own): (Vec<_>, _) = (source.text.split_inclusive('\n').collect(), &source.lines[number]);
        prop_assert!(all || (desk.text().starts_with(&old[..own.start].concat()) && desk.text().ends_with(&old[own.end..].concat())));
        desk.keys("ctrl+shift+g");
        prop_assert_eq!((places(&desk), desk.text().lines().count()), (before, old.len()));
    }

    #[test]
    fn a_copy_pasted_into_an_empty_file_makes_the_same_controls(source in source()) {
        let (mut from, mut to) = (Desk::open(&source.text), Desk::open(""));
        from.keys("ctrl+a ctrl+c");
        let is_in_sight = from.controls().iter().any(|control| !control.shown.is_empty());
        prop_assume!(is_in_sight);
        prop_assert_eq!(to.paste(&from.clipboard).controls(), from.controls(), "{}", to.text());
    }

    #[test]
    fn a_control_keeps_the_statement_that_finishes_it_wherever_it_goes(
        source in source(),
        pick: prop::sample::Index,
        edits in prop::collection::vec(prop_oneof![
            select(&["ctrl+d", "ctrl+c ctrl+v", "ctrl+x ctrl+v", "pageup", "shift+pagedown", "ctrl+g"][..]).prop_map(Edit::Keys),
            (0..6_usize, 0..6_usize, -12.0..12_f32).prop_map(|(from, to, down)| Edit::Rows(from, to, down)),
        ], 1..5),
    ) {
        let finish = |line: &str| match line.split('"').nth(3).filter(|_| line.contains("Button")) {
            Some(name) => format!("{line}{name}.enabled = false;{}", &line[line.trim_end().len()..]),
            None => line.to_owned(),
        };
        let mut desk = Desk::open(&source.text.split_inclusive('\n').map(finish).collect::<String>());
        select_one(&mut desk, pick);
        for edit in &edits {
            apply(&mut desk, edit);
            prop_assert!(!desk.status().contains("Not done"), "{}", desk.status());
            prop_assert!(desk.controls().iter().all(|it| it.enabled == (it.text.as_deref() != Some("a;b"))), "{}", desk.text());
        }
    }

    #[test]
    fn bytes_outside_the_edited_statement_are_unchanged(
        source in source(),
        pick: prop::sample::Index,
        edit in prop_oneof![3 => edit_of_one().prop_map(Ok), 1 => point().prop_map(Err)],
    ) {
        let mut desk = Desk::open(&source.text);
        let (at, number) = select_one(&mut desk, pick);
        let control = desk.controls().swap_remove(at);
        prop_assume!(edit.is_ok() || !control.shown.inflate(-8.0).is_empty());
        let edit = edit.unwrap_or_else(|to| Edit::Drag(control.shown.center().into(), to));
        apply(&mut desk, &edit);

        // A panel that gains a block loses its `;`.
        let lines = |text: &str| -> Vec<String> {
            let plain = |line: &str| if line.contains("400, 300") { line.replace(';', "") } else { line.into() };
            text.split_inclusive('\n').map(plain).collect()
        };
        let (mut kept, new) = (lines(&source.text), lines(desk.text()));
        let own = match (&edit, source.lines[number].clone()) {
            (Edit::Add(..), _) => 0..0,
            // A dot's size is written in its function, on the last line.
            (Edit::Keys("ctrl+down") | Edit::Type("w", _), own) if kept[own.start].contains("Dot") => {
                kept.len() - 1..kept.len()
            }
            (_, own) => own,
        };
        prop_assert!(new.len() <= kept.len() + own.len() + 3, "{}", desk.text());
        kept.drain(own);
        let mut rest = new.iter();
        prop_assert!(kept.iter().all(|line| rest.any(|other| other == line)), "{}", desk.text());
    }

    #[test]
    fn a_nudge_moves_its_control_exactly_and_no_other_statement(source in source(), pick: prop::sample::Index) {
        let mut desk = Desk::open(&source.text);
        let (at, number) = select_one(&mut desk, pick);
        let (before, own) = (desk.controls(), &source.lines[number]);
        let after = desk.keys("left shift+down").controls();
        prop_assert_ne!(before[at].rect, after[at].rect);
        for (old, new) in before.iter().zip(&after) {
            let made_at = source.lines[old.name.as_ref().unwrap()[1..].parse::<usize>().unwrap()].start;
            let by = if own.contains(&made_at) { vec2(-1.0, 10.0) } else { vec2(0.0, 0.0) };
            prop_assert_eq!(new.rect.min(), old.rect.min() + by);
        }
    }

    #[test]
    fn no_input_breaks_the_layout_or_cannot_be_undone(source in source(), script in Player::restless().scripts(400)) {
        let mut desk = Desk::open(&source.text);
        desk.keys("tab");
        // Anything can be typed in the source pane, and only that may leave errors.
        let mut has_typed = false;
        for input in script.snapshots() {
            desk.user.app_mut().step(&input);
            has_typed |= desk.user.control("source").focused;
        }
        desk.user.send([Event::Blur]);
        prop_assert!(has_typed || Screen::from_source(desk.text()).is_ok(), "{}", desk.text());
        prop_assert!(desk.user.app().interface().error().is_none());
        undo_everything(&mut desk);
        prop_assert_eq!(desk.text(), source.text);
    }

    #[test]
    fn a_restored_editor_goes_the_same_way(source in source(), edits in prop::collection::vec(any_edit(), 1..4)) {
        let mut desk = Desk::open(&source.text);
        let start = desk.user.app().snapshot().unwrap();
        for edit in &edits {
            apply(&mut desk, edit);
        }
        let mut again = desk.user.app().clone();
        again.restore(&start);
        desk.user.script().snapshots().for_each(|input| again.step(&input));
        prop_assert_eq!(again.state_hash(), desk.user.app().state_hash());
    }
}
