//! Plays a tournament's games.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{EntrantKind, Fixture, Format, Played, Stage, TournamentPlan};
use crate::base::{Problems, Purpose, Seed, Side};
use crate::files::{Settings, Strategy};
use crate::play::AnySetup;

/// A plain player wins by drawing more than this above the other.
const WINNING_MARGIN: i32 = 100;

/// No more setups are kept, however many different robots have entered.
const MOST_SETUPS: usize = 1024;

/// Plays the fixtures of one plan, in any order and on any number of threads.
pub struct FixturePlayer {
    kinds: Vec<EntrantKind>,
    /// For each entrant, the first that has the same robot.
    robots: Vec<usize>,
    is_test: bool,
    settings: Settings,
    league_settings: Settings,
    setups: Mutex<BTreeMap<Needs, Arc<dyn AnySetup>>>,
}

/// All that a setup depends on: whether it is for a league, and the robots.
type Needs = (bool, [usize; 2]);

impl FixturePlayer {
    /// The player for `plan`.
    pub fn new(plan: &TournamentPlan) -> Result<Self, Problems> {
        plan.admit()?;
        plan.entrants
            .iter()
            .filter_map(|it| it.strategy())
            .try_for_each(Strategy::check_models_by_name)?;
        let robot = |index: usize| plan.entrants[index].strategy().map(|it| &it.file().robot);
        let first_alike = |index| (0..index).find(|&it| robot(it) == robot(index)).unwrap_or(index);
        Ok(Self {
            kinds: plan.entrants.iter().map(|entrant| entrant.kind.clone()).collect(),
            robots: (0..plan.entrants.len()).map(first_alike).collect(),
            is_test: matches!(plan.format, Format::Sprt { .. }),
            settings: plan.settings.clone(),
            league_settings: plan.settings_in(Stage::League)?,
            setups: Mutex::default(),
        })
    }

    /// Plays `fixture`; none if an outside engine is in it, or if it is not of this plan.
    pub fn play(&self, fixture: &Fixture) -> Option<Played> {
        let mut course = None;
        let (winner, score) = match fixture.players.map(|index| self.kinds.get(index)) {
            [Some(EntrantKind::Strategy(red)), Some(EntrantKind::Strategy(blue))] => {
                let setup = self.setup(fixture, [red, blue])?;
                let mut pairing = setup.seat([red.blocks(), blue.blocks()]);
                let outcome = if self.is_test {
                    let report = pairing.report(fixture.seed);
                    course = Played::course_of(&report.hash.to_string());
                    report.outcome
                } else {
                    pairing.play(fixture.seed)
                };
                (outcome.winner, outcome.score)
            }
            [Some(&EntrantKind::Strength(red)), Some(&EntrantKind::Strength(blue))] => {
                draw_numbers([red, blue], fixture.seed)
            }
            _ => return None,
        };
        Some(Played { number: fixture.number, winner: winner.into(), score, course, outside: None })
    }

    fn setup(&self, fixture: &Fixture, strategies: [&Strategy; 2]) -> Option<Arc<dyn AnySetup>> {
        let is_league = fixture.stage == Stage::League;
        let needs = (is_league, fixture.players.map(|index| self.robots[index]));
        let setups = || self.setups.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(setup) = setups().get(&needs) {
            return Some(Arc::clone(setup));
        }
        let settings = if is_league { &self.league_settings } else { &self.settings };
        let setup = settings.setup(strategies).ok()?;
        if setups().len() < MOST_SETUPS {
            setups().insert(needs, Arc::clone(&setup));
        }
        Some(setup)
    }
}

fn draw_numbers(strengths: [u32; 2], seed: Seed) -> (Option<Side>, [i32; 2]) {
    let drawn =
        Side::BOTH.map(|side| seed.dice(side, Purpose::Strategy).below(strengths[side] + 1) as i32);
    let wins = |side: &Side| drawn[*side] - drawn[side.foe()] > WINNING_MARGIN;
    (Side::BOTH.into_iter().find(wins), drawn)
}
