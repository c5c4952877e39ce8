//! Finds where in the file to change a property of a control.
//!
//! The search starts where the property was last set. It moves out to the caller if that place is in
//! an included file, or if the value is a parameter and the caller's argument affects fewer controls,
//! or only this one.

use std::ops::Range;

use super::statements::{in_another_file, making_calls};
use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Span;
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::constant::terms;
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};

/// How a property is written at a site.
#[derive(Clone, Debug)]
pub(super) enum SiteKind {
    /// An argument, or the value in an assignment.
    Expression(Node),
    /// The arguments of a setter such as `setColor (255, 0, 0)`.
    Several(Range<usize>),
    /// A call that has yet to be given the property.
    Missing(Node),
}

/// A place in the file where a property is set, or could be.
#[derive(Clone, Debug)]
pub(super) struct PropertySite {
    pub kind: SiteKind,
    /// The controls that a change there reaches.
    pub users: Vec<ControlId>,
}

impl PropertySite {
    pub(super) fn range(&self) -> Range<usize> {
        match &self.kind {
            SiteKind::Expression(node) | SiteKind::Missing(node) => node.range(),
            SiteKind::Several(range) => range.clone(),
        }
    }
}

/// A site whose users have not been counted. A site in a function that is called many times has
/// many, so counting them for each control would be quadratic.
struct Candidate<'a> {
    kind: SiteKind,
    /// The calls that every control which it affects came through, innermost first.
    calls: &'a [Span],
}

impl Candidate<'_> {
    /// The controls whose `property` it affects, some of them more than once.
    fn users(&self, scene: &Scene, property: Property) -> impl Iterator<Item = ControlId> {
        let property = Some(property).filter(|_| !matches!(self.kind, SiteKind::Missing(_)));
        let passes = move |&id: &ControlId| {
            let origin = scene.control(id).and_then(|control| match property {
                Some(property) => scene.setting(id, property).map(|(origin, _)| origin),
                None => Some(&*control.origin.0),
            });
            origin.is_some_and(|origin| came_through(origin, self.calls))
        };
        let outermost = self.calls[self.calls.len() - 1];
        let found = if property.is_some() {
            scene.index.set_through(outermost)
        } else {
            scene.index.made_through(outermost)
        };
        found.iter().map(|entry| entry.1).filter(passes)
    }
}

/// The site at which changing a property of a control affects the fewest others.
pub(super) fn find_site(
    scene: &Scene,
    id: ControlId,
    property: Property,
) -> Result<PropertySite, String> {
    let setting = scene.setting(id, property);
    let sites =
        setting.map(|(origin, value)| written_sites(scene, origin, value.as_number().is_some()));
    let sites = sites.filter(|sites| !sites.is_empty()).unwrap_or_else(|| {
        // The calls whose result is the control can be given its properties.
        let missing = |(call, calls)| Candidate { kind: SiteKind::Missing(call), calls };
        making_calls(scene, id).map(missing).collect()
    });
    let has_one_user = |site: &&Candidate<'_>| {
        let mut users = site.users(scene, property);
        users.next().is_some_and(|first| users.all(|user| user == first))
    };
    let counted = |site: &Candidate<'_>| PropertySite {
        kind: site.kind.clone(),
        users: scene.index.sorted(site.users(scene, property)),
    };
    // Of the sites that affect only this control, the outermost is best: it changes a call and
    // leaves the called function alone.
    let own = sites.iter().rfind(has_one_user).map(counted);
    own.or_else(|| sites.iter().map(counted).min_by_key(|site| site.users.len())).ok_or_else(|| {
        let origin = setting.map_or(scene.origin(id), |it| it.0);
        in_another_file(scene, &format!("`{}` is set", property.name()), origin)
    })
}

/// The expressions that a value came through, innermost first.
fn written_sites<'a>(scene: &Scene, calls: &'a [Span], is_number: bool) -> Vec<Candidate<'a>> {
    let mut sites = Vec::new();
    let mut kind = calls.first().and_then(|&span| scene.node(span)).and_then(value_of);
    // The calls from `first` to `level` are shared by every control that the site affects.
    let (mut first, mut level) = (0, 0);
    while let Some(here) = kind.take() {
        let source = calls[level].source;
        let own = source == 0;
        sites.extend(own.then(|| Candidate { kind: here.clone(), calls: &calls[first..=level] }));
        level += 1;
        if let SiteKind::Expression(expression) = &here
            && let Some((index, only_use)) = parameter(scene, source, expression, is_number && !own)
            && (only_use || !own)
            && let Some(call) = calls.get(level).and_then(|&span| scene.node(span))
        {
            kind = call.arguments().0.get(index).cloned().map(SiteKind::Expression);
            first = if only_use { first } else { level };
        }
    }
    sites
}

/// Whether an origin's call stack holds these calls, each directly inside the next.
fn came_through(origin: &[Span], calls: &[Span]) -> bool {
    origin.windows(calls.len()).any(|some| some == calls)
}

/// The value in `name: value`, in `.setName (value)`, or standing alone.
fn value_of(node: Node) -> Option<SiteKind> {
    Some(match node.kind() {
        Syntax::Named => SiteKind::Expression(node.first_child()?),
        Syntax::Member => match &node.arguments().0[..] {
            [first, .., last] => SiteKind::Several(first.range().start..last.range().end),
            one => SiteKind::Expression(one.first()?.clone()),
        },
        _ => SiteKind::Expression(node),
    })
}

/// If an expression is just a parameter of its function, that parameter's position, and whether the
/// function uses it nowhere else. With `in_sum`, the parameter may also be one term of a sum.
pub(super) fn parameter(
    scene: &Scene,
    source: u32,
    expression: &Node,
    in_sum: bool,
) -> Option<(usize, bool)> {
    let function = expression.ancestors().find(|node| node.kind() == Syntax::Function)?;
    let names = function.child(Syntax::Parameters)?;
    let added = terms(expression).into_iter().filter(|(sign, term)| {
        let positive = sign.as_ref().is_none_or(|sign| sign.kind() == Syntax::Plus);
        term.kind() == Syntax::Variable && positive && (in_sum || term == expression)
    });
    added.filter_map(|(_, term)| term.name()).find_map(|name| {
        let same = |token: &Token| token.text() == name.text();
        let index =
            names.tokens().filter(|it| it.kind() == Syntax::Name).position(|it| same(&it))?;
        let uses = scene.uses(source, &function, name.text());
        (!uses.is_changed).then_some((index, uses.mentions == 1))
    })
}
