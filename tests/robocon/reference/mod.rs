//! A plain, slow model of the contest, written from its rules and not from the core.
//!
//! It reads strategies straight from their JSON and finds its own routes. With the core it shares
//! only the field's measurements, the streams of chance, the order of draws and the events' names.

mod blocks;
mod conditions;
mod effects;
pub mod robot;
pub mod routes;
pub mod state;

use sakusen::base::{Millis, Purpose, Seed, Side};
use serde_json::{Value, json};

use self::blocks::IDLE_MS;
pub use self::blocks::range;
use self::robot::{Robot, overlaid};
use self::routes::{Place, heading, length, turns_sharply};
use self::state::{Contest, Task, Team, Weed};
use crate::robocon::duel::Duel;

/// A rules file with the defaults where it gives nothing.
pub fn rules_in_full(given: &Value) -> Value {
    let defaults = json!({
        "match_seconds": 180, "stage": "final", "start_face": 1, "zone_room": 24,
        "keep_half_bloom": true, "standing_weeds": "needs_room", "shelter_allows_placing": true,
        "removed_sakura": "dropped", "tie": "rulebook"
    });
    overlaid(defaults, given)
}

/// Plays a match, and gives its outcome and its events as the core writes them.
///
/// `watch` sees each decision: the contest, who decides, and the blocks that were passed over.
pub fn play(
    duel: &Duel,
    seed: Seed,
    mut watch: impl FnMut(&Contest, Side, &[&Value]),
) -> (Value, Vec<Value>) {
    let mut contest = Contest::new(duel, seed);
    while !contest.is_over() {
        let decisions = Side::BOTH.map(|side| {
            let free = contest.teams[side].task.is_none() && !contest.declared.contains(&side);
            free.then(|| {
                let mut passed = Vec::new();
                let errand = contest.first_doable(side, &duel.blocks[side], &mut passed);
                watch(&contest, side, &passed);
                errand.unwrap_or((contest.teams[side].at, Task::Wait, IDLE_MS))
            })
        });
        for (side, decision) in Side::BOTH.into_iter().zip(decisions) {
            match decision {
                Some((place, ..)) if place != contest.teams[side].at => contest.drive(side, place),
                Some((_, task, ms)) => contest.begin(side, task, ms),
                None => {}
            }
        }
        contest.run_to_next_end();
    }
    (contest.outcome(), contest.events)
}

impl Contest {
    fn new(duel: &Duel, seed: Seed) -> Self {
        let rules = rules_in_full(&duel.rules);
        let team = |side: Side| Team {
            robot: Robot::new(&duel.robots[side], seed.dice(side, Purpose::Variation)),
            at: "start",
            run: None,
            task: None,
            die: rules["start_face"].as_f64().unwrap() as u32,
            sakura: 0,
            herbicide: 0,
            removed_held: 0,
            sakura_left: 15,
            herbicide_left: 5,
            weeds: [Weed::Standing; 3],
            entered_area2: false,
            changed_die: false,
            half_bloom: false,
            full_bloom: false,
            struck_at: None,
            hits: seed.dice(side, Purpose::Hits),
            failures: seed.dice(side, Purpose::Failures),
            fouls: seed.dice(side, Purpose::Fouls),
            rolls: seed.dice(side, Purpose::Rolls),
        };
        Self {
            seed,
            teams: Side::BOTH.map(team),
            last_ms: robot::whole_ms(rules["match_seconds"].as_f64().unwrap()),
            rules,
            now: 0,
            zones: Default::default(),
            declared: Vec::new(),
            placed: Vec::new(),
            scored: Vec::new(),
            events: Vec::new(),
        }
    }

    fn ended_by_declaring(&self) -> bool {
        self.declared.len() == if self.rules["stage"] == "final" { 1 } else { 2 }
    }

    fn is_over(&self) -> bool {
        self.now == self.last_ms || self.ended_by_declaring()
    }

    fn begin(&mut self, side: Side, task: Task, ms: u32) {
        self.teams[side].run = None;
        self.teams[side].task = Some((task, self.now + ms.max(1)));
    }

    /// Begins one segment of the route to `goal`.
    fn drive(&mut self, side: Side, goal: Place) {
        let team = &self.teams[side];
        let next = team.robot.routes.next(team.at, goal);
        let way = heading(team.at, next);
        let behind = match team.run {
            Some((mm, last_way)) if !turns_sharply(last_way, way) => mm,
            _ => 0,
        };
        let run = behind + length(team.at, next);
        self.begin(side, Task::Drive(next), team.robot.run_ms(run) - team.robot.run_ms(behind));
        self.teams[side].run = Some((run, way));
    }

    fn run_to_next_end(&mut self) {
        let ends = self.teams.iter().filter_map(|team| Some(team.task.as_ref()?.1));
        self.now = ends.fold(self.last_ms, u32::min);
        let (now, first) = (self.now, self.seed.first_at(Millis(self.now)));
        for side in [first, first.foe()] {
            if self.ended_by_declaring() {
                return;
            }
            if let Some((task, _)) = self.teams[side].task.take_if(|(_, ends)| *ends == now) {
                let before = self.score(side);
                self.take_effect(side, task);
                if self.score(side) > before {
                    self.scored.push(side);
                }
            }
        }
    }

    fn outcome(&self) -> Value {
        let score = Side::BOTH.map(|side| self.score(side));
        let rulebook = self.rules["tie"] == "rulebook";
        let (winner, decided_by) = if let Some(&side) = self.declared.first() {
            (Some(side), "declaration")
        } else if score[0] != score[1] {
            (Some(if score[0] > score[1] { Side::Red } else { Side::Blue }), "score")
        } else if rulebook && let Some(&side) = self.placed.first() {
            (Some(side), "first_placed")
        } else if rulebook && let Some(&side) = self.scored.first() {
            (Some(side), "first_scored")
        } else {
            (None, "draw")
        };
        json!({ "winner": winner, "decided_by": decided_by, "end_ms": self.now, "score": score })
    }
}
