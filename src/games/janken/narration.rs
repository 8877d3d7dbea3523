//! Janken in words.

use serde_json::json;

use super::{Event, Ground, Hand, Janken, Refusal, Rules, State, Throw, Verdict, draw, seat};
use crate::base::{Millis, Side, Text, excerpt};
use crate::play::{Mention, Narrated, Offer, Outcome, ScorePart, View};
use crate::text;

impl Narrated for Janken {
    fn now(state: &State) -> Millis {
        state.now()
    }

    fn clock(rules: &Rules, state: &State, _ms: Millis) -> String {
        format!("{}/{}", state.played, rules.throws)
    }

    fn when(ms: Millis) -> Text {
        let number = ms.0 / super::state::ROUND_MS;
        text!("{number} 回目", "round {number}")
    }

    fn score(_rules: &Rules, state: &State) -> [i32; 2] {
        state.wins.map(i32::from)
    }

    fn breakdown(_rules: &Rules, state: &State) -> Vec<ScorePart> {
        let part = |(hand, mark): (Hand, _)| {
            let points = state.wins_with.map(|wins| wins[hand as usize].into());
            let hand = hand.label();
            ScorePart { mark, label: text!("{hand}で勝ち", "Wins with {hand}", hand), points }
        };
        Hand::ALL.into_iter().zip(["R", "S", "P"]).map(part).collect()
    }

    fn activity(state: &State, side: Side) -> Option<&'static str> {
        Some(match state.last?[side] {
            Hand::Rock => "rock",
            Hand::Paper => "paper",
            Hand::Scissors => "scissors",
        })
    }

    fn action_text(_view: View<Self>, &Throw(hand, ground): &Throw) -> Text {
        let remark = match ground {
            Ground::Named => Text::default(),
            Ground::Drawn => text!("（ランダム）", " (at random)"),
            Ground::Answers(foe) => {
                let foe = foe.label();
                text!("（相手の{foe}に対して）", " (in answer to {foe})", foe)
            }
            Ground::Foreseen => {
                let foe = hand.answer(Verdict::Loss).label();
                text!("（相手は{foe}と予想）", " (expecting {foe})", foe)
            }
            Ground::Unforeseen => {
                text!("（読めないのでランダム）", " (at random, with no forecast to trust)")
            }
            Ground::Fallback => text!(
                "（実行できるブロックがないのでランダム）",
                " (at random, as no block is doable)"
            ),
        };
        let hand = hand.label();
        text!("{hand}を出す{remark}", "throw {hand}{remark}", hand, remark)
    }

    fn refusal_text(refusal: Refusal) -> Text {
        match refusal {
            Refusal::FirstRound => text!("まだ前の手がない", "no hand has been thrown yet"),
            Refusal::NoWeight => text!("割合がすべて 0", "all three weights are 0"),
            Refusal::NewPattern => {
                text!("この流れはまだ出たことがない", "this pattern has not come up before")
            }
        }
    }

    fn mention(&Event::Throw { hand, result, overtakes }: &Event) -> Option<Mention> {
        let (foe, hand) = (hand.answer(Verdict::Loss).label(), hand.label());
        match result {
            Verdict::Win if overtakes => Mention::key(text!(
                "{hand}で{foe}に勝って逆転した",
                "beat {foe} with {hand}, and took over the lead",
                hand,
                foe
            )),
            Verdict::Win => {
                Mention::plain(text!("{hand}で{foe}に勝った", "beat {foe} with {hand}", hand, foe))
            }
            Verdict::Tie => Mention::plain(text!("{hand}であいこ", "tied with {hand}", hand)),
            Verdict::Loss => None,
        }
    }

    fn ruling(outcome: &Outcome) -> Text {
        match outcome.winner {
            Some(_) => text!("勝った回数が多い", "more throws won"),
            None => text!("勝った回数が同じ", "as many throws won"),
        }
    }

    fn read_move(
        _rules: &Rules,
        _state: &State,
        word: &str,
        _spent: Millis,
    ) -> Result<[Option<Throw>; 2], Text> {
        let hands = seat::round(word).ok_or_else(|| {
            let word = excerpt(word);
            text!(
                "「{word}」という手はありません。r、p、s を赤、青の順に 2 文字書いてください",
                "\"{word}\" is no round; write two of r, p and s, red's hand first"
            )
        })?;
        Ok(hands.map(|hand| Some(Throw(hand, Ground::Named))))
    }

    fn offers(view: View<Self>) -> Vec<Offer> {
        let offer = |hand: Hand| {
            Offer::new("throw", json!({ "hand": hand }), hand.label())
                .at(draw::tile(view.side, hand))
        };
        Hand::ALL.map(offer).into()
    }
}
