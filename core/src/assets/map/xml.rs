//! An XML file as a tree whose errors name the file and the line.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::assets::{self, FileError};

/// Trees are walked by recursion, so their depth is limited.
const DEEPEST: usize = 64;

/// The most tags and attributes in all of a map's files together.
pub(super) const MOST_PARTS: usize = 5_000_000;

pub(super) struct Element {
    pub tag: String,
    pub text: String,
    pub children: Vec<Element>,
    /// The `<tile>` children of a `<data>` or a `<chunk>`, which are too many to keep as elements.
    pub gids: Vec<u32>,
    pub path: Arc<str>,
    pub line: u32,
    attributes: Vec<(String, String)>,
}

impl Element {
    /// Reads a file whose root must be `<root>`. `admit` sees each tag first, and may refuse it.
    pub(super) fn parse(
        path: &str,
        bytes: &[u8],
        root: &str,
        mut admit: impl FnMut(&Self) -> Result<(), FileError>,
    ) -> Result<Self, FileError> {
        let text = assets::text(path, bytes)?.trim_start_matches([' ', '\t']);
        if text.trim_start().starts_with('{') {
            let cause = "this is Tiled's JSON format; in Tiled, use Save As and choose XML (.tmx, .tsx or .tx)";
            return Err(FileError::new(path, cause));
        }
        let (mut reader, path) = (Reader::from_str(text), Arc::<str>::from(path));
        reader.config_mut().expand_empty_elements = true;
        let (mut open, mut line, mut counted) = (Vec::<Self>::new(), 1, 0);
        loop {
            let position = (reader.buffer_position() as usize).min(text.len());
            line +=
                text.as_bytes()[counted..position].split(|&byte| byte == b'\n').count() as u32 - 1;
            counted = position;
            let blame =
                |cause: &dyn Display| FileError::new(&*path, format_args!("line {line}: {cause}"));
            let content = match reader.read_event().map_err(|cause| blame(&cause))? {
                Event::Start(_) if open.len() == DEEPEST => {
                    return Err(blame(&format_args!(
                        "tags are nested past the limit of {DEEPEST}"
                    )));
                }
                Event::Start(tag) => {
                    let element = Self::open(&tag, &path, line).map_err(|cause| blame(&cause))?;
                    if open.is_empty() && element.tag != root {
                        return Err(blame(&format_args!(
                            "expected a Tiled <{root}>, not <{}>",
                            element.tag
                        )));
                    }
                    match open.last_mut() {
                        Some(parent) if element.is_cell_of(parent) => {
                            parent.gids.push(element.whole("gid", 0)?);
                        }
                        _ => admit(&element)?,
                    }
                    open.push(element);
                    continue;
                }
                Event::End(_) => match (open.pop(), open.last_mut()) {
                    (Some(child), Some(parent)) => {
                        if !child.is_cell_of(parent) {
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

    fn open(tag: &BytesStart<'_>, path: &Arc<str>, line: u32) -> Result<Self, quick_xml::Error> {
        let mut attributes = Vec::new();
        // One more than the limit is enough for `admit` to refuse it.
        for attribute in tag.attributes().with_checks(false).take(MOST_PARTS + 1) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            attributes.push((attribute.key.0.to_lowercase(), value.into_owned()));
        }
        attributes.shrink_to_fit();
        let (tag, path) = (tag.name().0.to_lowercase(), Arc::clone(path));
        Ok(Self {
            tag,
            text: String::new(),
            children: Vec::new(),
            gids: Vec::new(),
            path,
            line,
            attributes,
        })
    }

    fn is_cell_of(&self, parent: &Self) -> bool {
        self.tag == "tile" && matches!(parent.tag.as_str(), "data" | "chunk")
    }

    /// How many attributes and children it has.
    pub(super) fn parts(&self) -> usize {
        self.attributes.len() + self.children.len()
    }

    pub(super) fn error(&self, cause: impl Display) -> FileError {
        FileError::new(&*self.path, format_args!("line {}: {cause}", self.line))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Tiled 1.9 wrote `class` where all other versions write `type`.
    pub(super) fn class(&self) -> Option<&str> {
        ["class", "type"]
            .into_iter()
            .filter_map(|name| self.get(name))
            .find(|class| !class.is_empty())
    }

    /// A whole number, or `default` where the attribute is absent.
    pub(super) fn whole<T: FromStr>(&self, name: &str, default: T) -> Result<T, FileError> {
        self.get(name).map_or(Ok(default), |value| {
            value
                .trim()
                .parse()
                .map_err(|_| self.error(format_args!("`{name}` cannot be {value:?}")))
        })
    }

    /// A finite number, or `default` where the attribute is absent.
    pub(super) fn number(&self, name: &str, default: f32) -> Result<f32, FileError> {
        let number = self.whole(name, default)?;
        if number.is_finite() {
            Ok(number)
        } else {
            Err(self.error(format_args!("`{name}` cannot be {number}")))
        }
    }

    /// The path of the file that an attribute names.
    pub(super) fn link(&self, name: &str) -> Option<String> {
        self.get(name).filter(|link| !link.is_empty()).map(|link| assets::sibling(&self.path, link))
    }

    pub(super) fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }
}
