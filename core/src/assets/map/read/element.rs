//! A file as a tree whose errors name the file and the line.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use base64::Engine;

use crate::assets::{self, FileError};
use crate::draw::Color;
use crate::math::{Vec2, vec2};

/// The most tags and attributes in all of a map's files together.
pub(super) const MOST_PARTS: usize = 5_000_000;

/// Tags and the names of attributes are in lower case.
pub(in crate::assets::map) struct Element {
    pub tag: String,
    pub text: String,
    pub children: Vec<Element>,
    /// The tiles of a `<data>` or a `<chunk>`, which are too many to keep as elements.
    pub gids: Vec<u32>,
    pub path: Arc<str>,
    pub line: u32,
    pub attributes: Vec<(String, String)>,
}

/// Tiled writes `#RRGGBB` or `#AARRGGBB`, and sometimes no `#`.
pub(super) fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#');
    let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some(Color::rgb(r, g, b)),
        8 => Some(Color::rgba(r, g, b, a)),
        _ => None,
    }
}

impl Element {
    pub(super) fn new(tag: impl Into<String>, path: &Arc<str>, line: u32) -> Self {
        let (text, children, gids, attributes) = Default::default();
        Self { tag: tag.into(), text, children, gids, path: Arc::clone(path), line, attributes }
    }

    /// How many attributes and children it has.
    pub(super) fn parts(&self) -> usize {
        self.attributes.len() + self.children.len()
    }

    pub(in crate::assets::map) fn error(&self, cause: impl Display) -> FileError {
        FileError::new(&*self.path, format_args!("line {}: {cause}", self.line))
    }

    pub(in crate::assets::map) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Tiled 1.9 wrote `class` where all other versions write `type`.
    pub(super) fn class(&self) -> Option<&str> {
        ["class", "type"]
            .into_iter()
            .filter_map(|name| self.get(name))
            .find(|class| !class.is_empty())
    }

    /// A whole number, or `default` where the attribute is absent.
    pub(super) fn whole<T: FromStr>(&self, name: &str, default: T) -> Result<T, FileError> {
        self.get(name).map_or(Ok(default), |value| {
            value
                .trim()
                .parse()
                .map_err(|_| self.error(format_args!("`{name}` cannot be {value:?}")))
        })
    }

    /// A finite number, or `default` where the attribute is absent.
    pub(super) fn number(&self, name: &str, default: f32) -> Result<f32, FileError> {
        let number = self.whole(name, default)?;
        if number.is_finite() {
            Ok(number)
        } else {
            Err(self.error(format_args!("`{name}` cannot be {number}")))
        }
    }

    /// Two numbers, which have the same default.
    pub(in crate::assets::map) fn pair(
        &self,
        [x, y]: [&str; 2],
        default: f32,
    ) -> Result<Vec2, FileError> {
        Ok(vec2(self.number(x, default)?, self.number(y, default)?))
    }

    /// An attribute's text; none if it is absent.
    pub(super) fn string(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().to_owned()
    }

    /// Whether an attribute is this word, in any letter case.
    pub(super) fn is(&self, name: &str, word: &str) -> bool {
        self.get(name).is_some_and(|value| value.trim().eq_ignore_ascii_case(word))
    }

    /// What an attribute's word stands for, if it is one of these.
    pub(super) fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.is(name, word)).map(|(_, choice)| *choice)
    }

    pub(super) fn color(&self, name: &str) -> Option<Color> {
        self.get(name).and_then(parse_color)
    }

    pub(super) fn base64(&self) -> Result<Vec<u8>, base64::DecodeError> {
        let text: String = self.text.split_whitespace().collect();
        base64::engine::general_purpose::STANDARD.decode(text)
    }

    /// The path of the file that an attribute names.
    pub(in crate::assets::map) fn link(&self, name: &str) -> Option<String> {
        self.get(name).filter(|link| !link.is_empty()).map(|link| assets::sibling(&self.path, link))
    }

    pub(in crate::assets::map) fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }
}
