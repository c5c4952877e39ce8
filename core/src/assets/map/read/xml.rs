//! The XML form of Tiled's files.

use std::fmt::Display;
use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::{Element, MOST_PARTS};
use crate::assets::FileError;

/// Trees are walked by recursion, so their depth is limited.
const DEEPEST: usize = 64;

/// Reads a file whose root must be one of `roots`. `admit` sees each tag first, and may refuse it.
pub(super) fn parse(
    path: &str,
    text: &str,
    roots: &[&str],
    mut admit: impl FnMut(&Element) -> Result<(), FileError>,
) -> Result<Element, FileError> {
    let (text, root) = (text.trim_start_matches([' ', '\t']), roots[0]);
    let (mut reader, path) = (Reader::from_str(text), Arc::<str>::from(path));
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut line, mut counted) = (Vec::<Element>::new(), 1, 0);
    loop {
        let position = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..position].split(|&byte| byte == b'\n').count() as u32 - 1;
        counted = position;
        let blame =
            |cause: &dyn Display| FileError::new(&*path, format_args!("line {line}: {cause}"));
        let content = match reader.read_event().map_err(|cause| blame(&cause))? {
            Event::Start(_) if open.len() == DEEPEST => {
                return Err(blame(&format_args!("tags are nested past the limit of {DEEPEST}")));
            }
            Event::Start(tag) => {
                let element = read_tag(&tag, &path, line).map_err(|cause| blame(&cause))?;
                if open.is_empty() && !roots.contains(&element.tag.as_str()) {
                    return Err(blame(&format_args!(
                        "expected a Tiled <{root}>, not <{}>",
                        element.tag
                    )));
                }
                match open.last_mut() {
                    Some(parent) if is_cell(&element, parent) => {
                        parent.gids.push(element.whole("gid", 0)?);
                    }
                    _ => admit(&element)?,
                }
                open.push(element);
                continue;
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => {
                    if !is_cell(&child, parent) {
                        parent.children.push(child);
                    }
                    continue;
                }
                (root, _) => {
                    return root.ok_or_else(|| blame(&"a tag is closed but never opened"));
                }
            },
            Event::Eof => {
                return Err(blame(&format_args!("the file ends without a whole <{root}>")));
            }
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                quick_xml::escape::unescape(&reference)
                    .map_err(|cause| blame(&cause))?
                    .into_owned()
                    .into()
            }
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text += &content;
        }
    }
}

fn read_tag(tag: &BytesStart<'_>, path: &Arc<str>, line: u32) -> Result<Element, quick_xml::Error> {
    let mut attributes = Vec::new();
    // One more than the limit is enough for `admit` to refuse it.
    for attribute in tag.attributes().with_checks(false).take(MOST_PARTS + 1) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        attributes.push((attribute.key.0.to_lowercase(), value.into_owned()));
    }
    attributes.shrink_to_fit();
    Ok(Element { attributes, ..Element::new(tag.name().0.to_lowercase(), path, line) })
}

fn is_cell(child: &Element, parent: &Element) -> bool {
    child.tag == "tile" && matches!(parent.tag.as_str(), "data" | "chunk")
}
