//! The shape of the source: imports run one way, and a type's methods live with the type.

#![cfg(test)]

mod modules;

use std::collections::{BTreeMap, BTreeSet};

use modules::{ModulePath, Modules};
use rstest::rstest;

/// Each pair of siblings, files or folders, of which the first imports the second, with an example.
/// A folder's own `mod.rs` is a sibling of what is in it.
fn sibling_imports(modules: &Modules) -> BTreeMap<(String, String), String> {
    let mut edges = BTreeMap::new();
    for (from, to, item) in modules.imports() {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let sibling = |path: &ModulePath| match path.get(..=shared) {
            Some(start) => start.join("/"),
            None => [&path[..], &["mod".to_owned()]].concat().join("/"),
        };
        let example = format!("{} uses {}::{item}", from.join("::"), to.join("::"));
        edges.entry((sibling(&from), sibling(&to))).or_insert(example);
    }
    edges
}

/// The imports that lie on a circle.
fn circles(modules: &Modules) -> Vec<String> {
    let edges = sibling_imports(modules);
    let leads_to = |start: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(at) = open.pop() {
            let next = edges.keys().filter(|(from, _)| from == at).map(|(_, to)| to);
            open.extend(next.filter(|to| seen.insert(*to)));
        }
        seen.contains(goal)
    };
    let circular = edges.iter().filter(|((from, to), _)| leads_to(to, from));
    circular.map(|((from, to), example)| format!("{from} -> {to}: {example}")).collect()
}

#[rstest]
fn imports_run_one_way(
    #[values(
        "core/src",
        "src",
        "frontend_gamepad/src",
        "frontend_minifb/src",
        "frontend_net/src",
        "frontend_winit/src",
        "frontend_term/src",
        "frontend_web/src",
        "frontend_web/builder/src"
    )]
    folder: &str,
) {
    let circles = circles(&Modules::read(folder));
    assert!(circles.is_empty(), "circles in {folder}:\n{}", circles.join("\n"));
}

#[rstest]
fn methods_live_with_their_type(
    #[values(
        "core/src",
        "src",
        "frontend_gamepad/src",
        "frontend_minifb/src",
        "frontend_net/src",
        "frontend_winit/src",
        "frontend_term/src",
        "frontend_web/src",
        "frontend_web/builder/src"
    )]
    folder: &str,
) {
    let mut strays = Modules::read(folder).stray_impls();
    // `Host::main` is the way into the command line, whose parts each take a `Host`. Beside the
    // other methods it would close a circle.
    strays.retain(|stray| stray != "host::cli::program has methods of host::Host");
    assert!(strays.is_empty(), "in {folder}:\n{}", strays.join("\n"));
}

#[test]
fn a_circle_is_seen_through_folders_and_re_exports() {
    let sources = |sheet| {
        [
            ("lib.rs", "mod draw; mod assets;"),
            ("draw/mod.rs", "mod sprite; pub use sprite::Sprite; pub struct Color;"),
            ("draw/sprite.rs", "use crate::assets::Image; pub struct Sprite(Image);"),
            ("assets/mod.rs", "mod image; mod sheet; pub use image::*;"),
            ("assets/image.rs", "pub struct Image;"),
            ("assets/sheet.rs", sheet),
        ]
    };
    assert_eq!(circles(&Modules::parse(sources("struct Sheet(super::Image);"))), [""; 0]);
    assert_eq!(
        circles(&Modules::parse(sources("fn tint() { dbg!(crate::draw::Color); }"))),
        [
            "assets -> draw: assets::sheet uses draw::Color",
            "draw -> assets: draw::sprite uses assets::image::Image"
        ]
    );
}

#[test]
fn an_impl_block_away_from_its_type_is_seen() {
    let modules = Modules::parse([
        ("lib.rs", "mod keys; struct Screen; impl Screen {}"),
        ("keys.rs", "use super::Screen; impl Screen {} impl Copy for Screen {}"),
    ]);
    assert_eq!(modules.stray_impls(), ["keys has methods of ::Screen"]);
}
