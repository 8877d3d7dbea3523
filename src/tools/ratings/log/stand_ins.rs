//! What people write in place of a name.

use crate::base::names::identity;
use crate::tools::ratings::cells::{field, name_field, name_in};

const DITTO: [&str; 9] = ["〃", "同上", "仝", "々", "″", "”", "\"", "↑", "ditto"];
#[rustfmt::skip]
const NOBODY: [&str; 13] = [
    "bye", "不戦勝", "不戦敗", "不戦", "休み", "なし", "相手なし", "棄権", "欠席", "シード", "未定", "tbd", "n/a",
];
const DASHES: &str = "-ー―─━";

/// Whether `cell` stands for the one above it.
pub(super) fn is_ditto(cell: &str) -> bool {
    DITTO.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

/// Whether `cell` says that there was no opponent.
pub(super) fn is_nobody(cell: &str) -> bool {
    let word = identity(cell);
    let is_dash = !word.is_empty() && word.chars().all(|it| DASHES.contains(it));
    is_dash || NOBODY.contains(&word.trim_matches(['(', ')']))
}

/// `name` as a field, after an apostrophe if it could be taken for a ditto mark.
pub(super) fn player_field(name: &str) -> String {
    if is_marked(name) { field(&format!("'{name}")) } else { name_field(name) }
}

/// The name in `cell`, without the apostrophe that [`player_field`] adds.
pub(super) fn player_in(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| is_marked(name)).unwrap_or_else(|| name_in(cell))
}

fn is_marked(name: &str) -> bool {
    is_ditto(name.trim_start_matches('\''))
}
