//! `asset dump`.

#![expect(non_camel_case_types, reason = "`members!` names each type parameter after its member")]

mod map_report;
mod report;
mod sheet_report;
mod shot;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anglerfish::assets::map::{Layer, Map, World};
use anglerfish::assets::{FileError, Files, Image, Sheet};
use anglerfish::host::cli::{print_json, warn};
use anglerfish::host::{Error, Host, OutputKind};
use anglerfish::time::Millis;
use clap::{Args, Subcommand, ValueHint};
use serde::de::IgnoredAny;

use self::shot::Shot;

#[derive(Subcommand)]
pub(super) enum AssetCommand {
    /// Print what is read from a Tiled map or world, or a sprite sheet, as JSON
    Dump(Dump),
}

#[derive(Args)]
pub(super) struct Dump {
    /// A Tiled map, world, tileset or template; an Aseprite file or its exported JSON; or an image
    #[arg(value_hint = ValueHint::FilePath)]
    file: String,
    /// Milliseconds into the animations
    #[arg(long, value_name = "MS", default_value_t = 0)]
    at: u64,
    /// Write a PNG of the whole map or world, or of all the frames in a row
    #[arg(long, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    shot: Option<PathBuf>,
}

enum Asset {
    Map(Map),
    /// A tileset or a template.
    Part(Map),
    World(World),
    Sheet(Sheet),
}

impl AssetCommand {
    pub(super) fn execute(self, host: &Host) -> Result<(), Error> {
        let Self::Dump(Dump { file, at, shot }) = self;
        let (asset, time) = (load(&*host.files(), &file)?, Millis(at));
        let warnings = match &asset {
            Asset::Map(map) | Asset::Part(map) => {
                [map.warnings.clone(), blanks(map, &file)].concat()
            }
            Asset::World(world) => {
                let maps: BTreeMap<_, _> =
                    world.maps.iter().map(|it| (&*it.path, &it.map)).collect();
                let blanks = maps.into_iter().flat_map(|(path, map)| blanks(map, path));
                world.warnings.iter().cloned().chain(blanks).collect()
            }
            Asset::Sheet(sheet) => sheet.warnings().to_vec(),
        };
        warnings.iter().for_each(warn);
        if let Some(path) = shot {
            let shot = match &asset {
                Asset::Map(map) => Shot::of_map(map, time),
                Asset::World(world) => Shot::of_world(world, time),
                Asset::Sheet(sheet) => Ok(Shot::of_sheet(sheet)),
                Asset::Part(_) => {
                    Err("a tileset or a template has no shot; take one of a map that uses it"
                        .into())
                }
            };
            shot.map_err(|cause| FileError::new(&file, cause))?
                .write(&host.output(path, OutputKind::Png)?)?;
        }
        match &asset {
            Asset::Map(map) => print_json(&map_report::map(map, time)),
            Asset::Part(map) => print_json(&map_report::part(map, time)),
            Asset::World(world) => print_json(&map_report::world(world, time)),
            Asset::Sheet(sheet) => print_json(&sheet_report::sheet(sheet, time)),
        }
    }
}

/// The name tells the kind of a file, unless it is one that several kinds share, such as `.json`.
fn load(files: &dyn Files, path: &str) -> Result<Asset, FileError> {
    let end = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    let end = match end.as_str() {
        "tmx" | "tmj" | "tsx" | "tsj" | "tx" | "tj" | "world" | "ase" | "aseprite" | "png"
        | "jpg" | "jpeg" => &end,
        _ => end_by_content(&files.read(path)?),
    };
    Ok(match end {
        "world" => Asset::World(World::load(files, path)?),
        "tsx" | "tsj" | "tx" | "tj" => Asset::Part(Map::load_part(files, path)?),
        "ase" | "aseprite" => Asset::Sheet(Sheet::load(files, path)?),
        "png" | "jpg" | "jpeg" => Asset::Sheet(Sheet::grid(
            Image::decode(path, &files.read(path)?)?,
            u32::MAX,
            u32::MAX,
            Millis(0),
        )),
        _ => Asset::Map(Map::load(files, path)?),
    })
}

/// How the name of a file with this content would end. A broken file counts as a map.
fn end_by_content(bytes: &[u8]) -> &'static str {
    match bytes {
        [_, _, _, _, 0xE0, 0xA5, ..] => return "aseprite",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, ..] => return "png",
        _ => {}
    }
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    #[expect(clippy::zero_sized_map_values, reason = "a set would be read from a list")]
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_slice(json).unwrap_or_default();
    let has = |key: &str| keys.keys().any(|it| it.eq_ignore_ascii_case(key));
    let telling = [
        ("frames", "aseprite"),
        ("layers", "tmj"),
        ("maps", "world"),
        ("patterns", "world"),
        ("object", "tj"),
        ("image", "tsj"),
        ("tiles", "tsj"),
    ];
    telling.into_iter().find(|(key, _)| has(key)).map_or("tmx", |(_, end)| end)
}

/// A warning if a map has tiles with no picture. A game may mean them as markers, so loading gives none.
fn blanks(map: &Map, path: &str) -> Vec<FileError> {
    let tiles = map.layers.iter().flat_map(Layer::tiles).map(|(_, tile)| tile);
    let objects = map.layers.iter().flat_map(Layer::objects).filter_map(|object| object.tile);
    let blank = tiles.chain(objects).find(|&tile| !map.has_picture(tile));
    let warning = |gid| {
        FileError::new(
            path,
            format_args!("tiles with no picture, such as gid {gid}, are not drawn"),
        )
    };
    blank.map(|tile| warning(tile.gid())).into_iter().collect()
}
