//! What an evaluation shows.

use serde::Serialize;

use super::{
    BlockUse, Cell, Counts, Difference, LossKind, Rate, Schedule, Seeds, Sheet, Tally, Verdict,
};
use crate::base::Text;
use crate::text;

/// The results of an evaluation, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Results {
    /// The version of the model that played the matches.
    pub model: u32,
    /// The seeds.
    pub seeds: Seeds,
    /// How many matches have been played.
    pub matches: u64,
    /// How many there are in all.
    pub planned: u64,
    /// The opponents that were left out for being the same as a candidate.
    pub skipped: Vec<Text>,
    /// How each candidate did.
    pub candidates: Vec<Standing>,
}

/// How one candidate did. Its figures are `None` until there is a match to take them from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Standing {
    /// The candidate's name.
    pub name: Text,
    /// Its mean win rate, over the seeds on which every match has been played.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub mean: Option<f64>,
    /// The mean's error, from the per-seed means.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub standard_error: Option<f64>,
    /// The mean's 95% interval.
    #[cfg_attr(feature = "typescript", tsify(type = "[number, number] | null"))]
    pub interval: Option<[f64; 2]>,
    /// Its lowest win rate against one opponent.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub minimum: Option<f64>,
    /// That opponent; of several, the first.
    #[cfg_attr(feature = "typescript", tsify(type = "Text | null"))]
    pub minimum_opponent: Option<Text>,
    /// Its mean less the first candidate's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
    /// How it did against each opponent that it met.
    pub opponents: Vec<Against>,
    /// With details: how its losses came about, the commonest way first.
    pub losses: Vec<LossKind>,
    /// With details: how often it chose each block.
    pub blocks: Vec<BlockUse>,
}

/// How a candidate did against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Against {
    /// The opponent's name.
    pub name: Text,
    /// Its place among the opponents that were given, the skipped ones too.
    pub index: usize,
    /// The candidate's wins, draws and losses.
    #[serde(flatten)]
    pub counts: Counts,
    /// The candidate's win rate.
    #[serde(flatten)]
    pub rate: Rate,
    /// That rate less the first candidate's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
}

impl Difference {
    /// What it says of the win rate, in a word or two.
    pub fn label(self) -> Text {
        match self.verdict {
            Verdict::Better => text!("高い", "higher"),
            Verdict::Worse => text!("低い", "lower"),
            Verdict::TooClose if self.interval == [0.0; 2] => text!("同じ", "equal"),
            Verdict::TooClose => text!("誤差の範囲", "within the error"),
        }
    }
}

impl Results {
    /// How far `tally` of `schedule` has come, without any candidate.
    pub(crate) fn so_far(schedule: &Schedule, tally: &Tally, skipped: &[Text]) -> Self {
        Self {
            model: schedule.model(),
            seeds: schedule.seeds,
            matches: tally.matches(),
            planned: schedule.matches(),
            skipped: skipped.to_vec(),
            candidates: Vec::new(),
        }
    }

    /// For each candidate, a row for each opponent and one for the mean.
    pub fn sheet(&self) -> Sheet {
        let mut titles = vec![text!("作戦", "Strategy"), text!("相手", "Opponent")];
        titles.extend(Sheet::rate_titles());
        if self.candidates.len() > 1 {
            titles.extend([
                text!("勝率の差", "Difference"),
                text!("差の標準誤差", "Standard error of the difference"),
                text!("判定", "Verdict"),
            ]);
        }
        let mut sheet = Sheet::new(titles);
        for standing in &self.candidates {
            let mut add = |opponent: &Text, counts, rate, difference: Option<Difference>| {
                let compared = difference.into_iter().flat_map(|it| {
                    [it.change.into(), it.standard_error.into(), Cell::from(&it.label())]
                });
                let names = [&standing.name, opponent].map(Cell::from);
                sheet.add(names.into_iter().chain(Sheet::rate_cells(counts, rate)).chain(compared));
            };
            for row in standing.opponents.iter().filter(|row| row.counts.matches() > 0) {
                add(&row.name, row.counts, row.rate, row.difference);
            }
            if let Some(mean) = standing.mean_rate() {
                let counts = standing.opponents.iter().map(|row| row.counts).sum();
                add(&text!("（平均）", "(mean)"), counts, mean, standing.difference);
            }
        }
        sheet
    }
}

impl Standing {
    /// The mean with its error and its interval.
    pub fn mean_rate(&self) -> Option<Rate> {
        let (rate, standard_error) = self.mean.zip(self.standard_error)?;
        Some(Rate { rate, standard_error, interval: self.interval? })
    }
}
