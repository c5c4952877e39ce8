//! URIs to the paths that layouts are read by, and back.

use anglerfish_core::assets::sibling;
use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What is escaped in a path.
const IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// What no URI of a document may hold.
const ILLEGAL: &AsciiSet = &percent_encoding::CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// Escapes what some clients leave as it is, such as brackets, and [`Uri`] would refuse.
pub(super) fn mended(uri: &str) -> String {
    utf8_percent_encode(uri, ILLEGAL).to_string()
}

/// One path for all the spellings of a file's URI. A document that is no file goes by its whole URI.
pub(super) fn to_path(uri: &Uri) -> String {
    path_on(uri, cfg!(windows))
}

fn path_on(uri: &Uri, is_windows: bool) -> String {
    if !uri.scheme().is_some_and(|scheme| scheme.eq_lowercase("file")) {
        return uri.as_str().to_owned();
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    let path = match path.as_bytes() {
        [b'/', drive, b':', ..] if is_windows => {
            format!("{}{}", char::from(drive.to_ascii_uppercase()), &path[2..])
        }
        _ => path.into_owned(),
    };
    // Includes are found by `sibling`, which folds `.` and `..` away.
    let path = sibling("", &path);
    match uri.authority().map(ToString::to_string).as_deref() {
        None | Some("" | "localhost") => path,
        Some(server) => format!("//{server}{path}"),
    }
}

/// The URI of an absolute path.
pub(super) fn from_path(path: &str) -> Option<Uri> {
    let path = if cfg!(windows) { path.replace('\\', "/") } else { path.to_owned() };
    let start = match path.as_bytes() {
        [b'/', b'/', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    format!("{start}{}", utf8_percent_encode(&path, IN_PATH)).parse().ok()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("file:///a%20b/p%C3%AAche.gui", false, "/a b/pêche.gui")]
    #[case("file:///a b/[pêche].gui", false, "/a b/[pêche].gui")]
    #[case("FILE://localhost/a/../b.gui", false, "/b.gui")]
    #[case("file:/a.gui", false, "/a.gui")]
    #[case("file:///c:/a.gui", false, "/c:/a.gui")]
    #[case("file:///c%3A/My%20Game/a.gui", true, "C:/My Game/a.gui")]
    #[case("file:///C:/a.gui", true, "C:/a.gui")]
    #[case("file://server/share/a.gui", true, "//server/share/a.gui")]
    #[case("untitled:Untitled-1", true, "untitled:Untitled-1")]
    fn a_uri_gives_its_path(#[case] uri: &str, #[case] is_windows: bool, #[case] path: &str) {
        assert_eq!(path_on(&mended(uri).parse().unwrap(), is_windows), path);
    }

    #[rstest]
    #[case("/a b/pê#?%.gui", "file:///a%20b/p%C3%AA%23%3F%25.gui")]
    #[case("C:/My Game/a.gui", "file:///C:/My%20Game/a.gui")]
    #[case("//server/share/a.gui", "file://server/share/a.gui")]
    fn a_path_comes_back_from_its_uri(#[case] path: &str, #[case] uri: &str) {
        let made = from_path(path).unwrap();
        assert_eq!((made.as_str(), path_on(&made, true).as_str()), (uri, path));
    }
}
