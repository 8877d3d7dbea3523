//! What a robot did, in the words of somebody who watched: "filled zones 7 to 9 and left to refill".

use super::Robocon;
use super::action::{Action, Bottle};
use super::event::Event;
use super::field::Waypoint;
use super::narration::place_label;
use crate::base::{Millis, Side, Text};
use crate::play::{Deed, Trace};
use crate::text;

/// A shorter wait is not worth a word.
const SHORTEST_WAIT: Millis = Millis(1500);

/// Actions of one kind in a row, with the driving before and between them.
struct Spell {
    kind: Kind,
    /// The first that is no drive, or else the last drive.
    action: Action,
    ms: Millis,
    /// When the first began that is no drive.
    arrived: Millis,
    until: Millis,
    places: Vec<Waypoint>,
    events: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Drive,
    Die,
    Sakura,
    Herbicide,
    Place,
    Remove,
    Throw,
    Stand,
    Shelter,
    Return,
    Retry,
    Declare,
    Wait,
}

pub fn deeds(trace: &Trace<Robocon>, side: Side, is_own: bool) -> Vec<Deed> {
    let (mut spells, mut set_off) = (Vec::<Spell>::new(), None);
    let steps = trace.of_side(side);
    for (number, (step, until, events)) in (1..).zip(&steps) {
        let (kind, ms) = (Kind::of(step.action), *set_off.get_or_insert(step.ms));
        if kind == Kind::Drive && number < steps.len() {
            continue;
        }
        let (at, until, action) = (step.state.teams[side].at, *until, step.action);
        let goes_on = |last: &Spell| last.kind == kind && (kind != Kind::Wait || ms == step.ms);
        if !spells.last().is_some_and(goes_on) {
            let (places, events) = (Vec::new(), Vec::new());
            spells.push(Spell { kind, action, ms, arrived: step.ms, until, places, events });
        }
        let spell = spells.last_mut().expect("one was just added");
        (spell.until, set_off) = (until, None);
        spell.places.push(at);
        spell.events.extend(events.iter().copied());
    }
    spells.retain(|it| it.kind != Kind::Wait || it.until - it.arrived >= SHORTEST_WAIT);
    spells.iter().map(|spell| spell.told(is_own)).collect()
}

impl Kind {
    fn of(action: Action) -> Self {
        match action {
            Action::Drive { .. } => Self::Drive,
            Action::SetDie { .. } => Self::Die,
            Action::Pick { bottle: Bottle::Sakura, .. } => Self::Sakura,
            Action::Pick { bottle: Bottle::Herbicide, .. } => Self::Herbicide,
            Action::Place { .. } => Self::Place,
            Action::Remove { .. } => Self::Remove,
            Action::Throw { .. } => Self::Throw,
            Action::StandWeed { .. } => Self::Stand,
            Action::LiftWeed { .. } | Action::ShelterWeed { .. } => Self::Shelter,
            Action::FetchWeed { .. } | Action::ReturnWeed { .. } => Self::Return,
            Action::Retry => Self::Retry,
            Action::Declare => Self::Declare,
            Action::Wait { .. } | Action::Idle | Action::Rest => Self::Wait,
        }
    }
}

impl Spell {
    fn told(&self, is_own: bool) -> Deed {
        let (to_do, done) = self.words(is_own);
        let strikes = |event: &Event| {
            use Event::{Declared, Placed, Removed, Toppled};
            matches!(event, Placed { .. } | Removed { .. } | Toppled { .. } | Declared)
        };
        let mut places: Vec<_> = self.places.iter().map(|place| place.number()).collect();
        places.dedup();
        let (kind, matters) = (self.kind as u8, self.events.iter().any(strikes));
        Deed { ms: self.ms, until: self.until, kind, to_do, done, matters, places }
    }

    fn count(&self, of: impl Fn(&Event) -> u8) -> u8 {
        self.events.iter().map(of).fold(0, u8::saturating_add)
    }

    fn words(&self, is_own: bool) -> (Text, Text) {
        match self.action {
            Action::Drive { goal: Waypoint::SAKURA, .. } => (
                text!("桜の補充に向かう", "leave to refill"),
                text!("桜の補充に向かい", "left to refill"),
            ),
            Action::Drive { goal, .. } => {
                let goal = place_label(goal);
                (
                    text!("{goal}へ向かう", "head for {goal}", goal),
                    text!("{goal}へ向かい", "headed for {goal}", goal),
                )
            }
            Action::SetDie { face } => (
                text!("サイコロを {face} にする", "turn the die to {face}"),
                text!("サイコロを回し", "turned the die"),
            ),
            Action::Pick { bottle, count } => self.picking(bottle, count),
            Action::Place { zone, .. } => self.placing(zone.number(), is_own),
            Action::Remove { zone } => {
                let removed = |it: &Event| {
                    if let Event::Removed { zone } = it { Some(zone.number()) } else { None }
                };
                let zones = zones(self.events.iter().filter_map(removed), zone.number());
                let whose =
                    if is_own { text!("相手", "their") } else { text!("こちら", "your") };
                (
                    text!("{zones}の相手の桜を除去する", "remove their sakura from {zones}", zones),
                    text!(
                        "{zones}の{whose}の桜を除去し",
                        "removed {whose} sakura from {zones}",
                        zones,
                        whose
                    ),
                )
            }
            Action::Throw { .. } => self.throwing(is_own),
            Action::StandWeed { .. } => (
                text!("雑草を立て直す", "stand the weed up"),
                text!("雑草を立て直し", "stood a weed up"),
            ),
            Action::LiftWeed { .. } | Action::ShelterWeed { .. } => (
                text!("雑草を避難させる", "carry the weeds to the shelter"),
                text!("雑草を避難させ", "carried weeds to the shelter"),
            ),
            Action::FetchWeed { .. } | Action::ReturnWeed { .. } => (
                text!("雑草を戻す", "bring the weeds back"),
                text!("雑草を戻し", "brought weeds back"),
            ),
            Action::Retry => (text!("リトライする", "retry"), text!("リトライし", "retried")),
            Action::Declare => {
                (text!("満開を宣言する", "declare"), text!("満開を宣言し", "declared full bloom"))
            }
            Action::Wait { .. } | Action::Idle | Action::Rest => {
                let (at, seconds) = (self.places[0], (self.until - self.arrived).seconds().round());
                let place = match at.zone() {
                    Some(zone) => text!("ゾーン {zone} の前", "at zone {zone}"),
                    None if at.number() > Waypoint::SHELTER.number() => {
                        text!("その場", "on the spot")
                    }
                    None => {
                        let place = place_label(at);
                        text!("{place}", "at {place}", place)
                    }
                };
                (
                    text!("{place}で待つ", "wait {place}", place),
                    text!("{place}で {seconds} 秒待ち", "waited {place} for {seconds} s", place),
                )
            }
        }
    }

    fn picking(&self, bottle: Bottle, least: u8) -> (Text, Text) {
        let picked = self.count(|it| if let Event::Picked { count, .. } = it { *count } else { 0 });
        let (count, name) = (picked.max(least), bottle.label());
        let done = match bottle {
            Bottle::Sakura if self.ms < self.arrived => {
                text!("桜を {count} 本補充しに行き", "left to refill with {count} sakura")
            }
            _ => text!("{name}を {count} 本取り", "picked {count} {name}", name),
        };
        (text!("{name}を {count} 本取る", "pick {count} {name}", name), done)
    }

    fn placing(&self, first: u8, is_own: bool) -> (Text, Text) {
        let zone_of =
            |it: &Event| if let Event::Placed { zone } = it { Some(zone.number()) } else { None };
        let mut placed: Vec<_> = self.events.iter().filter_map(zone_of).collect();
        let (count, zones) = (placed.len(), zones(placed.iter().copied(), first));
        placed.sort_unstable();
        placed.dedup();
        if count > placed.len() {
            return (
                text!("{zones}に {count} 本積む", "stack {count} in {zones}", zones),
                text!("{zones}に {count} 本積み", "stacked {count} in {zones}", zones),
            );
        }
        let done = match count {
            0 => text!("{zones}に置こうとして失敗し", "failed to place in {zones}", zones),
            1 => text!("{zones}に置き", "placed in {zones}", zones),
            _ if is_own => text!("{zones}を埋め", "filled {zones}", zones),
            _ => text!("一度の補充で{zones}を取り", "took {zones} with one load", zones),
        };
        (text!("{zones}に置く", "place in {zones}", zones), done)
    }

    fn throwing(&self, is_own: bool) -> (Text, Text) {
        let hits = self.count(|it| matches!(it, Event::Toppled { .. }).into());
        let throws = (hits + self.count(|it| matches!(it, Event::Missed { .. }).into())).max(1);
        let whose = if is_own { text!("相手", "their") } else { text!("こちら", "your") };
        let done = match hits {
            0 => text!("除草剤を投げて外し", "threw herbicide and missed"),
            _ => text!("{whose}の雑草を {hits} 本倒し", "toppled {hits} of {whose} weeds", whose),
        };
        (text!("除草剤を {throws} 本投げる", "throw {throws} herbicide"), done)
    }
}

/// "Zones 7 to 9", or the one zone `otherwise` if there is none.
fn zones(numbers: impl Iterator<Item = u8>, otherwise: u8) -> Text {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    let run = |run: &[u8]| match run {
        [low, .., high] => text!("{low}〜{high}", "{low} to {high}"),
        _ => Text::same(run[0].to_string()),
    };
    let runs: Vec<_> = numbers.chunk_by(|low, high| low + 1 == *high).map(run).collect();
    match (numbers.len(), Text::join(&runs, &text!("・", ", "))) {
        (0, _) => text!("ゾーン {otherwise} ", "zone {otherwise}"),
        (1, zone) => text!("ゾーン {zone} ", "zone {zone}", zone),
        (_, list) => text!("ゾーン {list} ", "zones {list}", list),
    }
}
