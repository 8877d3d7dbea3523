//! The opening book, and its making.

use sakusen::base::Dice;
use sakusen::games::connect_four::solver::{
    BOOK, BOOK_NODES, Book, BookMaker, PLAY_NODES, PLAY_TABLE_BYTES, Position, Solver,
};

fn columns(line: &str) -> Vec<u8> {
    line.bytes().map(|digit| digit - b'1').collect()
}

fn position(line: &str) -> Position {
    Position::from_columns(columns(line)).unwrap()
}

#[test]
fn the_book_opens_in_the_centre_and_follows_only_its_own_moves() {
    assert_eq!(Book::built_in().column(Position::default()), Some(3));
    for line in BOOK.lines() {
        for stones in (0..line.len()).step_by(2) {
            let (before, column) = (position(&line[..stones]), columns(line)[stones]);
            assert_eq!(Book::built_in().column(before), Some(column), "{line}");
            if before != before.mirrored() {
                assert_eq!(Book::built_in().column(before.mirrored()), Some(6 - column), "{line}");
            }
        }
    }
}

/// Fails when the search has changed and the book must be made again.
#[test]
fn a_reply_to_a_book_move_is_in_the_book_or_soon_won() {
    let (lines, mut dice): (Vec<_>, _) = (BOOK.lines().collect(), Dice::new(8, 0));
    let mut searched = 0;
    while searched < 12 {
        let line = dice.pick(&lines);
        let Ok(position) = position(line).after(dice.below(7) as u8) else { continue };
        let position = if dice.chance(0.5) { position.mirrored() } else { position };
        let mut solver = Solver::new(PLAY_TABLE_BYTES);
        let advice = solver.advise(position, PLAY_NODES, |nodes| nodes >= BOOK_NODES);
        assert!(advice.score.lower > 0, "{line}");
        searched += u32::from(!advice.from_book);
    }
}

#[test]
fn a_book_holds_winning_moves_and_can_be_made_in_two_goes() {
    let make = |earlier: &str| -> Vec<String> {
        BookMaker::new(&columns("4153673531335555"), 2_000, earlier, 1 << 20).unwrap().collect()
    };
    let lines = make("");
    assert!(lines.len() > 2, "{lines:?}");
    let mut solver = Solver::new(1 << 20).without_book();
    for line in &lines {
        assert!(solver.score(position(line)) < 0, "{line}");
    }
    let last = lines.len() - 1;
    assert_eq!(make(&lines[..last].join("\n"))[0].len(), lines[last].len());
    assert_eq!(make(&lines.join("\n")), [""; 0]);
}
