//! What a game is called.

use std::path::{self, Path};

use crate::quote::quoted;

/// Names that cargo refuses for a program, and those of the crates that the game depends on.
const TAKEN: [&str; 7] =
    ["anglerfish", "build", "deps", "examples", "incremental", "serde", "test"];

/// Both forms hold only letters, digits, spaces, `-` and `_`, so they need no escaping in any file.
pub(crate) struct Name {
    /// Such as `deep-hop`.
    pub package: String,
    /// Such as `Deep Hop`.
    pub title: String,
}

impl Name {
    /// The name of a game in `folder`.
    pub(crate) fn of(folder: &Path) -> Result<Self, String> {
        let whole = path::absolute(folder).unwrap_or_default();
        let name = whole.file_name().unwrap_or_default().to_string_lossy();
        let refuse = |cause: &str| Err(format!("{} cannot name a game: {cause}", quoted(&*name)));
        let package = name.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
        if !name.chars().all(|it| it.is_ascii_alphanumeric() || " -_".contains(it)) {
            return refuse("use only the letters A to Z, digits, spaces, `-` and `_`");
        } else if !package.starts_with(|it: char| it.is_ascii_alphabetic()) {
            return refuse("it must start with a letter");
        } else if TAKEN.contains(&package.as_str()) {
            return refuse("cargo or the kit has a use for that name");
        }
        let words = name.split([' ', '-', '_']).filter(|word| !word.is_empty());
        let capitalised = words.map(|word| word[..1].to_uppercase() + &word[1..]);
        Ok(Self { package, title: capitalised.collect::<Vec<_>>().join(" ") })
    }
}
