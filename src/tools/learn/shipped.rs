//! The models of `models/`. They are built into native programs; the app fetches them instead.

use crate::language::models::{Calls, Models};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{Model, ModelId};
use crate::base::Text;
use crate::base::encoding::folded;

/// Each file's name and contents, as `build.rs` lists them.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/models.rs"));

static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    if cfg!(target_arch = "wasm32") {
        return Vec::new();
    }
    serde_json::from_str(include_str!("../../../models/index.json"))
        .expect("the tests read the index")
});

/// A row of `models/index.json`.
#[derive(Debug, Deserialize)]
pub struct Shipped {
    /// What strategies call it.
    pub id: ModelId,
    /// Its file in `models/`.
    pub file: String,
    /// Its name for people.
    pub name: Text,
    /// The command that trains the same bytes again.
    pub command: String,
}

impl Shipped {
    /// The contents of its file.
    pub fn bytes(&self) -> &'static [u8] {
        FILES.iter().find(|(file, _)| *file == self.file).map_or(&[], |(_, bytes)| bytes)
    }

    /// What the command line calls it, such as `models/connect-four-lines`.
    pub fn argument(&self) -> String {
        format!("models/{}", self.file.rsplit_once('.').map_or(&*self.file, |(stem, _)| stem))
    }
}

/// Every shipped model.
pub fn all() -> &'static [Shipped] {
    &SHIPPED
}

/// The shipped model `id`.
pub fn with_id(id: ModelId) -> Option<&'static Shipped> {
    all().iter().find(|shipped| shipped.id == id)
}

/// The shipped model that `name` means, with or without its extension.
pub fn named(name: &str) -> Option<&'static Shipped> {
    let wanted = folded(name).replace('\\', "/");
    let names = |it: &Shipped| [it.argument(), format!("models/{}", it.file)];
    all().iter().find(|shipped| names(shipped).iter().any(|name| folded(name) == wanted))
}

/// Supplies `holder` from `models`, after adding to those the shipped ones that it lacks.
pub fn supply(holder: &mut (impl Calls + ?Sized), models: &mut Models) {
    for shipped in models.supply(holder).into_iter().filter_map(with_id) {
        let model = Model::parse(shipped.bytes()).expect("the tests read every shipped model");
        models.insert(shipped.id, Ok(Arc::new(model).card(None)));
    }
    models.supply(holder);
}
