//! Moves and positions as text.

use proptest::prelude::*;
use sakusen::games::board::Board;
use sakusen::games::board::notation::{diagram, from_xfen, parse_move, xfen};
use sakusen::games::{connect_four, tic_tac_toe};

use crate::{position, random_positions};

type Four = connect_four::Position;
type Three = tic_tac_toe::Position;

#[test]
fn a_move_is_a_column_or_the_cell_that_it_lands_on() {
    let at = position::<Four>("c a a a a a a");
    for typed in ["c", "C", "3", "c2", "Ｃ２", "３"] {
        assert_eq!(parse_move(&at, typed), Ok(2), "{typed}");
    }
    for (typed, reason) in [
        ("c1", "lands on c2"),
        ("a", "is full"),
        ("h", "no move"),
        ("0", "no move"),
        ("c7", "no move"),
        ("", "no move"),
    ] {
        assert!(parse_move(&at, typed).unwrap_err().en.contains(reason), "{typed}");
    }
    assert!(parse_move(&position::<Four>("a b a b a b a"), "c").unwrap_err().en.contains("over"));
    assert!(parse_move(&position::<Three>("b2"), "b2").unwrap_err().en.contains("taken"));
    assert!(parse_move(&Three::default(), "b").is_err());
}

fn check_round_trip<B: Board>() {
    for at in random_positions::<B>(20) {
        assert_eq!(from_xfen::<B>(&xfen(&at).to_lowercase()).unwrap().key(), at.key());
    }
}

#[test]
fn an_xfen_reads_back_as_the_position_that_wrote_it() {
    assert_eq!(xfen(&position::<Four>("c")), "7/7/7/7/7/2X4 O");
    assert_eq!(xfen(&position::<Three>("a1 c3")), "2O/3/X2 X");
    check_round_trip::<Four>();
    check_round_trip::<Three>();
}

#[test]
fn an_impossible_xfen_is_refused_with_the_reason() {
    for (typed, reason) in [
        ("7/7/7/7/2X4 O", "6 rows"),
        ("7/7/7/7/7/2X5 O", "7 cells"),
        ("7/7/7/7/2X4/7 O", "c2 has nothing under it"),
        ("7/7/7/7/7/XX5 O", "2 X and 0 O"),
        ("7/7/7/7/7/X6 X", "O's turn"),
        ("7/7/7/7/OOO4/XXXX2O X", "after X had won"),
    ] {
        assert!(from_xfen::<Four>(typed).unwrap_err().en.contains(reason), "{typed}");
    }
}

#[test]
fn a_diagram_has_the_top_row_first() {
    let lines = diagram(&position::<Four>("c"));
    assert_eq!((lines.len(), lines[0].as_str()), (15, "[ 2 move(s) | Go O ]"));
    assert_eq!(
        lines[12..],
        [
            "1 |   |   | X |   |   |   |   |",
            "  +---+---+---+---+---+---+---+",
            "    a   b   c   d   e   f   g"
        ]
    );
}

proptest! {
    #[test]
    fn whatever_is_read_as_a_position_is_written_the_same(typed in "([XO1-9]{1,3}/){2}[XO0-9é]{1,3}") {
        if let Ok(at) = from_xfen::<Three>(&typed) {
            let spelled = |rows: &str| rows.replace('3', "111").replace('2', "11");
            prop_assert_eq!(spelled(&xfen(&at)[..xfen(&at).len() - 2]), spelled(&typed));
        }
    }
}
