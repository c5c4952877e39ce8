//! Two copies of a program that save one file.

use anglerfish_core::save::{SaveFile, SaveFormat};
use anglerfish_core::sim::SaveConflict;
use rstest::rstest;
use serde::{Deserialize, Serialize};

/// Any keys at all.
#[derive(Default, Serialize, Deserialize)]
struct Notes(toml::Table);

impl SaveFormat for Notes {
    const NAME: &str = "notes.toml";
}

fn merged(base: Option<&str>, ours: &str, theirs: &str) -> Result<String, String> {
    let file = |body: &str| format!("version = 1\n{}\n", body.replace("; ", "\n")).into_bytes();
    let (base, ours, theirs) = (base.map(file), file(ours), file(theirs));
    let conflict = SaveConflict::new(Notes::NAME, base.as_deref(), &ours, &theirs);
    let text =
        String::from_utf8(SaveFile::<Notes>::merge(conflict).map_err(|it| it.cause)?).unwrap();
    Ok(text.lines().skip(1).collect::<Vec<_>>().join("; "))
}

#[rstest]
#[case::two_keys(
    "a = 1; b = 1",
    "a = 2; b = 1",
    "a = 1; b = 3 # Theirs.",
    "a = 2; b = 3 # Theirs."
)]
#[case::one_key("a = 1", "a = 2", "a = 3", "a = 2")]
#[case::removed_by_us("a = 1; b = 1", "b = 1", "a = 1; b = 2", "b = 2")]
#[case::removed_by_them("a = 1; b = 1", "a = 1; b = 2", "b = 1", "b = 2")]
#[case::nested("t.a = 1", "t.a = 2", "t.a = 1; t.b = 3", "t.a = 2; t.b = 3")]
#[case::both_append("l = [1]", "l = [1, 2]", "l = [1, 3]", "l = [1, 3, 2]")]
#[case::appended_again("l = [1, 2]", "l = [1, 2, 4]", "l = [1, 3, 2]", "l = [1, 3, 2, 4]")]
#[case::replaced_list("l = [1, 2]", "l = [5, 6]", "l = [1, 3]", "l = [5, 6]")]
#[case::date_and_table("a = 1", "a = 1979-05-27", "a.b = 1", "a = 1979-05-27")]
#[case::their_date("a = 1", "a = 2", "a = 1; d = 1979-05-27", "a = 2; d = 1979-05-27")]
fn each_copy_keeps_its_changes(
    #[case] base: &str,
    #[case] ours: &str,
    #[case] theirs: &str,
    #[case] both: &str,
) {
    assert_eq!(merged(Some(base), ours, theirs).unwrap(), both);
}

#[test]
fn two_first_saves_are_merged_and_a_damaged_file_is_not() {
    assert_eq!(merged(None, "a = 1", "b = 2").unwrap(), "b = 2; a = 1");
    assert!(merged(None, "a = 1", "b = ").unwrap_err().starts_with("line 2"));
}
