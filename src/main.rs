//! The `anglerfish` executable: the fish game's command line on the kit's host, or else its web page.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
#[cfg(target_arch = "wasm32")]
mod web_game;

use std::process::ExitCode;

use anglerfish::host::Error;

fn main() -> ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    let outcome = <commands::Line as clap::Parser>::parse().execute();
    #[cfg(target_arch = "wasm32")]
    let outcome = web_game::start();
    outcome.map_or_else(Error::exit_code, |()| ExitCode::SUCCESS)
}
