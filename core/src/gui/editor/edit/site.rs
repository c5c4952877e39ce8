//! Finds where in the file to change a property of a control.
//!
//! The search starts where the property was last set. It moves out to the caller if that place is in
//! an included file, or if the value is a parameter and the caller's argument affects fewer controls,
//! or only this one.

use std::ops::Range;

use super::statements::{in_another_file, making_calls};
use crate::gui::control::{ControlId, Origin, Property};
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

/// The site at which changing a property of a control affects the fewest others.
pub(super) fn find_site(
    scene: &Scene,
    id: ControlId,
    property: Property,
) -> Result<PropertySite, String> {
    let setting = scene.setting(id, property);
    let sites = setting
        .map(|(origin, value)| written_sites(scene, origin, property, value.as_number().is_some()));
    let sites = sites.filter(|sites| !sites.is_empty());
    let sites = sites.unwrap_or_else(|| missing_sites(scene, id));
    // Of the sites that affect only this control, the outermost is best: it changes a call and
    // leaves the called function alone.
    let own = sites.iter().rfind(|site| site.users.len() == 1);
    own.or(sites.iter().min_by_key(|site| site.users.len())).cloned().ok_or_else(|| {
        let origin = setting.map(|it| &it.0).or(scene.control(id).map(|it| &it.origin));
        in_another_file(scene, &format!("`{}` is set", property.name()), origin)
    })
}

/// The expressions that a value came through, innermost first.
fn written_sites(
    scene: &Scene,
    origin: &Origin,
    property: Property,
    is_number: bool,
) -> Vec<PropertySite> {
    let calls = &origin.0;
    let users = |run: &[Span]| {
        let passes = |id: &ControlId| {
            scene.setting(*id, property).is_some_and(|(by, _)| came_through(by, run))
        };
        scene.index.sorted(
            scene.index.through(run[run.len() - 1], Some(property)).iter().copied().filter(passes),
        )
    };
    let mut sites = Vec::new();
    let mut kind = calls.first().and_then(|&span| scene.node(span)).and_then(value_of);
    // The calls from `first` to `level` are shared by every control that the site affects.
    let (mut first, mut level) = (0, 0);
    while let Some(here) = kind.take() {
        let own = calls[level].source == 0;
        sites.extend(
            own.then(|| PropertySite { kind: here.clone(), users: users(&calls[first..=level]) }),
        );
        level += 1;
        if let SiteKind::Expression(expression) = &here
            && let Some((index, only_use)) = parameter(expression, is_number && !own)
            && (only_use || !own)
            && let Some(call) = calls.get(level).and_then(|&span| scene.node(span))
        {
            kind = call.arguments().0.get(index).cloned().map(SiteKind::Expression);
            first = if only_use { first } else { level };
        }
    }
    sites
}

/// The calls whose result is a control, and which can therefore be given its properties, innermost first.
fn missing_sites(scene: &Scene, id: ControlId) -> Vec<PropertySite> {
    let site = |(call, run): (Node, &[Span])| {
        let passes =
            |id: &ControlId| scene.control(*id).is_some_and(|it| came_through(&it.origin, run));
        let users = scene.index.through(run[run.len() - 1], None).iter().copied().filter(passes);
        PropertySite { kind: SiteKind::Missing(call), users: scene.index.sorted(users) }
    };
    making_calls(scene, id).map(site).collect()
}

/// Whether an origin's call stack holds these calls, each directly inside the next.
fn came_through(origin: &Origin, calls: &[Span]) -> bool {
    origin.0.windows(calls.len()).any(|some| some == calls)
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
fn parameter(expression: &Node, in_sum: bool) -> Option<(usize, bool)> {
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
        let mentions: Vec<Node> = function
            .descendants()
            .filter(|node| matches!(node.kind(), Syntax::Variable | Syntax::Let | Syntax::For))
            .filter(|node| node.name().is_some_and(|it| same(&it)))
            .collect();
        let is_read = |node: &Node| {
            let assigned = node.next_sibling().is_some()
                && node.parent().is_some_and(|parent| parent.kind() == Syntax::Statement);
            node.kind() == Syntax::Variable && !assigned
        };
        mentions.iter().all(is_read).then_some((index, mentions.len() == 1))
    })
}
