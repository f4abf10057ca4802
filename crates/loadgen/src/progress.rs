//! Progress bars, drawn on standard error when it is a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const REDRAWS_A_SECOND: u8 = 4;

/// The bar disappears when dropped.
pub fn bar(label: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>24} [{bar:30}] {percent:>3}% {msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let target = ProgressDrawTarget::stderr_with_hz(REDRAWS_A_SECOND);
    ProgressBar::with_draw_target(Some(steps as u64), target)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}
