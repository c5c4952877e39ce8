//! Works out where the children of a box go, with taffy. Boxes directly inside it are solved with it.

use taffy::prelude::{auto, flex, length, line, span};
use taffy::{
    AlignContent, AlignItems, AvailableSpace, Display, FlexDirection, FlexWrap, NodeId, Size,
    Style, TaffyError, TaffyTree,
};

use super::arrangement::{Alignment, Arrangement, Direction, Track};
use super::{Control, ControlId, Kind, Tree};
use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::gui::look::Sides;
use crate::gui::{left_out, limits};
use crate::math::{Vec2, max};

/// A control's place in its box. A hidden one has none.
pub(crate) type Slot = (ControlId, Option<Rect>);

/// The size of the box `root`, and the place of each control that it arranges, parents first.
pub(crate) fn arrange(
    tree: &Tree,
    root: ControlId,
    is_right_to_left: bool,
) -> Result<(Vec2, Vec<Slot>), Fault> {
    if left_out::BOXES {
        return Err(left_out::fault("boxes"));
    }
    let mut solver = Solver { tree, is_right_to_left, taffy: TaffyTree::new(), nodes: Vec::new() };
    solver.taffy.disable_rounding();
    let control = tree.get(root)?;
    let node = solver.node(control, sized(control, [false; 2]), false)?;
    solver
        .taffy
        .compute_layout_with_measure(
            node,
            Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent },
            |input, _, control, style| {
                taffy::compute_leaf_layout(
                    input,
                    style,
                    |_, _| 0.0,
                    |known, room| {
                        let size = control.map_or(Vec2::ZERO, |it| {
                            measure(it, known.width, room.width.into_option())
                        });
                        Size {
                            width: known.width.unwrap_or(size.x),
                            height: known.height.unwrap_or(size.y),
                        }
                    },
                )
            },
        )
        .map_err(|error| failure(&error))?;
    let rect = |node| {
        let taffy::Layout { location, size, .. } = *solver.taffy.unrounded_layout(node);
        // The sign of a zero that taffy gives may differ between CPUs.
        let [x, y, w, h] = [location.x, location.y, size.width, size.height].map(|it| it + 0.0);
        Rect { x, y, w, h }
    };
    Ok((
        rect(node).size(),
        solver.nodes.iter().rev().map(|&(id, node)| (id, node.map(rect))).collect(),
    ))
}

fn failure(error: &TaffyError) -> Fault {
    error.to_string().into()
}

struct Solver<'a> {
    tree: &'a Tree,
    is_right_to_left: bool,
    taffy: TaffyTree<&'a Control>,
    /// Children before their parents.
    nodes: Vec<(ControlId, Option<NodeId>)>,
}

impl<'a> Solver<'a> {
    /// `style` says how the control lies in its parent, and `is_mirrored` whether that starts at the right.
    fn node(
        &mut self,
        control: &'a Control,
        style: Style,
        is_mirrored: bool,
    ) -> Result<NodeId, Fault> {
        let Some(arrangement) = control.widget.arrangement() else {
            return self
                .taffy
                .new_leaf_with_context(style, control)
                .map_err(|error| failure(&error));
        };
        let is_mirrored = match arrangement.direction {
            Direction::Inherit => is_mirrored,
            Direction::Auto => self.is_right_to_left,
            direction => direction == Direction::RightToLeft,
        };
        let (mut children, mut columns, mut cells) = (Vec::new(), arrangement.columns.to_vec(), 0);
        for &id in &control.children {
            let child = self.tree.get(id)?;
            let mut node = None;
            if child.common.visible {
                let mut style = child_style(control, arrangement, child);
                // Only what wraps can give up some of its width.
                style.flex_shrink = (control.kind == Kind::Row && wraps(self.tree, child)).into();
                if control.kind == Kind::Grid {
                    style.grid_column = span(take_cells(child, &mut columns, &mut cells)?);
                }
                node = Some(self.node(child, style, is_mirrored)?);
            }
            children.extend(node);
            self.nodes.push((id, node));
        }
        let direction = if is_mirrored { taffy::Direction::Rtl } else { taffy::Direction::Ltr };
        let style = box_style(control, arrangement, &columns, Style { direction, ..style });
        self.taffy.new_with_children(style, &children).map_err(|error| failure(&error))
    }
}

fn box_style(
    control: &Control,
    arrangement: &Arrangement,
    columns: &[Track],
    style: Style,
) -> Style {
    if let Some((_, strip)) = control.widget.page() {
        let padding = taffy::Rect { top: length(strip + arrangement.gap.y), ..taffy::Rect::zero() };
        let (grid_template_columns, grid_template_rows) = (vec![flex(1.0)], vec![flex(1.0)]);
        return Style {
            display: Display::Grid,
            padding,
            grid_template_rows,
            grid_template_columns,
            ..style
        };
    }
    let [left, top, right, bottom] = control.common.style.padding(Sides::default()).0.map(length);
    let style = Style {
        padding: taffy::Rect { left, right, top, bottom },
        gap: Size { width: length(arrangement.gap.x), height: length(arrangement.gap.y) },
        align_items: each(arrangement.align),
        align_content: AlignContent::START,
        justify_content: together(arrangement.justify),
        ..style
    };
    if control.kind != Kind::Grid {
        return Style {
            flex_direction: if control.kind == Kind::Row {
                FlexDirection::Row
            } else {
                FlexDirection::Column
            },
            flex_wrap: if control.common.style.wrap { FlexWrap::Wrap } else { FlexWrap::NoWrap },
            ..style
        };
    }
    let track = |track: &Track| match *track {
        Track::Auto => auto(),
        Track::Fixed(width) => length(width),
        Track::Share(shares) => flex(shares),
    };
    let is_spaced =
        matches!(arrangement.justify, Alignment::Between | Alignment::Around | Alignment::Evenly);
    Style {
        display: Display::Grid,
        grid_template_columns: columns.iter().map(track).collect(),
        justify_items: each(arrangement.justify),
        justify_content: if is_spaced { style.justify_content } else { AlignContent::START },
        ..style
    }
}

/// Whether a control's width follows content that can wrap.
fn wraps(tree: &Tree, control: &Control) -> bool {
    let mut inside =
        control.children.iter().filter(|_| control.is_box()).filter_map(|&id| tree.get(id).ok());
    control.widget.fits(&control.common)[0]
        && (control.common.style.wrap || inside.any(|it| wraps(tree, it)))
}

/// Counts the cells of a grid's next child, and returns how many columns it spans. If it grows, so does
/// its last column.
fn take_cells(child: &Control, columns: &mut [Track], cells: &mut usize) -> Result<u16, Fault> {
    let extras = child.common.extras();
    let span = (usize::from(extras.more_columns) + 1).min(columns.len());
    if *cells % columns.len() + span > columns.len() {
        *cells = cells.next_multiple_of(columns.len());
    }
    *cells += span;
    if *cells > limits::GRID_CELLS {
        return Err(Fault::limit("grid cell", "10,000"));
    }
    let last = &mut columns[(*cells - 1) % columns.len()];
    if extras.grow > 0.0 && *last == Track::Auto {
        *last = Track::Share(extras.grow);
    }
    Ok(span as u16)
}

/// A control's own size, but for the sides that follow its content or are `stretched`.
fn sized(control: &Control, stretched: [bool; 2]) -> Style {
    let (size, fits) =
        (control.common.frame.own_rect().size(), control.widget.fits(&control.common));
    let [width, height] =
        [0, 1].map(|axis| if fits[axis] || stretched[axis] { auto() } else { length(size[axis]) });
    Style {
        size: Size { width, height },
        min_size: Size { width: length(0.0), height: length(0.0) },
        ..Style::default()
    }
}

fn child_style(parent: &Control, arrangement: &Arrangement, child: &Control) -> Style {
    if parent.widget.page().is_some() {
        let (align_self, justify_self) = (Some(AlignItems::STRETCH), Some(AlignItems::STRETCH));
        return Style {
            align_self,
            justify_self,
            grid_row: line(1),
            grid_column: line(1),
            ..sized(child, [true; 2])
        };
    }
    let extras = child.common.extras();
    let is_stretched = extras.align_self.unwrap_or(arrangement.align) == Alignment::Stretch;
    let fills = arrangement.justify == Alignment::Stretch;
    let stretched = match parent.kind {
        kind if kind == Kind::Row => [false, is_stretched],
        kind if kind == Kind::Column => [is_stretched, false],
        _ => [fills || extras.grow > 0.0, is_stretched],
    };
    Style {
        flex_grow: if fills && extras.grow == 0.0 { 1.0 } else { extras.grow },
        align_self: extras.align_self.map(each),
        justify_self: stretched[0].then_some(AlignItems::STRETCH),
        ..sized(child, stretched)
    }
}

/// The size that a control asks for, when it has been given a `width` or has so much `room`.
fn measure(control: &Control, width: Option<f32>, room: Option<f32>) -> Vec2 {
    let (own, fits) =
        (control.common.frame.own_rect().size(), control.widget.fits(&control.common));
    if !control.common.style.wrap || fits == [false; 2] {
        return own;
    }
    let width = width.or(if fits[0] { room } else { Some(own.x) }).map(|width| max(0.0, width));
    Vec2::select(fits.into(), control.widget.content_size(&control.common, width), own)
}

fn each(alignment: Alignment) -> AlignItems {
    match alignment {
        Alignment::Center => AlignItems::CENTER,
        Alignment::End => AlignItems::END,
        Alignment::Stretch => AlignItems::STRETCH,
        _ => AlignItems::START,
    }
}

fn together(alignment: Alignment) -> AlignContent {
    match alignment {
        Alignment::Start | Alignment::Stretch => AlignContent::START,
        Alignment::Center => AlignContent::CENTER,
        Alignment::End => AlignContent::END,
        Alignment::Between => AlignContent::SPACE_BETWEEN,
        Alignment::Around => AlignContent::SPACE_AROUND,
        Alignment::Evenly => AlignContent::SPACE_EVENLY,
    }
}
