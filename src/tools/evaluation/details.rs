//! How a subject lost, and which of its blocks it used.

use serde::{Deserialize, Serialize};

use crate::base::{Seed, Side, Text};
use crate::files::{GameId, Strategy};
use crate::language::actions;
use crate::play::Outcome;

/// The sums of some matches of one fixture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Details {
    /// How often each action block was chosen, and lastly how often none was doable.
    pub decisions: Vec<u64>,
    /// The matches in which those were counted.
    pub counted: u64,
    /// In the order of their `decided_by`.
    losses: Vec<Losses>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Losses {
    decided_by: String,
    /// The lowest seed, and the ruling of its match.
    first: (Seed, Text),
    count: u64,
    end_ms: u64,
    /// The subject's and the opponent's.
    score: [i64; 2],
}

/// The losses that one step of the rules decided.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LossKind {
    /// The step's name, as in a match's result.
    pub decided_by: String,
    /// Why the opponent won.
    pub ruling: Text,
    /// How many there were.
    pub count: u64,
    /// When they ended, on average.
    pub end_ms: f64,
    /// The subject's and the opponent's mean scores.
    pub score: [f64; 2],
    /// The place in the standing's `opponents` of the one that caused most of them.
    pub opponent: usize,
    /// The first seed on which that one did.
    pub seed: Seed,
}

/// How often a block was the one that a decision chose, on the first 1,000 seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockUse {
    /// Its place in the file; none for the decisions at which no block was doable.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub path: Option<String>,
    /// The decisions in all.
    pub count: u64,
    /// The decisions in an average match.
    pub per_match: f64,
    /// Its share of all decisions.
    pub share: f64,
}

impl Details {
    /// Counts a match if the subject, which was `side`, lost it.
    pub fn note(&mut self, game: GameId, seed: Seed, side: Side, outcome: &Outcome) {
        if outcome.winner != Some(side.foe()) {
            return;
        }
        let losses = self.kind(outcome.decided_by, || (seed, game.ruling(outcome)));
        let score = [side, side.foe()].map(|side| outcome.score[side].into());
        losses.add(1, outcome.end_ms.0.into(), score);
    }

    /// Adds the sums of other matches.
    pub fn add(&mut self, other: &Self) {
        self.counted += other.counted;
        self.decisions.resize(self.decisions.len().max(other.decisions.len()), 0);
        for (sum, more) in self.decisions.iter_mut().zip(&other.decisions) {
            *sum += more;
        }
        for more in &other.losses {
            let losses = self.kind(&more.decided_by, || more.first.clone());
            losses.add(more.count, more.end_ms, more.score);
            if more.first.0 < losses.first.0 {
                losses.first = more.first.clone();
            }
        }
    }

    fn kind(&mut self, decided_by: &str, first: impl FnOnce() -> (Seed, Text)) -> &mut Losses {
        let found =
            self.losses.binary_search_by(|losses| losses.decided_by.as_str().cmp(decided_by));
        let index = found.unwrap_or_else(|index| {
            let (decided_by, first) = (decided_by.to_owned(), first());
            let none = Losses { decided_by, first, count: 0, end_ms: 0, score: [0; 2] };
            self.losses.insert(index, none);
            index
        });
        &mut self.losses[index]
    }

    fn sum(by_opponent: &[Self]) -> Self {
        let mut sum = Self::default();
        by_opponent.iter().for_each(|details| sum.add(details));
        sum
    }
}

impl Losses {
    fn add(&mut self, count: u64, end_ms: u64, score: [i64; 2]) {
        self.count += count;
        self.end_ms += end_ms;
        self.score = [0, 1].map(|side| self.score[side] + score[side]);
    }
}

/// The kinds of a subject's losses, the commonest first.
pub(super) fn loss_kinds(by_opponent: &[Details]) -> Vec<LossKind> {
    let kind = |all: &Losses| {
        let caused = by_opponent.iter().enumerate().filter_map(|(opponent, details)| {
            Some((opponent, details.losses.iter().find(|its| its.decided_by == all.decided_by)?))
        });
        let (opponent, most) = caused.rev().max_by_key(|(_, losses)| losses.count)?;
        Some(LossKind {
            decided_by: all.decided_by.clone(),
            ruling: most.first.1.clone(),
            count: all.count,
            end_ms: all.end_ms as f64 / all.count as f64,
            score: all.score.map(|score| score as f64 / all.count as f64),
            opponent,
            seed: most.first.0,
        })
    };
    let mut kinds: Vec<_> = Details::sum(by_opponent).losses.iter().filter_map(kind).collect();
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.count));
    kinds
}

/// The use of each enabled action block of `subject`, from the top.
pub(super) fn block_uses(subject: &Strategy, by_opponent: &[Details]) -> Vec<BlockUse> {
    let Details { decisions, counted, .. } = Details::sum(by_opponent);
    let all = decisions.iter().sum::<u64>().max(1) as f64;
    let paths = actions(subject.blocks()).into_iter().map(|(path, _)| Some(path.to_string()));
    let used = |(path, count)| {
        let times = count as f64;
        BlockUse { path, count, per_match: times / counted as f64, share: times / all }
    };
    paths.chain([None]).zip(decisions).map(used).collect()
}
