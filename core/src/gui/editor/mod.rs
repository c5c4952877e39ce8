//! The drag-and-drop editor. `docs/editor.md` is its manual.
//!
//! ```text
//! input -> command or gesture -> edit -> text -> scene -> panes -> values for editor.gui, and marks
//! ```
//!
//! Invariant: the text is the only source of truth. Every edit, at every step of a drag, is made to
//! the text and evaluated again, and one that would break the layout is refused.
//!
//! Invariant: under the kit rules of the first release it runs `first.gui`, and no newer key or gesture does
//! anything, since a replay of an app that holds an editor hashes all of it.
//!
//! Each module imports only from the rows below its own.
//!
//! | Module | Job |
//! |---|---|
//! | `app` | [`Editor`], the public type |
//! | `routing` | Who gets each event |
//! | `actions` | What the interface's actions mean |
//! | `workspace` | Holds the parts, and performs commands on them |
//! | `changes` | The commands with an argument that change only the document |
//! | `panes` | What each part of the interface shows, and what its actions do |
//! | `file`, `recovery`, `keys`, `gesture` | Saving and reloading; unsaved work; who gets a key; presses, drags and clicks |
//! | `prompt` | Menus and questions |
//! | `command` | All that a key, a button or a menu can ask for |
//! | `operations`, `fields` | The commands that need only the document; what the inspector edits |
//! | `document` | The text being edited, with its selection, undo history and preview |
//! | `edit` | What the user means, as splices |
//! | `scene` | What one version of the text evaluates to |
//! | `text`, `interface`, `viewport`, `status`, `library`, `path` | Splices; the editor's own screen; zoom and pan; the last message; the files on offer; file names |

mod actions;
mod app;
mod changes;
mod command;
mod document;
mod edit;
mod fields;
mod file;
mod gesture;
mod interface;
mod keys;
mod library;
mod operations;
mod panes;
mod path;
mod prompt;
mod recovery;
mod routing;
mod scene;
mod status;
mod text;
mod viewport;
mod workspace;

pub use app::Editor;
