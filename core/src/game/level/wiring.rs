//! The names of a map's signals.

use super::reader::{Reader, nearest};
use crate::game::signals::{Condition, Signals};

const MOST_SIGNALS: usize = u64::BITS as usize;

/// Gives each name a bit, and remembers which are sent and which obeyed.
#[derive(Default)]
pub(super) struct Wiring {
    names: Vec<String>,
    sent: Signals,
    obeyed: Signals,
}

impl Wiring {
    pub(super) fn sends(&mut self, reader: &mut Reader<'_>) -> Result<Signals, String> {
        let signals = self.list(reader, "sends")?;
        self.sent |= signals;
        Ok(signals)
    }

    pub(super) fn condition(&mut self, reader: &mut Reader<'_>) -> Result<Condition, String> {
        let (when, until) = (self.list(reader, "when")?, self.list(reader, "until")?);
        self.obeyed |= when | until;
        Ok(Condition { when, until })
    }

    /// A property that holds names with commas between them, in any letter case.
    fn list(&mut self, reader: &mut Reader<'_>, property: &'static str) -> Result<Signals, String> {
        let names = reader.text(property).unwrap_or_default().split(',').map(str::trim);
        let mut signals = Signals::NONE;
        for name in names.filter(|name| !name.is_empty()).map(str::to_lowercase) {
            let known = self.names.iter().position(|known| *known == name);
            let bit = known.unwrap_or(self.names.len());
            if bit >= MOST_SIGNALS {
                return Err(format!(
                    "`{property}` names a signal past the limit of {MOST_SIGNALS}"
                ));
            }
            self.names.extend(known.is_none().then_some(name));
            signals |= Signals(1 << bit);
        }
        Ok(signals)
    }

    fn named(&self, signals: Signals) -> impl Iterator<Item = &str> {
        let bits = self.names.iter().zip(0..).filter(move |(_, bit)| signals.0 >> bit & 1 == 1);
        bits.map(|(name, _)| &name[..name.floor_char_boundary(60)])
    }

    /// A warning for each wire that has only one end.
    pub(super) fn loose_ends(&self) -> Vec<String> {
        let (sent, obeyed) = (self.sent.0, self.obeyed.0);
        let unheard: Vec<&str> = self.named(Signals(sent & !obeyed)).collect();
        let unsent = self.named(Signals(obeyed & !sent)).map(|name| {
            let hint = nearest(name, &unheard).map(|meant| format!("; did you mean {meant:?}?"));
            format!("nothing sends the signal {name:?}{}", hint.unwrap_or_default())
        });
        let idle = unheard.iter().map(|name| format!("nothing obeys the signal {name:?}"));
        unsent.chain(idle).collect()
    }
}
