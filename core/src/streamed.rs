//! Files that are downloaded while the program runs.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::files::{FileError, Files, folders_in, names_in};

/// The program's own files, where they are downloaded and not compiled in.
///
/// They are constants, as embedded files are: one never changes, and it only matters whether it has
/// come. A host undoes any tick that read one too early and steps it again later, so play never
/// depends on the network.
///
/// ```
/// use anglerfish_core::assets::Streamed;
///
/// Streamed.expect("boss.png");
/// assert_eq!(Streamed.get("boss.png"), None);
/// assert_eq!(Streamed.take_missed(), ["boss.png"]);
///
/// Streamed.supply("boss.png", b"pixels");
/// assert_eq!(Streamed.get("boss.png"), Some(&b"pixels"[..]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Streamed;

struct Shelf {
    /// A file that is on its way has no bytes.
    files: BTreeMap<String, Option<&'static [u8]>>,
    missed: Vec<String>,
}

fn shelf() -> MutexGuard<'static, Shelf> {
    static SHELF: Mutex<Shelf> = Mutex::new(Shelf { files: BTreeMap::new(), missed: Vec::new() });
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Streamed {
    /// The bytes of a file, if it has come. If it is on its way, it is noted as missed.
    pub fn get(self, path: &str) -> Option<&'static [u8]> {
        let mut shelf = shelf();
        let bytes = *shelf.files.get(path)?;
        if bytes.is_none() && !shelf.missed.iter().any(|missed| missed == path) {
            shelf.missed.push(path.to_owned());
        }
        bytes
    }

    /// The bytes of a file that has come. One that has not is not missed.
    pub fn peek(self, path: &str) -> Option<&'static [u8]> {
        *shelf().files.get(path)?
    }

    /// Whether a file is on its way.
    pub fn is_coming(self, path: &str) -> bool {
        shelf().files.get(path).is_some_and(Option::is_none)
    }

    /// For a host: says that a file exists, and will be supplied.
    pub fn expect(self, path: &str) {
        shelf().files.entry(path.to_owned()).or_default();
    }

    /// For a host: hands over a file. A second one of the same path is ignored.
    pub fn supply(self, path: &str, bytes: &'static [u8]) {
        shelf().files.entry(path.to_owned()).or_default().get_or_insert(bytes);
    }

    /// For a host: the files that were read too early since the last call.
    pub fn take_missed(self) -> Vec<String> {
        std::mem::take(&mut shelf().missed)
    }
}

impl Files for Streamed {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.get(path).map(Arc::from).ok_or_else(|| {
            let is_coming = self.is_coming(path);
            FileError::new(
                path,
                if is_coming { "it is not downloaded yet" } else { "no such file" },
            )
        })
    }

    fn prefetch(&self, path: &str) {
        self.get(path);
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(names_in(folder, shelf().files.keys().map(String::as_str)))
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(folders_in(folder, shelf().files.keys().map(String::as_str)))
    }
}
