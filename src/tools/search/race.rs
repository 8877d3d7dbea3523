//! Races a candidate against its parent on the parent's own matches, and drops it when it falls behind.
//!
//! The matches that the parent did not win are where a gain can show, and those that it won are
//! where harm shows. Both are sampled, in stages that double, and scaled to their true shares.

use super::FIRST_SEARCH_SEED;
use super::opposition::{Bout, Contender, Opposition};
use crate::base::{Dice, Seed, scramble};
use crate::language::Block;
use crate::tools::evaluation::sampling_variance;

/// The most that a narrow loss is worth, so that a search has a slope to climb before any win.
const CONSOLATION: f64 = 0.12;

/// After how many won and other matches a candidate is looked at, and by how many standard errors
/// it must then be ahead. From the last stage on, the matches double and the bar stays.
const STAGES: [([usize; 2], f64); 5] =
    [([3, 10], -0.3), ([10, 20], 0.2), ([24, 40], 0.6), ([64, 80], 0.9), ([160, 160], 1.1)];

/// By how many standard errors a candidate must be ahead over the whole panel.
const FINAL_LEAD: f64 = 1.3;

/// By how many standard errors a simpler candidate may be behind along the way.
const SIMPLER_LAG: f64 = 1.0;

/// The matches after which an audition first looks at its candidates, and by how many standard
/// errors one must then be behind to drop out.
const FIRST_AUDITION: usize = 24;
const CLEARLY_BEHIND: f64 = 2.5;

/// Some matches: the opponents in turn, each as often as its weight asks, each on its own seed.
pub(super) struct Panel(Vec<(usize, Seed)>);

/// How one strategy did on a panel.
pub(super) struct Form {
    bouts: Vec<Bout>,
    /// The places in the panel of the matches that it won, and of the others.
    strata: [Vec<usize>; 2],
    /// By opponent: how much a change against it counts, 1 on average.
    stress: Vec<f64>,
    /// What the goal makes of it.
    pub worth: f64,
}

/// What a candidate must do to replace its parent.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    /// The least gain in worth; negative where a little may be given up.
    pub gain: f64,
    /// Whether it is simpler, and so need not prove a gain.
    pub is_simpler: bool,
}

impl Bout {
    fn value(self) -> f64 {
        if self.points > 0 {
            return f64::from(self.points) / 2.0;
        }
        let [own, foe] = self.score.map(f64::from);
        CONSOLATION * (1.0 + (own - foe) / (own.abs() + foe.abs() + 1.0)) / 2.0
    }
}

impl Panel {
    /// At most `size` matches against opponents of these `weights`, on seeds that `key` fixes.
    pub fn new(weights: &[u32], size: u64, key: u64) -> Self {
        let count = weights.len() as u64;
        let size = if size > count { size - size % count } else { size };
        let total: i64 = weights.iter().map(|&weight| i64::from(weight)).sum();
        // A panel too small for all opponents starts with another one for each key.
        let first = (scramble(key) % count) as usize;
        let mut credit = vec![0_i64; weights.len()];
        let mut by_weight = || {
            let mut due = first;
            for opponent in (first..weights.len()).chain(0..first) {
                credit[opponent] += i64::from(weights[opponent]);
                if credit[opponent] > credit[due] {
                    due = opponent;
                }
            }
            credit[due] -= total;
            due
        };
        let are_alike = weights.iter().all(|weight| *weight == weights[0]);
        let slot = |index| {
            let due =
                if are_alike { ((first as u64 + index) % count) as usize } else { by_weight() };
            let seed = FIRST_SEARCH_SEED + (scramble(scramble(key) ^ index) >> 12);
            (due, Seed::try_from(seed).expect("2^32 + 2^52 is below 2^53"))
        };
        Self((0..size).map(slot).collect())
    }

    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    /// Plays all of it; none if the budget runs out.
    pub fn play(&self, opposition: &mut Opposition, entrant: &mut Contender) -> Option<Form> {
        let bouts = self.0.iter().map(|&(opponent, seed)| opposition.play(entrant, opponent, seed));
        let bouts = bouts.collect::<Option<_>>()?;
        Some(self.form(opposition, bouts))
    }

    /// The form of `entrant`, if it clears `bar` against `parent`.
    pub fn race(
        &self,
        opposition: &mut Opposition,
        entrant: &mut Contender,
        parent: &Form,
        bar: Bar,
        dice: &mut Dice,
    ) -> Option<Form> {
        let mut samples = parent.strata.each_ref().map(|places| Sample::of(places, dice));
        let mut bouts = Vec::new();
        let mut play = |sample: &mut Sample, count: usize| {
            while let Some(place) = sample.next(count) {
                let (opponent, seed) = self.0[place];
                let bout = opposition.play(entrant, opponent, seed)?;
                sample.add((bout.value() - parent.bouts[place].value()) * parent.stress[opponent]);
                bouts.push((place, bout));
            }
            Some(())
        };

        // Most changes wreck a strategy, which shows at once.
        play(&mut samples[0], 3)?;
        if samples[0].setbacks >= 2 && parent.strata[0].len() >= parent.strata[1].len() {
            return None;
        }
        for stage in 0.. {
            let (counts, lead) = STAGES[stage.min(STAGES.len() - 1)];
            let doublings = (stage + 1).saturating_sub(STAGES.len());
            for (sample, count) in samples.iter_mut().zip(counts) {
                play(sample, count << doublings)?;
            }
            let is_whole = samples.iter().all(|sample| sample.played == sample.places.len());
            let [won, others] = samples.each_ref().map(Sample::scaled);
            let (gain, error) = (won.0 + others.0, (won.1 + others.1).sqrt());
            let keeps_up = match bar.is_simpler {
                true => gain + SIMPLER_LAG * error >= bar.gain * self.len() as f64,
                false if is_whole => gain > FINAL_LEAD * error,
                false => gain > lead * error && samples[1].advances > 0,
            };
            if !keeps_up {
                return None;
            }
            if is_whole {
                break;
            }
        }
        bouts.sort_unstable_by_key(|(place, _)| *place);
        let form = self.form(opposition, bouts.into_iter().map(|(_, bout)| bout).collect());
        (form.worth - parent.worth >= bar.gain).then_some(form)
    }

    /// The place of the best of `candidates`, found with at most about `matches`. They play the same
    /// matches, twice as many each time, and one drops out only when it is clearly behind the leader.
    pub fn audition(
        &self,
        opposition: &mut Opposition,
        candidates: &[Vec<Block>],
        matches: u64,
    ) -> usize {
        let entered =
            candidates.iter().enumerate().map(|(at, it)| (at, opposition.enter(it), Vec::new()));
        let (mut left, mut allowance): (Vec<_>, _) =
            (entered.collect(), matches.min(opposition.left()) as usize);
        while let [(_, _, bouts), _, ..] = &left[..] {
            let played = bouts.len();
            let more =
                played.max(FIRST_AUDITION).min(self.0.len() - played).min(allowance / left.len());
            if more == 0 {
                break;
            }
            allowance -= more * left.len();
            for (_, contender, bouts) in &mut left {
                let matches = self.0[played..played + more].iter();
                bouts
                    .extend(matches.filter_map(|&(opponent, seed)| {
                        opposition.play(contender, opponent, seed)
                    }));
            }
            let worth = |bouts: &Vec<Bout>| self.worth(opposition, bouts);
            let mut ranked: Vec<_> = left.into_iter().map(|it| (worth(&it.2), it)).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let (best, leader) = (ranked[0].0, ranked[0].1.2.clone());
            ranked.retain(|(worth, (_, _, bouts))| {
                let gaps = leader.iter().zip(bouts).map(|(a, b)| a.value() - b.value());
                best - worth <= CLEARLY_BEHIND * sampling_variance(gaps).sqrt()
            });
            left = ranked.into_iter().map(|(_, candidate)| candidate).collect();
        }
        left.first().map_or(0, |(at, _, _)| *at)
    }

    /// What the goal makes of `bouts`, which are the panel's first.
    fn worth(&self, opposition: &Opposition, bouts: &[Bout]) -> f64 {
        let rates = self.by_opponent(bouts, Bout::value).into_iter();
        if bouts.is_empty() { 0.0 } else { opposition.brief.goal.worth(rates) }
    }

    /// The mean and the lowest win rate of `form`.
    pub fn rates(&self, form: &Form) -> [f64; 2] {
        let rates = self.by_opponent(&form.bouts, |bout| f64::from(bout.points) / 2.0);
        let met = || rates.iter().filter(|(_, share)| *share > 0.0);
        let minimum = met().map(|(rate, _)| *rate).reduce(f64::min);
        [met().map(|(rate, share)| rate * share).sum(), minimum.unwrap_or(0.0)]
    }

    fn form(&self, opposition: &Opposition, bouts: Vec<Bout>) -> Form {
        let (goal, rates) = (opposition.brief.goal, self.by_opponent(&bouts, Bout::value));
        let scale: f64 = rates.iter().map(|&(rate, share)| goal.stress(rate) * share).sum();
        let (won, others) = (0..bouts.len()).partition(|&place| bouts[place].points == 2);
        Form {
            strata: [won, others],
            stress: rates.iter().map(|&(rate, _)| goal.stress(rate) / scale).collect(),
            worth: self.worth(opposition, &bouts),
            bouts,
        }
    }

    /// Each opponent's mean `value`, and its share of the matches.
    fn by_opponent(&self, bouts: &[Bout], value: impl Fn(Bout) -> f64) -> Vec<(f64, f64)> {
        let count = self.0.iter().map(|(opponent, _)| opponent + 1).max().unwrap_or(0);
        let mut sums = vec![(0.0, 0.0); count];
        for (&(opponent, _), &bout) in self.0.iter().zip(bouts) {
            sums[opponent].0 += value(bout);
            sums[opponent].1 += 1.0;
        }
        let all = bouts.len().max(1) as f64;
        sums.into_iter().map(|(sum, played)| (sum / f64::max(played, 1.0), played / all)).collect()
    }
}

impl Form {
    /// Whether it won every match, so that nothing can do better.
    pub(crate) fn is_perfect(&self) -> bool {
        self.strata[1].is_empty()
    }
}

/// The changes seen so far in one stratum.
struct Sample<'a> {
    places: &'a [usize],
    /// Each race starts elsewhere, so that no match decides more than its share of them.
    start: usize,
    played: usize,
    sum: f64,
    squares: f64,
    advances: usize,
    setbacks: usize,
}

impl<'a> Sample<'a> {
    fn of(places: &'a [usize], dice: &mut Dice) -> Self {
        let start = dice.below(places.len() as u32) as usize;
        Self { places, start, played: 0, sum: 0.0, squares: 0.0, advances: 0, setbacks: 0 }
    }

    /// The next place to play, until `count` have been.
    fn next(&self, count: usize) -> Option<usize> {
        let all = self.places.len();
        (self.played < count.min(all)).then(|| self.places[(self.start + self.played) % all])
    }

    fn add(&mut self, change: f64) {
        self.played += 1;
        self.sum += change;
        self.squares += change * change;
        self.advances += usize::from(change > 0.0);
        self.setbacks += usize::from(change < 0.0);
    }

    /// The change over the whole stratum, and its variance if the two are really alike.
    fn scaled(&self) -> (f64, f64) {
        let scale = self.places.len() as f64 / self.played.max(1) as f64;
        (scale * self.sum, scale * scale * self.squares)
    }
}
