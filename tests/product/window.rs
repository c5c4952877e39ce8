//! One suite of behaviours for both windows, on X11 and on Wayland.
//!
//! xdotool takes a number for the place of a key: 24 is the one right of Tab, and 25 the next.

use rstest::rstest;

use crate::rig::desktop::Server::{self, Wayland, X11};
use crate::rig::desktop::Window::{self, Minifb, Winit};
use crate::rig::desktop::{Desktop, Process};
use crate::rig::{Folder, eventually, installed, probe};

/// The probe in a window.
struct Session {
    program: Process,
    desktop: Desktop,
    folder: Folder,
}

impl Session {
    fn start(window: Window, server: Server, layout: &str, mode: &str) -> Option<Self> {
        let (desktop, folder) = (Desktop::with(window, server, layout)?, Folder::new());
        Some(Self { program: desktop.open(&mut probe::command(&folder, mode)), desktop, folder })
    }

    fn log(&self) -> String {
        self.folder.read("probe.txt")
    }

    #[track_caller]
    fn shows(&self, line: &str, ending: &str) {
        self.desktop.xdotool(line);
        let is_shown = || {
            // When a label comes differs between the windows.
            let log = self.log();
            let parts = log.split("KeyLabel(").enumerate();
            let rest = parts.map(|(index, part)| {
                if index == 0 { part } else { part.split_once("') ").unwrap_or_default().1 }
            });
            rest.collect::<String>().trim_end().ends_with(ending)
        };
        assert!(eventually(is_shown), "{}", self.log());
    }

    fn resize(&self, width: usize, height: usize) {
        self.desktop
            .xdotool(&format!("windowsize --sync {} {width} {height}", self.desktop.window()));
    }

    /// Waits until these are the first and last lit column, and row, of the screen.
    #[track_caller]
    fn lights(&self, edges: [usize; 4]) {
        let lit = || {
            let (pixels, width) = (self.desktop.pixels(), Desktop::SIZE.0);
            let ends =
                [pixels.iter().position(|&it| it != 0), pixels.iter().rposition(|&it| it != 0)];
            let [first, last] = ends.map(Option::unwrap_or_default);
            [first % width, last % width, first / width, last / width]
        };
        assert!(eventually(|| lit() == edges), "{:?}", lit());
    }
}

#[rstest]
fn keys_come_in_order_with_their_text(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
) {
    let Some(mut it) = Session::start(window, server, "us", "") else { return };
    it.shows("key --delay 0 d space Return", "KeyDown(D) Text('d') KeyUp(D) KeyDown(Space) Text(' ') KeyUp(Space) KeyDown(Enter) KeyUp(Enter)");
    it.shows(
        "keydown --delay 0 37 39 keyup --delay 0 39 37",
        "KeyDown(Ctrl) KeyDown(S) KeyUp(S) KeyUp(Ctrl)",
    );
    it.shows(
        "keydown 50 62 keyup 50 key 38 keyup 62",
        "KeyDown(Shift) KeyDown(A) Text('A') KeyUp(A) KeyUp(Shift)",
    );
    it.shows("keydown x", "Text('x') Text('x') Text('x')");
    it.desktop.xdotool("keyup x key F2");
    assert!(it.program.succeeds());
}

/// On Wayland, minifb only says whether a button is down now.
#[rstest]
#[case(Minifb, X11)]
#[case(Winit, X11)]
#[case(Winit, Wayland)]
fn no_click_is_missed(#[case] window: Window, #[case] server: Server) {
    let Some(it) = Session::start(window, server, "us", "") else { return };
    it.shows("mousemove 40 50", "Pointer(Some(Vec2(40.0, 50.0)))");
    it.shows("click --repeat 100 --delay 1 1 click 3", "ButtonDown(Right) ButtonUp(Right)");
    assert_eq!(it.log().matches("ButtonDown(Left) ButtonUp(Left)").count(), 100);
    it.desktop.xdotool("mousemove 7 8 click --delay 0 2 mousemove 9 9");
    let click = "Pointer(Some(Vec2(7.0, 8.0))) ButtonDown(Middle) ButtonUp(Middle)";
    assert!(eventually(|| it.log().contains(click)), "{}", it.log());
    it.shows("click 4 click 5", "Wheel(1.0) Wheel(-1.0)");
}

#[rstest]
fn a_window_of_another_shape_is_letterboxed_for_the_eye_and_the_pointer(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
) {
    let Some(it) = Session::start(window, server, "us", "") else { return };
    it.resize(640, 600);
    it.lights([0, 639, 120, 479]);
    it.shows("mousemove 0 120", "Pointer(Some(Vec2(0.0, 0.0)))");
    it.shows("mousemove 320 60", "Pointer(None)");
}

#[rstest]
fn losing_focus_releases_a_held_key_and_button(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
) {
    let Some(it) = Session::start(window, server, "us", "") else { return };
    it.shows("mousemove 9 9 keydown Right mousedown 1", "ButtonDown(Left)");
    // Window 0 is no window.
    it.desktop.xdotool("windowfocus 0");
    let is_released =
        |log: &str| ["Blur", "KeyUp(Right)", "ButtonUp(Left)"].iter().all(|it| log.contains(it));
    assert!(eventually(|| is_released(&it.log())), "{}", it.log());
}

#[rstest]
fn a_shortcut_goes_by_the_letter(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
    #[values(("fr", 25), ("de", 29))] z: (&str, u8),
) {
    let Some(it) = Session::start(window, server, z.0, "letters") else { return };
    it.shows(
        &format!("keydown 37 key {} keyup 37", z.1),
        "KeyDown(Ctrl) KeyDown(Z) KeyUp(Z) KeyUp(Ctrl)",
    );
}

/// On Wayland, minifb gives neither a key's place nor a dead key.
#[rstest]
fn another_layout_steers_by_place_and_types_its_own_letters(
    #[values((Minifb, X11), (Winit, X11), (Winit, Wayland))] place: (Window, Server),
    #[values(("ru", 'ц'), ("fr", 'z'))] layout: (&str, char),
) {
    let (Some(it), letter) = (Session::start(place.0, place.1, layout.0, ""), layout.1) else {
        return;
    };
    it.shows(
        "key 25 key Left",
        &format!("KeyDown(W) Text('{letter}') KeyUp(W) KeyDown(Left) KeyUp(Left)"),
    );
    assert!(it.log().contains(&format!("KeyLabel(W, '{letter}')")), "{}", it.log());
    if layout.0 == "fr" {
        it.shows("key 34 26", "KeyDown(E) Text('ê') KeyUp(E)");
        it.shows(
            "keydown 108 key 19 keyup 108",
            "KeyUp(E) KeyDown(Digit0) Text('@') KeyUp(Digit0)",
        );
    }
}

#[rstest]
fn labels_are_known_before_any_key_is_pressed(#[values(Minifb, Winit)] window: Window) {
    let Some(it) = Session::start(window, X11, "fr", "") else { return };
    assert!(eventually(|| it.log().contains("KeyLabel(M, ',')")), "{}", it.log());
}

#[rstest]
fn another_program_can_be_pasted_from_under_wayland(#[values(Minifb, Winit)] window: Window) {
    let Some(it) = Session::start(window, Wayland, "us", "").filter(|_| installed(&["wl-copy"]))
    else {
        return;
    };
    let mut copy = it.folder.command("wl-copy");
    let _owner = Process(it.desktop.connect(copy.args(["--foreground", "abyss"])).spawn().unwrap());
    assert!(
        eventually(|| {
            it.desktop.xdotool("key F4 sleep 0.3");
            it.log().contains("Paste('abyss')")
        }),
        "{}",
        it.log()
    );
}

#[rstest]
fn pixel_art_grows_by_whole_numbers(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
) {
    let Some(it) = Session::start(window, server, "us", "pixels") else { return };
    it.resize(700, 600);
    it.lights([30, 669, 120, 479]);
    it.shows("mousemove 40 140", "Pointer(Some(Vec2(5.0, 10.0)))");
    assert!(!it.log().contains("Resize"));
}

/// winit leaves this to a window manager, and there is none here.
#[test]
fn the_default_window_fills_the_screen_and_returns() {
    let Some(it) = Session::start(Minifb, X11, "us", "pixels") else { return };
    it.resize(700, 600);
    it.lights([30, 669, 120, 479]);
    for (key, edges) in
        [("F6", [0, 1279, 0, 719]), ("F11", [30, 669, 120, 479]), ("F11", [0, 1279, 0, 719])]
    {
        it.desktop.xdotool(&format!("key {key}"));
        it.lights(edges);
    }
}

#[rstest]
fn an_expanding_canvas_fills_its_window_and_tells_the_app(
    #[values(Minifb, Winit)] window: Window,
    #[values(X11, Wayland)] server: Server,
) {
    let Some(it) = Session::start(window, server, "us", "expanding") else { return };
    it.resize(700, 600);
    it.lights([0, 699, 0, 599]);
    assert!(eventually(|| it.log().contains("Resize(Vec2(350.0, 300.0))")));
}

#[test]
fn on_a_dense_display_the_winit_window_has_more_pixels_for_the_same_canvas() {
    let (Some(desktop), folder) = (Desktop::with(Winit, X11, "us"), Folder::new()) else { return };
    let program = desktop.open(probe::command(&folder, "").env("WINIT_X11_SCALE_FACTOR", "1.5"));
    assert!(
        desktop.xdotool(&format!("getwindowgeometry {}", desktop.window())).contains("1920x1080")
    );
    Session { program, desktop, folder }
        .shows("mousemove 300 150", "Pointer(Some(Vec2(200.0, 100.0)))");
}
