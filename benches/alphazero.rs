//! Prints AlphaZero's figures of `docs/performance.md`, on one thread.
//!
//! `cargo bench --bench alphazero [-- PART...]`, where a part is `tic-tac-toe`, `connect-four` or
//! `loops`.

#[path = "../tests/learn/zero/trials.rs"]
mod trials;

use sakusen::tools::work::Work;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use sakusen::base::Dice;
use sakusen::files::GameId;
use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::language::models::Learner;
use sakusen::play::players::{AlphaBeta, Budget, Mcts, Playouts};
use sakusen::tools::learn::zero::{Adam, Backprop, Instructions};
use sakusen::tools::learn::{Model, Training, TrainingPlan, Weights};

use self::trials::{best, examples, full_depth, lost_games, score};

type Four = connect_four::Position;

const SIMULATIONS: u32 = 50;
const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/models/connect-four-alphazero.model");

fn main() {
    let asked: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let parts: [(_, fn()); 3] =
        [("tic-tac-toe", tic_tac_toe), ("connect-four", connect_four), ("loops", loops)];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n{name}");
            part();
        }
    }
}

fn tic_tac_toe() {
    const SEEDS: u32 = 10;
    let mut trainings: Vec<_> = (1..=SEEDS).map(|seed| untrained("tic-tac-toe", seed)).collect();
    let mut search = AlphaBeta::default();
    println!("Games  Seeds that cannot lose  Games that can be lost  Against alpha-beta");
    for games in [0, 25, 50, 100, 250, 500] {
        let (mut lost, mut scores) = (Vec::new(), Vec::new());
        for training in &mut trainings {
            let model = trained_to(training, games);
            let choose = |at: &tic_tac_toe::Position| best(&model, at, SIMULATIONS);
            lost.push(lost_games(choose).iter().sum::<u64>());
            let score = score(100, 0, |at, _| choose(at), |at, _| full_depth(&mut search, at));
            scores.push(100.0 * score.mean());
        }
        let safe = lost.iter().filter(|&&lost| lost == 0).count();
        lost.sort();
        scores.sort_by(f64::total_cmp);
        let (last, seeds) = (SEEDS as usize - 1, format!("{safe} of {SEEDS}"));
        let lost = format!("{} to {}", lost[0], lost[last]);
        println!("{games:>5} {seeds:>23} {lost:>23}  {:.1}% to {:.1}%", scores[0], scores[last]);
    }
}

fn connect_four() {
    let mut training = untrained("connect-four", 1);
    let (untrained, mut mcts) = (training.model(), Mcts::default());
    let mut row = |label: &str, model: &Model| {
        let subject = |at: &Four, _: &mut _| best(model, at, SIMULATIONS);
        let own = score(200, 2, subject, |at, _| best(&untrained, at, SIMULATIONS));
        let playouts = score(400, 2, subject, |at, dice| {
            mcts.search(at, 1000, &mut Playouts, dice, &mut Budget::default()).best
        });
        let (results, errors) = (format!("{:?}", own.0), own.standard_errors());
        println!("{label:>7} {results:>18} {errors:>16.1} {:>26.1}%", 100.0 * playouts.mean());
    };
    println!("  Games  Against untrained  Standard errors  Against 1,000 playouts a move");
    for games in [0, 200, 400, 1000, 2000, 4000] {
        row(&games.to_string(), &trained_to(&mut training, games));
    }
    row("shipped", &shipped());
}

/// Every way takes its turn in each round, and keeps its best: a short round is seldom disturbed.
fn loops() {
    const ROUNDS: usize = 300;
    let model = shipped();
    let Weights::Network(network) = model.weights() else { unreachable!("it is AlphaZero's") };
    let mut least: Vec<_> = Instructions::available().map(|way| (way, [f64::MAX; 3])).collect();
    let batch = examples::<Four>(128, &mut Dice::new(1, 0));
    for _ in 0..ROUNDS {
        for (way, least) in &mut least {
            let (mut backprop, mut adam) = (Backprop::new(network, *way), Adam::new(network, *way));
            let (mut pupil, gradient) =
                (network.clone(), backprop.gradient(network, &batch).to_vec());
            let times = [
                micros(|| {
                    batch
                        .iter()
                        .for_each(|it| _ = black_box(network.judge_with(*way, &it.position)))
                }) / batch.len() as f64,
                micros(|| _ = black_box(backprop.gradient(network, &batch))),
                micros(|| adam.update(&mut pupil, &gradient, 0.001, 0.1)),
            ];
            *least = std::array::from_fn(|job| least[job].min(times[job]));
        }
    }
    println!("µs (times as fast as plain): a position, the gradient of 128, an update");
    for (way, times) in &least {
        let cell =
            |job: usize| format!("{:>8.2} ({:.2})", times[job], least[0].1[job] / times[job]);
        println!("{:<6} {}", way.name(), [0, 1, 2].map(cell).join(" "));
    }
}

/// How long `work` takes once it has warmed the caches.
fn micros(mut work: impl FnMut()) -> f64 {
    work();
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn untrained(game: &str, seed: u32) -> Training {
    let game = GameId::named(game).unwrap();
    Training::new(TrainingPlan { game, learner: Learner::AlphaZero, seed: seed.into(), games: 0 })
        .unwrap()
}

/// At the end of a cycle, this is the model of a training that was planned for just `games`.
fn trained_to(training: &mut Training, games: u64) -> Model {
    training.extend_to(games);
    training.finish().unwrap();
    training.model()
}

fn shipped() -> Model {
    Model::parse(&fs::read(SHIPPED).unwrap()).unwrap()
}
