//! The tool controls, as the list of kinds sees them.
//!
//! In a build without them, each is a `Group` here. Nothing then clones, drops, hashes or calls their own
//! types, and so the linker drops all their code. The compiler of layouts refuses to make one.

pub(super) use super::code_field::SPEC as CODE_FIELD;
pub(super) use super::menu::SPEC as MENU;
pub(super) use super::splitter::SPEC as SPLITTER;
pub(super) use super::tree_view::SPEC as TREE;
use super::{code_field, group, menu, splitter, tree_view};
use crate::gui::left_out;

pub(super) type CodeField = IfKept<code_field::CodeField>;
pub(super) type Menu = IfKept<menu::Menu>;
pub(super) type Splitter = IfKept<splitter::Splitter>;
pub(super) type TreeView = IfKept<tree_view::TreeView>;

type IfKept<W> = <LeftOut<{ left_out::TOOL_CONTROLS }> as Choose<W>>::Widget;

pub(crate) struct LeftOut<const IS_LEFT_OUT: bool>;

pub(crate) trait Choose<W> {
    type Widget;
}

impl<W> Choose<W> for LeftOut<false> {
    type Widget = W;
}

impl<W> Choose<W> for LeftOut<true> {
    type Widget = group::Group;
}
