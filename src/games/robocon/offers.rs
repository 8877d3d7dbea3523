//! What a driver who has taken over can order.

use serde_json::json;

use super::draw::plan::{self, LAYOUT};
use super::zones::Zone;
use crate::base::{Side, Text};
use crate::play::Offer;
use crate::text;

/// The orders for `side`, with their places on its half of the field.
pub fn offers(side: Side) -> Vec<Offer> {
    let plain = |name, label| Offer::new(name, json!({}), label);
    let area = |area| plan::rect(side, area);
    let number = |number: u8| Text::same(number.to_string());
    let mut offers = vec![
        plain("declare", text!("満開を宣言", "Declare")),
        plain("set_die", text!("サイコロを 6 に", "Die to 6")).at(area(LAYOUT.areas.die)),
        plain("place", text!("次の空きゾーンに置く", "Place in the next empty zone")),
        plain("throw_herbicide", text!("除草剤を投げる", "Throw herbicide")),
        plain("stand_weed", text!("雑草を立て直す", "Stand a weed up")),
        plain("shelter_weed", text!("雑草を避難", "Shelter a weed")),
        plain("return_weed", text!("雑草を戻す", "Return a weed")),
        plain("retry", text!("リトライ", "Retry")),
    ];
    for (name, most, supply, group) in [
        (
            "refill_sakura",
            6,
            LAYOUT.areas.sakura,
            text!("桜をこの本数まで補充", "Refill sakura up to"),
        ),
        (
            "refill_herbicide",
            5,
            LAYOUT.areas.herbicide,
            text!("除草剤をこの本数まで補充", "Refill herbicide up to"),
        ),
    ] {
        let refill =
            |up_to| Offer::new(name, json!({ "up_to": up_to }), number(up_to)).under(group.clone());
        offers.extend((1..most).map(refill).chain([refill(most).at(area(supply))]));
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
