//! The steps that each kind of search takes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::Breed;
use super::coevolution::Coevolution;
use super::evolution::{Evolution, size};
use super::job::{Answer, Task};
use super::opposition::Opposition;
use super::scores::Scores;
use super::vocabulary::Vocabulary;
use super::{SearchKind, SearchRequest};
use crate::base::{Problems, scramble};
use crate::files::{Design, Strategy, StrategyFile, designs};
use crate::text;

/// Where a search stands between steps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Course {
    /// A tree or a tuning, and then the scores of its best and of the subject.
    Single(Evolution, Vec<Scores>),
    Coevolution(Box<Coevolution>),
    /// What the designs share, and then each one's tree with its scores.
    Designs {
        brief: Box<Brief>,
        starts: Vec<Strategy>,
        found: Vec<(Strategy, Scores)>,
    },
}

impl Course {
    pub fn new(request: &SearchRequest) -> Result<Self, Problems> {
        request.admit()?;
        let mut brief = Brief::of(request)?;
        Opposition::new(&brief, 0)?;
        let single = |brief, breed| {
            let evolution = Evolution::new(brief, breed, request.matches, request.seed.get(), &[]);
            Self::Single(evolution, Vec::new())
        };
        Ok(match request.search {
            SearchKind::Tree => single(brief, Breed::Trees { max_blocks: request.max_blocks }),
            SearchKind::Tune => {
                let others = request.opponents.iter();
                let others = others.filter(|it| !brief.frame.is_same_under(&request.settings, it));
                brief = brief.against(others.map(|opponent| (opponent.clone(), 1)));
                if brief.opponents.is_empty() {
                    return Err(text!(
                        "相手が調整する作戦と同じです。別の相手を指定してください",
                        "every opponent is the same as the strategy to tune; give another"
                    )
                    .into());
                }
                single(brief, Breed::Numbers)
            }
            SearchKind::Coevolve => Self::Coevolution(Box::new(Coevolution::new(request, brief)?)),
            SearchKind::Designs => {
                let starts = trees_among_opponents(&brief, request.max_blocks)?;
                Self::Designs { brief: Box::new(brief), starts, found: Vec::new() }
            }
        })
    }

    /// Whether the search of `request` can go on from here.
    pub fn fits(&self, request: &SearchRequest) -> bool {
        let seeds = request.report_seeds;
        match (self, request.search) {
            (Self::Single(evolution, scores), SearchKind::Tree | SearchKind::Tune) => {
                let measured = 1 + usize::from(request.subject.is_some());
                evolution.is_sound()
                    && evolution.brief.frame.game() == request.game
                    && (scores.is_empty() || evolution.is_finished() && scores.len() == measured)
                    && scores.iter().all(|scores| scores.fit(&evolution.brief, seeds))
            }
            (Self::Coevolution(coevolution), SearchKind::Coevolve) => coevolution.fits(request),
            (Self::Designs { brief, starts, found }, SearchKind::Designs) => {
                brief.is_sound()
                    && brief.frame.game() == request.game
                    && brief.suits(starts)
                    && [0, chosen_designs(request).len()].contains(&found.len())
                    && found
                        .iter()
                        .all(|(it, scores)| brief.suits([it]) && scores.fit(brief, seeds))
            }
            _ => false,
        }
    }

    /// The tasks of the next step; none at the end.
    pub fn tasks(&self, request: &SearchRequest) -> Vec<Task> {
        match self {
            Self::Single(evolution, _) if !evolution.is_finished() => evolution.tasks(),
            Self::Single(evolution, scores) if scores.is_empty() => {
                let measured = [evolution.best()].into_iter().chain(&request.subject);
                measured.map(|it| Task::trial(&evolution.brief, it, request.report_seeds)).collect()
            }
            Self::Coevolution(coevolution) => coevolution.tasks(request),
            Self::Designs { brief, starts, found } if found.is_empty() => {
                let matches = matches_a_design(request);
                let task = |design: &Design| design_task(request, brief, starts, design, matches);
                chosen_designs(request).iter().map(task).collect()
            }
            Self::Single(..) | Self::Designs { .. } => Vec::new(),
        }
    }

    /// Takes the answers to [`Course::tasks`], in their order.
    pub fn merge(&mut self, request: &SearchRequest, answers: Vec<Answer>) {
        match self {
            Self::Single(evolution, _) if !evolution.is_finished() => evolution.take(answers),
            Self::Single(_, scores) => scores.extend(answers.into_iter().flat_map(|it| it.scores)),
            Self::Coevolution(coevolution) => coevolution.merge(request, answers),
            Self::Designs { found, .. } => {
                found.extend(answers.into_iter().flat_map(|it| it.line.strategy.zip(it.scores)));
            }
        }
    }

    /// Its latest evolution, if that is stepped round by round.
    pub fn evolution(&self) -> Option<&Evolution> {
        match self {
            Self::Single(evolution, _) => Some(evolution),
            Self::Coevolution(coevolution) => Some(&coevolution.evolution),
            Self::Designs { .. } => None,
        }
    }
}

/// The designs that `request` asks for, in their order.
pub(super) fn chosen_designs(request: &SearchRequest) -> Vec<Design> {
    let mut designs = designs(request.game);
    designs
        .retain(|it| request.designs.is_empty() || request.designs.contains(&(it.number as u64)));
    designs
}

/// Each design's budget. It is the same whichever are asked for, so one can be made again alone.
pub(super) fn matches_a_design(request: &SearchRequest) -> u64 {
    request.matches / designs(request.game).len().max(1) as u64
}

fn design_task(
    request: &SearchRequest,
    brief: &Brief,
    starts: &[Strategy],
    design: &Design,
    matches: u64,
) -> Task {
    let file = StrategyFile { robot: Some(design.robot()), ..brief.frame.file().clone() };
    let brief = Brief { frame: file.try_into().expect("a design is a robot"), ..brief.clone() };
    let breed = Breed::Trees { max_blocks: request.max_blocks };
    let key = scramble(request.seed.get()) ^ design.number as u64;
    let evolution = Evolution::new(brief, breed, matches, key, starts);
    Task::Whole(evolution, request.report_seeds)
}

/// The opponents that are trees with questions, the largest first. Some of each design's lines
/// begin with them, so that its place depends less on the luck of its search.
fn trees_among_opponents(brief: &Brief, max_blocks: u64) -> Result<Vec<Strategy>, Problems> {
    let vocabulary = Vocabulary::of(brief)?;
    let is_start = |opponent: &&Strategy| {
        vocabulary.tree(opponent.blocks()).is_some_and(|tree| tree.root.depth() > 0)
            && size(opponent.blocks()) as u64 <= max_blocks
    };
    let mut trees: Vec<_> = brief.opponents.iter().filter(is_start).cloned().collect();
    trees.sort_by_key(|tree| Reverse(size(tree.blocks())));
    Ok(trees)
}
