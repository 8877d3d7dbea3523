//! A strategy in words.

use sakusen::base::Lang;

use crate::language::strategy;

#[test]
fn blocks_read_as_sentences() {
    let strategy = strategy(
        r#"{"do": "declare"}, {"do": "set_die"}, {"do": "refill_sakura", "disabled": true},
           {"if": ["elapsed", ">=", 170], "then": [{"do": "wait_at_next_zone", "comment": "終盤"}], "else": [{"do": "retry"}]}"#,
    );
    assert_eq!(
        strategy.as_list(Lang::Ja),
        [
            "満開なら宣言する",
            "サイコロを 6 以上にする",
            "桜を 6 本まで補充する（無効）",
            "もし 経過時間 ≥ 170 なら",
            "    次に置ける空きゾーンの前で待つ  # 終盤",
            "でなければ",
            "    リトライする",
        ]
    );
}

#[test]
fn nested_conditions_keep_their_grouping() {
    let strategy = strategy(
        r#"{"if": {"all": [{"any": [["lead", "<", 0], ["me.die", "==", "foe.die"]]}, {"not": ["elapsed", ">", 0.5]}]}, "then": []}"#,
    );
    assert_eq!(
        strategy.as_list(Lang::En),
        ["if (lead < 0 or my die = opponent's die) and not (elapsed time > 0.5)"]
    );
}
