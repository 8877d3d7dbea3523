//! The driver's card: a plan as its matches show it, in the order of time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Briefing;
use super::cues::{Context, Phase, contexts};
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::files::rivals::{GAME, Half};
use crate::files::{RobotFile, prepare_match};
use crate::games::robocon::{Hold, any_sign};
use crate::language::Block;
use crate::language::catalogue::{Values, in_full};
use crate::play::{Account, Deed};
use crate::text;

/// The card is made from so many matches, and checked on as many against other rivals.
const MATCHES: usize = 120;

/// A step belongs to the opening if this share of matches begin so.
const USUAL: f64 = 0.7;
const MOST_STEPS: usize = 7;

/// A list has so many of the usual lines at most, each chosen at least so often.
const LINES: (usize, usize) = (9, 2);

/// The blocks that answer a toppled weed.
const WEED_ANSWERS: [&str; 2] = ["stand_weed", "retry"];
const DECLARE: &str = "declare";

/// One page to drive from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Card {
    /// How most matches begin.
    pub opening: Vec<OpeningStep>,
    /// What to do afterwards: the first line whose signs are all so.
    pub cases: Vec<CardLine>,
    /// The list that takes their place near the end, and with how many seconds left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endgame: Option<(f64, Vec<CardLine>)>,
    /// When a match usually ends, and how.
    pub ending: Text,
    /// The share of the plan's choices, against other rivals, that the card has.
    pub coverage: f64,
    /// The robot's width, which its route depends on.
    pub width_mm: u16,
}

/// One step of the opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OpeningStep {
    /// What to do, with the robot's own counts.
    pub text: Text,
    /// When it is usually done.
    pub done_ms: Millis,
    /// Whether its numbers often differ, so that the list decides from here on.
    pub varies: bool,
    /// Its waypoints, for the map.
    pub places: Vec<u8>,
}

/// One case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CardLine {
    /// All that must be so; nothing if the line always applies.
    pub signs: Vec<Text>,
    /// What to do then.
    pub action: Text,
    /// Whether it answers a toppled weed.
    pub is_for_weeds: bool,
}

/// What a card is written from.
struct Writer<'a> {
    contexts: Vec<Context<'a>>,
    /// Whether the robot can ever do each.
    is_doable: Vec<bool>,
    hold: Hold,
    length: f64,
}

impl Card {
    /// The card of a briefing's plan.
    pub fn of(briefing: &Briefing) -> Result<Self, Problems> {
        let Briefing { strategy, settings, .. } = briefing;
        let ([made, checked], outlook) =
            (Half::BOTH.map(|it| accounts(briefing, it)), settings.outlook([strategy; 2])?);
        let (made, checked) = (made?, checked?);
        let number = |values: &Values, key: &str| {
            values.get(key).and_then(|it| it.as_f64()).unwrap_or_default()
        };
        let robot = settings
            .robot(Side::Red, strategy)?
            .map(|it: RobotFile| in_full(it.params(), it.values()))
            .unwrap_or_default();
        let rules = in_full(
            &GAME.catalogue().rules,
            &settings.rules.as_ref().map(|it| it.values().clone()).unwrap_or_default(),
        );
        let contexts = contexts(strategy.blocks(), &Context::default());
        let is_doable = |it: &Context| {
            it.action.and_then(|it| it.call()).is_some_and(|it| outlook(Side::Red, it).is_ok())
        };
        let writer = Writer {
            is_doable: contexts.iter().map(is_doable).collect(),
            contexts,
            hold: Hold {
                capacity: number(&robot, "capacity") as u8,
                takes_removed: settings.reading(GAME) > 0,
            },
            length: number(&rules, "match_seconds"),
        };

        let opening = opening(&made);
        let choices: Vec<_> = made.iter().flat_map(|it| after_opening(it, &opening)).collect();
        let whole = writer.kept(&choices, &(0.0..writer.length));
        let turns = whole
            .iter()
            .filter_map(|&it| writer.contexts.get(it))
            .flat_map(|it| it.turning_times(writer.length));
        let is_late = |at: &f64| (writer.length / 2.0..writer.length).contains(at);
        let is_reached =
            |at: &f64| choices.iter().filter(|it| it.0.seconds() >= *at).count() >= MATCHES / 4;
        let split = turns.filter(is_late).filter(is_reached).min_by(f64::total_cmp);
        let phases =
            [0.0..split.unwrap_or(writer.length), split.unwrap_or(writer.length)..writer.length];
        let kept = phases.each_ref().map(|phase| writer.kept(&choices, phase));

        let is_missing = |&(ms, block): &(Millis, u32)| {
            !kept[usize::from(phases[1].contains(&ms.seconds()))].contains(&(block as usize))
        };
        let missing =
            checked.iter().flat_map(|it| after_opening(it, &opening)).filter(is_missing).count();
        let all: usize = checked.iter().map(|it| it.choices.len()).sum();
        Ok(Self {
            cases: writer.lines(&kept[0], &phases[0]),
            endgame: split.map(|at| (writer.length - at, writer.lines(&kept[1], &phases[1]))),
            opening,
            ending: ending(&made),
            coverage: 1.0 - missing as f64 / all.max(1) as f64,
            width_mm: number(&robot, "width_mm") as u16,
        })
    }
}

impl Writer<'_> {
    fn is_doable_as(&self, block: usize, name: &str) -> bool {
        let call = self.contexts.get(block).and_then(|it| it.action?.call());
        call.is_some_and(|call| call.name == name) && self.is_doable[block]
    }

    /// The numbers of the blocks that are chosen most in some `seconds`, and of the vital
    /// ones, in the plan's order. The number after the last stands for waiting.
    fn kept(&self, choices: &[(Millis, u32)], seconds: &Range<f64>) -> Vec<usize> {
        let mut counts = vec![0; self.contexts.len() + 1];
        choices
            .iter()
            .filter(|it| seconds.contains(&it.0.seconds()))
            .for_each(|it| counts[it.1 as usize] += 1);
        let mut ranked: Vec<_> = (0..counts.len()).collect();
        ranked.sort_by_key(|&it| std::cmp::Reverse(counts[it]));
        let usual = ranked.iter().copied().filter(|&it| counts[it] >= LINES.1).take(LINES.0);
        // However rare, these decide a match. Of several blocks of one name, the commonest will do.
        let vital = WEED_ANSWERS.iter().chain(&[DECLARE]).filter_map(|name| {
            let applies = |it: usize| !self.contexts[it].is_ruled_out(&self.phase(seconds));
            ranked.iter().copied().find(|&it| self.is_doable_as(it, name) && applies(it))
        });
        let mut kept: Vec<_> = usual.chain(vital).chain([self.contexts.len()]).collect();
        kept.sort_unstable();
        kept.dedup();
        kept
    }

    fn phase(&self, seconds: &Range<f64>) -> Phase {
        Phase { seconds: seconds.clone(), length: self.length }
    }

    fn is_for_weeds(&self, block: usize) -> bool {
        WEED_ANSWERS.iter().any(|it| self.is_doable_as(block, it))
    }

    fn lines(&self, kept: &[usize], seconds: &Range<f64>) -> Vec<CardLine> {
        let wait = text!("その場で待つ", "wait where we are");
        let mut otherwise = CardLine { signs: Vec::new(), action: wait, is_for_weeds: false };
        let (mut lines, mut steps) = (Vec::new(), Steps::default());
        for (block, context) in kept.iter().filter_map(|&it| Some((it, self.contexts.get(it)?))) {
            let (signs, action) = context.line(GAME.catalogue(), self.hold, &self.phase(seconds));
            let is_for_weeds = self.is_for_weeds(block);
            let line = steps.numbered(context, CardLine { signs, action, is_for_weeds });
            if line.signs.is_empty() && !context.runs_out() {
                otherwise = line;
                break;
            }
            lines.push(line);
        }
        // A plan that knows what to do about weeds may well leave one down near the end.
        let is_meant =
            seconds.start > 0.0 && (0..self.contexts.len()).any(|it| self.is_for_weeds(it));
        if !is_meant && !lines.iter().any(|it| it.is_for_weeds) {
            lines.push(CardLine {
                signs: any_sign("me.weeds_down", true).into_iter().collect(),
                action: text!(
                    "リトライする（作戦には、このときのブロックがありません）",
                    "retry (the plan has no block for this)"
                ),
                is_for_weeds: true,
            });
        }
        lines.push(otherwise);
        lines
    }
}

/// Numbers the steps of `in_order`s as they come on the card, which leaves out those never taken.
#[derive(Default)]
struct Steps<'a> {
    count: usize,
    latest: Option<(&'a [Block], usize)>,
    /// Whether the latest follows another of its list.
    follows: bool,
}

impl<'a> Steps<'a> {
    fn numbered(&mut self, context: &Context<'a>, mut line: CardLine) -> CardLine {
        let Some((list, at)) = context.step else { return line };
        let before = self.latest.replace((list, at)).filter(|it| std::ptr::eq(it.0, list));
        if before.is_none_or(|it| it.1 != at) {
            (self.count, self.follows) = (self.count + 1, before.is_some());
        }
        let (number, previous, action) = (self.count, self.count - 1, line.action);
        if self.follows {
            line.signs.insert(0, text!("手順 {previous} が終わった", "step {previous} is over"));
        }
        let action = text!("手順 {number}: {action}", "step {number}: {action}", action);
        CardLine { action, ..line }
    }
}

fn accounts(
    Briefing { strategy, settings, rivals }: &Briefing,
    half: Half,
) -> Result<Vec<Account>, Problems> {
    let all = rivals.strategies(half, settings);
    let account = |number: usize| {
        let mut contest = prepare_match([strategy, &all[number * all.len() / MATCHES]], settings)?;
        Ok(contest.account(Seed::from((half as usize * MATCHES + number) as u32), Side::Red))
    };
    (0..MATCHES).map(account).collect()
}

/// The deeds with which most matches begin.
fn opening(accounts: &[Account]) -> Vec<OpeningStep> {
    let (mut following, mut steps) =
        (accounts.iter().collect::<Vec<_>>(), Vec::<OpeningStep>::new());
    let is_usual = |count: usize| count as f64 >= USUAL * accounts.len() as f64;
    while steps.len() < MOST_STEPS && steps.last().is_none_or(|it| !it.varies) {
        let at = steps.len();
        let deeds: Vec<_> = following.iter().filter_map(|it| it.own.get(at)).collect();
        let like = |deed: &Deed| deeds.iter().filter(|it| it.to_do == deed.to_do).count();
        let Some(&usual) = deeds.iter().rev().max_by_key(|it| like(it)) else { break };
        if !is_usual(deeds.iter().filter(|it| it.kind == usual.kind).count()) {
            break;
        }
        following.retain(|it| it.own.get(at).is_some_and(|it| it.to_do == usual.to_do));
        steps.push(OpeningStep {
            text: usual.to_do.clone(),
            done_ms: median(following.iter().map(|it| it.own[at].until)),
            varies: !is_usual(like(usual)),
            places: usual.places.clone(),
        });
    }
    steps
}

/// The choices of a match from where it leaves the opening's fixed steps.
fn after_opening(account: &Account, opening: &[OpeningStep]) -> Vec<(Millis, u32)> {
    let followed = account
        .own
        .iter()
        .zip(opening)
        .take_while(|(deed, step)| !step.varies && deed.to_do == step.text);
    let until = followed.last().map_or(Millis::ZERO, |(deed, _)| deed.until);
    account.choices.iter().copied().filter(|it| it.0 >= until).collect()
}

fn ending(accounts: &[Account]) -> Text {
    let is_declared = |it: &&Account| {
        it.outcome.winner == Some(Side::Red) && it.outcome.decided_by == "declaration"
    };
    let declared: Vec<_> =
        accounts.iter().filter(is_declared).map(|it| it.outcome.end_ms).collect();
    let (percent, seconds) =
        (100 * declared.len() / accounts.len(), median(declared.iter().copied()).0 / 1000);
    match percent {
        0..10 => text!("満開宣言で勝つことは、ほとんどありません。", "We seldom win by declaring."),
        _ => text!(
            "試合の {percent}% は満開宣言で勝ちます。ふつうは {seconds} 秒ごろです。",
            "We win {percent}% of matches by declaring, usually at about {seconds} s."
        ),
    }
}

fn median(times: impl Iterator<Item = Millis>) -> Millis {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or_default()
}
