//! Chooses between the two windows.

mod minifb;
#[cfg(feature = "winit")]
mod winit;

use std::io;

use anglerfish_core::draw::Canvas;
use anglerfish_core::runner::Frontend;

/// The environment variable that names a window.
const CHOICE: &str = "ANGLERFISH_WINDOW";

/// Opens winit's window if the program is built with it, and else minifb's, unless the user has chosen.
pub(super) fn open(canvas: Canvas, title: &str) -> io::Result<Box<dyn Frontend>> {
    match std::env::var(CHOICE).unwrap_or_default().trim().to_lowercase().as_str() {
        #[cfg(feature = "winit")]
        "winit" | "" => {
            Ok(Box::new(winit::WinitFrontend::new(anglerfish_winit::Window::open(canvas, title)?)))
        }
        #[cfg(not(feature = "winit"))]
        "winit" => Err(io::Error::other("this program is built without the feature `winit`")),
        choice if choice == "minifb" || choice.is_empty() => Ok(Box::new(
            minifb::MinifbFrontend::new(anglerfish_minifb::Window::open_on(canvas, title)?),
        )),
        other => Err(io::Error::other(format!("{CHOICE} is {other:?}, and not minifb or winit"))),
    }
}
