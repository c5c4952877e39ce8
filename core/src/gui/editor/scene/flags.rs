//! Which controls are locked or hidden in the editor. A comment among a call's arguments says so, and so it is
//! saved, copied and undone with the call, and a game never sees it.

use crate::gui::diagnostic::Span;
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    /// The pointer passes through it on the canvas, and nothing moves it.
    Locked,
    /// It is not drawn, except in a preview.
    Hidden,
}

impl Flag {
    pub(crate) const ALL: [Self; 2] = [Self::Locked, Self::Hidden];

    pub(crate) fn comment(self) -> &'static str {
        ["/* @locked */", "/* @hidden */"][self as usize]
    }

    /// Each comment of this flag in a file, with the call that it is in.
    pub(crate) fn comments(self, text: &str, root: &Node) -> impl Iterator<Item = (Token, Span)> {
        memchr::memmem::find_iter(text.as_bytes(), self.comment()).filter_map(move |at| {
            let range =
                rowan::TextRange::at((at as u32).into(), rowan::TextSize::of(self.comment()));
            let token =
                root.covering_element(range).into_token().filter(|it| it.text_range() == range)?;
            let call = token.parent().filter(|it| it.kind() == Syntax::Arguments)?.parent()?;
            Some((token, Span::new(0, call.range())))
        })
    }
}
