//! Champions that are bred against the best mix of those before them, and a fresh search against
//! that mix. This is the double oracle method, or PSRO.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::{Breed, Breeder, Climb, Line};
use super::evolution::Evolution;
use super::hall::{Hall, is_table};
use super::job::{Answer, Task};
use super::mutation::Trees;
use super::scores::Scores;
use super::seasons::Seasons;
use super::vocabulary::Vocabulary;
use super::{FIRST_SEARCH_SEED, Goal, SearchRequest, best_mix};
use crate::base::{Dice, Problems, scramble};
use crate::files::Strategy;
use crate::tools::evaluation::Seeds;

/// A generation's lines, each of which gives a champion. Many short climbs close a mix's gaps
/// sooner than a few long ones.
const LINES: usize = 4;
const ROUNDS: u64 = 3;

const MOST_MEETING_SEEDS: u64 = 1000;
const USUAL_CHAMPIONS: u64 = 40;

/// How many random trees the first generation meets.
const FOUNDERS: usize = 8;

/// A mix is worth playing if a fresh search that knows it wins no more than this.
pub(super) const WORTH_PLAYING: f64 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Coevolution {
    /// Against the founders.
    brief: Brief,
    /// How many have been bred.
    generation: u64,
    #[serde(default)]
    round: u64,
    /// Those of the latest round, the best first.
    #[serde(default)]
    lines: Vec<Line>,
    #[serde(default)]
    hall: Hall,
    /// The foremost of the hall when the latest season's breeding ended.
    pub champions: Vec<Strategy>,
    /// Each champion's win rate against each, on the report's seeds.
    pub table: Vec<Vec<f64>>,
    /// The fresh search, until breeding goes on.
    pub evolution: Option<Evolution>,
    stage: Stage,
    /// How the last fresh search's tree did against the mix.
    pub exploit: Option<Scores>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Breeding,
    /// The hall's newcomers meet the earlier members.
    Meeting,
    /// All champions meet on the report's seeds.
    CrossTable,
    FreshSearch,
    /// The fresh search's tree meets the mix on the report's seeds.
    Exploiting,
    Over,
}

impl Coevolution {
    pub fn new(request: &SearchRequest, brief: Brief) -> Result<Self, Problems> {
        let (vocabulary, max_blocks) = (Vocabulary::of(&brief)?, request.max_blocks as usize);
        let trees = Trees { vocabulary, max_blocks, donors: Vec::new() };
        let mut dice = Dice::new(request.seed.get(), 0);
        let founder = |_| (brief.strategy(trees.blocks(&trees.start(&mut dice))), 1);
        Ok(Self {
            brief: brief.against((0..FOUNDERS).map(founder)),
            generation: 0,
            round: 0,
            lines: Vec::new(),
            hall: Hall::default(),
            champions: Vec::new(),
            table: Vec::new(),
            evolution: None,
            stage: Stage::Breeding,
            exploit: None,
        })
    }

    /// Whether the coevolution of `request` can go on from here.
    pub fn fits(&self, request: &SearchRequest) -> bool {
        let (size, brief, seasons) = (self.champions.len(), &self.brief, Seasons::of(request));
        let is_tabled = size > 0 && is_table(&self.table, size);
        let fresh_search = self.evolution.as_ref().map(Evolution::is_finished);
        let exploit = self.exploit.as_ref().zip(self.evolution.as_ref());
        let suits_stage = match self.stage {
            Stage::Breeding => {
                self.generation < seasons.generations
                    && (self.generation > 0 || brief.is_sound())
                    && (self.round == 0 || self.lines.len() == LINES)
            }
            Stage::Meeting => !self.meetings(request).is_empty(),
            Stage::CrossTable => size > 0,
            Stage::FreshSearch => is_tabled && fresh_search == Some(false),
            Stage::Exploiting => is_tabled && fresh_search == Some(true),
            Stage::Over => {
                return is_tabled
                    && brief.suits(&self.champions)
                    && exploit.is_some_and(|(scores, fresh)| {
                        self.is_sound(fresh, request)
                            && fresh.is_finished()
                            && scores.fit(&fresh.brief, request.report_seeds)
                    });
            }
        };
        suits_stage
            && self.exploit.is_none()
            && self.generation <= seasons.generations
            && self.round < ROUNDS
            && brief.frame.game() == request.game
            && brief.suits(self.champions.iter().chain(&self.hall.members))
            && self.hall.members.is_empty() == (self.generation == 0)
            && self.hall.is_sound(if self.stage == Stage::Meeting { LINES } else { 0 })
            && self.lines.iter().all(|line| breed(request).takes(brief, line))
            && self.evolution.iter().all(|fresh| self.is_sound(fresh, request))
    }

    fn is_sound(&self, fresh: &Evolution, request: &SearchRequest) -> bool {
        fresh.is_sound()
            && [&fresh.brief.frame, &self.brief.frame].iter().all(|it| it.game() == request.game)
    }

    /// The best line of the latest round.
    pub fn leader(&self) -> Option<&Line> {
        self.evolution.as_ref().map_or(self.lines.first(), Evolution::leader)
    }

    /// `starts` are plans for the first generation to try.
    pub fn tasks(&self, request: &SearchRequest, starts: &[Strategy]) -> Vec<Task> {
        let (seeds, fresh) = (request.report_seeds, self.evolution.iter());
        match self.stage {
            Stage::Breeding => self.climbs(request, starts),
            Stage::Meeting => self.meetings(request),
            Stage::CrossTable => {
                let all = self.among(&self.champions);
                self.champions.iter().map(|champion| Task::trial(&all, champion, seeds)).collect()
            }
            Stage::FreshSearch => fresh.flat_map(Evolution::tasks).collect(),
            Stage::Exploiting => fresh.map(|it| Task::trial(&it.brief, it.best(), seeds)).collect(),
            Stage::Over => Vec::new(),
        }
    }

    fn among(&self, field: &[Strategy]) -> Arc<Brief> {
        Arc::new(self.brief.against(field.iter().map(|champion| (champion.clone(), 1))))
    }

    /// All lines but the last begin with a champion of the mix. That one brings in other ideas: by
    /// turns from the plans that we ship, and from nothing.
    fn climbs(&self, request: &SearchRequest, starts: &[Strategy]) -> Vec<Task> {
        let (seasons, mixed, is_first) =
            (Seasons::of(request), self.hall.mixed(), self.generation == 0);
        let brief =
            if is_first { self.brief.clone() } else { self.brief.against(self.hall.field()) };
        let (brief, key) = (Arc::new(brief), scramble(key(request, self.generation)) ^ self.round);
        let matches = seasons.breeding / ROUNDS / LINES as u64;
        let mut dice = Dice::new(key, 0);
        let climb = |index: usize| {
            let key = scramble(scramble(key) ^ index as u64);
            let mut climb = Climb::new(&brief, breed(request), Line::default(), matches, key);
            if self.round > 0 {
                climb.line = self.lines[index].clone();
            } else if is_first {
                climb.tries = starts.iter().skip(index).step_by(LINES).cloned().collect();
                climb.shipped = Some([index, LINES]);
            } else if index + 1 < LINES {
                climb.line.strategy = Some(dice.pick(&mixed).clone());
            } else if self.generation % 2 == 1 {
                climb.shipped = Some([dice.below(LINES as u32) as usize, LINES]);
            }
            Climb { donors: mixed.clone(), ..climb }.into()
        };
        (0..LINES).map(climb).collect()
    }

    /// None if the budget has no room for them.
    fn meetings(&self, request: &SearchRequest) -> Vec<Task> {
        let pairs: usize = self.hall.meetings().map(|(_, earlier)| earlier.len()).sum();
        let count = Seasons::of(request).meeting / pairs.max(1) as u64;
        let seeds =
            Seeds::new(FIRST_SEARCH_SEED, FIRST_SEARCH_SEED + count.min(MOST_MEETING_SEEDS));
        let Ok(seeds) = seeds else { return Vec::new() };
        let meeting = |(newcomer, earlier)| Task::trial(&self.among(earlier), newcomer, seeds);
        self.hall.meetings().map(meeting).collect()
    }

    pub fn merge(&mut self, request: &SearchRequest, mut answers: Vec<Answer>) {
        let rates = answers.iter().flat_map(|answer| &answer.scores).map(Scores::rates);
        match (self.stage, &mut self.evolution) {
            (Stage::Breeding, _) => {
                self.lines = answers.into_iter().map(|answer| answer.line).collect();
                self.lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
                self.round = (self.round + 1) % ROUNDS;
                if self.round == 0 {
                    self.generation += 1;
                    self.lines
                        .iter()
                        .flat_map(|it| &it.strategy)
                        .for_each(|it| self.hall.admit(it));
                    self.meet(request);
                }
            }
            (Stage::Meeting, _) => self.go_on(request, rates),
            (Stage::CrossTable, _) => self.start_fresh_search(request, rates.collect()),
            (Stage::FreshSearch, Some(fresh)) => {
                fresh.take(answers);
                if fresh.is_finished() {
                    self.stage = Stage::Exploiting;
                }
            }
            (Stage::Exploiting, Some(fresh)) => {
                let scores = answers.pop().and_then(|it| it.scores).expect("a trial has scores");
                let is_last = self.generation == Seasons::of(request).generations;
                if is_last || scores.mean().rate <= WORTH_PLAYING {
                    (self.exploit, self.stage) = (Some(scores), Stage::Over);
                } else {
                    self.hall.admit_for_good(fresh.best());
                    self.meet(request);
                }
            }
            _ => unreachable!("it had no tasks"),
        }
    }

    fn meet(&mut self, request: &SearchRequest) {
        self.stage = Stage::Meeting;
        if self.meetings(request).is_empty() {
            self.go_on(request, std::iter::empty());
        }
    }

    fn go_on(&mut self, request: &SearchRequest, meetings: impl Iterator<Item = Vec<f64>>) {
        self.hall.record(meetings);
        let seasons = Seasons::of(request);
        let is_new_season =
            self.evolution.take().is_some() && self.generation < seasons.generations;
        if is_new_season || !seasons.end_after(self.generation) {
            self.stage = Stage::Breeding;
        } else {
            self.champions = self.hall.foremost(most_champions(request)).members;
            self.stage = Stage::CrossTable;
        }
    }

    fn start_fresh_search(&mut self, request: &SearchRequest, as_red: Vec<Vec<f64>>) {
        let both_colours =
            |own: usize, other: usize| (as_red[own][other] - as_red[other][own] + 1.0) / 2.0;
        let all = 0..as_red.len();
        self.table =
            all.clone().map(|own| all.clone().map(|it| both_colours(own, it)).collect()).collect();
        let weights =
            best_mix(&self.table).into_iter().map(|share| (1000.0 * share).round() as u32);
        let mut brief = self.brief.against(self.champions.iter().cloned().zip(weights));
        brief.goal = Goal::Mean;
        let (budget, key) = (Seasons::of(request).fresh_search, key(request, self.generation));
        self.evolution = Some(Evolution::new(brief, breed(request), budget, !key, &[]));
        self.stage = Stage::FreshSearch;
    }
}

/// The most champions that a coevolution ends with.
pub fn most_champions(request: &SearchRequest) -> usize {
    (if request.generations == 0 { USUAL_CHAMPIONS } else { request.generations }) as usize
}

fn breed(request: &SearchRequest) -> Breed {
    Breed::Trees { max_blocks: request.max_blocks }
}

fn key(request: &SearchRequest, generation: u64) -> u64 {
    scramble(request.seed.get()) ^ generation
}
