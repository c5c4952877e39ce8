//! Writing new values into a TOML document without disturbing the rest of it.

use std::collections::BTreeMap;

use toml_edit::{Item, TableLike};

/// Writes the table `new` over the table `old`, and keeps the comments and the order of `old`.
///
/// A key that only `old` has is removed if it is among the `known` ones, and is otherwise kept.
pub(super) fn merge(old: &mut Item, new: &Item, known: Option<&toml::Table>, ignores_case: bool) {
    let is_inline = old.is_inline_table();
    let (Some(old), Some(new)) = (old.as_table_like_mut(), new.as_table_like()) else { return };
    // Finding each key by a search of the table would make a large map quadratic.
    let fold = |key: &str| if ignores_case { key.to_lowercase() } else { key.to_owned() };
    let spellings: BTreeMap<String, String> =
        old.iter().map(|(key, _)| (fold(key), key.to_owned())).collect();

    let dropped =
        known.into_iter().flat_map(toml::Table::keys).filter(|key| !new.contains_key(key));
    for spelling in dropped.filter_map(|key| spellings.get(&fold(key))) {
        old.remove(spelling);
    }
    for (key, item) in new.iter() {
        let mut item = item.clone();
        if is_inline {
            // An inline table can hold nothing that needs a `[header]`.
            item.make_value();
        }
        match spellings.get(&fold(key)).and_then(|spelling| old.get_mut(spelling)) {
            Some(slot) => {
                let known = known.and_then(|known| known.get(key)?.as_table());
                overwrite(slot, item, known, ignores_case);
            }
            None => _ = old.insert(key, item),
        }
    }
}

fn overwrite(slot: &mut Item, mut item: Item, known: Option<&toml::Table>, ignores_case: bool) {
    if slot.is_table_like() && item.is_table_like() {
        let is_empty = |slot: &Item| slot.as_table_like().is_some_and(TableLike::is_empty);
        let was_empty = is_empty(slot);
        merge(slot, &item, known, ignores_case);
        // A table that only its keys imply, as `[a.b]` implies `a`, would vanish with the last of them.
        if was_empty || !is_empty(slot) {
            return;
        }
    } else if let (Item::Value(old), Item::Value(new)) = (&*slot, &mut item) {
        *new.decor_mut() = old.decor().clone();
    }
    *slot = item;
}
