//! Setting up a position, and what a model makes of it.

use sakusen::base::{Dice, Side};
use sakusen::files::GameId;
use sakusen::games::board::setup::Diagram;
use sakusen::language::models::Learner;
use sakusen::play::players::Thought;
use sakusen::tools::learn::inspect::{Inspection, inspect};

use crate::learn::trained;

fn diagram(game: &str, typed: &str) -> Result<Diagram, String> {
    Diagram::of(GameId::named(game).unwrap(), typed).map_err(|why| why.en)
}

fn inspection(learner: Learner, games: u64, typed: &str) -> Option<Inspection> {
    let model = std::sync::Arc::new(trained("connect-four", learner, 77, games).model());
    inspect(&model, typed).unwrap()
}

#[test]
fn a_position_is_the_same_however_it_is_written() {
    for typed in [
        "d1 d2 c1",
        "ddc",
        "D, D, C",
        "d1d2c1",
        "443",
        "4 4 3",
        "\u{feff}４４３\r\n",
        "ｄ、ｄ、ｃ",
        "443 -2",
        "443 4",
        "position startpos moves d d c",
        "7/7/7/7/3O3/2XX3 O",
        "7/7/7/7/3o3/2xx3",
        "position xfen 7/7/7/7/7/3X3 O moves d c",
    ] {
        assert_eq!(diagram("connect-four", typed).unwrap().xfen, "7/7/7/7/3O3/2XX3 O", "{typed}");
    }
    assert_eq!(diagram("tic-tac-toe", "b2a1").unwrap().xfen, "3/1X1/O2 X");
}

#[test]
fn a_text_that_is_no_position_is_refused_with_its_move() {
    for (game, typed, part) in [
        ("connect-four", "4444444", "move 7: column d is full"),
        ("connect-four", "d1 d1", "move 2: a disc in column d lands on d2"),
        ("connect-four", "d 8", "move 2: \"8\" is no move"),
        ("connect-four", "12121213", "move 8: the game is over"),
        ("connect-four", "7/7/7", "6 rows of 7 cells"),
        ("connect-four", &" ".repeat(3000), "too long"),
        ("janken", "", "no board"),
    ] {
        let why = diagram(game, typed).unwrap_err();
        assert!(why.contains(part), "{typed}: {why}");
    }
}

#[test]
fn any_text_is_refused_or_gives_a_diagram_whose_own_text_gives_it_again() {
    let marks: Vec<_> = "abcdg1234747 /xo,-あ".chars().collect();
    let (mut dice, mut accepted) = (Dice::new(1, 1), 0);
    for _ in 0..3000 {
        let typed: String =
            (0..dice.below(9)).map(|_| marks[dice.below(marks.len() as u32) as usize]).collect();
        let Ok(found) = diagram("connect-four", &typed) else { continue };
        let moves: Vec<_> = found.moves.iter().map(ToString::to_string).collect();
        let again = diagram("connect-four", &format!("{} {}", found.start, moves.join(" ")));
        assert_eq!(again, Ok(found), "{typed}");
        accepted += 1;
    }
    assert!(accepted > 300);
}

#[test]
fn a_finished_game_has_its_line_and_no_thoughts() {
    let over = diagram("connect-four", "1212121").unwrap();
    let line: Vec<_> = over.lines.concat().iter().map(ToString::to_string).collect();
    assert_eq!(
        (over.winner, over.mover, line.join(" ")),
        (Some(Side::Red), None, "a1 a2 a3 a4".into())
    );
    assert!(over.rows.concat().iter().all(|square| !square.playable));
    assert_eq!(inspection(Learner::Lines, 0, "1212121"), None);
}

#[test]
fn a_line_evaluator_shows_25_lines_and_values_each_move_for_its_maker() {
    let model = std::sync::Arc::new(trained("connect-four", Learner::Lines, 77, 2000).model());
    let at = |typed: &str| inspect(&model, typed).unwrap().unwrap();
    let view = at("121212");
    let mut lengths: Vec<_> = view.lines.iter().map(|line| line.cells.len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [[4; 4].as_slice(), &[5; 4], &[6; 11], &[7; 6]].concat());
    assert_eq!(view.total, Some(view.lines.iter().map(|line| line.adds.unwrap()).sum()));

    let winning = &view.moves[0];
    assert!(winning.chosen && matches!(winning.thought, Some(Thought::Wins(_))));
    assert_eq!(winning.value, Some(1.0));
    // What is good for the side that moves next is bad for the maker of the move.
    for (column, choice) in (1..).zip(&view.moves).skip(1) {
        let next = at(&format!("121212{column}")).total.unwrap();
        assert!(next != 0 && (next > 0) == (choice.value.unwrap() < 0.0), "{column}");
    }
}

#[test]
fn a_policy_tables_chances_follow_from_the_tallies_of_its_lines() {
    let view = inspection(Learner::Policy, 2000, "444444").unwrap();
    let cells: Vec<_> = view.moves.iter().map(|it| it.cell.to_string()).collect();
    assert_eq!(cells, ["a1", "b1", "c1", "e1", "f1", "g1"]);
    let weight = |place: usize| -> f32 {
        let tallies = view.lines.iter().map(|line| line.tallies[place]);
        tallies.map(|it| (it.wins + 1) as f32 / (it.tries + 2) as f32).sum()
    };
    let weights: Vec<_> = (0..6).map(weight).collect();
    let (total, most) = (weights.iter().sum::<f32>(), weights.iter().copied().fold(0.0, f32::max));
    for (choice, &weight) in view.moves.iter().zip(&weights) {
        assert!((choice.leaning.unwrap() - weight / total).abs() < 1e-5);
        assert_eq!(choice.chosen, weight == most);
    }
}
