//! A match written as plain JSON, and ways to ask what happened in it.

use sakusen::base::json::to_json;
use sakusen::base::{Seed, Side};
use sakusen::files::{GameId, Settings, Strategy, library, prepare_match};
use sakusen::play::{Match, Outcome, Report};
use sakusen::tools::bench::random_match;
use serde_json::{Value, json};

/// Red's and blue's blocks and robots, and the rule options.
#[derive(Clone, Debug)]
pub struct Duel {
    pub blocks: [Value; 2],
    pub robots: [Value; 2],
    pub rules: Value,
}

/// A played match.
pub struct Played {
    pub outcome: Outcome,
    pub events: Vec<Value>,
}

impl Duel {
    /// Standard robots that do not vary and always hit, with dice that already show 6.
    pub fn new(red: Value, blue: Value) -> Self {
        let robot = json!({ "variation": 0, "chance": { "hit": 1 } });
        Self {
            blocks: [red, blue],
            robots: [robot.clone(), robot],
            rules: json!({ "start_face": 6 }),
        }
    }

    /// Red against a blue that does nothing.
    pub fn alone(red: Value) -> Self {
        Self::new(red, json!([]))
    }

    /// Random match number `index`, to be played with that seed.
    ///
    /// Random strategies seldom meet in a zone, and varying robots seldom finish in the same ms.
    /// So every third match is between presets, some made choosy about their zones, and every
    /// fourth is between twins that do not vary.
    pub fn random(index: u32) -> Self {
        let request = to_json(&random_match(GameId::named("robocon").unwrap(), index.into()));
        let mut duel = Self {
            blocks: ["red", "blue"].map(|side| request[side]["blocks"].clone()),
            robots: ["red", "blue"].map(|side| request[side]["robot"].clone()),
            rules: request["settings"]["rules"].clone(),
        };
        if index.is_multiple_of(3) {
            let turn = index / 3;
            duel.blocks =
                [turn % 9, turn / 9 % 9].map(|number| to_json(&preset(number + 1).blocks()));
        }
        if index.is_multiple_of(15) {
            let choosy = json!({ "do": "place", "to": 3, "zones": "no_foe", "per_zone": 2 });
            duel.blocks[0].as_array_mut().unwrap().insert(3, choosy);
        }
        if index.is_multiple_of(4) {
            duel.robots[0]["variation"] = json!(0);
            duel.robots[1] = duel.robots[0].clone();
        }
        duel
    }

    pub fn red(mut self, changes: Value) -> Self {
        merge(&mut self.robots[Side::Red], changes);
        self
    }

    pub fn blue(mut self, changes: Value) -> Self {
        merge(&mut self.robots[Side::Blue], changes);
        self
    }

    pub fn rules(mut self, changes: Value) -> Self {
        merge(&mut self.rules, changes);
        self
    }

    pub fn swapped(mut self) -> Self {
        self.blocks.reverse();
        self.robots.reverse();
        self
    }

    pub fn prepare(&self) -> Match {
        let [red, blue] = self.blocks.each_ref().map(|blocks| {
            let file = json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks });
            Strategy::check(&file).unwrap()
        });
        let [red_robot, blue_robot] = &self.robots;
        let settings =
            json!({ "red_robot": red_robot, "blue_robot": blue_robot, "rules": self.rules });
        prepare_match([&red, &blue], &Settings::check(&settings, red.game()).unwrap()).unwrap()
    }

    pub fn report(&self, seed: u32) -> Report {
        self.prepare().report(Seed::from(seed))
    }

    pub fn play(&self) -> Played {
        self.report(0).into()
    }

    /// The match played with each of the first `count` seeds.
    pub fn plays(&self, count: u32) -> impl Iterator<Item = Played> + use<> {
        let mut contest = self.prepare();
        (0..count).map(move |seed| contest.report(seed.into()).into())
    }
}

impl From<Report> for Played {
    fn from(Report { outcome, events, .. }: Report) -> Self {
        Self { outcome, events }
    }
}

impl Played {
    /// The number under `key` in each event of `side` that is called `name`.
    pub fn numbers(&self, side: Side, name: &str, key: &str) -> Vec<u32> {
        let named = self.of(side).filter(|event| event["event"] == name);
        named.map(|event| number(&event[key])).collect()
    }

    pub fn times(&self, side: Side, name: &str) -> Vec<u32> {
        self.numbers(side, name, "ms")
    }

    pub fn count(&self, side: Side, name: &str) -> usize {
        self.times(side, name).len()
    }

    /// The zones that `side` placed in, in order.
    pub fn placed(&self, side: Side) -> Vec<u32> {
        self.numbers(side, "placed", "zone")
    }

    /// The waypoints that `side` reached, in order.
    pub fn path(&self, side: Side) -> Vec<&str> {
        self.of(side).filter_map(|event| event["at"].as_str()).collect()
    }

    /// Where `side` was at each event called `name`.
    pub fn places(&self, side: Side, name: &str) -> Vec<&str> {
        let at = |ms| {
            let earlier = self.of(side).filter(|event| number(&event["ms"]) <= ms);
            earlier.filter_map(|event| event["at"].as_str()).last().unwrap_or("start")
        };
        self.times(side, name).into_iter().map(at).collect()
    }

    /// The time from the event of `side` before its first one called `name`, to that one.
    pub fn took(&self, side: Side, name: &str) -> u32 {
        let end = self.times(side, name)[0];
        let earlier = self.of(side).map(|event| number(&event["ms"])).filter(|&ms| ms < end);
        end - earlier.max().unwrap_or(0)
    }

    /// The names of the events of `side`, apart from those of driving.
    pub fn deeds(&self, side: Side) -> Vec<&str> {
        let names = self.of(side).filter_map(|event| event["event"].as_str());
        names.filter(|name| !["arrived", "entered_area2"].contains(name)).collect()
    }

    fn of(&self, side: Side) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| side_of(event) == side)
    }
}

pub fn number(json: &Value) -> u32 {
    json.as_f64().unwrap() as u32
}

pub fn side_of(event: &Value) -> Side {
    if event["side"] == "red" { Side::Red } else { Side::Blue }
}

pub fn preset(number: u32) -> Strategy {
    library::strategy(&format!("presets/{number:02}")).unwrap()
}

/// Declares when it can, fills its hold at the supply, and otherwise does `work` or fetches more.
pub fn carrying(work: &[Value]) -> Value {
    let refill = json!({ "do": "refill_sakura" });
    let first =
        [json!({ "do": "declare" }), when(json!(["me.at_sakura", ">=", 1]), refill.clone())];
    first.into_iter().chain(work.iter().cloned()).chain([refill]).collect()
}

/// Fills the zones in order, and declares.
pub fn racer() -> Value {
    carrying(&[json!({ "do": "place" })])
}

/// Fetches `count` herbicide, and throws them from `seconds` on.
pub fn thrower(count: u32, seconds: f64) -> Value {
    let refill = json!({ "do": "refill_herbicide", "up_to": count });
    json!([
        when(json!(["me.herbicide_left", ">", 5 - count]), refill),
        after(seconds, json!({ "do": "throw_herbicide" })),
    ])
}

pub fn when(condition: Value, block: Value) -> Value {
    json!({ "if": condition, "then": [block] })
}

pub fn after(seconds: f64, block: Value) -> Value {
    when(json!(["elapsed", ">=", seconds]), block)
}

/// Asserts that `count` of `trials` is within four standard deviations of what `chance` gives.
#[track_caller]
pub fn assert_share(count: usize, trials: usize, chance: f64) {
    let (mean, count) = (trials as f64 * chance, count as f64);
    let spread = 4.0 * (mean * (1.0 - chance)).sqrt();
    assert!((count - mean).abs() <= spread, "{count} of {trials} is not a share of {chance}");
}

fn merge(into: &mut Value, changes: Value) {
    match changes {
        Value::Object(members) if into.is_object() => {
            members.into_iter().for_each(|(key, value)| merge(&mut into[key], value));
        }
        value => *into = value,
    }
}
