//! A layout's Fluent files: text by key, in each of its languages.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_pluralrules::{PluralRuleType, PluralRules};
use regex_lite::Regex;
use unic_langid::subtags::Script;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::diagnostic::{Diagnostic, Fault, Source};
use super::left_out;
use super::value::{Message, Value};
use crate::draw::typeset;

/// The shared value that chooses the language.
pub(super) const LANGUAGE: &str = "language";

/// Fluent's parser recurses at each bracket, so one message may have only so many.
const MOST_BRACKETS: usize = 200;
/// Fluent's plural rules panic on a number with more digits than 64 bits hold.
const MOST_DECIMALS: usize = 6;
/// Translated texts that are arguments of one another.
const DEEPEST: usize = 4;

pub(super) struct Language {
    pub id: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
}

// `Layout` is unwind safe, and a bundle changes only in the plural rules that it has cached.
impl RefUnwindSafe for Language {}

impl Language {
    fn new(id: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
        // The marks that isolate an argument would be in every string, where few lines need them.
        bundle.set_use_isolating(id.character_direction() == CharacterDirection::RTL);
        _ = bundle.add_function("NUMBER", |positional, named| {
            let mut value = fluent_bundle::builtins::NUMBER(positional, named);
            if let FluentValue::Number(number) = &mut value {
                let options = &mut number.options;
                options.minimum_fraction_digits =
                    options.minimum_fraction_digits.map(|it| it.min(MOST_DECIMALS));
                number.value =
                    rounded(number.value, options.maximum_fraction_digits.unwrap_or(MOST_DECIMALS));
            }
            value
        });
        Self { id, bundle }
    }

    /// The text of `key`, or of `key.attribute`, and what was wrong with it.
    fn format(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<(String, Option<String>)> {
        if left_out::TRANSLATIONS {
            return None;
        }
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => {
                self.bundle.get_message(key)?.get_attribute(attribute)?.value()
            }
            None => self.bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        Some((text.into_owned(), errors.first().map(ToString::to_string)))
    }

    /// Why it cannot give the text of a key with arguments of these names, if it cannot.
    pub(super) fn problem(&self, key: &str, names: &[Arc<str>]) -> Option<String> {
        let arguments = names.iter().map(|name| (&**name, 2)).collect();
        match self.format(key, &arguments) {
            None => Some(format!("the key `{key}` is missing in {}", self.id)),
            Some((_, error)) => {
                error.map(|error| format!("the key `{key}` fails in {}: {error}", self.id))
            }
        }
    }
}

/// The first language is the one that the others fall back on.
#[derive(Default)]
pub(super) struct Translations {
    pub languages: Vec<Language>,
    pub paths: Vec<Arc<str>>,
}

impl Translations {
    /// Adds a Fluent file. Its language is its name, as in `de.ftl`, or else its folder's.
    pub(super) fn add(&mut self, source: &Source) -> Result<(), Box<Diagnostic>> {
        let blame = |place, fault| Box::new(Diagnostic::at(source, place, fault));
        if left_out::TRANSLATIONS {
            return Err(blame(0..0, left_out::fault("translations")));
        }
        let Some(id) = language_of(&source.path) else {
            let fault = Fault::from("its name does not say which language it is in");
            return Err(Diagnostic::in_file(
                &source.path,
                fault.help("call it `de.ftl`, `pt-BR.ftl` or `de/menus.ftl`"),
            )
            .into());
        };
        check_limits(&source.text).map_err(|(place, fault)| blame(place, fault))?;
        let resource =
            FluentResource::try_new(source.text.to_string()).map_err(|(_, errors)| {
                let at =
                    source.text.floor_char_boundary(errors.first().map_or(0, |it| it.pos.start));
                blame(at..at, errors.first().map(ToString::to_string).unwrap_or_default().into())
            })?;
        let index =
            self.languages.iter().position(|it| it.id == id).unwrap_or(self.languages.len());
        self.languages.extend((index == self.languages.len()).then(|| Language::new(id)));
        self.languages[index].bundle.add_resource(resource).map_err(|errors| {
            let Some(fluent_bundle::FluentError::Overriding { id, .. }) = errors.first() else {
                return blame(0..0, "it cannot be added to its language".into());
            };
            let starts = entry_starts(&source.text);
            let is_it = |(_, name): &(usize, &str)| name.trim_start_matches('-') == id;
            let at = starts.into_iter().rfind(is_it).map_or(0, |(at, _)| at);
            blame(at..at + id.len(), format!("`{id}` is defined twice").into())
        })?;
        self.paths.push(source.path.clone());
        Ok(())
    }

    /// The language that `wanted` names: exactly, else in its script, else without its region, else the first.
    pub(super) fn choose(&self, wanted: Option<&Value>) -> Option<&Language> {
        let wanted = wanted
            .and_then(Value::as_str)
            .and_then(|it| it.split('.').next()?.parse::<LanguageIdentifier>().ok());
        let find = |is: &dyn Fn(&LanguageIdentifier, &LanguageIdentifier) -> bool| {
            self.languages
                .iter()
                .find(|language| wanted.as_ref().is_some_and(|wanted| is(&language.id, wanted)))
        };
        find(&|a, b| a == b)
            .or_else(|| find(&|a, b| a.language == b.language && script(a) == script(b)))
            .or_else(|| find(&|a, b| a.language == b.language))
            .or(self.languages.first())
    }

    pub(super) fn is_right_to_left(&self, wanted: Option<&Value>) -> bool {
        self.choose(wanted).is_some_and(|it| it.id.character_direction() == CharacterDirection::RTL)
    }

    /// The text of a key. If no language has it, that is the key itself.
    pub(super) fn translate(
        &self,
        wanted: Option<&Value>,
        key: &Arc<str>,
        arguments: &[(Arc<str>, Value)],
    ) -> Value {
        let said = |(name, value): &(Arc<str>, Value)| match value {
            Value::Number(_) => (name.clone(), value.clone()),
            Value::Message(inner) if depth(inner) < DEEPEST => {
                (name.clone(), self.refresh(wanted, value))
            }
            _ => (name.clone(), Value::Text(value.label())),
        };
        let arguments: Vec<_> = arguments.iter().map(said).collect();
        let given = arguments.iter().map(|(name, value)| {
            let number = value.as_number().map(|it| FluentValue::from(rounded(it, MOST_DECIMALS)));
            (&**name, number.unwrap_or_else(|| isolated(value.as_str().unwrap_or_default())))
        });
        let given = given.collect();
        let mut languages = self.choose(wanted).into_iter().chain(self.languages.first());
        let text =
            languages.find_map(|it| it.format(key, &given)).map_or(key.clone(), |it| it.0.into());
        drop(given);
        Value::Message(Arc::new(Message { key: key.clone(), arguments, text }))
    }

    /// A translated text, or a list with some, in the language that is `wanted` now.
    pub(super) fn refresh(&self, wanted: Option<&Value>, value: &Value) -> Value {
        let again = |value: &Value| match value {
            Value::Message(message) => self.translate(wanted, &message.key, &message.arguments),
            other => other.clone(),
        };
        value.as_list().map_or_else(|| again(value), |items| items.iter().map(again).collect())
    }

    /// The same for rows that may be lists themselves, if any of them has a translated text.
    pub(super) fn refresh_rows(&self, wanted: Option<&Value>, rows: &Value) -> Option<Value> {
        let rows = rows.as_list().filter(|rows| rows.iter().any(Value::is_translated))?;
        Some(rows.iter().map(|row| self.refresh(wanted, row)).collect())
    }
}

impl fmt::Debug for Translations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.paths).finish()
    }
}

/// Systems name Chinese by its region, and translators by its script.
fn script(id: &LanguageIdentifier) -> Option<&str> {
    let is_traditional = id.region.is_some_and(|it| ["TW", "HK", "MO"].contains(&it.as_str()));
    let implied = (id.language == "zh").then_some(if is_traditional { "Hant" } else { "Hans" });
    id.script.as_ref().map(Script::as_str).or(implied)
}

/// A name that is read from the right must not turn the sentence around it.
fn isolated(text: &str) -> FluentValue<'_> {
    if typeset::is_right_to_left(text) {
        format!("\u{2068}{text}\u{2069}").into()
    } else {
        text.into()
    }
}

fn depth(message: &Message) -> usize {
    let inner =
        |(_, value): &(_, Value)| if let Value::Message(inner) = value { depth(inner) } else { 0 };
    1 + message.arguments.iter().map(inner).max().unwrap_or(0)
}

fn rounded(number: f64, decimals: usize) -> f64 {
    let scale = f64::from(10_u32.pow(decimals.min(MOST_DECIMALS) as u32));
    if number.abs() < 1e9 { (number * scale).round() / scale + 0.0 } else { number.round() }
}

fn language_of(path: &str) -> Option<LanguageIdentifier> {
    let mut names = path.rsplit_once('.')?.0.rsplit('/');
    let parse = |name: &str| {
        name.parse::<LanguageIdentifier>().ok().filter(|it| it.language.as_str().len() <= 3)
    };
    let (file, folder) = (names.next().and_then(parse), names.next().and_then(parse));
    // In `de/ui.ftl` and in `ui/de.ftl` both have the form of a language, but only one has plural rules.
    let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
    let is_unknown = |id: &LanguageIdentifier| known.iter().all(|it| it.language != id.language);
    [file, folder]
        .into_iter()
        .flatten()
        .min_by_key(|id| (is_unknown(id), id.language.as_str().len()))
}

/// Where each message and term starts, with its name.
fn entry_starts(text: &str) -> Vec<(usize, &str)> {
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let named = |at: usize| {
        let length =
            text[at..].find(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it))?;
        let is_entry = length > 0 && text[at + length..].trim_start_matches(' ').starts_with('=');
        is_entry.then(|| (at, &text[at..at + length]))
    };
    starts.filter_map(named).collect()
}

fn check_limits(text: &str) -> Result<(), (std::ops::Range<usize>, Fault)> {
    let bounds: Vec<_> = [0]
        .into_iter()
        .chain(entry_starts(text).into_iter().map(|it| it.0))
        .chain([text.len()])
        .collect();
    for entry in bounds.windows(2) {
        if let Some((at, _)) = text[entry[0]..entry[1]].match_indices(['{', '(']).nth(MOST_BRACKETS)
        {
            return Err((
                entry[0] + at..entry[0] + at + 1,
                Fault::limit("message bracket", MOST_BRACKETS),
            ));
        }
    }
    let long_number =
        Regex::new(r"[{(]\s*-?(\d{16,}\.\d|\d+\.\d{7,})").ok().and_then(|it| it.find(text));
    long_number.map_or(Ok(()), |it| {
        Err((it.range(), Fault::limit("number length", "15 digits and 6 decimals")))
    })
}
