//! The designs in the order of their trees' results.

use serde::Serialize;

use super::course::{chosen_designs, matches_a_design};
use super::evolution::size;
use super::scores::Scores;
use super::{Account, SearchRequest};
use crate::base::Text;
use crate::files::Strategy;
use crate::text;
use crate::tools::evaluation::{Cell, Rate, Sheet, Verdict};

/// A tree for each design, the best first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DesignRanking {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// The budget of each design's search.
    pub matches_each: u64,
    /// The opponents that all designs met.
    pub opponents: Vec<Text>,
    /// The places.
    pub ranking: Vec<DesignPlace>,
}

/// One design's place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DesignPlace {
    /// From 1; of equal means, the lower number comes first.
    pub rank: usize,
    /// The design's number.
    pub number: usize,
    /// Its name in files and arguments.
    pub design: String,
    /// Its name for people.
    pub title: Text,
    /// Its tree's mean win rate.
    pub mean: f64,
    /// The mean's error. It covers the luck of the matches, not that of the search.
    pub standard_error: f64,
    /// The mean's 95% interval.
    pub interval: [f64; 2],
    /// The lowest win rate against one opponent.
    pub minimum: f64,
    /// That opponent.
    pub minimum_opponent: Text,
    /// The win rate against each opponent.
    pub rates: Vec<f64>,
    /// The other ranks whose means cannot be told from this one, seed by seed, at 95%.
    pub tied_with: Vec<usize>,
    /// How many actions and `if`s the tree has.
    pub blocks: usize,
    /// The tree, with the design as its robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

impl DesignRanking {
    pub(super) fn of(
        account: Account,
        request: &SearchRequest,
        found: &[(Strategy, Scores)],
    ) -> Self {
        let mut order: Vec<_> = chosen_designs(request).into_iter().zip(found).collect();
        order.sort_by(|(_, (_, a)), (_, (_, b))| b.mean().rate.total_cmp(&a.mean().rate));
        let mut ranking = Vec::new();
        for (index, (design, (tree, scores))) in order.iter().enumerate() {
            let is_tied = |other: &usize| {
                let (_, (_, theirs)) = &order[*other];
                *other != index && scores.less(theirs).verdict == Verdict::TooClose
            };
            let (measured, number) = (scores.measured(&request.opponents), design.number);
            let command = account.command.as_deref().map(|all| alone(all, number));
            let own = Account { command, ..account.clone() };
            let title = &design.title;
            let name = text!("{title} の決定木", "Tree for {title}", title);
            ranking.push(DesignPlace {
                rank: index + 1,
                number,
                design: design.name.clone(),
                title: title.clone(),
                mean: measured.mean,
                standard_error: measured.standard_error,
                interval: measured.interval,
                minimum: measured.minimum,
                rates: scores.rates(),
                tied_with: (0..order.len()).filter(is_tied).map(|other| other + 1).collect(),
                blocks: size(tree.blocks()),
                strategy: own.labelled(tree, name, account.summary(&measured)),
                minimum_opponent: measured.minimum_opponent,
            });
        }
        let opponents = request.opponents.iter().map(Strategy::title).collect();
        Self { account, matches_each: matches_a_design(request), opponents, ranking }
    }

    /// A row for each place.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(vec![
            text!("順位", "Rank"),
            text!("番号", "Number"),
            text!("設計", "Design"),
            text!("平均", "Mean"),
            text!("標準誤差", "Standard error"),
            text!("最低", "Minimum"),
            text!("最低の相手", "Hardest opponent"),
            text!("区別できない順位", "Cannot be told from"),
        ]);
        for place in &self.ranking {
            sheet.add([
                Cell::Count(place.rank as u64),
                Cell::Count(place.number as u64),
                Cell::from(&place.title),
                place.mean.into(),
                place.standard_error.into(),
                place.minimum.into(),
                Cell::from(&place.minimum_opponent),
                Cell::from(&place.ties_in_words()),
            ]);
        }
        sheet
    }
}

impl DesignPlace {
    /// The mean with its error and its interval.
    pub fn rate(&self) -> Rate {
        Rate { rate: self.mean, standard_error: self.standard_error, interval: self.interval }
    }

    /// The ranks that it cannot be told from, with runs drawn together: `3, 5–8`.
    pub fn ties_in_words(&self) -> Text {
        let runs = self.tied_with.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => text!("{first}〜{last}", "{first}–{last}"),
            _ => Text::same(run[0].to_string()),
        });
        Text::join(&runs.collect::<Vec<_>>(), &text!("、", ", "))
    }
}

/// The command that makes only design `number` of those that `command` makes.
fn alone(command: &str, number: usize) -> String {
    let all = command.rsplit_once(" --designs ").map_or(command, |(all, _)| all);
    format!("{all} --designs {number}")
}
