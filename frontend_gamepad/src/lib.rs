//! Gamepads for the native frontends of Anglerfish: devices in, events out.
//!
//! On Linux it reads the kernel's event devices, which needs no library. On Windows and macOS it uses gilrs.
//! Elsewhere it finds no pads. Most games reach it through the `anglerfish` crate's host. On its own:
//!
//! ```no_run
//! use anglerfish_core::{input::Rumble, time::Millis};
//! use anglerfish_gamepad::Gamepads;
//!
//! let (mut pads, mut events) = (Gamepads::open(), Vec::new());
//! pads.poll(&mut events);
//! pads.rumble(Rumble::new(1.0, 0.5, Millis(200)));
//! ```

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "gilrs.rs")]
mod devices;

use anglerfish_core::input::{Event, Gamepad, PadEvent, Rumble};

use self::devices::{DeviceId, Devices};

/// All the gamepads of this machine, as they come and go. The [crate] page has an example.
pub struct Gamepads {
    devices: Devices,
    numbers: Numbers<DeviceId>,
}

impl Gamepads {
    /// Starts to look for pads. A machine that has none, or does not let them be read, is no error.
    pub fn open() -> Self {
        Self { devices: Devices::open(), numbers: Numbers(Default::default()) }
    }

    /// Adds all that the pads have done since the last call to `events`. It never waits.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.devices.poll(|device, event| events.extend(self.numbers.assign(device, event)));
    }

    /// Whether there is any pad, so that [`poll`](Self::poll) is worth calling in each tick.
    pub fn are_connected(&self) -> bool {
        self.numbers.0.iter().any(Option::is_some)
    }

    /// Shakes those of the pads that can.
    pub fn rumble(&mut self, rumble: Rumble) {
        let chosen = (0..)
            .zip(self.numbers.0)
            .filter(|&(number, _)| rumble.pad.is_none_or(|pad| pad == number));
        for device in chosen.filter_map(|(_, device)| device) {
            self.devices.rumble(device, rumble);
        }
    }
}

/// The device that has each of the core's numbers.
struct Numbers<Id>([Option<Id>; Gamepad::MOST as usize]);

impl<Id: Copy + PartialEq> Numbers<Id> {
    /// The event under its pad's number. A pad that came when all were taken has none.
    fn assign(&mut self, device: Id, event: PadEvent) -> Option<Event> {
        let find = |wanted| self.0.iter().position(|&it| it == wanted);
        let is_new = matches!(event, PadEvent::Connected(_));
        let number = find(Some(device)).or_else(|| find(None).filter(|_| is_new))?;
        self.0[number] = (event != PadEvent::Disconnected).then_some(device);
        Some(Event::Pad(number as u8, event))
    }
}

#[cfg(test)]
mod tests {
    use anglerfish_core::input::{PadButton, PadKind};

    use super::*;

    #[test]
    fn a_pad_keeps_its_number_and_a_new_one_takes_the_lowest_that_is_free() {
        let (plug, press) = (PadEvent::Connected(PadKind::Xbox), PadEvent::Down(PadButton::South));
        let mut numbers = Numbers(Default::default());
        let story = [
            ('a', plug),
            ('b', plug),
            ('a', PadEvent::Disconnected),
            ('a', press),
            ('b', press),
            ('c', plug),
        ];
        let expected = [Some(0), Some(1), Some(0), None, Some(1), Some(0)];
        for ((device, event), number) in story.into_iter().zip(expected) {
            assert_eq!(
                numbers.assign(device, event),
                number.map(|number| Event::Pad(number, event))
            );
        }
        assert_eq!(('d'..='z').filter_map(|device| numbers.assign(device, plug)).count(), 6);
    }
}
