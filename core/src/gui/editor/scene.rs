//! One version of the text, and what it evaluates to. The canvas only ever shows a scene, so it
//! cannot disagree with the file.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::Selection;
use super::entry::Entry;
use super::index::Index;
use crate::assets::Files;
use crate::draw::Rect;
use crate::gui::control::{Control, ControlId, Kind, Origin, Placed, Property, Tree, Widget};
use crate::gui::diagnostic::{Diagnostics, Span};
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};
use crate::gui::trace::Trace;
use crate::gui::{Layout, Screen, Value};
use crate::math::Vec2;
use crate::time::Millis;

/// Only its text is hashed. The rest follows from that and the entry.
#[derive(Clone)]
pub(super) struct Scene {
    pub text: Arc<str>,
    /// The file's own tree, then those of the files that it includes.
    trees: Vec<SyntaxTree>,
    /// The screen just after the call.
    pub start: Screen,
    /// The screen at the entry's time. Both are empty if the text does not compile.
    pub screen: Screen,
    pub index: Index,
    pub error: Option<Diagnostics>,
    pub compiles: bool,
}

impl Serialize for Scene {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(serializer)
    }
}

impl Scene {
    /// Evaluates `text`. An `earlier` scene lends the pictures that it has loaded.
    pub(super) fn new(
        files: &Arc<dyn Files>,
        path: &str,
        text: &str,
        entry: &Entry,
        earlier: Option<&Self>,
    ) -> Self {
        let pictures = earlier.map(|scene| (*scene.start.stage.pictures).clone());
        let layout = Layout::from_text(&**files, path, text, pictures.unwrap_or_default());
        let mut start = Screen::new(layout.as_ref().unwrap_or(&Layout::empty(path)));
        start = start.with_files(files.clone());
        start.stage.trace = Some(Box::default());
        let error =
            layout.as_ref().map_or_else(|it| Some(it.clone()), |_| entry.run(&mut start).err());
        let included = start.layout().program.sources.iter().skip(1).map(|source| &*source.text);
        let trees = [text].into_iter().chain(included).map(SyntaxTree::parse).collect();
        let mut screen = start.clone();
        screen.advance(entry.time);
        let index = Index::of(&screen);
        Self { text: text.into(), trees, start, screen, index, error, compiles: layout.is_ok() }
    }

    /// The same scene at another time.
    pub(super) fn at(&self, time: Millis) -> Self {
        let mut screen = self.start.clone();
        screen.advance(time);
        Self { index: Index::of(&screen), screen, ..self.clone() }
    }

    pub(super) fn root(&self) -> Node {
        self.trees[0].root()
    }

    /// The innermost node with just those bytes. Only source 0 is the file being edited.
    pub(super) fn node(&self, span: Span) -> Option<Node> {
        let root = self.trees.get(span.source as usize)?.root();
        let range = rowan::TextRange::new(span.start.into(), span.end.into());
        match root.text_range().contains_range(range).then(|| root.covering_element(range))? {
            rowan::NodeOrToken::Node(node) => Some(node),
            rowan::NodeOrToken::Token(token) => token.parent(),
        }
    }

    pub(super) fn own_node(&self, span: Span) -> Option<Node> {
        self.node(span).filter(|_| span.source == 0)
    }

    /// The file's own functions, by name.
    pub(super) fn functions(&self) -> impl Iterator<Item = (String, Node)> + use<> {
        let all = self.root().children().filter(|node| node.kind() == Syntax::Function);
        all.filter_map(|node| Some((node.name()?.text().to_owned(), node)))
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.screen.stage.tree
    }

    pub(super) fn trace(&self) -> &Trace {
        Trace::of(&self.screen)
    }

    pub(super) fn control(&self, id: ControlId) -> Option<&Control> {
        self.tree().get(id).ok()
    }

    pub(super) fn rect(&self, id: ControlId) -> Rect {
        self.tree().placed(id).map(|placed| placed.rect).unwrap_or_default()
    }

    pub(super) fn parent(&self, id: ControlId) -> ControlId {
        self.control(id).map_or(ControlId::ROOT, |control| control.parent)
    }

    /// The controls that meet a condition, in draw order.
    pub(super) fn all(&self, mut wanted: impl FnMut(&Placed<'_>) -> bool) -> Selection {
        let mut found = Vec::new();
        self.tree().walk(|placed| found.extend(wanted(placed).then_some(placed.id)));
        found
    }

    /// Whether a control is `holder`, or is inside it.
    pub(super) fn is_within(&self, id: ControlId, holder: ControlId) -> bool {
        holder == ControlId::ROOT || self.tree().lineage(id).any(|(above, _)| above == holder)
    }

    /// Those of `ids` that are inside no other, in draw order.
    pub(super) fn outermost(&self, ids: &[ControlId]) -> Selection {
        let ids: BTreeSet<_> = ids.iter().copied().collect();
        let covered = |id| self.tree().lineage(id).skip(1).any(|(above, _)| ids.contains(&above));
        self.index.sorted(ids.iter().copied().filter(|&id| !covered(id)))
    }

    /// The controls that these bytes of the file made, at any call depth.
    pub(super) fn made_by(&self, ranges: &[Range<usize>]) -> Selection {
        self.index.sorted(ranges.iter().flat_map(|range| self.index.starting_in(range)))
    }

    /// The code that last set a property, and the value that it gave.
    pub(super) fn setting(&self, id: ControlId, property: Property) -> Option<&(Origin, Value)> {
        self.trace().settings.get(&(id, property))
    }

    /// A property as the source sets it, before any clamping, binding or animation.
    pub(super) fn written(&self, id: ControlId, property: Property) -> Value {
        match self.setting(id, property) {
            Some((_, value)) => value.clone(),
            None => self.screen.stage.get(id, property).unwrap_or_default(),
        }
    }

    /// The smallest rectangle round some controls.
    pub(super) fn bounds(&self, ids: &[ControlId]) -> Rect {
        let join = |a: Rect, b: Rect| between(a.min().min(b.min()), a.max().max(b.max()));
        ids.iter().map(|&id| self.rect(id)).reduce(join).unwrap_or_default()
    }
}

/// The rectangle with two opposite corners.
pub(super) fn between(a: Vec2, b: Vec2) -> Rect {
    let (corner, size) = (a.min(b), (a - b).abs());
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// Whether dropping a control on this one should put it inside.
pub(super) fn is_container(control: &Control) -> bool {
    match &control.widget {
        Widget::Rows(rows) => rows.items.is_empty() && control.bind.is_none(),
        _ => matches!(control.kind, Kind::Panel | Kind::Group),
    }
}
