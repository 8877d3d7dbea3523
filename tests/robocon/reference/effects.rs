//! What each task does at its end.

use sakusen::base::Side;
use serde_json::{Value, json};

use super::routes::in_area2;
use super::state::{Contest, Task, Weed};

impl Contest {
    fn tell(&mut self, side: Side, name: &str, details: Value) {
        let mut event = json!({ "ms": self.now, "side": side, "event": name });
        for (key, value) in details.as_object().into_iter().flatten() {
            event[key] = value.clone();
        }
        self.events.push(event);
    }

    fn foul(&mut self, side: Side) {
        self.tell(side, "foul", Value::Null);
        self.begin(side, Task::Retry, self.teams[side].robot.ms("retry"));
    }

    pub fn take_effect(&mut self, side: Side, task: Task) {
        let team = &mut self.teams[side];
        let risky = matches!(
            task,
            Task::PickSakura { .. }
                | Task::PickHerbicide { .. }
                | Task::Place { .. }
                | Task::Remove(_)
                | Task::Throw(_)
        );
        if risky && team.fouls.chance(team.robot.chance("foul")) {
            return self.foul(side);
        }
        let grasp = team.robot.count("grab").min(team.room());
        match task {
            Task::Wait => {}
            Task::Drive(place) => {
                let enters = in_area2(place) && !team.entered_area2;
                team.at = place;
                team.entered_area2 |= enters;
                self.tell(side, "arrived", json!({ "at": place }));
                if enters {
                    self.tell(side, "entered_area2", Value::Null);
                }
            }
            Task::Declare => {
                self.declared.push(side);
                self.tell(side, "declared", Value::Null);
            }
            Task::SetDie(wanted) => self.set_die(side, wanted),
            Task::PickSakura { up_to } => {
                let count = grasp.min(team.sakura_left).min(up_to - team.sakura);
                team.sakura_left -= count;
                team.sakura += count;
                self.tell(side, "picked", json!({ "bottle": "sakura", "count": count }));
            }
            Task::PickHerbicide { up_to } => {
                let count = grasp.min(team.herbicide_left).min(up_to - team.herbicide);
                team.herbicide_left -= count;
                team.herbicide += count;
                self.tell(side, "picked", json!({ "bottle": "herbicide", "count": count }));
            }
            Task::Place { zone, block } => self.place(side, zone, &block),
            Task::Remove(zone) => {
                let bottle = self.zones[zone].iter().position(|&colour| colour != side).unwrap();
                self.zones[zone].remove(bottle);
                team.removed_held += u32::from(self.rules["removed_sakura"] == "held");
                team.struck_at = Some(self.now);
                self.tell(side, "removed", json!({ "zone": zone }));
            }
            Task::Throw(weed) => {
                team.herbicide -= 1;
                let hits = team.hits.chance(team.robot.hit_chance);
                let topples = hits && self.teams[side.foe()].weeds[weed] == Weed::Standing;
                if topples {
                    self.teams[side.foe()].weeds[weed] = Weed::Down;
                    self.teams[side].struck_at = Some(self.now);
                }
                let name = if topples { "toppled" } else { "missed" };
                self.tell(side, name, json!({ "weed": weed + 1 }));
            }
            Task::MoveWeed { weed, from, .. } if team.weeds[weed] != from => {}
            Task::MoveWeed { weed, from, to } => {
                team.weeds[weed] = to;
                let name = match (from, to) {
                    (Weed::Down, _) => "weed_stood",
                    (_, Weed::Held) => "weed_taken",
                    (_, Weed::Sheltered) => "weed_sheltered",
                    _ => "weed_returned",
                };
                self.tell(side, name, json!({ "weed": weed + 1 }));
            }
            Task::Retry => {
                team.at = "start";
                team.sakura_left += team.sakura;
                team.herbicide_left += team.herbicide;
                let given_back = team.removed_held;
                (team.sakura, team.herbicide, team.removed_held) = (0, 0, 0);
                team.weeds = [Weed::Standing; 3];
                self.teams[side.foe()].sakura_left += given_back;
                self.tell(side, "restarted", Value::Null);
            }
        }
    }

    fn set_die(&mut self, side: Side, wanted: u32) {
        let team = &mut self.teams[side];
        let others: Vec<u32> = (1..=6).filter(|&face| face != wanted).collect();
        let (works, other) =
            (team.rolls.chance(team.robot.chance("die")), *team.rolls.pick(&others));
        let face = if works { wanted } else { other };
        team.changed_die |= face != team.die;
        team.die = face;
        self.tell(side, "die_set", json!({ "face": face }));
        if self.teams[side].held() > face {
            self.foul(side);
        }
    }

    fn place(&mut self, side: Side, first: usize, block: &Value) {
        let robot = &self.teams[side].robot;
        let (at_once, abort) = (robot.count("place_at_once") as usize, robot.ms("abort"));
        let just_struck = self.teams[side.foe()].struck_at.is_some_and(|ms| self.now - ms < abort);
        if !self.lawful(side, first) && just_struck {
            return self.foul(side);
        }
        if !self.lawful(side, first) || !self.has_space(first) {
            return self.tell(side, "called_off", json!({ "zone": first }));
        }
        for zone in first..first + at_once {
            if zone > first && (self.teams[side].sakura == 0 || !self.fits(side, block, zone)) {
                return;
            }
            let team = &mut self.teams[side];
            team.sakura -= 1;
            if !team.failures.chance(team.robot.chance("place")) {
                return self.tell(side, "lost", json!({ "zone": zone }));
            }
            self.zones[zone].push(side);
            self.placed.push(side);
            self.tell(side, "placed", json!({ "zone": zone }));
            if self.zones_held(side) >= 5 && !self.teams[side].half_bloom {
                self.teams[side].half_bloom = true;
                self.tell(side, "half_bloom", Value::Null);
            }
            if zone == 12 && !self.teams[side].full_bloom {
                self.teams[side].full_bloom = true;
                self.tell(side, "full_bloom", Value::Null);
            }
        }
    }
}
