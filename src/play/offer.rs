//! What a person who has taken over can choose from.

use serde_json::Value;

use super::scene::Rect;
use super::{Mind, Narrated, View};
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
    /// The key that gives it, if it is one of the few that a drill offers.
    pub key: Option<char>,
}

/// What an offer would come to now.
type Attempt<G> = Result<<G as super::Game>::Action, <G as super::Game>::Refusal>;

/// The offers that the side of `view` can ever take up, each with what it would come to now.
pub(super) fn judged_offers<G: Narrated>(view: View<G>) -> Vec<(Offer, Attempt<G>)> {
    let mut mind = Mind::default();
    let is_possible = |offer: &Offer| G::never_doable(view.setup, view.side, &offer.call).is_none();
    let judge = |offer: Offer| {
        let attempt = G::attempt(view, &offer.call.meaning::<G>(), &mut mind);
        (offer, attempt)
    };
    G::offers(view).into_iter().filter(is_possible).map(judge).collect()
}

impl Offer {
    /// The block `name` with the arguments in the JSON object `args`.
    pub fn new(name: &str, args: Value, label: Text) -> Self {
        let args = if let Value::Object(args) = args { args } else { Default::default() };
        Self { call: Call::new(name, args), label, group: None, spot: None, key: None }
    }

    /// The same offer under a heading.
    pub fn under(self, group: Text) -> Self {
        Self { group: Some(group), ..self }
    }

    /// The same offer, also given by `key`.
    pub fn on(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The same offer, also chosen by clicking `spot`.
    pub fn at(self, spot: Rect) -> Self {
        Self { spot: Some(spot), ..self }
    }
}
