//! Win rates and their differences, as a terminal shows them.

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::evaluation::{Difference, Rate, Results};

/// A share in tenths of a per cent, rounded as the app rounds it.
fn tenths(share: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (share * 1000.0).round() / 10.0 + 0.0
}

/// `62.5%`.
pub fn percent(rate: f64) -> String {
    format!("{:.1}%", tenths(rate))
}

/// `62.5% ±  4.8`, which lines up in a column.
pub fn rate(rate: Rate) -> String {
    format!("{} ± {:4.1}", percent(rate.rate), tenths(rate.standard_error))
}

/// `+3.2 ±  1.1`, in percentage points.
pub fn change(difference: Difference) -> String {
    format!("{:+.1} ± {:4.1}", tenths(difference.change), tenths(difference.standard_error))
}

/// A bar of twenty cells for a rate from 0 to 1.
pub fn bar(rate: f64) -> String {
    const CELLS: usize = 20;
    let full = (rate * CELLS as f64).round() as usize;
    "█".repeat(full) + &"·".repeat(CELLS.saturating_sub(full))
}

/// A rate with its error and its interval, for a sentence.
pub fn rate_in_words(rate: Rate) -> Text {
    let (share, error) = (percent(rate.rate), tenths(rate.standard_error));
    let [low, high] = rate.interval.map(percent);
    text!(
        "{share} ± {error:.1}（95% 区間 {low}〜{high}）",
        "{share} ± {error:.1} (95% interval {low} to {high})"
    )
}

/// A difference with its error and its interval, for a sentence.
pub fn change_in_words(difference: Difference) -> Text {
    let (change, error) = (tenths(difference.change), tenths(difference.standard_error));
    let [low, high] = difference.interval.map(tenths);
    text!(
        "{change:+.1} ± {error:.1} ポイント（95% 区間 {low:+.1}〜{high:+.1}）",
        "{change:+.1} ± {error:.1} points (95% interval {low:+.1} to {high:+.1})"
    )
}

/// The lines that say what was played and what was skipped.
pub fn footnotes(results: &Results) -> Vec<Text> {
    let (seeds, matches) = (results.seeds, results.matches);
    let names = Text::join(&results.skipped, &text!("、", ", "));
    let skipped =
        text!("同じ作戦なので除いた相手: {names}", "Skipped as the same strategy: {names}", names);
    let played = text!(
        "シード {seeds}、{matches} 試合。引き分けは半分の勝ち、± は標準誤差です。",
        "Seeds {seeds}, {matches} matches. A draw is half a win, and ± is the standard error."
    );
    (!results.skipped.is_empty()).then_some(skipped).into_iter().chain([played]).collect()
}

/// The remark on a result that an earlier version of the simulation made.
pub fn older_model() -> Text {
    text!(
        "注意: 前の版のシミュレーション（モデル 1）で行ったものなので、同じ版で続けます。その版では、持ったままの桜がリトライで持ち主に戻りません",
        "warning: an older simulation (model 1) played this, and still does; there, a retry does not give held sakura back to their owner"
    )
}
