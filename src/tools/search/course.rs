//! The steps that each kind of search takes.

use serde::{Deserialize, Serialize};

use super::advising::Advising;
use super::brief::Brief;
use super::climb::{Breed, Line};
use super::coevolution::Coevolution;
use super::evolution::Evolution;
use super::job::{Answer, Task, can_give};
use super::opposition::Opposition;
use super::recruiting::Recruiting;
use super::scores::Scores;
use super::{SearchKind, SearchRequest, Tuning};
use crate::base::Problems;
use crate::files::rivals::Half;
use crate::files::{Design, Strategy, designs};
use crate::text;

/// Where a search stands between steps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Course {
    /// A tree or a tuning; then the scores of its best and of the subject; then those of its appraisal.
    Single(Evolution, Vec<Scores>),
    Coevolution(Box<Coevolution>),
    Robots(Box<Advising>),
    Rivals(Recruiting),
    /// The scores of the subject's appraisal.
    Appraisal(Vec<Scores>),
}

impl Course {
    /// `starts` are plans to begin with, besides those that we ship.
    pub fn new(request: &SearchRequest, starts: &[Strategy]) -> Result<Self, Problems> {
        request.admit()?;
        let mut brief = Brief::of(request)?;
        Opposition::new(&brief, 0)?;
        let single = |brief, breed: Breed| {
            let starts: Vec<_> =
                starts.iter().filter(|it| breed.can_start_from(&brief, it)).cloned().collect();
            Self::Single(
                Evolution::new(brief, breed, request.matches, request.seed.get(), &starts),
                Vec::new(),
            )
        };
        Ok(match request.search {
            SearchKind::Tree => single(brief, Breed::Trees { max_blocks: request.max_blocks }),
            SearchKind::Tune => {
                let others = request.opponents.iter();
                let others = others.filter(|it| !brief.frame.is_same_under(&request.settings, it));
                let rivals = request.rivals.clone().map(|rivals| (rivals, Half::Seen));
                brief =
                    brief.against(others.map(|opponent| (opponent.clone(), 1))).with_rivals(rivals);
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
            SearchKind::Designs | SearchKind::Advise | SearchKind::Adapt => {
                Self::Robots(Box::new(Advising::new(request)?))
            }
            SearchKind::Rivals => Self::Rivals(Recruiting::default()),
            SearchKind::Appraise => Self::Appraisal(Vec::new()),
        })
    }

    /// Whether the search of `request` can go on from here.
    pub fn fits(&self, request: &SearchRequest) -> bool {
        match (self, request.search) {
            (Self::Single(evolution, scores), SearchKind::Tree | SearchKind::Tune) => {
                let (own, appraised) =
                    scores.split_at(scores.len().min(1 + usize::from(request.subject.is_some())));
                evolution.is_sound()
                    && evolution.brief.frame.game() == request.game
                    && (own.is_empty()
                        || evolution.is_finished() && can_give(&trials(evolution, request), own))
                    && (appraised.is_empty()
                        || can_give(&appraising(evolution, request, own), appraised))
            }
            (Self::Coevolution(coevolution), SearchKind::Coevolve) => coevolution.fits(request),
            (
                Self::Robots(advising),
                SearchKind::Designs | SearchKind::Advise | SearchKind::Adapt,
            ) => advising.fits(request),
            (Self::Rivals(recruiting), SearchKind::Rivals) => recruiting.fits(request),
            (Self::Appraisal(scores), SearchKind::Appraise) => {
                scores.is_empty()
                    || can_give(&Self::Appraisal(Vec::new()).tasks(request, &[]), scores)
            }
            _ => false,
        }
    }

    /// Whether it has its findings, but for any appraisal.
    pub(crate) fn has_result(&self) -> bool {
        match self {
            Self::Single(_, scores) => !scores.is_empty(),
            Self::Coevolution(coevolution) => coevolution.exploit.is_some(),
            Self::Robots(_) | Self::Rivals(_) | Self::Appraisal(_) => false,
        }
    }

    /// The tasks of the next step; none at the end.
    pub fn tasks(&self, request: &SearchRequest, starts: &[Strategy]) -> Vec<Task> {
        match self {
            Self::Single(evolution, _) if !evolution.is_finished() => evolution.tasks(),
            Self::Single(evolution, scores) if scores.is_empty() => trials(evolution, request),
            Self::Single(evolution, scores)
                if scores.len() == 1 + usize::from(request.subject.is_some()) =>
            {
                appraising(evolution, request, scores)
            }
            Self::Appraisal(scores) if scores.is_empty() => {
                let readings =
                    request.subject.iter().flat_map(|subject| request.appraising(subject));
                readings.flat_map(|(_, tasks)| tasks).collect()
            }
            Self::Single(..) | Self::Appraisal(_) => Vec::new(),
            Self::Coevolution(coevolution) => coevolution.tasks(request, starts),
            Self::Robots(advising) => advising.tasks(request, starts),
            Self::Rivals(recruiting) => recruiting.tasks(request),
        }
    }

    /// Takes the answers to [`Course::tasks`], in their order.
    pub fn merge(&mut self, request: &SearchRequest, answers: Vec<Answer>) {
        match self {
            Self::Single(evolution, _) if !evolution.is_finished() => evolution.take(answers),
            Self::Single(_, scores) | Self::Appraisal(scores) => {
                scores.extend(answers.into_iter().flat_map(|it| it.scores))
            }
            Self::Coevolution(coevolution) => coevolution.merge(request, answers),
            Self::Robots(advising) => advising.merge(request, answers),
            Self::Rivals(recruiting) => recruiting.merge(request, answers),
        }
    }

    /// The best line of its latest round, if it has one best.
    pub fn leader(&self) -> Option<&Line> {
        match self {
            Self::Single(evolution, _) => evolution.leader(),
            Self::Coevolution(coevolution) => coevolution.leader(),
            Self::Robots(_) | Self::Rivals(_) | Self::Appraisal(_) => None,
        }
    }
}

fn trials(evolution: &Evolution, request: &SearchRequest) -> Vec<Task> {
    let (brief, measured) =
        (evolution.brief.unseen().into(), [evolution.best()].into_iter().chain(&request.subject));
    measured.map(|it| Task::trial(&brief, it, request.report_seeds)).collect()
}

fn appraising(evolution: &Evolution, request: &SearchRequest, scores: &[Scores]) -> Vec<Task> {
    let kept = request
        .subject
        .as_ref()
        .filter(|_| !Tuning::is_gain(&evolution.brief.unseen(), [&scores[1], &scores[0]]));
    request
        .appraising(kept.unwrap_or(evolution.best()))
        .into_iter()
        .flat_map(|(_, tasks)| tasks)
        .collect()
}

/// The designs that `request` asks for, in their order.
pub(super) fn chosen_designs(request: &SearchRequest) -> Vec<Design> {
    let mut designs = designs(request.game);
    designs
        .retain(|it| request.designs.is_empty() || request.designs.contains(&(it.number as u64)));
    designs
}

/// Each design's budget, which is the same whichever are asked for.
pub(super) fn matches_a_design(request: &SearchRequest) -> u64 {
    request.matches / designs(request.game).len().max(1) as u64
}
