//! Jobs that must all be done before the next ones can be known.

use serde::{Deserialize, Serialize};

/// A job of a stage, or what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticketed<T> {
    stage: u32,
    index: usize,
    contents: T,
}

/// The jobs of one stage, with what has come of them.
pub(crate) struct Stage<Job, Done> {
    number: u32,
    jobs: Vec<Job>,
    taken: usize,
    done: Vec<Option<Done>>,
}

impl<T> Ticketed<T> {
    /// What `run` makes of it, under the same ticket.
    pub(crate) fn map<U, E>(self, run: impl FnOnce(T) -> Result<U, E>) -> Result<Ticketed<U>, E> {
        Ok(Ticketed { stage: self.stage, index: self.index, contents: run(self.contents)? })
    }
}

impl<Job: Clone, Done> Stage<Job, Done> {
    pub fn first(jobs: Vec<Job>) -> Self {
        Self { number: 0, done: jobs.iter().map(|_| None).collect(), jobs, taken: 0 }
    }

    /// Goes on to the stage of `jobs`. With none, the work is over.
    pub fn follow_with(&mut self, jobs: Vec<Job>) {
        *self = Self { number: self.number + 1, ..Self::first(jobs) };
    }

    pub fn is_over(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn take(&mut self) -> Option<Ticketed<Job>> {
        let (index, contents) = (self.taken, self.jobs.get(self.taken)?.clone());
        self.taken += 1;
        Some(Ticketed { stage: self.number, index, contents })
    }

    /// Takes what came of a job. After the last, gives what came of all, in their order.
    pub fn hand_in(&mut self, done: Ticketed<Done>) -> Option<Vec<Done>> {
        *self.done.get_mut(done.index).filter(|_| done.stage == self.number)? = Some(done.contents);
        self.done.iter().all(Option::is_some).then(|| self.done.drain(..).flatten().collect())
    }

    /// What has been handed in so far.
    pub fn so_far(&self) -> impl Iterator<Item = &Done> {
        self.done.iter().flatten()
    }

    /// The share of its jobs that are done.
    pub fn share_done(&self) -> f64 {
        self.so_far().count() as f64 / self.jobs.len().max(1) as f64
    }
}
