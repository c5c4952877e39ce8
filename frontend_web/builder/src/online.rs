//! What a page needs for online play. It fetches none of this until then.

use std::collections::BTreeMap;

use serde_json::json;

use crate::cargo::Game;
use crate::lzma::pack;
use crate::page::Page;
use crate::program::Program;
use crate::settings::Online;

/// The scripts, with the `network` module that they load. `page` has the scripts that are there already.
pub(crate) fn parts(
    game: &Game,
    settings: &Online,
    network: &Program,
    page: &Page,
    is_quick: bool,
) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
    let module = pack(&network.wasm, is_quick)?;
    let defaults = json!({"signal": settings.signal, "ice": settings.ice.join(" ")});
    let build =
        format!("export const moduleSize = {};\nexport const defaults = {defaults};", module.len());
    let written = [("online/build.js", &*build), ("online/network.js", &*network.glue)];
    let mut parts = page.later(&game.page, "online/main.js", &written)?;
    parts.insert("online/network.lzma".into(), module);
    Ok(parts)
}
