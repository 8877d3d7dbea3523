//! Blocks and conditions as sentences.

use super::{Block, Body, Call, Condition, Operand};
use crate::catalogue::Catalogue;
use crate::document::json_number;
use crate::{Text, text};

impl Block {
    /// The action's sentence, or the first line of the `if`.
    pub fn in_words(&self, catalogue: &Catalogue) -> Text {
        match &self.body {
            Body::Do(call) => call.in_words(catalogue),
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
        let Some(spec) = catalogue.block(&self.name) else { return Text::same(&self.name) };
        let filled = spec.args.iter().fold(spec.sentence.clone(), |sentence, param| {
            let (slot, value) =
                (format!("{{{}}}", param.name), param.words_for(&param.value_in(&self.args)));
            Text::from_fn(|lang| sentence.get(lang).replace(&slot, value.get(lang)))
        });
        Text::from_fn(|lang| closed_up(filled.get(lang)))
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
        self.with_comparisons(catalogue, &|_| None)
    }

    /// The question in words, where `reworded` may give a comparison other words.
    pub(super) fn with_comparisons(
        &self,
        catalogue: &Catalogue,
        reworded: &dyn Fn(&Self) -> Option<Text>,
    ) -> Text {
        self.phrase(reworded, &|name| label(catalogue, name))
    }

    /// The question with the value that `measure` gives after each quantity.
    pub fn with_values(&self, catalogue: &Catalogue, measure: &dyn Fn(&str) -> f64) -> Text {
        self.phrase(&|_| None, &|name| {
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
        }
    }
}

fn label(catalogue: &Catalogue, name: &str) -> Text {
    catalogue.quantity(name).map_or_else(|| Text::same(name), |quantity| quantity.label.clone())
}
