//! What the app adds to the core's tables.

use sakusen::base::{Lang, Text};
use sakusen::tools::evaluation::Sheet;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js};

/// `csv` with more columns, each a title and the one value that every row has.
#[wasm_bindgen(js_name = withColumns)]
pub fn with_columns(
    csv: &str,
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] columns: &JsValue,
) -> Fallible<String> {
    let columns: Vec<[String; 2]> = from_js(columns)?;
    let [titles, values] = [0, 1].map(|at| {
        let line = Sheet::new(columns.iter().map(|it| Text::same(&it[at])).collect());
        line.to_csv(Lang::En).trim_start_matches('\u{feff}').to_owned()
    });
    let mut is_quoted = false;
    let rows = csv.split_inclusive(|letter| {
        is_quoted ^= letter == '"';
        letter == '\n' && !is_quoted
    });
    let ends = [&titles].into_iter().chain(std::iter::repeat(&values));
    Ok(rows
        .zip(ends)
        .map(|(row, end)| format!("{},{end}", row.trim_end_matches(['\r', '\n'])))
        .collect())
}
