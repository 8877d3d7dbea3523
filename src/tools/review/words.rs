//! A review in sentences.

use super::jobs::Claimed;
use super::{Cause, Chance, Reviewing};
use crate::base::{Millis, Text};
use crate::language::actions;
use crate::play::Deed;
use crate::play::replay::LogKind;
use crate::text;

/// A plan that wins this often from the start has lost by luck.
const FAVOURITE: f64 = 0.6;

/// So has one that wins this often, and is within so much of the best.
const EVEN: (f64, f64) = (0.3, 0.15);

/// With best chances below this all through, no plan could have won.
const HOPELESS: f64 = 0.2;

fn percent(rate: f64) -> f64 {
    (100.0 * rate).round()
}

fn done<'a>(deeds: impl IntoIterator<Item = &'a Deed>) -> Text {
    let words: Vec<_> = deeds.into_iter().map(|deed| deed.done.clone()).collect();
    Text::join(&words, &text!("、", " and "))
}

impl Reviewing {
    /// What was done at `ms`, what came of it, and what the better line does after the deeds
    /// that both have `shared`.
    pub(super) fn explain(
        &self,
        ms: Millis,
        better: &Claimed,
        shared: usize,
        [before, after]: [Chance; 2],
    ) -> Text {
        let (when, is_turn) =
            (self.forks.when(ms), self.request.red.game().catalogue().takes_turns);
        let (whole, several) = (self.forks.as_played(0), if is_turn { 1 } else { 2 });
        let steps: Vec<_> =
            better.deeds.iter().skip(shared).take(several).map(|it| it.to_do.clone()).collect();
        let instead = if steps.is_empty() {
            better.mainstay.clone()
        } else {
            Text::join(&steps, &text!(" → ", ", then "))
        };

        let happened = match whole.own.iter().position(|deed| deed.until > ms) {
            Some(at) => {
                // Placing and then leaving belong together, whichever of the two was the mistake.
                let follows =
                    at > 0 && !is_turn && !whole.own[at].matters && whole.own[at - 1].matters;
                let own = done(whole.own[at - usize::from(follows)..].iter().take(several));
                let answers = whole
                    .theirs
                    .iter()
                    .filter(|it| it.matters && it.until > ms + Millis(u32::from(is_turn) * 1000));
                match done(answers.take(several)) {
                    theirs if theirs.en.is_empty() => text!("{own}ました。", "you {own}.", own),
                    theirs => {
                        let gap =
                            if theirs.ja.starts_with(|it: char| it.is_ascii()) { " " } else { "" };
                        text!(
                            "{own}ました。相手は{gap}{theirs}ました。",
                            "you {own}, and they {theirs}.",
                            own,
                            theirs
                        )
                    }
                }
            }
            None => {
                let block = self.replay.at(ms).decisions[self.side]
                    .take()
                    .and_then(|mut it| it.chain.pop());
                let (block, [from, to]) =
                    (block.unwrap_or_default(), [ms, after.ms].map(|it| self.replay.score(it)));
                let [own, theirs] = [self.side, self.side.foe()].map(|side| to[side] - from[side]);
                let until = self.forks.when(after.ms);
                text!(
                    "「{block}」を続け、そこから {until}までに {own} 点取り、{theirs} 点取られました。",
                    "you kept to “{block}”, and scored {own} to their {theirs} between then and {until}.",
                    block,
                    until
                )
            }
        };
        let worth = if before.exact {
            let result = |chance: Chance| match percent(chance.best) as u8 {
                100 => text!("勝ち", "a win"),
                0 => text!("負け", "a loss"),
                _ => text!("引き分け", "a draw"),
            };
            let (could, left) = (result(before), result(after));
            text!(
                "最善を尽くせば{could}でした。実際の手のあとは{left}です。",
                "With best play that is {could}; after your move it was {left}.",
                could,
                left
            )
        } else {
            let (could, left) = (percent(before.best), percent(after.best));
            text!(
                "{could}% 勝てました。実際の動きのあとでは、最善でも {left}% です。",
                "That wins {could}%; after what you did, the best plan wins {left}%."
            )
        };
        text!(
            "{when}: {happened}代わりに「{instead}」なら、{worth}",
            "At {when} {happened} Better: {instead}. {worth}",
            when,
            happened,
            instead,
            worth
        )
    }

    /// What the match comes down to.
    pub(super) fn verdict(&self, chances: &[Chance], lost_at: Option<Millis>) -> (Cause, Text) {
        let (start, end) = (chances[0], chances[chances.len() - 1]);
        let (own, best, tried) = (percent(start.as_played), percent(start.best), self.tried);
        let odds = match self.playouts {
            0 => Text::default(),
            _ => text!(
                "この相手への勝率は {own}% です。",
                " This plan wins {own}% against this opponent."
            ),
        };
        let peak = chances.iter().map(|it| it.best).fold(0.0, f64::max);
        let is_by_hand = self.moments.iter().any(|it| self.replay.is_by_hand(self.side, it.0));
        let is_even = start.as_played >= EVEN.0 && start.best - start.as_played < EVEN.1;
        let is_luck = (start.as_played >= FAVOURITE || is_even) && !is_by_hand && !end.exact;
        let is_empty = actions(self.forks.blocks(0)).is_empty();
        if end.best == 1.0 {
            (Cause::Won, text!("この試合は勝ちました。{odds}", "This match was won.{odds}", odds))
        } else if end.best > 0.0 {
            let missed = match self.mistakes.iter().any(|it| it.rate > 0.5) {
                true => text!("勝てる場面がありました。", "There was a win to be had."),
                false => text!(
                    "勝ちを逃した判断は見つかりませんでした。",
                    "No decision was found that gave away a win."
                ),
            };
            (
                Cause::Drawn,
                text!(
                    "引き分けです。{missed}{odds}",
                    "It was a draw. {missed}{odds}",
                    missed,
                    odds
                ),
            )
        } else if is_empty && !is_by_hand && self.playouts > 0 {
            let text = text!(
                "この作戦には、動作のブロックがありません。まず 1 つ入れるか、見本から始めましょう。",
                "This strategy has no action block. Add one, or start from a preset."
            );
            (Cause::Decisions, text)
        } else if is_luck {
            let turn = self.turn_of_luck(chances);
            (
                Cause::Luck,
                text!(
                    "運による負けです。{odds}{turn}",
                    "This loss was luck.{odds}{turn}",
                    odds,
                    turn
                ),
            )
        } else if peak < HOPELESS {
            let (peak, has_robots) =
                (percent(peak), self.request.red.game().catalogue().has_robots());
            let text = match has_robots {
                true => text!(
                    "この機体では、どの作戦でもまず勝てませんでした。{tried} 通りの作戦と短い探索を試して、どの場面からでも最高 {peak}% です。機体の改良を考えましょう。",
                    "No plan could have won with this robot: of {tried} plans and a short search, the best wins {peak}% from any moment. Look at the robot instead."
                ),
                false => text!(
                    "どの場面からも、勝てる打ち方は見つかりませんでした。",
                    "From no moment was a way found to win."
                ),
            };
            (Cause::Hopeless, text)
        } else {
            let when = match (
                lost_at,
                self.mistakes.iter().find(|it| Some(it.ms) < lost_at && it.cost >= 0.5),
            ) {
                (Some(_), Some(mistake)) if end.exact => {
                    let when = self.forks.when(mistake.ms);
                    text!("敗着は {when}です。", "The losing move came at {when}.", when)
                }
                (Some(ms), _) if ms == end.ms => {
                    text!(
                        "最後まで勝ち目がありました。",
                        "It could have been won until the very end."
                    )
                }
                (Some(ms), _) => {
                    let when = self.forks.when(ms);
                    text!(
                        "{when}で、勝負はほぼ決まりました。",
                        "By {when} the match was as good as lost.",
                        when
                    )
                }
                (None, _) => {
                    text!("初めから分の悪い試合でした。", "The odds were against you all through.")
                }
            };
            let other = match start.best - start.as_played >= EVEN.1 && !start.exact {
                true => text!(
                    "初めから別の作戦なら {best}% です。",
                    " Another plan, from the start, wins {best}%."
                ),
                false => Text::default(),
            };
            (
                Cause::Decisions,
                text!("{when}{odds}{other}", "{when}{odds}{other}", when, odds, other),
            )
        }
    }

    /// Where the plan's own chances fell most, and what happened there.
    fn turn_of_luck(&self, chances: &[Chance]) -> Text {
        let fall = |pair: &&[Chance]| pair[0].as_played - pair[1].as_played;
        let Some(&[before, after]) = chances.windows(2).max_by(|a, b| fall(a).total_cmp(&fall(b)))
        else {
            return Text::default();
        };
        let rows = self.replay.log().into_iter();
        let events = rows.filter(|it| {
            it.kind == LogKind::Event && it.key && it.ms > before.ms && it.ms <= after.ms
        });
        let events: Vec<_> = events
            .take(2)
            .map(|row| {
                let (who, what) = (row.side.label(), row.text);
                text!("{who}: {what}", "{who}: {what}", who, what)
            })
            .collect();
        let events = match Text::join(&events, &text!("、", "; ")) {
            none if none.en.is_empty() => none,
            events => text!("（{events}）", " ({events})", events),
        };
        let (when, from, to) =
            (self.forks.when(before.ms), percent(before.as_played), percent(after.as_played));
        text!(
            "{when}のすぐあとに、{from}% から {to}% に下がりました{events}。",
            " Just after {when} its chances fell from {from}% to {to}%{events}.",
            when,
            events
        )
    }
}
