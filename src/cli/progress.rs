//! The progress bar on standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sakusen::base::Text;
use sakusen::text;

use crate::console::Console;

/// A bar that is drawn only on a terminal, and wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar for `total` of some `units`.
    pub fn new(total: u64, units: &Text, console: &Console) -> Self {
        let (units, left) = (console.words(units), console.words(&text!("残り", "left:")));
        let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {units}  {left} {{eta}}");
        let style = ProgressStyle::with_template(&template).expect("a well-formed template");
        Self(ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// A bar for `total` matches.
    pub fn of_matches(total: u64, console: &Console) -> Self {
        Self::new(total, &text!("試合", "matches"), console)
    }

    /// A line of news, for work whose length is not known.
    pub fn open_ended() -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("a well-formed template");
        Self(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Sets the line of [`Progress::open_ended`].
    pub fn show(&self, news: String) {
        self.0.set_message(news);
    }

    /// Clears the way for `speak` to write a line.
    pub fn aside(&self, speak: impl FnOnce()) {
        self.0.suspend(speak);
    }

    /// Counts some more as done.
    pub fn advance(&self, more: u64) {
        self.0.inc(more);
    }
}
