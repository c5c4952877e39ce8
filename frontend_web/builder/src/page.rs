//! The files of one of the kit's pages: its HTML, and the styles and scripts that this leads to.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::assets::has_extension;
use crate::settings::PageKind;

/// The script that wasm-bindgen writes for each program.
const GLUE: &str = "game.js";

pub(crate) struct Page {
    /// `index.html`, with its blanks.
    pub template: String,
    pub parts: BTreeMap<String, Vec<u8>>,
}

impl Page {
    /// `folder` holds the sources of all pages. A page gets none that it does not use.
    pub(crate) fn read(folder: &Path, kind: PageKind, glue: &str) -> anyhow::Result<Self> {
        let template = read(
            folder,
            match kind {
                PageKind::Game => "index.html",
                PageKind::Editor => "editor/index.html",
            },
        )?;
        let template = template.replace("{cover}", read(folder, "cover.html")?.trim_end());
        let named = quoted_after(&template, "\"{folder}/")
            .filter(|path| has_extension(path, &["css", "js"]));
        let mut parts = BTreeMap::new();
        gather(folder, named.map(str::to_owned).collect(), &[(GLUE, glue)], &mut parts)?;
        Ok(Self { template, parts })
    }

    /// A script that the page imports only when it needs to, with all that this adds to its parts. `written` has
    /// those that are not in `folder`.
    pub(crate) fn later(
        &self,
        folder: &Path,
        script: &str,
        written: &[(&str, &str)],
    ) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
        let mut parts = self.parts.clone();
        gather(folder, vec![script.to_owned()], written, &mut parts)?;
        parts.retain(|path, _| !self.parts.contains_key(path));
        Ok(parts)
    }
}

fn read(folder: &Path, path: &str) -> anyhow::Result<String> {
    fs::read_to_string(folder.join(path)).with_context(|| format!("the kit's page has no {path}"))
}

/// Adds the files that are `waiting`, and all that they import.
fn gather(
    folder: &Path,
    mut waiting: Vec<String>,
    written: &[(&str, &str)],
    parts: &mut BTreeMap<String, Vec<u8>>,
) -> anyhow::Result<()> {
    while let Some(path) = waiting.pop() {
        if parts.contains_key(&path) {
            continue;
        }
        let text = match written.iter().find(|(name, _)| *name == path) {
            Some((_, text)) => without_comments(text),
            None => without_comments(&read(folder, &path)?),
        };
        waiting.extend(quoted_after(&text, " from \"").map(|name| imported(&path, name)));
        parts.insert(path, text.into_bytes());
    }
    Ok(())
}

/// What stands between each `start` and the next quotation mark.
fn quoted_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

/// The path of a script that the one at `from` imports as `./name` or `../name`.
fn imported(from: &str, name: &str) -> String {
    let mut path: Vec<&str> = from.split('/').collect();
    path.pop();
    for part in name.split('/') {
        match part {
            "." => {}
            ".." => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path.join("/")
}

/// Empties the lines that hold only a comment, which every player would download. An error in the browser
/// still gives the line of the source. No script has a string that runs over several lines.
fn without_comments(text: &str) -> String {
    let (mut kept, mut is_in_block) = (String::new(), false);
    for line in text.lines() {
        let start = line.trim_start();
        if is_in_block || start.starts_with("/*") {
            let code = line.split_once("*/").map(|(_, code)| code);
            is_in_block = code.is_none();
            kept += code.unwrap_or_default();
        } else if !start.starts_with("//") {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_page_gets_its_own_scripts_and_not_the_others() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../page");
        let paths = ["game.js", "page.css", "lzma.js", "touch-pad.js", "editor/backups.js"];
        let has = |kind| {
            let page = Page::read(&folder, kind, "").unwrap();
            paths.map(|path| page.parts.contains_key(path))
        };
        assert_eq!(has(PageKind::Game), [true, true, true, true, false]);
        assert_eq!(has(PageKind::Editor), [true, true, true, false, true]);
    }

    #[test]
    fn comments_go_and_code_keeps_its_lines() {
        let script =
            "// One.\n/**\n * Two.\n */\n  /** @type {A} */ (a).b();\nc(\"//\");\n  * d;\n";
        assert_eq!(without_comments(script), "\n\n\n\n (a).b();\nc(\"//\");\n  * d;\n");
    }
}
