//! Custom properties, read with their ranges and with a suggestion for each typo.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::assets::map::Properties;

/// The most bytes in a text that the player sees. It leaves a layout room to add to it.
pub(in crate::game) const LONGEST_TEXT: usize = 1_000_000;

/// Reads properties, and remembers which were asked for.
pub(super) struct Reader<'a> {
    properties: &'a Properties,
    asked: Vec<&'static str>,
    pub vocabulary: Vocabulary,
}

/// The classes and properties that mean something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Vocabulary {
    /// For a replay whose tuning has no devices. Its map may use their words for anything else.
    Basic,
    Full,
}

impl<'a> Reader<'a> {
    pub(super) fn new(properties: &'a Properties, vocabulary: Vocabulary) -> Self {
        Self { properties, asked: Vec::new(), vocabulary }
    }

    pub(super) fn text(&mut self, name: &'static str) -> Option<&'a str> {
        self.asked.push(name);
        self.properties.get(name).map(str::trim).filter(|value| !value.is_empty())
    }

    /// A text for the player to see, or else `default`.
    pub(super) fn shown_text(
        &mut self,
        name: &'static str,
        default: &'a str,
    ) -> Result<&'a str, String> {
        match self.text(name).unwrap_or(default) {
            text if text.len() <= LONGEST_TEXT => Ok(text),
            text => Err(format!(
                "`{name}` has {} bytes, past the text limit of {LONGEST_TEXT}",
                text.len()
            )),
        }
    }

    pub(super) fn number<T>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "`{name}` must be a number from {} to {}, not {text:?}",
                range.start(),
                range.end()
            )),
        }
    }

    pub(super) fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, String> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        chosen.map(|(_, choice)| Some(*choice)).ok_or_else(|| {
            let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
            format!("`{name}` must be one of {}, not {text:?}", words.join(", "))
        })
    }

    pub(super) fn flag(&mut self, name: &'static str) -> Result<bool, String> {
        Ok(self.choice(name, &[("false", false), ("true", true)])?.unwrap_or(false))
    }

    /// A warning for each property that was not asked for and looks like a typo for one that was.
    pub(super) fn typos(&self) -> impl Iterator<Item = String> {
        let short = self.properties.names().filter(|name| name.len() < 32);
        short.filter(|name| !self.asked.contains(name)).filter_map(|name| {
            let meant = nearest(name, &self.asked)
                .filter(|meant| strsim::damerau_levenshtein(name, meant) <= 2)?;
            Some(format!("unknown property {name:?}; did you mean `{meant}`?"))
        })
    }
}

pub(super) fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word: String = word.chars().take(32).collect();
    known.iter().copied().min_by_key(|known| strsim::damerau_levenshtein(&word, known))
}
