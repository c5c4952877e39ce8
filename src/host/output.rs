//! The files that a command writes at the user's word, which never replace anything of value.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anglerfish_core::assets::FileError;
use anglerfish_core::draw::{Canvas, Draw};

use super::disk::{self, Disk};
use super::{frame_buffer, replace};

/// What an [`Output`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputKind {
    /// A replay of any game.
    Replay,
    /// A PNG image.
    Png,
    /// A GIF image.
    Gif,
    /// An input script from the explorer.
    Script,
}

/// How a script from the explorer starts. One that a person wrote is never replaced, whatever its name.
pub(super) const SCRIPT_HEADING: &str = "# Found by `level explore` with the seed";

/// Each kind, what to call it, how its name ends and how its content starts.
const KINDS: [(OutputKind, &str, Option<&str>, &[u8]); 4] = [
    (OutputKind::Replay, "a replay", Some("replay"), b"AFREPLAY"),
    (OutputKind::Png, "a PNG image", Some("png"), b"\x89PNG"),
    (OutputKind::Gif, "a GIF image", Some("gif"), b"GIF8"),
    (OutputKind::Script, "a script from the explorer", None, SCRIPT_HEADING.as_bytes()),
];

/// A file that a flag such as `--record` names. [`Host::output`](super::Host::output) makes one.
///
/// It refuses to replace a file that the host has read, under any spelling or link, or a file of
/// another kind. That is checked when it is made, and again when it is written.
///
/// ```
/// use anglerfish::host::{Host, OutputKind};
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("cave.tmx"), "<map/>")?;
/// let error = Host::new("Tanks").output(folder.path().join("cave.tmx"), OutputKind::Replay);
/// assert!(error.unwrap_err().cause.starts_with("it is not a replay"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    kind: OutputKind,
    disk: Arc<Disk>,
    /// What a screenshot is drawn on.
    canvas: Canvas,
}

impl Output {
    pub(super) fn new(
        path: PathBuf,
        kind: OutputKind,
        disk: Arc<Disk>,
        canvas: Canvas,
    ) -> Result<Self, FileError> {
        let output = Self { path, kind, disk, canvas };
        output.check()?;
        replace::check(&output.path).map_err(|error| disk::unwritable(&output.path, &error))?;
        Ok(output)
    }

    pub(super) fn on(self, canvas: Canvas) -> Self {
        Self { canvas, ..self }
    }

    /// Where it goes.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes it as [`Disk::write`] does.
    ///
    /// # Errors
    /// If it is now refused, or cannot be written.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        self.write_with(|file| file.write_all(bytes))
    }

    /// Writes a PNG of `scene` as it stands, on the host's canvas and at the [size](Canvas::window_size) of
    /// its window.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn screenshot(&self, scene: &impl Draw) -> Result<(), FileError> {
        let png = frame_buffer::png(scene, self.canvas);
        self.write_with(|file| file.write_all(&png?))
    }

    /// Writes content that is too large to make first. If `fill` fails, the old file stays.
    ///
    /// # Errors
    /// As for [`write`](Self::write), or if `fill` fails.
    pub fn write_with(
        &self,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), FileError> {
        self.check()?;
        disk::write_with(&self.path, fill).map(drop)
    }

    fn check(&self) -> Result<(), FileError> {
        let refuse = |cause: String| {
            let cause = format!("{cause}, so it is not replaced; choose another name");
            Err(FileError::new(self.path.to_string_lossy(), cause))
        };
        // A device or a pipe holds nothing to lose, and a path that leads nowhere fails later.
        let real = replace::resolve(&self.path).ok().filter(|_| !replace::is_stream(&self.path));
        let Some(real) = real else { return Ok(()) };
        if let Some(input) = self.disk.inputs().iter().find(|input| is_same_file(input, &real)) {
            return refuse(format!("it is an input of this command ({})", input.display()));
        }
        let mut start = Vec::new();
        _ = File::open(&real).and_then(|file| file.take(64).read_to_end(&mut start));
        let is_named = |end: &str| real.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
        // A file that is damaged, or in a game's own format, is known by its name alone.
        let by_content = KINDS.iter().find(|(.., magic)| start.starts_with(magic));
        let found =
            by_content.or_else(|| KINDS.iter().find(|(_, _, end, _)| end.is_some_and(is_named)));
        let is_empty = fs::metadata(&real).map_or(true, |it| !it.is_file() || it.len() == 0);
        if is_empty || found.is_some_and(|(kind, ..)| *kind == self.kind) {
            return Ok(());
        }
        let name = KINDS.iter().find(|(kind, ..)| *kind == self.kind).map_or("", |row| row.1);
        refuse(format!("it is not {name}"))
    }
}

/// Whether two paths lead to one file, which need not exist yet.
pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(a), Ok(b)) = (fs::metadata(a), fs::metadata(b)) {
        use std::os::unix::fs::MetadataExt;
        return a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino());
    }
    replace::resolve(a).is_ok_and(|a| replace::resolve(b).is_ok_and(|b| a == b))
}

/// Writes a PNG of `scene` as it stands, on the default canvas. [`Output::screenshot`] follows a host's.
///
/// # Errors
/// If the file cannot be written, or is there already and is of another kind.
pub fn screenshot(scene: &impl Draw, path: &Path) -> Result<(), FileError> {
    let (disk, canvas) = Default::default();
    Output { path: path.into(), kind: OutputKind::Png, disk, canvas }.screenshot(scene)
}
