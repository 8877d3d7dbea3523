//! Moves chosen within a budget.

use sakusen::base::Dice;
use sakusen::games::connect_four::solver::{Position, Solver};

use crate::solver::grid::{Grid, Minimax};

const TABLE_BYTES: usize = 1 << 20;

#[test]
fn advice_is_true_on_any_budget_and_complete_on_a_large_one() {
    let mut dice = Dice::new(5, 0);
    let (mut unsettled, mut inexact) = (0, 0);
    for stones in (25..=42).cycle().take(18 * 10) {
        let (grid, mut minimax) = (Grid::by_chance(stones, &mut dice), Minimax::default());
        let (score, game) = (minimax.score(&grid), grid.digits());
        for budget in [0, 1, 5, 20, 100, 1_000, u64::MAX] {
            let advice = Solver::new(TABLE_BYTES).advise(grid.position(), budget, |_| false);
            assert!(advice.nodes <= budget);
            assert!((advice.score.lower..=advice.score.upper).contains(&score), "{game}");
            assert_eq!(advice.moves.iter().flatten().count(), grid.open().count());
            for column in grid.open() {
                let known = advice.moves[usize::from(column)].unwrap();
                let (truth, best) =
                    (minimax.score_of_move(&grid, column), advice.best.contains(&column));
                assert!((known.lower..=known.upper).contains(&truth), "{game} {column}");
                assert!(!best || truth.signum() == score.signum(), "{game} {column}");
                if budget == u64::MAX {
                    assert_eq!((known.exact(), best), (Some(truth), truth == score), "{game}");
                }
            }
            assert_eq!(advice.best.is_empty(), advice.score.result().is_none() || stones == 42);
            unsettled += u32::from(advice.best.is_empty());
            inexact += u32::from(!advice.best.is_empty() && advice.score.exact().is_none());
        }
    }
    assert!(unsettled > 50 && inexact > 10, "{unsettled} {inexact}");
}

#[test]
fn a_win_at_once_is_taken_and_a_lost_game_still_has_a_move() {
    let advise = |columns: &[u8]| {
        let position = Position::from_columns(columns.iter().copied()).unwrap();
        Solver::new(TABLE_BYTES).advise(position, 0, |_| false)
    };
    let winning = advise(&[2, 2, 3, 3, 4, 4]);
    assert_eq!((winning.best, winning.score.exact()), (vec![1, 5], Some(18)));
    let lost = advise(&[2, 2, 3, 3, 4]);
    assert_eq!((lost.best.len(), lost.score.exact()), (7, Some(-18)));
}

#[test]
fn a_stopped_search_ends_at_once_and_spoils_nothing() {
    let mut solver = Solver::new(TABLE_BYTES).without_book();
    let advice = solver.advise(Position::default(), u64::MAX, |nodes| nodes >= 3_000);
    assert!(advice.best.is_empty());
    assert!((3_000..3_512).contains(&advice.nodes), "{}", advice.nodes);

    let (mut dice, mut stopped) = (Dice::new(6, 0), 0);
    for _ in 0..10 {
        let position = Grid::by_chance(16, &mut dice).position();
        stopped += u32::from(solver.advise(position, 300, |_| false).best.is_empty());
        assert_eq!(solver.score(position), Solver::new(TABLE_BYTES).score(position));
    }
    assert!(stopped > 0);
}
