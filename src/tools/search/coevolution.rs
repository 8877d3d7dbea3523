//! A population that plays itself and its past champions, and a fresh search against their best mix.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::{Breed, Breeder};
use super::evolution::Evolution;
use super::job::{Answer, Task};
use super::mutation::Trees;
use super::scores::Scores;
use super::vocabulary::Vocabulary;
use super::{FIRST_SEARCH_SEED, Goal, SearchRequest, best_mix};
use crate::base::{Dice, Problems, scramble};
use crate::files::Strategy;
use crate::tools::evaluation::Seeds;

/// The fresh search has one part in so many of the budget, and the champions' meetings likewise.
const FRESH_PART: u64 = 4;
const MEETINGS_PART: u64 = 25;
const MOST_MEETING_SEEDS: u64 = 1000;

/// A generation's opponents, in thousandths: the best mix, all past champions, and the population.
const FIELD: [f64; 3] = [700.0, 150.0, 150.0];

/// A mix is worth playing if a fresh search that knows it wins no more than this.
pub(super) const WORTH_PLAYING: f64 = 0.7;

/// Left to itself, it ends when so many champions in a row win no more than that against the mix
/// before them, or else after the most generations.
const SETTLED: (u64, f64) = (6, 0.56);
const USUAL_MOST_GENERATIONS: u64 = 64;

/// How many random trees the first generation meets.
const FOUNDERS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Coevolution {
    brief: Brief,
    generation: u64,
    /// How many champions in a row have hardly beaten the mix.
    #[serde(default)]
    settled: u64,
    population: Vec<Strategy>,
    pub champions: Vec<Strategy>,
    /// Each champion's win rate against each: on the search's seeds, and at last on the report's.
    pub table: Vec<Vec<f64>>,
    /// The generation in progress, or the fresh search.
    pub evolution: Evolution,
    stage: Stage,
    /// How the fresh search's tree did against the mix.
    pub exploit: Option<Scores>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Breeding,
    /// The newest champion meets the earlier ones.
    Meeting,
    /// All champions meet on the report's seeds.
    CrossTable,
    FreshSearch,
    /// The fresh search's tree meets the mix on the report's seeds.
    Exploiting,
    Over,
}

impl Coevolution {
    pub fn new(
        request: &SearchRequest,
        brief: Brief,
        starts: &[Strategy],
    ) -> Result<Self, Problems> {
        let (vocabulary, max_blocks) = (Vocabulary::of(&brief)?, request.max_blocks as usize);
        let trees = Trees { vocabulary, max_blocks, donors: Vec::new() };
        let mut dice = Dice::new(request.seed.get(), 0);
        let founder = |_| (brief.strategy(trees.blocks(&trees.start(&mut dice))), 1);
        let evolution = generation(request, brief.against((0..FOUNDERS).map(founder)), 0, starts);
        Ok(Self {
            brief,
            generation: 0,
            settled: 0,
            population: Vec::new(),
            champions: Vec::new(),
            table: Vec::new(),
            evolution,
            stage: Stage::Breeding,
            exploit: None,
        })
    }

    /// Whether the coevolution of `request` can go on from here.
    pub fn fits(&self, request: &SearchRequest) -> bool {
        let (size, bred) = (self.champions.len(), &self.evolution.brief);
        let is_row =
            |row: &Vec<f64>| row.len() == size && row.iter().all(|rate| (0.0..=1.0).contains(rate));
        let has_more = self.generation < generations(request) && self.settled <= self.generation;
        let suits_stage = match self.stage {
            Stage::Breeding => has_more,
            Stage::Meeting => has_more && size > 1 && meeting_seeds(request).is_some(),
            Stage::CrossTable | Stage::FreshSearch | Stage::Exploiting => size > 0,
            Stage::Over => self.exploit.is_some(),
        };
        suits_stage
            && self.evolution.is_sound()
            && self.evolution.is_finished() != self.is_evolving()
            && bred.frame.game() == request.game
            && bred.suits([&self.brief.frame].into_iter().chain(&self.population))
            && bred.suits(&self.champions)
            && self.table.len() == size
            && self.table.iter().all(is_row)
            && self.exploit.iter().all(|scores| scores.fit(bred, request.report_seeds))
    }

    fn is_evolving(&self) -> bool {
        matches!(self.stage, Stage::Breeding | Stage::FreshSearch)
    }

    pub fn tasks(&self, request: &SearchRequest) -> Vec<Task> {
        let among = |field: &[Strategy]| {
            Arc::new(self.brief.against(field.iter().map(|champion| (champion.clone(), 1))))
        };
        let seeds = request.report_seeds;
        match self.stage {
            Stage::Breeding | Stage::FreshSearch => self.evolution.tasks(),
            Stage::Meeting => {
                let (newest, earlier) = self.champions.split_last().expect("one was just bred");
                let seeds = meeting_seeds(request).into_iter();
                seeds.map(|seeds| Task::trial(&among(earlier), newest, seeds)).collect()
            }
            Stage::CrossTable => {
                let all = among(&self.champions);
                self.champions.iter().map(|champion| Task::trial(&all, champion, seeds)).collect()
            }
            Stage::Exploiting => {
                vec![Task::trial(&self.evolution.brief, self.evolution.best(), seeds)]
            }
            Stage::Over => Vec::new(),
        }
    }

    pub fn merge(&mut self, request: &SearchRequest, answers: Vec<Answer>) {
        if self.is_evolving() {
            self.evolution.take(answers);
            match self.stage {
                _ if !self.evolution.is_finished() => {}
                Stage::Breeding => self.crown(request),
                _ => self.stage = Stage::Exploiting,
            }
            return;
        }
        let mut scores = answers.into_iter().filter_map(|answer| answer.scores);
        match self.stage {
            Stage::Meeting => {
                let newest = self.champions.len() - 1;
                for (earlier, rate) in scores.flat_map(|scores| scores.rates()).enumerate() {
                    (self.table[newest][earlier], self.table[earlier][newest]) = (rate, 1.0 - rate);
                }
                self.go_on(request);
            }
            Stage::CrossTable => {
                self.start_fresh_search(request, scores.map(|it| it.rates()).collect())
            }
            _ => (self.exploit, self.stage) = (scores.next(), Stage::Over),
        }
    }

    /// Makes the generation's best a champion, unless it is one already.
    fn crown(&mut self, request: &SearchRequest) {
        self.population = self.evolution.population().cloned().collect();
        let best = self.evolution.best();
        if !self.champions.contains(best) {
            self.champions.push(best.clone());
            let size = self.champions.len();
            self.table.resize(size, Vec::new());
            self.table.iter_mut().for_each(|row| row.resize(size, 0.5));
            if size > 1 && meeting_seeds(request).is_some() {
                self.stage = Stage::Meeting;
                return;
            }
        }
        self.go_on(request);
    }

    fn go_on(&mut self, request: &SearchRequest) {
        self.generation += 1;
        if let Some((newest, earlier)) =
            self.table.split_last().filter(|(_, earlier)| !earlier.is_empty())
        {
            let before: Vec<_> = earlier.iter().map(|row| row[..earlier.len()].to_vec()).collect();
            let rate: f64 =
                best_mix(&before).iter().zip(newest).map(|(share, rate)| share * rate).sum();
            self.settled = if rate <= SETTLED.1 { self.settled + 1 } else { 0 };
        }
        if self.generation == generations(request)
            || request.generations == 0 && self.settled >= SETTLED.0
        {
            self.stage = Stage::CrossTable;
            return;
        }
        let ([mixed, past, peers], mix) = (FIELD, best_mix(&self.table));
        let weights = mix.iter().map(|share| mixed * share + past / mix.len() as f64);
        let peers = self.population.iter().map(|it| (it, peers / self.population.len() as f64));
        let field = self.champions.iter().zip(weights).chain(peers);
        let brief = self.brief.against(field.map(|(it, weight)| (it.clone(), weight as u32)));
        // The champions of the mix breed on too, so that what beat the earlier ones is not lost.
        let mixed = self.champions.iter().zip(&mix).filter(|(_, share)| **share > 0.0);
        let elders = mixed.map(|(it, _)| it).filter(|it| !self.population.contains(it)).rev();
        let starts: Vec<_> = self.population.iter().chain(elders).cloned().collect();
        self.evolution = generation(request, brief, self.generation, &starts);
        self.stage = Stage::Breeding;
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
        let (breed, key) = (breed(request), key(request, generations(request)));
        self.evolution = Evolution::new(brief, breed, request.matches / FRESH_PART, key, &[]);
        self.stage = Stage::FreshSearch;
    }
}

fn generation(
    request: &SearchRequest,
    brief: Brief,
    number: u64,
    starts: &[Strategy],
) -> Evolution {
    let all = request.matches;
    let budget = (all - all / FRESH_PART - all / MEETINGS_PART) / generations(request);
    Evolution::new(brief, breed(request), budget, key(request, number), starts)
}

/// The most that it breeds.
pub fn generations(request: &SearchRequest) -> u64 {
    if request.generations == 0 { USUAL_MOST_GENERATIONS } else { request.generations }
}

fn breed(request: &SearchRequest) -> Breed {
    Breed::Trees { max_blocks: request.max_blocks }
}

fn key(request: &SearchRequest, number: u64) -> u64 {
    scramble(request.seed.get()) ^ number
}

/// The seeds on which each pair of champions meets; none if the budget has no room for that.
fn meeting_seeds(request: &SearchRequest) -> Option<Seeds> {
    let pairs = (generations(request) * (generations(request) - 1) / 2).max(1);
    let count = (request.matches / MEETINGS_PART / pairs).min(MOST_MEETING_SEEDS);
    Seeds::new(FIRST_SEARCH_SEED, FIRST_SEARCH_SEED + count).ok()
}
