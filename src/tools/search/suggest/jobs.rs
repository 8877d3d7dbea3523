//! The jobs of a search for edits, and who runs them.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::arena::{Arena, Bout, Minds};
use super::candidates::{Candidates, candidates, root};
use super::edit::Edit;
use super::{Example, Proposal, ReadingGain, Stranding, SuggestRequest, Suggestion};
use crate::base::{Problems, Text};
use crate::files::rivals::Half;
use crate::files::{Strategy, StrategyFile};
use crate::language::{check_blocks, size};
use crate::text;
use crate::tools::evaluation::{Difference, Sums};
use crate::tools::search::Ideas;

/// There is an edit to try for every so many matches of the budget.
pub(super) const MATCHES_AN_EDIT: u64 = 40;

/// Each finalist is confirmed on one part in so many of the budget.
const CONFIRMING_PART: u64 = 28;

/// Of several finalists one may be lucky, so a gain must be so many standard errors, and a point.
const SURE: (f64, f64) = (2.6, 0.01);

/// Two edits that do the same in so many bouts are taken to be the same.
const SAME_BOUTS: usize = 100;

/// Standstills are looked for in so many lost bouts, and matter in this share of all.
const STANDSTILLS: (usize, f64) = (80, 0.02);

/// The numbers from here on name an edit under one of so many conditions.
pub(super) const FIRST_GUARDED: usize = 1 << 20;
const GUARDS: usize = 100;

pub(super) fn guarded(edit: usize) -> impl Iterator<Item = usize> {
    (FIRST_GUARDED + edit * GUARDS..).take(GUARDS)
}

/// A piece of the search. An edit is named by its place among the candidates.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// The subject in the first so many bouts of a half, or in as many as confirm an edit.
    Subject(Half, Option<usize>),
    /// Looks for a standstill, given the subject's points in the seen bouts.
    Standstill(Vec<u8>),
    /// Some edits in some seen bouts.
    Try(Vec<usize>, Vec<usize>),
    /// An edit against the subject's points in the unseen bouts.
    Confirm(usize, Vec<u8>),
}

/// What came of a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Done {
    /// The subject's points.
    Points(Vec<u8>),
    /// What a standstill calls for.
    Standstill(Option<Box<Stranding>>),
    /// The edits that there are, and that win the match which must be turned.
    Tried(Vec<Tried>),
    /// The edit, if it is confirmed.
    Confirmed(Option<Box<Suggestion>>),
}

/// One edit's points.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tried {
    pub(super) edit: usize,
    pub(super) theme: String,
    /// How many blocks the strategy then has.
    pub(super) size: usize,
    pub(super) points: Vec<u8>,
}

pub(super) struct Workshop {
    request: SuggestRequest,
    arena: Arena,
    edits: OnceLock<Result<Candidates, Problems>>,
}

impl Workshop {
    pub fn new(request: SuggestRequest) -> Result<Self, Problems> {
        Ok(Self { arena: Arena::new(&request)?, request, edits: OnceLock::new() })
    }

    pub fn run(&self, job: Job) -> Result<Done, Problems> {
        Ok(match job {
            Job::Subject(half, count) => {
                let bouts = 0..count.unwrap_or_else(|| self.confirming_bouts());
                let mut subject = self.arena.enter(self.request.subject.blocks());
                Done::Points(subject.play_all(half, bouts, &mut Minds::new())?)
            }
            Job::Standstill(points) => Done::Standstill(self.stranding(&points)?.map(Box::new)),
            Job::Try(edits, bouts) => Done::Tried(self.try_edits(&edits, &bouts)?),
            Job::Confirm(edit, points) => match self.edit(edit)? {
                Some(edit) => {
                    Done::Confirmed(self.confirm(&self.plainest(&edit)?, &points)?.map(Box::new))
                }
                None => Done::Confirmed(None),
            },
        })
    }

    fn edit(&self, number: usize) -> Result<Option<Edit>, Problems> {
        let SuggestRequest { subject, settings, seed, .. } = &self.request;
        let edits = self.edits.get_or_init(|| {
            let count = (self.request.budget() / MATCHES_AN_EDIT) as usize;
            let ideas = Ideas::new(subject, &[], settings)?;
            Ok(candidates(&ideas.trees, subject.blocks(), [count, GUARDS], seed.get()))
        });
        let Candidates { edits, guards } = edits.as_ref().map_err(Clone::clone)?;
        Ok(match number.checked_sub(FIRST_GUARDED) {
            None => edits.get(number).cloned(),
            Some(number) => {
                let both = edits.get(number / GUARDS).zip(guards.get(number % GUARDS));
                both.and_then(|(edit, guard)| edit.under(guard))
            }
        })
    }

    /// Whole laps of the readings and the opponents.
    fn confirming_bouts(&self) -> usize {
        let lap = self.arena.readings.len() * self.arena.count(Half::Unseen);
        lap * ((self.request.budget() / CONFIRMING_PART) as usize + lap / 2)
            .max(lap)
            .div_euclid(lap)
    }

    fn turning(&self) -> Option<Bout> {
        let bout = self.arena.bout(Half::Seen, 0);
        self.request.turning.map(|it| Bout { seed: it.seed, side: it.side, ..bout })
    }

    fn try_edits(&self, numbers: &[usize], bouts: &[usize]) -> Result<Vec<Tried>, Problems> {
        let original = self.request.subject.blocks();
        let (mut tried, mut minds) = (Vec::new(), Minds::new());
        for &number in numbers {
            let Some(edit) = self.edit(number)? else { continue };
            let blocks = edit.apply(original);
            let mut entrant = self.arena.enter(&blocks);
            if self.turning().map_or(Ok(2), |bout| entrant.play(bout, &mut minds))? == 2 {
                let points = entrant.play_all(Half::Seen, bouts.iter().copied(), &mut minds)?;
                tried.push(Tried {
                    edit: number,
                    theme: edit.theme(original),
                    size: size(&blocks),
                    points,
                });
            }
        }
        Ok(tried)
    }

    /// `edit` without the condition around what it adds, if that makes no difference.
    fn plainest(&self, edit: &Edit) -> Result<Edit, Problems> {
        let Some(bare) = edit.unconditional() else { return Ok(edit.clone()) };
        let points = |edit: &Edit| {
            let (mut entrant, mut minds) =
                (self.arena.enter(&edit.apply(self.request.subject.blocks())), Minds::new());
            let turned = self.turning().map(|bout| entrant.play(bout, &mut minds)).transpose()?;
            Ok::<_, Problems>((turned, entrant.play_all(Half::Seen, 0..SAME_BOUTS, &mut minds)?))
        };
        Ok(if points(&bare)? == points(edit)? { bare } else { edit.clone() })
    }

    fn confirm(&self, edit: &Edit, before: &[u8]) -> Result<Option<Suggestion>, Problems> {
        let (arena, Some(proposal)) = (&self.arena, self.proposal(edit)) else { return Ok(None) };
        let mut entrant = arena.enter(proposal.strategy.blocks());
        let after = entrant.play_all(Half::Unseen, 0..before.len(), &mut Minds::new())?;
        let gains: Vec<_> =
            (0..arena.readings.len()).map(|it| self.gain(it, before, &after)).collect();
        let is_sure = gains[0].change >= (SURE.0 * gains[0].standard_error).max(SURE.1);
        // A plan can change once the open rule is settled, so it need only gain over the readings together.
        let is_dear = gains.iter().map(|it| it.change).sum::<f64>() <= SURE.1;
        if !is_sure || gains[0].interval[0] <= 0.0 || is_dear {
            return Ok(None);
        }
        let mut bouts = (0..before.len()).step_by(arena.readings.len());
        let turned = bouts.find(|&at| before[at] < 2 && after[at] == 2);
        let example =
            self.turning().or(turned.map(|at| arena.bout(Half::Unseen, at))).map(|bout| Example {
                opponent: arena.opponent(bout).clone(),
                seed: bout.seed,
                side: bout.side,
            });
        let readings = arena.readings.iter().zip(&gains).filter_map(|(reading, gain)| {
            let (name, label) = reading.choice.map(|it| (it.name.clone(), it.label.clone()))?;
            Some(ReadingGain { name, label, gain: gain.change, interval: gain.interval })
        });
        let (gain, interval) = (gains[0].change, gains[0].interval);
        let (readings, theme) = (readings.collect(), edit.theme(self.request.subject.blocks()));
        Ok(Some(Suggestion { proposal, gain, interval, readings, example, theme }))
    }

    /// The gain under one reading. A rival is one sample; against named opponents, a match is.
    fn gain(&self, reading: usize, before: &[u8], after: &[u8]) -> Difference {
        let both = before.iter().zip(after).skip(reading).step_by(self.arena.readings.len());
        let gains: Vec<_> =
            both.map(|(before, after)| u64::from(after + 2 - before.min(&2))).collect();
        let samples = if self.request.rivals.is_some() {
            self.arena.count(Half::Unseen)
        } else {
            gains.len()
        };
        let mut sums = Sums::new(2 * gains.len() / samples.max(1));
        (0..samples).for_each(|first| sums.add(gains.iter().skip(first).step_by(samples).sum()));
        sums.difference()
    }

    /// None if the edit would take the strategy past a limit of the language.
    fn proposal(&self, edit: &Edit) -> Option<Proposal> {
        let subject = &self.request.subject;
        let file = StrategyFile { blocks: edit.apply(subject.blocks()), ..subject.file().clone() };
        Some(Proposal {
            text: edit.in_words(subject.blocks(), subject.game().catalogue()),
            strategy: Strategy::try_from(file).ok()?,
            added: edit.added().iter().map(ToString::to_string).collect(),
            removed: edit.take.as_ref().map(ToString::to_string),
        })
    }

    /// The commonest standstill in the bouts that were not won, if a block ends it and does no harm.
    fn stranding(&self, points: &[u8]) -> Result<Option<Stranding>, Problems> {
        let (arena, subject) = (&self.arena, &self.request.subject);
        let lost: Vec<_> = (0..points.len()).filter(|&at| points[at] < 2).collect();
        let (entrant, mut found) = (arena.enter(subject.blocks()), Vec::new());
        for &at in lost.iter().take(STANDSTILLS.0) {
            found.extend(entrant.standstill(arena.bout(Half::Seen, at))?.map(|it| (at, it)));
        }
        let count =
            |situation: &Text| found.iter().filter(|it| it.1.situation == *situation).count();
        let Some((_, usual)) = found.iter().rev().max_by_key(|it| count(&it.1.situation)) else {
            return Ok(None);
        };
        let like: Vec<_> = found.iter().filter(|it| it.1.situation == usual.situation).collect();
        let share = (like.len() * lost.len()) as f64
            / (lost.len().min(STANDSTILLS.0) * points.len()) as f64;
        if like.len() < 2 || share < STANDSTILLS.1 {
            return Ok(None);
        }

        let blocks = subject.blocks();
        let top = usize::from(
            blocks.first().is_some_and(|it| it.call().is_some_and(|it| it.args.is_empty())),
        );
        let sum = |points: &[u8]| points.iter().map(|&it| u32::from(it)).sum::<u32>();
        let (checked, mut best) = (&points[..points.len() / 4], None::<(u32, Edit)>);
        for (cure, place) in usual.cures.iter().flat_map(|it| [(it, blocks.len()), (it, top)]) {
            let cure = check_blocks(&vec![cure.clone()].into(), subject.game().catalogue())?;
            let edit = Edit::add(root().index(place), cure);
            let (mut cured, mut ended) = (arena.enter(&edit.apply(blocks)), 0);
            for (at, _) in like.iter().take(8) {
                let left = cured.standstill(arena.bout(Half::Seen, *at))?;
                ended += usize::from(left.is_none_or(|it| it.situation != usual.situation));
            }
            if 2 * ended > like.len().min(8) {
                let worth =
                    sum(&cured.play_all(Half::Seen, 0..checked.len(), &mut Minds::new())?);
                if best.as_ref().map_or(worth >= sum(checked), |best| worth > best.0) {
                    best = Some((worth, edit));
                }
            }
        }
        let seconds = like.iter().map(|it| it.1.length.0).sum::<u32>() / like.len() as u32 / 1000;
        let (situation, percent) = (&usual.situation, (100.0 * share).round());
        let text = text!(
            "{situation}、ロボットが平均 {seconds} 秒止まったままになります（試合の {percent}%）",
            "In {percent}% of matches the robot stands still {situation}, for {seconds} s on average",
            situation
        );
        Ok(best.and_then(|(_, edit)| self.proposal(&edit)).map(|cure| Stranding {
            text,
            share,
            cure,
        }))
    }
}
