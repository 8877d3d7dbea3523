//! The score, and who wins.

use std::cmp::Ordering;

use super::rules::{Rules, Tie};
use super::state::State;
use super::weeds::{Weed, WeedState};
use super::zones::HALF_BLOOM_ZONES;
use crate::base::Side;
use crate::play::Outcome;

const ENTRY: i32 = 10;
const DIE_CHANGED: i32 = 20;
const EACH_SAKURA: i32 = 30;
const EACH_WEED_AWAY: i32 = -15;
const HALF_BLOOM: i32 = 90;
const FULL_BLOOM: i32 = 180;

impl State {
    /// The points under A to F.
    #[inline]
    pub(super) fn points(&self, rules: &Rules, side: Side) -> [i32; 6] {
        let team = &self.teams[side];
        let weeds_away = Weed::ALL.len() as i32 - i32::from(team.weeds.count(WeedState::Standing));
        let half_bloom = team.reached.half_bloom
            && (rules.keep_half_bloom || self.zones.count_held_by(side) >= HALF_BLOOM_ZONES);
        [
            ENTRY * i32::from(team.reached.entered_area_2),
            DIE_CHANGED * i32::from(team.reached.changed_die),
            EACH_SAKURA * i32::from(self.zones.placed(side)),
            EACH_WEED_AWAY * weeds_away,
            HALF_BLOOM * i32::from(half_bloom),
            FULL_BLOOM * i32::from(team.reached.full_bloom),
        ]
    }

    #[inline]
    pub(super) fn score(&self, rules: &Rules, side: Side) -> i32 {
        self.points(rules, side).iter().sum()
    }

    /// The result, if the match ends now.
    pub(super) fn outcome(&self, rules: &Rules) -> Outcome {
        let score = Side::BOTH.map(|side| self.score(rules, side));
        let ahead = match score[Side::Red].cmp(&score[Side::Blue]) {
            Ordering::Greater => Some(Side::Red),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::Blue),
        };
        let tie_break = |first: Option<Side>| first.filter(|_| rules.tie == Tie::Rulebook);
        let steps = [
            (self.first_declared, "declaration"),
            (ahead, "score"),
            (tie_break(self.first_placed), "first_placed"),
            (tie_break(self.first_scored), "first_scored"),
        ];
        let (winner, decided_by) =
            steps.into_iter().find(|(winner, _)| winner.is_some()).unwrap_or((None, "draw"));
        Outcome { winner, decided_by, end_ms: self.now, score }
    }
}
