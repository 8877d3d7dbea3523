//! The process's models, by content.
//!
//! An id always means the same weights, so what is here decides whether a match can be played,
//! and never how it goes.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::{Learner, Model, ModelId, shipped};
use crate::base::Text;
use crate::files::GameId;
use crate::text;

static STORE: LazyLock<Mutex<Store>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Store {
    models: HashMap<ModelId, Arc<Model>>,
    /// The models that [`announce`] was told of.
    announced: HashMap<ModelId, Card>,
    names: HashMap<ModelId, Text>,
    faults: HashMap<ModelId, Text>,
    missed: Vec<ModelId>,
}

/// All that checking a strategy needs to know of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The game that it learned.
    pub game: GameId,
    /// What trained it.
    pub learner: Learner,
}

fn store() -> MutexGuard<'static, Store> {
    STORE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes `model` available to every strategy that names it.
pub fn install(model: Model) -> Arc<Model> {
    let (id, mut store) = (model.id(), store());
    store.faults.remove(&id);
    Arc::clone(store.models.entry(id).or_insert_with(|| Arc::new(model)))
}

/// The model `id`, if it is installed or shipped. A shipped one is read when it is first asked for.
pub fn get(id: ModelId) -> Option<Arc<Model>> {
    // Held while reading, so that threads that start together do not each read it.
    let mut store = store();
    if let Some(model) = store.models.get(&id) {
        return Some(Arc::clone(model));
    }
    let model = Arc::new(Model::parse(shipped::with_id(id)?.bytes()).ok()?);
    store.models.insert(id, Arc::clone(&model));
    Some(model)
}

/// Forgets all about `id`. Strategies that are already compiled keep it.
pub fn remove(id: ModelId) {
    let mut store = store();
    store.models.remove(&id);
    store.announced.remove(&id);
    store.names.remove(&id);
    store.faults.remove(&id);
}

/// Replaces the list of models that are at hand elsewhere. Strategies that name them can be
/// checked, seated and replayed here, but must think where the weights are, as in the app's workers.
pub fn announce(cards: impl IntoIterator<Item = (ModelId, Card)>) {
    let mut store = store();
    store.announced = cards.into_iter().collect();
    store.faults.clear();
}

/// Gives `id` the name that a block shows for it.
pub fn set_name(id: ModelId, name: Text) {
    store().names.insert(id, name);
}

/// Records why `id` cannot be had, for the errors of the blocks that name it.
pub fn set_fault(id: ModelId, reason: Text) {
    store().faults.insert(id, reason);
}

/// The name that it was shipped with or given.
pub fn name(id: ModelId) -> Option<Text> {
    shipped::with_id(id).map(|it| it.name.clone()).or_else(|| store().names.get(&id).cloned())
}

/// What `id` is, or why it cannot be used. Reads no weights.
pub fn card(id: ModelId) -> Result<Card, Text> {
    let mut store = store();
    if let Some(model) = store.models.get(&id) {
        return Ok(Card { game: model.game(), learner: model.learner() });
    }
    let fault = store.faults.get(&id).cloned();
    let announced = store.announced.get(&id).copied().filter(|_| fault.is_none());
    let built_in = || {
        let shipped = shipped::with_id(id)?;
        Some(Card { game: GameId::named(&shipped.game)?, learner: shipped.learner })
    };
    if let Some(card) = announced.or_else(built_in) {
        return Ok(card);
    }
    if !store.missed.contains(&id) {
        store.missed.push(id);
    }
    Err(fault.unwrap_or_else(|| missing(id)))
}

fn missing(id: ModelId) -> Text {
    let advice = if cfg!(target_arch = "wasm32") {
        text!(
            "そのモデルのファイルか、モデルごと書き出した作戦を開いてください",
            "open its file, or the strategy exported with its model"
        )
    } else {
        text!("そのファイルを --model で指定してください", "give its file with --model FILE")
    };
    text!("モデル {id} がありません。{advice}", "the model {id} is missing; {advice}", advice)
}

/// The models that [`card`] has refused since the last call, for a caller that can fetch them.
pub fn take_missed() -> Vec<ModelId> {
    std::mem::take(&mut store().missed)
}
