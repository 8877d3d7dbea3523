//! Reads who beats whom out of the notes themselves, and holds it to the league.

use std::collections::BTreeSet;

use sakusen::base::json::to_json;

use super::ALL;
use super::league::{Reading, rate};
use crate::robocon::duel::preset;

/// The least rate that counts as beating: about three standard errors above an even match.
const CLEAR_WIN: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Beats,
    LosesTo,
}

type Claim = (Reading, Verdict, u32);

/// How a language words its claims.
struct Wording {
    lang: &'static str,
    full_stop: &'static str,
    quotes: [&'static str; 2],
    verbs: [(&'static str, Verdict); 2],
    verb_comes_first: bool,
    /// Marks a sentence about `removed_sakura: held`.
    held: &'static str,
}

const JAPANESE: Wording = Wording {
    lang: "ja",
    full_stop: "。",
    quotes: ["「", "」"],
    verbs: [("勝ち", Verdict::Beats), ("負け", Verdict::LosesTo)],
    verb_comes_first: false,
    held: "手持ちに残るルール",
};

const ENGLISH: Wording = Wording {
    lang: "en",
    full_stop: ". ",
    quotes: [" ", ""],
    verbs: [("beats", Verdict::Beats), ("loses", Verdict::LosesTo)],
    verb_comes_first: true,
    held: "stay in the hold",
};

impl Wording {
    fn text(&self, number: u32, key: &str) -> String {
        to_json(&preset(number))[key][self.lang].as_str().unwrap().to_owned()
    }

    /// One claim for each preset that the note of `subject` names.
    fn claims(&self, subject: u32) -> BTreeSet<Claim> {
        let [open, close] = self.quotes;
        let note = self.text(subject, "notes");
        let mut claims = BTreeSet::new();
        for other in ALL {
            let name = format!("{open}{}{close}", self.text(other, "name"));
            for sentence in note.split(self.full_stop) {
                let Some(at) = sentence.find(&name) else { continue };
                let held = sentence.contains(self.held);
                let reading = if held { Reading::Held } else { Reading::Dropped };
                let verdict = self.verdict(sentence, at).expect(sentence);
                claims.insert((reading, verdict, other));
            }
        }
        claims
    }

    /// The verb that governs the name at `at`.
    fn verdict(&self, sentence: &str, at: usize) -> Option<Verdict> {
        let distance = |verb| match self.verb_comes_first {
            true => sentence[..at].rfind(verb).map(|start| at - start),
            false => sentence[at..].find(verb),
        };
        let found =
            self.verbs.iter().filter_map(|&(verb, verdict)| Some((distance(verb)?, verdict)));
        found.min().map(|(_, verdict)| verdict)
    }
}

#[test]
fn a_name_belongs_to_its_verb_and_to_the_rules_of_its_sentence() {
    let trim_the_front = BTreeSet::from([
        (Reading::Dropped, Verdict::Beats, 1),
        (Reading::Dropped, Verdict::Beats, 2),
        (Reading::Dropped, Verdict::LosesTo, 3),
        (Reading::Dropped, Verdict::LosesTo, 9),
        (Reading::Held, Verdict::Beats, 3),
        (Reading::Held, Verdict::Beats, 9),
        (Reading::Held, Verdict::LosesTo, 23),
    ]);
    assert_eq!(ENGLISH.claims(30), trim_the_front);
}

#[test]
fn every_note_says_what_beats_it_and_the_same_in_both_languages() {
    for subject in ALL {
        let claims = ENGLISH.claims(subject);
        assert_eq!(JAPANESE.claims(subject), claims, "{subject}");
        let beaten = |claim: &Claim| matches!(claim, (Reading::Dropped, Verdict::LosesTo, _));
        assert!(claims.iter().any(beaten), "{subject}");
    }
}

#[test]
fn every_claim_of_a_note_holds_in_the_league() {
    for subject in ALL {
        for (reading, verdict, other) in ENGLISH.claims(subject) {
            let winners_rate = match verdict {
                Verdict::Beats => rate(reading, subject, other),
                Verdict::LosesTo => rate(reading, other, subject),
            };
            assert!(winners_rate >= CLEAR_WIN, "{subject} {verdict:?} {other} when {reading:?}");
        }
    }
}
