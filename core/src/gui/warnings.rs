//! What is amiss in a layout that runs: letters that no font has, keys that a language lacks, and styles
//! that the theme lacks.

use std::collections::BTreeSet;

use super::control::{Control, Property};
use super::diagnostic::{Diagnostic, Fault, Span};
use super::screen::Screen;
use super::translations::LANGUAGE;
use super::value::Value;
use crate::draw::Rect;

/// More would bury the first.
const MOST: usize = 1000;

/// Looks at the controls that the screen has now, in each of its languages, and at each key that is
/// written out anywhere in the layout.
pub(super) fn of(screen: &Screen) -> Vec<Diagnostic> {
    let (layout, mut found) = (screen.layout(), BTreeSet::new());
    let languages = &layout.translations.languages;
    let mut check_key = |span: Span, key: &str, names: &[_]| {
        found.extend(
            languages
                .iter()
                .filter_map(|it| it.problem(key, names))
                .take(MOST.saturating_sub(found.len()))
                .map(|it| (span, it)),
        );
    };
    for used in &layout.program.keys {
        check_key(used.span, &used.key, &used.arguments);
    }
    let written: BTreeSet<&str> = layout.program.keys.iter().map(|used| &*used.key).collect();
    for (_, control) in screen.state().tree.all() {
        for value in control.common.extras().translated.values().flat_map(items) {
            if let Value::Message(message) = value
                && !written.contains(&*message.key)
            {
                let names: Vec<_> =
                    message.arguments.iter().map(|(name, _)| name.clone()).collect();
                check_key(place(control), &message.key, &names);
            }
        }
    }

    let in_each_language = layout.languages().map(|language| {
        let mut screen = screen.clone();
        screen.set(LANGUAGE, language);
        screen
    });
    for screen in [screen.clone()].into_iter().chain(in_each_language) {
        let all = screen.state().tree.all().flat_map(|(_, control)| {
            let style = control.common.style.unknown_style().map(|it| {
                format!("the theme has no style `{it:.60}` for a {}", control.kind.name())
            });
            style
                .into_iter()
                .chain(mismatch(&screen, control).map(str::to_owned))
                .chain(missing_letters(&screen, control))
                .map(|message| (place(control), message))
        });
        found.extend(all.take(MOST));
    }
    let locate =
        |(span, message): (Span, String)| match layout.program.sources.get(span.source as usize) {
            Some(source) => Diagnostic::at(source, span.range(), message.into()),
            None => Diagnostic::in_file(layout.path(), Fault::from(message)),
        };
    found.into_iter().take(MOST).map(|it| locate(it).warning()).collect()
}

fn place(control: &Control) -> Span {
    control.origin.0.first().copied().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_list().unwrap_or(std::slice::from_ref(value))
}

/// Properties that need one another.
fn mismatch(screen: &Screen, control: &Control) -> Option<&'static str> {
    let get = |property| {
        if control.kind.has(property) {
            control.get(property, screen.time())
        } else {
            Value::Nothing
        }
    };
    let [items, values] =
        [Property::Items, Property::Values].map(|it| get(it).as_list().map_or(0, <[_]>::len));
    if values > 0 && items > 0 && values != items {
        return Some("`values` and `items` have different lengths");
    }
    let lacks_text =
        items == 0 && get(Property::Count).is_true() && !get(Property::RowText).is_true();
    lacks_text.then_some("a List with a `count` needs a `rowText`")
}

fn missing_letters(screen: &Screen, control: &Control) -> Option<String> {
    /// How many a warning lists.
    const LISTED: usize = 8;
    // A Bitmap's text is for terminals.
    let is_drawn = |it: &Property| {
        control.kind.has(*it) && (*it != Property::Text || !control.kind.has(Property::File))
    };
    let properties = [Property::Text, Property::Placeholder, Property::Items, Property::Tooltip];
    let texts = properties.into_iter().filter(is_drawn).map(|it| control.get(it, screen.time()));
    let text: String = texts
        .map(|value| items(&value).iter().filter_map(Value::as_str).collect::<String>())
        .collect();
    let missing =
        BTreeSet::from_iter(control.common.style.text("", Rect::default()).faces().missing(&text));
    let named: Vec<_> = missing
        .iter()
        .take(LISTED)
        .map(|&it| format!("`{it}` (U+{:04X})", u32::from(it)))
        .collect();
    let more = if missing.len() > LISTED {
        format!(" and {} more", missing.len() - LISTED)
    } else {
        String::new()
    };
    (!missing.is_empty())
        .then(|| format!("no font has {}{more}; name one that does in `font`", named.join(", ")))
}
