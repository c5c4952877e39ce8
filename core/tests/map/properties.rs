//! What a game reads from a map, in XML, in JSON, and in the JSON of Tiled 1.1.

use anglerfish_core::assets::map::{Map, Outline};
use anglerfish_core::assets::{Bundle, Value};
use anglerfish_core::draw::Color;
use anglerfish_core::math::vec2;
use rstest::rstest;

const XML: &str = r##"<map width="1" height="1" tilewidth="8" tileheight="8">
 <properties>
  <property name="Depth" type="float" value="2.5"/><property name="dark" type="bool" value="true"/>
  <property name="glow" type="color" value="#80ff0000"/><property name="song" type="file" value="../a.ogg"/>
  <property name="door" type="object" value="7"/>
  <property name="loot" type="class"><properties><property name="data" type="list">
   <item type="int" value="3"/><item value="pearl"/></property></properties></property>
 </properties>
 <tileset firstgid="1" tilewidth="8" tileheight="8">
  <terraintypes><terrain name="sand"/></terraintypes>
  <tile id="2" type="lava" terrain=",0,,"><properties><property name="harm" type="int" value="9"/></properties></tile>
 </tileset>
 <layer width="1" height="1"><data encoding="csv">3</data></layer>
 <group name="rooms"><properties><property name="floor" value="top"/></properties>
  <objectgroup><object id="7" name="gate" x="1"><polygon points="0,0 2,0 0,-3.5"/></object></objectgroup>
 </group>
</map>"##;

const JSON: &str = r##"{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
 "properties": [
  {"name": "Depth", "type": "float", "value": 2.5}, {"name": "dark", "type": "bool", "value": true},
  {"name": "glow", "type": "color", "value": "#80ff0000"}, {"name": "song", "type": "file", "value": "../a.ogg"},
  {"name": "door", "type": "object", "value": 7},
  {"name": "loot", "type": "class", "value": {"data": [{"type": "int", "value": 3}, {"type": "string", "value": "pearl"}]}}],
 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "terrains": [{"name": "sand"}],
  "tiles": [{"id": 2, "type": "lava", "terrain": [-1, 0, -1, -1], "properties": [{"name": "harm", "type": "int", "value": 9}]}]}],
 "layers": [{"type": "tilelayer", "width": 1, "height": 1, "encoding": "csv", "data": [3.0]},
  {"type": "group", "name": "rooms", "properties": [{"name": "floor", "value": "top"}], "layers": [{"type": "objectgroup", "objects": [



   {"id": 7.0, "name": "gate", "x": 1, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 0}, {"x": 0, "y": -3.5}]}]}]}]}"##;

const OLD_JSON: &str = r##"{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
 "properties": {"Depth": 2.5, "dark": true, "glow": "#80ff0000", "song": "../a.ogg", "door": 7, "loot": {"data": [3, "pearl"]}},
 "propertytypes": {"glow": "color", "song": "file", "door": "object"},
 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "terrains": [{"name": "sand"}],
  "tiles": {"2": {"type": "lava", "terrain": [-1, 0, -1, -1]}},
  "tileproperties": {"2": {"harm": "9"}}, "tilepropertytypes": {"2": {"harm": "int"}}}],
 "layers": [{"type": "tilelayer", "width": 1, "height": 1, "encoding": "base64", "compression": "", "data": "AwAAAA=="},
  {"type": "group", "name": "rooms", "properties": {"floor": "top"}, "layers": [{"type": "objectgroup", "objects": [





   {"id": 7, "name": "gate", "x": 1, "ellipse": false, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 0}, {"x": 0, "y": -3.5}]}]}]}]}"##;

#[rstest]
#[case::xml(XML, 15)]
#[case::json(JSON, 14)]
#[case::old_json(OLD_JSON, 14)]
fn every_form_gives_the_same_facts(
    #[case] text: &str,
    #[case] line: u32,
    #[values(str::to_owned, |it: &str| format!("\u{feff}{}", it.replace('\n', "\r\n")), |it: &str| it.replace("tilewidth", "TileWidth").replace("layers", "LAYERS"))]
    saved: fn(&str) -> String,
) {
    let map = Map::load(&Bundle::new().with("maps/a.map", saved(text)), "maps/a.map").unwrap();
    assert_eq!(map.warnings, []);
    let values = ["dark", "depth", "door", "glow", "song"]
        .map(|name| map.properties.value(name).unwrap().clone());
    let glow = Value::Color(Color::rgba(255, 0, 0, 128));
    assert_eq!(
        values,
        [Value::Bool(true), Value::Float(2.5), Value::Object(7), glow, Value::File("a.ogg".into())]
    );
    assert_eq!(
        [map.properties.get("dark"), map.properties.get("song")],
        [Some("true"), Some("../a.ogg")]
    );
    assert_eq!(map.properties.iter().nth(1).unwrap().name, "Depth");

    let Some(Value::Class(loot)) = map.properties.value("loot") else { panic!("no class") };
    let Some(Value::List(items)) = loot.value("data") else { panic!("no list") };
    assert_eq!(
        (items[0].value.number(), &items[1].value),
        (Some(3.0), &Value::Text("pearl".into()))
    );

    let gate = map.object(7).unwrap();
    assert_eq!((gate.name.as_str(), gate.line), ("gate", line));
    assert_eq!(
        gate.outline,
        Outline::Polygon(vec![vec2(1.0, 0.0), vec2(3.0, 0.0), vec2(1.0, -3.5)])
    );
    assert_eq!(map.layers[1].group.as_ref().unwrap().properties.get("floor"), Some("top"));

    assert_eq!(super::tiles(&map), [(0, 0, 3)]);
    let (_, set) = map.tilesets().next().unwrap();
    let lava = set.tile(2).unwrap();
    assert_eq!(
        (lava.class.as_str(), lava.properties.value("harm")),
        ("lava", Some(&Value::Int(9)))
    );
    let terrain = &set.terrain_sets[0];
    assert_eq!(
        (terrain.terrains[0].name.as_str(), terrain.tiles[&2]),
        ("sand", [0, 1, 0, 0, 0, 0, 0, 0])
    );
}

#[rstest]
#[case::xml(
    r##"<tileset><wangsets><wangset name="ground"><wangcolor name="mud" color="#102030"/>
    <wangtile tileid="4" wangid="1,0,1,0,0,0,0,1"/></wangset></wangsets></tileset>"##
)]
#[case::json(
    r##"{"wangsets": [{"name": "ground", "colors": [{"name": "mud", "color": "#102030"}],
    "wangtiles": [{"tileid": 4, "wangid": [1, 0, 1, 0, 0, 0, 0, 1]}]}]}"##
)]
fn a_tileset_alone_has_its_terrains(#[case] text: &str) {
    let map = Map::load_part(&Bundle::new().with("t", text), "t").unwrap();
    let ground = &map.tilesets().next().unwrap().1.terrain_sets[0];
    assert_eq!((ground.name.as_str(), ground.terrains[0].color), ("ground", Color::hex(0x10_2030)));
    assert_eq!((ground.tiles[&4], map.warnings.len()), ([1, 0, 1, 0, 0, 0, 0, 1], 0));
}

#[test]
fn a_value_that_is_not_of_its_type_stays_text() {
    let map = super::load(&super::tmx(
        r#"<properties><property name="a" type="float" value="NaN"/></properties>"#,
    ));
    assert_eq!(map.unwrap().properties.value("a"), Some(&Value::Text("NaN".into())));
}
