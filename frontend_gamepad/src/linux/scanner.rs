//! Looks for new pads, on a thread: opening and closing a device can take longer than a frame.

use std::collections::BTreeSet;
use std::io;
use std::os::unix::fs::DirEntryExt;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use evdev::{Device, KeyCode};

use super::decoder::Decoder;

const FOLDER: &str = "/dev/input";
const INTERVAL: Duration = Duration::from_millis(500);

/// It looks until this is dropped.
pub(super) struct Scanner {
    pub found: Receiver<(Device, Decoder)>,
    _owner: Arc<()>,
}

impl Scanner {
    pub(super) fn spawn() -> Self {
        let ((sender, found), owner) = (channel(), Arc::new(()));
        let wanted: Weak<()> = Arc::downgrade(&owner);
        // Without the thread, there are no pads.
        _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || {
            // A device that takes the name of one that has gone has another inode.
            let mut judged = BTreeSet::new();
            while wanted.strong_count() > 0 {
                for entry in std::fs::read_dir(FOLDER).into_iter().flatten().flatten() {
                    let identity = (entry.file_name(), entry.ino());
                    // One that cannot be opened is tried again: the user is given a pad only after it appears.
                    if identity.0.as_encoded_bytes().starts_with(b"event")
                        && !judged.contains(&identity)
                        && let Ok(pad) = Device::open(entry.path()).and_then(as_pad)
                    {
                        judged.insert(identity);
                        if let Some(pad) = pad {
                            _ = sender.send(pad);
                        }
                    }
                }
                std::thread::sleep(INTERVAL);
            }
        });
        Self { found, _owner: owner }
    }
}

/// The kernel's rule is that a gamepad, and nothing else, has the bottom button.
fn as_pad(device: Device) -> io::Result<Option<(Device, Decoder)>> {
    if !device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) {
        return Ok(None);
    }
    device.set_nonblocking(true)?;
    let axes = device
        .get_absinfo()
        .into_iter()
        .flatten()
        .map(|(axis, range)| (axis, range.minimum(), range.maximum()));
    let decoder = Decoder::new(device.input_id().vendor(), axes.collect());
    Ok(Some((device, decoder)))
}
