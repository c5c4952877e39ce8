//! What a screen reader is told of a screen.

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList, Role};
use anglerfish_core::gui::{Editor, Screen, Viewer};
use rstest::rstest;

fn described(body: &str, mut list: DrawList) -> Vec<(Role, String)> {
    Screen::from_source(&format!("Main () {{ {body} }}")).unwrap().draw(&mut list, 1.0);
    list.descriptions().iter().map(|it| (it.role.clone(), it.label.clone())).collect()
}

#[rstest]
#[case::words_on_a_button(r#"Button (0, 0, 200, 90, "") { Text (0, 0, "Reef"); Text (0, 40, "Locked"); }"#, &[(Role::Button, "Reef, Locked")])]
#[case::words_beside(r#"Text (0, 0, "Name", h: 40); TextField (99, 0, 99, 40, text: "Ada");"#, &[(Role::Field("Ada".into()), "Name")])]
#[case::words_above(r#"Text (0, 0, "Hello"); TextArea (0, 50, 99, 99, placeholder: "Notes");"#, &[(Role::Text, "Hello"), (Role::Lines(String::new()), "Notes")])]
#[case::a_name_at_last(r#"Meter (0, 0, 99, 9, name: "air", max: 8, value: 2);"#, &[(Role::Meter(25), "air")])]
#[case::a_choice(r#"DropDown (0, 0, 99, 40, items: ["Easy", "Hard"], selected: 1, tooltip: "Mode");"#, &[(Role::Choice("Hard".into()), "Mode")])]
#[case::a_tree(r#"Tree (0, 0, 99, 99, ["Reef", ["Eel", 1]], selected: 1, name: "sea");"#, &[(Role::Choice("Eel".into()), "sea")])]
#[case::a_menu(r#"Menu (0, 0, 99, 99, [["Cut", "X"]], selected: 0);"#, &[(Role::Choice("Cut".into()), "")])]
#[case::a_splitter("Splitter (96, 0, 8, 99);", &[(Role::Slider([0.0, 100.0, 1280.0]), "")])]
#[case::source(r#"CodeField (0, 0, 99, 99, "a\nb");"#, &[(Role::Lines("a\nb".into()), "")])]
#[case::hidden(r#"Group (0, 0, 99, 99, visible: false) { Text (0, 0, "No"); } Text (0, 9000, "Far"); Text (0, 0, "*");"#, &[])]
#[case::under_a_dialog(r#"Button (0, 0, 99, 40, "Under"); Panel (0, 99, 99, 99, modal: true) { Button (0, 0, 99, 40, "OK"); }"#, &[(Role::Button, "OK")])]
fn each_control_has_its_role_and_the_best_label_at_hand(
    #[case] body: &str,
    #[case] expected: &[(Role, &str)],
) {
    let expected: Vec<_> =
        expected.iter().map(|(role, label)| (role.clone(), (*label).to_owned())).collect();
    assert_eq!(described(body, DrawList::new().with_descriptions()), expected);
    assert_eq!(described(body, DrawList::new()), []);
}

#[test]
fn the_viewer_and_the_editor_are_described_too() {
    let files = std::sync::Arc::new(
        Bundle::new().with("a.gui", r#"Main () { Button (0, 0, 99, 40, "Dive"); }"#),
    );
    let has = |app: &dyn Draw, label: &str| {
        let mut list = DrawList::new().with_descriptions();
        app.draw(&mut list, 1.0);
        list.descriptions().iter().any(|it| it.label.contains(label))
    };
    assert!(has(&Viewer::open(files.clone(), "a.gui", None).unwrap(), "Dive"));
    assert!(has(&Editor::open(files, "a.gui").unwrap(), "Save"));
}
