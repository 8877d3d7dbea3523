//! Blocks and conditions as sentences.

use super::catalogue::{BlockSpec, Catalogue, Param};
use super::{Block, Body, Call, Comparison, Condition, Facts, Operand};
use crate::base::json::json_number;
use crate::base::{Lang, Text};
use crate::text;

/// How sentences word a range, and how each reads when both its ends are the same.
const RANGES: [(&str, &str); 3] = [
    ("{from} 〜 {to}", "{from}"),
    ("zones {from} to {to}", "zone {from}"),
    ("from {from} to {to}", "at {from}"),
];

impl Block {
    /// The action's sentence, or the first line of a block that holds others.
    pub fn in_words(&self, catalogue: &Catalogue) -> Text {
        match &self.body {
            Body::Do(call) if self.sticks() => {
                let action = call.in_words(catalogue);
                text!("{action}（やりきる）", "{action} (stick with it)", action)
            }
            Body::Do(call) => call.in_words(catalogue),
            Body::Times { times: 1, .. } => text!("1 回だけ", "just once"),
            Body::Times { times, .. } => text!("{times} 回まで", "up to {times} times"),
            Body::InOrder { .. } => text!("順番に", "in order"),
            Body::If(branch) => {
                let condition = branch.condition.in_words(catalogue);
                text!("もし {condition} なら", "if {condition}", condition)
            }
        }
    }
}

impl Call {
    /// The block's sentence with its arguments filled in.
    pub fn in_words(&self, catalogue: &Catalogue) -> Text {
        Text::from_fn(|lang| closed_up(&self.in_pieces(catalogue, lang).concat()))
    }

    /// The same sentence as its own words and its arguments in turn, beginning with words.
    pub fn in_pieces(&self, catalogue: &Catalogue, lang: Lang) -> Vec<String> {
        let Some(spec) = catalogue.block(&self.name) else { return vec![self.name.clone()] };
        let piece = |(index, part): (usize, &str)| {
            let param = spec.args.iter().find(|param| index % 2 == 1 && param.name == part);
            param.map_or_else(|| part.to_owned(), |param| self.argument(param).get(lang).to_owned())
        };
        self.sentence(spec).get(lang).split(['{', '}']).enumerate().map(piece).collect()
    }

    fn argument(&self, param: &Param) -> Text {
        match self.model.card().and_then(|card| card.name.as_ref()) {
            Some(name) if param.takes_model() => text!("「{name}」", "“{name}”", name),
            _ => param.words_for(&param.value_in(&self.args)),
        }
    }

    /// The sentence to fill in, where a range of one names just that one.
    fn sentence(&self, spec: &BlockSpec) -> Text {
        let [from, to] = ["from", "to"].map(|name| {
            let param = spec.args.iter().find(|param| param.name == name)?;
            Some(param.words_for(&param.value_in(&self.args)))
        });
        if from != to {
            return spec.sentence.clone();
        }
        Text::from_fn(|lang| {
            let sentence = spec.sentence.get(lang).to_owned();
            RANGES.iter().fold(sentence, |sentence, (both, one)| sentence.replace(both, one))
        })
    }
}

/// Without spaces between Japanese words: a sentence has them only to set off numbers and fields.
fn closed_up(sentence: &str) -> String {
    let japanese = |letter: char| matches!(letter, '「' | '」' | 'ぁ'..='龥');
    let mut closed = String::new();
    for (index, word) in sentence.split(' ').enumerate() {
        if index > 0 && !(closed.ends_with(japanese) && word.starts_with(japanese)) {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

impl Condition {
    /// The question in words.
    pub fn in_words(&self, catalogue: &Catalogue) -> Text {
        self.with_comparisons(catalogue, &|comparison| {
            let (_, question, answer) = comparison.as_question(catalogue)?;
            Some(text!("{question}？ {answer}", "{question}? {answer}", question, answer))
        })
    }

    fn as_question(&self, catalogue: &Catalogue) -> Option<(&str, Text, Text)> {
        let (name, answer) = self.yes_or_no(catalogue)?;
        Some((name, catalogue.quantity(name)?.question.clone()?, yes_or_no(answer)))
    }

    /// The yes/no quantity that a comparison asks after, and the answer on which it holds.
    pub fn yes_or_no(&self, catalogue: &Catalogue) -> Option<(&str, bool)> {
        let Self::Compare(Operand::Quantity(name), _, Operand::Number(_)) = self else {
            return None;
        };
        catalogue.quantity(name)?.question.as_ref()?;
        let [on_no, on_yes] = [0.0, 1.0].map(|value| self.holds_at(value));
        (on_no != on_yes).then_some((name, on_yes))
    }

    /// The question in words, where `reworded` may give a comparison other words.
    pub(super) fn with_comparisons(
        &self,
        catalogue: &Catalogue,
        reworded: &dyn Fn(&Self) -> Option<Text>,
    ) -> Text {
        self.phrase(reworded, &|name| label(catalogue, name))
    }

    /// That it has this `answer`, in plain words and without signs, as a driver is told.
    /// `any` may have better words for whether there is any of a quantity.
    pub(crate) fn as_sign(
        &self,
        answer: bool,
        catalogue: &Catalogue,
        any: fn(&str, bool) -> Option<Text>,
    ) -> Text {
        let plain = |condition: &Self, answer: bool| {
            let Self::Compare(Operand::Quantity(name), comparison, Operand::Number(number)) =
                condition
            else {
                return None;
            };
            let quantity = catalogue.quantity(name)?;
            let (label, unit) = (&quantity.label, quantity.unit.clone().unwrap_or_default());
            let holds = |value: u32| comparison.holds(value.into(), *number);
            let asks_for_any = (1..=quantity.max as u32).all(|value| holds(value) != holds(0));
            if let Some(words) = any(name, holds(1) == answer).filter(|_| asks_for_any) {
                return Some(words);
            }
            if let Some((_, on_yes)) = condition.yes_or_no(catalogue) {
                let denial = || text!("「{label}」ではない", "not: {label}", label);
                return Some(if on_yes == answer { label.clone() } else { denial() });
            }
            let amount =
                Text::from_fn(|lang| format!("{} {}", json_number(*number), unit.get(lang)));
            let amount = Text { en: amount.en.trim_end().to_owned(), ..amount };
            Some(match if answer { *comparison } else { comparison.opposite() } {
                Comparison::Less if (*number, quantity.min) == (1.0, 0.0) && unit.en.is_empty() => {
                    text!("{label}が 0", "{label}: 0", label)
                }
                Comparison::AtLeast => {
                    text!("{label}が {amount}以上", "{label}: {amount} or more", label, amount)
                }
                Comparison::Less => {
                    text!("{label}が {amount}未満", "{label}: under {amount}", label, amount)
                }
                Comparison::More => {
                    text!("{label}が {amount}より多い", "{label}: over {amount}", label, amount)
                }
                Comparison::AtMost => {
                    text!("{label}が {amount}以下", "{label}: {amount} or less", label, amount)
                }
                Comparison::Equal => {
                    text!("{label}がちょうど {amount}", "{label}: exactly {amount}", label, amount)
                }
                Comparison::Unequal => {
                    text!("{label}が {amount}以外", "{label}: not {amount}", label, amount)
                }
            })
        };
        plain(self, answer).unwrap_or_else(|| {
            let words = self.with_comparisons(catalogue, &|part| match part {
                Self::Not { not } => plain(not, false),
                _ => plain(part, true),
            });
            if answer {
                text!("（{words}）", "({words})", words)
            } else {
                text!("「{words}」ではない", "not: {words}", words)
            }
        })
    }

    /// The question with its value after each quantity, and what each `ever` remembers.
    pub(crate) fn with_values(&self, catalogue: &Catalogue, facts: Facts) -> Text {
        let measure = facts.measure;
        let answered = |comparison: &Self| {
            if let Self::Ever { .. } = comparison {
                let words = comparison.in_words(catalogue);
                return Some(match comparison.holds(facts) {
                    true => text!("{words}（もうなった）", "{words} (it has)", words),
                    false => text!("{words}（まだ）", "{words} (not yet)", words),
                });
            }
            let (name, question, answer) = comparison.as_question(catalogue)?;
            let now = yes_or_no(measure(name) > 0.0);
            // A Japanese question is a statement but for its mark.
            let denial = if answer == yes_or_no(true) { "" } else { "、ではない" };
            let truth = if comparison.holds(facts) { "そのとおり" } else { "違う" };
            Some(Text {
                ja: format!("{}{denial}（いまは{truth}）", question.ja),
                en: format!("{}? (now {}, wanted {})", question.en, now.en, answer.en),
            })
        };
        self.phrase(&answered, &|name| {
            let (label, value) = (label(catalogue, name), measure(name));
            text!("{label}（いま {value}）", "{label} (now {value})", label)
        })
    }

    fn phrase(
        &self,
        reworded: &dyn Fn(&Self) -> Option<Text>,
        quantity: &dyn Fn(&str) -> Text,
    ) -> Text {
        if let Some(words) = reworded(self) {
            return words;
        }
        let operand = |operand: &Operand| match operand {
            Operand::Quantity(name) => quantity(name),
            Operand::Number(number) => Text::same(json_number(*number).to_string()),
        };
        let joined = |parts: &[Condition], separator: Text| {
            let phrases = parts.iter().map(|part| match (part, part.phrase(reworded, quantity)) {
                (Self::All { .. } | Self::Any { .. }, inner) => {
                    text!("（{inner}）", "({inner})", inner)
                }
                (_, plain) => plain,
            });
            Text::join(&phrases.collect::<Vec<_>>(), &separator)
        };
        match self {
            Self::Compare(left, comparison, right) => {
                let (left, sign, right) = (operand(left), comparison.sign(), operand(right));
                text!("{left} {sign} {right}", "{left} {sign} {right}", left, right)
            }
            Self::All { all } if all.is_empty() => text!("いつでも", "always"),
            Self::Any { any } if any.is_empty() => text!("決して成り立たない", "never"),
            Self::All { all } => joined(all, text!(" かつ ", " and ")),
            Self::Any { any } => joined(any, text!(" または ", " or ")),
            Self::Not { not } => {
                let inner = not.phrase(reworded, quantity);
                text!("（{inner}）ではない", "not ({inner})", inner)
            }
            Self::Ever { ever } => {
                let inner = ever.phrase(reworded, quantity);
                text!("一度でも（{inner}）になった", "ever ({inner})", inner)
            }
        }
    }
}

fn yes_or_no(answer: bool) -> Text {
    if answer { text!("はい", "yes") } else { text!("いいえ", "no") }
}

fn label(catalogue: &Catalogue, name: &str) -> Text {
    catalogue.quantity(name).map_or_else(|| Text::same(name), |quantity| quantity.label.clone())
}
