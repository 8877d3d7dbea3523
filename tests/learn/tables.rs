//! The line evaluator, the policy table and the n-tuple network, held to their definitions.

use sakusen::base::{Dice, Side};
use sakusen::games::board::{Board, Cell};
use sakusen::games::connect_four::Position;
use sakusen::language::models::Learner;
use sakusen::play::players::{AlphaBeta, Budget, Mcts, Move, TurnGame, Verdict};
use sakusen::tools::learn::{Model, Weights};

use crate::learn::trained;

fn model(learner: Learner, games: u64) -> Model {
    trained("connect-four", learner, 1, games).model()
}

/// The moves of unfinished random games of any length.
fn random_openings(count: u64) -> impl Iterator<Item = Vec<Move>> {
    (0..count).map(|seed| {
        let dice = &mut Dice::new(seed, 0);
        let (mut position, mut moves) = (Position::default(), Vec::new());
        for _ in 0..dice.below(36) {
            let open = position.legal().those(|choice| !position.after(choice).is_lost());
            let Some(choice) = open.pick(dice) else { break };
            position = position.after(choice);
            moves.push(choice);
        }
        moves
    })
}

fn after(moves: impl IntoIterator<Item = Move>) -> Position {
    moves.into_iter().fold(Position::default(), |position, choice| position.after(choice))
}

/// The numbers in the CSV's row for `line` as it stands in `position`.
fn row(csv: &str, position: &Position, line: &[Cell]) -> Vec<i32> {
    let letter = |side| if side == Side::Red { 'X' } else { 'O' };
    let cells: String = line.iter().map(|&cell| position.owner(cell).map_or('.', letter)).collect();
    let key =
        format!("\n{}-{},{cells},{},", line[0], line[line.len() - 1], letter(position.mover()));
    let numbers = csv.split_once(&key).unwrap().1.lines().next().unwrap();
    numbers.split(',').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_positions_value_is_the_sum_of_the_rows_of_its_25_lines() {
    let model = model(Learner::Lines, 2000);
    let csv = String::from_utf8(model.write()).unwrap();
    assert_eq!(csv.lines().count(), 2 + 44_874);
    let Weights::Lines(values) = model.weights() else { panic!("another kind") };
    for position in random_openings(12).map(after) {
        let shares = values.shares(&position);
        assert_eq!(shares.len(), 25);
        for (line, share) in &shares {
            assert_eq!(row(&csv, &position, line), [*share]);
        }
        let sum = shares.iter().map(|(_, share)| share).sum::<i32>();
        let value = f64::from(model.value(&position).unwrap());
        assert!((value - libm::tanh(f64::from(sum) / 1000.0)).abs() < 0.04, "{sum} is {value}");
    }
}

#[test]
fn the_roulette_weighs_each_move_by_its_mean_rate_over_the_lines() {
    let model = model(Learner::Policy, 5000);
    let csv = String::from_utf8(model.write()).unwrap();
    let Weights::Policy(table) = model.weights() else { panic!("another kind") };
    let position = after([3, 3, 3, 3, 3, 3, 2, 0, 4]);
    let rows: Vec<_> =
        table.shares(&position).iter().map(|it| row(&csv, &position, &it.0)).collect();
    let rate = |row: &Vec<i32>, at: usize| f64::from(row[at + 1] + 1) / f64::from(row[at] + 2);
    let weight = |column| match column {
        3 => 0.0,
        _ => rows.iter().map(|row| rate(row, 2 * column)).sum::<f64>(),
    };
    let total: f64 = (0..7).map(weight).sum();

    let (dice, mut drawn) = (&mut Dice::new(1, 0), [0.0; 7]);
    for _ in 0..40_000 {
        let best =
            model.opinion(&position, 0, &mut Mcts::default(), dice, &mut Budget::default()).best;
        drawn[usize::from(best.pick(dice).unwrap())] += 1.0 / 40_000.0;
    }
    for (column, drawn) in drawn.into_iter().enumerate() {
        let expected = weight(column) / total;
        assert!((f64::from(model.leanings(&position).unwrap()[column]) - expected).abs() < 1e-5);
        assert!((drawn - expected).abs() < 0.008, "column {column}: {drawn} for {expected}");
    }
}

#[test]
fn a_game_counts_a_try_for_each_move_and_line_and_a_win_for_the_winners() {
    let totals = |games| {
        let csv = String::from_utf8(model(Learner::Policy, games).write()).unwrap();
        let cells = csv.lines().skip(2).flat_map(|line| line.split(',').skip(3));
        let counts: Vec<u32> = cells.map(|cell| cell.parse().unwrap()).collect();
        let tries = || counts.iter().step_by(2);
        (
            tries().sum::<u32>(),
            counts.iter().skip(1).step_by(2).sum::<u32>(),
            *tries().max().unwrap(),
        )
    };
    let (tries, wins, _) = totals(1);
    assert_eq!(tries % 25, 0);
    assert_eq!(wins / 25, (tries / 25).div_ceil(2), "the last mover won");
    assert_eq!(totals(20_000).2, 419, "tries are halved as they reach 420");
}

#[test]
fn the_n_tuple_network_values_a_position_and_its_mirror_image_alike() {
    let model = model(Learner::NTuple, 1000);
    let mut guesses = 0;
    for moves in random_openings(200) {
        let value = model.value(&after(moves.iter().copied())).unwrap();
        assert_eq!(model.value(&after(moves.iter().map(|column| 6 - column))), Some(value));
        guesses += u32::from(value != 0.0 && value.abs() < 1.0);
    }
    assert!(guesses > 50);
}

/// How many standard errors above a half `first` scores against `second`, starting in turn.
fn lead(
    games: u64,
    choose: impl Fn(&Model, &Position, &mut Dice) -> Move,
    pair: [Model; 2],
) -> f64 {
    let score = |game: u64| {
        let (mut position, dice) = (Position::default(), &mut Dice::new(game, 0));
        let mover = |position: &Position| (game as usize + position.ply() as usize) % 2;
        while position.verdict().is_none() {
            position = position.after(choose(&pair[mover(&position)], &position, dice));
        }
        if position.verdict() == Some(Verdict::Draw) { 0.5 } else { mover(&position) as f64 }
    };
    let (scores, games): (Vec<_>, _) = ((0..games).map(score).collect(), games as f64);
    let mean = scores.iter().sum::<f64>() / games;
    let variance = scores.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / (games - 1.0);
    (mean - 0.5) / (variance / games).sqrt().max(1e-9)
}

#[test]
fn each_evaluator_beats_its_untrained_self_by_three_standard_errors() {
    let two_plies = |model: &Model, position: &Position, dice: &mut Dice| {
        let mut value = |leaf: &Position| (model.value(leaf).unwrap() * 1000.0) as i32;
        let opinion = AlphaBeta::default().search(position, 2, &mut value, &mut Budget::default());
        opinion.best.pick(dice).unwrap()
    };
    for learner in [Learner::Lines, Learner::NTuple] {
        let lead = lead(200, two_plies, [model(learner, 5000), model(learner, 0)]);
        assert!(lead > 3.0, "{learner:?} leads by {lead}");
    }
}

#[test]
fn the_policy_table_beats_its_untrained_self_by_three_standard_errors() {
    let roulette = |model: &Model, position: &Position, dice: &mut Dice| {
        let opinion =
            model.opinion(position, 0, &mut Mcts::default(), dice, &mut Budget::default());
        opinion.best.pick(dice).unwrap()
    };
    let lead = lead(20_000, roulette, [model(Learner::Policy, 20_000), model(Learner::Policy, 0)]);
    assert!(lead > 3.0, "it leads by {lead}");
}
