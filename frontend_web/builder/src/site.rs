//! Lays out the files of a build. `page/downloads.js` reads them.
//!
//! Everything but `index.html` is in a folder that is named for its content, so a cache can never mix two
//! builds. Files are compressed here, since a host may not do so. LZMA leaves code a quarter smaller than
//! gzip does.

use std::collections::BTreeMap;

use anyhow::Context;
use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use crate::assets::{self, Arrival, File};
use crate::cargo::Game;
use crate::lzma::pack;
use crate::online;
use crate::page::Page;
use crate::program::Program;

/// How the name of that folder starts.
pub(crate) const PREFIX: &str = "build-";

pub(crate) struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many bytes are fetched before the game starts, from a host that compresses nothing.
    pub start_bytes: usize,
}

/// `aliases` gives a second name to some of `files`.
pub(crate) fn assemble(
    game: &Game,
    program: &Program,
    network: Option<&Program>,
    files: &[File],
    aliases: &[(String, String)],
    is_quick: bool,
) -> anyhow::Result<Site> {
    let page = Page::read(&game.page, game.settings.page, &program.glue)?;
    let online = game.settings.online.as_ref().zip(network);
    let online = online
        .map(|(settings, network)| online::parts(game, settings, network, &page, is_quick))
        .transpose()?;
    let Page { template, mut parts } = page;
    let scripts: Vec<String> =
        parts.keys().filter(|it| assets::has_extension(it, &["js"])).cloned().collect();
    let mut icon = None;
    if let Some(path) = &game.settings.icon {
        let source = game
            .folder
            .join(game.settings.assets.as_deref().unwrap_or("assets".as_ref()))
            .join(path);
        let name = format!("icon.{}", source.extension().unwrap_or_default().display());
        parts.insert(
            name.clone(),
            std::fs::read(&source).with_context(|| source.display().to_string())?,
        );
        icon = Some(name);
    }
    let page_bytes: usize = parts.values().map(Vec::len).sum();
    parts.extend(online.into_iter().flatten());

    let (mut first, mut rest, mut contents) = (Vec::new(), Vec::new(), program.wasm.clone());
    for File { path, bytes, arrival, .. } in files {
        let arrival = match arrival {
            Arrival::First => {
                first.push(json!({"path": path, "size": bytes.len()}));
                contents.extend(bytes);
                continue;
            }
            Arrival::Later => "later",
            Arrival::Sound => "sound",
            Arrival::OnDemand => "on demand",
        };
        // What is compressed already would only take time to unpack.
        let packed = Some(pack(bytes, is_quick)?).filter(|it| it.len() < bytes.len() / 10 * 9);
        let url = format!("{}.{}", rest.len(), if packed.is_some() { "lzma" } else { "bin" });
        let served = packed.unwrap_or_else(|| bytes.clone());
        rest.push(json!({"path": path, "url": url, "size": served.len(), "arrival": arrival}));
        parts.insert(url, served);
    }
    let index =
        json!({"code": program.wasm.len(), "first": first, "rest": rest, "aliases": aliases});
    let start = pack(&[index.to_string().as_bytes(), b"\n", &contents].concat(), is_quick)?;
    let start_size = start.len();
    parts.insert("start.lzma".into(), start);

    let mut hasher = Xxh3::new();
    for bytes in parts.values() {
        hasher.update(bytes);
    }
    let folder = format!("{PREFIX}{:016x}", hasher.digest());
    let preloads =
        scripts.iter().map(|name| format!(r#"<link rel="modulepreload" href="{folder}/{name}">"#));
    let page = template
        .replace("{preloads}", &preloads.collect::<Vec<_>>().join("\n"))
        .replace(
            "{icon}",
            &icon.map_or("data:,".into(), |name| format!("{folder}/{}", escaped(&name))),
        )
        .replace("{folder}", &folder)
        .replace("{online}", if network.is_some() { "" } else { " hidden" })
        .replace("{size}", &start_size.to_string())
        .replace("{title}", &escaped(game.settings.title.as_ref().unwrap_or(&game.name)));

    let start_bytes = page.len() + page_bytes + start_size;
    let parts = parts.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes));
    Ok(Site { files: parts.chain([("index.html".into(), page.into())]).collect(), start_bytes })
}

/// Text that stays text in an element or a quoted attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_cannot_end_its_element_or_its_attribute() {
        assert_eq!(super::escaped(r#"</title>"R&D""#), "&lt;/title>&quot;R&amp;D&quot;");
    }
}
