//! A system whose gamepads cannot be read.

use anglerfish_core::input::{PadEvent, Rumble};

pub(crate) type DeviceId = u8;

pub(crate) struct Devices;

impl Devices {
    pub(crate) fn open() -> Self {
        Self
    }

    pub(crate) fn poll(&mut self, _: impl FnMut(DeviceId, PadEvent)) {}

    pub(crate) fn rumble(&mut self, _: DeviceId, _: Rumble) {}
}
