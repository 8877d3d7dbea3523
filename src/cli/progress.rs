//! The progress bar on standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::work::Progress;

use crate::console::Console;

/// A bar that is drawn only on a terminal, and wiped when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    /// A bar that counts `units`.
    pub fn new(units: &Text, console: &Console) -> Self {
        let (units, left) = (console.words(units), console.words(&text!("残り", "left:")));
        Self::styled(&format!("{{wide_bar}} {{human_pos}}/{{human_len}} {units}  {left} {{eta}}"))
    }

    /// A bar that counts matches.
    pub fn of_matches(console: &Console) -> Self {
        Self::new(&text!("試合", "matches"), console)
    }

    /// A line of news, for work whose length is not known.
    pub fn open_ended() -> Self {
        Self::styled("{wide_msg}")
    }

    fn styled(template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("a well-formed template");
        Self(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Sets the line of [`Bar::open_ended`].
    pub fn show(&self, news: String) {
        self.0.set_message(news);
    }

    /// Clears the way for `speak` to write a line.
    pub fn aside(&self, speak: impl FnOnce()) {
        self.0.suspend(speak);
    }

    /// Shows `progress`, and gives it back.
    pub fn follow(&self, progress: Progress) -> Progress {
        let is_first = self.0.length().is_none();
        if self.0.length() != Some(progress.planned) {
            self.0.set_length(progress.planned);
        }
        self.0.set_position(progress.done);
        // What an earlier run has done says nothing of this one's speed.
        if is_first {
            self.0.reset_eta();
        }
        progress
    }
}
