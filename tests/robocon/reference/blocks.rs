//! The table of blocks: when each is doable, where, and for how long.

use sakusen::base::Side;
use serde_json::Value;

use super::robot::whole_ms;
use super::routes::{Place, place, zone_place};
use super::state::{Contest, STATIONS, Task, Weed};

/// What a doable block asks for: a place to be, and what to do there for how many ms.
pub type Errand = (Place, Task, u32);

pub const IDLE_MS: u32 = 500;

fn whole(block: &Value, key: &str, default: u32) -> u32 {
    block[key].as_f64().map_or(default, |number| number as u32)
}

pub fn range(block: &Value) -> std::ops::RangeInclusive<usize> {
    whole(block, "from", 1) as usize..=whole(block, "to", 12) as usize
}

impl Contest {
    /// The errand of the highest doable block. Those tried in vain are added to `passed`.
    pub fn first_doable<'a>(
        &self,
        side: Side,
        blocks: &'a Value,
        passed: &mut Vec<&'a Value>,
    ) -> Option<Errand> {
        let mut enabled = blocks.as_array()?.iter().filter(|block| block["disabled"] != true);
        enabled.find_map(|block| match block.get("if") {
            Some(condition) => {
                let arm = if self.holds(side, condition) { "then" } else { "else" };
                self.first_doable(side, &block[arm], passed)
            }
            None => self.errand(side, block).or_else(|| {
                passed.push(block);
                None
            }),
        })
    }

    /// Whether the `place` block `block` allows a bottle in `zone` now.
    pub fn fits(&self, side: Side, block: &Value, zone: usize) -> bool {
        range(block).contains(&zone)
            && self.lawful(side, zone)
            && self.has_space(zone)
            && self.bottles(side, zone) < whole(block, "per_zone", 1) as usize
            && match block["zones"].as_str().unwrap_or("empty") {
                "empty" => self.zones[zone].is_empty(),
                "no_foe" => self.bottles(side.foe(), zone) == 0,
                _ => true,
            }
    }

    fn choose(&self, side: Side, block: &Value, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let team = &self.teams[side];
        let mut zones = range(block).filter(|&zone| suits(zone));
        match block["order"].as_str().unwrap_or("nearest") {
            "nearest" => zones.min_by_key(|&zone| team.distance(zone_place(zone))),
            "lowest" => zones.min(),
            "highest" => zones.max(),
            _ => zones.find(|&zone| team.at_zone() == Some(zone)),
        }
    }

    fn errand(&self, side: Side, block: &Value) -> Option<Errand> {
        let team = &self.teams[side];
        let need = |condition: bool| condition.then_some(());
        let can = |function| need(!team.robot.lacks(function));
        let work = |place, task, time| Some((place, task, team.robot.ms(time)));
        let move_weed =
            |place, weed, from, to| work(place, Task::MoveWeed { weed, from, to }, "weed");
        let own = |state| team.nearest(team.weeds, state);
        match block["do"].as_str().unwrap() {
            "declare" => {
                need(team.full_bloom)?;
                work(team.at, Task::Declare, "declare")
            }
            "set_die" => {
                let face = whole(block, "at_least", 6);
                can("die").and(need(team.die < face))?;
                work("die", Task::SetDie(face), "die")
            }
            "refill_sakura" => {
                let up_to = whole(block, "up_to", 6);
                need(team.sakura < up_to && team.room() > 0 && team.sakura_left > 0)?;
                work("sakura", Task::PickSakura { up_to }, "pick_sakura")
            }
            "refill_herbicide" => {
                let up_to = whole(block, "up_to", 2);
                can("herbicide")?;
                need(team.herbicide < up_to && team.room() > 0 && team.herbicide_left > 0)?;
                work("herbicide", Task::PickHerbicide { up_to }, "pick_herbicide")
            }
            "place" => {
                need(team.sakura > 0)?;
                let zone = self.choose(side, block, |zone| self.fits(side, block, zone))?;
                work(zone_place(zone), Task::Place { zone, block: block.clone() }, "place")
            }
            "remove" => {
                can("removal").and(need(team.room() > 0))?;
                let zone = self.choose(side, block, |zone| self.bottles(side.foe(), zone) > 0)?;
                work(zone_place(zone), Task::Remove(zone), "remove")
            }
            "throw_herbicide" => {
                can("herbicide").and(need(team.herbicide > 0))?;
                let weed = team.nearest(self.teams[side.foe()].weeds, Weed::Standing)?;
                work(team.robot.throw_from().unwrap_or(STATIONS[weed]), Task::Throw(weed), "throw")
            }
            "stand_weed" => {
                let rule = &self.rules["standing_weeds"];
                can("weeds")
                    .and(need(rule == "free" || (rule == "needs_room" && team.room() > 0)))?;
                let weed = own(Weed::Down)?;
                move_weed(STATIONS[weed], weed, Weed::Down, Weed::Standing)
            }
            "shelter_weed" => {
                can("weeds")?;
                if let Some(weed) = own(Weed::Held) {
                    return move_weed("shelter", weed, Weed::Held, Weed::Sheltered);
                }
                let weed = need(team.room() > 0).and(own(Weed::Standing))?;
                move_weed(STATIONS[weed], weed, Weed::Standing, Weed::Held)
            }
            "return_weed" => {
                can("weeds")?;
                if let Some(weed) = own(Weed::Held) {
                    return move_weed(STATIONS[weed], weed, Weed::Held, Weed::Standing);
                }
                let weed = need(team.room() > 0).and(own(Weed::Sheltered))?;
                move_weed("shelter", weed, Weed::Sheltered, Weed::Held)
            }
            "retry" => {
                need(team.count(Weed::Standing) < 3 || team.removed_held > 0)?;
                work(team.at, Task::Retry, "retry")
            }
            "wait_at_next_zone" => Some((zone_place(self.lowest_empty()?), Task::Wait, IDLE_MS)),
            "go_to" => {
                let goal = place(block["place"].as_str().unwrap_or("start"));
                (goal != team.at).then_some((goal, Task::Wait, 0))
            }
            "wait" => {
                Some((team.at, Task::Wait, whole_ms(block["seconds"].as_f64().unwrap_or(1.0))))
            }
            other => panic!("unknown block {other}"),
        }
    }
}
