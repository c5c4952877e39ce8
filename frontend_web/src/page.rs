//! What a program's `main` sets up.

use anglerfish_core::assets::Streamed;
use anglerfish_core::draw::{Canvas, Draw};
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::App;
use anglerfish_core::time::Tick;
use web_sys::UrlSearchParams;

use crate::exports;
use crate::game::Game;
use crate::player::{Player, Sounds};
use crate::replays::Replays;
use crate::storage::Storage;

/// The page that a program was loaded into. The [crate] page has a whole `main`.
#[derive(Debug)]
#[must_use = "a page shows nothing until it is given an app to play"]
pub struct Page {
    title: String,
    canvas: Canvas,
    sounds: Sounds,
    storage: Storage,
}

impl Page {
    /// The title also keeps the game's saved files apart from those of others on the same site.
    pub fn new(title: &str) -> Self {
        let (canvas, storage) = (Canvas::DEFAULT, Storage::of(title));
        Self { title: title.into(), canvas, sounds: |path| Streamed.get(path), storage }
    }

    /// Chooses the canvas.
    pub fn canvas(self, canvas: Canvas) -> Self {
        Self { canvas, ..self }
    }

    /// Finds each sound's file with this, and not by its path among the assets.
    pub fn sounds(self, sounds: fn(&str) -> Option<&'static [u8]>) -> Self {
        Self { sounds, ..self }
    }

    /// The game's saved files.
    pub fn storage(&mut self) -> &mut Storage {
        &mut self.storage
    }

    /// The value of `name` in the query of the page's address.
    pub fn query(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&web_sys::window()?.location().search().ok()?).ok()?.get(name)
    }

    /// The `seed` of the query, or else a random one.
    pub fn seed(&mut self) -> u64 {
        let chosen = self.query("seed").and_then(|text| {
            let notice = |_| {
                self.notify(
                    "The address's seed is not a whole number from 0 up, so a random one is used.",
                );
            };
            text.trim().parse().map_err(notice).ok()
        });
        // Nine digits are few enough to type again.
        chosen.unwrap_or_else(|| (js_sys::Math::random() * 1e9) as u64)
    }

    /// Shows the player a message once the game has started.
    pub fn notify(&mut self, message: &str) {
        self.storage.notices.push(message.into());
    }

    /// Plays `app` once `main` has returned. `status` gives the JSON of `window.anglerfish.status()`, from
    /// the app and the number of ticks so far.
    pub fn play<A: App + 'static>(self, app: A, status: fn(&A, Tick) -> String) {
        self.start(app, status, None);
    }

    /// As [`play`](Self::play), with links, files and a viewer for replays of the simulation `S` that the
    /// app [records](App::recording).
    pub fn play_with_replays<S: Replayable + Draw + 'static, A: App + 'static>(
        self,
        app: A,
        status: fn(&A, Tick) -> String,
    ) {
        self.start(app, status, Some(Replays::of::<S>()));
    }

    /// Runs the [layout editor](anglerfish_core::gui::Editor) once `main` has returned, in a build whose
    /// `page` is `"editor"`. It offers the `examples`, each a layout among the assets with a few words about
    /// it, and opens the first.
    #[cfg(feature = "editor")]
    pub fn edit(self, examples: &'static [(&'static str, &'static str)]) {
        match crate::editing::start(self.title, examples) {
            Ok(player) => exports::hand_over(player),
            Err(errors) => exports::fail(errors),
        }
    }

    fn start<A: App + 'static>(
        self,
        app: A,
        status: fn(&A, Tick) -> String,
        replays: Option<Replays>,
    ) {
        let game = Box::new(Game::new(app, self.canvas, Some(self.storage), status));
        exports::hand_over(Player::new(self.title, self.canvas, self.sounds, game, replays));
    }
}
