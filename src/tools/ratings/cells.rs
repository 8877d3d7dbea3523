//! Names and numbers in the cells of a CSV file.

use crate::base::encoding::{half_width, typed_number};
use crate::base::table::quoted;
use crate::base::{Text, excerpt};
use crate::text;

/// No rating is further from 0.
pub(super) const MAX_RATING: f64 = 1e6;

/// `words` as a field, in quotes if they need them.
pub(super) fn field(words: &str) -> String {
    if words.contains([',', '"', '\n', ';', '\t']) || words.starts_with('#') {
        quoted(words)
    } else {
        words.to_owned()
    }
}

/// `name` as a field, after an apostrophe if a spreadsheet could take it for a formula.
pub(super) fn name_field(name: &str) -> String {
    if is_formula(name) { field(&format!("'{name}")) } else { field(name) }
}

/// The name in `cell`, without the apostrophe that [`name_field`] adds.
pub(super) fn name_in(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| is_formula(name)).unwrap_or(cell)
}

/// Looks past apostrophes, so that a name which begins with one reads back unchanged too.
fn is_formula(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(|first| "=+-@".contains(half_width(first)))
}

/// `number` as a field that [`number_in`] cannot take for thousands.
pub(super) fn number_field(number: f64) -> String {
    let digits = number.to_string();
    if is_grouped(&digits, '.') { digits + "0" } else { digits }
}

/// The number in `cell`, if it holds anything. Reads `2,016`, `2016,5` and full-width digits.
pub(super) fn number_in(cell: &str) -> Result<Option<f64>, Text> {
    if let Ok(whole @ -999_999..=999_999) = cell.parse::<i32>() {
        return Ok(Some(whole.into()));
    } else if cell.is_empty() {
        return Ok(None);
    }
    let is_digit_or_sign = |it: &char| !it.is_whitespace() && !"'’±".contains(*it);
    let typed: String = cell.chars().map(half_width).filter(is_digit_or_sign).collect();
    if ["", "-", "ー", "na", "n/a", "null"].contains(&typed.to_lowercase().as_str()) {
        return Ok(None);
    }
    let quoted = excerpt(cell);
    if is_grouped(&typed, '.') {
        return Err(text!(
            "「{quoted}」の点が小数点か桁区切りか分かりません。桁区切りなら消し、小数点なら末尾に 0 を足してください",
            "the point in \"{quoted}\" could mark decimals or thousands; take it out for thousands, or add a 0 for decimals"
        ));
    }
    let plain = match (typed.split_once('.'), typed.split_once(',')) {
        (_, Some((whole, _))) if is_grouped(whole, '.') => typed.replace('.', "").replace(',', "."),
        (Some((whole, _)), _) if is_grouped(whole, ',') => typed.replace(',', ""),
        _ if is_grouped(&typed, ',') => typed.replace(',', ""),
        _ => typed.replace(',', "."),
    };
    typed_number(&plain).filter(|number| number.abs() <= MAX_RATING).map(Some).ok_or_else(|| {
        text!(
            "「{quoted}」は使える数ではありません。2000 のように書いてください（±{MAX_RATING} まで）",
            "\"{quoted}\" is not a number that can be used; write it like 2000, within ±{MAX_RATING}"
        )
    })
}

/// Whether `digits` look like thousands, then `mark`, then three digits.
fn is_grouped(digits: &str, mark: char) -> bool {
    digits.trim_start_matches(['-', '+']).split_once(mark).is_some_and(|(thousands, rest)| {
        (1..=2).contains(&thousands.len())
            && !thousands.starts_with('0')
            && rest.len() == 3
            && thousands.bytes().chain(rest.bytes()).all(|it| it.is_ascii_digit())
    })
}
