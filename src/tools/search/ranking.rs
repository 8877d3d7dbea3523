//! The designs in the order of their trees' results.

use std::collections::BTreeMap;

use serde::Serialize;

use super::advising::{Advising, Seats};
use super::course::{chosen_designs, matches_a_design};
use super::{Account, Advice, SearchRequest, verdict};
use crate::base::Text;
use crate::files::Strategy;
use crate::language::size;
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
    /// The opponents that all designs met: each other, unless some were named.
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
    /// Its trees' mean win rate, over the readings of the open rule.
    pub mean: f64,
    /// The mean's error. It covers the luck of the matches and of the search.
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
    /// Its first tree's mean against the standard strategies.
    pub standard: f64,
    /// Its tree for each reading.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, DesignTree>"))]
    pub readings: BTreeMap<String, DesignTree>,
    /// How many actions and `if`s the first tree has.
    pub blocks: usize,
    /// That tree, with the design as its robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

/// One design under one reading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DesignTree {
    /// Its win rate.
    pub rate: f64,
    /// The 95% interval.
    pub interval: [f64; 2],
    /// The tree, with the design as its robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

impl DesignRanking {
    pub(super) fn of(account: Account, request: &SearchRequest, advising: &Advising) -> Self {
        let (seats, designs) =
            (Seats::of(request).expect("it was admitted"), chosen_designs(request));
        let (standings, standard) =
            (Advice::standings(advising, &seats), advising.probes.as_deref().unwrap_or_default());
        let opponents: Vec<_> = match seats.are_a_league() {
            true => designs.iter().map(|design| design.title.clone()).collect(),
            false => seats.unseen()[0].opponents.iter().map(Strategy::title).collect(),
        };
        let order = standings.order(None);
        let place = |(index, &at): (usize, &usize)| {
            let (design, rate, rates) =
                (&designs[at], standings.rate(at, None), standings.scores(at, None).rates());
            let tree = |(reading, its): (usize, _)| {
                let (Rate { rate, interval, .. }, rule, title) =
                    (standings.rate(at, Some(reading)), verdict::rule(its), &design.title);
                let name = text!("{title} の決定木", "Tree for {title}", title);
                let (percent, count) = (format!("{:.1}", 100.0 * rate), opponents.len());
                let notes = text!(
                    "{rule}で、順位表の相手 {count} 台に対して平均 {percent}% です。",
                    "If removed sakura are {rule}, it averages {percent}% against the ranking's {count} opponents.",
                    rule
                );
                let strategy = account.labelled(
                    &advising.measured[at * seats.readings.len() + reading].0,
                    name,
                    notes,
                );
                (
                    seats.readings[reading].choice.name.clone(),
                    DesignTree { rate, interval, strategy },
                )
            };
            let trees: Vec<_> = seats.readings.iter().enumerate().map(tree).collect();
            let is_tied = |rank: &usize| {
                *rank != index
                    && standings.gain(at, order[*rank], None).verdict == Verdict::TooClose
            };
            let (minimum, hardest) = rates
                .iter()
                .zip(&opponents)
                .min_by(|a, b| a.0.total_cmp(b.0))
                .expect("it met someone");
            DesignPlace {
                rank: index + 1,
                number: design.number,
                design: design.name.clone(),
                title: design.title.clone(),
                mean: rate.rate,
                standard_error: rate.standard_error,
                interval: rate.interval,
                minimum: *minimum,
                minimum_opponent: hardest.clone(),
                tied_with: (0..order.len()).filter(is_tied).map(|rank| rank + 1).collect(),
                standard: standard[at].mean().rate,
                blocks: size(trees[0].1.strategy.blocks()),
                strategy: trees[0].1.strategy.clone(),
                readings: trees.into_iter().collect(),
                rates,
            }
        };
        let ranking = order.iter().enumerate().map(place).collect();
        Self { account, matches_each: matches_a_design(request), opponents, ranking }
    }

    /// A row for each place.
    pub fn sheet(&self) -> Sheet {
        let mut titles = vec![
            text!("順位", "Rank"),
            text!("番号", "Number"),
            text!("設計", "Design"),
            text!("平均", "Mean"),
            text!("標準誤差", "Standard error"),
            text!("最低", "Minimum"),
            text!("最低の相手", "Hardest opponent"),
            text!("区別できない順位", "Cannot be told from"),
            text!("標準の相手に対する勝率", "Against standard"),
        ];
        titles
            .extend(self.ranking.iter().take(1).flat_map(|it| it.readings.keys()).map(Text::same));
        let mut sheet = Sheet::new(titles);
        for place in &self.ranking {
            let cells = [
                Cell::Count(place.rank as u64),
                Cell::Count(place.number as u64),
                Cell::from(&place.title),
                place.mean.into(),
                place.standard_error.into(),
                place.minimum.into(),
                Cell::from(&place.minimum_opponent),
                Cell::from(&place.ties_in_words()),
                place.standard.into(),
            ];
            sheet.add(cells.into_iter().chain(place.readings.values().map(|it| it.rate.into())));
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
