use sakusen::base::{Dice, Seed, Side};
use sakusen::files::{Settings, Strategy, prepare_match};
use sakusen::games::board::{Action, Board, Rules, State, Thinker};
use sakusen::games::connect_four::Position;
use sakusen::games::tic_tac_toe;
use sakusen::play::players::{Basis, Budget, Limits, Thought};
use sakusen::tools::learn::Model;
use sakusen::tools::search::{self, Search, SearchFindings, SearchKind, SearchRequest};
use sakusen::tools::work::Work;
use serde_json::json;

use super::{FOUR, LINES, NETWORK, POLICY, random, strategy};

/// The decision of `strategy` in `position`, and the nodes that it took.
fn decide<B: Board>(strategy: &Strategy, position: B, seed: u32) -> (Action, u64) {
    let (rules, mut thinker) = (Rules::standard::<B>(), Thinker::<B>::new(strategy.blocks()));
    thinker.begin(Seed::from(seed));
    let budget = Budget::simulated(Limits::default());
    (thinker.decide(&rules, &State::new(&rules, position), budget).unwrap(), thinker.nodes())
}

/// Plain minimax, for positions too early for anybody to win.
fn minimax<B: Board>(model: &Model, position: B, depth: u32) -> f32 {
    if depth == 0 {
        return model.value(&position).unwrap();
    }
    let values =
        position.legal().into_iter().map(|it| -minimax(model, position.after(it), depth - 1));
    values.fold(f32::MIN, f32::max)
}

fn assert_minimax<B: Board>(model: &Model, opening: u32, depth: u32) {
    let block = json!({ "do": "alpha_beta", "depth": depth, "evaluator": model.id() });
    let strategy = strategy(model.game().name(), json!([block]));
    for seed in 0..5 {
        let mut dice = Dice::new(seed, 0);
        let at =
            (0..opening).fold(B::default(), |at, _| at.after(at.legal().pick(&mut dice).unwrap()));
        let (action, _) = decide(&strategy, at, 0);
        assert_eq!(action.basis, Basis::Depth(depth));
        for choice in at.legal() {
            let wanted = (-minimax(model, at.after(choice), depth - 1) * 1000.0) as i32;
            assert_eq!(action.thoughts[usize::from(choice)], Some(Thought::Score(wanted)));
        }
    }
}

#[test]
fn alpha_beta_gives_each_move_the_models_minimax_value() {
    assert_minimax::<Position>(&LINES, 2, 3);
    assert_minimax::<tic_tac_toe::Position>(&NETWORK, 2, 2);
}

#[test]
fn a_policy_table_draws_moves_as_often_as_it_leans_to_them() {
    const SPINS: u32 = 4000;
    let (player, mut counts) = (POLICY.player(), [0; 7]);
    for seed in 0..SPINS {
        let (action, _) = decide(&player, Position::default(), seed);
        assert!(action.thoughts[..7].iter().all(|it| matches!(it, Some(Thought::Chance(_)))));
        counts[usize::from(action.choice.unwrap())] += 1;
    }
    for (count, leaning) in counts.into_iter().zip(POLICY.leanings(&Position::default()).unwrap()) {
        let expected = leaning * SPINS as f32;
        assert!((count as f32 - expected).abs() < 4.0 * expected.sqrt(), "{counts:?}");
    }
}

#[test]
fn guided_mcts_grows_with_its_positions_and_tells_its_thoughts() {
    for positions in [70, 700] {
        let block = json!({ "do": "learned_mcts", "model": LINES.id(), "positions": positions });
        let (action, _) = decide(&strategy(FOUR, json!([block])), Position::default(), 0);
        // Seven moves are valued for the root, and seven for each simulation.
        // A simulation evaluates seven positions at most, and fewer where it has seen some before.
        let Basis::Simulations(made) = action.basis else { panic!("{:?}", action.basis) };
        assert!((positions / 7 - 1..positions / 2).contains(&made), "{made} for {positions}");
        assert!(matches!(
            action.thoughts[usize::from(action.choice.unwrap())],
            Some(Thought::Chance(_))
        ));
    }
    let (action, _) = decide(&NETWORK.player(), tic_tac_toe::Position::default(), 0);
    assert!(matches!(action.basis, Basis::Simulations(49 | 50)), "{:?}", action.basis);
}

#[test]
fn a_timed_search_keeps_to_a_clock_that_a_sized_one_oversteps() {
    let rules = json!({ "game": FOUR, "clock": "sudden_death", "main_time": 0.1 });
    let settings = Settings::check(&json!({ "rules": rules }), LINES.game()).unwrap();
    let cases = [
        (json!({ "do": "alpha_beta_timed", "evaluator": LINES.id() }), Side::Red, "line"),
        (json!({ "do": "alpha_beta", "depth": 12, "evaluator": LINES.id() }), Side::Blue, "time"),
        (
            json!({ "do": "learned_mcts", "model": LINES.id(), "positions": 50_000 }),
            Side::Blue,
            "time",
        ),
    ];
    for (block, winner, decided_by) in cases {
        let red = strategy(FOUR, json!([block]));
        let outcome = prepare_match([&red, &random()], &settings).unwrap().play(Seed::from(0));
        assert_eq!((outcome.winner, outcome.decided_by), (Some(winner), decided_by), "{block}");
    }
}

#[test]
fn strategies_are_the_same_only_with_the_same_model_however_its_id_is_written() {
    let with =
        |evaluator: &str| strategy(FOUR, json!([{ "do": "alpha_beta", "evaluator": evaluator }]));
    assert!(with("0123456789abcdef").is_same_as(&with(" ０１２３456789ABCDEF ")));
    assert!(!with("0123456789abcdef").is_same_as(&with("0123456789abcdee")));
    assert!(!with("0123456789abcdef").is_same_as(&with("threats")));
}

#[test]
fn tuning_keeps_the_model_and_a_tree_search_names_none() {
    let block = json!({ "do": "policy_table", "model": POLICY.id() });
    let subject = strategy(
        FOUR,
        json!([{ "if": ["move_number", ">=", 9], "then": [{ "do": "win" }] }, block]),
    );
    assert!(!search::is_quick(&subject));
    for (kind, subject) in [(SearchKind::Tune, Some(subject)), (SearchKind::Tree, None)] {
        let (opponents, report_seeds) = (vec![POLICY.player()], "0..10".parse().unwrap());
        let request = SearchRequest {
            subject,
            opponents,
            matches: 300,
            report_seeds,
            ..SearchRequest::new(kind, POLICY.game())
        };
        let mut search = Search::new(request).unwrap();
        search.finish().unwrap();
        match search.findings(None).unwrap() {
            SearchFindings::Tune(found) => assert_eq!(found.strategy.models(), [POLICY.id()]),
            SearchFindings::Tree(found) => assert_eq!(found.strategy.models(), []),
            _ => unreachable!(),
        }
    }
}
