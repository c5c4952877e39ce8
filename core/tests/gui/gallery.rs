//! The gallery in `examples/gallery`.

use std::collections::BTreeSet;

use std::sync::Arc;

use anglerfish_core::gui::Viewer;

use crate::rig::{Rig, folder, shown};

fn gallery() -> Rig {
    Rig::open(&folder("examples/gallery"), "gallery.gui")
}

#[test]
fn it_shows_every_kind_of_control() {
    let kinds: BTreeSet<_> =
        gallery().controls().iter().map(|control| control.kind.name()).collect();
    let all = "Bitmap Button Checkbox CodeField Column DropDown Grid Group List Menu Meter Panel \
        RadioGroup Row Slider Splitter Tabs Text TextArea TextField Tree";
    assert_eq!(Vec::from_iter(kinds).join(" "), all);
}

#[test]
fn its_second_page_runs_all_33_eases() {
    let mut rig = gallery();
    assert!(rig.info("eases").shown.is_empty());
    rig.click_on("easesTab").wait(4000);
    assert!(rig.info("controls").shown.is_empty() && rig.labels().contains(&"10 bounce".into()));
    rig.exec(
        "for (card in eases.getChildren ()) { for (lane in card.getChildren ()) {
            if (lane.tag && lane.isAnimating ()) { Action (lane.tag[0]); }
        } }",
    );
    assert_eq!(rig.log().split(", ").collect::<BTreeSet<_>>().len(), 33);
}

#[test]
fn the_star_spins_and_changes_colour_until_it_is_told_not_to() {
    let mut rig = gallery();
    let [a, b] = [1000, 3000].map(|time| rig.wait(time).info("star"));
    assert!(a.rotation != b.rotation && a.color != b.color);
    rig.set("spin", 0);
    rig.set("cycle", false);
    let rest = rig.wait(2000).info("star");
    assert_eq!(rig.wait(2000).info("star"), rest);
}

#[test]
fn a_clicked_star_bounces_along_its_path_wipes_fades_and_comes_home() {
    let mut rig = gallery();
    let (home, count) = (rig.wait(500).rect("flyer"), rig.controls().len());
    rig.click_on("star");
    let film: Vec<_> = (0..350).map(|_| rig.wait(20).info("flyer")).collect();
    let heights: Vec<_> = film.iter().map(|frame| frame.rect.center().y).collect();
    let bounces = heights.windows(3).filter(|y| y[1] > y[0] + 1.0 && y[1] >= y[2]).count();
    assert!(bounces >= 3, "{bounces}");
    assert!(film.iter().any(|frame| (0.1..0.9).contains(&frame.clip[2])));
    assert!(film.iter().any(|frame| (0.1..0.9).contains(&frame.alpha)));
    assert_eq!((rig.rect("flyer"), rig.info("star").alpha), (home, 1.0));
    assert_eq!(rig.controls().len(), count, "its trail is cleared away");
}

#[test]
fn it_lacks_no_letter_key_or_style() {
    assert_eq!(
        shown(Viewer::warnings(gallery().layout(), Arc::new(folder("examples/gallery")))),
        []
    );
}

#[test]
fn its_options_fit_in_every_theme_and_language_and_give_the_focus_back() {
    let mut rig = gallery();
    rig.click_on("themesTab").idle(20);
    let mut looks = BTreeSet::new();
    for game in ["dungeon", "storybook", "neon"] {
        rig.set("game", game);
        looks.insert(rig.pixels([(640, 90)]));
        for (language, page) in
            ["en", "ar", "he", "el"].into_iter().flat_map(|it| [(it, 0), (it, 1), (it, 2)])
        {
            rig.set("language", language);
            let controls = rig.exec(&format!("pages.selected = {page};")).controls();
            let inside = controls.iter().skip_while(|it| it.name.as_deref() != Some("gameTitle"));
            for control in inside.filter(|it| it.visible && !it.rect.is_empty()) {
                assert!(
                    control.rect.size().abs_diff_eq(control.shown.size(), 0.01),
                    "{game} {language} {control:?}"
                );
            }
        }
    }
    assert_eq!(looks.len(), 3);
    assert_eq!(rig.click_on("back").idle(1).focus(), "themesTab");
}
