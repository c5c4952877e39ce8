//! The `anglerfish` executable: the fish game's command line, on the kit's host.

mod commands;

use std::process::ExitCode;

use anglerfish::host::Error;
use clap::Parser;

fn main() -> ExitCode {
    commands::Line::parse().execute().map_or_else(Error::exit_code, |()| ExitCode::SUCCESS)
}
