//! The parser keeps every byte, and nothing that it is given makes it or the evaluator panic.

use anglerfish_core::gui::{Screen, SyntaxTree};
use anglerfish_core::time::Millis;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::config;

const SAMPLE: &str = r#"// A comment.
Main ( ) {
    Panel ( 100 , 100 , 240 , 200 , name : "menu" ) { Rows ( 10 , 3 ) ; } /* Another. */
    if ( menu . x > 0 && ! false ) { Leave ( ) ; } else { menu . visible = false ; }
}
Rows ( x , n ) { for ( i in 0 .. n ) { Text ( x , i * 24 , "Row\t" + ( i + 1 ) ) ; } }
Leave ( ) {
    let path = KeyPoints ( values : [ [ 220 , 200 ] , [ 600 , - 300 ] ] ) ;
    return menu . animateCenterKeyPointList ( path , 0 ) . getCenter ( ) [ 0 ] ;
}
"#;

const ODDITIES: [&str; 10] =
    ["\"", "\\", "/*", "//", "\r", "\u{feff}", "é", "\x1b", "1e999", "Include"];

/// The sample with a few of its words dropped, doubled or replaced.
fn slips() -> impl Strategy<Value = String> {
    let word = select(SAMPLE.split(' ').chain(ODDITIES).collect::<Vec<_>>());
    prop::collection::vec((any::<Index>(), 0..2_usize, prop::option::of(word)), 1..4).prop_map(
        |edits| {
            let mut words: Vec<_> = SAMPLE.split(' ').collect();
            for (place, dropped, added) in edits {
                let at = place.index(words.len());
                words.splice(at..at + dropped, added);
            }
            words.join(" ")
        },
    )
}

#[test]
fn the_sample_is_valid_and_runs() {
    assert!(SyntaxTree::parse(SAMPLE).is_valid());
    assert_eq!(Screen::from_source(SAMPLE).unwrap().controls().len(), 4);
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn printing_a_parse_gives_back_any_text(text in prop_oneof![any::<String>(), "[ -~\r\n]{0,80}", slips()]) {
        prop_assert_eq!(SyntaxTree::parse(&text).to_string(), text);
    }

    #[test]
    fn a_slip_gives_a_screen_or_errors_that_point_into_the_file(text in slips()) {
        match Screen::from_source(&text) {
            Ok(mut screen) => {
                prop_assert!(SyntaxTree::parse(&text).is_valid());
                screen.advance(Millis(500));
            }
            Err(errors) => {
                let lines = text.split(['\n', '\r']).count();
                prop_assert!(!errors.is_empty() && errors.iter().all(|error| error.line <= lines));
                prop_assert!(!errors.to_string().contains('\x1b'));
            }
        }
    }
}
