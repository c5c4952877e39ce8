//! The gamepads among Linux's event devices.

mod decoder;
mod scanner;
#[cfg(test)]
mod tests;

use std::io;

use anglerfish_core::input::{PadEvent, Rumble};
use evdev::{Device, FFEffect, FFEffectData, FFEffectKind, FFReplay, FFTrigger};

use self::decoder::Decoder;
use self::scanner::Scanner;

pub(crate) type DeviceId = u64;

pub(crate) struct Devices {
    scanner: Scanner,
    pads: Vec<Pad>,
    next_id: DeviceId,
}

struct Pad {
    id: DeviceId,
    device: Device,
    decoder: Decoder,
    /// An effect stops when it is dropped.
    effect: Option<FFEffect>,
}

impl Devices {
    pub(crate) fn open() -> Self {
        Self { scanner: Scanner::spawn(), pads: Vec::new(), next_id: 0 }
    }

    pub(crate) fn poll(&mut self, mut tell: impl FnMut(DeviceId, PadEvent)) {
        self.pads.retain_mut(|pad| pad.read(&mut tell));
        for (device, decoder) in self.scanner.found.try_iter() {
            tell(self.next_id, PadEvent::Connected(decoder.kind));
            self.pads.push(Pad { id: self.next_id, device, decoder, effect: None });
            self.next_id += 1;
        }
    }

    pub(crate) fn rumble(&mut self, id: DeviceId, rumble: Rumble) {
        let Some(pad) = self.pads.iter_mut().find(|pad| pad.id == id) else { return };
        let [strong_magnitude, weak_magnitude] =
            [rumble.strong, rumble.weak].map(|it| (it * f32::from(u16::MAX)) as u16);
        // To the kernel, a length of 0 is for ever.
        let length = rumble.duration.0.clamp(1, i16::MAX as u64) as u16;
        pad.effect = None;
        let effect = pad.device.upload_ff_effect(FFEffectData {
            direction: 0,
            trigger: FFTrigger::default(),
            replay: FFReplay { length, delay: 0 },
            kind: FFEffectKind::Rumble { strong_magnitude, weak_magnitude },
        });
        pad.effect = effect.and_then(|mut effect| effect.play(1).map(|()| effect)).ok();
    }
}

impl Pad {
    /// Tells what it has done, and returns whether it is still there.
    fn read(&mut self, tell: &mut impl FnMut(DeviceId, PadEvent)) -> bool {
        let mut events = Vec::new();
        let is_there = match self.device.fetch_events() {
            Ok(reports) => {
                reports.for_each(|report| self.decoder.decode(report, &mut events));
                true
            }
            Err(error) => {
                matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
            }
        };
        for event in events.into_iter().chain((!is_there).then_some(PadEvent::Disconnected)) {
            tell(self.id, event);
        }
        is_there
    }
}
