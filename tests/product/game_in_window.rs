//! The executable, played in a real window.

use anglerfish::game::Dive;
use anglerfish::replay::{Playback, Replay};
use rstest::rstest;
use rustix::process::Signal;

use crate::rig::desktop::{Desktop, Server, Window};
use crate::rig::{Folder, eventually};

/// Whether the long red bar of a full health meter is at the top of the screen.
fn shows_health(desktop: &Desktop) -> bool {
    let is_red = |pixel: &&u32| matches!(pixel.to_be_bytes(), [_, 230..=255, 80..140, 80..140]);
    let pixels = desktop.pixels();
    pixels
        .chunks(Desktop::SIZE.0)
        .take(50)
        .any(|row| row[..400].iter().filter(is_red).count() > 200)
}

#[rstest]
fn it_plays_from_the_start_screen_and_a_signal_still_leaves_the_recording(
    #[values(Window::Minifb, Window::Winit)] window: Window,
    #[values(Server::X11, Server::Wayland)] server: Server,
) {
    let Some(desktop) = Desktop::with(window, server, "us") else { return };
    let folder = Folder::new();
    let mut game = desktop.open(&mut folder.anglerfish("play --seed 1 --record dive"));
    assert!(!shows_health(&desktop));
    desktop.xdotool("key Return");
    assert!(eventually(|| shows_health(&desktop)), "no dive began");
    desktop.xdotool("key f key r keydown Down sleep 0.5 keyup Down key Escape");
    assert!(eventually(|| !shows_health(&desktop)), "it did not pause");
    game.ends_by(Signal::INT);

    let bytes = std::fs::read(folder.path("dive")).unwrap();
    let mut playback = Playback::new(Replay::<Dive>::from_bytes("dive", &bytes).unwrap()).unwrap();
    let before = playback.sim().player();
    while playback.advance() {}
    let after = playback.sim().player();
    assert!(playback.desync().is_none() && !after.light && after.reverse && after.y > before.y);
}
