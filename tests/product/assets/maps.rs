//! One small map for each thing that Tiled can save, with the picture or the facts that it must give.

use rstest::rstest;
use serde_json::{Value, json};

use super::{assert_shows, distance, ink, png, shot};
use crate::rig::Folder;

const SET: &str =
    r#"<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>"#;

/// Four tiles of 4 × 4 pixels: red, green, blue and white.
fn tiles() -> Vec<u8> {
    png(16, 4, |x, _| ink(['R', 'G', 'B', 'W'][x as usize / 4]))
}

/// A map of 2 × 1 cells of 4 pixels, unless `attributes` says otherwise.
fn folder(attributes: &str, body: &str) -> Folder {
    let map = format!(
        r#"<map {attributes} width="2" height="1" tilewidth="4" tileheight="4">{body}</map>"#
    );
    // An arrow: red at the top left, and green beside it.
    let arrow = png(4, 4, |x, y| ink(if y < 2 { ['R', 'G'][x as usize / 2] } else { '.' }));
    let bar = png(2, 1, |_, _| ink('G'));
    Folder::new()
        .with("a.tmx", map)
        .with("tiles.png", tiles())
        .with("arrow.png", arrow)
        .with("bar.png", bar)
}

fn grid(attributes: &str, cells: &str) -> String {
    let rows = cells.split(' ').count();
    let (columns, cells) = (cells.split([',', ' ']).count() / rows, cells.replace(' ', ","));
    format!(
        r#"<layer {attributes} width="{columns}" height="{rows}"><data encoding="csv">{cells}</data></layer>"#
    )
}

fn objects(attributes: &str, objects: &str) -> String {
    format!("{SET}<objectgroup {attributes}>{objects}</objectgroup>")
}

fn bars(attributes: &str) -> String {
    let set = format!(
        r#"<tileset firstgid="1" tilewidth="2" tileheight="1" {attributes}><image source="bar.png"/></tileset>"#
    );
    set + &grid("", "1,0")
}

const LOWER_FIRST: &str = r#"<object gid="1" x="0" y="6"/><object gid="2" x="2" y="4"/>"#;
const SQUARE: &str = r#"width="2" height="2""#;

/// Each letter is 2 × 2 pixels.
#[rstest]
#[case::plain("", SET.to_owned() + &grid("", "1,2"), "RRGG RRGG")]
#[case::lower_object_on_top(SQUARE, objects("", LOWER_FIRST), ".GG. RRG. RR.. ....")]
#[case::objects_by_index(
    SQUARE,
    objects(r#"draworder="index""#, LOWER_FIRST),
    ".GG. RGG. RR.. ...."
)]
#[case::object_opacity("", objects("", r#"<object gid="1" y="4" opacity="0.5"/>"#), "rr.. rr..")]
#[case::object_with_no_size(
    "",
    objects("", r#"<object gid="1" y="4" width="0" height="0"/>"#),
    "RR.. RR.."
)]
#[case::shapes_and_text_left_out(
    "",
    objects("", r#"<object width="8" height="4"><text>A</text></object>"#),
    ".... ...."
)]
#[case::background_left_out(r##"backgroundcolor="#204060""##, String::new(), ".... ....")]
#[case::parallax_left_out("", SET.to_owned() + &grid(r#"parallaxx="0.25""#, "1,2"), "RRGG RRGG")]
#[case::image_repeat(SQUARE, r#"<imagelayer repeatx="1" repeaty="1"><image source="arrow.png"/></imagelayer>"#.into(), "RGRG .... RGRG ....")]
#[case::old_image_position("", r#"<imagelayer x="2"><image source="arrow.png"/></imagelayer>"#.into(), ".RG.. .....")]
#[case::render_order(r#"renderorder="left-up" width="2" height="2" tilewidth="2" tileheight="2""#, SET.to_owned() + &grid("", "1,2 3,4"), "RR BB")]
#[case::render_size("", bars(r#"tilerendersize="grid""#), "GG.. GG..")]
#[case::fill_mode(
    r#"tilewidth="4" tileheight="6""#,
    bars(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#),
    ".... GG.. ...."
)]
#[case::transparent_colour("", SET.replace("source", r#"trans="ffffff" source"#) + &grid("", "1,4"), "RR.. RR..")]
#[case::tint("", SET.to_owned() + &grid(r##"tintcolor="#ff8040""##, "1,4"), "RRoo RRoo")]
#[case::blend_mode("", SET.to_owned() + &grid("", "4,0") + &grid(r#"mode="difference""#, "1,1") + &grid(r#"mode="screen""#, "1,0"), "WWRR WWRR")]
#[case::part_of_an_image("", r#"<tileset firstgid="1"><tile id="0" x="2" width="4"><image source="tiles.png"/></tile></tileset>"#.to_owned() + &grid("", "0,1"), "..RG ..RG")]
#[case::isometric(r#"orientation="isometric" width="2" height="2""#, SET.to_owned() + &grid("", "1,2 3,0"), ".RR. BBGG BBGG ....")]
#[case::oblique(r#"orientation="oblique" skewx="2" width="1" height="2""#, SET.to_owned() + &grid("", "1 2"), ".RR. .RR. ..GG ..GG")]
#[case::staggered(r#"orientation="staggered" width="2" height="2""#, SET.to_owned() + &grid("", "1,2 3,4"), "RRGG. RBBWW .BBWW")]
#[case::staggered_columns(r#"orientation="staggered" staggeraxis="x" staggerindex="even""#, SET.to_owned() + &grid("", "1,2"), ".GG RRG RR.")]
#[case::hexagonal(r#"orientation="hexagonal" hexsidelength="4" width="2" height="2""#, SET.to_owned() + &grid("", "1,2 3,4"), "RRGG. RRGG. .BBWW .BBWW")]
#[case::hexagon_turned_twice(r#"orientation="hexagonal" hexsidelength="4""#, SET.replace("tiles.png", "arrow.png") + &grid("", "1,805306369"), "RG.. ..GR")]
fn a_map_shows(#[case] attributes: &str, #[case] body: String, #[case] drawing: &str) {
    assert_shows(&shot(&folder(attributes, &body), "a.tmx"), 2, drawing);
}

#[rstest]
#[case(0, "RG")]
#[case(100, "RG")]
#[case(101, "BG")]
#[case(150, "BG")]
#[case(201, "RG")]
fn a_tile_shows_the_frame_of_its_time(#[case] at: u32, #[case] drawing: &str) {
    let frames = r#"<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="100"/></animation></tile>"#;
    let body = SET.replace("</tileset>", &format!("{frames}</tileset>")) + &grid("", "1,2");
    assert_shows(&shot(&folder("", &body), &format!("a.tmx --at {at}")), 4, drawing);
}

#[test]
fn an_image_may_be_inside_the_map() {
    use base64::Engine;
    let data = base64::engine::general_purpose::STANDARD.encode(tiles());
    let image = format!(r#"<image format="png"><data encoding="base64">{data}</data></image>"#);
    let body = SET.replace(r#"<image source="tiles.png"/>"#, &image) + &grid("", "1,2");
    assert_shows(&shot(&folder("", &body), "a.tmx"), 4, "RG");
}

#[test]
fn an_image_may_be_a_jpeg() {
    let mut jpeg = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 100);
    encoder.encode(&[200, 90, 30].repeat(16), 4, 4, jpeg_encoder::ColorType::Rgb).unwrap();
    let folder =
        folder("", &(SET.replace("tiles.png", "a.jpg") + &grid("", "1,1"))).with("a.jpg", jpeg);
    let image = shot(&folder, "a.tmx");
    assert!(
        image.pixels().len() == 32
            && image.pixels().iter().all(|&it| distance(it, 0xFFC8_5A1E) <= 3)
    );
}

#[test]
fn a_map_its_tileset_and_its_template_may_be_json() {
    let map = json!({"type": "map", "width": 2, "height": 2, "tilewidth": 4, "tileheight": 4,
        "tilesets": [{"firstgid": 1, "source": "art/t.tsj"}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [3, 4, 0, 0]},
            {"type": "objectgroup", "objects": [{"template": "art/o.tj", "x": 4, "y": 8}]}]});
    let set = json!({"type": "tileset", "tilewidth": 4, "tileheight": 4, "image": "../tiles.png"});
    let template = json!({"type": "template", "tileset": {"firstgid": 5, "source": "t.tsj"}, "object": {"gid": 6}});
    let folder = folder("", "").with("a.json", map.to_string());
    let folder = folder.with("art/t.tsj", set.to_string()).with("art/o.tj", template.to_string());
    assert_shows(&shot(&folder, "a.json"), 4, "BW .G");
    let dump = |file: &str| folder.succeeds(&format!("asset dump {file}")).json();
    assert_eq!(dump("a.json")["layers"][1]["objects"][0]["tile"]["gid"], 2);
    assert_eq!(dump("art/t.tsj")["tilesets"][0]["image"]["file"], "tiles.png");
    assert_eq!(dump("art/o.tj")["object"]["width"], 4.0);
}

#[rstest]
#[case::listed(json!({"maps": [{"fileName": "a.tmx", "x": -8}, {"fileName": "a.tmx", "y": 4}]}))]
#[case::by_pattern(json!({"patterns": [{"regexp": r"at_(-?\d+)_(\d+)\.tmx", "multiplierX": 8, "multiplierY": 4}]}))]
fn a_world_shows_each_map_in_its_place(#[case] world: Value) {
    let folder =
        folder("", &(SET.to_owned() + &grid("", "1,2"))).with("a.world", world.to_string());
    let map = folder.read("a.tmx");
    let folder = folder.with("at_-1_0.tmx", &map).with("at_0_1.tmx", &map);
    assert_shows(&shot(&folder, "a.world"), 4, "RG.. ..RG");
    assert_eq!(
        folder.succeeds("asset dump a.world").json()["maps"][1]["position"],
        json!({"x": 0.0, "y": 4.0})
    );
}

#[test]
fn a_shot_larger_than_the_canvas_has_no_seam() {
    let stripes = r#"<imagelayer repeatx="1" repeaty="1"><image source="odd.png"/></imagelayer>"#;
    let color = |x: u32, y: u32| [x as u8 * 30, y as u8 * 20, 0, 255];
    let image = shot(
        &folder(r#"width="330" height="190""#, stripes).with("odd.png", png(7, 11, color)),
        "a.tmx",
    );
    let wanted = (0..1320 * 760)
        .map(|at| u32::from_be_bytes(color(at % 1320 % 7, at / 1320 % 11)).rotate_right(8));
    assert!(image.pixels().iter().copied().eq(wanted));
}

fn tile(inside: &str) -> String {
    SET.replace("</tileset>", &format!(r#"<tile id="0" type="lava">{inside}</tile></tileset>"#))
}

const LEDGE: &str =
    r#"<objectgroup><object name="ledge" x="1" y="2" width="6" height="3.25"/></objectgroup>"#;
const HARM: &str = r#"<properties><property name="Harm" value="scalding"/></properties>"#;
const LOOT: &str = r#"<properties><property name="loot" type="class" propertytype="Loot">
    <properties><property name="item" value="pearl"/></properties></property></properties>"#;

/// `facts` has the values that the dump must have under `pointer`.
#[rstest]
#[case::background(r##"backgroundcolor="#204060""##, String::new(), "", json!({"background": "#204060"}))]
#[case::tile_collision("", tile(LEDGE), "/tilesets/0/tiles/0/shapes/0", json!({"name": "ledge", "x": 1.0, "y": 2.0, "width": 6.0, "height": 3.25}))]
#[case::tile_properties("", tile(HARM), "/tilesets/0/tiles/0", json!({"class": "lava", "properties": {"Harm": {"type": "string", "value": "scalding"}}}))]
#[case::nested_properties("", LOOT.into(), "/properties/loot", json!({"custom_type": "Loot", "value": {"item": {"type": "string", "value": "pearl"}}}))]
#[case::parallax("", grid(r#"parallaxx="0.25" parallaxy="0.75""#, "0"), "/layers/0/parallax", json!({"x": 0.25, "y": 0.75}))]
#[case::flips("", SET.to_owned() + &grid("", "0,2684354562"), "/layers/0", json!({"tiles": [[1, 0, 2, "hd"]]}))]
#[case::capsule("", objects("", r#"<object rotation="30"><capsule/></object>"#), "/layers/0/objects/0", json!({"kind": "capsule", "rotation": 30.0}))]
#[case::polyline("", objects("", r#"<object x="1"><polyline points="0,0 2,3"/></object>"#), "/layers/0/objects/0", json!({"points": [[1.0, 0.0], [3.0, 3.0]]}))]
#[case::text("", objects("", r#"<object><text halign="right" bold="1">"Hi"&#155;</text></object>"#), "/layers/0/objects/0/text", json!({"string": "\"Hi\"\u{9b}", "bold": true, "align": ["end", "start"]}))]
fn the_dump_has(
    #[case] attributes: &str,
    #[case] body: String,
    #[case] pointer: &str,
    #[case] facts: Value,
) {
    let printed = folder(attributes, &body).succeeds("asset dump a.tmx");
    assert_eq!(printed.err, "");
    let dump = printed.json();
    for (key, value) in facts.as_object().unwrap() {
        assert_eq!(&dump.pointer(pointer).unwrap()[key], value, "{key}");
    }
}
