//! What people type: designs, seeds, moves, xfen and the solver's lines.

#[path = "../../../src/cli/position_lines.rs"]
mod position_lines;

use sakusen::base::encoding::Lines;
use sakusen::base::json::to_json;
use sakusen::files::{GameId, RobotRef, designs};
use sakusen::games::board::notation::Written;
use sakusen::games::board::setup::Setup;
use sakusen::games::board::{Board, BoardJob};
use sakusen::games::connect_four::solver::{BOOK, Book, Solver};
use sakusen::language::models::ModelId;
use sakusen::tools::evaluation::Seeds;

use self::position_lines::read_position;
use super::{Target, accepted, encodings, texts};

pub const ARGUMENT: Target = Target { name: "argument", run: argument, seeds: arguments };
pub const POSITION: Target = Target { name: "position", run: position, seeds: positions };
pub const SOLVER_LINES: Target = Target { name: "solver-lines", run: solve, seeds: solver_lines };

/// From so many stones on, a position is solved at once.
const NEARLY_FULL: u32 = 30;

fn arguments() -> Vec<Vec<u8>> {
    let designs = designs(GameId::ROBOCON).into_iter().step_by(10).map(|design| design.name);
    let others = ["robots/carrier", "100", "１００．．２００", "0123456789abcdef"];
    [texts(designs), texts(others)].concat()
}

/// A design, some seeds or a model's id.
fn argument(input: &[u8]) -> Option<()> {
    let (typed, game) = (str::from_utf8(input).ok()?, GameId::ROBOCON);
    let robot = accepted(RobotRef::check(&typed.into(), game)).map(|robot| {
        assert_eq!(RobotRef::check(&to_json(&robot), game).as_ref(), Ok(&robot));
        robot.resolve(game).unwrap();
    });
    let seeds = accepted(typed.parse::<Seeds>()).map(|seeds| {
        assert_eq!(seeds.to_string().parse(), Ok(seeds));
        assert_eq!(seeds.iter().next().unwrap().get(), seeds.start());
    });
    let id = typed.parse::<ModelId>().map(|id| assert_eq!(id.to_string().parse(), Ok(id)));
    robot.or(seeds).or(id.ok())
}

fn positions() -> Vec<Vec<u8>> {
    texts([
        "d1 d2 c1",
        "ddc",
        "４４３",
        "4453 -2",
        "7/7/7/7/7/2X4 O",
        "7/7/7/3O3/2XX3/1OXOX2 O",
        "position xfen 7/7/7/7/7/2X4 O moves c d",
        "position startpos moves b2 a1",
        "3/1X1/O2 X",
        "position fen 7/7/7/7/7/3y3 r 1 moves 4",
    ])
}

fn position(input: &[u8]) -> Option<()> {
    struct SetUp<'a>(&'a str);

    impl BoardJob for SetUp<'_> {
        type Output = Option<()>;

        fn run<B: Board>(self) -> Option<()> {
            let set_up = accepted(Setup::<B>::parse(self.0)).map(|it| it.start.with(it.position));
            let written = accepted(Written::<B>::parse(self.0)).or(set_up)?;
            let (position, xfen) = (written.position, written.xfen());
            assert_eq!(Written::<B>::parse(&xfen).map(|read| read.xfen()), Ok(xfen));
            written.diagram();
            if position.verdict().is_none() {
                assert!(!position.legal().is_empty());
                position.legal().into_iter().for_each(|choice| _ = position.after(choice));
            }
            Some(())
        }
    }

    let typed = str::from_utf8(input).ok()?;
    GameId::all().filter_map(|game| game.on_board(SetUp(typed))?).max()
}

fn solver_lines() -> Vec<Vec<u8>> {
    let typed = "４４５３ 勝ち\n\n-\n3 3 4 4\n2252576253462244111563365343671351441 -1\n";
    let book: Vec<_> = BOOK.lines().take(8).collect();
    [encodings(typed), texts([book.join("\n")])].concat()
}

/// The input of `solve`, and an unfinished opening book.
fn solve(input: &[u8]) -> Option<()> {
    _ = Book::parse(&String::from_utf8_lossy(input));
    let mut any = None;
    let (mut lines, mut line) = (Lines::new(input), String::new());
    while lines.next_into(&mut line).ok()? {
        let Some((moves, position)) = accepted(read_position(&line)).flatten() else {
            continue;
        };
        assert_eq!(read_position(&moves), Ok(Some((moves, position))));
        if position.stones() >= NEARLY_FULL {
            let score = |position| Solver::new(1 << 16).without_book().score(position);
            assert_eq!(score(position), score(position.mirrored()));
        }
        any = Some(());
    }
    any
}
