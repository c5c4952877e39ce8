//! The files of a new game.

use std::path::Path;
use std::{fs, io};

use crate::kit::Kit;
use crate::name::Name;
use crate::quote::quoted;

/// Each file's path in the game, and its text. Cargo would leave a folder that holds a `Cargo.toml`
/// out of this package, so that one has another name here.
const FILES: [(&str, &str); 9] = [
    ("Cargo.toml", include_str!("../template/manifest.toml")),
    (".gitignore", "/target\n/web\n/web.zip\n"),
    ("rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
    ("README.md", include_str!("../template/README.md")),
    ("assets/level.tmx", include_str!("../template/assets/level.tmx")),
    ("assets/menu.gui", include_str!("../template/assets/menu.gui")),
    ("src/main.rs", include_str!("../template/src/main.rs")),
    ("src/rules.rs", include_str!("../template/src/rules.rs")),
    ("src/tests.rs", include_str!("../template/src/tests.rs")),
];

/// Writes the game into `folder`, which must be new or empty but for a Git repository.
pub(crate) fn write(folder: &Path, name: &Name, kit: &Kit) -> Result<(), String> {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    if entries.any(|entry| entry.file_name() != ".git") {
        return Err(format!("{} is not empty, so nothing was written", quoted(folder)));
    }
    let blame = |error: io::Error| format!("cannot write {}: {error}", quoted(folder));
    for (path, text) in FILES {
        // The kit's place goes in last, since it may hold any text.
        let text = text.replace("{package}", &name.package).replace("{title}", &name.title);
        let path = folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(blame)?;
        fs::write(path, text.replace("path = \"{kit}\"", &kit.source())).map_err(blame)?;
    }
    if let Some(lock_file) = kit.lock_file() {
        // A copy would keep the mode of a kit that is read-only.
        fs::read(lock_file)
            .and_then(|bytes| fs::write(folder.join("Cargo.lock"), bytes))
            .map_err(blame)?;
    }
    Ok(())
}
