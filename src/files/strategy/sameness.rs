//! When two strategies are the same.

use serde_json::Value;

use super::Strategy;
use crate::base::Side;
use crate::files::Settings;
use crate::language::catalogue::{Catalogue, Param, Values, in_full};
use crate::language::{Block, Body, Branch, Call};

impl Strategy {
    /// Its enabled blocks, without comments and with every default spelled out.
    pub(crate) fn essence(&self) -> Vec<Block> {
        essence(self.blocks(), self.game().catalogue())
    }

    /// Whether the two differ only in name, notes, comments, layout, disabled blocks or
    /// spelled-out defaults, and were made for the same robot.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.is_same_under(&Settings::default(), other)
    }

    /// The same question for the robots that `settings` give this as red and `other` as blue.
    pub fn is_same_under(&self, settings: &Settings, other: &Self) -> bool {
        let robot = |side, strategy| {
            let robot = settings.robot(side, strategy).ok()?;
            Some(robot.map(|robot| spelled_out(robot.params(), robot.values())))
        };
        self.game() == other.game()
            && self.essence() == other.essence()
            && robot(Side::Red, self).is_some_and(|red| Some(red) == robot(Side::Blue, other))
    }
}

fn essence(blocks: &[Block], catalogue: &Catalogue) -> Vec<Block> {
    let body = |block: &Block| match &block.body {
        Body::Do(Call { name, args, .. }) => {
            let params = catalogue.block(name).map_or(&[][..], |spec| &spec.args);
            Body::Do(Call::new(name, spelled_out(params, args)))
        }
        Body::If(branch) => Body::If(Branch {
            condition: branch.condition.clone(),
            then: essence(&branch.then, catalogue),
            otherwise: Some(essence(branch.otherwise(), catalogue)).filter(|no| !no.is_empty()),
        }),
        Body::Times { times, then } => {
            Body::Times { times: *times, then: essence(then, catalogue) }
        }
        Body::InOrder { in_order } => Body::InOrder { in_order: essence(in_order, catalogue) },
    };
    let bare =
        |block: &Block| Block { stick: block.sticks().then_some(true), ..body(block).into() };
    blocks.iter().filter(|block| block.is_enabled()).map(bare).collect()
}

/// `values` in full, with the members of each set in the catalogue's order.
fn spelled_out(params: &[Param], values: &Values) -> Values {
    let mut full = in_full(params, values);
    for param in params {
        if let Value::Array(members) = param.value_in(values) {
            let names = param.options().iter().map(|option| Value::from(option.name.as_str()));
            param.set_in(&mut full, names.filter(|name| members.contains(name)).collect());
        }
    }
    full
}
