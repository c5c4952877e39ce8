//! What an artist attaches to a part of a sprite.

use crate::assets::Properties;
use crate::draw::Color;

/// The text, colour and properties that Aseprite lets users put on anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct UserData {
    /// Its text, which is often empty.
    pub text: String,
    /// Its colour in the editor.
    pub color: Option<Color>,
    /// What scripts have set. An extension's properties are a class with the extension's name.
    pub properties: Properties,
}
