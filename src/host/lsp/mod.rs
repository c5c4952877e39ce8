//! `gui lsp`: the Language Server Protocol on standard input and output. All that it knows of layouts
//! comes from [`anglerfish_core::gui::analysis`].

mod answers;
mod diagnostics;
mod documents;
mod lines;
mod server;
mod transport;
mod uri;

pub(super) use server::serve;
