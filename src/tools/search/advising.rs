//! The steps of a search for robots' plans: fitting them, measuring them, and probing the verdict.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::appraisal::answers;
use super::break_even::Probing;
use super::brief::Brief;
use super::course::chosen_designs;
use super::fitting::Fitting;
use super::job::{Answer, Task, can_give};
use super::opposition::Opposition;
use super::scores::Scores;
use super::{Advice, SearchKind, SearchRequest};
use crate::base::Problems;
use crate::files::{OpenReading, RobotRef, Strategy, library};
use crate::tools::evaluation::Seeds;

/// Advice is measured after these rounds too, on one part in so many of the seeds.
const PREVIEWS: [usize; 2] = [1, 4];
const PREVIEW_PART: u64 = 10;

/// The robots and readings of a request. Seat `n` is robot `n / readings` under reading `n % readings`.
pub(super) struct Seats {
    pub readings: Vec<OpenReading>,
    pub briefs: Vec<Arc<Brief>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Advising {
    pub fitting: Fitting,
    /// The plans that were measured last, with their scores, by seat.
    pub measured: Vec<(Strategy, Scores)>,
    /// After how many rounds that was.
    measured_at: usize,
    /// The scores of the last step's tasks, once it is over.
    pub probes: Option<Vec<Scores>>,
}

impl Seats {
    pub fn of(request: &SearchRequest) -> Result<Self, Problems> {
        let robots: Vec<RobotRef> = match request.search {
            SearchKind::Designs => chosen_designs(request).iter().map(|it| it.robot()).collect(),
            _ => request.robots.clone(),
        };
        let mut readings = request.settings.open_readings(request.game);
        if request.search == SearchKind::Adapt {
            readings = vec![
                request
                    .settings
                    .each_reading(request.game)
                    .remove(request.settings.reading(request.game)),
            ];
        }
        let brief = Brief::of(request)?;
        let under: Vec<_> = readings.iter().map(|it| brief.under(it.settings.clone())).collect();
        let briefs = robots
            .iter()
            .flat_map(|robot| under.iter().map(|it| Arc::new(it.for_robot(robot.clone()))));
        Ok(Self { briefs: briefs.collect(), readings })
    }

    /// The same seats, each against the opponents that `field` gives for the place of its reading.
    pub fn against(&self, field: impl Fn(usize) -> Vec<Strategy>) -> Vec<Arc<Brief>> {
        self.each_changed(|reading, brief| {
            brief.against(field(reading).into_iter().map(|it| (it, 1)))
        })
    }

    /// The same seats, to measure with.
    pub fn unseen(&self) -> Vec<Arc<Brief>> {
        self.each_changed(|_, brief| brief.unseen())
    }

    /// `change` is made once for each reading, since the seats of one share their opponents.
    fn each_changed(&self, change: impl Fn(usize, &Brief) -> Brief) -> Vec<Arc<Brief>> {
        let first = self.briefs.iter().take(self.readings.len()).enumerate();
        let changed: Vec<_> = first.map(|(reading, brief)| change(reading, brief)).collect();
        let seats = self.briefs.iter().zip(changed.iter().cycle());
        seats.map(|(own, changed)| Arc::new(changed.for_frame(own.frame.clone()))).collect()
    }

    /// Whether the robots have nobody to meet but each other.
    pub(crate) fn are_a_league(&self) -> bool {
        self.briefs[0].opponents.is_empty()
    }
}

impl Advising {
    pub fn new(request: &SearchRequest) -> Result<Self, Problems> {
        let briefs = Seats::of(request)?.briefs;
        briefs.iter().try_for_each(|brief| Opposition::new(brief, 0).map(drop))?;
        let fitting = Fitting::new(request.budget() / briefs.len() as u64);
        Ok(Self { fitting, measured: Vec::new(), measured_at: 0, probes: None })
    }

    /// Whether the search of `request` can go on from here.
    pub fn fits(&self, request: &SearchRequest) -> bool {
        let Ok(seats) = Seats::of(request) else { return false };
        let count = seats.briefs.len();
        let is_measured = || {
            let briefs = self.measuring_briefs(&seats);
            self.measured.len() == count
                && self.measured_at <= self.fitting.round
                && self.measured.iter().zip(&briefs).all(|((plan, scores), brief)| {
                    brief.suits([plan])
                        && scores.fit(brief, self.seeds_at(self.measured_at, request))
                })
        };
        let are_probed = |probes: &[Scores]| can_give(&self.last_tasks(request, &seats), probes);
        self.fitting.fits(count, request)
            && (self.measured.is_empty() && self.measured_at == 0 || is_measured())
            && self.probes.as_ref().is_none_or(|it| self.is_measured() && are_probed(it))
    }

    /// Whether its last plans have been measured.
    fn is_measured(&self) -> bool {
        self.fitting.is_finished() && self.measured_at == self.fitting.round
    }

    fn is_due_to_measure(&self, request: &SearchRequest) -> bool {
        let is_preview =
            request.search == SearchKind::Advise && PREVIEWS.contains(&self.fitting.round);
        request.search != SearchKind::Adapt
            && (is_preview || self.fitting.is_finished())
            && self.measured_at != self.fitting.round
    }

    fn seeds_at(&self, round: usize, request: &SearchRequest) -> Seeds {
        let all = request.report_seeds;
        if PREVIEWS.contains(&round) {
            all.split((all.count() / PREVIEW_PART).max(4)).0
        } else {
            all
        }
    }

    /// In a league, each meets every robot's best plan, its own too.
    fn measuring_briefs(&self, seats: &Seats) -> Vec<Arc<Brief>> {
        if !seats.are_a_league() {
            return seats.unseen();
        }
        let plans = self.fitting.plans();
        seats.against(|reading| {
            plans.iter().skip(reading).step_by(seats.readings.len()).map(|&it| it.clone()).collect()
        })
    }

    pub fn tasks(&self, request: &SearchRequest, starts: &[Strategy]) -> Vec<Task> {
        let seats = Seats::of(request).expect("it was admitted");
        if self.is_due_to_measure(request) {
            let (briefs, seeds) =
                (self.measuring_briefs(&seats), self.seeds_at(self.fitting.round, request));
            return briefs
                .iter()
                .zip(self.fitting.plans())
                .map(|(brief, plan)| Task::trial(brief, plan, seeds))
                .collect();
        }
        if self.fitting.is_finished() {
            return if self.probes.is_none() {
                self.last_tasks(request, &seats)
            } else {
                Vec::new()
            };
        }
        let field = |reading| match self.fitting.round {
            0 => library::strategies(library::STANDARD, request.game),
            _ => {
                let plans = self
                    .fitting
                    .all_plans()
                    .filter(|(seat, _)| seat % seats.readings.len() == reading);
                plans.map(|(_, plan)| plan.clone()).collect()
            }
        };
        let briefs = if seats.are_a_league() { seats.against(field) } else { seats.briefs.clone() };
        self.fitting.tasks(&briefs, request, request.budget(), starts)
    }

    /// For advice, the answers to each plan and then the search for a break-even. For designs, each
    /// plan's trial against the standard strategies.
    fn last_tasks(&self, request: &SearchRequest, seats: &Seats) -> Vec<Task> {
        let (plans, seeds) = (self.measured.iter().map(|(plan, _)| plan), request.report_seeds);
        match request.search {
            SearchKind::Advise => {
                let probing = Probing::of(request, &Advice::standings(self, seats));
                let probes = probing.iter().flat_map(|it| it.tasks(request, seats, self));
                self.answering(request, seats).into_iter().flatten().chain(probes).collect()
            }
            SearchKind::Designs => {
                let briefs =
                    seats.against(|_| library::strategies(library::STANDARD, request.game));
                let first_reading = briefs.iter().zip(plans).step_by(seats.readings.len());
                first_reading.map(|(brief, plan)| Task::trial(brief, plan, seeds)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// By seat, the searches for an answer to its plan.
    pub(crate) fn answering(&self, request: &SearchRequest, seats: &Seats) -> Vec<Vec<Task>> {
        let (each, seeds) = (request.matches / seats.briefs.len() as u64, request.report_seeds);
        let plans = self.measured.iter().zip(seats.unseen());
        plans
            .map(|((plan, _), brief)| answers(&brief, plan, each, seeds, request.seed.get()))
            .collect()
    }

    pub fn merge(&mut self, request: &SearchRequest, answers: Vec<Answer>) {
        let scores = |answers: Vec<Answer>| answers.into_iter().filter_map(|answer| answer.scores);
        if self.is_due_to_measure(request) {
            self.measured =
                self.fitting.plans().into_iter().cloned().zip(scores(answers)).collect();
            self.measured_at = self.fitting.round;
        } else if self.fitting.is_finished() {
            self.probes = Some(scores(answers).collect());
        } else {
            self.fitting.merge(answers);
        }
    }
}
