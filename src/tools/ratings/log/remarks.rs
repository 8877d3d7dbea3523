//! What a log's owner should know about how it was read.

use crate::base::encoding::at_line;
use crate::base::{Path, Problem, Severity, Text, excerpt};
use crate::text;
use crate::tools::ratings::{Method, Rated, System, Winner, rounded};

/// Of each kind of warning, this many are spelled out.
const MOST_WARNINGS: u64 = 10;
/// A log may have rounded its ratings to whole points.
const ROUNDING: f64 = 0.51;

/// The warnings so far, and how many of each kind there might have been.
pub(super) struct Remarks {
    method: Method,
    /// What the file calls the two ratings and the points moved.
    titles: [String; 3],
    warnings: Vec<Problem>,
    respellings: u64,
    skipped: u64,
    pub disagreements: u64,
    /// The systems that would have moved what every row says was moved.
    follows: Vec<System>,
}

impl Remarks {
    pub fn new(method: Method, titles: [String; 3]) -> Self {
        let (warnings, respellings, skipped, disagreements) = Default::default();
        let follows = vec![System::Elo, System::Stepped];
        Self { method, titles, warnings, respellings, skipped, disagreements, follows }
    }

    /// `name` was taken for the player who was `first` spelled so.
    pub(crate) fn respelled(&mut self, line: u32, name: &str, first: &str) {
        if name != first && self.respellings < MOST_WARNINGS {
            let (name, first) = (excerpt(name), excerpt(first));
            self.respellings += 1;
            self.warn(
                line,
                text!(
                    "「{name}」は「{first}」と同じプレイヤーとして数えます",
                    "\"{name}\" is counted as \"{first}\""
                ),
            );
        }
    }

    /// A row holds no game, for this reason.
    pub fn skipped(&mut self, line: u32, why: Text) {
        self.skipped += 1;
        if self.skipped <= MOST_WARNINGS {
            self.warn(
                line,
                text!("{why}ので、試合として数えません", "{why}, so this is no game", why),
            );
        }
    }

    /// Holds the two logged ratings and the points moved against the recomputed ones.
    pub fn compare(&mut self, line: u32, game: &Rated, logged: [Option<f64>; 3]) {
        let method = self.method;
        if method.system == System::Fit {
            return;
        } else if let [Some(first), Some(second), Some(moved)] = logged {
            let sign = if game.winner == Winner::Second { -1.0 } else { 1.0 };
            self.follows.retain(|&system| {
                Method { system, ..method }.points(first - second, game.winner) == sign * moved
            });
        } else {
            self.follows.clear();
        }
        let computed = [game.before[0], game.before[1], game.moving_rating()];
        let differs =
            |&at: &usize| logged[at].is_some_and(|it| (it - computed[at]).abs() > ROUNDING);
        let Some(at) = (0..3).find(differs) else { return };
        self.disagreements += 1;
        if self.disagreements <= MOST_WARNINGS {
            let column = &self.titles[at];
            let (logged, computed) = (logged[at].unwrap_or_default(), rounded(computed[at], 10.0));
            self.warn(
                line,
                text!(
                    "{column} は {logged} と記録されていますが、計算し直すと {computed} です",
                    "the log has {logged} for {column}, but it works out as {computed}"
                ),
            );
        }
    }

    fn warn(&mut self, line: u32, message: Text) {
        self.warnings.push(Problem { severity: Severity::Warning, ..at_line(line, message) });
    }

    /// The warnings by their lines, and then those about the whole log.
    pub fn finish(mut self) -> Vec<Problem> {
        self.warnings.sort_by_key(|warning| warning.line);
        let (rows, skipped) = (self.disagreements, self.skipped);
        let mut remark = |message| self.warnings.push(Problem::warning(Path::default(), message));
        if skipped > MOST_WARNINGS {
            remark(text!(
                "試合として数えなかった行は全部で {skipped} 行です",
                "{skipped} rows in all hold no game"
            ));
        }
        if rows > MOST_WARNINGS {
            remark(text!(
                "記録と合わない行は全部で {rows} 行です。計算し直した値を使います",
                "{rows} rows disagree in all; the recomputed ratings are used"
            ));
        }
        if rows > 0
            && !self.follows.contains(&self.method.system)
            && let Some(&other) = self.follows.first()
        {
            let (label, name) =
                (other.label(), if other == System::Elo { "elo" } else { "stepped" });
            remark(text!(
                "この記録の点の動きは{label}（{name}）と合っています",
                "the points in this log follow {label}; choose the system \"{name}\" to match them",
                label
            ));
        }
        self.warnings
    }
}
