//! Filling the screen, which minifb has no call for.

use std::io;

/// Asks for `window` to fill the screen, or to return to the size `windowed`.
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) fn set(
    window: &minifb::Window,
    is_on: bool,
    windowed: (usize, usize),
) -> io::Result<()> {
    use raw_window_handle::{HasWindowHandle, RawWindowHandle};

    match window.window_handle().map(|handle| handle.as_raw()) {
        Ok(RawWindowHandle::Xlib(handle)) => {
            on_x11(handle.window as u32, is_on, windowed).map_err(io::Error::other)
        }
        _ => Err(unsupported()),
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(crate) fn set(_: &minifb::Window, _: bool, _: (usize, usize)) -> io::Result<()> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    let cause = "only an X11 window can ask for it; use the desktop's own button or shortcut";
    io::Error::new(io::ErrorKind::Unsupported, cause)
}

/// The window manager does it, as the Extended Window Manager Hints say. With none, the window is
/// given the screen's size.
#[cfg(all(unix, not(target_os = "macos")))]
fn on_x11(
    window: u32,
    is_on: bool,
    (width, height): (usize, usize),
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{
        ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask,
    };

    /// Marks a request as coming from an ordinary application.
    const APPLICATION: u32 = 1;

    let (server, screen) = x11rb::connect(None)?;
    let screen = &server.setup().roots[screen];
    let listeners = server.get_window_attributes(screen.root)?.reply()?.all_event_masks;
    if listeners.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
        let state = server.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
        let fullscreen = server.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
        let words = [u32::from(is_on), fullscreen, 0, APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, state, words);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        server.send_event(false, screen.root, mask, message)?.check()?;
    } else {
        let whole = [screen.width_in_pixels, screen.height_in_pixels].map(u32::from);
        let [width, height] = if is_on { whole } else { [width as u32, height as u32] };
        let place = ConfigureWindowAux::new().x(0).y(0).width(width).height(height);
        server.configure_window(window, &place)?.check()?;
    }
    Ok(())
}
