//! The custom properties that Tiled lets users put on anything.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::xml::Element;

/// Custom properties, as the text that Tiled wrote. Names are in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(BTreeMap<Arc<str>, Arc<str>>);

impl Properties {
    /// These properties, overridden by the element's own.
    pub(super) fn and(mut self, element: &Element) -> Self {
        for property in element.all("properties").flat_map(|list| list.all("property")) {
            // Text of several lines is the content, not an attribute.
            let value = property.get("value").unwrap_or(&property.text);
            self.0.insert(
                property.get("name").unwrap_or_default().trim().to_lowercase().into(),
                value.into(),
            );
        }
        self
    }

    /// These properties, overridden by others. The texts are shared, and not copied.
    pub(super) fn under(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// The value of a property.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| &**value)
    }

    /// The names of all of them, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }
}
