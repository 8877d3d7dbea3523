//! What a finished search has found.

use crate::language::models::Models;
use serde::Serialize;

use super::brief::Brief;
use super::coevolution::{Coevolution, WORTH_PLAYING};
use super::course::Course;
use super::evolution::Evolution;
use super::knobs::Knobs;
use super::scores::Scores;
use super::{
    Adapted, Advice, Appraisal, Change, DesignRanking, Goal, Measured, SearchKind, SearchRequest,
    best_mix,
};
use crate::base::Text;
use crate::files::rivals::Rivals;
use crate::files::{Strategy, StrategyFile};
use crate::language::size;
use crate::text;
use crate::tools::evaluation::{Difference, Rate, Seeds, Verdict};

/// What a search found. Every figure is measured on seeds that it never used.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "search", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is the findings of the search of its name")]
#[allow(clippy::large_enum_variant, reason = "a search makes one")]
pub enum SearchFindings {
    Tree(FoundTree),
    Tune(Tuning),
    Coevolve(Coevolved),
    Designs(DesignRanking),
    Advise(Advice),
    Adapt(Adapted),
    Rivals(Rivals),
    Appraise(Appraised),
}

/// What a strategy is worth against the rivals that are set aside.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Appraised {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// By reading of the open rule.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, RivalRate>"))]
    pub rivals: Appraisal,
    /// The same in a sentence.
    pub text: Text,
}

/// How some findings came about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Account {
    /// The version of the model that played the matches.
    pub model: u32,
    /// How many matches the search played, without the measuring.
    pub matches: u64,
    /// The seeds of the measuring.
    pub seeds: Seeds,
    /// The command that makes them again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

/// A decision tree with its results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundTree {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// How it did.
    #[serde(flatten)]
    pub measured: Measured,
    /// In the robot contest, how it does against the rivals that are set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, RivalRate>"))]
    pub rivals: Option<Appraisal>,
    /// How many actions and `if`s it has.
    pub blocks: usize,
    /// The tree.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

/// Other numbers for a strategy's blocks, to be reviewed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tuning {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// Whether the changes were shown to be a gain.
    pub improved: bool,
    /// The best changes that were found.
    pub changes: Vec<Change>,
    /// The mean with them, less the mean without.
    pub difference: Difference,
    /// How it did without them.
    pub before: Measured,
    /// How it did with them.
    pub after: Measured,
    /// In the robot contest, how `strategy` does against the rivals that are set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, RivalRate>"))]
    pub rivals: Option<Appraisal>,
    /// The strategy with the changes if they are a gain, and else as it was.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

/// The champions of a coevolution, and how to mix them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Coevolved {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// Each champion's win rate against each, in both colours.
    pub cross_table: Vec<Vec<f64>>,
    /// How often to play each against an unknown opponent: a Nash equilibrium of the table.
    pub mix: Vec<f64>,
    /// The exploiter's win rate against the mix.
    pub exploiter_rate: Rate,
    /// How far that is above an even game. A longer search might get further.
    pub exploitability: f64,
    /// Whether the exploiter wins so seldom that the mix is worth playing.
    pub worth_playing: bool,
    /// The champions, the earliest first.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile[]"))]
    pub champions: Vec<Strategy>,
    /// The tree that a fresh search found against the mix.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub exploiter: Strategy,
}

impl SearchFindings {
    pub(super) fn of(request: &SearchRequest, course: &Course, account: Account) -> Option<Self> {
        Some(match (course, &request.subject) {
            (Course::Single(evolution, scores), None) => {
                let (tree, name) = (evolution.best(), text!("探索した決定木", "Searched tree"));
                let (measured, rivals) = (
                    scores[0].measured(&evolution.brief.unseen()),
                    request.appraisal(tree, &scores[1..]),
                );
                let lines = [account.summary(&measured)]
                    .into_iter()
                    .chain(rivals.as_ref().map(super::in_words));
                let strategy = account.labelled(
                    tree,
                    name,
                    Text::join(&lines.collect::<Vec<_>>(), &Text::same("\n")),
                );
                Self::Tree(FoundTree {
                    account,
                    measured,
                    rivals,
                    blocks: size(tree.blocks()),
                    strategy,
                })
            }
            (Course::Single(evolution, scores), Some(subject)) => {
                let tuning = Tuning::of(account, subject, evolution, [&scores[1], &scores[0]]);
                Self::Tune(Tuning {
                    rivals: request.appraisal(&tuning.strategy, &scores[2..]),
                    ..tuning
                })
            }
            (Course::Coevolution(coevolution), _) => {
                Self::Coevolve(Coevolved::of(account, coevolution))
            }
            (Course::Robots(advising), _) => match request.search {
                SearchKind::Designs => Self::Designs(DesignRanking::of(account, request, advising)),
                SearchKind::Advise => Self::Advise(Advice::of(account, request, advising)?),
                _ => {
                    let strategies = advising.fitting.plans().into_iter().cloned().collect();
                    Self::Adapt(Adapted { strategies, luck: advising.fitting.luck() })
                }
            },
            (Course::Appraisal(scores), subject) => {
                let rivals = request.appraisal(subject.as_ref()?, scores)?;
                Self::Appraise(Appraised { account, text: super::in_words(&rivals), rivals })
            }
            (Course::Rivals(recruiting), _) => Self::Rivals(recruiting.rivals(request)),
        })
    }
}

impl Account {
    /// `strategy` with a name, and with notes that end in the command.
    pub(super) fn labelled(&self, strategy: &Strategy, name: Text, notes: Text) -> Strategy {
        let notes = match &self.command {
            Some(command) => {
                text!(
                    "{notes}\n作り直すには: {command}",
                    "{notes}\nTo make it again: {command}",
                    notes
                )
            }
            None => notes,
        };
        let mut file: StrategyFile = strategy.file().clone();
        (file.header.name, file.header.notes) = (Some(name.into()), Some(notes.into()));
        file.try_into().unwrap_or_else(|_| strategy.clone())
    }

    pub(super) fn summary(&self, measured: &Measured) -> Text {
        let (count, seeds, who) =
            (measured.opponents.len(), self.seeds, &measured.minimum_opponent);
        let [mean, error, minimum] =
            [measured.mean, measured.standard_error, measured.minimum].map(percent);
        if count == 1 {
            return text!(
                "「{who}」に対する勝率は {mean}% ± {error} です（シード {seeds}）。",
                "Against \"{who}\" it wins {mean}% ± {error} (seeds {seeds}).",
                who
            );
        }
        text!(
            "相手 {count} 組に対して平均 {mean}% ± {error}、最低は「{who}」に対する {minimum}% です（シード {seeds}）。",
            "Against {count} opponents it averages {mean}% ± {error}; its worst is {minimum}%, against \"{who}\" (seeds {seeds}).",
            who
        )
    }
}

impl Tuning {
    fn of(
        account: Account,
        subject: &Strategy,
        evolution: &Evolution,
        scores: [&Scores; 2],
    ) -> Self {
        let (brief, mut tuned) = (&evolution.brief.unseen(), evolution.best().clone());
        // One that came back from a worker or a checkpoint has left its models behind.
        Models::held_by(&mut subject.clone()).supply(&mut tuned);
        let difference = scores[1].gain_over(scores[0], brief.is_sample());
        let [before, after] = scores.map(|scores| scores.measured(brief));
        let changes = Knobs::of(subject).changes(&tuned);
        let improved = Self::is_gain(brief, scores);
        let strategy = if improved { tuned } else { subject.clone() };
        Self { account, improved, changes, difference, before, after, rivals: None, strategy }
    }

    /// Whether the second of `scores` is clearly better for the goal of `brief`.
    pub(super) fn is_gain(brief: &Brief, [before, after]: [&Scores; 2]) -> bool {
        match brief.goal {
            Goal::Mean => after.gain_over(before, brief.is_sample()).verdict == Verdict::Better,
            Goal::Worst => {
                after.measured(brief).worst_interval()[0]
                    > before.measured(brief).worst_interval()[1]
            }
        }
    }
}

impl Measured {
    /// The 95% interval of its lowest win rate.
    fn worst_interval(&self) -> [f64; 2] {
        let least =
            |end: usize| self.opponents.iter().map(|it| it.rate.interval[end]).fold(1.0, f64::min);
        [least(0), least(1)]
    }
}

impl Coevolved {
    fn of(account: Account, coevolution: &Coevolution) -> Self {
        let (cross_table, mix) = (coevolution.table.clone(), best_mix(&coevolution.table));
        let champion = |(index, (tree, share)): (usize, (&Strategy, &f64))| {
            let (number, share) = (index + 1, percent(*share));
            let notes = text!(
                "共進化で生まれた決定木です。相手がわからないときは {share}% の割合で使います。",
                "A coevolved tree. Against an unknown opponent, play it {share}% of the time."
            );
            account.labelled(tree, text!("チャンピオン {number}", "Champion {number}"), notes)
        };
        let champions = coevolution.champions.iter().zip(&mix).enumerate().map(champion).collect();
        let exploiter_rate = coevolution.exploit.as_ref().expect("it is finished").mean();
        let rate = percent(exploiter_rate.rate);
        let exploiter = account.labelled(
            coevolution.evolution.as_ref().expect("it is finished").best(),
            text!("挑戦者", "Challenger"),
            text!(
                "チャンピオンの最善の混ぜ方に対して一から探索した決定木です。勝率は {rate}% です。",
                "A tree searched from nothing against the champions' best mix. It wins {rate}%."
            ),
        );
        let exploitability = exploiter_rate.rate - 0.5;
        let worth_playing = exploiter_rate.rate <= WORTH_PLAYING;
        Self {
            account,
            cross_table,
            mix,
            worth_playing,
            exploiter_rate,
            exploitability,
            champions,
            exploiter,
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}", (share * 1000.0).round() / 10.0)
}
