//! A folder of assets: loading, reloading, and screens that follow it.
#![cfg(test)]

use std::sync::{Arc, Mutex};

use anglerfish_core::assets::map::Map;
use anglerfish_core::assets::{Asset, Assets, Bundle, FileError, Files, Image, Packed};
use anglerfish_core::draw::{Canvas, Draw, DrawList};
use anglerfish_core::gui::Screen;
use anglerfish_core::input::{Event, InputCollector, Notice};
use anglerfish_core::math::vec2;
use rstest::rstest;

/// Files that a test can save, of which the assets are those in `art`.
#[derive(Default)]
struct Disk(Mutex<Bundle>);

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.0.lock().unwrap().list(folder.trim_end_matches('/'))
    }
}

struct Project(Arc<Disk>, Assets);

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(Arc::default(), Assets::new(Arc::new(Bundle::new())));
        project.1.read_through(project.0.clone(), Some("art".into()));
        for (path, text) in files {
            project.save(path, text);
        }
        project
    }

    /// Gives the paths that the app is told of.
    fn save(&self, path: &str, text: &str) -> Vec<String> {
        self.0.0.lock().unwrap().insert(path, text.as_bytes());
        self.1.reload(&[path.into()])
    }
}

fn map(tileset: &str) -> String {
    format!(r#"<map tilewidth="8" tileheight="8"><tileset firstgid="1" source="{tileset}"/></map>"#)
}

fn tileset(name: &str) -> String {
    format!(r#"<tileset name="{name}" tilewidth="8" tileheight="8"/>"#)
}

fn name(map: &Asset<Map>) -> String {
    map.get().tilesets().next().unwrap().1.name.clone()
}

#[test]
fn an_asset_follows_every_file_that_it_was_made_from_and_outlives_a_broken_save() {
    let project =
        Project::new(&[("art/maps/a.tmx", &map("../t.tsx")), ("art/t.tsx", &tileset("old"))]);
    let cove: Asset<Map> = project.1.load("./maps/a.tmx").unwrap();
    assert!(Arc::ptr_eq(&cove.get(), &project.1.load("maps/a.tmx").unwrap().get()));

    assert_eq!(
        (project.save("art/t.tsx", &tileset("new")), name(&cove)),
        (vec![cove.path().into()], "new".into())
    );
    assert_eq!(project.save("notes.txt", ""), ["notes.txt"]);

    assert_eq!((project.save("art/t.tsx", "<tiles"), name(&cove)), (vec![], "new".into()));
    assert!(project.1.problems()[0].contains("t.tsx"), "{:?}", project.1.problems());

    // The file that mends it is one that it has never read.
    project.save("art/maps/a.tmx", &map("later.tsx"));
    assert!(project.1.problems()[0].contains("art/maps/later.tsx: no such file"));
    project.save("art/maps/later.tsx", &tileset("mended"));
    assert_eq!((project.1.problems().len(), name(&cove)), (0, "mended".into()));
}

#[rstest]
#[case::misspelt("heor.png", "art/heor.png: no such file; did you mean hero.png?")]
#[case::other_case("Hero.PNG", "art/Hero.PNG: no such file; did you mean hero.png?")]
#[case::missing("boss.png", "art/boss.png: no such file")]
#[case::above("../secret.png", "../secret.png: it is outside the assets folder, art")]
#[case::absolute("/secret.png", "/secret.png: it is outside the assets folder, art")]
fn a_missing_file_is_named(#[case] path: &str, #[case] error: &str) {
    let project = Project::new(&[("art/hero.png", ""), ("secret.png", "")]);
    assert_eq!(project.1.load::<Image>(path).unwrap_err().to_string(), error);
}

#[test]
fn a_file_from_outside_reloads_too_and_its_packed_form_needs_no_folder() {
    let project = Project::new(&[("my/a.tmx", &map("../t.tsx")), ("t.tsx", &tileset("old"))]);
    let level: Asset<Packed<Map>> = project.1.load_outside("my/a.tmx").unwrap();
    assert_eq!(project.save("t.tsx", &tileset("new")), ["my/a.tmx"]);
    let stored = postcard::to_allocvec(&*level.get()).unwrap();
    let map = postcard::from_bytes::<Packed<Map>>(&stored).unwrap().open().unwrap();
    assert_eq!(map.tilesets().next().unwrap().1.name, "new");
}

fn hud(prefix: &str) -> String {
    format!(
        r#"Main () {{ Panel (300, 0, 20, 20, name: "corner", horizSizing: "left"); Watch ("lives", Show); }}
           Show (lives) {{ Text (0, 0, "{prefix}" + lives); }}"#
    )
}

fn step(screen: &mut Screen, events: impl IntoIterator<Item = Event>) -> Vec<String> {
    let (mut input, mut list) = (InputCollector::new(), DrawList::on(Canvas::pixels(320, 180)));
    input.extend(events);
    screen.step(&input.tick());
    screen.draw(&mut list, 1.0);
    list.labels().map(|label| label.text.string.to_owned()).collect()
}

#[test]
fn a_screen_is_told_its_values_at_each_load_and_keeps_its_last_good_layout() {
    let project = Project::new(&[("art/hud.gui", &hud("x"))]);
    let mut screen =
        Screen::load(&project.1, "hud.gui", Canvas::pixels(320, 180), [("lives", 3.into())])
            .unwrap();
    assert_eq!(step(&mut screen, []), ["x3"]);
    screen.set("lives", 2);

    let mut save = |text: &str| {
        let news = project.save("art/hud.gui", text).into_iter();
        step(&mut screen, news.map(|path| Event::Notice(Notice::Changed(path))))
    };
    assert_eq!(save(&hud("Lives: ")), ["Lives: 2"]);
    assert_eq!(
        (save("Main () { Txet (); }"), project.1.problems().len()),
        (vec!["Lives: 2".into()], 1)
    );
    // An error that shows only when it runs is drawn by the screen itself, within its small canvas.
    let labels = save(r#"Main () { Error ("no"); }"#);
    assert_eq!(labels[..2], ["Lives: 2", "error: no"]);
}

#[test]
fn a_screen_is_designed_for_the_chosen_size_and_follows_the_canvas() {
    let project = Project::new(&[("art/hud.gui", &hud("x"))]);
    let wide = Canvas::pixels(320, 180).expanding().resized(vec2(400.0, 180.0));
    let mut screen = Screen::load(&project.1, "hud.gui", wide, []).unwrap();
    assert_eq!(screen.control("corner").unwrap().rect.x, 380.0);
    step(&mut screen, [Event::Resize(vec2(350.0, 200.0))]);
    assert_eq!(screen.control("corner").unwrap().rect.x, 330.0);
}
