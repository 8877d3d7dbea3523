//! Changes that leave JSON well formed. Changes to its bytes seldom get past the syntax.

use sakusen::base::Dice;
use serde_json::{Value, json};

/// Around the ends of ranges and of number types.
const NUMBERS: &str = "[0, 1, 2, 3, -1, 0.5, 0.001, 7, 12, 13, 255, 256, 1000, 65536, 2147483647, \
    -2147483648, 4294967295, 4294967296, 9007199254740991, 18446744073709551615, 1e308, -1e308, 1e-320]";

/// `input`, JSON or lines of it, with one value changed. None for other input, and for a quarter of
/// all seeds, which are left to libFuzzer.
pub fn mutated(input: &[u8], seed: u32) -> Option<Vec<u8>> {
    let dice = &mut Dice::new(seed.into(), 0);
    let lines = serde_json::Deserializer::from_slice(input).into_iter();
    let mut all = Value::Array(lines.collect::<Result<_, _>>().ok()?);
    let mut places = Vec::new();
    list_places(&all, String::new(), &mut places);
    if places.len() < 3 || dice.chance(0.25) {
        return None;
    }
    let [place, other] = [(); 2].map(|()| dice.pick(&places[1..]));
    // One under the same key is likely to be of the same type.
    let key = place.rsplit('/').next();
    let alike: Vec<_> = places.iter().filter(|it| it.rsplit('/').next() == key).collect();
    let donor = if dice.chance(0.8) { *dice.pick(&alike) } else { other };
    let donor = all.pointer(donor)?.clone();
    change(all.pointer_mut(place)?, donor, dice);
    Some(all.as_array()?.iter().flat_map(|line| format!("{line}\n").into_bytes()).collect())
}

fn list_places(json: &Value, pointer: String, places: &mut Vec<String>) {
    places.push(pointer.clone());
    for (index, item) in json.as_array().into_iter().flatten().enumerate() {
        list_places(item, format!("{pointer}/{index}"), places);
    }
    for (key, member) in json.as_object().into_iter().flatten() {
        list_places(member, format!("{pointer}/{key}"), places);
    }
}

fn change(json: &mut Value, donor: Value, dice: &mut Dice) {
    match (json, dice.below(8)) {
        (json, 0) => *json = dice.pick(&[json!(null), json!([]), json!({}), json!("")]).clone(),
        (Value::Bool(flag), _) => *flag = !*flag,
        (json @ (Value::Number(_) | Value::Null), 1..=5) => {
            let numbers: Vec<Value> = serde_json::from_str(NUMBERS).expect("it is JSON");
            *json = dice.pick(&numbers).clone();
        }
        (Value::Array(items), kind @ 1..=5) if !items.is_empty() => {
            let index = dice.below(items.len() as u32) as usize;
            match kind {
                1 => items.truncate(index),
                2 | 3 => drop(items.remove(index)),
                _ => items.push(items[index].clone()),
            }
        }
        (Value::Object(members), 1 | 2) if !members.is_empty() => {
            let (gone, mut index) = (dice.below(members.len() as u32), 0..);
            members.retain(|_, _| index.next() != Some(gone));
        }
        (Value::Object(members), 3) => {
            members.extend(donor.as_object().cloned().unwrap_or_default());
        }
        (json, _) => *json = donor,
    }
}
