//! One line of descent on its way up: a child replaces its parent whenever it wins their race.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::ideas::shipped_plans;
use super::knobs::Knobs;
use super::mutation::Trees;
use super::opposition::Opposition;
use super::race::{Bar, Form, Panel};
use super::request::{MOST_BLOCKS, MOST_MATCHES};
use super::vocabulary::Vocabulary;
use crate::base::{Dice, Problems, scramble};
use crate::files::Strategy;
use crate::language::Block;

/// The win rate that a block, or a changed number, must earn to be kept.
const PRICE_OF_BULK: f64 = 0.0008;

/// A climb's matches are this many times those of its panel, and of its judging.
const PANELS: u64 = 24;
const JUDGINGS: u64 = 14;

/// A panel has at least this many matches, where the budget allows, and at most that many.
const PANEL_SIZES: [u64; 2] = [36, 20_000];

/// The plans that a line tries first take at most one part in so many of its matches.
const AUDITION_PART: u64 = 3;

/// After so many children in a row that were not worth a match, there are no new ones to be had.
const PATIENCE: u32 = 400;

/// How many of its dropped children a line remembers from round to round.
const MOST_REMEMBERED: usize = 4000;

/// Makes and changes some kind of candidate.
pub(super) trait Breeder {
    type Genome;

    /// The candidate that `blocks` are, if they can be one. It may be too large.
    fn adopt(&self, blocks: &[Block]) -> Option<Self::Genome>;
    /// One to begin with from nothing.
    fn start(&self, dice: &mut Dice) -> Self::Genome;
    fn is_too_large(&self, _genome: &Self::Genome) -> bool {
        false
    }
    /// A changed copy; none if the change that was drawn is not possible.
    fn child(&self, parent: &Self::Genome, dice: &mut Dice) -> Option<Self::Genome>;
    /// Every candidate that is one step simpler.
    fn simpler(&self, genome: &Self::Genome) -> Vec<Self::Genome>;
    fn blocks(&self, genome: &Self::Genome) -> Vec<Block>;
    /// How much there is for a person to read.
    fn bulk(&self, genome: &Self::Genome) -> f64;
    /// A hash by which a duplicate is known.
    fn key(&self, genome: &Self::Genome) -> u64;
}

/// What is bred.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Breed {
    Trees {
        max_blocks: u64,
    },
    /// Numbers for the blocks of the brief's frame.
    Numbers,
}

/// A line of descent between rounds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Line {
    /// Its latest member; none before its first round.
    pub strategy: Option<Strategy>,
    /// The keys of the children that this member has beaten.
    pub dropped: Vec<u32>,
    /// What the goal makes of its last judging, less the price of its bulk.
    pub worth: f64,
    /// Its mean and its lowest win rate there.
    pub rates: [f64; 2],
}

/// What a line does with the best of the plans that it has tried.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Effort {
    Keep,
    Improve,
    /// It only takes out what does not matter.
    Prune,
}

/// One round of one line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Climb {
    pub brief: Arc<Brief>,
    pub breed: Breed,
    pub line: Line,
    /// Plans to borrow parts of.
    pub donors: Vec<Strategy>,
    /// Plans to try whole first, and to borrow from too.
    pub tries: Vec<Strategy>,
    /// Of the plans that we ship, it also tries every `[1]`th from the `[0]`th on.
    pub shipped: Option<[usize; 2]>,
    pub matches: u64,
    pub effort: Effort,
    /// What fixes its dice and its panel.
    pub key: u64,
    /// What fixes the matches on which all lines of the round are judged.
    pub judging_key: u64,
}

impl Breed {
    pub(crate) fn can_start_from(self, brief: &Brief, start: &Strategy) -> bool {
        self.takes(brief, &Line { strategy: Some(start.clone()), ..Line::default() })
    }

    /// Whether it can go on from `line`.
    pub fn takes(self, brief: &Brief, line: &Line) -> bool {
        brief.suits(&line.strategy)
            && line.rates.into_iter().all(is_share)
            && match self {
                Self::Trees { max_blocks } => (2..=MOST_BLOCKS).contains(&max_blocks),
                Self::Numbers => line
                    .strategy
                    .iter()
                    .all(|it| Knobs::of(&brief.frame).adopt(it.blocks()).is_some()),
            }
    }
}

/// Whether `value` is from 0 to 1, but for the rounding of a sum.
pub(super) fn is_share(value: f64) -> bool {
    (0.0..=1.0).contains(&(value as f32))
}

impl Climb {
    /// A round for improving `line` by itself.
    pub fn new(brief: &Arc<Brief>, breed: Breed, line: Line, matches: u64, key: u64) -> Self {
        let (brief, donors, tries, effort) =
            (Arc::clone(brief), Vec::new(), Vec::new(), Effort::Improve);
        Self {
            brief,
            breed,
            line,
            donors,
            tries,
            shipped: None,
            matches,
            effort,
            key,
            judging_key: scramble(key),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.brief.is_sound()
            && self.matches <= MOST_MATCHES
            && self.breed.takes(&self.brief, &self.line)
            && self.brief.suits(self.donors.iter().chain(&self.tries))
            && self.shipped.is_none_or(|[first, stride]| first < stride)
    }

    /// The line after the round, and how many matches that took.
    pub fn run(&self) -> Result<(Line, u64), Problems> {
        let mut opposition = Opposition::new(&self.brief, self.matches)?;
        let line = match self.breed {
            Breed::Numbers => self.with(&Knobs::of(&self.brief.frame), &mut opposition),
            Breed::Trees { max_blocks } => {
                let vocabulary = Vocabulary::of(&self.brief)?;
                let donors = self.donors.iter().map(Strategy::blocks).chain(self.plans_to_try());
                let donors = donors.filter_map(|blocks| vocabulary.rules(blocks));
                let (donors, max_blocks) = (donors.collect(), max_blocks as usize);
                self.with(&Trees { vocabulary, max_blocks, donors }, &mut opposition)
            }
        };
        Ok((line, self.matches - opposition.left()))
    }

    fn plans_to_try(&self) -> impl Iterator<Item = &[Block]> {
        let shipped = self.shipped.zip(self.brief.build()).into_iter();
        let shipped = shipped
            .flat_map(|([first, stride], build)| shipped_plans(build).skip(first).step_by(stride));
        self.tries.iter().map(Strategy::blocks).chain(shipped.collect::<Vec<_>>())
    }

    /// The best of its line's plan and those that it tries, cut down to the size allowed.
    fn first_parent<B: Breeder>(
        &self,
        breeder: &B,
        opposition: &mut Opposition,
        dice: &mut Dice,
    ) -> B::Genome {
        let share = if self.effort == Effort::Keep {
            2 * self.matches / 3
        } else {
            self.matches / AUDITION_PART
        };
        let panel =
            Panel::new(&self.brief.weights, (share / 2).min(PANEL_SIZES[1]), scramble(!self.key));
        let floor = opposition.left() - share;
        let mut best_of = |mut genomes: Vec<B::Genome>, part: u64| {
            let mut keys = BTreeSet::new();
            genomes.retain(|genome| keys.insert(breeder.key(genome)));
            let blocks: Vec<_> = genomes.iter().map(|genome| breeder.blocks(genome)).collect();
            let best = panel.audition(opposition, &blocks, (opposition.left() - floor) / part);
            genomes.into_iter().nth(best)
        };
        let plans = self.line.strategy.iter().map(Strategy::blocks).chain(self.plans_to_try());
        let genomes: Vec<_> = plans.filter_map(|blocks| breeder.adopt(blocks)).collect();
        let (large, mut fitting): (Vec<_>, Vec<_>) =
            genomes.into_iter().partition(|it| breeder.is_too_large(it));
        // One that is too large is judged beside the others only once it has been cut down.
        let mut large = best_of(large, 4);
        while let Some(genome) = large.take_if(|genome| breeder.is_too_large(genome)) {
            let mut cuts = breeder.simpler(&genome);
            cuts.retain(|cut| breeder.bulk(cut) < breeder.bulk(&genome));
            large = best_of(cuts, 12);
        }
        fitting.extend(large);
        best_of(fitting, 1).unwrap_or_else(|| breeder.start(dice))
    }

    fn with<B: Breeder>(&self, breeder: &B, opposition: &mut Opposition) -> Line {
        let panel = |parts: u64, key| {
            let size = (self.matches / parts).clamp(PANEL_SIZES[0], PANEL_SIZES[1]);
            Panel::new(&self.brief.weights, size.min(self.matches / 6), key)
        };
        let (judging, panel) = (panel(JUDGINGS, self.judging_key), panel(PANELS, self.key));
        let mut dice = Dice::new(self.key, 0);
        let parent = self.first_parent(breeder, opposition, &mut dice);
        let form = panel.play(opposition, &mut opposition.enter(&breeder.blocks(&parent)));
        let own = self.line.strategy.as_ref().and_then(|it| breeder.adopt(it.blocks()));
        let is_own = own.is_some_and(|own| breeder.key(&own) == breeder.key(&parent));
        let dropped = if is_own { self.line.dropped.clone() } else { Vec::new() };
        let mut ascent = Ascent {
            seen: dropped.iter().copied().chain([short(breeder.key(&parent))]).collect(),
            dropped,
            form: form.expect("a panel is a part of the budget"),
            breeder,
            panel: &panel,
            parent,
            dice,
        };
        opposition.holding_back(judging.len(), |opposition| match self.effort {
            Effort::Keep => {}
            // With no match to show harm, any cut would pass.
            _ if panel.len() == 0 => {}
            Effort::Improve => ascent.climb(opposition),
            Effort::Prune => ascent.prune(opposition),
        });

        let Ascent { parent, mut dropped, .. } = ascent;
        let blocks = breeder.blocks(&parent);
        let judged =
            judging.play(opposition, &mut opposition.enter(&blocks)).expect("it was held back");
        dropped.drain(..dropped.len().saturating_sub(MOST_REMEMBERED));
        // Unjudged lines keep their order, in which the user's come first.
        let bulk = if judging.len() == 0 { 0.0 } else { breeder.bulk(&parent) };
        Line {
            strategy: Some(self.brief.strategy(blocks)),
            dropped,
            worth: judged.worth - PRICE_OF_BULK * bulk,
            rates: judging.rates(&judged),
        }
    }
}

struct Ascent<'a, B: Breeder> {
    breeder: &'a B,
    panel: &'a Panel,
    parent: B::Genome,
    form: Form,
    /// Every candidate that need not be played again.
    seen: BTreeSet<u32>,
    dropped: Vec<u32>,
    dice: Dice,
}

impl<B: Breeder> Ascent<'_, B> {
    fn climb(&mut self, opposition: &mut Opposition) {
        let mut idle = 0;
        while opposition.left() > 0 && idle < PATIENCE {
            let left = opposition.left();
            if let Some(child) = self.breeder.child(&self.parent, &mut self.dice) {
                let is_simpler = self.breeder.bulk(&child) < self.breeder.bulk(&self.parent);
                if is_simpler || !self.form.is_perfect() {
                    self.challenge(opposition, child, is_simpler);
                }
            }
            idle = if opposition.left() == left { idle + 1 } else { 0 };
        }
    }

    /// Takes every simplification that costs no more than it saves, until none is left.
    fn prune(&mut self, opposition: &mut Opposition) {
        self.seen.clear();
        // Going on from the same place spares trying again, after each cut, what has just failed.
        let (mut next, mut failures) = (0, 0);
        let mut simpler = self.breeder.simpler(&self.parent);
        while failures < simpler.len() && opposition.left() > 0 {
            next %= simpler.len();
            if self.challenge(opposition, simpler.swap_remove(next), true) {
                failures = 0;
            } else {
                (next, failures) = (next + 1, failures + 1);
            }
            simpler = self.breeder.simpler(&self.parent);
        }
    }

    /// Says whether `child` has replaced the parent.
    fn challenge(
        &mut self,
        opposition: &mut Opposition,
        child: B::Genome,
        is_simpler: bool,
    ) -> bool {
        let key = short(self.breeder.key(&child));
        if !self.seen.insert(key) {
            return false;
        }
        let growth = self.breeder.bulk(&child) - self.breeder.bulk(&self.parent);
        let bar = Bar { gain: PRICE_OF_BULK * growth, is_simpler };
        let mut entrant = opposition.enter(&self.breeder.blocks(&child));
        let Some(form) = self.panel.race(opposition, &mut entrant, &self.form, bar, &mut self.dice)
        else {
            self.dropped.push(key);
            return false;
        };
        (self.parent, self.form) = (child, form);
        self.dropped.clear();
        true
    }
}

fn short(key: u64) -> u32 {
    (key >> 32) as u32
}
