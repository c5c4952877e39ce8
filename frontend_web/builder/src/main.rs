//! `anglerfish-web OUT` turns a game into a folder for any static web host, and a zip of it.

mod assets;
mod cargo;
mod fonts;
mod links;
mod lzma;
mod online;
mod order;
mod output;
mod page;
mod pictures;
mod program;
mod settings;
mod site;
mod sounds;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::Arg::{Long, Short, Value};
use lexopt::ValueExt;

const USAGE: &str = "\
Builds a game on the Anglerfish kit for the browser: a folder with an index.html, and OUT.zip.

Usage: anglerfish-web OUT [--game DIR] [--example NAME] [--quick]

  OUT             The folder to make. It may hold an earlier build
  --game DIR      The folder of the game's Cargo.toml (by default, this one)
  --example NAME  Build one of its examples instead
  --quick         Build sooner, for trying things out. The download is several times as large
  -h, --help      Print help

The game's Cargo.toml may have a [package.metadata.web] table: see docs/browser.md in the kit.";

struct Options {
    out: PathBuf,
    game: PathBuf,
    example: Option<String>,
    is_quick: bool,
}

fn main() -> ExitCode {
    let outcome = match read_options() {
        Ok(None) => Ok(USAGE.to_owned()),
        Ok(Some(options)) => build(&options).map_err(|error| (format!("{error:#}"), 1)),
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

fn read_options() -> Result<Option<Options>, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut out, mut game, mut example, mut is_quick) = (None, ".".into(), None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(None),
            Long("game") => game = parser.value()?.into(),
            Long("example") => example = Some(parser.value()?.string()?),
            Long("quick") => is_quick = true,
            Value(folder) if out.is_none() => out = Some(folder.into()),
            other => return Err(other.unexpected()),
        }
    }
    Ok(Some(Options { out: out.ok_or("name the folder to make")?, game, example, is_quick }))
}

/// Returns what to tell the user. All that can be refused quickly is, before anything is compiled.
fn build(options: &Options) -> anyhow::Result<String> {
    let output = output::Output::claim(&options.out)?;
    cargo::check_target(&options.game)?;
    let game = cargo::Game::find(&options.game, options.example.as_deref())?;
    let mut files = assets::gather(&game.folder, &game.settings)?;
    let kept = links::keep(&game.folder.join(&game.settings.links), &files, !options.is_quick)?;

    let program = program::bind(&game.compile(options.is_quick)?)?;
    let network = game.settings.online.as_ref().map(|_| game.compile_network(options.is_quick));
    let network = network.map(|module| program::bind_library(&module?)).transpose()?;
    files.extend(kept.retired.into_iter().chain(fonts::built_in(&program.wasm)?));
    let site =
        site::assemble(&game, &program, network.as_ref(), &files, &kept.current, options.is_quick)?;
    let zip = output.write(&site)?;

    let kilobytes = |bytes: usize| bytes.div_ceil(1000);
    let total = site.files.values().map(Vec::len).sum();
    Ok(format!(
        "{}Made {} and {}. The start screen needs {} kB of its {} kB.\n\
         To try it, serve the folder, as with `python3 -m http.server --bind 127.0.0.1 -d FOLDER`.",
        kept.news,
        options.out.display(),
        zip.display(),
        kilobytes(site.start_bytes),
        kilobytes(total),
    ))
}
