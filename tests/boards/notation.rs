//! Moves and positions as text.

use proptest::prelude::*;
use sakusen::base::Side;
use sakusen::files::GameId;
use sakusen::games::board::Board;
use sakusen::games::board::notation::{Written, from_xfen, parse_move};
use sakusen::games::board::setup::Diagram;
use sakusen::games::{connect_four, tic_tac_toe};

use crate::boards::{position, random_positions};

type Four = connect_four::Position;
type Three = tic_tac_toe::Position;

fn xfen<B: Board>(position: &B) -> String {
    Written::from(*position).xfen()
}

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
fn either_side_may_have_moved_first_and_r_and_y_are_x_and_o() {
    for (typed, expected) in [
        ("7/7/7/7/7/7 r 1", "7/7/7/7/7/7 X"),
        ("7/7/7/7/7/7 y 100", "7/7/7/7/7/7 O"),
        ("7/7/7/7/7/3r3 y 1", "7/7/7/7/7/3X3 O"),
        ("7/7/7/7/7/3y3 r 2 a", "7/7/7/7/7/X2O3 O"),
        ("position fen 7/7/7/7/7/3y3 r moves 1", "7/7/7/7/7/X2O3 O"),
        ("7/7/7/7/7/3O3 X 1", "7/7/7/7/7/X2O3 O"),
        ("7/7/7/7/7/3O3", "7/7/7/7/7/3O3 X"),
        ("7/7/7/7/7/7 O d", "7/7/7/7/7/3O3 X"),
    ] {
        let diagram =
            |typed: &str| Diagram::of(GameId::named("connect-four").unwrap(), typed).unwrap();
        let found = diagram(typed);
        assert_eq!(found.xfen, expected, "{typed}");
        let moves: String = found.moves.iter().map(|cell| format!(" {cell}")).collect();
        assert_eq!(diagram(&format!("{}{moves}", found.start)), found, "{typed}");
    }
    let won = Diagram::of(GameId::named("tic-tac-toe").unwrap(), "3/XX1/OO1 O c1").unwrap();
    assert_eq!((won.winner, won.rows[2][2].owner), (Some(Side::Blue), Some(Side::Blue)));
}

#[test]
fn an_impossible_xfen_is_refused_with_the_reason() {
    for (typed, reason) in [
        ("7/7/7/7/2X4 O", "6 rows"),
        ("7/7/7/7/7/2X5 O", "7 cells"),
        ("7/7/7/7/2X4/7 O", "c2 has nothing under it"),
        ("7/7/7/7/7/XX5 O", "2 X and 0 O"),
        ("7/7/7/7/7/X6 X", "O's turn"),
        ("7/7/7/7/7/O6 O", "X's turn"),
        ("7/7/7/7/7/7 b", "X or O"),
        ("7/7/7/7/OOO4/XXXX2O X", "after X had won"),
    ] {
        assert!(from_xfen::<Four>(typed).unwrap_err().en.contains(reason), "{typed}");
    }
}

#[test]
fn a_diagram_has_the_top_row_first() {
    let lines = Written::from(position::<Four>("c")).diagram();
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
        if let Ok(xfen) = Written::<Three>::parse(&typed).map(|at| at.xfen()) {
            let spelled = |rows: &str| rows.replace('3', "111").replace('2', "11");
            prop_assert_eq!(spelled(&xfen[..xfen.len() - 2]), spelled(&typed));
        }
    }
}
