//! One version of the text, and what it evaluates to. The canvas only ever shows a scene, so it
//! cannot disagree with the file.

mod call;
mod flags;
mod index;
mod key_points;
mod tracks;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use self::call::finish_entrances;
pub(crate) use self::call::{CanvasCall, Trial};
pub(crate) use self::flags::Flag;
use self::index::ControlIndex;
pub(crate) use self::key_points::{KeyPoint, key_points, midpoints, nearest_key_point};
pub(crate) use self::tracks::{Track, TrackId, tracks};
use self::variables::{Uses, Variables};
use crate::assets::{Files, sibling};
use crate::draw::{Canvas, Rect};
use crate::gui::control::{Control, ControlId, CustomKind, Placed, Property, Tree};
use crate::gui::diagnostic::{Diagnostics, Source, Span};
use crate::gui::sources::parse_all;
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};
use crate::gui::trace::Trace;
use crate::gui::{Layout, Screen, Value};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::{hashed_enum, hashed_struct};
use crate::time::Millis;

/// How far the scrubber reaches into a layout that never comes to rest.
const LONGEST_SCRUB: Millis = Millis(10_000);

/// A position in the tree of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreePosition {
    /// On top of the other children.
    Inside(ControlId),
    Before(ControlId),
    After(ControlId),
}
hashed_enum!(TreePosition { 0 => Inside(id), 1 => Before(id), 2 => After(id) });

/// What a layout's game gives it.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub canvas: Canvas,
    pub controls: &'static [CustomKind],
}

/// A text, its syntax trees, and the controls that one call to it makes. It never changes.
#[derive(Clone)]
pub(crate) struct Scene {
    pub text: Arc<str>,
    pub call: CanvasCall,
    /// The file itself, then those that it includes.
    trees: Vec<(Source, SyntaxTree)>,
    variables: OnceLock<Variables>,
    values: OnceLock<Arc<BTreeMap<Span, Value>>>,
    flagged: OnceLock<[BTreeSet<ControlId>; 2]>,
    tracks: OnceLock<Arc<[Track]>>,
    /// The screen just after the call.
    pub start: Screen,
    /// The screen at the call's time. Both are empty if the text does not compile.
    pub screen: Screen,
    pub index: ControlIndex,
    pub error: Option<Diagnostics>,
    pub compiles: bool,
}
// The rest follows from the text and the call, which the document hashes.
hashed_struct!(Scene { text } skipped { call, trees, variables, values, flagged, tracks, start, screen, index, error, compiles });

impl Scene {
    /// Evaluates `text`. An `earlier` scene lends the pictures that it has loaded.
    pub(crate) fn new(
        files: &Arc<dyn Files>,
        path: &str,
        text: &str,
        call: &CanvasCall,
        earlier: Option<&Self>,
        Setup { canvas, controls }: Setup,
    ) -> Self {
        let resources = earlier.map(|scene| (*scene.start.state().resources).clone());
        let own = Source { path: path.into(), text: text.into() };
        let parsed = parse_all(&**files, own.clone(), earlier.map_or(&[], |scene| &scene.trees));
        let layout = parsed.as_ref().map_err(Clone::clone).and_then(|parsed| {
            let last = earlier.map(|scene| scene.start.layout());
            Layout::from_trees(&**files, parsed, controls, resources.unwrap_or_default(), last)
        });
        let mut start =
            Screen::on(canvas, layout.as_ref().unwrap_or(&Layout::empty(path, controls)));
        start = start.with_files(files.clone());
        let source = start.layout().program.sources.iter().map(|source| source.text.len()).sum();
        start.state_mut().edited_source = Some(source);
        start.state_mut().trace = Some(Arc::default());
        let error =
            layout.as_ref().map_or_else(|it| Some(it.clone()), |_| call.run(&mut start).err());
        let trees = parsed.unwrap_or_else(|_| vec![(own.clone(), SyntaxTree::parse(text))]);
        let mut screen = start.clone();
        screen.advance(call.time);
        let index = ControlIndex::of(&screen);
        Self {
            text: own.text,
            call: call.clone(),
            trees,
            variables: OnceLock::new(),
            values: OnceLock::new(),
            flagged: OnceLock::new(),
            tracks: OnceLock::new(),
            start,
            screen,
            index,
            error,
            compiles: layout.is_ok(),
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { canvas: self.start.canvas(), controls: self.start.layout().program.customs }
    }

    /// The same scene at another time.
    pub(crate) fn at(&self, time: Millis) -> Self {
        let mut screen = self.start.clone();
        screen.advance(time);
        let (index, call) = (ControlIndex::of(&screen), CanvasCall { time, ..self.call.clone() });
        Self {
            index,
            screen,
            call,
            flagged: OnceLock::new(),
            values: OnceLock::new(),
            ..self.clone()
        }
    }

    /// How long after the call something is still changing.
    pub(crate) fn length(&self) -> Millis {
        let (mut screen, mut length) = (self.start.untraced(), Millis(0));
        while !screen.state().is_still() && length < LONGEST_SCRUB {
            screen.advance(Millis(100));
            length += Millis(100);
        }
        length
    }

    /// The time at which to edit: 0, unless controls are still to fade or slide into view.
    pub(crate) fn best_time(&self) -> Millis {
        let shown = |screen: &Screen| {
            let mut count = 0;
            screen.state().tree.walk(|placed| count += usize::from(!placed.shown().is_empty()));
            count
        };
        if self.start.state().is_still() {
            return Millis(0);
        }
        let is_displaced = |(_, control): (_, &Control)| control.common.frame.lag() != Vec2::ZERO;
        let slides =
            !kit_rules::has_first_screens() && self.start.state().tree.all().any(is_displaced);
        let mut entered = self.start.untraced();
        let time = finish_entrances(&mut entered);
        if slides || shown(&entered) > shown(&self.start) { time } else { Millis(0) }
    }

    /// Every animation that starts without input, as far as the scrubber reaches.
    pub(crate) fn tracks(&self) -> &Arc<[Track]> {
        self.tracks.get_or_init(|| {
            let mut screen = self.start.clone();
            screen.advance(LONGEST_SCRUB);
            tracks(&screen).into()
        })
    }

    /// The value of each variable where it is first read, from making the call again.
    pub(crate) fn variable_values(&self) -> &BTreeMap<Span, Value> {
        self.values.get_or_init(|| {
            let (mut screen, mut trace) = (self.blank(), Trace::default());
            trace.variables = Some(BTreeMap::new());
            screen.state_mut().trace = Some(trace.into());
            _ = self.call.run(&mut screen);
            screen.advance(self.call.time);
            screen.trace().variables.clone().unwrap_or_default().into()
        })
    }

    /// An empty screen of the same layout.
    pub(crate) fn blank(&self) -> Screen {
        let mut screen = Screen::on(self.start.canvas(), self.start.layout());
        screen.state_mut().files.clone_from(&self.start.state().files);
        screen.state_mut().resources.clone_from(&self.start.state().resources);
        screen
    }

    /// The controls that bear a flag themselves.
    pub(crate) fn flagged(&self, flag: Flag) -> &BTreeSet<ControlId> {
        let find = |flag: Flag| {
            let root = self.root();
            let calls =
                flag.comments(&self.text, &root).filter(|_| !kit_rules::has_first_screens());
            let made: Vec<_> =
                calls.flat_map(|(_, call)| self.outermost(&self.made_through(call))).collect();
            made.into_iter().collect()
        };
        &self.flagged.get_or_init(|| Flag::ALL.map(find))[flag as usize]
    }

    /// Whether a control, or one that holds it, bears a flag.
    pub(crate) fn has_flag(&self, id: ControlId, flag: Flag) -> bool {
        let flagged = self.flagged(flag);
        !flagged.is_empty() && self.tree().lineage(id).any(|(above, _)| flagged.contains(&above))
    }

    /// The controls that one call made, at any depth.
    pub(crate) fn made_through(&self, call: Span) -> Vec<ControlId> {
        self.index.made_through(call).iter().map(|entry| entry.1).collect()
    }

    /// The path of the theme that the layout gives the whole screen.
    pub(crate) fn theme_path(&self) -> Option<String> {
        let (calls, name) = self.setting(ControlId::ROOT, Property::Theme)?;
        let from = self.start.layout().program.sources.get(calls.first()?.source as usize)?;
        Some(sibling(&from.path, name.as_str().filter(|name| !name.is_empty())?))
    }

    /// Whether a control's children are placed by it, and not by their own `x` and `y`.
    pub(crate) fn is_box(&self, id: ControlId) -> bool {
        self.control(id).is_some_and(Control::is_box)
    }

    /// Where the children of a control start on the canvas.
    pub(crate) fn content_corner(&self, id: ControlId) -> Vec2 {
        self.rect(id).min() - self.control(id).map(Control::scroll).unwrap_or_default()
    }

    /// The root of the file's own syntax tree.
    pub(crate) fn root(&self) -> Node {
        self.trees[0].1.root()
    }

    /// The innermost node with just those bytes. Only source 0 is the file being edited.
    pub(crate) fn node(&self, span: Span) -> Option<Node> {
        let root = self.trees.get(span.source as usize)?.1.root();
        let range = rowan::TextRange::new(span.start.into(), span.end.into());
        match root.text_range().contains_range(range).then(|| root.covering_element(range))? {
            rowan::NodeOrToken::Node(node) => Some(node),
            rowan::NodeOrToken::Token(token) => token.parent(),
        }
    }

    /// The same as [`node`](Self::node), but only in the file being edited.
    pub(crate) fn own_node(&self, span: Span) -> Option<Node> {
        self.node(span).filter(|_| span.source == 0)
    }

    /// The file's own functions, by name.
    pub(crate) fn functions(&self) -> impl Iterator<Item = (String, Node)> + use<> {
        let all = self.root().children().filter(|node| node.kind() == Syntax::Function);
        all.filter_map(|node| Some((node.name()?.text().to_owned(), node)))
    }

    /// The body of one of the file's own functions.
    pub(crate) fn body_of(&self, function: &str) -> Option<Node> {
        self.functions().find(|(name, _)| name == function)?.1.child(Syntax::Block)
    }

    /// What a function of a source does with a name.
    pub(crate) fn uses(&self, source: u32, function: &Node, name: &str) -> Uses {
        let all = self.variables.get_or_init(|| variables::of(self.trees.iter().map(|it| &it.1)));
        all.get(&(source, function.range().start, name.to_owned())).copied().unwrap_or_default()
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.screen.state().tree
    }

    pub(crate) fn trace(&self) -> &Trace {
        self.screen.trace()
    }

    pub(crate) fn control(&self, id: ControlId) -> Option<&Control> {
        self.tree().get(id).ok()
    }

    /// The code that made a control, from its own call outwards.
    pub(crate) fn origin(&self, id: ControlId) -> &[Span] {
        self.control(id).map_or(&[], |control| &control.origin.0)
    }

    pub(crate) fn rect(&self, id: ControlId) -> Rect {
        self.tree().placed(id).map(|placed| placed.rect).unwrap_or_default()
    }

    pub(crate) fn parent(&self, id: ControlId) -> ControlId {
        self.control(id).map_or(ControlId::ROOT, |control| control.parent)
    }

    /// The parent that a control has once it is put at a position.
    pub(crate) fn parent_at(&self, position: TreePosition) -> ControlId {
        match position {
            TreePosition::Inside(id) => id,
            TreePosition::Before(id) | TreePosition::After(id) => self.parent(id),
        }
    }

    /// The children of a control, in draw order.
    pub(crate) fn children(&self, parent: ControlId) -> Vec<ControlId> {
        self.control(parent).map(|control| control.children.clone()).unwrap_or_default()
    }

    /// The controls that meet a condition, in draw order.
    pub(crate) fn all(&self, mut wanted: impl FnMut(&Placed<'_>) -> bool) -> Vec<ControlId> {
        let mut found = Vec::new();
        self.tree().walk(|placed| found.extend(wanted(placed).then_some(placed.id)));
        found
    }

    /// Whether a control is `ancestor`, or is inside it.
    pub(crate) fn is_within(&self, id: ControlId, ancestor: ControlId) -> bool {
        ancestor == ControlId::ROOT || self.tree().is_within(id, Some(ancestor))
    }

    /// Those of `ids` that are inside no other, in draw order.
    pub(crate) fn outermost(&self, ids: &[ControlId]) -> Vec<ControlId> {
        let ids: BTreeSet<_> = ids.iter().copied().collect();
        let covered = |id| self.tree().lineage(id).skip(1).any(|(above, _)| ids.contains(&above));
        self.index.sorted(ids.iter().copied().filter(|&id| !covered(id)))
    }

    /// The controls that these bytes of the file made, at any call depth.
    pub(crate) fn made_by(&self, ranges: &[Range<usize>]) -> Vec<ControlId> {
        self.index.sorted(ranges.iter().flat_map(|range| self.index.starting_in(range)))
    }

    /// The [outermost](Self::outermost) of those that these bytes [made](Self::made_by), if there is
    /// just one. It looks no further than a second.
    pub(crate) fn only_one_made_by(&self, bytes: &Range<usize>) -> Option<ControlId> {
        let is_inside = |span: &Span| span.source == 0 && bytes.contains(&span.range().start);
        let outermost = |id| {
            let made = self.tree().lineage(id).filter(|(_, it)| it.origin.0.iter().any(is_inside));
            made.last().map(|(id, _)| id)
        };
        let mut all = self.index.starting_in(bytes).map(outermost);
        let first = all.next()?;
        first.filter(|_| all.all(|other| other == first))
    }

    /// Whether a call returned a control.
    pub(crate) fn returns(&self, call: Span, id: ControlId) -> bool {
        self.trace().returns.contains(&(id, call))
    }

    /// The code that last set a property, and the value that it gave.
    pub(crate) fn setting(&self, id: ControlId, property: Property) -> Option<(&[Span], &Value)> {
        let assignment = self.index.last_assignment(self.trace(), id, property)?;
        Some((self.trace().calls_of(assignment), &assignment.value))
    }

    /// A property as the source sets it, before any clamping, binding or animation.
    pub(crate) fn written(&self, id: ControlId, property: Property) -> Value {
        match self.setting(id, property) {
            Some((_, value)) => value.clone(),
            None => self.screen.state().get(id, property).unwrap_or_default(),
        }
    }

    /// Whether the scene with fewer controls has each of them at a place where the other has one like it.
    pub(crate) fn has_places_of(&self, other: &Self) -> bool {
        let places = |scene: &Self| {
            let mut places = Vec::new();
            scene.tree().walk(|it| {
                let Rect { x, y, w, h } = it.rect;
                places.push((
                    [x, y, w, h].map(|it| it.round() as i64),
                    it.control.kind.name(),
                    it.control.name.clone(),
                ));
            });
            places.sort_unstable();
            places
        };
        let mut both = [places(self), places(other)];
        both.sort_by_key(Vec::len);
        let mut rest = both[1].iter();
        both[0].iter().all(|place| rest.any(|it| it == place))
    }

    /// The smallest rectangle around some controls.
    pub(crate) fn bounds(&self, ids: &[ControlId]) -> Rect {
        let join = |a: Rect, b: Rect| rect_between(a.min().min(b.min()), a.max().max(b.max()));
        ids.iter().map(|&id| self.rect(id)).reduce(join).unwrap_or_default()
    }
}

/// The rectangle with two opposite corners.
pub(crate) fn rect_between(a: Vec2, b: Vec2) -> Rect {
    let (corner, size) = (a.min(b), (a - b).abs());
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// Whether dropping a control on this one should put it inside.
pub(crate) fn is_container(control: &Control) -> bool {
    control.kind.spec().is_container || (control.is_pane() && control.common.bind.is_none())
}
