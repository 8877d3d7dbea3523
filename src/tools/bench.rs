//! A fixed set of matches whose signature says whether behaviour has changed.

use serde::Serialize;
use serde_json::{Value, json};

use crate::MODEL_VERSION;
use crate::base::json::{json_number, to_json};
use crate::base::{Dice, Seed};
use crate::files::{Format, GameId, MatchRequest};
use crate::language::catalogue::{Catalogue, Kind, Param, Values};
use crate::language::{Comparison, Memories, check_blocks};
use crate::play::MatchHash;

/// How many matches of each game the signature covers.
const MATCHES: u32 = 1000;

/// The result of playing the fixed set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bench {
    /// One hash over every match's hash, and its outcome in bulk play.
    pub signature: MatchHash,
    /// How many matches it covers.
    pub matches: u32,
    /// The version of the model that played them.
    pub model: u32,
}

/// Plays the fixed set: random strategies, robots and rules of every game.
pub fn bench() -> Bench {
    let mut bench = Bench { signature: MatchHash::default(), matches: 0, model: MODEL_VERSION };
    for game in GameId::all() {
        for seed in (0..MATCHES).map(Seed::from) {
            let mut contest = random_match(game, seed).prepare().expect("parts of one game");
            bench.signature =
                bench.signature.then(&json!([contest.report(seed).hash, contest.play(seed)]));
            bench.matches += 1;
        }
    }
    bench
}

/// A match of random strategies, robots and rules, all drawn from the catalogue by `seed`.
pub fn random_match(game: GameId, seed: Seed) -> MatchRequest {
    Maker::new(game, seed).request(game, seed, false)
}

/// The same match, where `times`, `ever`, `in_order` and `stick` are strewn over both strategies.
pub fn remembering_match(game: GameId, seed: Seed) -> MatchRequest {
    Maker::new(game, seed).request(game, seed, true)
}

struct Maker {
    catalogue: &'static Catalogue,
    dice: Dice,
}

impl Maker {
    fn new(game: GameId, seed: Seed) -> Self {
        const STREAM: u64 = 1 << 32;
        Self { catalogue: game.catalogue(), dice: Dice::new(seed.get(), STREAM) }
    }

    fn request(&mut self, game: GameId, seed: Seed, remembers: bool) -> MatchRequest {
        let mut rules = self.values(&game.catalogue().rules, 4);
        rules.insert("game".to_owned(), to_json(&game));
        let mut strategies = [(); 2].map(|()| self.strategy());
        for strategy in strategies.iter_mut().filter(|_| remembers) {
            self.strew(&mut strategy["blocks"]);
        }
        let [red, blue] = strategies;
        let request =
            json!({ "red": red, "blue": blue, "seed": seed, "settings": { "rules": rules } });
        MatchRequest::check(&request).expect("the catalogue's ranges are kept")
    }

    /// Makes some blocks of `list` remember.
    fn strew(&mut self, list: &mut Value) {
        let Value::Array(blocks) = list else { return };
        for block in blocks.iter_mut() {
            if block.get("do").is_none() {
                for arm in ["then", "else"] {
                    block.get_mut(arm).into_iter().for_each(|inside| self.strew(inside));
                }
                if self.dice.chance(0.2) {
                    block["if"] = json!({ "ever": block["if"].take() });
                }
            } else if self.catalogue.has_robots() && self.dice.chance(0.2) {
                block["stick"] = true.into();
            }
        }
        while !blocks.is_empty() && self.dice.chance(if blocks.len() > 3 { 0.7 } else { 0.15 }) {
            let from = self.dice.below(blocks.len() as u32) as usize;
            let to = blocks.len().min(from + 1 + self.dice.below(3) as usize);
            let inside: Vec<_> = blocks.drain(from..to).collect();
            let holder = match self.dice.below(6) {
                0 | 1 => json!({ "in_order": inside }),
                times => json!({ "times": times - 1, "then": inside }),
            };
            blocks.insert(from, holder);
        }
    }

    /// Mostly the catalogue's blocks and combinations in order, so that it gets somewhere.
    fn strategy(&mut self) -> Value {
        let catalogue = self.catalogue;
        let plain = catalogue
            .blocks
            .iter()
            .filter(|spec| !spec.always && !spec.needs_model())
            .map(|spec| vec![json!({ "do": spec.name })]);
        let combinations = catalogue.combinations.iter().map(|it| it.blocks.clone());
        let combinations = combinations.filter(|blocks| {
            let blocks = check_blocks(&blocks.as_slice().into(), catalogue).expect("a combination");
            Memories::of(&blocks).0.is_empty()
        });
        let mut blocks = Vec::new();
        for group in plain.chain(combinations) {
            if self.dice.chance(0.7) {
                let place = if self.dice.chance(0.3) {
                    self.dice.below(blocks.len() as u32 + 1) as usize
                } else {
                    blocks.len()
                };
                blocks.splice(place..place, group);
            }
        }
        self.cheapen(&mut blocks);
        for _ in 0..self.dice.below(5) {
            let place = self.dice.below(blocks.len() as u32 + 1) as usize;
            blocks.insert(place, self.block(3));
        }
        let mut file =
            json!({ "format": Format::Strategy, "game": catalogue.game, "blocks": blocks });
        if catalogue.has_robots() {
            file["robot"] = self.values(&catalogue.robot, 6).into();
        }
        file
    }

    fn block(&mut self, levels: u32) -> Value {
        if levels == 0 || self.dice.chance(0.4) {
            // The app has no model until it is used, and must come to the same signature.
            let specs: Vec<_> =
                self.catalogue.blocks.iter().filter(|it| !it.needs_model()).collect();
            let spec = *self.dice.pick(&specs);
            let mut call = self.values(&spec.args, 2);
            call.insert("do".to_owned(), spec.name.as_str().into());
            return call.into();
        }
        let [then, otherwise] =
            [1, 0].map(|least| self.several(least, |maker| maker.block(levels - 1)));
        json!({ "if": self.condition(2), "then": then, "else": otherwise, "disabled": self.dice.chance(0.05) })
    }

    fn condition(&mut self, levels: u32) -> Value {
        match self.dice.below(if levels == 0 { 7 } else { 10 }) {
            7 => json!({ "all": self.several(1, |maker| maker.condition(levels - 1)) }),
            8 => json!({ "any": self.several(1, |maker| maker.condition(levels - 1)) }),
            9 => json!({ "not": self.condition(levels - 1) }),
            kind => {
                let [quantity, other] =
                    [(); 2].map(|()| self.dice.pick(&self.catalogue.quantities));
                let number = self.number(quantity.min, quantity.max).round();
                let right = if kind == 0 { json!(other.name) } else { json_number(number) };
                json!([quantity.name, self.dice.pick(&Comparison::ALL), right])
            }
        }
    }

    fn several(&mut self, least: u32, mut make: impl FnMut(&mut Self) -> Value) -> Vec<Value> {
        (0..least + self.dice.below(2)).map(|_| make(self)).collect()
    }

    /// Values for about one in `rarity` of `params`, and for all that are costly by default.
    fn values(&mut self, params: &[Param], rarity: u32) -> Values {
        let mut values = Values::new();
        for param in params {
            if param.cheap.is_some() || self.dice.below(rarity) == 0 {
                param.set_in(&mut values, self.value(param));
            }
        }
        for param in params {
            if param.conflict(params, &values).is_some() {
                values.shift_remove(&param.name);
            }
        }
        values
    }

    fn value(&mut self, param: &Param) -> Value {
        match &param.kind {
            Kind::Integer { min, .. } if param.cheap.is_some() => {
                json_number(self.cheap(*min, param).round())
            }
            Kind::Number { min, .. } if param.cheap.is_some() => {
                json_number(self.cheap(*min, param))
            }
            // A count that goes far beyond its default is a length, and long matches take long.
            Kind::Integer { min, max, default } if *default >= 100.0 => {
                json_number(self.number(*min, max.min(2.0 * default)).round())
            }
            Kind::Integer { min, max, .. } => json_number(self.number(*min, *max).round()),
            // Near the default, or most matches would be over before anything happened.
            Kind::Number { min, max, default } if *default > 0.0 && self.dice.chance(0.9) => {
                json_number((default * (0.3 + 1.4 * self.dice.fraction())).clamp(*min, *max))
            }
            Kind::Number { min, max, .. } => json_number(self.number(*min, *max)),
            Kind::Flag { .. } => self.dice.chance(0.5).into(),
            Kind::Choice { options, .. } | Kind::Model { options, .. } => {
                self.dice.pick(options).name.as_str().into()
            }
            Kind::Set { options, .. } => options
                .iter()
                .filter(|_| self.dice.chance(0.3))
                .map(|option| option.name.as_str())
                .collect(),
        }
    }

    fn cheap(&mut self, min: f64, param: &Param) -> f64 {
        self.number(min, param.cheap.unwrap_or(min))
    }

    /// Gives every costly argument in ready-made blocks a cheap value.
    fn cheapen(&mut self, blocks: &mut [Value]) {
        for block in blocks {
            let spec = block["do"].as_str().and_then(|name| self.catalogue.block(name));
            for param in
                spec.iter().flat_map(|spec| &spec.args).filter(|param| param.cheap.is_some())
            {
                block[&param.name] = self.value(param);
            }
            for arm in ["then", "else"] {
                if let Some(Value::Array(inside)) = block.get_mut(arm) {
                    self.cheapen(inside);
                }
            }
        }
    }

    /// A number in the range, more often a low one.
    fn number(&mut self, min: f64, max: f64) -> f64 {
        let fraction = self.dice.fraction();
        let fraction = if self.dice.chance(0.5) { fraction * fraction } else { fraction };
        min + (max - min) * fraction
    }
}
