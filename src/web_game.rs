//! The game that a page starts. `?level=NAME&seed=N` skips the menus.

use anglerfish::game::{Dive, Game, Level, SavedData};
use anglerfish::host::Error;
use anglerfish_web::Page;

pub(crate) fn start() -> Result<(), Error> {
    let mut page = Page::new("Anglerfish").sounds(anglerfish::game::sound);
    let mut saved = SavedData::default();
    for name in SavedData::names() {
        page.storage().merge_with(name, SavedData::merge);
        // The page tells of a file that is refused.
        _ = page.storage().load(name, |bytes| saved.load(name, bytes));
    }

    let seed = page.seed();
    let mut game = Game::new(seed, saved)?.with_sharing();
    match page.query("level").map(|name| Level::named(name.trim(), seed)) {
        Some(Ok(level)) => game = game.dive_into(&level)?,
        Some(Err(error)) => {
            let names = Level::names().chain(["descent"]).collect::<Vec<_>>().join(", ");
            page.notify(&format!("There is no level \"{}\". The levels are {names}.", error.path));
        }
        None => {}
    }
    page.play_with_replays::<Dive, _>(game, |game, _| {
        serde_json::to_string(&game.report()).unwrap_or_default()
    });
    Ok(())
}
