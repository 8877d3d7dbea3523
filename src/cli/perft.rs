//! `perft`: the count of move sequences, by which a game's rules are checked.

use sakusen::base::Text;
use sakusen::base::encoding::folded;
use sakusen::base::json::unknown_name;
use sakusen::files::GameId;
use sakusen::games::board::{Board, BoardJob, notation};
use sakusen::play::players::perft;
use sakusen::text;
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;

/// Counting different positions holds a whole ply of them in memory: this is about 1 GB.
const MOST_POSITIONS: usize = 6_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A game of turns, such as connect-four
    game: String,
    /// How many moves each sequence has; a win ends a sequence
    #[arg(value_parser = crate::match_args::whole::<u32>)]
    depth: u32,
    /// Count different positions rather than sequences
    #[arg(long)]
    distinct: bool,
    /// Start from this position, such as "7/7/7/7/7/2X4 O"
    #[arg(long, value_name = "POSITION")]
    xfen: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let names: Vec<_> =
        GameId::all().filter(|game| game.on_board(Exists).is_some()).map(GameId::name).collect();
    let game = GameId::all().find(|game| folded(game.name()) == folded(&args.game));
    let counted = game.and_then(|game| game.on_board(args)).ok_or_else(|| {
        Failure::of(
            &args.game,
            unknown_name(&args.game, &names, &text!("盤のゲーム", "board game")),
        )
    })?;
    let nodes = counted?;
    if console.json {
        return console.print_json(&json!({ "game": game, "depth": args.depth, "nodes": nodes }));
    }
    console.print([nodes.to_string()])
}

/// Asks only whether a game has a board.
struct Exists;

impl BoardJob for Exists {
    type Output = ();

    fn run<B: Board>(self) {}
}

impl BoardJob for &Args {
    type Output = Result<u64, Text>;

    fn run<B: Board>(self) -> Self::Output {
        let start: B =
            self.xfen.as_deref().map(notation::from_xfen).transpose()?.unwrap_or_default();
        if self.depth > B::LONGEST - start.ply() {
            return Ok(0);
        }
        if !self.distinct {
            return Ok(perft::sequences(&start, self.depth));
        }
        let mut positions = vec![start];
        for reached in 0..self.depth {
            if positions.len() > MOST_POSITIONS {
                return Err(text!(
                    "局面が多すぎて数えられません。深さを {reached} 以下にしてください",
                    "there are too many positions to hold; use a depth of at most {reached}"
                ));
            }
            positions = perft::successors(&positions);
        }
        Ok(positions.len() as u64)
    }
}
