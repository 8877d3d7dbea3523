//! Why a game moved the points that it did.

use serde::Serialize;

use super::method::odds;
use super::{Method, Rated, System, Winner, rounded};
use crate::base::Text;
use crate::text;

/// The arithmetic of one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Working {
    /// Player 1's rating less player 2's.
    pub gap: f64,
    /// The games that the weaker player needs for one win, that win included.
    pub games_for_one_win: f64,
    /// Player 1's expected score.
    pub expected: f64,
    /// K, which Glicko-2 does without.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub k: Option<u32>,
    /// What each player gained.
    pub moved: [f64; 2],
    /// The same in words, a step a line.
    pub steps: Vec<Text>,
}

impl Method {
    /// The working of a game that this method rated.
    pub fn working(&self, game: &Rated) -> Working {
        let gap = rounded(game.before[0] - game.before[1], 1e4);
        let (losses, expected) = match self.system {
            System::Stepped => {
                let losses = odds(gap.abs()).floor();
                (losses, if gap < 0.0 { 1.0 } else { losses } / (losses + 1.0))
            }
            System::Glicko2 => {
                (1.0 / game.expected.min(1.0 - game.expected).max(1e-10) - 1.0, game.expected)
            }
            System::Elo | System::Fit => (odds(gap.abs()), game.expected),
        };
        let [first, second, shown_gap] =
            [game.before[0], game.before[1], gap].map(|it| rounded(it, 10.0));
        let [gain, other_gain] = game.moved.map(|it| rounded(it, 10.0));
        let [won, needed] = [losses, losses + 1.0].map(|it| rounded(it, 100.0));
        let mut steps = vec![
            text!(
                "レーティングの差: {first} − {second} = {shown_gap}",
                "Gap: {first} − {second} = {shown_gap}"
            ),
            text!(
                "勝ち数の比は {won} 対 1。弱い側が 1 勝するには {needed} 試合かかります",
                "The odds are {won} to 1: the weaker player needs {needed} games for one win"
            ),
            text!(
                "プレイヤー 1 の期待勝率: {expected:.3}",
                "Player 1's expected score: {expected:.3}"
            ),
            match game.repeated {
                true => text!(
                    "この試合は名簿に記録済みなので、レーティングは動きません",
                    "The stored ratings hold this game already, so it moves nothing"
                ),
                false => self.formula(game, losses),
            },
            text!(
                "動いた点: プレイヤー 1 は {gain:+}、プレイヤー 2 は {other_gain:+}",
                "Points moved: {gain:+} for player 1, {other_gain:+} for player 2"
            ),
        ];
        steps.extend((self.system == System::Fit).then(|| {
            text!(
                "これは途中経過のイロレーティングです。順位表の値は全試合からまとめて求めます",
                "This is the running Elo rating; the standings come from all games at once"
            )
        }));
        let k = Some(self.k).filter(|_| self.system != System::Glicko2);
        Working { gap, games_for_one_win: losses + 1.0, expected, k, moved: game.moved, steps }
    }

    fn formula(&self, game: &Rated, losses: f64) -> Text {
        let (k, score, expected) = (self.k, game.winner.score(), game.expected);
        let (gap, points) = (game.before[0] - game.before[1], game.moved[0].abs());
        let is_upset = if game.winner == Winner::First { gap < 0.0 } else { gap > 0.0 };
        match self.system {
            _ if self.ignores(game.winner) => {
                text!("引き分けでは点は動きません", "A draw moves nothing")
            }
            System::Stepped if is_upset => text!(
                "K = {k}。低い側の勝ち: {k} × {losses} ÷ ({losses} + 1) を切り捨てて {points}",
                "K = {k}. An upset: {k} × {losses} ÷ ({losses} + 1), rounded down, is {points}"
            ),
            System::Stepped => text!(
                "K = {k}。高い側（または同点）の勝ち: {k} ÷ ({losses} + 1) を切り捨てて {points}",
                "K = {k}. The higher or equal player won: {k} ÷ ({losses} + 1), rounded down, is {points}"
            ),
            System::Glicko2 => text!(
                "結果は {score}。Glicko-2 に決まった K はなく、レーティングが不確かな人ほど大きく動きます",
                "The result is {score}. Glicko-2 has no fixed K: the less certain a rating, the more it moves"
            ),
            System::Elo | System::Fit => {
                let exact = f64::from(k) * (score - expected);
                text!(
                    "K ×（結果 − 期待勝率）= {k} × ({score} − {expected:.3}) = {exact:.2} を四捨五入",
                    "K × (result − expected) = {k} × ({score} − {expected:.3}) = {exact:.2}, rounded"
                )
            }
        }
    }
}
