//! Conditions and quantities, read straight from their JSON.

use sakusen::base::Side;
use serde_json::Value;

use super::routes::zone_place;
use super::state::{Contest, Task, Weed};

impl Contest {
    pub fn holds(&self, side: Side, condition: &Value) -> bool {
        if let Some(parts) = condition["all"].as_array() {
            return parts.iter().all(|part| self.holds(side, part));
        }
        if let Some(parts) = condition["any"].as_array() {
            return parts.iter().any(|part| self.holds(side, part));
        }
        if let Some(part) = condition.get("not") {
            return !self.holds(side, part);
        }
        let [left, right] = [&condition[0], &condition[2]].map(|value| match value.as_str() {
            Some(name) => self.quantity(side, name),
            None => value.as_f64().unwrap(),
        });
        match condition[1].as_str().unwrap() {
            ">=" => left >= right,
            ">" => left > right,
            "<=" => left <= right,
            "<" => left < right,
            "==" => left == right,
            "!=" => left != right,
            other => panic!("unknown comparison {other}"),
        }
    }

    fn quantity(&self, side: Side, name: &str) -> f64 {
        match name {
            "elapsed" => f64::from(self.now) / 1000.0,
            "remaining" => f64::from(self.last_ms - self.now) / 1000.0,
            "next_zone" => self.lowest_empty().unwrap_or(13) as f64,
            "lead" => f64::from(self.score(side) - self.score(side.foe())),
            _ => match name.split_once('.') {
                Some(("me", name)) => self.team_quantity(side, name),
                Some(("foe", name)) => self.team_quantity(side.foe(), name),
                _ => panic!("unknown quantity {name}"),
            },
        }
    }

    fn team_quantity(&self, side: Side, name: &str) -> f64 {
        let team = &self.teams[side];
        match name {
            "score" => self.score(side).into(),
            "zones" => self.zones_held(side) as f64,
            "placed" => self.bottles_placed(side) as f64,
            "sakura" => team.sakura.into(),
            "herbicide" => team.herbicide.into(),
            "removed_held" => team.removed_held.into(),
            "room" => team.room().into(),
            "die" => team.die.into(),
            "sakura_left" => team.sakura_left.into(),
            "herbicide_left" => team.herbicide_left.into(),
            "weeds_standing" => team.count(Weed::Standing).into(),
            "weeds_down" => team.count(Weed::Down).into(),
            "weeds_sheltered" => team.count(Weed::Sheltered).into(),
            "at_zone" => team.at_zone().unwrap_or(0) as f64,
            "metres_to_next_zone" => {
                team.distance(zone_place(self.lowest_empty().unwrap_or(12))) as f64 / 1000.0
            }
            "full_bloom" => team.full_bloom.into(),
            "at_sakura" => (team.at == "sakura").into(),
            "at_herbicide" => (team.at == "herbicide").into(),
            "placing" => matches!(team.task, Some((Task::Place { .. }, _))).into(),
            "removing" => matches!(team.task, Some((Task::Remove(_), _))).into(),
            "throwing" => matches!(team.task, Some((Task::Throw(_), _))).into(),
            "stopped" => matches!(team.task, Some((Task::Retry, _))).into(),
            _ => panic!("unknown quantity {name}"),
        }
    }
}
