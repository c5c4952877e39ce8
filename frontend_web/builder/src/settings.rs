//! The `[package.metadata.web]` table of a game's `Cargo.toml`. `docs/browser.md` describes it.

use std::path::PathBuf;

use anyhow::Context;
use glob::{MatchOptions, Pattern};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub title: Option<String>,
    /// Where the game's `assets!` folder is. Without it, that is `assets`, if there is one.
    pub assets: Option<PathBuf>,
    /// A picture among the assets, for the browser's tab.
    pub icon: Option<String>,
    /// The assets that the start screen can do without.
    pub later: Patterns,
    /// The pictures that may lose some detail.
    pub lossy: Patterns,
    /// The assets that replays hold, besides maps and what those name.
    pub linked: Patterns,
    /// Where each version of those is kept.
    pub links: PathBuf,
    /// With a list, the package's default features are off and these are on.
    pub features: Option<Vec<String>>,
    /// The parts of the kit that the game never uses.
    pub without: Vec<Part>,
    pub page: PageKind,
    /// With this table, which may be empty, the page can play online.
    pub online: Option<Online>,
}

/// The servers that a host gets without being asked. There are none unless the game names them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Online {
    /// The address of a `matchbox_server`.
    pub signal: String,
    /// STUN servers.
    pub ice: Vec<String>,
}

/// Which of the kit's pages runs the program.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PageKind {
    #[default]
    Game,
    Editor,
}

/// The core's `gui/left_out.rs` and `pixels/decode.rs` have the other side of this.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Part {
    Boxes,
    Jpeg,
    ToolControls,
    Translations,
}

impl Part {
    /// The variable that leaves it out of a build.
    pub(crate) fn variable(self) -> &'static str {
        match self {
            Self::Boxes => "ANGLERFISH_WITHOUT_BOXES",
            Self::Jpeg => "ANGLERFISH_WITHOUT_JPEG",
            Self::ToolControls => "ANGLERFISH_WITHOUT_TOOL_CONTROLS",
            Self::Translations => "ANGLERFISH_WITHOUT_TRANSLATIONS",
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (title, assets, icon, later, lossy, linked, features, without, page) =
            Default::default();
        Self {
            title,
            assets,
            icon,
            later,
            lossy,
            linked,
            links: "links".into(),
            features,
            without,
            page,
            online: None,
        }
    }
}

impl Settings {
    /// Those of a package with this `metadata`, or of one of its examples.
    pub(crate) fn read(metadata: &Value, example: Option<&str>) -> anyhow::Result<Self> {
        let mut table = metadata["web"].clone();
        let examples = table.as_object_mut().and_then(|table| table.remove("examples"));
        if let Some(name) = example {
            table = examples.unwrap_or_default()[name].clone();
        }
        let settings: Option<Self> =
            serde_json::from_value(table).context("in [package.metadata.web]")?;
        Ok(settings.unwrap_or_default())
    }
}

/// Globs such as `art/*`. One that starts with `!` takes back what those before it matched.
#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Patterns(Vec<(Pattern, bool)>);

impl Patterns {
    pub(crate) fn has(&self, path: &str) -> bool {
        self.0.iter().rfind(|(pattern, _)| matches(pattern, path)).is_some_and(|(_, is_in)| *is_in)
    }

    /// A pattern that matches none of `paths`, and so is a mistake.
    pub(crate) fn unused(&self, paths: &[&str]) -> Option<&str> {
        let mut patterns = self.0.iter().map(|(pattern, _)| pattern);
        patterns.find(|it| !paths.iter().any(|path| matches(it, path))).map(Pattern::as_str)
    }
}

fn matches(pattern: &Pattern, path: &str) -> bool {
    pattern.matches_with(path, MatchOptions { case_sensitive: false, ..MatchOptions::new() })
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = String;

    fn try_from(texts: Vec<String>) -> Result<Self, String> {
        let parse = |text: &String| {
            let glob = text.strip_prefix('!').unwrap_or(text).replace('\\', "/");
            let pattern = Pattern::new(&glob).map_err(|error| format!("{text:?}: {}", error.msg));
            Ok((pattern?, !text.starts_with('!')))
        };
        texts.iter().map(parse).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_last_pattern_that_matches_decides() {
        let metadata = json!({"web": {"later": ["art/*", "!art/logo.png"]}});
        let later = Settings::read(&metadata, None).unwrap().later;
        let paths = ["art/fish.png", "ART/deep/eel.PNG", "art/logo.png", "menu.gui"];
        assert_eq!(paths.map(|path| later.has(path)), [true, true, false, false]);
        assert_eq!(later.unused(&["art/fish.png"]), Some("art/logo.png"));
    }

    #[test]
    fn an_example_has_settings_of_its_own() {
        let metadata = json!({"web": {"title": "Fish", "examples": {"hop": {"title": "Hop"}}}});
        let title = |example| Settings::read(&metadata, example).unwrap().title;
        assert_eq!(
            [None, Some("hop"), Some("other")].map(title),
            [Some("Fish".into()), Some("Hop".into()), None]
        );
    }

    #[test]
    fn a_misspelt_setting_is_named() {
        let error = Settings::read(&json!({"web": {"latter": []}}), None).err().unwrap();
        assert!(format!("{error:#}").contains("unknown field `latter`"), "{error:#}");
    }
}
