//! What `asset dump` warns of and refuses, and what the game says of a map that it cannot use.

use rstest::rstest;

use super::png;
use crate::rig::Folder;
use crate::rig::game::CAVE;

fn with_map(attributes: &str, body: &str) -> Folder {
    let map = format!(
        "<map {attributes} width=\"1\" height=\"1\" tilewidth=\"8\" tileheight=\"8\">\n{body}</map>"
    );
    Folder::new().with("a.tmx", map).with("a.png", png(8, 8, |_, _| [255; 4]))
}

#[rstest]
#[case("<portal/><portal/>", "line 2: <portal> in <map> is ignored")]
#[case(
    r#"<objectgroup><object gid="3"/></objectgroup>"#,
    "tiles with no picture, such as gid 3, are not drawn"
)]
#[case(
    r#"<layer width="1" height="1"><data encoding="csv">7</data></layer>"#,
    "tiles with no picture, such as gid 7, are not drawn"
)]
fn what_is_ignored_is_one_warning_beside_the_dump(#[case] body: &str, #[case] warning: &str) {
    let printed = with_map("", body).succeeds("asset dump a.tmx");
    assert_eq!(printed.err, format!("warning: a.tmx: {warning}\n"));
    assert_eq!(printed.json()["kind"], "map");
}

#[rstest]
#[case::missing("", "b.tmx", "b.tmx: no such file")]
#[case::unknown_kind("", "notes.txt", "notes.txt: line 1: the file ends without a whole <map>")]
#[case::no_area(r#"width="0""#, "a.tmx --shot out.png", "nothing to take a shot of")]
#[case::vast(
    r#"width="4000" height="4000" tilewidth="64""#,
    "a.tmx --shot out.png",
    "256000 × 32000 is past the limit"
)]
#[case::tileset("", "a.tsx --shot out.png", "a tileset or a template has no shot")]
#[case::own_picture("", "a.tmx --shot a.png", "a.png: it is an input of this command")]
fn a_refusal_prints_no_dump_and_writes_nothing(
    #[case] attributes: &str,
    #[case] arguments: &str,
    #[case] cause: &str,
) {
    let folder = with_map(attributes, r#"<imagelayer><image source="a.png"/></imagelayer>"#);
    let folder = folder.with("notes.txt", "a map").with("a.tsx", "<tileset/>");
    assert_eq!(folder.fails(&format!("asset dump {arguments}")).complains(cause).out, "");
    assert_eq!(folder.list("").len(), 4);
}

#[rstest]
fn a_level_must_be_orthogonal(
    #[values("isometric", "staggered", "hexagonal", "oblique")] orientation: &str,
) {
    let folder = Folder::new().with("a.tmx", CAVE.replace("orthogonal", orientation));
    folder
        .fails("level check a.tmx")
        .complains(&format!("the map is {orientation}, and only orthogonal maps can be levels"));
}

#[rstest]
fn a_wall_that_cannot_be_used_is_a_warning_wherever_the_level_is_loaded(
    #[values("level check a.tmx", "level solve a.tmx", "run wait --level a.tmx")] line: &str,
) {
    let level = CAVE.replace(r#"height="32"/>"#, r#"height="32"><capsule/></object>"#);
    let folder = Folder::new().with("a.tmx", level).with("wait", "1 end\n");
    folder
        .succeeds(line)
        .complains("warning: a.tmx: line 2: a capsule is solid as the rectangle around it");
}
