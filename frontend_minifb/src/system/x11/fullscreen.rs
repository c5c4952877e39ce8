//! Filling the screen, which minifb has no call for.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, Screen,
};

/// Marks a request as coming from an ordinary application.
const APPLICATION: u32 = 1;

/// Asks for `window` to fill the screen, or to return to its width and height. The window manager does it,
/// as the Extended Window Manager Hints say. With none, the window is given the screen's size.
pub(super) fn set(
    server: &impl Connection,
    screen: &Screen,
    window: u32,
    is_on: bool,
    (width, height): (usize, usize),
) -> Result<(), ReplyError> {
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
