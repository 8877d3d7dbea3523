//! A piece of a search that holds all it needs, and what comes of it.

use crate::language::Call;
use crate::language::models::Calls;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::{Climb, Line};
use super::envelope::{Contents, in_ascii};
use super::evolution::Evolution;
use super::request::MOST_REPORT_SEEDS;
use super::scores::{Scores, Trial};
use crate::base::Problems;
use crate::files::Strategy;
use crate::tools::evaluation::Seeds;

/// A piece of a search. It gives the same result on any thread, worker or machine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub(super) ticket: Ticket,
    pub(super) task: Task,
}

/// The result of a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Done {
    pub(super) ticket: Ticket,
    pub(super) answer: Answer,
}

/// Which job of which search it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ticket {
    pub search: String,
    pub step: u64,
    pub index: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Task {
    Climb(Box<Climb>),
    Trial(Box<Trial>),
    /// A climb that only serves to measure something, and the trial of its line on these seeds.
    Probe(Box<Climb>, Seeds),
}

/// What a task gave: a climb its line, a trial its scores, and so does a probe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Answer {
    /// The matches that count against the search's budget.
    pub matches: u64,
    pub line: Line,
    pub scores: Option<Scores>,
}

impl Job {
    /// Plays its matches.
    pub fn run(&self) -> Result<Done, Problems> {
        let answer = match &self.task {
            Task::Climb(climb) => {
                let (line, matches) = climb.run()?;
                Answer { matches, line, scores: None }
            }
            Task::Trial(trial) => {
                let matches = trial.matches() - self.task.measuring();
                Answer { matches, line: Line::default(), scores: Some(trial.run()?) }
            }
            Task::Probe(climb, seeds) => {
                let strategy = climb.run()?.0.strategy.expect("a climb ends with a plan");
                let trial =
                    Trial { brief: Arc::new(climb.brief.unseen()), strategy, seeds: *seeds };
                Answer { scores: Some(trial.run()?), ..Answer::default() }
            }
        };
        Ok(Done { ticket: self.ticket.clone(), answer })
    }

    /// It as one line of JSON.
    pub fn to_text(&self) -> String {
        in_ascii(&Contents::Job.seal(self))
    }

    /// Reads what [`Job::to_text`] wrote.
    pub fn parse(text: &str) -> Result<Self, Problems> {
        let job: Self = Contents::Job.open(text)?;
        if job.task.is_sound() { Ok(job) } else { Err(Contents::Job.damaged().into()) }
    }
}

impl Done {
    /// It as one line of JSON.
    pub fn to_text(&self) -> String {
        in_ascii(&Contents::Done.seal(self))
    }

    /// Reads what [`Done::to_text`] wrote.
    pub fn parse(text: &str) -> Result<Self, Problems> {
        Contents::Done.open(text)
    }
}

impl Task {
    fn is_sound(&self) -> bool {
        match self {
            Self::Climb(climb) => climb.is_sound(),
            Self::Trial(trial) => trial.is_sound(),
            Self::Probe(climb, seeds) => climb.is_sound() && seeds.count() <= MOST_REPORT_SEEDS,
        }
    }

    /// Whether running it can give `answer`.
    pub(crate) fn can_give(&self, Answer { matches, line, scores }: &Answer) -> bool {
        let scores_fit =
            |brief: &Brief, seeds| scores.as_ref().is_some_and(|it| it.fit(brief, seeds));
        match self {
            Self::Climb(climb) => {
                *matches <= climb.matches
                    && line.strategy.is_some()
                    && climb.breed.takes(&climb.brief, line)
            }
            Self::Trial(trial) => {
                *matches <= trial.matches() && scores_fit(&trial.brief, trial.seeds)
            }
            Self::Probe(climb, seeds) => *matches == 0 && scores_fit(&climb.brief.unseen(), *seeds),
        }
    }

    /// The most matches that it plays outside the search's budget.
    pub fn measuring(&self) -> u64 {
        match self {
            Self::Trial(trial) if trial.seeds.start() < super::FIRST_SEARCH_SEED => trial.matches(),
            Self::Probe(climb, seeds) => {
                climb.matches + seeds.count() * climb.brief.opponents.len() as u64
            }
            Self::Climb(_) | Self::Trial(_) => 0,
        }
    }

    pub fn trial(brief: &Arc<Brief>, strategy: &Strategy, seeds: Seeds) -> Self {
        Self::Trial(Box::new(Trial { brief: Arc::clone(brief), strategy: strategy.clone(), seeds }))
    }
}

/// Whether `tasks`, which only measure, can give `scores`.
pub(super) fn can_give(tasks: &[Task], scores: &[Scores]) -> bool {
    let answer = |scores: &Scores| Answer { scores: Some(scores.clone()), ..Answer::default() };
    tasks.len() == scores.len()
        && tasks.iter().zip(scores).all(|(task, it)| task.can_give(&answer(it)))
}

impl From<Climb> for Task {
    fn from(climb: Climb) -> Self {
        Self::Climb(Box::new(climb))
    }
}

impl Evolution {
    pub fn tasks(&self) -> Vec<Task> {
        self.climbs().into_iter().map(Task::from).collect()
    }

    /// Takes the answers to [`Evolution::tasks`].
    pub fn take(&mut self, answers: Vec<Answer>) {
        let matches = answers.iter().map(|answer| answer.matches).sum();
        self.merge(answers.into_iter().map(|answer| answer.line).collect(), matches);
    }
}

impl Calls for Job {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        let brief = match &mut self.task {
            Task::Climb(climb) | Task::Probe(climb, _) => &mut climb.brief,
            Task::Trial(trial) => {
                trial.strategy.each_call(visit);
                &mut trial.brief
            }
        };
        // Most briefs name no model, and are shared by many jobs.
        if brief.opponents.iter().chain([&brief.frame]).any(|it| !it.models().is_empty()) {
            Arc::make_mut(brief).each_call(visit);
        }
    }
}
