//! Changes an input a line at a time, so that it stays a file that a person could have written.
//!
//! An input of several files has a form feed between each two. So seeds and findings are plain text.

use anglerfish_core::math::Rng;
use arbitrary::Unstructured;

use crate::grammar::Grammar;

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "16",
    "40",
    "100",
    "300",
    "0.5",
    "-1",
    "-40",
    "1000",
    "65536",
    "1e9",
    "4294967295",
];

/// The first `N` files of an input. Those that it lacks are empty.
pub fn files<const N: usize>(input: &[u8]) -> [&[u8]; N] {
    let mut files = input.split(|&byte| byte == b'\x0c');
    std::array::from_fn(|_| files.next().unwrap_or_default())
}

/// For `fuzz_mutator!`. `lines` has, for each file, a grammar and the form of a new line.
pub fn mutate(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
    lines: &[(&Grammar, &str)],
) -> usize {
    let mut rng = Rng::new(seed.into());
    // The rest of the time, libFuzzer changes bytes, which finds what a grammar's author forgot.
    if rng.below(6) > 0 {
        let text = String::from_utf8_lossy(&data[..size]);
        let mut files: Vec<String> = text.split('\x0c').map(str::to_owned).collect();
        files.resize(lines.len(), String::new());
        let chosen = rng.below(lines.len() as u32) as usize;
        files[chosen] = changed(&files[chosen], lines[chosen], &mut rng);
        let text = files.join("\x0c");
        if text.len() <= max_size.min(data.len()) {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}

fn changed(file: &str, (grammar, form): (&Grammar, &str), rng: &mut Rng) -> String {
    let choices: Vec<u8> = (0..200).map(|_| rng.below(256) as u8).collect();
    let new = grammar.expand(form, &mut Unstructured::new(&choices)).unwrap_or_default() + "\n";
    let mut lines: Vec<String> = file.split_inclusive('\n').map(str::to_owned).collect();
    let [at, to] = [(); 2].map(|()| rng.below(lines.len() as u32 + 1) as usize);
    match (rng.below(8), lines.get(at).cloned()) {
        (0, Some(_)) => _ = lines.remove(at),
        (1, Some(line)) => lines.insert(to, line),
        (2, Some(_)) => lines[at] = new,
        (3 | 4, Some(line)) => lines[at] = with_another_number(&line, rng),
        _ => lines.insert(at, new),
    }
    lines.concat()
}

fn with_another_number(line: &str, rng: &mut Rng) -> String {
    let numbers: Vec<&str> =
        line.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    if numbers.is_empty() {
        return line.to_owned();
    }
    let old = numbers[rng.below(numbers.len() as u32) as usize];
    let start = old.as_ptr().addr() - line.as_ptr().addr();
    [&line[..start], NUMBERS[rng.below(NUMBERS.len() as u32) as usize], &line[start + old.len()..]]
        .concat()
}
