//! The built-in fonts in a browser, where they come in two steps.
//!
//! The first files place every character as the whole ones do, so no hash depends on which has come.
//! They can draw only Latin text. `frontend_web/builder` makes them.

use std::sync::OnceLock;

use super::face::{Face, Shapes};
use super::outline::OutlineFace;
use crate::streamed::Streamed;

pub(super) const LATIN: [fn() -> &'static [u8]; 2] = [
    || Streamed.peek("@fonts/sans-latin.ttf").unwrap_or_default(),
    || Streamed.peek("@fonts/sans-bold-latin.ttf").unwrap_or_default(),
];

#[cfg(feature = "display-font")]
pub(super) const DISPLAY_LATIN: fn() -> &'static [u8] =
    || Streamed.peek("@fonts/display-latin.ttf").unwrap_or_default();

#[cfg(feature = "more-fonts")]
pub(super) const SERIF_LATIN: [fn() -> &'static [u8]; 2] = [
    || Streamed.peek("@fonts/serif-latin.ttf").unwrap_or_default(),
    || Streamed.peek("@fonts/serif-bold-latin.ttf").unwrap_or_default(),
];

#[cfg(feature = "more-fonts")]
pub(super) const MONO_LATIN: [fn() -> &'static [u8]; 2] = [
    || Streamed.peek("@fonts/mono-latin.ttf").unwrap_or_default(),
    || Streamed.peek("@fonts/mono-bold-latin.ttf").unwrap_or_default(),
];

/// The file of a whole face, and where that is kept once it has come.
fn source(family: &str, bold: bool) -> Option<(&'static str, &'static OnceLock<Face>)> {
    static FACES: [OnceLock<Face>; 8] = [const { OnceLock::new() }; 8];
    match family {
        "sans" if bold => Some(("@fonts/sans-bold.ttf", &FACES[0])),
        "sans" => Some(("@fonts/sans.ttf", &FACES[1])),
        "display" => Some(("@fonts/display.ttf", &FACES[2 + usize::from(bold)])),
        _ if cfg!(not(feature = "more-fonts")) => None,
        "serif" if bold => Some(("@fonts/serif-bold.ttf", &FACES[4])),
        "serif" => Some(("@fonts/serif.ttf", &FACES[5])),
        "mono" if bold => Some(("@fonts/mono-bold.ttf", &FACES[6])),
        "mono" => Some(("@fonts/mono.ttf", &FACES[7])),
        _ => None,
    }
}

/// The whole face, once it has come.
pub(super) fn whole(family: &str, bold: bool) -> Option<&'static Face> {
    let (path, face) = source(family, bold)?;
    face.get().or_else(|| {
        let outlines = OutlineFace::new(Streamed.peek(path)?.into(), bold, family == "sans");
        Some(face.get_or_init(|| Face::new(Shapes::Outlines(outlines))))
    })
}

/// Asks for the whole faces of a text, if the first cannot draw its `string`.
pub(super) fn fetch_for<'a>(string: &str, families: impl Iterator<Item = &'a str>, bold: bool) {
    if !string.chars().all(|it| matches!(it, ..'\u{180}' | '\u{2010}'..'\u{2028}')) {
        for (path, _) in families.filter_map(|family| source(family, bold)) {
            Streamed.get(path);
        }
    }
}
