//! The limits of the layout language. Past one, the work stops with an error that names it.

/// Bytes of source in a layout, its includes counted in.
pub const SOURCE_BYTES: usize = 4 << 20;
/// Levels of brackets in the source, of lists in a list, and of controls in a control.
pub const NESTING: usize = 256;
/// Functions running inside one another.
pub const CALL_DEPTH: usize = 256;
/// Evaluation steps in one call. Work on a long string or list counts as many steps.
pub const STEPS: usize = 10_000_000;
/// Controls on one screen. Pending timers, watchers and actions have the same limit.
pub const CONTROLS: usize = 100_000;
/// Bytes in one string.
pub const STRING_BYTES: usize = 1 << 20;
/// Items in one list, those of the lists inside it counted in.
pub const LIST_ITEMS: usize = 1 << 20;
/// Bytes that a screen holds at one time: in values, controls, timers and waiting actions. A string
/// or list counts once for each place that holds it.
pub const STORED_BYTES: usize = 256 << 20;
/// The size of any number that a control holds, such as a coordinate.
pub const MAGNITUDE: f64 = 1e9;
/// Frames in a `.dml` list.
pub const FRAMES: usize = 100_000;
/// Rows, columns, grids and tabs directly inside one another.
pub const BOX_NESTING: usize = 32;
/// Children of one grid, each counted as the columns that it spans.
pub const GRID_CELLS: usize = 10_000;
/// Columns of one grid.
pub const GRID_COLUMNS: usize = 100;
/// Bytes in a theme file.
pub const THEME_BYTES: usize = 256 << 10;
/// Named styles in a theme.
pub const STYLES: usize = 256;
/// Bytes of all of a layout's Fluent files.
pub const TRANSLATION_BYTES: usize = 16 << 20;
/// Errors reported at one time.
pub const ERRORS: usize = 20;
