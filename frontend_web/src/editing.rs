//! What the editor's page calls, besides its player. `page/game.d.ts` has these as it sees them.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is public")]

use std::cell::Cell;
use std::sync::Arc;

use anglerfish_core::assets::{Bundle, Streamed};
use anglerfish_core::draw::Rect;
use anglerfish_core::gui::{Diagnostics, Editor};
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::player::Player;
use crate::project::{Given, Project};

type Examples = &'static [(&'static str, &'static str)];

thread_local! {
    static EXAMPLES: Cell<Examples> = const { Cell::new(&[]) };
}

/// A player with an empty editor. The page opens a layout in its place before the first frame.
pub(crate) fn start(title: String, examples: Examples) -> Result<Player, Diagnostics> {
    EXAMPLES.set(examples);
    let editor = Editor::create(Arc::new(Bundle::new()), "")?;
    Ok(Player::new(title, editor.window(), |_| None, game(editor), None))
}

fn game(editor: Editor) -> Box<Game<Editor>> {
    let canvas = editor.window();
    Box::new(Game::new(editor.saving_copies(), canvas, None, status))
}

fn status(editor: &Editor, tick: Tick) -> String {
    let size = editor.canvas().size();
    let Rect { x, y, w, h } = editor.locate(Rect::new(0.0, 0.0, size.x, size.y));
    json!({
        "tick": tick.0,
        "text": editor.text(),
        "isModified": editor.is_modified(),
        "errors": editor.errors().map(ToString::to_string),
        "window": editor.interface().size().to_array(),
        "layout": [x, y, w, h],
    })
    .to_string()
}

fn editor(player: &Player) -> Option<&Editor> {
    player.game().map(Game::app)
}

/// The path of each example and some words about it, as JSON.
#[wasm_bindgen]
pub fn examples() -> String {
    json!(EXAMPLES.get()).to_string()
}

#[wasm_bindgen]
pub fn is_modified(player: &Player) -> bool {
    editor(player).is_some_and(Editor::is_modified)
}

/// The texts that need a backup. That of a modified layout is the first.
#[wasm_bindgen]
pub fn unsaved_work(player: &Player) -> Vec<String> {
    let work = editor(player).map(App::unsaved_work).unwrap_or_default();
    work.iter().map(|text| String::from_utf8_lossy(text).into_owned()).collect()
}

/// Has the editor offer a text from a backup.
#[wasm_bindgen]
pub fn recover(player: &mut Player, text: &str) {
    player.hear(Event::Notice(Notice::Recovered(text.as_bytes().into())));
}

/// Has the editor read again the files that its layout uses.
#[wasm_bindgen]
pub fn file_changed(player: &mut Player, path: String) {
    player.hear(Event::Notice(Notice::Changed(path)));
}

/// The files that the user has opened together.
#[wasm_bindgen]
pub struct OpenFiles {
    given: Given,
    with_examples: bool,
}

#[wasm_bindgen]
impl OpenFiles {
    #[wasm_bindgen(constructor)]
    pub fn new(with_examples: bool) -> Self {
        Self { given: Given::default(), with_examples }
    }

    /// A layout that is open sees it too.
    pub fn add(&self, path: String, bytes: Vec<u8>) {
        self.given.lock().insert(path, bytes);
    }

    /// Opens a layout, or starts one that `is_new`. The one on show stays as it is.
    pub fn open(&self, path: &str, is_new: bool) -> Result<OpenLayout, JsError> {
        let files = Arc::new(Project {
            given: self.given.clone(),
            built_in: Arc::new(Streamed),
            layout: path.into(),
            with_examples: self.with_examples,
        });
        let editor = if is_new { Editor::create(files, path) } else { Editor::open(files, path) };
        editor.map(OpenLayout).map_err(|errors| {
            let causes: Vec<_> = errors.iter().map(|error| error.message.as_str()).collect();
            JsError::new(&causes.join("; "))
        })
    }
}

/// An editor that is not on show yet.
#[wasm_bindgen]
pub struct OpenLayout(Editor);

#[wasm_bindgen]
impl OpenLayout {
    pub fn show(self, player: &mut Player) {
        player.replace_game(game(self.0));
    }
}
