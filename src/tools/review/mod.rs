//! Why a match was lost: the chances all through it, and the decisions that cost most.
//!
//! From each moment the side plays on with fresh luck, once as its plan stands and once with the best
//! plan that can be found. A few moments try every built-in plan, and the others choose among
//! the winners there. In a board game the solver's value takes that place, as far as it reaches.

mod jobs;
mod moments;
mod words;

use std::sync::{Arc, OnceLock};

use jobs::{Done, Job, Measured, Plan, Reviewer};
use serde::Serialize;

use crate::base::{Millis, Problems, Side, Text};
use crate::files::MatchRequest;
use crate::language::actions;
use crate::play::replay::Replay;
use crate::play::{Forks, Record, Solved, Takeover};
use crate::text;
use crate::tools::work::{Progress, Runner, Stage, Ticketed, Work};

/// The most moments and the playouts behind each chance, with robots and without.
const EFFORT: [(usize, u32); 2] = [(30, 96), (16, 48)];

/// Strategies that think get as many playouts as fit in about so many ms.
const THINKING_MS: u32 = 4000;

/// So many moments try every plan.
const SCOUTS: usize = 7;

/// Unless a built-in plan wins this often from the start, a short search looks for one that does.
const GOOD_ENOUGH: f64 = 0.8;

/// The chances at one moment, for the side that is reviewed. A draw counts half.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chance {
    /// When.
    pub ms: Millis,
    /// If its plan plays on.
    pub as_played: f64,
    /// With the best plan that was found.
    pub best: f64,
    /// Whether `best` is what the game is worth when both sides play perfectly.
    pub exact: bool,
}

/// A decision that cost much.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    /// When it was made.
    pub ms: Millis,
    /// The block that made it; none if a person did, or no block was doable.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub path: Option<String>,
    /// How much of the best chances it gave away.
    pub cost: f64,
    /// What was done, what was better, and why.
    pub text: Text,
    /// How often the better line wins; where the solver gave it, at least that often.
    pub rate: f64,
    /// The match with that line; none in a game that was given as its moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Takeover>,
}

/// What a match comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// It was won.
    Won,
    /// It was drawn.
    Drawn,
    /// The plan mostly wins, or is as good as any.
    Luck,
    /// No plan was found that has much of a chance.
    Hopeless,
    /// Other decisions would have done better.
    Decisions,
}

/// A review, as far as it has come.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Review {
    /// Whose match it is.
    pub side: Side,
    /// From the start to the end.
    pub chances: Vec<Chance>,
    /// When `best` last fell below a half.
    #[cfg_attr(feature = "typescript", tsify(type = "Millis | null"))]
    pub lost_at_ms: Option<Millis>,
    /// The costliest first.
    pub moments: Vec<Mistake>,
    /// What it comes down to, once all is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The same in a few sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
}

/// A review in progress.
pub struct Reviewing {
    request: MatchRequest,
    side: Side,
    replay: Replay,
    forks: Arc<dyn Forks>,
    /// Their times, and whether the side decides there.
    moments: Vec<(Millis, bool)>,
    playouts: u32,
    stage: Stage<Job, Done>,
    phase: Phase,
    solved: Vec<Option<Solved>>,
    /// The plans that were best at some moment, and how many were tried.
    shortlist: Vec<Plan>,
    tried: usize,
    measured: Vec<Measured>,
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Solving,
    Scouting,
    Searching,
    Measuring,
    Mending,
    Claiming,
    Over,
}

impl Reviewing {
    /// For the `record` of `request`, and for `side` or else the loser. In a draw, that is red.
    pub fn new(
        request: MatchRequest,
        record: Record,
        side: Option<Side>,
    ) -> Result<Self, Problems> {
        let (contest, catalogue) = (request.prepare()?, request.red.game().catalogue());
        let replay = contest.replay_of(record.clone())?;
        let side = side.or(replay.report().outcome.winner.map(Side::foe)).unwrap_or(Side::Red);
        let (most, usual) = EFFORT[usize::from(!catalogue.has_robots())];
        let forks: Arc<dyn Forks> =
            contest.forks(&record, side, most)?.ok_or_else(unfinished)?.into();
        let moments = forks.moments();
        let thinking = thinking_ms(&request)?.saturating_mul(moments.len() as u32);
        // The strategies of a game that is given as its moves only name the sides.
        let playouts =
            if request.transcript.is_some() { 0 } else { usual.min(THINKING_MS / thinking.max(1)) };
        Ok(Self {
            request,
            side,
            replay,
            forks,
            moments,
            playouts,
            stage: Stage::first(vec![Job::Solve]),
            phase: Phase::Solving,
            solved: Vec::new(),
            shortlist: Vec::new(),
            tried: 0,
            measured: Vec::new(),
            mistakes: Vec::new(),
        })
    }

    /// What is known so far.
    pub fn findings(&self) -> Review {
        let chances = self.chances();
        let is_measured = matches!(self.phase, Phase::Claiming | Phase::Over);
        let last_alive = chances.iter().rposition(|it| it.best >= 0.5).filter(|_| is_measured);
        let lost_at_ms = last_alive.and_then(|at| chances.get(at + 1)).map(|it| it.ms);
        let (cause, text) =
            (self.phase == Phase::Over).then(|| self.verdict(&chances, lost_at_ms)).unzip();
        Review { side: self.side, chances, lost_at_ms, moments: self.mistakes.clone(), cause, text }
    }

    /// A moment of the match in words.
    pub fn when(&self, ms: Millis) -> Text {
        if ms == self.replay.duration() { text!("終了", "the end") } else { self.forks.when(ms) }
    }

    /// What best play makes of moment `at`, if that is known.
    fn exact(&self, at: usize) -> Option<f64> {
        let winner = self.solved.get(at)?.as_ref()?.winner;
        Some(winner.map_or(0.5, |winner| f64::from(u8::from(winner == self.side))))
    }

    /// Those of the moments that are measured, and of the end.
    fn chances(&self) -> Vec<Chance> {
        let arriving = self
            .stage
            .so_far()
            .filter(|_| self.phase == Phase::Measuring)
            .filter_map(|it| if let Done::Measured(it) = it { Some(it) } else { None });
        let chance = |it: &Measured| {
            let (ms, exact) = (self.moments[it.at].0, self.exact(it.at));
            Chance {
                ms,
                as_played: it.as_played,
                best: exact.unwrap_or(it.best),
                exact: exact.is_some(),
            }
        };
        let outcome = self.replay.report().outcome;
        let result = jobs::rate(&[outcome.points(self.side)]);
        let end = Chance {
            ms: outcome.end_ms,
            as_played: result,
            best: result,
            exact: !self.solved.is_empty(),
        };
        self.measured.iter().chain(arriving).map(chance).chain([end]).collect()
    }

    /// Takes what came of a phase's jobs, and gives those of the next.
    fn next_jobs(&mut self, all: Vec<Done>) -> Vec<Job> {
        let mut opening_rate = None;
        for done in all {
            match done {
                Done::Solved(solved) => self.solved = solved,
                Done::Plans(plans, rate, tried) => {
                    let new: Vec<_> =
                        plans.into_iter().filter(|it| !self.shortlist.contains(it)).collect();
                    self.shortlist.extend(new);
                    self.tried = self.tried.max(tried);
                    opening_rate.get_or_insert(rate);
                }
                Done::Measured(measured) => match self.measured.get_mut(measured.at) {
                    None => self.measured.push(measured),
                    Some(before) if measured.best > before.best => *before = measured,
                    Some(_) => {}
                },
                Done::Claimed(claimed) => self.weigh(claimed),
            }
        }
        let open: Vec<_> = (0..self.moments.len()).filter(|&at| self.exact(at).is_none()).collect();
        let jobs: Vec<_>;
        (self.phase, jobs) = match self.phase {
            Phase::Solving => {
                let count = if self.playouts == 0 { 0 } else { SCOUTS.min(open.len()) };
                (
                    Phase::Scouting,
                    (0..count).map(|it| Job::Scout(open[it * open.len() / count])).collect(),
                )
            }
            Phase::Scouting => {
                let is_needed = self.request.red.game().catalogue().has_robots()
                    && opening_rate.is_some_and(|it| it < GOOD_ENOUGH);
                let start = self.shortlist.first().filter(|_| is_needed);
                (Phase::Searching, start.cloned().map(Job::Search).into_iter().collect())
            }
            Phase::Searching => {
                let plans =
                    |at| if open.contains(&at) { self.shortlist.clone() } else { Vec::new() };
                (
                    Phase::Measuring,
                    (0..self.moments.len()).map(|at| Job::Measure(at, plans(at))).collect(),
                )
            }
            Phase::Measuring => (Phase::Mending, self.dips()),
            Phase::Mending => (Phase::Claiming, self.suspects()),
            Phase::Claiming | Phase::Over => (Phase::Over, Vec::new()),
        };
        if jobs.is_empty() && self.phase != Phase::Over { self.next_jobs(Vec::new()) } else { jobs }
    }
}

/// Roughly how long both strategies think in a match.
fn thinking_ms(MatchRequest { red, blue, settings, .. }: &MatchRequest) -> Result<u32, Problems> {
    let outlook = settings.outlook([red, blue])?;
    let of_side = |side: Side| {
        let calls = actions([red, blue][side].blocks()).into_iter().filter_map(|(_, it)| it.call());
        calls
            .filter_map(|call| outlook(side, call).ok())
            .fold(0, |sum: u32, it| sum.saturating_add(it.0))
    };
    Ok(of_side(Side::Red).saturating_add(of_side(Side::Blue)))
}

fn unfinished() -> Text {
    text!(
        "最後まで行われた試合だけを振り返れます",
        "only a match that was played to its end can be reviewed"
    )
}

impl Work for Reviewing {
    type Job = Ticketed<Job>;
    type Done = Ticketed<Done>;

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let (request, forks) = (self.request.clone(), Arc::clone(&self.forks));
        let reviewer = Reviewer {
            request,
            side: self.side,
            forks,
            playouts: self.playouts,
            known: OnceLock::new(),
        };
        Ok(Box::new(move |job, _| job.map(|job| reviewer.run(job))))
    }

    fn take(&mut self) -> Option<Self::Job> {
        self.stage.take()
    }

    fn hand_in(&mut self, done: Self::Done) -> Result<(), Problems> {
        if let Some(all) = self.stage.hand_in(done) {
            let jobs = self.next_jobs(all);
            self.stage.follow_with(jobs);
        }
        Ok(())
    }

    /// In hundredths of a phase.
    fn progress(&self) -> Progress {
        let done = 100 * self.phase as u64 + (100.0 * self.stage.share_done()) as u64;
        Progress { done, planned: 100 * Phase::Over as u64, finished: self.stage.is_over() }
    }
}
