//! What makes two runs the same tournament, as a journal states it.

use sakusen::MODEL_VERSION;
use sakusen::base::json::to_json;
use sakusen::tools::tournament::{EntrantKind, TournamentPlan};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::args::Args;
use crate::failure::Failure;

const DIGEST: &str = "sha256:";

/// Ratings move, so they are left out, and so are names that the user has not typed.
pub fn of(plan: &TournamentPlan, args: &Args) -> Result<Value, Failure> {
    let mut json = to_json(plan);
    for (index, entrant) in plan.entrants.iter().enumerate() {
        let is_typed = match entrant.kind {
            EntrantKind::Strategy(_) => false,
            EntrantKind::Strength(_) => true,
            EntrantKind::Engine(_) => index < args.engines.engine_name.len(),
        };
        json["entrants"][index]["player"] = is_typed.then_some(&*entrant.player.name).into();
    }
    let engines = args.engines.conditions();
    let mut terms = json!({"model": MODEL_VERSION, "plan": json, "opening": engines.opening, "answer_ms": engines.move_time});
    let options = args.engines.options()?;
    if options.iter().any(|own| !own.is_empty()) {
        terms["options"] = to_json(&options);
    }
    Ok(without_paths(terms))
}

/// Whether a run on `own` terms may go on from a journal on the `saved` ones.
pub fn agree(saved: Value, own: &Value) -> bool {
    // A strategy's name may have its file's in it, which can be spelled in many ways.
    let nameless = |mut terms: Value| {
        let strategies =
            entrants(&mut terms).filter_map(|it| it.get_mut("strategy")?.as_object_mut());
        strategies.for_each(|strategy| _ = strategy.remove("name"));
        terms["model"].take();
        terms
    };
    model(&saved).is_some() && nameless(without_paths(saved)) == nameless(own.clone())
}

/// The version of the simulation that played under `terms`, if this one can play as that did.
pub fn model(terms: &Value) -> Option<u32> {
    (1..=MODEL_VERSION).find(|&model| terms["model"] == model)
}

/// Engines' commands and options hold the user's paths, and are only compared, so digests do.
fn without_paths(mut terms: Value) -> Value {
    let hide = |json: &mut Value| {
        if !json.as_str().is_some_and(|it| it.starts_with(DIGEST)) {
            *json = format!("{DIGEST}{:x}", Sha256::digest(json.to_string())).into();
        }
    };
    for entrant in entrants(&mut terms).filter(|entrant| entrant["engine"].is_string()) {
        let [name, command] = ["player", "engine"].map(|key| entrant[key].as_str().unwrap_or("-"));
        let unnumbered = name.rsplit_once(" (").map_or(name, |(name, _)| name);
        if [name, unnumbered].iter().any(|name| command.ends_with(name.trim_start_matches('…'))) {
            entrant["player"] = Value::Null;
        }
        hide(&mut entrant["engine"]);
    }
    terms.get_mut("options").into_iter().for_each(hide);
    terms
}

/// The entrants in `terms`, which may be damaged.
pub fn entrants(terms: &mut Value) -> impl Iterator<Item = &mut Value> {
    let entrants = terms.pointer_mut("/plan/entrants").and_then(Value::as_array_mut);
    entrants.into_iter().flatten().filter(|entrant| entrant.is_object())
}
