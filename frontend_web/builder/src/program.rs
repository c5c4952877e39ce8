//! Makes a compiled module ready for a page.

use std::fs;
use std::path::Path;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

use crate::order;

pub(crate) struct Program {
    pub wasm: Vec<u8>,
    /// The JavaScript module that binds it to the browser.
    pub glue: String,
}

pub(crate) fn bind(path: &Path) -> anyhow::Result<Program> {
    let mut module = read(path)?;
    // wasm-bindgen would call `main` at once. The page does so, after it has handed over the files.
    let main = module.exports.iter_mut().find(|export| export.name == "main");
    "start_game".clone_into(&mut main.context("the program has no `main`")?.name);
    with_glue("game", module)
}

/// The same for a module with no `main`.
pub(crate) fn bind_library(path: &Path) -> anyhow::Result<Program> {
    with_glue("network", read(path)?)
}

fn read(path: &Path) -> anyhow::Result<walrus::Module> {
    walrus::Module::from_buffer(&fs::read(path)?)
}

fn with_glue(name: &str, module: walrus::Module) -> anyhow::Result<Program> {
    let mut bindgen = Bindgen::new();
    bindgen.input_module(name, module).web(true)?.omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    Ok(Program {
        wasm: order::by_name(&output.wasm_mut().emit_wasm())?,
        glue: output.js().to_owned(),
    })
}
