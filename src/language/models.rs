//! Learned models as blocks know them. A file names one by its id, and [`Models::supply`] hands
//! each such block its model, which then goes wherever the block goes.
//!
//! An id always means the same weights, so what is supplied decides whether a match can be played,
//! and never how it goes.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::catalogue::Catalogue;
pub use super::catalogue::{Learner, ModelId};
use super::{Block, Body, Call};
use crate::base::Text;

/// A model's numbers.
pub trait ModelWeights: Any + Send + Sync {
    /// They in the form that the model's game thinks with, whose type only that game knows.
    fn for_game(self: Arc<Self>) -> Box<dyn Any>;
}

/// What a model is.
#[derive(Clone)]
pub struct ModelCard {
    /// The game that it learned.
    pub game: &'static Catalogue,
    /// What trained it.
    pub learner: Learner,
    /// Its name for people.
    pub name: Option<Text>,
    /// None where strategies are only checked and replayed, as on the app's page.
    pub weights: Option<Arc<dyn ModelWeights>>,
}

/// The models at hand, and why others cannot be had.
#[derive(Clone, Default)]
pub struct Models(BTreeMap<ModelId, Supplied>);

/// What a block was handed for the model that it names. It is no part of the block's meaning.
#[derive(Clone, Default)]
pub struct Supplied(Option<Arc<Result<ModelCard, Text>>>);

/// Whatever holds action blocks.
pub trait Calls {
    /// Shows each to `visit`, the disabled ones too.
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call));
}

impl Models {
    /// Those that the blocks of `holder` were supplied with.
    pub fn held_by(holder: &mut (impl Calls + ?Sized)) -> Self {
        let mut models = Self::default();
        holder.each_call(&mut |call| {
            let id = call.model_id().filter(|_| call.model.0.is_some());
            models.0.extend(id.map(|id| (id, call.model.clone())));
        });
        models
    }

    /// Adds the model `id`, or the reason why it cannot be had.
    pub fn insert(&mut self, id: ModelId, card: Result<ModelCard, Text>) {
        self.0.insert(id, Supplied(Some(Arc::new(card))));
    }

    /// The model `id`, if it is at hand.
    pub fn get(&self, id: ModelId) -> Option<&ModelCard> {
        self.0.get(&id)?.card()
    }

    /// Hands each block of `holder` the model that it names, and lists those that are still lacking.
    pub fn supply(&self, holder: &mut (impl Calls + ?Sized)) -> Vec<ModelId> {
        let mut lacking = Vec::new();
        holder.each_call(&mut |call| {
            let Some(id) = call.model_id() else { return };
            if let Some(supplied) = self.0.get(&id) {
                call.model = supplied.clone();
            }
            if call.model.card().is_none() && !lacking.contains(&id) {
                lacking.push(id);
            }
        });
        lacking
    }
}

impl Supplied {
    /// The model, if it was at hand.
    pub fn card(&self) -> Option<&ModelCard> {
        self.0.as_deref()?.as_ref().ok()
    }

    /// Why it was not, if that is known.
    pub fn fault(&self) -> Option<&Text> {
        self.0.as_deref()?.as_ref().err()
    }
}

impl PartialEq for Supplied {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Supplied {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.card().map(|card| card.learner).fmt(out)
    }
}

impl Call {
    /// The model that it names. In a checked block, no other argument looks like an id.
    pub fn model_id(&self) -> Option<ModelId> {
        self.args.values().find_map(|value| value.as_str()?.parse().ok())
    }
}

impl<T: Calls> Calls for [T] {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.iter_mut().for_each(|holder| holder.each_call(visit));
    }
}

impl Calls for Call {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        visit(self);
    }
}

impl Calls for Block {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        if let Body::Do(call) = &mut self.body {
            visit(call);
        }
        self.lists_mut().for_each(|(_, list)| list.each_call(visit));
    }
}
