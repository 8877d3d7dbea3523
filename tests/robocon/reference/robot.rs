//! A robot's numbers in one match.

use std::collections::BTreeMap;

use sakusen::base::Dice;
use serde_json::{Value, json};

use super::routes::{Place, Routes, place};

pub struct Robot {
    file: Value,
    speed: f64,
    acceleration: f64,
    seconds: BTreeMap<&'static str, f64>,
    pub hit_chance: f64,
    pub routes: Routes,
}

/// `defaults`, with whatever `given` says in their place.
pub fn overlaid(defaults: Value, given: &Value) -> Value {
    match defaults {
        _ if given.is_null() => defaults,
        Value::Object(members) => members
            .into_iter()
            .map(|(key, value)| (key.clone(), overlaid(value, &given[key])))
            .collect(),
        _ => given.clone(),
    }
}

/// Seconds as whole ms, rounded half up. The first rounding undoes binary's error in a decimal half.
pub fn whole_ms(seconds: f64) -> u32 {
    (((seconds * 1e10).round() as u64 + 5_000_000) / 10_000_000) as u32
}

/// A robot file with the standard robot's numbers where it gives none.
pub fn in_full(given: &Value) -> Value {
    let standard = json!({
        "width_mm": 650, "speed": 1, "acceleration": 1.5, "capacity": 6, "grab": 1,
        "place_at_once": 1, "throw_from": "station", "variation": 0.15, "without": [], "boosted": [],
        "seconds": {
            "die": 3, "pick": 1, "place": 2, "remove": 4, "throw": 2.5, "weed": 3, "declare": 1,
            "retry": 12, "abort": 0.5
        },
        "chance": { "die": 1, "place": 1, "hit": 0.5, "foul": 0 }
    });
    overlaid(standard, given)
}

fn lists(list: &Value, name: &str) -> bool {
    list.as_array().unwrap().iter().any(|member| member == name)
}

impl Robot {
    pub fn new(given: &Value, mut dice: Dice) -> Self {
        let file = in_full(given);
        let variation = file["variation"].as_f64().unwrap();
        let mut varied = |number: &Value| {
            number.as_f64().unwrap() * (1.0 + variation * (2.0 * dice.fraction() - 1.0))
        };
        let mut speed = varied(&file["speed"]);
        let mut acceleration = varied(&file["acceleration"]);
        let keys = ["die", "pick", "place", "remove", "throw", "weed", "declare", "retry", "abort"];
        let mut seconds = BTreeMap::from(keys.map(|key| (key, varied(&file["seconds"][key]))));
        let mut hit_chance = varied(&file["chance"]["hit"]);
        let pick = seconds["pick"];
        seconds.extend([("pick_sakura", pick), ("pick_herbicide", pick)]);

        let halved: [(&str, &[&str]); 5] = [
            ("die", &["die"]),
            ("weeds", &["weed"]),
            ("removal", &["remove"]),
            ("sakura", &["pick_sakura", "place"]),
            ("herbicide", &["pick_herbicide", "throw"]),
        ];
        for (_, keys) in halved.into_iter().filter(|(boost, _)| lists(&file["boosted"], boost)) {
            keys.iter().for_each(|key| *seconds.get_mut(key).unwrap() /= 2.0);
        }
        if lists(&file["boosted"], "herbicide") {
            hit_chance += 0.2;
        }
        if lists(&file["boosted"], "drive") {
            speed *= 1.5;
            acceleration *= 1.5;
        }
        let routes = Routes::new(file["width_mm"].as_f64().unwrap());
        Self { file, speed, acceleration, seconds, hit_chance, routes }
    }

    pub fn ms(&self, key: &str) -> u32 {
        whole_ms(self.seconds[key])
    }

    pub fn count(&self, key: &str) -> u32 {
        self.file[key].as_f64().unwrap() as u32
    }

    pub fn chance(&self, key: &str) -> f64 {
        self.file["chance"][key].as_f64().unwrap()
    }

    pub fn lacks(&self, function: &str) -> bool {
        lists(&self.file["without"], function)
    }

    /// Where it throws from, if not from the weed's station.
    pub fn throw_from(&self) -> Option<Place> {
        self.file["throw_from"].as_str().filter(|name| *name != "station").map(place)
    }

    /// T(L): how long a straight run takes from rest to rest.
    pub fn run_ms(&self, mm: i64) -> u32 {
        let (metres, v, a) = (mm as f64 / 1000.0, self.speed, self.acceleration);
        whole_ms(if metres >= v * v / a { metres / v + v / a } else { 2.0 * (metres / a).sqrt() })
    }
}
