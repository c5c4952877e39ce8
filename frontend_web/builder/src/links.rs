//! Keeps every published version of the files that replays hold.
//!
//! A link is short because it names those files by their hashes. So that it opens after a level has changed,
//! each version stays in a folder of the game's, and goes into every later build.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use xxhash_rust::xxh3::xxh3_64;

use crate::assets::{self, Arrival, File};

pub(crate) struct Kept {
    /// The name for links of each asset that is kept, and its own path.
    pub current: Vec<(String, String)>,
    /// The versions that no asset is any longer.
    pub retired: Vec<File>,
    /// A line for the user, if the folder has grown.
    pub news: String,
}

/// Reads `folder`. If the build `is_published`, it adds the versions that are new.
pub(crate) fn keep(folder: &Path, files: &[File], is_published: bool) -> anyhow::Result<Kept> {
    let name = |bytes: &[u8]| format!("{:016x}", xxh3_64(bytes));
    let mut versions = Vec::new();
    for (path, bytes) in if folder.is_dir() { assets::read_all(folder)? } else { Vec::new() } {
        ensure!(
            path.starts_with(&name(&bytes)),
            "{} is not as it was kept, so links to it would break. Restore it, with its line endings",
            folder.join(path).display()
        );
        versions.push(bytes);
    }

    let (mut current, mut news) = (Vec::new(), String::new());
    for File { path, bytes, .. } in files.iter().filter(|file| file.is_linked) {
        if !versions.contains(bytes) && is_published {
            let file = format!("{}-{}", name(bytes), path.rsplit('/').next().unwrap_or(path));
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(folder.join(".gitattributes"), "* -text\n"))
                .and_then(|()| fs::write(folder.join(file), bytes))
                .with_context(|| format!("cannot write in {}", folder.display()))?;
            versions.push(bytes.clone());
            news = format!(
                "{} has new files. Commit them: shared links need them.\n",
                folder.display()
            );
        }
        if versions.contains(bytes) {
            current.push((format!("@links/{}", name(bytes)), path.clone()));
        }
    }
    versions.retain(|bytes| !files.iter().any(|file| file.is_linked && file.bytes == *bytes));
    let retire =
        |bytes: Vec<u8>| File::of_kit(format!("@links/{}", name(&bytes)), bytes, Arrival::OnDemand);
    Ok(Kept { current, retired: versions.into_iter().map(retire).collect(), news })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(text: &str) -> [File; 1] {
        [File {
            path: "maps/cove.tmx".into(),
            bytes: text.into(),
            arrival: Arrival::First,
            is_linked: true,
        }]
    }

    #[test]
    fn a_level_that_was_published_stays_after_it_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let first = keep(folder.path(), &level("first"), true).unwrap();
        assert!(first.retired.is_empty() && first.news.contains("Commit"));
        assert_eq!(keep(folder.path(), &level("first"), true).unwrap().news, "");

        // No link may name a draft, which is not kept.
        assert_eq!(keep(folder.path(), &level("draft"), false).unwrap().current, []);

        let second = keep(folder.path(), &level("second"), true).unwrap();
        let retired: Vec<_> = second.retired.iter().map(|it| (&it.path, &it.bytes[..])).collect();
        assert_eq!(retired, [(&first.current[0].0, &b"first"[..])]);
    }

    #[test]
    fn a_kept_file_that_was_edited_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        keep(folder.path(), &level("one\n"), true).unwrap();
        let (name, _) = &assets::read_all(folder.path()).unwrap()[0];
        fs::write(folder.path().join(name), "one\r\n").unwrap();
        let error = keep(folder.path(), &level("one\n"), true).err().unwrap();
        assert!(error.to_string().contains("cove.tmx is not as it was kept"), "{error}");
    }
}
