//! The contest in words.

use super::action::{Action, Bottle};
use super::event::{Event, FoulCause};
use super::field::Waypoint;
use super::refusal::Refusal;
use super::state::State;
use super::{Robocon, Setup};
use crate::base::{Millis, Side, Text};
use crate::play::{Deed, Mention, Narrated, Offer, Outcome, ScorePart, Standstill, Trace, View};
use crate::text;

impl Narrated for Robocon {
    fn now(state: &State) -> Millis {
        state.now
    }

    /// Seconds since the start, as conditions read them.
    fn clock(_setup: &Setup, _state: &State, ms: Millis) -> String {
        format!("{}.{} s", ms.0 / 1000, ms.0 % 1000 / 100)
    }

    fn score(setup: &Setup, state: &State) -> [i32; 2] {
        Side::BOTH.map(|side| state.score(&setup.rules, side))
    }

    fn breakdown(setup: &Setup, state: &State) -> Vec<ScorePart> {
        let [red, blue] = Side::BOTH.map(|side| state.points(&setup.rules, side));
        let parts = [
            ("A", text!("エリア 2 進入", "Entered area 2")),
            ("B", text!("サイコロ", "Die")),
            ("C", text!("桜", "Sakura")),
            ("D", text!("雑草", "Weeds")),
            ("E", text!("五分咲き", "Half bloom")),
            ("F", text!("満開", "Full bloom")),
        ];
        let part = |(index, (mark, label)): (usize, _)| ScorePart {
            mark,
            label,
            points: [red[index], blue[index]],
        };
        parts.into_iter().enumerate().map(part).collect()
    }

    fn activity(state: &State, side: Side) -> Option<&'static str> {
        Some(match state.teams[side].doing(state.now)? {
            Action::Drive { .. } => "drive",
            Action::SetDie { .. } => "die",
            Action::Pick { .. } => "pick",
            Action::Place { .. } => "place",
            Action::Remove { .. } => "remove",
            Action::Throw { .. } => "throw",
            Action::StandWeed { .. }
            | Action::LiftWeed { .. }
            | Action::ShelterWeed { .. }
            | Action::FetchWeed { .. }
            | Action::ReturnWeed { .. } => "weeds",
            Action::Retry => "retry",
            Action::Declare => "declare",
            Action::Wait { .. } | Action::Idle | Action::Rest => "wait",
        })
    }

    fn action_text(_view: View<Self>, action: &Action) -> Text {
        match *action {
            Action::Drive { goal, .. } => {
                let goal = place_label(goal);
                text!("{goal}へ向かう", "drive to {goal}", goal)
            }
            Action::SetDie { face } => text!("サイコロを {face} にする", "turn the die to {face}"),
            Action::Pick { bottle, count } => {
                let bottle = Bottle::label(bottle);
                text!("{bottle}を {count} 本取る", "pick {count} {bottle}", bottle)
            }
            Action::Place { zone, .. } => {
                text!("ゾーン {zone} に桜を置く", "place a sakura in zone {zone}")
            }
            Action::Remove { zone } => {
                text!(
                    "ゾーン {zone} の相手の桜を除去する",
                    "remove an opposing sakura from zone {zone}"
                )
            }
            Action::Throw { weed } => {
                text!("相手の雑草 {weed} に除草剤を投げる", "throw herbicide at weed {weed}")
            }
            Action::StandWeed { weed } => text!("雑草 {weed} を立て直す", "stand weed {weed} up"),
            Action::LiftWeed { weed } => text!("雑草 {weed} を持ち上げる", "pick weed {weed} up"),
            Action::ShelterWeed { weed } => {
                text!("雑草 {weed} を避難エリアに置く", "put weed {weed} in the shelter")
            }
            Action::FetchWeed { weed } => {
                text!("雑草 {weed} を避難エリアから取る", "take weed {weed} from the shelter")
            }
            Action::ReturnWeed { weed } => {
                text!("雑草 {weed} を元の場所に立てる", "stand weed {weed} in its place")
            }
            Action::Retry => text!("リトライする", "retry"),
            Action::Declare => text!("満開を宣言する", "declare full bloom"),
            Action::Wait { length } => {
                let seconds = length.seconds();
                text!("{seconds} 秒待つ", "wait {seconds} s")
            }
            Action::Idle => text!("何もできないので待つ", "wait, with nothing doable"),
            Action::Rest => text!("止まっている", "stand still"),
        }
    }

    fn refusal_text(refusal: Refusal) -> Text {
        refusal.in_words()
    }

    fn mention(event: &Event) -> Option<Mention> {
        let (plain, key) = (Mention::plain, Mention::key);
        match *event {
            Event::Arrived { .. } | Event::Picked { .. } => None,
            Event::EnteredArea2 => plain(text!("エリア 2 に入った", "entered area 2")),
            Event::DieSet { face } => plain(text!("サイコロの目は {face}", "the die shows {face}")),
            Event::Placed { zone } => {
                plain(text!("ゾーン {zone} に桜を置いた", "placed in zone {zone}"))
            }
            Event::Lost { zone } => key(text!(
                "ゾーン {zone} で桜が倒れて失われた",
                "a sakura fell over at zone {zone} and is lost"
            )),
            Event::CalledOff { zone } => key(text!(
                "ゾーン {zone} に置けなくなり、中止した",
                "called off placing in zone {zone}"
            )),
            Event::HalfBloom => key(text!("五分咲き", "half bloom")),
            Event::FullBloom => key(text!("満開", "full bloom")),
            Event::Removed { zone } => key(text!(
                "ゾーン {zone} の相手の桜を除去した",
                "removed an opposing sakura from zone {zone}"
            )),
            Event::Toppled { weed } => {
                key(text!("相手の雑草 {weed} を倒した", "toppled the opponent's weed {weed}"))
            }
            Event::Missed { weed } => plain(text!(
                "除草剤は相手の雑草 {weed} を外れた",
                "missed the opponent's weed {weed}"
            )),
            Event::WeedStood { weed } => {
                plain(text!("雑草 {weed} を立て直した", "stood weed {weed} up"))
            }
            Event::WeedTaken { weed } => plain(text!("雑草 {weed} を持った", "took weed {weed}")),
            Event::WeedSheltered { weed } => {
                plain(text!("雑草 {weed} を避難させた", "sheltered weed {weed}"))
            }
            Event::WeedReturned { weed } => {
                plain(text!("雑草 {weed} を戻した", "returned weed {weed}"))
            }
            Event::Foul { cause } => key(match cause {
                FoulCause::Mishap => text!("違反: 機体のミス", "foul: a mishap"),
                FoulCause::Overloaded => {
                    text!(
                        "違反: 手持ちがサイコロの目を超えた",
                        "foul: held more than the die shows"
                    )
                }
                FoulCause::UnlawfulPlacing => {
                    text!(
                        "違反: 置けなくなったのに止まれなかった",
                        "foul: could not stop a placing that had become unlawful"
                    )
                }
            }),
            Event::Restarted => {
                plain(text!("リトライを終えて再スタート", "restarted after a retry"))
            }
            Event::Declared => key(text!("満開を宣言した", "declared full bloom")),
        }
    }

    fn offers(view: View<Self>) -> Vec<Offer> {
        super::offers::offers(view.side, view.setup.robots[view.side].capacity)
    }

    fn is_leg(action: &Action) -> bool {
        matches!(action, Action::Drive { .. })
    }

    fn carries_on(action: &Action) -> bool {
        matches!(action, Action::Drive { .. } | Action::Pick { .. })
    }

    fn goes_on(previous: &Action, action: &Action) -> bool {
        match (*previous, *action) {
            (Action::Drive { goal, .. }, Action::Drive { goal: next, .. }) => goal == next,
            (Action::Drive { next, goal }, _) => next == goal,
            (Action::Pick { bottle, .. }, Action::Pick { bottle: next, .. }) => bottle == next,
            _ => Self::waits(previous) && Self::waits(action),
        }
    }

    fn pause(length: Millis) -> Option<Action> {
        Some(Action::Wait { length })
    }

    fn waits(action: &Action) -> bool {
        matches!(action, Action::Wait { .. } | Action::Idle)
    }

    fn deeds(trace: &Trace<Self>, side: Side, is_own: bool) -> Vec<Deed> {
        super::deeds::deeds(trace, side, is_own)
    }

    fn standstill(setup: &Setup, trace: &Trace<Self>, side: Side) -> Option<Standstill> {
        super::standstill::first(setup, trace, side)
    }

    fn ruling(outcome: &Outcome) -> Text {
        match outcome.decided_by {
            "declaration" => text!("先に満開宣言", "first to declare"),
            "score" => text!("得点が上", "higher score"),
            "first_placed" => text!("同点で、先に桜を置いた", "equal scores, first to place"),
            "first_scored" => text!("同点で、先に得点した", "equal scores, first to score"),
            _ => text!("同点", "equal scores"),
        }
    }
}

pub(super) fn place_label(place: Waypoint) -> Text {
    match (place, place.zone()) {
        (_, Some(zone)) => text!("ゾーン {zone} ", "zone {zone}"),
        (Waypoint::START, _) => text!("スタート", "the start"),
        (Waypoint::DIE, _) => text!("サイコロ", "the die"),
        (Waypoint::SAKURA, _) => text!("桜の補充場所", "the sakura supply"),
        (Waypoint::HERBICIDE, _) => text!("除草剤の補充場所", "the herbicide supply"),
        (Waypoint::SHELTER, _) => text!("避難エリア", "the shelter"),
        _ => Text::same(place.name()),
    }
}
