//! What minifb does not report, from each system itself.

mod heard;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use anglerfish_core::input::Event;

pub(crate) use self::heard::Heard;
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use self::x11::Listener;

/// One of minifb's four backends. What differs between them is decided by this, so that all can be tested anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl System {
    pub(crate) fn of(window: &minifb::Window) -> Self {
        use raw_window_handle::{HasWindowHandle, RawWindowHandle};

        match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Win32(_)) => Self::Windows,
            Ok(RawWindowHandle::AppKit(_)) => Self::MacOs,
            Ok(RawWindowHandle::Wayland(_)) => Self::Wayland,
            _ => Self::X11,
        }
    }

    /// Converts minifb's wheel units. On X11 it counts each notch's press and its release.
    pub(crate) fn notches(self, turn: f32) -> f32 {
        match self {
            Self::X11 => turn / 2.0,
            Self::Wayland => turn / -15.0,
            Self::Windows => turn / 12.0,
            Self::MacOs => turn,
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
pub(crate) enum Listener {}

#[cfg(any(windows, target_os = "macos"))]
impl Listener {
    pub(crate) fn of(_: &minifb::Window) -> Option<Self> {
        None
    }

    pub(crate) fn set_fullscreen(&self, _: bool, _: (usize, usize)) -> std::io::Result<()> {
        match *self {}
    }

    pub(crate) fn read(&mut self, _: &mut Vec<Heard>) -> bool {
        match *self {}
    }
}

/// An [`Event::KeyLabel`] for each character key, from Windows or from the X server, which under Wayland has
/// the compositor's layout. Elsewhere there are none, and a label is known only once its key has typed.
pub fn key_labels() -> Vec<Event> {
    #[cfg(all(unix, not(target_os = "macos")))]
    return x11::key_labels().unwrap_or_default();
    #[cfg(target_os = "macos")]
    return Vec::new();
    #[cfg(windows)]
    {
        use winsafe::{MapVirtualKey, co::MAPVK};

        let labels = crate::keys::places().filter_map(|(code, key)| {
            // The top bit marks a dead key.
            let label =
                MapVirtualKey(MapVirtualKey(code, MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xFFFF;
            Some(Event::KeyLabel(key, char::from_u32(label)?.to_lowercase().next()?))
        });
        labels.collect()
    }
}

/// Whether the left and the right Alt are down, on Windows, where minifb reports neither.
#[cfg_attr(windows, expect(clippy::unnecessary_wraps, reason = "other systems have no answer"))]
pub(crate) fn alts() -> Option<[bool; 2]> {
    #[cfg(windows)]
    return Some(
        [winsafe::co::VK::LMENU, winsafe::co::VK::RMENU].map(|key| winsafe::GetKeyState(key).0),
    );
    #[cfg(not(windows))]
    None
}

pub(crate) fn has_focus(window: &minifb::Window) -> bool {
    // There minifb's window takes losing the focus for gaining it.
    #[cfg(target_os = "macos")]
    if let Some(main_thread) = objc2::MainThreadMarker::new() {
        return objc2_app_kit::NSApplication::sharedApplication(main_thread).isActive();
    }
    window.is_active()
}
