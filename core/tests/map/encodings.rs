use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use rstest::rstest;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{layer, load, tiles, tmx};

const CSV: &str = "<data encoding=\"csv\">\n1,0,2,\n0,2147483649,7\n</data>";
const TILES: [(i32, i32, u32); 4] = [(0, 0, 1), (2, 0, 2), (1, 1, 1), (2, 1, 7)];

pub(super) fn base64(compression: &str, gids: &[u32]) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    let text = base64::engine::general_purpose::STANDARD.encode(packed);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {text}\n</data>")
}

#[rstest]
fn every_base64_encoding_gives_the_same_tiles(
    #[values("", "gzip", "zlib", "zstd")] compression: &str,
) {
    let data = base64(compression, &[1, 0, 2, 0, 2_147_483_649, 7]);
    assert_eq!(tiles(&load(&tmx(&layer(&data))).unwrap()), TILES);
}

#[rstest]
#[case::csv(CSV)]
#[case::xml(r#"<data><tile gid="1"/><tile/><tile gid="2"/><tile/><tile gid="2147483649"/><tile gid="7"/></data>"#)]
fn every_text_encoding_gives_the_same_tiles(#[case] data: &str) {
    assert_eq!(tiles(&load(&tmx(&layer(data))).unwrap()), TILES);
}

#[rstest]
#[case::notepad(|text: String| format!("\u{feff}{}", text.replace('\n', "\r\n")))]
#[case::blank_lines(|text: String| format!("\n\n{}", text.replace('\n', " \n\n")))]
#[case::capitals(|text: String| text.to_uppercase().replace("?XML", "?xml"))]
fn a_map_saved_by_a_text_editor_gives_the_same_tiles(#[case] save: fn(String) -> String) {
    assert_eq!(tiles(&load(&save(tmx(&layer(CSV)))).unwrap()), TILES);
}

#[test]
fn the_chunks_of_an_infinite_map_load_in_place() {
    let chunks = r#"<data encoding="csv">
        <chunk x="-16" y="-32" width="2" height="2">0,3,0,0</chunk>
        <chunk x="1000" y="0" width="2" height="2">0,0,4,0</chunk></data>"#;
    let map = load(&tmx(&layer(chunks)).replace("<map ", "<map infinite=\"1\" ")).unwrap();
    assert_eq!((tiles(&map), map.size), (vec![(-15, -32, 3), (1000, 1, 4)], None));
}
