//! A game's saved files, in the browser's `localStorage`.

use std::collections::BTreeMap;
use std::fmt;

use anglerfish_core::assets::FileError;
use anglerfish_core::save::{SaveFile, SaveFormat};
use anglerfish_core::sim::SaveConflict;
use wasm_bindgen::JsCast;
use web_sys::DomException;

const BLOCKED: &str = "this browser blocks the game's storage";
const FULL: &str = "the browser's storage is full";

/// Starts the value of a file that is not text. A character for each byte follows.
const BINARY: char = '\0';

/// Strings by key. An error says what is wrong with the storage.
trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, &'static str>;
    fn set(&self, key: &str, value: &str) -> Result<(), &'static str>;
    fn remove(&self, key: &str);
}

struct Local;

impl Local {
    fn open() -> Result<web_sys::Storage, &'static str> {
        web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(BLOCKED)
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Result<Option<String>, &'static str> {
        Self::open()?.get_item(key).map_err(|_| BLOCKED)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), &'static str> {
        let is_full = |error: &DomException| error.name() == "QuotaExceededError";
        Self::open()?
            .set_item(key, value)
            .map_err(|error| if error.dyn_ref().is_some_and(is_full) { FULL } else { BLOCKED })
    }

    fn remove(&self, key: &str) {
        _ = Self::open().map(|storage| storage.remove_item(key));
    }
}

type Merge = fn(SaveConflict<'_>) -> Result<Vec<u8>, FileError>;

/// What a game is given in place of a folder for its data, with the methods of the native `DataFolder`.
///
/// A file is stored as it would be on disk, under the key `anglerfish/TITLE/NAME`. One that cannot be used is
/// never overwritten. One that another tab has changed is merged, or else kept under another name.
pub struct Storage {
    store: Box<dyn Store>,
    prefix: String,
    merges: BTreeMap<String, Merge>,
    /// What each file held when it was loaded, or what the app last saved in it.
    known: BTreeMap<String, Option<Vec<u8>>>,
    /// What the player has yet to be told.
    pub(crate) notices: Vec<String>,
}

impl Storage {
    pub(crate) fn of(game: &str) -> Self {
        Self::on(Box::new(Local), game)
    }

    fn on(store: Box<dyn Store>, game: &str) -> Self {
        let (merges, known, notices) = Default::default();
        let prefix = format!("anglerfish/{}/", game.replace('%', "%25").replace('/', "%2F"));
        Self { store, prefix, merges, known, notices }
    }

    /// Gives the file `name`, if there is one, to `parse`.
    ///
    /// # Errors
    /// If storage is blocked, or `parse` refuses the file, which is then kept under another name. The
    /// player is told either way.
    pub fn load<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        self.known.insert(name.into(), None);
        let Some(bytes) = self.read(name).map_err(|cause| self.give_up(name, cause))? else {
            return Ok(None);
        };
        let cause = match parse(&bytes) {
            Ok(value) => {
                self.known.insert(name.into(), Some(bytes));
                return Ok(Some(value));
            }
            Err(error) => error.cause,
        };
        // If it cannot be moved, each save will find it changed, and must move it first.
        let fate = self
            .move_aside(name, &bytes)
            .map_or("It will not be overwritten".into(), |kept| format!("It was kept as {kept}"));
        let refusal = FileError::new(name, format!("{}. {fate}", cause.trim_end()));
        self.notices.push(refusal.to_string());
        Err(refusal)
    }

    /// The file of a [`SaveFormat`], or its default if there is none that can be used. Its saves are
    /// merged with those of other tabs.
    pub fn load_or_default<T: SaveFormat + Default>(&mut self) -> SaveFile<T> {
        self.merge_with(T::NAME, SaveFile::<T>::merge);
        self.load(T::NAME, SaveFile::parse).ok().flatten().unwrap_or_default()
    }

    /// Says what to write when a save finds that the file `name` has changed since it was loaded.
    pub fn merge_with(
        &mut self,
        name: &str,
        merge: fn(SaveConflict<'_>) -> Result<Vec<u8>, FileError>,
    ) {
        self.merges.insert(name.into(), merge);
    }

    pub(crate) fn save(&mut self, name: &str, ours: Vec<u8>) -> Result<(), FileError> {
        self.merge_and_write(name, &ours).map_err(|cause| self.give_up(name, cause))?;
        self.known.insert(name.into(), Some(ours));
        Ok(())
    }

    fn merge_and_write(&mut self, name: &str, ours: &[u8]) -> Result<(), &'static str> {
        let theirs = self.read(name)?;
        let Some((base, theirs)) =
            self.known.get(name).zip(theirs).filter(|(base, theirs)| base.as_ref() != Some(theirs))
        else {
            return self.write(name, ours);
        };
        let conflict = SaveConflict::new(name, base.as_deref(), ours, &theirs);
        let merged = self.merges.get(name).and_then(|merge| merge(conflict).ok());
        if merged.is_none() && theirs != ours {
            let kept = self.move_aside(name, &theirs)?;
            self.notices.push(format!(
                "{name} was changed in another tab. That version was kept as {kept}"
            ));
        }
        self.write(name, merged.as_deref().unwrap_or(ours))
    }

    fn give_up(&mut self, name: &str, cause: &str) -> FileError {
        self.notices.push(format!("Progress is not being saved: {cause}. You can still play."));
        FileError::new(name, cause)
    }

    /// Returns the file's new name.
    fn move_aside(&self, name: &str, bytes: &[u8]) -> Result<String, &'static str> {
        let mut names = (1..=u32::MAX).map(|number| format!("{name}.kept-{number}"));
        let kept = names.find(|it| !matches!(self.read(it), Ok(Some(_)))).ok_or(FULL)?;
        self.write(&kept, bytes)?;
        self.store.remove(&format!("{}{name}", self.prefix));
        Ok(kept)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, &'static str> {
        let value = self.store.get(&format!("{}{name}", self.prefix))?;
        Ok(value.map(|value| match value.strip_prefix(BINARY) {
            Some(bytes) => bytes.chars().map(|byte| byte as u8).collect(),
            None => value.into_bytes(),
        }))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), &'static str> {
        let value = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(BINARY) => text.to_owned(),
            _ => [BINARY].into_iter().chain(bytes.iter().map(|&byte| char::from(byte))).collect(),
        };
        self.store.set(&format!("{}{name}", self.prefix), &value)
    }
}

impl fmt::Debug for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Storage").field("prefix", &self.prefix).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::rc::Rc;

    use anglerfish_core::game::SavedData;
    use rstest::rstest;

    use super::*;

    const SETTINGS: &str = "settings.toml";

    #[derive(Default)]
    struct Browser {
        values: RefCell<BTreeMap<String, String>>,
        is_full: Cell<bool>,
    }

    impl Store for Rc<Browser> {
        fn get(&self, key: &str) -> Result<Option<String>, &'static str> {
            Ok(self.values.borrow().get(key).cloned())
        }

        fn set(&self, key: &str, value: &str) -> Result<(), &'static str> {
            let set = || drop(self.values.borrow_mut().insert(key.into(), value.into()));
            (!self.is_full.get()).then(set).ok_or(FULL)
        }

        fn remove(&self, key: &str) {
            self.values.borrow_mut().remove(key);
        }
    }

    fn tab(browser: &Rc<Browser>) -> Storage {
        let mut storage = Storage::on(Box::new(Rc::clone(browser)), "Fish");
        storage.merge_with(SETTINGS, SavedData::merge);
        _ = storage.load(SETTINGS, |bytes| SavedData::default().load(SETTINGS, bytes));
        storage
    }

    fn stored(browser: &Browser, name: &str) -> String {
        browser.values.borrow()[&format!("anglerfish/Fish/{name}")].clone()
    }

    #[test]
    fn two_tabs_keep_each_others_changes_through_many_saves() {
        let browser = Rc::default();
        let (mut first, mut second) = (tab(&browser), tab(&browser));
        first.save(SETTINGS, b"version = 1\nmusic = 10\n".into()).unwrap();
        second.save(SETTINGS, b"version = 1\neffects = 20\n".into()).unwrap();
        first.save(SETTINGS, b"version = 1\nmusic = 15\n".into()).unwrap();
        let text = stored(&browser, SETTINGS);
        assert!(text.contains("music = 15") && text.contains("effects = 20"), "{text}");
    }

    #[rstest]
    fn a_file_of_a_newer_game_is_never_lost(#[values(false, true)] starts_full: bool) {
        let browser: Rc<Browser> = Rc::default();
        browser.set("anglerfish/Fish/settings.toml", "version = 9\n").unwrap();
        browser.is_full.set(starts_full);
        let mut storage = tab(&browser);
        assert!(storage.notices[0].starts_with("settings.toml: it is version 9"));
        assert_eq!(storage.save(SETTINGS, b"version = 1\n".into()).is_err(), starts_full);

        browser.is_full.set(false);
        storage.save(SETTINGS, b"version = 1\n".into()).unwrap();
        assert_eq!(
            [SETTINGS, "settings.toml.kept-1"].map(|it| stored(&browser, it)),
            ["version = 1\n", "version = 9\n"]
        );
    }

    #[rstest]
    fn any_bytes_come_back(
        #[values(&b""[..], b"caf\xC3\xA9\r\n", b"\xFF\x00\x80", b"\0text")] bytes: &[u8],
    ) {
        let browser = Rc::default();
        tab(&browser).save("slot", bytes.into()).unwrap();
        assert_eq!(tab(&browser).load("slot", |it| Ok(it.to_vec())), Ok(Some(bytes.into())));
    }
}
