//! A block as a driver's card has it: what one sees when it is doable, and what one then does.

use super::Robocon;
use super::action::{Company, Fit};
use super::blocks::{Block, Order, Placing, Removal};
use super::narration::place_label;
use super::zones::ZoneSet;
use crate::base::Text;
use crate::language::Call;
use crate::text;

/// What the signs depend on.
#[derive(Clone, Copy)]
pub struct Hold {
    pub capacity: u8,
    /// Whether removed bottles stay in it.
    pub takes_removed: bool,
}

/// That there is `some` of a quantity, or none, if a driver has a plainer way to say so.
pub fn any_sign(quantity: &str, some: bool) -> Option<Text> {
    Some(match (quantity, some) {
        ("me.sakura", true) => text!("桜を持っている", "we hold sakura"),
        ("me.sakura", false) => text!("桜を持っていない", "we hold no sakura"),
        ("me.herbicide", true) => text!("除草剤を持っている", "we hold herbicide"),
        ("me.herbicide", false) => text!("除草剤を持っていない", "we hold no herbicide"),
        ("me.room", true) => text!("手に空きがある", "there is room in the hold"),
        ("me.room", false) => text!("手がいっぱい", "the hold is full"),
        ("me.weeds_down", true) => text!("雑草が倒れた", "a weed of ours is down"),
        ("me.weeds_down", false) => text!("雑草が倒れていない", "no weed of ours is down"),
        ("me.at_zone", true) => text!("ゾーンの前にいる", "we are at a zone"),
        ("me.at_zone", false) => text!("ゾーンの前にいない", "we are not at a zone"),
        ("me.at_sakura", true) => text!("桜の補充場所にいる", "we are at the sakura"),
        ("me.at_sakura", false) => text!("桜の補充場所にいない", "we are not at the sakura"),
        ("me.at_herbicide", true) => text!("除草剤の補充場所にいる", "we are at the herbicide"),
        ("me.at_herbicide", false) => {
            text!("除草剤の補充場所にいない", "we are not at the herbicide")
        }
        ("foe.sakura", true) => text!("相手が桜を持っている", "they hold sakura"),
        ("foe.sakura", false) => text!("相手が桜を持っていない", "they hold no sakura"),
        _ => return None,
    })
}

fn any(quantity: &str, some: bool) -> Text {
    any_sign(quantity, some).unwrap_or_default()
}

/// The signs by which `call` is doable, and its action.
pub fn cue(call: &Call, Hold { capacity, takes_removed }: Hold) -> (Vec<Text>, Text) {
    let room = any("me.room", true);
    match call.meaning::<Robocon>() {
        Block::Declare => (
            vec![text!("満開になった", "we have full bloom")],
            text!("すぐ宣言する", "declare at once"),
        ),
        Block::SetDie { at_least } => (
            vec![text!("サイコロの目が {at_least} 未満", "our die is under {at_least}")],
            text!("サイコロを {at_least} にする", "turn the die to {at_least}"),
        ),
        Block::RefillSakura { up_to } => {
            let few = text!("手持ちの桜が {up_to} 本未満", "we hold under {up_to} sakura");
            let signs = (up_to < capacity).then_some(few).into_iter().chain([room]);
            let left = text!("桜が残っている", "sakura is left");
            (signs.chain([left]).collect(), text!("桜を取る", "pick sakura"))
        }
        Block::RefillHerbicide { up_to } => {
            let few = match up_to {
                1 => any("me.herbicide", false),
                _ => text!("手持ちの除草剤が {up_to} 本未満", "we hold under {up_to} herbicide"),
            };
            let signs = (up_to < capacity).then_some(few).into_iter().chain([room]);
            let left = text!("除草剤が残っている", "herbicide is left");
            (signs.chain([left]).collect(), text!("除草剤を取る", "pick herbicide"))
        }
        Block::Place(Placing(fit, order)) => placing(fit, order),
        Block::Remove(Removal(range, order)) => {
            let (within, which) = (within(range), which(order));
            let sign = match order {
                Order::Here => text!(
                    "目の前のゾーン{within}に相手の桜がある",
                    "their sakura is in the zone in front of us{within}",
                    within
                ),
                _ => text!(
                    "ゾーン{within}に相手の桜がある",
                    "their sakura is in a zone{within}",
                    within
                ),
            };
            (vec![sign, room], text!("{which}から除去する", "remove it from {which}", which))
        }
        Block::ThrowHerbicide => (
            vec![
                any("me.herbicide", true),
                text!("相手の雑草が立っている", "a weed of theirs stands"),
            ],
            text!("除草剤を投げる", "throw herbicide"),
        ),
        Block::StandWeed => {
            (vec![any("me.weeds_down", true), room], text!("雑草を立て直す", "stand it up"))
        }
        Block::ShelterWeed => (
            vec![text!("避難させていない雑草がある", "a weed is not yet sheltered"), room],
            text!("雑草を避難させる", "carry it to the shelter"),
        ),
        Block::ReturnWeed => (
            vec![text!("避難させた雑草がある", "a weed is sheltered"), room],
            text!("雑草を戻す", "bring it back"),
        ),
        Block::Retry if !takes_removed => {
            (vec![any("me.weeds_down", true)], text!("リトライする", "retry"))
        }
        Block::Retry => (
            vec![text!(
                "雑草が倒れたか、除去した桜を持っている",
                "a weed of ours is down, or we hold a removed bottle"
            )],
            text!("リトライする", "retry"),
        ),
        Block::WaitAtNextZone => (
            vec![text!("空きゾーンがある", "a zone is empty")],
            text!("最初の空きゾーンの前で待つ", "wait at the first empty zone"),
        ),
        Block::GoTo { place } => {
            let place = place_label(place);
            (
                vec![text!("{place}にいない", "we are not at {place}", place)],
                text!("{place}へ行く", "go to {place}", place),
            )
        }
        Block::Wait { .. } => (Vec::new(), text!("その場で待つ", "wait where we are")),
    }
}

fn placing(Fit { range, company, per_zone }: Fit, order: Order) -> (Vec<Text>, Text) {
    let within = within(range);
    let own = match per_zone {
        1 => text!("自分の桜がない", "with none of ours"),
        15 => text!("まだ入る", "with space"),
        _ => text!("自分の桜が {per_zone} 本未満の", "with under {per_zone} of ours"),
    };
    let zone = match company {
        Company::Empty => text!("空きゾーン", "an empty zone"),
        Company::NoFoe => {
            text!("相手の桜がなく{own}ゾーン", "a zone {own} and none of theirs", own)
        }
        Company::Any => text!("{own}ゾーン", "a zone {own}", own),
    };
    let sign = match order {
        Order::Here => text!(
            "目の前が{zone}{within}で、置ける",
            "we are at {zone}{within} and may place",
            zone,
            within
        ),
        _ => text!("{zone}{within}に置ける", "we may place in {zone}{within}", zone, within),
    };
    // The rules leave only the first of the empty zones.
    let which =
        which(if company == Company::Empty || range.count() == 1 { Order::Here } else { order });
    (vec![any("me.sakura", true), sign], text!("{which}に置く", "place in {which}", which))
}

fn within(range: ZoneSet) -> Text {
    match range.lowest().zip(range.highest()) {
        Some((low, high)) if low == high => text!("（{low} 番）", " ({low})"),
        Some((low, high)) if range != ZoneSet::ALL => {
            text!("（{low}〜{high} 番）", " ({low} to {high})")
        }
        _ => Text::default(),
    }
}

fn which(order: Order) -> Text {
    match order {
        Order::Nearest => text!("そのうち、いちばん近いゾーン", "the nearest such zone"),
        Order::Lowest => text!("そのうち、番号が最小のゾーン", "the lowest such zone"),
        Order::Highest => text!("そのうち、番号が最大のゾーン", "the highest such zone"),
        Order::Here => text!("そのゾーン", "that zone"),
    }
}
