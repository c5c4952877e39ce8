//! Any text parses to a tree that prints as that text, and its errors point into it.

#![no_main]

use anglerfish_core::gui::{Layout, SyntaxTree, limits};
use anglerfish_fuzz::{LAYOUTS, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&LAYOUTS, "$S")])
});

fuzz_target!(|text: &str| {
    let tree = SyntaxTree::parse(text);
    assert_eq!(tree.to_string(), text);

    let errors = errors(text);
    assert!(tree.is_valid() || !errors.is_empty(), "a syntax error went unreported");
    assert!(errors.len() <= limits::ERRORS);
    let unix = text.replace("\r\n", "\n").replace('\r', "\n");
    for (line, column, message) in errors.iter().filter(|(line, ..)| *line > 0) {
        let source = unix.split('\n').nth(line - 1).expect("the line is in the file");
        assert!((1..=source.chars().count() + 1).contains(column) && !message.is_empty());
    }

    if !text.contains(['\r', '\u{feff}']) {
        let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(self::errors(&from_notepad), errors);
    }
});

/// The line, column and message of each error.
fn errors(text: &str) -> Vec<(usize, usize, String)> {
    let Err(errors) = Layout::from_source(text) else { return Vec::new() };
    let printed = errors.to_string();
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    errors.iter().map(|error| (error.line, error.column, error.message.clone())).collect()
}
