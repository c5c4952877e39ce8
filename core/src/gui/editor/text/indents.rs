//! Gives text from elsewhere the indents of the file that it is put in.

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The lines of `text`, moved to the left edge, with `unit` for each level of indent.
pub(super) fn reindent(text: &str, unit: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text
        .trim_end()
        .split(['\r', '\n'])
        .map(str::trim_end)
        .skip_while(|it| it.is_empty())
        .collect();
    // A selection in a text editor often starts after its first line's indent, and then a last brace shows that.
    let closing = lines.last().filter(|last| last.trim_start().starts_with('}'));
    let base = closing.or(lines.first()).map_or("", |line| indent(line));
    let lines = lines.iter().map(|line| line.strip_prefix(base).unwrap_or(line.trim_start()));
    let own_unit = lines.clone().map(indent).filter(|it| !it.is_empty()).min_by_key(|it| it.len());
    let convert = |line: &str| {
        let rest = own_unit.map_or(line, |own| line.trim_start_matches(own));
        unit.repeat((line.len() - rest.len()) / own_unit.map_or(1, str::len)) + rest
    };
    lines.map(convert).collect()
}
