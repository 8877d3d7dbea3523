//! Alpha-beta and MCTS, held to plain minimax, and their ways of stopping.

use std::sync::mpsc;

use sakusen::base::{Dice, Millis};
use sakusen::games::board::{Board, Heuristic, Rules, State, Thinker};
use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::play::players::{
    AlphaBeta, Basis, Budget, Guide, Interim, Limits, Mcts, Move, Opinion, Playouts, Thought,
    TurnGame, WIN, Watch,
};

use crate::boards::{FOUR, built_in, position, random_positions};

type Four = connect_four::Position;
type Three = tic_tac_toe::Position;

fn minimax<B: Board>(at: &B, depth: u32) -> i32 {
    match depth {
        _ if at.is_lost() => at.ply() as i32 - WIN,
        _ if at.legal().is_empty() => 0,
        0 => at.evaluate(Heuristic::Threats),
        _ => at
            .legal()
            .into_iter()
            .map(|choice| -minimax(&at.after(choice), depth - 1))
            .max()
            .unwrap(),
    }
}

fn deepen<B: Board>(search: &mut AlphaBeta, at: &B, depth: u32, budget: &mut Budget) -> Opinion {
    search.search(at, depth, &mut |leaf: &B| leaf.evaluate(Heuristic::Threats), budget)
}

/// The value that a thought about a move in `at` stands for.
fn value(thought: Option<Thought>, at: &impl TurnGame) -> i32 {
    match thought.unwrap() {
        Thought::Wins(Some(moves)) => WIN - (at.ply() as i32 + 2 * i32::from(moves) - 1),
        Thought::Loses(Some(moves)) => at.ply() as i32 + 2 * i32::from(moves) - WIN,
        Thought::Draws => 0,
        Thought::Score(score) => score,
        other => panic!("{other:?}"),
    }
}

fn check_minimax<B: Board>(games: u64, deepest: u32) {
    let mut search = AlphaBeta::default();
    for (index, at) in (0..).zip(random_positions::<B>(games)) {
        let depth = 1 + index % deepest;
        let opinion = deepen(&mut search, &at, depth, &mut Budget::default());
        let plain = |choice: Move| -minimax(&at.after(choice), depth - 1);
        for choice in at.legal() {
            assert_eq!(value(opinion.thoughts[usize::from(choice)], &at), plain(choice));
        }
        assert_eq!(opinion.best, at.legal().best_by(plain));
    }
}

#[test]
fn alpha_beta_gives_every_move_its_minimax_value() {
    check_minimax::<Four>(20, 6);
    check_minimax::<Three>(40, 9);
}

#[test]
fn an_unfinished_iteration_is_dropped() {
    let (mut search, at) = (AlphaBeta::default(), position::<Four>("d d c"));
    for nodes in [0, 30, 500, 7000] {
        let mut budget = Budget::simulated(Limits { nodes: Some(nodes), ..Limits::default() });
        let cut = deepen(&mut search, &at, 42, &mut budget);
        let Basis::Depth(depth) = cut.basis else { panic!() };
        assert_eq!(budget.nodes(), nodes.max(8));
        assert_eq!(cut, deepen(&mut search, &at, depth, &mut Budget::default()));
    }
}

#[test]
fn the_centre_evaluator_counts_the_lines_through_each_disc() {
    // d1 lies on 7 lines, d2 on 10, a1 on 3 and d3 on 13.
    assert_eq!(position::<Four>("d d a d").evaluate(Heuristic::Centre), 7 + 3 - 10 - 13);
}

#[test]
fn whatever_mcts_proves_is_true_and_it_proves_tic_tac_toe() {
    let (mut search, mut dice) = (Mcts::default(), Dice::new(0, 0));
    for at in random_positions::<Three>(25).iter().filter(|at| at.ply() > 0) {
        let opinion = search.search(at, 200_000, &mut Playouts, &mut dice, &mut Budget::default());
        let truth = |choice: Move| -minimax(&at.after(choice), 9).signum();
        for choice in at.legal() {
            match opinion.thoughts[usize::from(choice)] {
                Some(Thought::Wins(_)) => assert_eq!(truth(choice), 1),
                Some(Thought::Draws) => assert_eq!(truth(choice), 0),
                Some(Thought::Loses(_)) => assert_eq!(truth(choice), -1),
                _ => assert!(!opinion.best.contains(choice)),
            }
        }
        assert!((opinion.best - at.legal().best_by(truth)).is_empty());
    }
}

#[test]
fn mcts_opens_connect_four_in_the_middle() {
    let mut search = Mcts::default();
    let opinion = search.search(
        &Four::default(),
        20_000,
        &mut Playouts,
        &mut Dice::new(0, 0),
        &mut Budget::default(),
    );
    assert_eq!(Vec::from_iter(opinion.best), [3]);
    assert_eq!(search.visits().iter().sum::<u32>(), 20_000);
}

/// A policy that likes one column, and knows no values.
struct Fond(usize);

impl Guide<Four> for Fond {
    const PATIENCE: u32 = 0;
    const PROVES: bool = false;

    fn value(&mut self, _position: &Four, _dice: &mut Dice) -> (f32, u32) {
        (0.0, 1)
    }

    fn priors(&mut self, _position: &Four) -> [f32; 9] {
        std::array::from_fn(|column| if column == self.0 { 0.7 } else { 0.05 })
    }

    fn curiosity(&self, visits: u32) -> f32 {
        ((visits + 1) as f32).sqrt()
    }

    fn novelty(&self, prior: f32, visits: u32) -> f32 {
        prior / (visits + 1) as f32
    }
}

#[test]
fn a_guide_leads_mcts_by_its_priors_until_results_outweigh_them() {
    let best = |moves| {
        let (at, mut dice) = (position::<Four>(moves), Dice::new(0, 0));
        Vec::from_iter(
            Mcts::default().search(&at, 300, &mut Fond(6), &mut dice, &mut Budget::default()).best,
        )
    };
    assert_eq!(best(""), [6]);
    assert_eq!(best("a b a b a b"), [0]);
}

/// Passes progress on, and wants the move once it has heard three reports.
struct Impatient(mpsc::Sender<Interim>, u32);

impl Watch for Impatient {
    fn elapsed(&self) -> Millis {
        Millis(self.1)
    }

    fn is_stopped(&self) -> bool {
        self.1 >= 3
    }

    fn report(&mut self, progress: Interim) {
        self.1 += 1;
        self.0.send(progress).unwrap();
    }
}

#[test]
fn a_watch_hears_of_progress_and_stops_an_endless_search() {
    let rules = Rules::standard::<Four>();
    for name in ["alpha-beta", "mcts"] {
        let (sender, heard) = mpsc::channel();
        let budget = Budget::watched(Limits::default(), Box::new(Impatient(sender, 0)));
        let mut thinker = Thinker::<Four>::new(built_in(FOUR, name).blocks());
        let action = thinker.decide(&rules, &State::new(&rules, Four::default()), budget).unwrap();
        let heard: Vec<_> = heard.try_iter().collect();
        assert!(heard.len() >= 3 && heard.is_sorted_by_key(|progress| progress.nodes));
        assert_eq!(heard.last().unwrap().basis, action.basis);
        assert!(thinker.nodes() <= heard[2].nodes + 1100);
    }
}
