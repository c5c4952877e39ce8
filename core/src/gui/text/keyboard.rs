//! The three text keyboards.

use crate::input::{Event, Key, Modifiers};
use crate::stable_hash::hashed_struct;

/// A source of typed text. It gathers text only while it is enabled, and starts disabled.
///
/// ```
/// use anglerfish_core::gui::{CharKeyboard, Feeder, TextKeyboard};
/// use anglerfish_core::input::{Event, Modifiers};
///
/// let (mut shared, mut name, mut motto) = (CharKeyboard::new(), Feeder::new(), Feeder::new());
/// shared.enable();
/// name.enable(); // Its field has the focus.
/// shared.handle(&Event::Text("Ada".into()), Modifiers::default());
/// motto.feed(&mut shared);
/// name.feed(&mut shared);
/// assert_eq!((name.text(), motto.text(), shared.text()), ("Ada", "", ""));
/// ```
pub trait TextKeyboard {
    /// Starts gathering text.
    fn enable(&mut self);
    /// Stops gathering text, and keeps what it has.
    fn disable(&mut self);
    /// Forgets what it has gathered.
    fn clear(&mut self);
    /// What it has gathered since it was last cleared.
    fn text(&self) -> &str;
}

#[derive(Clone, Debug, Default)]
struct Buffer {
    enabled: bool,
    text: String,
}

hashed_struct!(Buffer { enabled, text });

impl Buffer {
    fn push(&mut self, characters: impl IntoIterator<Item = char>) {
        if self.enabled {
            self.text.extend(characters.into_iter().filter(|character| !character.is_control()));
        }
    }
}

/// The keyboards differ only in how text gets into their buffer.
macro_rules! text_keyboard {
    ($($keyboard:ty),*) => {$(
        impl $keyboard {
            /// A disabled keyboard with no text.
            pub fn new() -> Self {
                Self::default()
            }
        }

        impl TextKeyboard for $keyboard {
            fn enable(&mut self) {
                self.buffer.enabled = true;
            }

            fn disable(&mut self) {
                self.buffer.enabled = false;
            }

            fn clear(&mut self) {
                self.buffer.text.clear();
            }

            fn text(&self) -> &str {
                &self.buffer.text
            }
        }
    )*};
}

text_keyboard!(CharKeyboard, RawKeyboard, Feeder);

/// Text from the platform's character events, so in the user's own keyboard layout.
/// One is shared by every field.
#[derive(Clone, Debug, Default)]
pub struct CharKeyboard {
    buffer: Buffer,
}

hashed_struct!(CharKeyboard { buffer });

impl CharKeyboard {
    /// Takes the text of an event. Ctrl makes a shortcut of it, unless Alt makes that `AltGr`.
    pub fn handle(&mut self, event: &Event, held: Modifiers) {
        if let Event::Text(text) = event
            && (!held.ctrl || held.alt)
        {
            self.buffer.push(text.chars());
        }
    }
}

/// Text worked out from raw keys as on a US keyboard, with Shift and its own key repeat, for
/// platforms that send no characters.
#[derive(Clone, Debug, Default)]
pub struct RawKeyboard {
    buffer: Buffer,
    /// The key that repeats, and the ticks until it next does.
    repeating: Option<(Key, u32)>,
}

hashed_struct!(RawKeyboard { buffer, repeating });

impl RawKeyboard {
    /// Half a second, then 30 times a second.
    const DELAY: u32 = 30;
    const INTERVAL: u32 = 2;

    /// Types the character of a key that goes down.
    pub fn handle(&mut self, event: &Event, held: Modifiers) {
        match *event {
            Event::KeyDown(key) if key.to_char().is_some() => {
                self.repeating = self.buffer.enabled.then_some((key, Self::DELAY));
                self.strike(key, held);
            }
            Event::KeyUp(key) => _ = self.repeating.take_if(|(repeating, _)| *repeating == key),
            _ => {}
        }
    }

    /// Repeats a held key. Call it once a tick, after the tick's events.
    pub fn tick(&mut self, held: Modifiers) {
        let Some((key, wait)) = self.repeating else { return };
        self.repeating = Some((key, wait.checked_sub(1).unwrap_or(Self::INTERVAL - 1)));
        if wait == 0 {
            self.strike(key, held);
        }
    }

    fn strike(&mut self, key: Key, held: Modifiers) {
        const PLAIN: &str = r"`1234567890-=[]\;',./";
        const SHIFTED: &str = "~!@#$%^&*()_+{}|:\"<>?";
        let shift = |character: char| {
            let symbol = PLAIN.find(character).and_then(|at| SHIFTED.chars().nth(at));
            symbol.unwrap_or(character.to_ascii_uppercase())
        };
        let character = key.to_char().filter(|_| !held.ctrl && !held.alt);
        self.buffer.push(character.map(|plain| if held.shift { shift(plain) } else { plain }));
    }
}

/// One field's own text. It is enabled while its field has the focus, and only then does it read
/// from the keyboard that all fields share.
#[derive(Clone, Debug, Default)]
pub struct Feeder {
    buffer: Buffer,
}

hashed_struct!(Feeder { buffer });

impl Feeder {
    /// Moves the text of `source` here if this feeder is enabled, and otherwise leaves it alone.
    pub fn feed(&mut self, source: &mut dyn TextKeyboard) {
        if self.buffer.enabled {
            self.buffer.push(source.text().chars());
            source.clear();
        }
    }
}
