//! The progress bar.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar that is drawn only when standard error is a terminal.
pub(super) fn bar(task: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_message(task)
}
