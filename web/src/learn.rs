//! Learning: a training that a worker steps and measures, and a model's view of a position.

use std::sync::Arc;

use sakusen::base::Seed;
use sakusen::games::board::setup::Diagram;
use sakusen::language::models::Learner;
use sakusen::text;
use sakusen::tools::learn::{self, Model, TrainingPlan, gauge, inspect};
use sakusen::tools::work::Resumable;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, from_js, to_js};
use crate::cards::{MISSED, MODELS};
use crate::work::{Runner, long_work};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type LearnerInfo = { learner: Learner; label: Text; usual_games: number; extension: string };
export type TrainingProgress = { plan: TrainingPlan; games: number; finished: boolean; cycles: Cycle[] };";

#[derive(Deserialize)]
struct Asked {
    game: String,
    learner: Learner,
    seed: Seed,
    games: u64,
}

/// The learners that suit a game.
#[wasm_bindgen(unchecked_return_type = "LearnerInfo[]")]
pub fn learners(game: &str) -> Fallible<JsValue> {
    let game = boundary::game(game)?;
    let suited = Learner::ALL.into_iter().filter(|learner| learner.suits(game)).map(|learner| {
        json!({
            "learner": learner,
            "label": learner.label(),
            "usual_games": learner.usual_games(game),
            "extension": learner.extension(),
        })
    });
    Ok(to_js(&suited.collect::<Vec<_>>()))
}

/// A training, with how far it has come.
#[wasm_bindgen]
pub struct Training {
    work: learn::Training,
}

long_work!(Training);

#[wasm_bindgen]
impl Training {
    /// Before the first game.
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "TrainingPlan")] plan: &JsValue,
    ) -> Fallible<Self> {
        let Asked { game, learner, seed, games } = from_js(plan)?;
        Ok(Self {
            work: learn::Training::new(TrainingPlan {
                game: boundary::game(&game)?,
                learner,
                seed,
                games,
            })?,
        })
    }

    /// Where a checkpoint left off.
    pub fn resume(checkpoint: &[u8]) -> Fallible<Self> {
        Ok(Self { work: learn::Training::resume(checkpoint)? })
    }

    /// Plans this many games in all.
    #[wasm_bindgen(js_name = extendTo)]
    pub fn extend_to(&mut self, games: f64) {
        self.work.extend_to(games as u64);
    }

    /// What runs its jobs, which must be in this same worker.
    pub fn runner(&self) -> Fallible<Runner> {
        Runner::of(&self.work)
    }

    /// Its plan, its games and its cycles so far.
    #[wasm_bindgen(js_name = soFar, unchecked_return_type = "TrainingProgress")]
    pub fn so_far(&self) -> JsValue {
        let training = &self.work;
        to_js(&json!({
            "plan": training.plan(),
            "games": training.games(),
            "finished": training.is_finished(),
            "cycles": training.cycles(),
        }))
    }

    /// The file from which it can go on, here or on the command line.
    pub fn checkpoint(&self) -> Vec<u8> {
        self.work.checkpoint()
    }

    /// The file of its model as it stands.
    pub fn model(&self) -> Vec<u8> {
        self.work.model().write()
    }

    /// Readies the model as it stands for its games against the standard opponents.
    pub fn gauge(&self) -> Fallible<Gauge> {
        Ok(Gauge(gauge::Gauge::new(Arc::new(self.work.model()).player())?))
    }
}

/// One model's games against the standard opponents.
#[wasm_bindgen]
pub struct Gauge(gauge::Gauge);

#[wasm_bindgen]
impl Gauge {
    /// Plays two more games against one of them, and gives how many that makes.
    #[wasm_bindgen(js_name = playRound)]
    pub fn play_round(&mut self, opponent: usize) -> f64 {
        self.0.play_round(opponent) as f64
    }

    /// Against random, alpha-beta and MCTS.
    #[wasm_bindgen(unchecked_return_type = "Showing[]")]
    pub fn showings(&self) -> JsValue {
        to_js(&self.0.showings())
    }
}

/// The board that `typed` sets up: moves, an xfen, or an xfen and then moves.
#[wasm_bindgen(unchecked_return_type = "Diagram")]
pub fn diagram(game: &str, typed: &str) -> Fallible<JsValue> {
    Ok(to_js(&Diagram::of(boundary::game(game)?, typed)?))
}

/// What the model `id` thinks of that board. Call it in a worker, which is given the model.
#[wasm_bindgen(unchecked_return_type = "Inspection | null")]
pub fn inspect(id: &str, typed: &str) -> Fallible<JsValue> {
    let missing = || text!("モデル {id} がありません", "the model {id} is missing");
    let id = id.parse().map_err(|_| missing())?;
    let model = MODELS.with_borrow(|models| Model::of(models.get(id)?));
    MISSED.set(if model.is_none() { vec![id] } else { Vec::new() });
    Ok(to_js(&inspect::inspect(&model.ok_or_else(missing)?, typed)?))
}

/// How many bytes of a file that begins with `head` to read as a checkpoint; none if it is not one.
/// One byte more than the limit, so that a larger file is refused as that.
#[wasm_bindgen(js_name = checkpointBytes)]
pub fn checkpoint_bytes(head: &[u8]) -> Option<usize> {
    learn::Training::is_checkpoint(head).then_some(learn::Training::MOST_BYTES + 1)
}

/// The same for a model's file.
#[wasm_bindgen(js_name = modelFileBytes)]
pub fn model_file_bytes() -> usize {
    Model::MOST_BYTES + 1
}
