//! The layout editor as a page for browsers, with the gallery's files at hand:
//!
//! ```sh
//! frontend_web/build site --example editor
//! ```

#[cfg(target_arch = "wasm32")]
fn main() {
    anglerfish_web::Page::new("Anglerfish layout editor").edit(&[
        ("menu.gui", "A title menu: a theme, a column of buttons, a slide-in and a handler"),
        ("hud.gui", "A heads-up display: sample values, and parts that keep to corners"),
        ("gallery.gui", "Every control and ease, and three themes, from several files"),
    ]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("error: this example is for browsers. Elsewhere, run `anglerfish gui edit FILE`");
    std::process::ExitCode::FAILURE
}
