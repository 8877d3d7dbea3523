//! What a driver who has taken over can order.

use serde_json::json;

use super::draw::plan::{self, LAYOUT};
use super::zones::Zone;
use crate::base::{Side, Text};
use crate::play::Offer;
use crate::text;

/// The orders for a robot of `side` that holds `capacity`, with their places on its half of the field.
pub fn offers(side: Side, capacity: u8) -> Vec<Offer> {
    let plain = |name, label| Offer::new(name, json!({}), label);
    let area = |area| plan::rect(side, area);
    let number = |number: u8| Text::same(number.to_string());
    let stack = json!({ "zones": "any", "per_zone": 15 });
    let mut offers = vec![
        plain("place", text!("空きゾーンに置く", "Place in the empty zone")).on('a'),
        plain("refill_sakura", text!("桜を補充", "Refill sakura"))
            .at(area(LAYOUT.areas.sakura))
            .on('s'),
        plain("set_die", text!("サイコロを 6 に", "Die to 6")).at(area(LAYOUT.areas.die)).on('d'),
        Offer::new("place", stack, text!("近くに積む", "Stack nearby")).on('w'),
        plain("wait_at_next_zone", text!("空きゾーンで待つ", "Wait at the empty zone")).on('z'),
        plain("remove", text!("近くを除去", "Remove nearby")).on('r'),
        Offer::new(
            "refill_herbicide",
            json!({ "up_to": 1 }),
            text!("除草剤を取る", "Take herbicide"),
        )
        .at(area(LAYOUT.areas.herbicide))
        .on('e'),
        plain("throw_herbicide", text!("除草剤を投げる", "Throw herbicide")).on('t'),
        plain("stand_weed", text!("雑草を立て直す", "Stand a weed up")).on('f'),
        plain("retry", text!("リトライ", "Retry")).on('x'),
        plain("declare", text!("満開を宣言", "Declare")).on('q'),
        plain("shelter_weed", text!("雑草を避難", "Shelter a weed")),
        plain("return_weed", text!("雑草を戻す", "Return a weed")),
    ];
    for (name, counts, group) in [
        ("refill_sakura", 1..capacity, text!("桜をこの本数まで補充", "Refill sakura up to")),
        (
            "refill_herbicide",
            2..capacity.min(5) + 1,
            text!("除草剤をこの本数まで補充", "Refill herbicide up to"),
        ),
    ] {
        let refill =
            |up_to| Offer::new(name, json!({ "up_to": up_to }), number(up_to)).under(group.clone());
        offers.extend(counts.map(refill));
    }
    offers.extend(Zone::all().map(|zone| {
        let args = json!({ "from": zone, "to": zone, "zones": "any", "per_zone": 15 });
        let offer = Offer::new("place", args, number(zone.number()));
        offer.under(text!("このゾーンに置く", "Place in zone")).at(plan::zone(zone.index()))
    }));
    offers.extend(Zone::all().map(|zone| {
        let offer =
            Offer::new("remove", json!({ "from": zone, "to": zone }), number(zone.number()));
        offer.under(text!("このゾーンから除去", "Remove from zone"))
    }));
    offers.extend(Zone::all().map(|zone| {
        let offer =
            Offer::new("go_to", json!({ "place": format!("zone{zone}") }), number(zone.number()));
        offer.under(text!("このゾーンへ行く", "Go to zone"))
    }));
    offers.extend([0.5, 1.0, 3.0, 10.0].map(|seconds| {
        let label = text!("{seconds} 秒", "{seconds} s");
        Offer::new("wait", json!({ "seconds": seconds }), label).under(text!("待つ", "Wait"))
    }));
    offers
}
