//! Reads a theme from TOML. A table's path is `Kind.style.part.state`, of which only the kind is needed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::setting::{Loader, Setting};
use super::theme::{ALL, Part, Rules, Selector, State, Theme};
use crate::gui::diagnostic::{Diagnostic, Fault, Source};
use crate::gui::limits;
use crate::gui::property::Property as P;
use crate::gui::value::Value;

const KEYS: [P; 22] = [
    P::Font,
    P::Size,
    P::Bold,
    P::Align,
    P::TextColor,
    P::Outline,
    P::OutlineWidth,
    P::Shadow,
    P::ShadowOffset,
    P::LineSpacing,
    P::Fill,
    P::Border,
    P::BorderWidth,
    P::Radius,
    P::Padding,
    P::Picture,
    P::Slice,
    P::PictureScale,
    P::Pixelated,
    P::Accent,
    P::Transition,
    P::Sound,
];

/// Finds the files that a theme names.
pub(crate) trait ThemeLoader: Loader {
    /// The path by which the host will find a sound.
    fn sound(&mut self, name: &str) -> Result<Arc<str>, Fault>;

    /// As [`Files::prefetch`](crate::assets::Files::prefetch), for a value of a setting.
    fn prefetch(&self, property: P, name: &str);
}

/// `kinds` are the names that its tables may have.
pub(crate) fn read_theme(
    source: &Source,
    kinds: &[&'static str],
    loader: &mut dyn ThemeLoader,
) -> Result<Theme, Box<Diagnostic>> {
    let mut reader = Reader { loader, sections: BTreeMap::new(), styles: BTreeSet::new() };
    let read = reader.file(&source.text, kinds);
    read.map_err(|(place, fault)| Diagnostic::at(source, place, fault))?;
    Ok(Theme::new(&reader.sections, kinds))
}

type Outcome = Result<(), (Range<usize>, Fault)>;

struct Reader<'a> {
    loader: &'a mut dyn ThemeLoader,
    sections: BTreeMap<Selector, Rules>,
    styles: BTreeSet<String>,
}

/// What a table is about.
#[derive(Clone, Copy)]
struct Path<'a> {
    kind: &'static str,
    style: &'a str,
    part: Part,
    state: State,
}

impl Reader<'_> {
    fn file(&mut self, text: &str, kinds: &[&'static str]) -> Outcome {
        let root = DeTable::parse(text)
            .map_err(|error| (error.span().unwrap_or_default(), error.message().into()))?;
        self.prefetch(root.get_ref());
        for (key, value) in root.get_ref() {
            let (name, known) = (key.get_ref(), || kinds.iter().chain([&ALL]));
            let Some(table) = value.get_ref().as_table() else {
                let fault = Fault::from(format!("`{name}` is in no table"));
                return Err((
                    key.span(),
                    fault.help("put it under `[all]`, or under a kind such as `[Button]`"),
                ));
            };
            let kind = known().find(|kind| kind.eq_ignore_ascii_case(name));
            let kind =
                kind.ok_or_else(|| (key.span(), Fault::unknown("kind of control", name, known())))?;
            self.table(Path { kind, style: "", part: Part::Main, state: State::Normal }, table)?;
        }
        Ok(())
    }

    /// Reading stops at the first file that is not there, so a reload would ask for them one by one.
    fn prefetch(&self, table: &DeTable<'_>) {
        for (key, value) in table {
            let is_key = |it: &P| it.name().eq_ignore_ascii_case(key.get_ref());
            if let Some(inner) = value.get_ref().as_table() {
                self.prefetch(inner);
            } else if let Some(property) = [P::Font, P::Picture, P::Sound].into_iter().find(is_key)
            {
                let items = value.get_ref().as_array().into_iter().flatten();
                for name in items.chain([value]).filter_map(|it| it.get_ref().as_str()) {
                    self.loader.prefetch(property, name);
                }
            }
        }
    }

    fn table(&mut self, path: Path<'_>, table: &DeTable<'_>) -> Outcome {
        self.sections.entry((path.kind, path.style.to_owned())).or_default();
        for (key, value) in table {
            if let Some(inner) = value.get_ref().as_table() {
                let path = self.narrow(path, key.get_ref()).map_err(|fault| (key.span(), fault))?;
                self.table(path, inner)?;
            } else {
                let property =
                    property(key.get_ref(), path).map_err(|fault| (key.span(), fault))?;
                let blame = |fault: Fault| (value.span(), fault.about(property.name()));
                let setting = self.setting(property, value).map_err(blame)?;
                let rules = self.sections.entry((path.kind, path.style.to_owned())).or_default();
                let settings = rules.0.entry((path.part, path.state)).or_default();
                if settings.get(property).is_some() {
                    return Err((
                        key.span(),
                        format!("`{}` is given twice", property.name()).into(),
                    ));
                }
                if let Some(setting) = setting {
                    settings.insert(property, setting);
                }
            }
        }
        Ok(())
    }

    /// The path of the table `name` inside the one at `path`.
    fn narrow<'a>(&mut self, path: Path<'a>, name: &'a str) -> Result<Path<'a>, Fault> {
        let word = Value::from(name);
        let names = Part::NAMES.map(|it| it.0).into_iter().chain(State::NAMES.map(|it| it.0));
        let unknown = Fault::unknown("part or state", name, names);
        let is_whole = (path.part, path.state) == (Part::Main, State::Normal);
        match (word.choice("", &Part::NAMES), word.choice("", &State::NAMES)) {
            (Ok(part), _)
                if part != Part::Halo
                    && path.kind != ALL
                    && !part.owners().contains(&path.kind) =>
            {
                Err(Fault::from(format!("a {} has no `{name}`", path.kind))
                    .help(format!("it belongs to: {}", part.owners().join(", "))))
            }
            _ if ["checked", "selected"].contains(&&*name.to_lowercase()) => {
                Err(unknown.help("that is the part `mark` or `selection`"))
            }
            (Ok(part), _) if is_whole => Ok(Path { part, ..path }),
            (_, Ok(state)) if path.state == State::Normal => Ok(Path { state, ..path }),
            (Ok(_), _) | (_, Ok(_)) => Err(Fault::from(format!("`{name}` is out of place"))
                .help("the order is `[Kind.style.part.state]`")),
            _ if !is_whole || !path.style.is_empty() || is_misspelt_state(name) => {
                Err(unknown.help("the states are hover, focused, pressed and disabled"))
            }
            _ if self.styles.insert(name.to_owned()) && self.styles.len() > limits::STYLES => {
                Err(Fault::limit("style", limits::STYLES))
            }
            _ => Ok(Path { style: name, ..path }),
        }
    }

    fn setting(
        &mut self,
        property: P,
        value: &Spanned<DeValue<'_>>,
    ) -> Result<Option<Setting>, Fault> {
        let mut setting = Setting::parse(property, &convert(value.get_ref())?)?;
        match &mut setting {
            Some(Setting::Name(sound)) if !sound.is_empty() => *sound = self.loader.sound(sound)?,
            Some(setting) => setting.load(self.loader)?,
            None => {}
        }
        Ok(setting)
    }
}

/// Any other word is the name of a style, so a slip would pass unseen.
fn is_misspelt_state(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_near =
        |(state, _): &(&str, State)| name.len() < 12 && strsim::osa_distance(&name, state) <= 1;
    State::NAMES.iter().any(is_near)
        || ["hovered", "focus", "press", "active", "normal"].contains(&&*name)
}

fn property(name: &str, path: Path<'_>) -> Result<P, Fault> {
    let keys = || KEYS.into_iter().chain([P::Alpha]);
    let found = keys().find(|key| key.name().eq_ignore_ascii_case(name));
    let all = || keys().map(P::name).collect::<Vec<_>>().join(", ");
    let unknown = || {
        Fault::unknown("setting", name, keys().map(P::name)).help(format!("use one of: {}", all()))
    };
    match found.ok_or_else(unknown)? {
        P::Alpha if (path.part, path.state) != (Part::Main, State::Disabled) => {
            Err("only a control's `disabled` table has an `alpha`".into())
        }
        P::Sound
            if path.part != Part::Main || matches!(path.state, State::Normal | State::Disabled) =>
        {
            Err("only a control's `hover`, `focused` and `pressed` tables have a `sound`".into())
        }
        property => Ok(property),
    }
}

fn convert(value: &DeValue<'_>) -> Result<Value, Fault> {
    let number = match value {
        DeValue::String(text) => return Ok(Value::from(&**text)),
        DeValue::Boolean(flag) => return Ok((*flag).into()),
        DeValue::Array(items) => return items.iter().map(|item| convert(item.get_ref())).collect(),
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|it| it as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    };
    let number = number.filter(|number| number.is_finite());
    number.map(Value::Number).ok_or_else(|| "expected a finite number, a string or a list".into())
}
