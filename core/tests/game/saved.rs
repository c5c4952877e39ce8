use anglerfish_core::game::SavedData;
use rstest::rstest;

#[rstest]
#[case("settings.toml", "version = 2", "it is version 2, from a newer game")]
#[case("settings.toml", "", "it lacks the line `version = 1`")]
#[case("settings.toml", "version = 1\nmusic = 400", "400 is not from 0 to 100")]
#[case("settings.toml", "version = 1\nmusic = 1\nMusic = 2", "is given twice")]
#[case("settings.toml", "version = 1\n[keys]\nlight = \"Fin\"", "there is no key named \"Fin\"")]
#[case("progress.toml", "version = 1\n[levels.reef", "line 2")]
#[case("scores.toml", "version = 1\n[[scores]]\nname = \"A\"", "missing field `score`")]
fn a_file_that_cannot_be_read_whole_is_refused(
    #[case] name: &str,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let error = SavedData::default().load(name, text.as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with(name) && error.contains(cause), "{error}");
}
