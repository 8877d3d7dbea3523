//! What a person who has taken over can choose from.

use serde_json::Value;

use super::scene::Rect;
use crate::base::Text;
use crate::language::Call;

/// A block that a person can order. Whether it is doable now is found out for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The block.
    pub call: Call,
    /// The words on its button.
    pub label: Text,
    /// The heading of its row of buttons, if the label needs one.
    pub group: Option<Text>,
    /// The part of the scene that can be clicked for it.
    pub spot: Option<Rect>,
}

impl Offer {
    /// The block `name` with the arguments in the JSON object `args`.
    pub fn new(name: &str, args: Value, label: Text) -> Self {
        let args = if let Value::Object(args) = args { args } else { Default::default() };
        Self { call: Call::new(name, args), label, group: None, spot: None }
    }

    /// The same offer under a heading.
    pub fn under(self, group: Text) -> Self {
        Self { group: Some(group), ..self }
    }

    /// The same offer, also chosen by clicking `spot`.
    pub fn at(self, spot: Rect) -> Self {
        Self { spot: Some(spot), ..self }
    }
}
