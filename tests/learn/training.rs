//! What holds for every learner: the same bytes however the work is shared, stopped or resumed.

use crate::learn::step;
use sakusen::files::GameId;
use sakusen::language::models::Learner;
use sakusen::tools::learn::{Training, TrainingPlan};
use sakusen::tools::work::Resumable;
use sakusen::tools::work::Threads;
use sakusen::tools::work::Work;

use crate::learn::trained;

const TABLES: [Learner; 3] = [Learner::Lines, Learner::Policy, Learner::NTuple];
/// More than one step of each, and no whole number of rounds.
const GAMES: u64 = 4200;

/// Three threads, which take the pieces from the last.
struct Backwards;

impl Threads for Backwards {
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        std::thread::scope(|scope| {
            for thread in 0..3 {
                scope.spawn(move || (0..count).rev().skip(thread).step_by(3).for_each(work));
            }
        });
    }
}

fn plan(learner: Learner, games: u64) -> TrainingPlan {
    TrainingPlan { game: GameId::named("connect-four").unwrap(), learner, seed: 1.into(), games }
}

#[test]
fn the_bytes_depend_on_the_seed_but_not_on_threads_or_interruptions() {
    for learner in TABLES {
        let straight = trained("connect-four", learner, 1, GAMES);
        assert_eq!(straight.games(), GAMES);

        let mut broken = Training::new(plan(learner, GAMES)).unwrap();
        step(&mut broken, &Backwards);
        assert!(!broken.is_finished());
        broken = Training::resume(&broken.checkpoint()).unwrap();
        while !broken.is_finished() {
            step(&mut broken, &Backwards);
        }
        assert!(broken.checkpoint() == straight.checkpoint(), "{learner:?}");

        let [one, other] = [1, 2].map(|seed| trained("connect-four", learner, seed, 50).model());
        assert_ne!(one.id(), other.id());
    }
}

#[test]
fn a_training_goes_on_beyond_its_plan_as_if_that_had_been_longer() {
    for learner in TABLES {
        let mut training = trained("connect-four", learner, 1, 256);
        training.extend_to(600);
        training.finish().unwrap();
        assert_eq!(training.model().id(), trained("connect-four", learner, 1, 600).model().id());
        training.extend_to(5);
        assert_eq!(training.plan().games, 600);
    }
}

#[test]
fn a_learner_is_refused_a_game_that_it_cannot_learn() {
    let refusal = |game, learner| {
        let game = GameId::named(game).unwrap();
        Training::new(TrainingPlan { game, ..plan(learner, 1) }).err().unwrap().to_string()
    };
    assert_eq!(refusal("janken", Learner::AlphaZero), "no learner plays janken");
    assert_eq!(
        refusal("tic-tac-toe", Learner::Lines),
        "lines cannot learn tic-tac-toe; use alphazero"
    );
}

#[test]
fn a_checkpoint_that_was_cut_or_changed_is_refused() {
    let whole = trained("connect-four", Learner::Lines, 1, 50).checkpoint();
    for place in [30, 60, whole.len() / 2, whole.len() - 1] {
        let mut changed = whole.clone();
        changed[place] ^= 1;
        for bytes in [&changed[..], &whole[..place]] {
            let problem = Training::resume(bytes).err().unwrap().to_string();
            assert!(problem.contains("damaged"), "{problem}");
        }
    }
}
