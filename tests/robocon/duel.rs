//! A match written as plain JSON.

use sakusen::play::Report;
use sakusen::{Match, Seed, Settings, Strategy};
use serde_json::{Value, json};

/// Red's and blue's blocks and robots, and the rule options.
#[derive(Clone, Debug)]
pub struct Duel {
    pub blocks: [Value; 2],
    pub robots: [Value; 2],
    pub rules: Value,
}

impl Duel {
    pub fn prepare(&self) -> Match {
        let [red, blue] = self.blocks.each_ref().map(|blocks| {
            let file = json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks });
            Strategy::check(&file).unwrap()
        });
        let [red_robot, blue_robot] = &self.robots;
        let settings =
            json!({ "red_robot": red_robot, "blue_robot": blue_robot, "rules": self.rules });
        Match::new([&red, &blue], &Settings::check(&settings, red.game()).unwrap()).unwrap()
    }

    pub fn report(&self, seed: u32) -> Report {
        self.prepare().report(Seed::from(seed))
    }
}
