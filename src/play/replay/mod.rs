//! A played match that can be looked at, and explained, at any moment.

mod decision;
mod film;
mod log;
mod picture;
mod prompt;
mod summary;

pub use decision::BlockState;
pub(crate) use decision::Decision;
pub(crate) use film::{Film, Mentioned, Story, film};
pub use log::{LogKind, LogRow};
pub(crate) use prompt::Order;
use serde::Serialize;

use super::{Record, Report, ScorePart};
use crate::base::{Millis, Path, Side, Text};
use crate::language::Block;
use crate::text;

/// A played match.
pub struct Replay {
    film: Box<dyn Film>,
    record: Record,
    pub(crate) names: [Text; 2],
    /// Each side's blocks, and then any that it switched to, each with its first moment.
    plans: [Vec<(Millis, Vec<Block>)>; 2],
}

/// A match at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment {
    /// What the clock shows.
    pub clock: String,
    /// Red's and blue's scores.
    pub score: [i32; 2],
    /// Whether the match has ended.
    pub over: bool,
    /// What the scores are made of.
    pub breakdown: Vec<ScorePart>,
    /// Each side's latest decision.
    #[cfg_attr(feature = "typescript", tsify(type = "[Decision | null, Decision | null]"))]
    pub decisions: [Option<Decision>; 2],
}

impl Replay {
    pub(crate) fn new(
        film: Box<dyn Film>,
        record: Record,
        mut names: [Text; 2],
        blocks: [Vec<Block>; 2],
    ) -> Self {
        for side in Side::BOTH.into_iter().filter(|&side| record.was_taken_over(side)) {
            let decisions = film.story().decisions.iter();
            let mut own = decisions.filter(|decided| decided.side == side);
            let strategy = &names[side];
            names[side] = if own.all(|decided| record.is_by_hand(side, decided.ms)) {
                text!("手動操作", "By hand")
            } else {
                text!("{strategy}＋手動", "{strategy} + by hand", strategy)
            };
        }
        let mut plans = blocks.map(|own| vec![(Millis::ZERO, own)]);
        for side in Side::BOTH {
            plans[side].extend(record.plans(side, film.catalogue()));
            if plans[side].len() > 1 {
                let name = &names[side];
                names[side] = text!("{name}＋別の手順", "{name} + another line", name);
            }
        }
        Self { film, record, names, plans }
    }

    /// The names of red's and blue's strategies.
    pub fn names(&self) -> &[Text; 2] {
        &self.names
    }

    /// Its result, events and hash.
    pub fn report(&self) -> &Report {
        &self.story().report
    }

    /// How long it lasts.
    pub fn duration(&self) -> Millis {
        self.story().frames.last().map_or(Millis::ZERO, |frame| frame.ms)
    }

    /// Who won, and the step that decided it.
    pub fn result(&self) -> Text {
        let Some(ruling) = &self.story().ruling else {
            return text!("試合の途中", "Not finished yet");
        };
        match self.report().outcome.winner.map(Side::label) {
            Some(winner) => {
                text!("{winner}の勝ち（{ruling}）", "{winner} wins ({ruling})", winner, ruling)
            }
            None => text!("引き分け（{ruling}）", "Draw ({ruling})", ruling),
        }
    }

    /// What the clock shows at `ms`.
    pub fn clock(&self, ms: Millis) -> String {
        self.film.clock(self.frame_at(ms), ms.min(self.duration()))
    }

    /// The scores at `ms`.
    pub fn score(&self, ms: Millis) -> [i32; 2] {
        self.story().frames[self.frame_at(ms)].score
    }

    /// The match at `ms`, with what happens in that very ms.
    pub fn at(&self, ms: Millis) -> Moment {
        let decisions = &self.story().decisions;
        let made = &decisions[..decisions.partition_point(|decision| decision.ms <= ms)];
        let latest = |side| made.iter().rposition(|decision| decision.side == side);
        Moment {
            clock: self.clock(ms),
            score: self.score(ms),
            over: ms >= self.duration() && !self.is_waiting(),
            breakdown: self.film.breakdown(self.frame_at(ms)),
            decisions: Side::BOTH.map(|side| latest(side).map(|index| self.decision(index))),
        }
    }

    /// The block that `side` last chose by `ms`; none if a person decided, or no block was doable.
    pub(crate) fn chosen(&self, side: Side, ms: Millis) -> Option<Path> {
        let notes = self.at(ms).decisions[side].take()?.blocks;
        notes.into_iter().find(|note| note.state == BlockState::Chosen).map(|note| note.path)
    }

    /// Whether a person made the decision of `side` at `ms`.
    pub(crate) fn is_by_hand(&self, side: Side, ms: Millis) -> bool {
        self.record.is_by_hand(side, ms)
    }

    /// The blocks that `side` plays by at `ms`, and since when.
    fn blocks_at(&self, side: Side, ms: Millis) -> (&[Block], Millis) {
        let plans = &self.plans[side];
        let (since, blocks) = &plans[plans.partition_point(|(since, _)| *since <= ms) - 1];
        (blocks, *since)
    }

    fn story(&self) -> &Story {
        self.film.story()
    }

    fn frame_at(&self, ms: Millis) -> usize {
        self.story().frames.partition_point(|frame| frame.ms <= ms).saturating_sub(1)
    }
}
