//! A search as a value that is stepped, saved and resumed.

use crate::language::models::Models;
use crate::tools::work::{Progress, Resumable, Runner, Work};
use serde::{Deserialize, Serialize};

use super::course::Course;
use super::envelope::{Contents, fingerprint};
use super::job::{Answer, Task, Ticket};
use super::{Account, Advice, Done, Job, Milestone, SearchFindings, SearchKind, SearchRequest};
use crate::base::json::to_json;
use crate::base::{Problems, Text};
use crate::files::Strategy;
use crate::{MODEL_VERSION, text};
use serde_json::Value;

/// A search in progress.
pub struct Search {
    request: SearchRequest,
    state: State,
    /// The tasks of the current step.
    tasks: Vec<Task>,
    /// How many of those have been taken or passed over.
    taken: usize,
}

#[derive(Serialize, Deserialize)]
struct State {
    /// The fingerprint of the request.
    search: String,
    step: u64,
    /// The matches of the steps before.
    matches: u64,
    history: Vec<Milestone>,
    course: Course,
    /// What has come in of the current step, by index.
    answers: Vec<Option<Answer>>,
    /// The matches of the steps before that only measured.
    #[serde(default)]
    measuring: u64,
    /// The plans that a search by an earlier model had found, from which this one went on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    inherited: Vec<Strategy>,
    /// The earlier model that finished it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model: Option<u32>,
}

/// How far a search has come.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SearchProgress {
    /// How many matches it has played.
    pub matches: u64,
    /// The most that it will play.
    pub budget: u64,
    /// Whether it has its findings.
    pub finished: bool,
    /// The best so far; in a coevolution, of the generation in progress.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "StrategyFile"))]
    pub best: Option<Strategy>,
    /// The advice so far, once a first round has been measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// Whether it went on from the plans of a search by an earlier model.
    pub inherited: bool,
    /// The best of each round.
    pub history: Vec<Milestone>,
}

impl Search {
    /// The search that `request` asks for, not yet begun.
    pub fn new(request: SearchRequest) -> Result<Self, Problems> {
        Self::from_plans(request, Vec::new())
    }

    fn from_plans(request: SearchRequest, inherited: Vec<Strategy>) -> Result<Self, Problems> {
        let state = State {
            search: fingerprint(&to_json(&request)),
            step: 0,
            matches: 0,
            history: Vec::new(),
            course: Course::new(&request, &[&inherited[..], &request.starts].concat())?,
            answers: Vec::new(),
            measuring: 0,
            inherited,
            model: None,
        };
        Ok(Self::at(request, state))
    }

    /// The search as it stood at `checkpoint`. Refused if that is of another request.
    pub fn resume(request: SearchRequest, checkpoint: &[u8]) -> Result<Self, Problems> {
        let (body, earlier) = Contents::Checkpoint.unseal(&String::from_utf8_lossy(checkpoint))?;
        if let Some(model) = earlier {
            return Self::of_earlier_model(request, body, model);
        }
        let state: State =
            serde_json::from_value(body).map_err(|_| Contents::Checkpoint.damaged())?;
        if state.search != fingerprint(&to_json(&request)) {
            return Err(another_search().into());
        }
        request.admit()?;
        let is_sound = state.model.is_none() || state.course.has_result();
        let is_sound = is_sound && state.inherited.iter().all(|it| it.game() == request.game);
        let search = (is_sound && state.course.fits(&request)).then(|| Self::at(request, state));
        Ok(search.filter(Self::has_sound_answers).ok_or_else(|| Contents::Checkpoint.damaged())?)
    }

    /// A finished search keeps its results. Any other begins again from the plans that it had found.
    fn of_earlier_model(request: SearchRequest, body: Value, model: u32) -> Result<Self, Problems> {
        request.admit()?;
        let mut plans = Vec::new();
        plans_in(&body, &mut plans);
        // Eight generations were the default, whatever the kind of search.
        let generations = if request.generations == 0 { 8 } else { request.generations };
        let asked = fingerprint(&to_json(&SearchRequest { generations, ..request.clone() }));
        let state = serde_json::from_value::<State>(body).ok();
        let state = state
            .filter(|it| it.search == asked && it.course.has_result() && it.course.fits(&request));
        if let Some(state) = state {
            let search = fingerprint(&to_json(&request));
            return Ok(Self::at(request, State { search, model: Some(model), ..state }));
        }
        if plans.iter().any(|plan| plan.game() != request.game) {
            return Err(another_search().into());
        }
        Self::from_plans(request, plans)
    }

    /// Whether it went on from the plans of a search by an earlier model.
    pub fn is_inherited(&self) -> bool {
        !self.state.inherited.is_empty()
    }

    /// Whether each is one that its task can give, and some task still waits for its own.
    fn has_sound_answers(&self) -> bool {
        let answers = &self.state.answers;
        (self.is_finished() || answers.iter().any(Option::is_none))
            && self
                .tasks
                .iter()
                .zip(answers)
                .all(|(task, it)| it.iter().all(|it| task.can_give(it)))
    }

    fn at(request: SearchRequest, mut state: State) -> Self {
        let tasks = state.tasks(&request);
        state.answers.resize(tasks.len(), None);
        Self { request, state, tasks, taken: 0 }
    }

    /// Whether `bytes` begin like a checkpoint.
    pub fn is_checkpoint(bytes: &[u8]) -> bool {
        Contents::Checkpoint.begins(bytes)
    }

    /// Whether no job is left.
    pub fn is_finished(&self) -> bool {
        self.tasks.is_empty()
    }

    /// The jobs of the current step that have not been handed in.
    pub fn jobs(&self) -> Vec<Job> {
        (0..self.tasks.len()).filter_map(|index| self.job(index)).collect()
    }

    fn job(&self, index: usize) -> Option<Job> {
        let State { search, step, answers, .. } = &self.state;
        let ticket = || Ticket { search: search.clone(), step: *step, index };
        answers[index].is_none().then(|| Job { ticket: ticket(), task: self.tasks[index].clone() })
    }

    /// Has a search for a tree, or a tuning, go straight to measuring its best so far, if it has one.
    pub fn stop(&mut self) {
        if let Course::Single(evolution, _) = &mut self.state.course
            && !evolution.is_finished()
            && evolution.leader().is_some()
        {
            evolution.stop();
            self.state.matches = self.matches();
            self.next_step();
        }
    }

    /// How many matches it has played.
    pub fn matches(&self) -> u64 {
        let of_step = self.state.answers.iter().flatten().map(|answer| answer.matches);
        of_step.fold(self.state.matches, u64::saturating_add)
    }

    /// The best so far, and how it came to that.
    pub fn so_far(&self) -> SearchProgress {
        SearchProgress {
            matches: self.matches(),
            budget: self.request.budget(),
            finished: self.is_finished(),
            advice: self.advice_so_far(),
            inherited: self.is_inherited(),
            best: self.state.course.leader().and_then(|line| line.strategy.clone()),
            history: self.state.history.clone(),
        }
    }

    /// If it is a search for advice, that advice as far as it has been measured.
    pub fn advice_so_far(&self) -> Option<Advice> {
        let (Course::Robots(advising), SearchKind::Advise) =
            (&self.state.course, self.request.search)
        else {
            return None;
        };
        Advice::of(self.account(None), &self.request, advising)
    }

    /// What it found, once it is finished. `command` is recorded as the way to make that again.
    pub fn findings(&self, command: Option<&str>) -> Option<SearchFindings> {
        let findings =
            || SearchFindings::of(&self.request, &self.state.course, self.account(command));
        self.is_finished().then(findings).flatten()
    }

    fn account(&self, command: Option<&str>) -> Account {
        let (model, seeds) = (self.state.model.unwrap_or(MODEL_VERSION), self.request.report_seeds);
        Account { model, matches: self.state.matches, seeds, command: command.map(str::to_owned) }
    }

    fn next_step(&mut self) {
        self.tasks = self.state.tasks(&self.request);
        self.state.step = self.state.step.saturating_add(1);
        self.state.answers = vec![None; self.tasks.len()];
        self.taken = 0;
    }
}

impl Work for Search {
    type Job = Job;
    type Done = Done;

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let models = Models::held_by(&mut self.request.clone());
        Ok(Box::new(move |mut job, _| {
            models.supply(&mut job);
            job.run()
        }))
    }

    fn take(&mut self) -> Option<Job> {
        (self.taken..self.tasks.len()).find_map(|index| {
            self.taken = index + 1;
            self.job(index)
        })
    }

    /// A result that it has already had changes nothing.
    fn hand_in(&mut self, Done { ticket, answer }: Done) -> Result<(), Problems> {
        let state = &mut self.state;
        if ticket.search == state.search && ticket.step < state.step {
            return Ok(());
        }
        let is_due = ticket.search == state.search && ticket.step == state.step;
        let Some(place) = state.answers.get_mut(ticket.index).filter(|_| is_due) else {
            return Err(text!(
                "この探索が待っている結果ではありません。ジョブを作ったときと同じ条件を指定してください",
                "this search is not waiting for this result; ask for it exactly as when its jobs were listed"
            ).into());
        };
        if !self.tasks[ticket.index].can_give(&answer) {
            return Err(Contents::Done.damaged().into());
        }
        place.get_or_insert(answer);
        if state.answers.iter().all(Option::is_some) {
            let answers: Vec<_> = state.answers.drain(..).flatten().collect();
            let played = answers.iter().map(|answer| answer.matches);
            state.matches = played.fold(state.matches, u64::saturating_add);
            state.measuring =
                self.tasks.iter().map(Task::measuring).fold(state.measuring, u64::saturating_add);
            state.course.merge(&self.request, answers);
            let leader = state.course.leader().filter(|_| matches!(self.tasks[0], Task::Climb(_)));
            state.history.extend(leader.map(|line| Milestone::of(line, state.matches)));
            self.next_step();
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        let (mut measured, mut measuring) = (self.state.measuring, 0);
        for (task, answer) in self.tasks.iter().zip(&self.state.answers) {
            let sum = if answer.is_some() { &mut measured } else { &mut measuring };
            *sum = sum.saturating_add(task.measuring());
        }
        let (done, budget) = (self.matches().saturating_add(measured), self.request.budget());
        // Until the measuring is known, it is taken to be a quarter of the search.
        let planned =
            budget.saturating_add(measured.saturating_add(measuring).max(budget / 4)).max(done);
        Progress {
            done,
            planned: if self.is_finished() { done } else { planned },
            finished: self.is_finished(),
        }
    }
}

impl Resumable for Search {
    fn checkpoint(&self) -> Vec<u8> {
        Contents::Checkpoint.seal(&self.state).into_bytes()
    }
}

impl State {
    fn tasks(&self, request: &SearchRequest) -> Vec<Task> {
        match self.model {
            Some(_) => Vec::new(),
            None => self.course.tasks(request, &[&self.inherited[..], &request.starts].concat()),
        }
    }
}

/// Collects the plans in a checkpoint of the first version, where the best of each list comes first.
fn plans_in(json: &Value, plans: &mut Vec<Strategy>) {
    const MOST: usize = 100;
    for (key, part) in json.as_object().into_iter().flatten() {
        let held = match key.as_str() {
            "strategy" => std::slice::from_ref(part),
            "champions" => part.as_array().map_or(&[][..], Vec::as_slice),
            _ => &[],
        };
        plans.extend(
            held.iter().rev().filter_map(|it| Strategy::check(it).ok()).take(MOST - plans.len()),
        );
        plans_in(part, plans);
    }
    json.as_array().into_iter().flatten().for_each(|part| plans_in(part, plans));
}

fn another_search() -> Text {
    text!(
        "別の探索の途中経過です。作戦、機体、ルール、試合数、シードなどのどれかが違います",
        "this checkpoint is of another search: its strategies, robots, rules, budget, seed or limits differ"
    )
}
