//! What a game offers a strategy, as declared in `blocks/`.
//!
//! The toolbox, help pages, forms, JSON Schemas and checking all come from here.

mod check;
mod learner;
mod model_id;
mod param;

pub(crate) use check::keys_of;
pub use learner::Learner;
pub use model_id::ModelId;
pub use param::{Choice, Kind, Param, Values};
pub(crate) use param::{Improvement, in_full, value_at};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::Text;
use crate::text;

/// One game's blocks, quantities, rule options and robot numbers.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Catalogue {
    /// The game's name in files.
    pub game: String,
    /// The game's name for people.
    pub name: Text,
    /// The game in a sentence or two.
    pub about: Text,
    /// Whether the sides move in turn, red first, so that an evaluation alternates the seats.
    #[serde(default)]
    pub takes_turns: bool,
    /// The toolbox's categories.
    pub shelves: Vec<Category>,
    /// What a player's time is spent on, for the timeline.
    pub activities: Vec<Category>,
    /// The actions.
    pub blocks: Vec<BlockSpec>,
    /// What a condition can read.
    pub quantities: Vec<Quantity>,
    /// Ready-made groups of ordinary blocks.
    pub combinations: Vec<Combination>,
    /// The keys of a rules file.
    pub rules: Vec<Param>,
    /// The keys of a robot file; none in a game without robots.
    pub robot: Vec<Param>,
}

/// A named, coloured group.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Category {
    /// Its name in the catalogue.
    pub name: String,
    /// Its name for people.
    pub label: Text,
    /// Its colour, as `#rrggbb`.
    pub colour: String,
}

/// The declaration of an action block.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct BlockSpec {
    /// What follows `"do":` in a file.
    pub name: String,
    /// The shelf that it lies on.
    pub shelf: String,
    /// How it reads, with `{argument}` for each argument.
    pub sentence: Text,
    /// When it is doable.
    pub doable: Text,
    /// What it does.
    pub effect: Text,
    /// Its arguments.
    pub args: Vec<Param>,
    /// Whether it is always doable, so that nothing below it is reached.
    #[serde(default)]
    pub always: bool,
    /// Whether it only waits or goes somewhere, so that a robot can spend a whole match on it.
    #[serde(default, skip_serializing)]
    pub idles: bool,
    /// The argument up to which it is done again and again, each time as an action unless it sticks.
    #[serde(default, skip_serializing)]
    pub repeats: Option<String>,
    /// The warning for a strategy that lacks it, if nearly every strategy needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed: Option<Text>,
}

/// A number that a condition can read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Quantity {
    /// Its name in files. In `blocks/`, `*.name` declares both `me.name` and `foe.name`.
    pub name: String,
    /// Its name for people. In `blocks/`, `*` stands for whose it is.
    pub label: Text,
    /// For one that is 1 for yes and 0 for no: what a tree asks, if not just its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Text>,
    /// What it counts.
    pub help: Text,
    /// The least that it can be.
    pub min: f64,
    /// The most that it can be.
    pub max: f64,
    /// Its unit, unless it is a count.
    #[serde(default, skip_serializing)]
    pub unit: Option<Text>,
    /// The robot's number that it cannot exceed.
    #[serde(default, skip_serializing)]
    pub within: Option<String>,
}

/// A ready-made group of ordinary blocks.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Combination {
    /// Its name for people.
    pub name: Text,
    /// What it is for.
    pub help: Text,
    /// Its blocks, as in a strategy file.
    #[cfg_attr(feature = "typescript", tsify(type = "BlockJson[]"))]
    pub blocks: Vec<Value>,
    /// Whether it is one `if` that a robot is stranded without. Every found plan has its last action.
    #[serde(default, skip_serializing)]
    pub vital: bool,
}

impl BlockSpec {
    /// Whether it cannot be written without naming a model.
    pub fn needs_model(&self) -> bool {
        self.args.iter().any(Param::needs_model)
    }
}

impl Catalogue {
    /// Reads a catalogue that is built into the program.
    ///
    /// # Panics
    /// If `json` is not a catalogue, which the tests rule out for those in `blocks/`.
    pub fn from_json(json: &str) -> Self {
        let mut catalogue: Self = serde_json::from_str(json).expect("a well-formed catalogue");
        let (sided, mut quantities): (Vec<_>, Vec<_>) =
            catalogue.quantities.into_iter().partition(|quantity| quantity.name.starts_with("*."));
        for (prefix, owner) in [("me", text!("自分", "my")), ("foe", text!("相手", "opponent's"))]
        {
            let owned =
                |words: &Text| Text::from_fn(|lang| words.get(lang).replace('*', owner.get(lang)));
            quantities.extend(sided.iter().map(|quantity| Quantity {
                name: quantity.name.replacen('*', prefix, 1),
                label: owned(&quantity.label),
                question: quantity.question.as_ref().map(owned),
                within: quantity.within.clone().filter(|_| prefix == "me"),
                ..quantity.clone()
            }));
        }
        catalogue.quantities = quantities;
        catalogue
    }

    /// Whether it is played by robots, whose actions take time.
    pub fn has_robots(&self) -> bool {
        !self.robot.is_empty()
    }

    /// The block with exactly this name.
    pub fn block(&self, name: &str) -> Option<&BlockSpec> {
        self.blocks.iter().find(|block| block.name == name)
    }

    /// The sets of a robot's dropped and of its boosted functions, in a game that has designs.
    pub fn functions(&self) -> Option<[&Param; 2]> {
        let signed = |sign| self.robot.iter().find(|param| param.sign == Some(sign));
        Some([signed('−')?, signed('+')?])
    }

    /// The quantity with exactly this name.
    pub fn quantity(&self, name: &str) -> Option<&Quantity> {
        self.quantities.iter().find(|quantity| quantity.name == name)
    }
}
