//! The tables of the layout reference, as text for each name in them.

use std::collections::BTreeMap;

use crate::gui::control::{Class, Property};

/// What a table lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Function,
    Control,
    Method,
    /// Handlers are among these.
    Property,
    /// What a theme sets, to which some properties refer.
    Setting,
    /// The values of one property.
    Values,
}

#[derive(Clone, Debug)]
struct Entry {
    markdown: String,
    /// Its cell in the column "On".
    owners: String,
}

/// What `docs/layout-reference.md` says of each control, function, property, handler and method. The
/// page is given as text, so only a program that shows it holds it. The default says nothing.
#[derive(Clone, Debug, Default)]
pub struct Reference(BTreeMap<(Topic, String), Vec<Entry>>);

impl Reference {
    /// Reads the tables of a Markdown page. A table's first heading says what it lists, such as `Control`
    /// or `Property`, and the code in a row's first cell says which ones the row is about.
    pub fn parse(page: &str) -> Self {
        let mut reference = Self::default();
        let lines: Vec<_> = page.lines().collect();
        for table in lines.split(|line| !line.starts_with('|')) {
            let [head, _rule, rows @ ..] = table else { continue };
            let headings = cells(head);
            let topic = match headings[0].as_str() {
                "Function" => Topic::Function,
                "Control" => Topic::Control,
                "Method" => Topic::Method,
                "Property" | "Handler" => Topic::Property,
                "Setting" => Topic::Setting,
                other => {
                    let markdown = without_links(&table.join("\n"));
                    reference.add(Topic::Values, other, &Entry { markdown, owners: String::new() });
                    continue;
                }
            };
            let mut above = Vec::new();
            for row in rows {
                let row = spelled_out(cells(row), &above);
                reference.add(topic, &row[0], &entry(&headings, &row));
                above = row;
            }
        }
        reference
    }

    fn add(&mut self, topic: Topic, cell: &str, entry: &Entry) {
        for name in names(cell) {
            self.0.entry((topic, name.to_owned())).or_default().push(entry.clone());
        }
    }

    fn entries(&self, topic: Topic, name: &str) -> &[Entry] {
        self.0.get(&(topic, name.to_owned())).map_or(&[], Vec::as_slice)
    }

    pub(super) fn text(&self, topic: Topic, name: &str) -> Option<String> {
        joined(self.entries(topic, name).iter())
    }

    /// A property may have a row for each of its uses. Those for other kinds of control are left out.
    pub(super) fn property(&self, property: Property, kind: Option<Class>) -> Option<String> {
        let (name, all) = (property.name(), self.entries(Topic::Property, property.name()));
        let fitting = all.iter().filter(|it| !kind.is_some_and(|kind| rules_out(&it.owners, kind)));
        let text = joined(fitting).or_else(|| joined(all.iter()))?;
        let setting = self.text(Topic::Setting, name).filter(|_| text.contains("As in a theme"));
        let setting = setting.map(|setting| format!("In a theme: {setting}"));
        let parts = [Some(text), setting, self.text(Topic::Values, name)];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
    }
}

fn joined<'a>(entries: impl Iterator<Item = &'a Entry>) -> Option<String> {
    entries.map(|it| it.markdown.clone()).reduce(|all, next| format!("{all}\n\n{next}"))
}

/// Whether a cell such as "Slider, Meter" lists only other kinds. One in prose rules none out.
fn rules_out(owners: &str, kind: Class) -> bool {
    owners.split([',', ';']).map(str::trim).all(|owner| match owner {
        "box" => !kind.has(Property::Justify),
        _ => owner != kind.name() && Class::built_in().any(|other| other.name() == owner),
    })
}

/// A row has at least one cell.
fn cells(row: &str) -> Vec<String> {
    // No line holds a line break, so one can stand for the bars that are text.
    let row = without_links(row).replace("\\|", "\n");
    row.trim().trim_matches('|').split('|').map(|cell| cell.trim().replace('\n', "|")).collect()
}

/// The names in a cell such as "`min (a, b)`, `max (a, b)`".
fn names(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2).filter_map(|code| code.split(' ').next())
}

/// A row is shown alone, so "the same" gives way to the cell above it.
fn spelled_out(mut row: Vec<String>, above: &[String]) -> Vec<String> {
    for (cell, above) in row.iter_mut().zip(above) {
        if let Some(rest) = cell.strip_prefix("the same").or(cell.strip_prefix("The same")) {
            *cell = format!("{above}{rest}");
        }
    }
    row
}

/// The row's prose, and then a list of its other cells under their headings.
fn entry(headings: &[String], row: &[String]) -> Entry {
    let (mut prose, mut list, mut owners) = (String::new(), Vec::new(), String::new());
    for (heading, cell) in headings.iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty()) {
        match heading.as_str() {
            "Does" | "Is" | "Meaning" | "Takes" | "When" => prose.clone_from(cell),
            _ => list.push(format!("- {heading}: {cell}")),
        }
        if heading == "On" {
            owners.clone_from(cell);
        }
    }
    // The prose of a shared row speaks of each name in turn.
    if names(&row[0]).count() > 1 {
        prose = format!("{}: {prose}", row[0]);
    }
    Entry { markdown: format!("{prose}\n\n{}", list.join("\n")).trim().to_owned(), owners }
}

/// Links lead to other parts of the manual, which an editor does not have. Their words stay.
fn without_links(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once("](")
        && let Some((before, words)) = before.rsplit_once('[')
        && let Some((_, after)) = after.split_once(')')
    {
        plain.extend([before, words]);
        text = after;
    }
    plain + text
}
