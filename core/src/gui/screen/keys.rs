//! What the keyboard does to a screen.

use super::focus;
use super::key_grid::{Command, KeyGrid};
use super::runtime::Runtime;
use crate::gui::chord::Chord;
use crate::gui::control::{Activation, ControlId, ControlInput};
use crate::gui::state::ScreenState;
use crate::gui::text::{CharKeyboard, RawKeyboard, Response, TextKeyboard};
use crate::input::{Event, Key, Modifiers};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::{hashed_enum, hashed_struct};

/// The text keyboard that all of a screen's fields share.
#[derive(Clone, Debug)]
enum TextSource {
    Characters(CharKeyboard),
    Raw(RawKeyboard),
}

hashed_enum!(TextSource { 0 => Characters(keyboard), 1 => Raw(keyboard) });

impl TextSource {
    fn shared(&mut self) -> &mut dyn TextKeyboard {
        match self {
            Self::Characters(keyboard) => keyboard,
            Self::Raw(keyboard) => keyboard,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Keyboard {
    source: TextSource,
    /// The character of a key that was used in this tick as a command, and so must not be typed.
    spent: Option<char>,
    /// Whether the keys come from a gamepad, so that Enter in a field opens the on-screen keyboard.
    pub is_pad: bool,
    pub grid: Option<KeyGrid>,
    /// What an input method is composing.
    pub composition: String,
}

hashed_struct!(Keyboard { source } added { 1 => grid = None } skipped { spent, is_pad, composition });

impl Keyboard {
    pub(super) fn characters() -> Self {
        Self::of(TextSource::Characters(CharKeyboard::new()))
    }

    pub(super) fn raw() -> Self {
        Self::of(TextSource::Raw(RawKeyboard::new()))
    }

    fn of(source: TextSource) -> Self {
        Self { source, spent: None, is_pad: false, grid: None, composition: String::new() }
    }

    pub(super) fn handle(&mut self, runtime: &mut Runtime, event: &Event, held: Modifiers) {
        match event {
            &Event::KeyDown(key) if self.is_pad && self.press_on_grid(runtime, key) => return,
            Event::Composing(text) => self.composition.clone_from(text),
            Event::Text(_) | Event::Blur => self.composition.clear(),
            _ => {}
        }
        // The Space that presses a button must not land in the field that the button focuses.
        if let Event::Text(text) = event
            && self.spent.take().is_some_and(|key| text.to_lowercase().chars().eq([key]))
        {
            return;
        }
        if let Event::KeyDown(key) = event {
            self.spent = key.to_char().filter(|_| !runtime.state.is_typing());
        }
        self.type_with(runtime, |source| match source {
            TextSource::Characters(keyboard) => keyboard.handle(event, held),
            TextSource::Raw(keyboard) => keyboard.handle(event, held),
        });
        match (event, runtime.state.focus) {
            (&Event::KeyDown(key), _) => press(runtime, key, held, false),
            (&Event::KeyRepeat(key), _) => press(runtime, key, held, true),
            (Event::Paste(text), Some(id)) => drop(runtime.operate(id, ControlInput::Paste(text))),
            _ => {}
        }
    }

    /// Repeats a raw key that is held.
    pub(super) fn end_tick(&mut self, runtime: &mut Runtime, held: Modifiers) {
        self.spent = None;
        self.grid.take_if(|grid| !self.is_pad || runtime.state.focus != Some(grid.field));
        self.type_with(runtime, |source| {
            if let TextSource::Raw(keyboard) = source {
                keyboard.tick(held);
            }
        });
    }

    /// Opens the on-screen keyboard, or works it. Returns whether it took the key.
    fn press_on_grid(&mut self, runtime: &mut Runtime, key: Key) -> bool {
        let Some(field) = runtime.state.focus.filter(|_| runtime.state.is_typing()) else {
            return false;
        };
        let Some(grid) = self.grid.as_mut().filter(|grid| grid.field == field) else {
            self.grid = (key == Key::Enter).then(|| KeyGrid::new(field));
            return self.grid.is_some();
        };
        match grid.press(key) {
            Some(Command::Type(character)) => {
                runtime.operate(field, ControlInput::Paste(character.encode_utf8(&mut [0; 4])));
            }
            Some(Command::Delete) => {
                runtime.operate(field, ControlInput::Key(Key::Backspace, Modifiers::default()));
            }
            Some(Command::Submit) => {
                self.grid = None;
                runtime.submit(field);
            }
            Some(Command::Close) => self.grid = None,
            Some(Command::Page(_)) | None => {}
        }
        true
    }

    /// Gives the shared keyboard its input, then lets the focused field read from it.
    fn type_with(&mut self, runtime: &mut Runtime, input: impl FnOnce(&mut TextSource)) {
        let field = runtime.state.focus.filter(|_| runtime.state.is_typing());
        match field {
            Some(_) => self.source.shared().enable(),
            None => self.source.shared().disable(),
        }
        input(&mut self.source);
        if let Some(id) = field.filter(|_| !self.source.shared().text().is_empty()) {
            runtime.operate(id, ControlInput::Typed(self.source.shared()));
        }
    }
}

/// The focused control has first call on a key, then the layout's shortcuts, then navigation.
fn press(runtime: &mut Runtime, key: Key, held: Modifiers, repeated: bool) {
    runtime.reached = None;
    if runtime.state.focus.is_some_and(|id| offer(runtime, id, key, held, repeated)) {
        runtime.state.focus_memory.must_reveal = true;
        return;
    }
    if let Some(&handler) = runtime.state.shortcuts.get(&Chord::new(key, held)) {
        return runtime.state.queue.extend((!repeated).then_some((handler, Vec::new())));
    }
    match key {
        Key::PageUp | Key::PageDown | Key::Home | Key::End
            if scroll_pane(&mut runtime.state, key) => {}
        Key::PageUp | Key::PageDown if turn_page(runtime, key) => {}
        Key::Tab => focus::cycle(runtime, !held.shift),
        Key::Up => focus::steer(runtime, Vec2::NEG_Y),
        Key::Down => focus::steer(runtime, Vec2::Y),
        Key::Left => focus::steer(runtime, Vec2::NEG_X),
        Key::Right => focus::steer(runtime, Vec2::X),
        Key::Escape if runtime.state.is_typing() => runtime.state.set_focus(None),
        _ => {}
    }
}

/// Scrolls a pane that has the focus itself by a page, or to an end. Returns whether there is one.
fn scroll_pane(state: &mut ScreenState, key: Key) -> bool {
    let pane = state.focused().filter(|it| it.control.is_pane() && !kit_rules::has_first_screens());
    let Some((id, page)) = pane.map(|it| (it.id, it.rect.h)) else { return false };
    let length = if matches!(key, Key::Home | Key::End) { f32::MAX } else { page };
    state.tree.scroll(id, |offset| {
        if matches!(key, Key::Home | Key::PageUp) { offset - length } else { offset + length }
    });
    true
}

/// Sends a key to the tabs that hold the focus, or else to the first on the screen. Returns whether there are any.
fn turn_page(runtime: &mut Runtime, key: Key) -> bool {
    let (tree, dialog, mut first) = (&runtime.state.tree, runtime.state.tree.modal(), None);
    tree.walk(|placed| {
        let is_usable = placed.visible && placed.enabled && placed.control.widget.page().is_some();
        let holds_focus =
            || runtime.state.focus.is_some_and(|id| tree.is_within(id, Some(placed.id)));
        if is_usable && tree.is_within(placed.id, dialog) && (first.is_none() || holds_focus()) {
            first = Some(placed.id);
        }
    });
    if let Some(tabs) = first {
        focus::move_by_key(runtime, tabs);
        runtime.operate(tabs, ControlInput::Key(key, Modifiers::default()));
    }
    first.is_some()
}

/// Whether the control made use of the key.
fn offer(runtime: &mut Runtime, id: ControlId, key: Key, held: Modifiers, repeated: bool) -> bool {
    let Ok(control) = runtime.state.tree.get(id) else { return false };
    let activation = control.kind.spec().activation;
    match (activation, key) {
        (Activation::Write, Key::Enter) if !held.ctrl => {
            drop(runtime.operate(id, ControlInput::Key(key, held)));
        }
        (_, Key::Enter) | (Activation::Click | Activation::Choose, Key::Space) if repeated => {}
        (Activation::Click, Key::Enter | Key::Space) => runtime.click(id),
        (Activation::Submit | Activation::Write, Key::Enter) => runtime.submit(id),
        _ => match runtime.operate(id, ControlInput::Key(key, held)) {
            Response::Handled
                if activation == Activation::Choose && matches!(key, Key::Enter | Key::Space) =>
            {
                runtime.clicked.push(id);
            }
            Response::Handled | Response::Effect(_) => {}
            Response::Clipboard(request) => runtime.request(request),
            Response::Ignored => return false,
        },
    }
    true
}
