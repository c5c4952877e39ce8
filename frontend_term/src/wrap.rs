//! Text as lines of cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A grapheme cluster that is safe to send.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cluster<'a> {
    /// Where it starts in the string.
    pub(crate) byte: usize,
    pub(crate) symbol: &'a str,
    /// One cell or two.
    pub(crate) width: usize,
}

pub(crate) type Line<'a> = Vec<Cluster<'a>>;

pub(crate) fn width(line: &[Cluster<'_>]) -> usize {
    line.iter().map(|cluster| cluster.width).sum()
}

/// Breaks at line feeds, and at spaces to fit `room` cells. A longer word is split.
pub(crate) fn lines(string: &str, room: usize) -> Vec<Line<'_>> {
    let (mut done, mut line, mut used) = (Vec::new(), Line::new(), 0);
    for (byte, symbol) in
        string.grapheme_indices(true).filter(|(_, it)| !it.chars().all(is_invisible))
    {
        let symbol = if symbol == "\t" { " " } else { symbol };
        let cluster = printable(byte, symbol);
        let full = used + cluster.width > room && !line.is_empty();
        if symbol.ends_with('\n') || (full && symbol == " ") {
            done.push(std::mem::take(&mut line));
            used = 0;
            continue;
        }
        if full {
            let space = line.iter().rposition(|cluster| cluster.symbol == " ");
            let word = space.map_or_else(Line::new, |at| line.drain(at..).skip(1).collect());
            done.push(std::mem::replace(&mut line, word));
            used = width(&line);
        }
        used += cluster.width;
        line.push(cluster);
    }
    done.push(line);
    done
}

/// A soft hyphen, a space of no width, or a mark that translations put around their arguments.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x61C | 0x200B | 0x200E | 0x200F | 0x2060 | 0x2066..=0x2069 | 0xFEFF
    )
}

/// Replaces whatever a terminal would obey, or would not give a cell of its own.
fn printable(byte: usize, symbol: &str) -> Cluster<'_> {
    match symbol.width() {
        width @ 1..=2 if !symbol.contains(char::is_control) => Cluster { byte, symbol, width },
        _ => Cluster { byte, symbol: "\u{fffd}", width: 1 },
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::at_spaces("dim the light now", 9, &["dim the", "light now"])]
    #[case::exact_fit("one two", 3, &["one", "two"])]
    #[case::long_word("anglerfish", 6, &["angler", "fish"])]
    #[case::line_feeds("a\r\n\nb", 9, &["a", "", "b"])]
    #[case::wide("深海魚", 4, &["深海", "魚"])]
    #[case::invisible("lan\u{ad}tern\t\u{2068}5\u{2069}\u{200b}", 9, &["lantern 5"])]
    #[case::no_room("ab", 0, &["a", "b"])]
    #[case::controls("\x1b[2J\u{9b}\u{202e}", 9, &["\u{fffd}[2J\u{fffd}\u{fffd}"])]
    fn text_breaks_into_lines(#[case] text: &str, #[case] room: usize, #[case] expected: &[&str]) {
        let spell = |line: &Line<'_>| line.iter().map(|c| c.symbol).collect::<String>();
        assert_eq!(lines(text, room).iter().map(spell).collect::<Vec<_>>(), expected);
    }
}
