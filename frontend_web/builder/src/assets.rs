//! A game's assets: how each is compressed, and when a page fetches it.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use walkdir::WalkDir;

use crate::settings::Settings;
use crate::{pictures, sounds};

const SOUNDS: [&str; 4] = ["wav", "flac", "ogg", "mp3"];

/// Tiled's maps, tilesets, templates and worlds.
const MAPS: [&str; 7] = ["tmx", "tmj", "tsx", "tsj", "tx", "tj", "world"];

/// When a file is fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// Before the game starts.
    First,
    /// Behind the start screen. A tick that reads it waits for it.
    Later,
    /// After those. Nothing waits for it.
    Sound,
    /// Only if the game asks for it.
    OnDemand,
}

pub(crate) struct File {
    /// What the game reads it as, whatever format it now has.
    pub path: String,
    pub bytes: Vec<u8>,
    pub arrival: Arrival,
    /// Whether replays hold it, and so it must keep every byte.
    pub is_linked: bool,
}

impl File {
    /// One that is the kit's and not among the game's assets.
    pub(crate) fn of_kit(path: String, bytes: Vec<u8>, arrival: Arrival) -> Self {
        Self { path, bytes, arrival, is_linked: false }
    }
}

/// Reads and compresses the assets of the game in `package`.
pub(crate) fn gather(package: &Path, settings: &Settings) -> anyhow::Result<Vec<File>> {
    let folder = package.join(settings.assets.as_deref().unwrap_or("assets".as_ref()));
    if !folder.is_dir() {
        ensure!(settings.assets.is_none(), "{}: no such folder of assets", folder.display());
        return Ok(Vec::new());
    }
    let sources = read_all(&folder)?;
    let paths: Vec<&str> = sources.iter().map(|(path, _)| path.as_str()).collect();
    let Settings { later, lossy, linked, .. } = settings;
    if let Some(pattern) = [later, lossy, linked].iter().find_map(|it| it.unused(&paths)) {
        bail!("in [package.metadata.web]: {pattern:?} matches nothing in {}", folder.display());
    }

    let text_of = |extensions: &[&str]| -> String {
        let files = sources.iter().filter(|(path, _)| has_extension(path, extensions));
        files.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect()
    };
    let (maps, themes) = (text_of(&MAPS), text_of(&["toml"]));
    let prepare = |(path, bytes): (String, Vec<u8>)| {
        let is_sound = has_extension(&path, &SOUNDS);
        let is_linked =
            linked.has(&path) || has_extension(&path, &MAPS) || !is_sound && names(&maps, &path);
        let smaller = match () {
            () if is_linked => Ok(None),
            () if is_sound => sounds::compress(&bytes),
            () if lossy.has(&path) && has_extension(&path, &["png"]) => {
                pictures::compress(&bytes).map(Some)
            }
            () => Ok(None),
        };
        let smaller = smaller.with_context(|| folder.join(&path).display().to_string())?;
        let bytes = smaller.filter(|it| it.len() < bytes.len()).unwrap_or(bytes);
        // A theme does not load without its sounds, so those come as its pictures do.
        let arrival = match (is_sound && !names(&themes, &path), later.has(&path)) {
            (true, _) => Arrival::Sound,
            (false, true) => Arrival::Later,
            (false, false) => Arrival::First,
        };
        Ok(File { path, bytes, arrival, is_linked })
    };
    sources.into_iter().map(prepare).collect()
}

pub(crate) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// Whether the text of some files has a quoted path that ends in the name of this file.
fn names(text: &str, path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    text.match_indices(name).any(|(at, _)| {
        text[..at].ends_with(['"', '\'', '/', '\\'])
            && text[at + name.len()..].starts_with(['"', '\''])
    })
}

/// Every file by its path from `folder`, in order. Hidden ones are not published.
pub(crate) fn read_all(folder: &Path) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let parts = entry.path().strip_prefix(folder)?.iter().map(|it| it.to_string_lossy());
            let bytes =
                fs::read(entry.path()).with_context(|| entry.path().display().to_string())?;
            files.push((parts.collect::<Vec<_>>().join("/"), bytes));
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fish(settings: &serde_json::Value) -> anyhow::Result<Vec<File>> {
        let (package, source) =
            (tempfile::tempdir()?, Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core/assets"));
        let assets = package.path().join("assets");
        fs::create_dir(&assets)?;
        for (from, to) in [
            ("art/bulb.png", "bulb.png"),
            ("art/bulb.png", "big-tile.png"),
            ("art/bulb.png", "tile.png"),
            ("sounds/roar.flac", "Roar.FLAC"),
            ("sounds/roar.flac", "press.flac"),
        ] {
            fs::copy(source.join(from), assets.join(to))?;
        }
        fs::write(assets.join("cove.tmx"), r#"<map><image source="../assets/tile.png"/></map>"#)?;
        fs::write(assets.join("theme.toml"), "[all]\npressed.sound = 'press.flac'")?;
        fs::write(assets.join(".secret"), "hidden")?;
        gather(package.path(), &Settings::read(&json!({"web": settings}), None)?)
    }

    #[test]
    fn what_a_map_names_keeps_its_bytes_and_the_rest_is_compressed() {
        let files = fish(&json!({"lossy": ["*.png"], "later": ["b*"]})).unwrap();
        let facts: Vec<_> =
            files.iter().map(|it| (&*it.path, &it.bytes[..4], it.arrival, it.is_linked)).collect();
        assert_eq!(
            facts,
            [
                ("Roar.FLAC", &b"OggS"[..], Arrival::Sound, false),
                ("big-tile.png", b"RIFF", Arrival::Later, false),
                ("bulb.png", b"RIFF", Arrival::Later, false),
                ("cove.tmx", b"<map", Arrival::First, true),
                ("press.flac", b"OggS", Arrival::First, false),
                ("theme.toml", b"[all", Arrival::First, false),
                ("tile.png", b"\x89PNG", Arrival::First, true),
            ]
        );
    }

    #[test]
    fn a_pattern_that_matches_nothing_is_refused() {
        let error = fish(&json!({"later": ["music/*"]})).err().unwrap();
        assert!(error.to_string().contains(r#""music/*" matches nothing"#), "{error}");
    }
}
