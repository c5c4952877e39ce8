//! Files that a tick reads by request.

use std::sync::Arc;

use anglerfish_core::assets::{Bundle, FileError, Files};
use anglerfish_core::gui::Viewer;
use anglerfish_core::input::{Event, Key, Notice};
use anglerfish_core::runner::{RequestedFiles, Runner};
use anglerfish_core::sim::Request;

use crate::{Logger, millis, runner};

/// Stands for a disk, which no tick may touch.
struct Forbidden;

impl Files for Forbidden {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        panic!("a tick read {path} itself")
    }
}

fn reader() -> Runner<Box<Logger>> {
    let files = Arc::new(RequestedFiles::new(Arc::new(Forbidden)));
    runner(Logger { files: Some(files.clone()), ..Logger::default() }).with_files(files)
}

fn answer(disk: &Bundle, path: String) -> Event {
    Event::Notice(match disk.read(&path) {
        Ok(bytes) => Notice::Read { path, bytes },
        Err(error) => Notice::ReadFailed { path, cause: error.cause },
    })
}

/// Steps a tick with these events, answers its reads at once, and gives all its requests.
fn step(runner: &mut Runner<Box<Logger>>, disk: &Bundle, events: &[Event]) -> Vec<Request> {
    let mut served = Vec::new();
    runner.extend(events.to_vec());
    assert!(runner.step(|request| {
        served.push(request.clone());
        if let Request::Read(path) = request { Some(answer(disk, path)) } else { None }
    }));
    served
}

fn open(path: &str) -> Event {
    Event::Text(path.into())
}

#[test]
fn a_chain_of_files_is_read_in_one_tick_whose_requests_happen_once() {
    let (mut runner, disk) = (reader(), Bundle::new().with("a", "see b").with("b", "pearl"));
    let served = step(&mut runner, &disk, &[Event::KeyDown(Key::P), open("a")]);
    assert_eq!(served, [Request::Read("a".into()), Request::Read("b".into()), Request::Paste]);
    step(&mut runner, &disk, &[]);
    assert_eq!((runner.app().tick, &runner.app().log[..]), (2, &["0 read pearl".to_owned()][..]));
}

#[test]
fn each_tick_gets_a_file_as_it_is_then() {
    let mut runner = reader();
    step(&mut runner, &Bundle::new(), &[open("a")]);
    step(&mut runner, &Bundle::new().with("a", "old"), &[open("a")]);
    step(&mut runner, &Bundle::new().with("a", "new"), &[open("a")]);
    assert_eq!(runner.app().log, ["0 a: no such file", "1 read old", "2 read new"]);
}

#[test]
fn the_app_stands_still_until_a_late_answer_and_loses_no_event() {
    let (mut runner, mut served) = (reader(), Vec::new());
    runner.push(open("a"));
    for now in [100, 200] {
        runner.advance(millis(now), |request| {
            served.push(request);
            None
        });
        runner.push(Event::Wheel(1.0));
    }
    assert_eq!((runner.app().tick, served), (0, vec![Request::Read("a".into())]));
    assert!(runner.app().log.is_empty());

    runner.push(answer(&Bundle::new().with("a", "pearl"), "a".into()));
    runner.advance(millis(234), |_| None);
    assert_eq!(runner.app().log, ["0 read pearl", "1 Wheel(1.0)", "1 Wheel(1.0)"]);
    assert_eq!(runner.app().tick, 2);
}

#[test]
fn an_app_that_asks_for_a_file_itself_gets_the_notice() {
    let (mut runner, disk) = (reader(), Bundle::new().with("own", [7]));
    step(&mut runner, &disk, &[Event::KeyDown(Key::R)]);
    step(&mut runner, &disk, &[]);
    assert_eq!(runner.app().log, [r#"1 Notice(Read { path: "own", bytes: [7] })"#]);
}

#[test]
fn outside_a_tick_files_are_read_directly() {
    let files = Arc::new(RequestedFiles::new(Arc::new(Bundle::new().with("a", "direct"))));
    let app = Logger { files: Some(files.clone()), ..Logger::default() };
    step(&mut runner(app).with_files(files.clone()), &Bundle::new(), &[open("a")]);
    assert_eq!(&*files.read("a").unwrap(), b"direct");
}

/// How many times the tick that reloads `a.gui` has to wait for files.
fn waits_of_a_reload(before: Bundle, after: &Bundle) -> usize {
    let files = Arc::new(RequestedFiles::new(Arc::new(before)));
    let mut viewer = Viewer::open(files.clone(), "a.gui", None).unwrap();
    let mut runner = Runner::new(&mut viewer).with_files(files);
    runner.push(Event::Notice(Notice::Changed("a.gui".into())));
    for waits in 0..100 {
        let mut answers = Vec::new();
        let has_stepped = runner.step(|request| {
            answers.extend(if let Request::Read(path) = request {
                Some(answer(after, path))
            } else {
                None
            });
            None
        });
        if has_stepped {
            assert_eq!(runner.app().screen().error(), None);
            return waits;
        }
        runner.extend(answers);
    }
    panic!("the tick never ran")
}

#[test]
fn a_reload_asks_for_the_files_of_a_theme_together() {
    let mut dot = Vec::new();
    png::Encoder::new(&mut dot, 1, 1).write_header().unwrap().write_image_data(&[0]).unwrap();
    let mut themed =
        Bundle::new().with("a.gui", r#"Main () { Group (0, 0, 9, 9, theme: "t.toml"); }"#);
    let mut tables = Vec::new();
    for n in 0..20 {
        tables.push(format!(
            "[Button.s{n}.hover]\npicture = '{n}'\nsound = '{n}.wav'\nfont = ['sans']"
        ));
        themed = themed.with(format!("{n}.png"), dot.clone()).with(format!("{n}.wav"), [0]);
    }
    let themed = themed.with("t.toml", tables.join("\n"));
    // For the layout, the theme, and what the theme names.
    assert_eq!(waits_of_a_reload(Bundle::new().with("a.gui", "Main () {}"), &themed), 3);
    assert_eq!(waits_of_a_reload(themed.clone(), &themed), 1);
}
