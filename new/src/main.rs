//! `anglerfish-new NAME` writes a game that plays at once.

mod kit;
mod name;
mod project;
mod quote;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kit::Kit;
use lexopt::Arg::{Long, Short, Value};
use name::Name;
use quote::quoted;

const USAGE: &str = "\
Starts a game on the Anglerfish kit, with a level, a menu and tests.

Usage: anglerfish-new NAME [--kit PATH|GIT-URL]

  NAME           The folder to make. Its last part names the game
  --kit PLACE    The kit's folder or Git repository (by default, the folder that this was built in)
  -h, --help     Print help
  -V, --version  Print the version";

enum Call {
    Print(&'static str),
    New { folder: PathBuf, kit: Option<OsString> },
}

fn main() -> ExitCode {
    let outcome = match read_call() {
        Ok(Call::Print(text)) => Ok(text.to_owned()),
        Ok(Call::New { folder, kit }) => create(&folder, kit).map_err(|cause| (cause, 1)),
        Err(error) => Err((format!("{error}\n\n{USAGE}"), 2)),
    };
    // A closed pipe changes nothing of what was done.
    match outcome {
        Ok(text) => {
            _ = writeln!(io::stdout(), "{text}");
            ExitCode::SUCCESS
        }
        Err((cause, code)) => {
            _ = writeln!(io::stderr(), "error: {cause}");
            ExitCode::from(code)
        }
    }
}

fn read_call() -> Result<Call, lexopt::Error> {
    let (mut parser, mut folder, mut kit) = (lexopt::Parser::from_env(), None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Call::Print(USAGE)),
            Short('V') | Long("version") => {
                return Ok(Call::Print(concat!("anglerfish-new ", env!("CARGO_PKG_VERSION"))));
            }
            Long("kit") => kit = Some(parser.value()?),
            Value(name) if folder.is_none() => folder = Some(name.into()),
            other => return Err(other.unexpected()),
        }
    }
    Ok(Call::New { folder: folder.ok_or("the game needs a NAME")?, kit })
}

fn create(folder: &Path, kit: Option<OsString>) -> Result<String, String> {
    let (name, kit) = (Name::of(folder)?, Kit::find(kit)?);
    project::write(folder, &name, &kit)?;
    Ok(format!(
        "Made {}. In {}, `cargo run` plays it and `cargo test` tests it.",
        name.title,
        quoted(folder)
    ))
}
