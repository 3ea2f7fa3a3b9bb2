//! Progress bars. They show on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Such as "3/10 games".
pub fn counting(length: u32, of: &'static str) -> ProgressBar {
    bar(length, "{bar:40} {pos}/{len} {msg}").with_message(of)
}

/// From 0 to 100, with room for a message.
pub fn percent() -> ProgressBar {
    bar(100, "{bar:20} {pos}% {msg}")
}

fn bar(length: u32, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is right");
    ProgressBar::new(length.into()).with_style(style).with_finish(ProgressFinish::AndClear)
}
