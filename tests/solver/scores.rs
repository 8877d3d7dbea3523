//! Exact scores, and the positions that they are asked of.

use sakusen::base::Dice;
use sakusen::games::connect_four::solver::{BadMove, Position, Solver};

use crate::solver::grid::{Grid, Minimax};

const TABLE_BYTES: usize = 1 << 20;

#[test]
fn scores_are_those_of_minimax() {
    let mut dice = Dice::new(1, 0);
    // The second is never reset and has the smallest table, so entries are shared and replaced.
    let (mut fresh, mut crowded) = (Solver::new(TABLE_BYTES), Solver::new(0));
    let mut results = [0; 3];
    for stones in (24..=42).cycle().take(19 * 25) {
        let grid = Grid::by_chance(stones, &mut dice);
        let expected = Minimax::default().score(&grid);
        fresh.reset();
        assert_eq!(fresh.score(grid.position()), expected, "{}", grid.digits());
        assert_eq!(crowded.score(grid.position()), expected, "{}", grid.digits());
        results[(expected.signum() + 1) as usize] += 1;
    }
    assert!(results.iter().all(|&count| count > 50), "{results:?}");
}

#[test]
fn a_middle_game_scores_as_its_best_move_and_as_its_mirror_image() {
    let (mut dice, mut solver) = (Dice::new(2, 0), Solver::new(TABLE_BYTES));
    let mut score = |position| {
        solver.reset();
        solver.score(position)
    };
    for stones in 14..24 {
        let grid = Grid::by_chance(stones, &mut dice);
        let position = grid.position();
        let best = grid.open().map(|column| -score(position.after(column).unwrap())).max();
        assert_eq!(Some(score(position)), best, "{}", grid.digits());
        assert_eq!(Some(score(position.mirrored())), best, "{}", grid.digits());
    }
}

#[test]
fn nodes_depend_neither_on_vector_instructions_nor_on_what_came_before_a_reset() {
    let (mut dice, mut reused) = (Dice::new(3, 0), Solver::new(TABLE_BYTES));
    let mut most = 0;
    for stones in 11..30 {
        let position = Grid::by_chance(stones, &mut dice).position();
        let mut plain = Solver::new(TABLE_BYTES).without_vectors();
        reused.reset();
        assert_eq!(
            (reused.score(position), reused.nodes()),
            (plain.score(position), plain.nodes())
        );
        most = most.max(plain.nodes());
    }
    assert!(most > 70_000, "no search filled the table: {most}");
}

#[test]
fn stones_give_the_same_position_as_moves() {
    let mut dice = Dice::new(4, 0);
    for stones in 0..=42 {
        let grid = Grid::by_chance(stones, &mut dice);
        let [mover, opponent] = grid.masks();
        assert_eq!(Position::from_stones(mover, opponent), Some(grid.position()));
    }
}

#[test]
fn impossible_stones_are_refused() {
    for (why, mover, opponent) in [
        ("overlapping", 1, 0b11),
        ("floating", 0, 0b10),
        ("off the board", 0, 1 << 49),
        ("out of turn", 1, 0),
        ("won", 0b111 << 7, 0b1111),
    ] {
        assert_eq!(Position::from_stones(mover, opponent), None, "{why}");
    }
}

#[test]
fn the_first_bad_move_is_named() {
    assert_eq!(Position::from_columns([3, 7]), Err((1, BadMove::NoSuchColumn)));
    assert_eq!(Position::from_columns([0; 8]), Err((6, BadMove::Full)));
    assert_eq!(Position::from_columns([0, 1, 0, 1, 0, 1, 0, 1]), Err((6, BadMove::Wins)));
}
