//! Making a field of rivals: student robots, of which half drive as people do and half have searched.
//!
//! The experts search in turns, each turn against the field so far, as in fictitious play. Only the
//! seen half is ever met or copied from, so nothing is fitted to the other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::{Breed, Climb, Effort, Line};
use super::job::{Answer, Task};
use super::{PLAN_BLOCKS, SearchRequest};
use crate::base::{Dice, scramble};
use crate::files::rivals::{Build, GAME, Half, Rivals, Style, Team, student_robot};
use crate::files::{RobotFile, RobotRef, Strategy, library};

/// Each style, how well liked it is where the robot allows it, and the presets that have its idea.
const IDEAS: [(Style, usize, &[u32]); 4] = [
    (Style::Remover, 5, &[3, 7, 23, 24, 25, 26, 31, 34, 35, 36]),
    (Style::Thrower, 3, &[4, 16, 17, 18, 19, 28]),
    (Style::Racer, 2, &[1, 2, 8, 10, 11, 12, 13, 14, 21]),
    (Style::Stacker, 1, &[6, 15, 20, 22, 30, 32]),
];
const IDEAS_TRIED: usize = 3;

/// The first step chooses an idea, the second fits its numbers, and in each of the rest some experts search.
const EXPERT_TURNS: usize = 6;
const STEPS: usize = 2 + EXPERT_TURNS;

/// The hundredths of the budget that the first two steps take.
const SHARES: [u64; 2] = [3, 9];

/// An expert starts from the presets, and from the plans of so many earlier experts on like robots.
const LIKE_EXPERTS: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recruiting {
    step: usize,
    /// By team and then by reading; none before the first step.
    plans: Vec<Strategy>,
}

struct Recruit {
    robot: RobotFile,
    half: Half,
    /// The style and the presets that it has in mind. An expert drives so until its turn.
    idea: (Style, Vec<u32>),
    /// In which turn it searches, if it is an expert.
    turn: Option<usize>,
}

/// The teams of `request`, of each half in turn.
fn recruits(request: &SearchRequest) -> Vec<Recruit> {
    let mut dice = Dice::new(request.seed.get(), 0);
    let shifts = Half::BOTH.map(|_| [(); 8].map(|()| dice.fraction()));
    let recruit = |index: usize| {
        let (place, half) = (index / 2, index % 2);
        // Irrational strides spread any run of teams more evenly over the range than dice would.
        let strides = [5.0_f64, 2.0, 3.0, 7.0, 11.0, 13.0, 19.0, 23.0].map(f64::sqrt);
        let lots: [f64; 8] =
            std::array::from_fn(|at| (shifts[half][at] + place as f64 * strides[at] / 2.0).fract());
        let [skill, hold, die, herbicide, weeds, removal, expert, liking] = lots;
        let robot = student_robot([skill, hold, die, herbicide, weeds, removal], &mut dice);
        let build = Build::of(&robot);
        let open = IDEAS.iter().filter(|(style, ..)| style.needs().is_none_or(|it| build.has(it)));
        let open: Vec<_> = open.flat_map(|idea| vec![idea; idea.1]).collect();
        let (style, _, presets) = open[(liking * open.len() as f64) as usize];
        let idea = (*style, (0..IDEAS_TRIED).map(|_| *dice.pick(presets)).collect());
        let turn = (expert < 0.5).then_some((2.0 * expert * EXPERT_TURNS as f64) as usize);
        Recruit { robot, half: Half::BOTH[half], idea, turn }
    };
    (0..request.teams as usize).map(recruit).collect()
}

impl Recruit {
    fn driving(&self, plan: &Strategy) -> Strategy {
        Strategy::of_checked(
            GAME,
            Some(RobotRef::Given(Box::new(self.robot.clone()))),
            plan.blocks().to_vec(),
        )
    }
}

impl Recruiting {
    pub fn fits(&self, request: &SearchRequest) -> bool {
        let plans = request.teams as usize * request.settings.each_reading(GAME).len();
        self.step <= STEPS
            && self.plans.len() == plans * self.step.min(1)
            && self.plans.iter().all(|it| it.game() == GAME)
    }

    /// Whether `recruit` has work in this step.
    fn is_due(&self, recruit: &Recruit) -> bool {
        match self.step {
            0 => true,
            1 => recruit.turn.is_none(),
            step => recruit.turn == Some(step - 2),
        }
    }

    pub fn tasks(&self, request: &SearchRequest) -> Vec<Task> {
        let (recruits, readings) = (recruits(request), request.settings.each_reading(GAME));
        let presets = library::strategies(library::PRESETS, GAME);
        let preset = |number: &u32| &presets[*number as usize - 1];
        let plan = |team: usize, reading: usize| {
            let first = || recruits[team].driving(preset(&recruits[team].idea.1[0]));
            self.plans.get(team * readings.len() + reading).cloned().unwrap_or_else(first)
        };
        let seen = || (0..recruits.len()).filter(|&team| recruits[team].half == Half::Seen);
        let fields = readings.iter().enumerate().map(|(at, reading)| {
            let field: Vec<_> = seen().map(|team| plan(team, at)).collect();
            Brief::new(field[0].clone(), &field, reading.settings.clone())
        });
        let fields: Vec<_> = fields.collect();
        let due: Vec<_> =
            (0..recruits.len()).filter(|&team| self.is_due(&recruits[team])).collect();
        let experts = recruits.iter().filter(|it| it.turn.is_some()).count();
        let (share, among) = SHARES
            .get(self.step)
            .map_or((100 - SHARES.iter().sum::<u64>(), experts), |&it| (it, due.len()));
        let each = request.matches * share / 100 / (among * readings.len()).max(1) as u64;
        let builds: Vec<_> = recruits.iter().map(|recruit| Build::of(&recruit.robot)).collect();
        let climb = |team: usize, reading: usize| {
            let (own, key) = (
                plan(team, reading),
                scramble(
                    scramble(request.seed.get()) ^ (self.step << 20 | team << 4 | reading) as u64,
                ),
            );
            let brief = Arc::new(fields[reading].for_frame(own.clone()));
            let climb = |breed| {
                Climb::new(
                    &brief,
                    breed,
                    Line { strategy: Some(own.clone()), ..Line::default() },
                    each,
                    key,
                )
            };
            Task::from(match self.step {
                0 => {
                    let tries = recruits[team].idea.1.iter().map(preset).cloned().collect();
                    Climb { tries, effort: Effort::Keep, ..climb(Breed::Trees { max_blocks: 30 }) }
                }
                1 => climb(Breed::Numbers),
                step => {
                    let mut earlier: Vec<_> = seen()
                        .filter(|&it| recruits[it].turn.is_some_and(|turn| turn < step - 2))
                        .collect();
                    earlier.sort_by(|&a, &b| {
                        builds[team]
                            .distance(builds[a])
                            .total_cmp(&builds[team].distance(builds[b]))
                    });
                    let found =
                        earlier.into_iter().take(LIKE_EXPERTS).map(|other| plan(other, reading));
                    Climb {
                        tries: found.chain(presets.iter().cloned()).collect(),
                        ..climb(Breed::Trees { max_blocks: PLAN_BLOCKS })
                    }
                }
            })
        };
        due.iter()
            .flat_map(|&team| (0..readings.len()).map(move |reading| (team, reading)))
            .map(|(team, reading)| climb(team, reading))
            .collect()
    }

    pub fn merge(&mut self, request: &SearchRequest, answers: Vec<Answer>) {
        let (recruits, mut found) =
            (recruits(request), answers.into_iter().filter_map(|it| it.line.strategy));
        let (readings, mut plans) =
            (request.settings.each_reading(GAME).len(), std::mem::take(&mut self.plans));
        for (own, _) in
            plans.chunks_mut(readings).zip(&recruits).filter(|(_, recruit)| self.is_due(recruit))
        {
            own.iter_mut().zip(&mut found).for_each(|(plan, found)| *plan = found);
        }
        self.plans = plans.into_iter().chain(found).collect();
        self.step += 1;
        while self.step < STEPS && !recruits.iter().any(|recruit| self.is_due(recruit)) {
            self.step += 1;
        }
    }

    /// The teams, once it has no more tasks.
    pub fn rivals(&self, request: &SearchRequest) -> Rivals {
        let readings = request.settings.each_reading(GAME);
        let team = |(recruit, plans): (Recruit, &[Strategy])| {
            let plans = readings
                .iter()
                .zip(plans)
                .map(|(it, plan)| (it.choice.name.clone(), plan.blocks().to_vec()));
            let style = if recruit.turn.is_some() { Style::Expert } else { recruit.idea.0 };
            Team {
                style: Some(style),
                robot: Some(recruit.robot),
                plans: Some(plans.collect()),
                half: Some(recruit.half),
                ..Team::default()
            }
        };
        let teams = recruits(request).into_iter().zip(self.plans.chunks(readings.len())).map(team);
        Rivals { others: Some(0.0), teams: teams.collect() }
    }
}
