//! What cargo knows of a game, and the compiling of it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use crate::settings::Settings;

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Game {
    pub name: String,
    /// That of its `Cargo.toml`.
    pub folder: PathBuf,
    pub settings: Settings,
    /// The page's sources, in the very kit that the game is built on.
    pub page: PathBuf,
    /// Where cargo puts what it builds.
    target: PathBuf,
    /// `bin` or `example`.
    kind: &'static str,
}

/// Fails, and says what to do, unless the Rust that builds in `folder` can build for browsers.
pub(crate) fn check_target(folder: &Path) -> anyhow::Result<()> {
    ensure!(folder.join("Cargo.toml").is_file(), "{} has no Cargo.toml", folder.display());
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(folder).args(["--print", "target-libdir", "--target", TARGET]);
    ensure!(
        Path::new(run(&mut rustc)?.trim()).is_dir(),
        "this Rust cannot build for browsers yet. Add the target with\n\n    \
         rustup target add {TARGET}\n\n\
         or, if your Rust is from conda-forge, install its package rust-std-{TARGET}"
    );
    Ok(())
}

impl Game {
    pub(crate) fn find(folder: &Path, example: Option<&str>) -> anyhow::Result<Self> {
        let folder = std::path::absolute(folder)?;
        let arguments = ["metadata", "--format-version=1", "--filter-platform", TARGET];
        let metadata: Value = serde_json::from_str(&run(cargo(&folder).args(arguments))?)?;
        let package =
            |key: &str, value: &Value| items(&metadata["packages"]).find(|it| it[key] == *value);
        let game = package("id", &metadata["resolve"]["root"])
            .context("that is a workspace: name the game's own folder with --game")?;
        let web = package("name", &json!("anglerfish-web"))
            .and_then(|web| web["manifest_path"].as_str())
            .context(
                "the game does not depend on a version of `anglerfish` that runs in browsers",
            )?;

        let kind = if example.is_some() { "example" } else { "bin" };
        let targets = items(&game["targets"]).filter(|target| target["kind"][0] == kind);
        let names: Vec<&str> = targets.filter_map(|target| target["name"].as_str()).collect();
        let name = match (example.or(game["default_run"].as_str()), &names[..]) {
            (Some(name), _) if names.contains(&name) => name,
            (Some(name), _) => {
                bail!("there is no {kind} {name:?}; there are: {}", names.join(", "))
            }
            (None, [name]) => name,
            (None, []) => bail!("the package has no program; for an example, use --example"),
            (None, _) => bail!("the package has several programs: name one as its `default-run`"),
        };
        Ok(Self {
            name: name.to_owned(),
            settings: Settings::read(&game["metadata"], example)?,
            page: Path::new(web).with_file_name("page"),
            target: metadata["target_directory"].as_str().unwrap_or("target").into(),
            folder,
            kind,
        })
    }

    /// Returns the path of the module.
    pub(crate) fn compile(&self, is_quick: bool) -> anyhow::Result<PathBuf> {
        let mut build = build(&self.folder, is_quick);
        build.args([&format!("--{}", self.kind), &self.name]);
        build.envs(self.settings.without.iter().map(|part| (part.variable(), "1")));
        if let Some(features) = &self.settings.features {
            build.args(["--no-default-features", "--features", &features.join(",")]);
        }
        module_of(&mut build)
    }

    /// The same for the kit's network module, which is built among the game's own files.
    pub(crate) fn compile_network(&self, is_quick: bool) -> anyhow::Result<PathBuf> {
        let mut build = build(&self.page.with_file_name("online"), is_quick);
        module_of(build.args(["--locked", "--target-dir"]).arg(&self.target))
    }
}

/// A command that builds the package in `folder` for browsers.
fn build(folder: &Path, is_quick: bool) -> Command {
    // The first screen waits for all of the code, so its size matters more than its speed.
    let (profile, level, lto, units) =
        if is_quick { ("web-quick", json!(1), "off", 16) } else { ("web", json!("z"), "fat", 1) };
    let settings = [
        ("inherits", json!("release")),
        ("opt-level", level),
        ("lto", json!(lto)),
        ("codegen-units", json!(units)),
        // wasm-bindgen needs the sections that a full strip removes.
        ("strip", json!("debuginfo")),
    ];
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages name source files, and would publish the user's name.
    flags.extend(env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));

    let mut build = cargo(folder);
    build.args(["build", "--message-format=json-render-diagnostics", "--target", TARGET]);
    build.args(["--profile", profile]);
    build.args(settings.map(|(key, value)| format!("--config=profile.{profile}.{key}={value}")));
    build.arg(format!("--config=target.{TARGET}.rustflags={}", json!(flags)));
    build
}

/// Runs a build, and returns the path of the module that it made last.
fn module_of(build: &mut Command) -> anyhow::Result<PathBuf> {
    let module = run(build)?.lines().rev().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let mut files = items(&message["filenames"]).filter_map(Value::as_str).map(PathBuf::from);
        files.find(|file| file.extension().is_some_and(|extension| extension == "wasm"))
    });
    module.context("cargo made no program")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder);
    cargo
}

/// Returns what a command prints. Its errors and its progress go to the user.
fn run(command: &mut Command) -> anyhow::Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output =
        output.with_context(|| format!("cannot run {name}; get Rust from https://rustup.rs"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
