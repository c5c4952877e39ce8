use anglerfish_core::assets::{Embedded, Files};

static SAMPLES: Embedded = anglerfish_core::embed!("$CARGO_MANIFEST_DIR/tests/game/samples");

#[test]
fn a_folder_is_embedded_with_its_subfolders() {
    let paths: Vec<_> = SAMPLES.paths().filter(|path| path.starts_with("v1/")).collect();
    assert_eq!(paths, ["v1/progress.toml", "v1/scores.toml", "v1/settings.toml"]);
    let bytes = include_bytes!("../game/samples/v1/scores.toml");
    assert_eq!(SAMPLES.get("v1/scores.toml").unwrap(), bytes);
    assert_eq!(&*SAMPLES.read("v1/scores.toml").unwrap(), bytes);
}

#[test]
fn a_missing_file_or_a_folder_is_an_error_that_names_it() {
    for path in ["v1/hat.png", "v1", ""] {
        let error = SAMPLES.read(path).unwrap_err().to_string();
        assert_eq!(error, format!("{path}: no such built-in file"));
    }
}
