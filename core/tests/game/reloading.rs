use std::sync::{Arc, Mutex};

use anglerfish_core::assets::{Bundle, FileError, Files};
use anglerfish_core::game::{Game, Level, SavedData};
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::testkit::Harness;

use crate::cave::tmx;
use crate::user::{SETTLE, User, choose, state};

#[derive(Default)]
struct Disk(Mutex<Bundle>);

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }
}

impl Disk {
    fn with(path: &str, text: &str) -> (Arc<Self>, Game) {
        let disk = Arc::new(Self(Mutex::new(Bundle::new().with(path, text))));
        (disk.clone(), Game::new(1, SavedData::default()).unwrap().with_files(disk))
    }

    fn save<'a>(&self, user: &'a mut User, path: &str, text: &str) -> &'a mut User {
        self.0.lock().unwrap().insert(path, text.as_bytes());
        user.send([Event::Notice(Notice::Changed(path.to_owned()))]).wait(SETTLE)
    }
}

#[test]
fn a_screen_from_a_folder_reloads_and_a_broken_save_keeps_the_last_good_one() {
    let start = |label: &str| {
        format!(
            "Include (\"parts.gui\");\nMain () {{ Choice (0, 0, 200, \"{label}\", \"options\"); }}"
        )
    };
    let (disk, game) = Disk::with("mine/start.gui", &start("First"));
    let mut user = Harness::new(game.override_screens("mine"));
    assert!(user.shows("First") && !user.shows("Quit"));
    assert!(disk.save(&mut user, "mine/start.gui", &start("Second")).shows("Second"));

    disk.save(&mut user, "mine/start.gui", "Main () { Buton (); }");
    let error = user.app().screen().error().unwrap().to_string();
    assert!(
        user.shows("Second") && error.contains("mine/start.gui:1:11") && error.contains("Button"),
        "{error}"
    );

    disk.save(&mut user, "mine/start.gui", &start("Third"));
    assert_eq!(state(choose(&mut user, "Third")), "options");
}

#[test]
fn a_level_reloads_when_it_is_saved_and_a_broken_save_keeps_the_dive() {
    let (disk, game) = Disk::with("cave.tmx", &tmx(&["@.....E"], &[]));
    let mut user = Harness::new(game.dive_into(&Level::load(&*disk, "cave.tmx").unwrap()).unwrap());
    let x = |user: &User| user.app().report().player.unwrap().x;
    assert_eq!(x(disk.save(&mut user, "cave.tmx", &tmx(&["..@...E"], &[]))), 80.0);
    assert_eq!(x(disk.save(&mut user, "cave.tmx", &tmx(&["......E"], &[]))), 80.0);
    assert!(user.shows("no object has the class `player`"));
    assert_eq!(x(disk.save(&mut user, "cave.tmx", &tmx(&[".@....E"], &[]))), 48.0);
    assert!(!user.shows("no object"));

    let slope = r#"<objectgroup name="walls"><object><polygon/></object></objectgroup></map>"#;
    disk.save(&mut user, "cave.tmx", &tmx(&[".@....E"], &[]).replace("</map>", slope));
    assert!(user.shows("a polygon or polyline is not solid"));
}

#[test]
fn a_screen_that_opens_itself_is_on_the_stack_once() {
    let options =
        r#"Main () { Action ("options"); OnKey ("escape", Back); } Back () { Action ("back"); }"#;
    let (_, game) = Disk::with("mine/options.gui", options);
    let mut user = Harness::new(game.override_screens("mine"));
    assert_eq!(state(choose(&mut user, "Options").wait(9)), "options");
    assert_eq!(state(user.tap(anglerfish_core::input::Key::Escape)), "start");
}
