//! What is printed on each key of an X server's keyboard.

use anglerfish_core::input::{Event, Key};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};
use xkeysym::{Keysym, key};

use crate::keys;

/// X numbers a key this much higher than its scan code.
const OFFSET: u32 = 8;

pub(super) fn keyboard() -> u16 {
    ID::USE_CORE_KBD.into()
}

/// The character key in the place that X gives this number.
pub(super) fn place(number: u8) -> Option<Key> {
    keys::places().find(|&(code, _)| code + OFFSET == u32::from(number)).map(|(_, key)| key)
}

/// The label of each character key, in the layout that is in use.
pub(super) fn labels(server: &impl Connection) -> Result<Vec<Event>, ReplyError> {
    let group = usize::from(u8::from(server.xkb_get_state(keyboard())?.reply()?.group));
    let (all, some, modifiers) = (MapPart::KEY_SYMS, MapPart::default(), 0_u16.into());
    let map = server
        .xkb_get_map(keyboard(), all, some, 0, 0, 0, 0, 0, 0, 0, 0, modifiers, 0, 0, 0, 0, 0, 0)?
        .reply()?;
    let numbered = (map.first_key_sym..=u8::MAX).zip(map.map.syms_rtrn.unwrap_or_default());
    let labels = numbered.filter_map(|(number, symbols)| {
        let group = group.checked_rem(usize::from(symbols.group_info & 0x0F))?;
        let label = match *symbols.syms.get(group * usize::from(symbols.width))? {
            key::dead_acute => '´',
            key::dead_circumflex => '^',
            key::dead_diaeresis => '¨',
            key::dead_grave => '`',
            key::dead_tilde => '~',
            symbol => Keysym::new(symbol).key_char()?,
        };
        Some(Event::KeyLabel(place(number)?, label))
    });
    Ok(labels.collect())
}
