//! Janken's picture.

use sakusen::base::{Lang, Millis};
use sakusen::files::MatchRequest;
use sakusen::play::scene::{Look, Shape, Theme};
use serde_json::json;

#[test]
fn the_last_picture_does_not_name_the_winner_of_a_throw_under_that_of_the_match() {
    let file = |blocks| json!({ "format": "sakusen-strategy", "game": "janken", "blocks": blocks });
    let throw = |hand| json!({ "do": "throw", "hand": hand });
    // Blue wins the first two throws and the match, and red the last throw.
    let blue = json!([{ "if": ["round", "<", 3], "then": [throw("paper")] }, throw("scissors")]);
    let settings = json!({ "rules": { "game": "janken", "throws": 3 } });
    let request = json!({ "red": file(json!([throw("rock")])), "blue": file(blue), "seed": 0, "settings": settings });
    let replay = MatchRequest::check(&request).unwrap().replay().unwrap();
    for (lang, wins) in [(Lang::Ja, "の勝ち"), (Lang::En, " wins")] {
        let names_a_winner = |ms| {
            let scene = replay.scene(ms, Look { lang, theme: Theme::Light });
            scene
                .shapes
                .iter()
                .any(|it| matches!(it, Shape::Label(label) if label.text.contains(wins)))
        };
        let end = replay.duration();
        assert!(names_a_winner(Millis(end.0 / 3 * 2)) && !names_a_winner(end));
    }
}
