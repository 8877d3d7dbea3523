//! A board game in words.

use serde_json::json;

use super::{
    Action, Board, BoardGame, Cell, Cells, Event, Refusal, Rules, State, draw, hindsight, notation,
};
use crate::base::{Millis, Side, Text};
use crate::play::players::{Basis, Thought};
use crate::play::{Deed, Fault, Mention, Narrated, Offer, Outcome, Solved, Trace, View};
use crate::text;

impl<B: Board> Narrated for BoardGame<B> {
    fn now(state: &State<B>) -> Millis {
        state.now
    }

    /// The number of the move in hand, or at the end of the last one.
    fn clock(rules: &Rules, state: &State<B>, _ms: Millis) -> String {
        format!("#{}", state.position.ply() + u32::from(state.outcome(rules).is_none()))
    }

    fn when(ms: Millis) -> Text {
        let number = ms.0 / super::state::MOVE_LASTS.0 + 1;
        text!("{number} 手目", "move {number}")
    }

    fn score(rules: &Rules, state: &State<B>) -> [i32; 2] {
        state.outcome(rules).map_or([0, 0], |outcome| outcome.score)
    }

    fn activity(state: &State<B>, side: Side) -> Option<&'static str> {
        Some(match state.pending.filter(|_| side == state.position.mover())?.basis {
            Basis::Tactic | Basis::Roulette | Basis::Given => "tactic",
            Basis::Depth(_) | Basis::Simulations(_) => "search",
            Basis::Solved | Basis::Book => "solve",
            Basis::Lot => "lot",
        })
    }

    fn action_text(view: View<Self>, action: &Action) -> Text {
        let choice = match view.state.accepted(action) {
            Ok(choice) => choice,
            Err(Event::OutOfTime) => return text!("時間内に考え終わらない", "think for too long"),
            Err(_) => return text!("打てる手を返さない", "give no legal move"),
        };
        let cell = view.state.position.cell_of(choice);
        let thought = action.thoughts[usize::from(choice)].and_then(thought_text);
        let grounds: Vec<_> = [basis_text(action.basis), thought].into_iter().flatten().collect();
        if grounds.is_empty() {
            return text!("{cell} に打つ", "play {cell}");
        }
        let grounds = Text::join(&grounds, &text!("、", ", "));
        text!("{cell} に打つ（{grounds}）", "play {cell} ({grounds})", grounds)
    }

    fn refusal_text(refusal: Refusal) -> Text {
        match refusal {
            Refusal::NoWin => text!("すぐに勝てる手がない", "no move wins at once"),
            Refusal::NothingToBlock => {
                text!("相手は次の手では勝てない", "the opponent cannot win with its next move")
            }
            Refusal::NoDoubleThreat => {
                text!("ダブルリーチになる手がない", "no move makes a double threat")
            }
            Refusal::NothingToPrevent => {
                text!("防げるダブルリーチがない", "there is no double threat that it can prevent")
            }
            Refusal::NoThreatToBuild => {
                text!("あとに残るリーチを作れる手がない", "no safe move adds a lasting threat")
            }
            Refusal::Taken if B::FALLS => text!("その列はいっぱい", "that column is full"),
            Refusal::Taken => text!("そのマスは埋まっている", "that cell is taken"),
            Refusal::NothingToFollow => {
                text!("相手はまだ打っていない", "the opponent has not moved yet")
            }
            Refusal::Unsafe => text!("そこに打つと次に相手が勝つ", "the opponent would win next"),
            Refusal::NoSafeMove => {
                text!("どこに打っても次に相手が勝つ", "every move hands the opponent a win")
            }
            Refusal::NoModel => text!(
                "そのモデルがないか、このブロックで使える種類ではない",
                "its model is missing, or is not of a kind that it can use"
            ),
            Refusal::Unsolved => text!(
                "局面数や時間の上限までに読み切れなかった",
                "it could not read to the end within its positions or its time"
            ),
        }
    }

    fn mention(event: &Event) -> Option<Mention> {
        Mention::key(match event {
            // The decision has said it already.
            Event::Move { .. } => return None,
            Event::Line { cells } => {
                let (first, last, length) = (cells.first()?, cells.last()?, cells.len());
                text!(
                    "{first} から {last} まで {length} つ並んだ",
                    "{length} in a row from {first} to {last}"
                )
            }
            Event::OutOfTime => text!("時間切れ", "out of time"),
            Event::Forfeit => text!("反則", "forfeit"),
        })
    }

    fn ruling(outcome: &Outcome) -> Text {
        let length = B::IN_A_ROW;
        match outcome.decided_by {
            "line" => text!("{length} つ並べた", "{length} in a row"),
            "time" => text!("相手の時間切れ", "on time"),
            "forfeit" => text!("相手の反則", "by forfeit"),
            "move_limit" => text!("手数の上限", "move limit"),
            _ => text!("盤が埋まった", "the board is full"),
        }
    }

    fn read_move(
        _rules: &Rules,
        state: &State<B>,
        word: &str,
        spent: Millis,
    ) -> Result<[Option<Action>; 2], Text> {
        let (choice, mover) =
            (notation::parse_move(&state.position, word)?, state.position.mover());
        // A move that was late by no more than the referee's margin stands.
        let spent = state.clock(mover).map_or(spent, |clock| spent.min(clock.available()));
        Ok(Side::BOTH.map(|side| (side == mover).then(|| Action::given(Some(choice), spent))))
    }

    fn show_fault(state: &mut State<B>, side: Side, fault: &Fault) {
        let cause = if *fault == Fault::Time { "time" } else { "forfeit" };
        state.default = (side == state.position.mover()).then_some(cause);
    }

    fn deeds(trace: &Trace<Self>, side: Side, _is_own: bool) -> Vec<Deed> {
        hindsight::deeds(trace, side)
    }

    fn solve(rules: &Rules, positions: &[&State<B>]) -> Vec<Option<Solved>> {
        hindsight::solve(rules, positions)
    }

    fn offers(_view: View<Self>) -> Vec<Offer> {
        let offer = |cell: Cell| {
            let (key, name, heading) = match B::FALLS {
                true => ("column", cell.letter().to_string(), text!("この列に打つ", "Play column")),
                false => ("cell", cell.to_string(), text!("このマスに打つ", "Play cell")),
            };
            let offer = Offer::new("play", json!({ key: name }), Text::same(name));
            offer.under(heading).at(draw::spot::<B>(cell))
        };
        Cells::<B>::all().filter(|cell| !B::FALLS || cell.row == 0).map(offer).collect()
    }
}

/// How a move was found, where the block's own sentence does not say it all.
pub(crate) fn basis_text(basis: Basis) -> Option<Text> {
    Some(match basis {
        Basis::Tactic | Basis::Given => return None,
        Basis::Depth(depth) => text!("{depth} 手先まで読んだ", "depth {depth}"),
        Basis::Simulations(0) => text!("試すまでもない", "no simulation needed"),
        Basis::Simulations(1) => text!("1 回試した", "1 simulation"),
        Basis::Simulations(count) => text!("{count} 回試した", "{count} simulations"),
        Basis::Roulette => text!("ルーレット", "by roulette"),
        Basis::Solved => text!("最後まで読み切った", "read to the end"),
        Basis::Book => text!("定跡", "from the book"),
        Basis::Lot => {
            text!("実行できるブロックがないのでランダム", "at random, as no block is doable")
        }
    })
}

pub(crate) fn thought_text(thought: Thought) -> Option<Text> {
    Some(match thought {
        Thought::Fits | Thought::Unsafe => return None,
        Thought::Wins(None | Some(1)) => text!("勝ち", "wins"),
        Thought::Wins(Some(moves)) => text!("あと {moves} 手で勝ち", "wins in {moves}"),
        Thought::Draws => text!("引き分け", "draws"),
        Thought::Loses(None) => text!("負け", "loses"),
        Thought::Loses(Some(moves)) => text!("あと {moves} 手で負け", "loses in {moves}"),
        Thought::Score(score) => text!("評価値 {score:+}", "value {score:+}"),
        Thought::Chance(percent) => text!("勝率 {percent}%", "wins {percent}%"),
    })
}
