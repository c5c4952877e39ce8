//! Sets properties and shared values, with all that follows: bindings, inherited looks and translated texts.

use std::sync::Arc;

use super::ScreenState;
use super::named_files::NamedFiles;
use super::values::ENTRY_BYTES;
use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Fault;
use crate::gui::look::Setting;
use crate::gui::translations::LANGUAGE;
use crate::gui::value::Value;

/// Sets a property. The name of a file is relative to the file `from`.
pub(in crate::gui) fn set(
    state: &mut ScreenState,
    id: ControlId,
    property: Property,
    value: &Value,
    from: &str,
) -> Result<(), Fault> {
    state.catch_up(id);
    let control = state.tree.get(id)?;
    control.kind.require(property)?;
    let (property, is_tool) = (control.kind.meaning_of(property), control.kind.is_tool());
    state.steps += control.text().len() / 8;
    state.make_room(value.bytes() + usize::from(property == Property::Bind) * ENTRY_BYTES)?;
    // It may have been kept from before the language changed.
    let fresh = if is_tool && property == Property::Items {
        state.translations.refresh_rows(state.language(), value)
    } else {
        value.is_translated().then(|| state.translations.refresh(state.language(), value))
    };
    let value = fresh.as_ref().unwrap_or(value);
    assign(state, id, property, value, from).map_err(|fault| fault.about(property.name()))?;
    remember_translation(state, id, property, fresh)?;
    match property {
        Property::Bind => {
            state.bound.insert(id);
            follow_binding(state, id)?;
        }
        Property::Items | Property::RowHeight | Property::Count => {
            for child in state.tree.get(id)?.children.clone() {
                state.catch_up(child);
            }
            state.tree.scroll(id, |scroll| scroll);
        }
        // A splitter moves with the boxes, by when the panes that follow it have been made.
        Property::Value if is_tool => _ = state.tree.unarranged.insert(id),
        Property::RowText => _ = state.counted_lists.insert(id),
        Property::Theme | Property::Style => state.tree.restyle(id)?,
        _ if property.is_inherited() => state.tree.restyle(id)?,
        _ => {}
    }
    if property.affects_boxes() {
        state.tree.disarrange(id);
    }
    Ok(())
}

fn assign(
    state: &mut ScreenState,
    id: ControlId,
    property: Property,
    value: &Value,
    from: &str,
) -> Result<(), Fault> {
    let mut files =
        NamedFiles { resources: &mut state.resources, files: state.files.as_deref(), from };
    let is_own = state.tree.get(id)?.kind.spec().custom_properties.contains(&property.name())
        && !property.is_inherited();
    match property {
        Property::Name => state.tree.rename(id, Some(value.string()?.clone())),
        Property::Focus => {
            if value.flag()? {
                state.set_focus(Some(id));
                state.focus_memory.must_reveal = true;
            } else if state.focus == Some(id) {
                state.set_focus(None);
            }
            Ok(())
        }
        Property::Theme => {
            let (name, theme) = (value.string()?, files.theme(value.string()?)?);
            state.tree.edit(id, |control| control.common.style.set_theme(name.clone(), theme))
        }
        Property::File | Property::Dml if !is_own => {
            let (name, picture) = (value.string()?, files.picture(value.string()?)?);
            state.change(id, |control, now| {
                control.widget.show_picture(name, picture, now);
                control.refit();
                Ok(())
            })
        }
        Property::Font | Property::Picture if !is_own => {
            let Some(mut setting) = Setting::parse(property, value)? else { return Ok(()) };
            setting.load(&mut files)?;
            state.tree.edit(id, |control| control.common.style.insert(property, setting))
        }
        _ => state.change(id, |control, now| control.set(property, value, now)),
    }
}

/// Notes whether a property is to follow the language. What the user types over must not.
fn remember_translation(
    state: &mut ScreenState,
    id: ControlId,
    property: Property,
    value: Option<Value>,
) -> Result<(), Fault> {
    let control = state.tree.get(id)?;
    let is_typed = property == Property::Text && control.kind.spec().takes_text;
    let is_shown = matches!(
        property,
        Property::Text
            | Property::Tooltip
            | Property::Placeholder
            | Property::Items
            | Property::Custom(_)
    );
    let value = value.filter(|_| is_shown && !is_typed);
    if value.is_none() && !control.common.extras().translated.contains_key(&property) {
        return Ok(());
    }
    state.tree.edit(id, |control| {
        control.common.change_extras(|extras| {
            extras.translated.remove(&property);
            extras.translated.extend(value.map(|value| (property, value)));
        });
    })
}

/// Says every translated text again, in a language that has just been chosen.
fn translate(state: &mut ScreenState) -> Result<(), Fault> {
    state.spend(state.tree.len())?;
    for id in state.tree.all().map(|(id, _)| id).collect::<Vec<_>>() {
        for (property, value) in state.tree.get(id)?.common.extras().translated.clone() {
            state.spend(value.weight())?;
            set(state, id, property, &value, "")?;
        }
        state.tree.edit(id, |control| control.widget.take_rows(0, Vec::new()))?;
        state.tree.disarrange(id);
    }
    Ok(())
}

/// Sets a shared value. If it is new, bound controls follow and watchers are queued.
pub(in crate::gui) fn publish(
    state: &mut ScreenState,
    name: &Arc<str>,
    value: &Value,
) -> Result<(), Fault> {
    if state.values.get(name) == Some(value) {
        return Ok(());
    }
    state.make_room(state.values.growth(name, value))?;
    state.values.set(name, value);
    state.announce(name, value);
    state.spend(state.bound.len() + 16 * (1 + state.watchers.get(name).map_or(0, Vec::len)))?;
    if &**name == LANGUAGE && !state.translations.languages.is_empty() {
        translate(state)?;
    }
    let tree = &state.tree;
    state.bound.retain(|&id| tree.get(id).is_ok());
    let follows =
        |id: &ControlId| tree.get(*id).is_ok_and(|it| it.common.bind.as_ref() == Some(name));
    let followers: Vec<_> = state.bound.iter().copied().filter(follows).collect();
    followers.into_iter().try_for_each(|id| follow_binding(state, id))
}

fn follow_binding(state: &mut ScreenState, id: ControlId) -> Result<(), Fault> {
    let control = state.tree.get(id)?;
    let Some(name) = &control.common.bind else { return Ok(()) };
    let (name, is_blank_label) =
        (name.clone(), control.text().is_empty() && !control.kind.spec().takes_text);
    let value = match state.values.get(&name) {
        None => state.placeholder(&name).filter(|_| is_blank_label),
        value => value.cloned(),
    };
    let control = state.tree.get(id)?;
    let bound = value.and_then(|value| control.widget.bound(value));
    let bound =
        bound.filter(|(property, value)| *property == Property::Text || !value.is_placeholder());
    let Some((property, value)) = bound else { return Ok(()) };
    let help = format!("the value comes from `bind: {name:?}`");
    state.spend(value.weight())?;
    set(state, id, property, &value, "").map_err(|fault| fault.help(help))
}
