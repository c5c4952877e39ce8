//! The JSON form of Tiled's files, put into the words of the XML form.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::element::Element;
use crate::assets::json::{Json, Members};

/// The tag that a file's root would have in XML. Old files do not say, and are known by their keys.
pub(super) fn root_tag(root: &mut Members) -> Option<String> {
    let has = |key: &str| root.pairs.iter().any(|(it, _)| it.eq_ignore_ascii_case(key));
    let keys =
        [("layers", "map"), ("object", "template"), ("maps", "world"), ("patterns", "world")];
    let guess = keys.into_iter().find(|(key, _)| has(key)).map(|(_, tag)| tag.to_owned());
    root.take("type").and_then(Json::into_text).map(|kind| kind.trim().to_lowercase()).or(guess)
}

pub(super) fn element(tag: &str, mut members: Members, path: &Arc<str>) -> Element {
    let mut this = Element::new(tag, path, members.line);
    this.children.extend(properties(&mut members, path));
    match tag {
        "tileset" => {
            this.children.extend(image(&mut members, path));
            this.children.extend(tiles(&mut members).map(|tile| element("tile", tile, path)));
        }
        "tile" => this.children.extend(image(&mut members, path)),
        "imagelayer" => {
            this.children.extend(image(&mut members, path));
            // In XML these would be its offset.
            _ = ["x", "y"].map(|key| members.take(key));
        }
        "layer" => this.children.push(data(&mut members, path)),
        "chunk" => fill(&mut this, members.take("data")),
        "text" => this.text = members.take("text").and_then(Json::into_text).unwrap_or_default(),
        "objectgroup" => _ = members.take("type"),
        _ => {}
    }
    for (key, value) in members.pairs {
        add(&mut this, key.to_lowercase(), value);
    }
    this.attributes.shrink_to_fit();
    this.children.shrink_to_fit();
    this
}

/// Adds one member, as an attribute or as children.
fn add(this: &mut Element, key: String, value: Json) {
    let (path, line) = (Arc::clone(&this.path), this.line);
    let tag = |children| Element { children, ..Element::new(&key, &path, line) };
    let is_shape = matches!(key.as_str(), "ellipse" | "capsule" | "point");
    match value {
        Json::Null => {}
        Json::Bool(truth) if is_shape => this.children.extend(truth.then(|| tag(Vec::new()))),
        Json::Bool(truth) => this.attributes.push((key, u8::from(truth).to_string())),
        Json::Object(members) => this.children.push(element(&key, members, &path)),
        Json::List(numbers) if matches!(key.as_str(), "wangid" | "terrain") => {
            let numbers: Vec<String> = numbers.into_iter().filter_map(Json::into_text).collect();
            this.attributes.push((key, numbers.join(",")));
        }
        list @ (Json::List(_) | Json::Tiles(_)) => {
            let each = |tag: &str, list: Json| {
                list.into_objects().map(|it| element(tag, it, &path)).collect()
            };
            this.children.append(&mut match key.as_str() {
                "layers" => list.into_objects().map(|it| layer(it, &path)).collect(),
                "tilesets" => each("tileset", list),
                "objects" => each("object", list),
                "colors" => each("wangcolor", list),
                "wangtiles" => each("wangtile", list),
                "maps" => each("place", list),
                "patterns" => each("pattern", list),
                "animation" => vec![tag(each("frame", list))],
                "terrains" => {
                    vec![Element { tag: "terraintypes".to_owned(), ..tag(each("terrain", list)) }]
                }
                "wangsets" => vec![tag(each("wangset", list))],
                "polygon" | "polyline" => {
                    vec![Element {
                        attributes: vec![("points".to_owned(), points(list))],
                        ..tag(Vec::new())
                    }]
                }
                _ => vec![tag(Vec::new())],
            });
        }
        scalar => this.attributes.extend(scalar.into_text().map(|text| (key, text))),
    }
}

fn layer(mut members: Members, path: &Arc<str>) -> Element {
    let kind = members.take("type").and_then(Json::into_text).unwrap_or_default().to_lowercase();
    element(if kind == "tilelayer" { "layer" } else { &kind }, members, path)
}

/// A point that is not two numbers is passed on as a word, to be refused as in XML.
fn points(list: Json) -> String {
    let point = |mut point: Members| {
        ["x", "y"]
            .map(|key| point.take(key).and_then(Json::into_text).unwrap_or_default())
            .join(",")
    };
    list.into_objects().map(point).collect::<Vec<_>>().join(" ")
}

/// Takes the members that are there, and gives each the name of its attribute.
fn attributes(members: &mut Members, names: &[(&str, &str)]) -> Vec<(String, String)> {
    let take =
        |(key, name): &(&str, &str)| Some(((*name).to_owned(), members.take(key)?.into_text()?));
    names.iter().filter_map(take).collect()
}

fn image(members: &mut Members, path: &Arc<str>) -> Option<Element> {
    let names = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    let attributes = attributes(members, &names);
    (!attributes.is_empty())
        .then(|| Element { attributes, ..Element::new("image", path, members.line) })
}

fn data(layer: &mut Members, path: &Arc<str>) -> Element {
    let mut data = Element::new("data", path, layer.line);
    data.attributes =
        attributes(layer, &[("encoding", "encoding"), ("compression", "compression")]);
    // What JSON calls CSV is a list, which needs no decoding.
    data.attributes.retain(|(_, value)| !value.eq_ignore_ascii_case("csv"));
    let chunks = layer.take("chunks").into_iter().flat_map(Json::into_objects);
    data.children.extend(chunks.map(|chunk| element("chunk", chunk, path)));
    fill(&mut data, layer.take("data"));
    data
}

fn fill(element: &mut Element, tiles: Option<Json>) {
    match tiles {
        Some(Json::Tiles(gids)) => element.gids = gids,
        Some(Json::Text(packed)) => element.text = packed,
        _ => {}
    }
}

/// A tileset's tiles. Tiled 1.1 kept them, their properties and those types in three objects, by id.
fn tiles(tileset: &mut Members) -> impl Iterator<Item = Members> + use<> {
    let (mut listed, mut by_id) = (None, BTreeMap::<String, Members>::new());
    for key in ["tiles", "tileproperties", "tilepropertytypes"] {
        match tileset.take(key) {
            Some(Json::Object(Members { line, pairs })) => {
                for (id, value) in pairs {
                    let tile = by_id.entry(id).or_insert(Members { line, pairs: Vec::new() });
                    match (key, value) {
                        ("tiles", Json::Object(members)) => tile.pairs.extend(members.pairs),
                        (_, value) => tile.pairs.push((key["tile".len()..].to_owned(), value)),
                    }
                }
            }
            list => listed = listed.or(list),
        }
    }
    let with_id = |(id, mut tile): (String, Members)| {
        tile.pairs.push(("id".to_owned(), Json::Text(id)));
        tile
    };
    listed.into_iter().flat_map(Json::into_objects).chain(by_id.into_iter().map(with_id))
}

/// A list of properties, or the two objects in which Tiled 1.1 kept their values and their types.
fn properties(owner: &mut Members, path: &Arc<str>) -> Option<Element> {
    let (types, line) = (owner.take("propertytypes").and_then(Json::into_members), owner.line);
    let children = match owner.take("properties")? {
        Json::Object(values) => return Some(class(values, types.unwrap_or_default(), path)),
        list => list.into_objects().map(|it| described("property", it, path)).collect(),
    };
    Some(Element { children, ..Element::new("properties", path, line) })
}

/// Values by name. The members of a class have no types in JSON, and get those of their values.
fn class(values: Members, types: Members, path: &Arc<str>) -> Element {
    let mut types: BTreeMap<String, Json> = types.pairs.into_iter().collect();
    let member = |(name, value): (String, Json)| {
        let mut property = Element::new("property", path, values.line);
        let kind = types.remove(&name).and_then(Json::into_text);
        property.attributes.extend(kind.map(|kind| ("type".to_owned(), kind)));
        property.attributes.push(("name".to_owned(), name));
        with_value(property, value)
    };
    let children = values.pairs.into_iter().map(member).collect();
    Element { children, ..Element::new("properties", path, values.line) }
}

/// A property or an item that is an object with a `value`.
fn described(tag: &str, mut members: Members, path: &Arc<str>) -> Element {
    let names = ["name", "type", "propertytype"].map(|name| (name, name));
    let attributes = attributes(&mut members, &names);
    let property = Element { attributes, ..Element::new(tag, path, members.line) };
    with_value(property, members.take("value").unwrap_or(Json::Null))
}

fn with_value(mut property: Element, value: Json) -> Element {
    let (path, line) = (Arc::clone(&property.path), property.line);
    let kind = match &value {
        Json::Null | Json::Text(_) => "string",
        Json::Bool(_) => "bool",
        Json::Number(number) if number.is_i64() => "int",
        Json::Number(_) => "float",
        Json::Tiles(_) | Json::List(_) => "list",
        Json::Object(_) => "class",
    };
    if property.get("type").is_none() {
        property.attributes.push(("type".to_owned(), kind.to_owned()));
    }
    let is_described = |item: &Members| {
        ["type", "value"].iter().all(|key| item.pairs.iter().any(|(it, _)| it == key))
    };
    match value {
        Json::Object(members) => property.children.push(class(members, Members::default(), &path)),
        Json::List(items) => {
            property.children.extend(items.into_iter().map(|item| match item {
                Json::Object(members) if is_described(&members) => {
                    described("item", members, &path)
                }
                bare => with_value(Element::new("item", &path, line), bare),
            }));
        }
        _ => property.attributes.extend(value.into_text().map(|text| ("value".to_owned(), text))),
    }
    property.attributes.shrink_to_fit();
    property.children.shrink_to_fit();
    property
}
