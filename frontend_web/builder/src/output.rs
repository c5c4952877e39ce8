//! The folder and the zip that a build writes. Only an earlier build is ever replaced.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::site::{PREFIX, Site};

/// It is in `index.html`, and is the zip's comment.
const MARK: &str = "Made by anglerfish-web";

pub(crate) struct Output {
    folder: PathBuf,
    zip: PathBuf,
}

impl Output {
    /// Fails if a build in `folder` would replace anything of the user's.
    pub(crate) fn claim(folder: &Path) -> anyhow::Result<Self> {
        let whole: PathBuf = path::absolute(folder)?.components().collect();
        let (page, zip) = (folder.join("index.html"), whole.with_added_extension("zip"));
        ensure!(
            whole.file_name().is_some(),
            "{}: name the folder by its own name",
            folder.display()
        );
        ensure!(!folder.is_file(), "{} is a file, and not a folder", folder.display());
        let is_our_page = || fs::read_to_string(&page).is_ok_and(|text| text.contains(MARK));
        let is_our_zip = || {
            File::open(&zip)
                .is_ok_and(|it| ZipArchive::new(it).is_ok_and(|it| it.comment() == MARK.as_bytes()))
        };
        for (file, is_ours) in [(&page, is_our_page()), (&zip, is_our_zip())] {
            ensure!(
                is_ours || !file.exists(),
                "{} is not from an earlier build, so nothing was written",
                file.display()
            );
        }
        Ok(Self { folder: folder.into(), zip })
    }

    /// Returns the path of the zip.
    pub(crate) fn write(self, site: &Site) -> anyhow::Result<PathBuf> {
        self.write_folder(site)
            .with_context(|| format!("cannot write {}", self.folder.display()))?;
        self.write_zip(site).with_context(|| format!("cannot write {}", self.zip.display()))?;
        Ok(self.zip)
    }

    fn write_folder(&self, site: &Site) -> anyhow::Result<()> {
        // The page sorts last, so it never names a build that is not all there.
        for (path, bytes) in &site.files {
            let path = self.folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            fs::write(path, bytes)?;
        }
        for entry in fs::read_dir(&self.folder)? {
            let (entry, mut paths) = (entry?, site.files.keys());
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_build = name.starts_with(PREFIX) && entry.path().join("start.lzma").is_file();
            if is_build && !paths.any(|path| path.starts_with(&name)) {
                fs::remove_dir_all(entry.path())?;
            }
        }
        Ok(())
    }

    fn write_zip(&self, site: &Site) -> anyhow::Result<()> {
        let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
        zip.set_comment(MARK)?;
        for (path, bytes) in &site.files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(fs::write(&self.zip, zip.finish()?.into_inner())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(build: &str) -> Site {
        let files = [
            ("index.html".into(), MARK.into()),
            (format!("{PREFIX}{build}/start.lzma"), Vec::new()),
        ];
        Site { files: files.into(), start_bytes: 0 }
    }

    #[test]
    fn a_build_replaces_the_last_one_and_leaves_the_users_files() {
        let scratch = tempfile::tempdir().unwrap();
        let out = scratch.path().join("v1.2/");
        Output::claim(&out).unwrap().write(&site("a")).unwrap();
        fs::create_dir(out.join("build-notes")).unwrap();
        let zip = Output::claim(&out).unwrap().write(&site("b")).unwrap();

        let mut names: Vec<_> =
            fs::read_dir(&out).unwrap().map(|it| it.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, ["build-b", "build-notes", "index.html"]);
        assert_eq!(zip, scratch.path().join("v1.2.zip"));
        let mut zip = ZipArchive::new(File::open(zip).unwrap()).unwrap();
        assert!(zip.len() == 2 && zip.by_name("index.html").is_ok());
    }

    #[test]
    fn a_page_or_a_zip_of_the_users_is_refused() {
        for theirs in ["out/index.html", "out.zip"] {
            let scratch = tempfile::tempdir().unwrap();
            fs::create_dir(scratch.path().join("out")).unwrap();
            fs::write(scratch.path().join(theirs), "mine").unwrap();
            let error = Output::claim(&scratch.path().join("out")).err().unwrap();
            assert!(
                error.to_string().contains(&format!("{theirs} is not from an earlier build")),
                "{error}"
            );
        }
    }
}
