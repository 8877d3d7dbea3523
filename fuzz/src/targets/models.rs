//! Models, packed and as CSV, and training checkpoints.
//!
//! These are too long to mutate whole, so an input may quote a stretch of a sample. The digest that
//! ends a packed file is added here.

use sakusen::language::models::Models;
use sakusen::tools::work::Resumable;
use sakusen::tools::work::Slice;
use sakusen::tools::work::Work;
use std::sync::Arc;
use std::sync::LazyLock;

use sakusen::base::Seed;
use sakusen::base::json::to_json;
use sakusen::files::{GameId, Settings, Strategy, prepare_match};
use sakusen::language::models::Learner;
use sakusen::tools::learn::inspect::inspect;
use sakusen::tools::learn::{Model, Training, TrainingPlan, shipped};
use sha2::{Digest, Sha256};

use super::documents::quick_player;
use super::{Target, accepted};

pub const PACKED: Target =
    Target { name: "packed-model", run: packed, seeds: || abridged(&MODELS) };
pub const SHEET: Target = Target { name: "csv-model", run: sheet, seeds: || abridged(&SHEETS) };
pub const TRAINING: Target =
    Target { name: "training", run: resume, seeds: || abridged(&CHECKPOINTS) };

/// Followed by a sample's number in a byte, and the start and the end of a stretch of it as `u32`s.
const QUOTE: &[u8] = b"\xfe<\xfd";
const DIGEST_BYTES: usize = 8;
/// Quotes of quotes would otherwise make inputs that only test patience.
const MOST_BYTES: usize = 4 << 20;

type Samples = LazyLock<Vec<Vec<u8>>>;

static MODELS: Samples = LazyLock::new(|| {
    let untrained = [Learner::Lines, Learner::Policy, Learner::NTuple];
    let untrained = untrained.map(|learner| training("connect-four", learner, 0).model().packed());
    let trained = ["models/connect-four-lines", "models/tic-tac-toe-alphazero"];
    let trained = trained.map(|name| shipped::named(name).unwrap().bytes().to_vec());
    untrained.into_iter().chain(trained).map(unsealed).collect()
});

static SHEETS: Samples = LazyLock::new(|| {
    let written = |learner| training("connect-four", learner, 0).model().write();
    [Learner::Lines, Learner::Policy].map(written).into()
});

static CHECKPOINTS: Samples = LazyLock::new(|| {
    let kinds = [
        ("connect-four", Learner::Lines),
        ("connect-four", Learner::Policy),
        ("tic-tac-toe", Learner::AlphaZero),
    ];
    kinds.map(|(game, learner)| unsealed(training(game, learner, 2).checkpoint())).into()
});

/// A finished training of so many games.
pub fn training(game: &str, learner: Learner, games: u64) -> Training {
    let game = GameId::named(game).unwrap();
    let mut training =
        Training::new(TrainingPlan { game, learner, seed: 1.into(), games }).unwrap();
    training.finish().unwrap();
    training
}

fn unsealed(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - DIGEST_BYTES);
    file
}

fn sealed(mut file: Vec<u8>) -> Vec<u8> {
    let digest = Sha256::digest(&file);
    file.extend(digest.iter().take(DIGEST_BYTES).rev());
    file
}

/// Each sample with its head, its tail and a few bytes of each eighth spelled out, and the rest quoted.
fn abridged(samples: &[Vec<u8>]) -> Vec<Vec<u8>> {
    const ENDS: usize = 256;
    let abridge = |(sample, number): (&Vec<u8>, u8)| {
        let Some(middle) = sample.len().checked_sub(8 * ENDS).map(|_| sample.len() - 2 * ENDS)
        else {
            return sample.clone();
        };
        let mut input = sample[..ENDS].to_vec();
        for eighth in 0..8 {
            let [start, end] = [eighth, eighth + 1].map(|eighths| ENDS + middle * eighths / 8);
            input.extend([&sample[start..start + 16], QUOTE, &[number]].concat());
            input.extend([start + 16, end].into_iter().flat_map(|at| (at as u32).to_le_bytes()));
        }
        [&input, &sample[ENDS + middle..]].concat()
    };
    samples.iter().zip(0..).map(abridge).collect()
}

fn expanded(mut input: &[u8], samples: &[Vec<u8>]) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    while let Some(at) = input.windows(QUOTE.len()).position(|bytes| bytes == QUOTE) {
        file.extend(input.split_off(..at)?);
        input.split_off(..QUOTE.len())?;
        let sample = samples.get(usize::from(*input.split_off_first()?))?;
        let mut place =
            || Some(u32::from_le_bytes(input.split_off(..4)?.try_into().ok()?) as usize);
        file.extend(sample.get(place()?..place()?).filter(|_| file.len() < MOST_BYTES)?);
    }
    Some([&file, input].concat())
}

fn packed(input: &[u8]) -> Option<()> {
    use_model(accepted(Model::parse(&sealed(expanded(input, &MODELS)?)))?)
}

fn sheet(input: &[u8]) -> Option<()> {
    use_model(accepted(Model::parse(&expanded(input, &SHEETS)?))?)
}

fn use_model(model: Model) -> Option<()> {
    assert_eq!(Model::parse(&model.packed()).unwrap().id(), model.id());
    let model = Arc::new(model);
    inspect(&model, "").unwrap();
    let players = [&hasty_player(&model), &quick_player(model.game())];
    let mut contest = prepare_match(players, &Settings::default()).unwrap();
    contest.play(Seed::from(1));
    Some(())
}

/// Its usual player, with the least search.
fn hasty_player(model: &Arc<Model>) -> Strategy {
    let mut json = to_json(&model.player());
    for key in ["depth", "positions"] {
        json["blocks"][0].get_mut(key).into_iter().for_each(|number| *number = 1.into());
    }
    let mut hasty = Strategy::check(&json).unwrap();
    Models::held_by(&mut model.player()).supply(&mut hasty);
    hasty
}

/// It goes on by a game, and what it saves then can be read.
fn resume(input: &[u8]) -> Option<()> {
    let mut training = accepted(Training::resume(&sealed(expanded(input, &CHECKPOINTS)?)))?;
    training.extend_to(training.games() + 1);
    let run = training.runner().unwrap();
    for _ in 0..2 {
        let Some(batch) = training.take() else { break };
        training.hand_in(run(batch, Slice::ENDLESS).unwrap()).unwrap();
    }
    let written = training.checkpoint();
    assert!(Training::resume(&written).unwrap().checkpoint() == written);
    Model::parse(&training.model().packed()).unwrap();
    Some(())
}
