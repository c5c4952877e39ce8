//! The default font in a browser, where it comes in two steps.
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

const WHOLE: [&str; 2] = ["@fonts/sans.ttf", "@fonts/sans-bold.ttf"];

/// The whole face, once it has come.
pub(super) fn whole(bold: bool) -> Option<&'static Face> {
    static FACES: [OnceLock<Face>; 2] = [OnceLock::new(), OnceLock::new()];
    let face = &FACES[usize::from(bold)];
    face.get().or_else(|| {
        let bytes = Streamed.peek(WHOLE[usize::from(bold)])?.into();
        Some(face.get_or_init(|| Face::new(Shapes::Outlines(OutlineFace::new(bytes, bold, true)))))
    })
}

/// Asks for the whole face, if the first cannot draw `string`.
pub(crate) fn fetch_for(string: &str, bold: bool) {
    if !string.chars().all(|it| matches!(it, ..'\u{180}' | '\u{2010}'..'\u{2028}')) {
        Streamed.get(WHOLE[usize::from(bold)]);
    }
}
