//! The jobs of a review, and who runs them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::json::to_json;
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::files::{MatchRequest, Settings};
use crate::language::{Block, actions, check_blocks};
use crate::play::{Deed, Forks, Line, Solved};
use crate::tools::search::Ideas;

/// Choosing a plan, measuring it and claiming its rate each have lucks of their own.
const CHOOSING: u32 = 1000;
const MEASURING: u32 = 10_000;
const CLAIMING: u32 = 20_000;

/// A claim rests on so many times the usual playouts.
const CLAIM: u32 = 4;

/// A search for an answer to the opponent has so many matches for each usual playout.
const SEARCH: u64 = 40;

/// A way to play on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    /// The side's own.
    Own,
    /// One of the built-in ones.
    Known(usize),
    /// These blocks.
    Given(Value),
    /// The side's own until then, and this one afterwards. Only for a game with a clock.
    Later(Millis, Box<Plan>),
}

/// A piece of a review. Each number is that of a moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// What best play makes of every moment.
    Solve,
    /// The best of all plans from there.
    Scout(usize),
    /// A plan that beats the opponent, bred from this one.
    Search(Plan),
    /// The chances there, as played and with the best of these plans.
    Measure(usize, Vec<Plan>),
    /// A plan's rate from there, and a match that shows it.
    Claim(usize, Plan),
}

/// What came of a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Done {
    /// By moment.
    Solved(Vec<Option<Solved>>),
    /// The best plans, with the first one's rate, and how many were tried.
    Plans(Vec<Plan>, f64, usize),
    /// The chances at a moment.
    Measured(Measured),
    /// A better line.
    Claimed(Claimed),
}

/// The chances at one moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measured {
    pub(super) at: usize,
    pub(super) as_played: f64,
    pub(super) best: f64,
    pub(super) plan: Plan,
}

/// A way to play on from a moment, and one match of it that goes as well as any.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claimed {
    pub(super) at: usize,
    pub(super) rate: f64,
    /// None for the side's own.
    pub(super) blocks: Option<Value>,
    pub(super) luck: Seed,
    pub(super) deeds: Vec<Deed>,
    /// The block that it chose most.
    pub(super) mainstay: Text,
}

/// What there is to try, and the whole plans among it.
type Known = (Ideas, Vec<Vec<Block>>);

pub(super) struct Reviewer {
    pub request: MatchRequest,
    pub side: Side,
    pub forks: Arc<dyn Forks>,
    /// The playouts behind each chance. With none, the match as it went is the only sample.
    pub playouts: u32,
    pub known: OnceLock<Result<Known, Problems>>,
}

impl Reviewer {
    pub fn run(&self, job: Job) -> Result<Done, Problems> {
        let measuring = MEASURING..MEASURING + self.playouts;
        Ok(match job {
            Job::Solve => Done::Solved(self.forks.solve()),
            Job::Scout(at) => {
                let known = self.known()?.1.len();
                let (best, rate) = self.audition(at, (0..known).map(Plan::Known).collect())?;
                Done::Plans(best, rate, known)
            }
            Job::Search(start) => {
                let start = self.blocks(&start)?.unwrap_or_default();
                let found = self.known()?.0.improved(&start, SEARCH * u64::from(self.playouts))?;
                Done::Plans(vec![Plan::Given(to_json(&found))], 0.0, 0)
            }
            Job::Measure(at, plans) => {
                let as_played = self.rate(at, &Plan::Own, measuring.clone())?;
                let plan =
                    self.audition(at, plans)?.0.into_iter().next().filter(|_| as_played < 1.0);
                let other = plan
                    .map(|it| self.rate(at, &it, measuring).map(|rate| (rate, it)))
                    .transpose()?;
                let (best, plan) =
                    other.filter(|it| it.0 > as_played).unwrap_or((as_played, Plan::Own));
                Done::Measured(Measured { at, as_played, best, plan })
            }
            Job::Claim(at, plan) => Done::Claimed(self.claim(at, &plan)?),
        })
    }

    fn known(&self) -> Result<&Known, Problems> {
        let known = self.known.get_or_init(|| {
            let MatchRequest { red, blue, settings, .. } = &self.request;
            let (strategies, robots) = ([red, blue], [&settings.red_robot, &settings.blue_robot]);
            let (own, foe) = (self.side, self.side.foe());
            let (red_robot, blue_robot) = (robots[own].clone(), robots[foe].clone());
            let as_red = Settings { red_robot, blue_robot, ..settings.clone() };
            let ideas =
                Ideas::new(strategies[own], std::slice::from_ref(strategies[foe]), &as_red)?;
            let plans = ideas.plans();
            Ok((ideas, plans))
        });
        known.as_ref().map_err(Clone::clone)
    }

    fn blocks(&self, plan: &Plan) -> Result<Option<Cow<'_, [Block]>>, Problems> {
        Ok(match plan {
            Plan::Own => None,
            Plan::Known(number) => self.known()?.1.get(*number).map(Cow::from),
            Plan::Given(json) => {
                Some(check_blocks(json, self.request.red.game().catalogue())?.into())
            }
            Plan::Later(ms, plan) => {
                let own = [&self.request.red, &self.request.blue][self.side].blocks();
                let (when, later) = (json!(["elapsed", "<", ms.seconds()]), self.blocks(plan)?);
                let both =
                    json!([{ "if": when, "then": own, "else": later.as_deref().unwrap_or(own) }]);
                // Together they may pass a limit, and then the own plan plays on.
                check_blocks(&both, self.request.red.game().catalogue()).ok().map(Cow::from)
            }
        })
    }

    fn points(&self, at: usize, plan: &Plan, lucks: Range<u32>) -> Result<Vec<u8>, Problems> {
        let blocks = self.blocks(plan)?;
        let outcomes = self.forks.play(at, blocks.as_deref().map_or(Line::Own, Line::Plan), lucks);
        Ok(outcomes.iter().map(|outcome| outcome.points(self.side)).collect())
    }

    fn rate(&self, at: usize, plan: &Plan, lucks: Range<u32>) -> Result<f64, Problems> {
        if lucks.is_empty() {
            return Ok(rate(&[self.forks.as_played(at).outcome.points(self.side)]));
        }
        Ok(rate(&self.points(at, plan, lucks)?))
    }

    /// The best two of `plans` from moment `at`, and the first one's rate. Of equals, the earlier wins.
    fn audition(&self, at: usize, plans: Vec<Plan>) -> Result<(Vec<Plan>, f64), Problems> {
        let mut entrants: Vec<_> = plans.into_iter().map(|plan| (plan, Vec::new())).collect();
        let mut luck = CHOOSING;
        for part in [32, 12, 5] {
            let lucks = luck..luck + self.playouts.div_ceil(part);
            for (plan, points) in &mut entrants {
                points.extend(self.points(at, plan, lucks.clone())?);
            }
            entrants.sort_by(|a, b| rate(&b.1).total_cmp(&rate(&a.1)));
            entrants.truncate(entrants.len().div_ceil(4).max(2));
            luck = lucks.end;
        }
        let best = entrants.first().map_or(0.0, |it| rate(&it.1));
        Ok((entrants.into_iter().take(2).map(|it| it.0).collect(), best))
    }

    fn claim(&self, at: usize, plan: &Plan) -> Result<Claimed, Problems> {
        let blocks = self.blocks(plan)?;
        // The solver's own line needs no playouts, and each of them would solve the game again.
        let is_solved =
            matches!(plan, Plan::Given(_)) && self.request.red.game().catalogue().takes_turns;
        let count = if is_solved { 1 } else { (CLAIM * self.playouts).max(1) };
        let points =
            if is_solved { vec![2] } else { self.points(at, plan, CLAIMING..CLAIMING + count)? };
        let best = (0..points.len()).rev().max_by_key(|&it| points[it]).unwrap_or(0);
        let (luck, own) = (Seed::from(CLAIMING + best as u32), self.forks.blocks(at));
        let played = blocks.as_deref().map(|all| if is_solved { &all[..1] } else { all });
        let account = self.forks.account(at, played.map_or(Line::Own, Line::Plan), luck);
        let uses =
            |number: &usize| account.choices.iter().filter(|it| it.1 as usize == *number).count();
        let actions = actions(played.unwrap_or(own));
        let mainstay = (0..actions.len()).max_by_key(uses).map(|it| actions[it].1);
        Ok(Claimed {
            at,
            rate: rate(&points),
            mainstay: mainstay
                .map(|it| it.in_words(self.request.red.game().catalogue()))
                .unwrap_or_default(),
            blocks: blocks.as_deref().map(|it| to_json(&it)),
            luck,
            deeds: account.own,
        })
    }
}

/// The share of the points that could be won.
pub(super) fn rate(points: &[u8]) -> f64 {
    points.iter().map(|&it| f64::from(it)).sum::<f64>() / (2 * points.len().max(1)) as f64
}
