//! New actions and questions for a list of rules.

use super::mutation::Trees;
use super::rules::{Action, Question, Rules};
use super::scale::Scale;
use crate::base::Dice;
use crate::language::Comparison;
use crate::language::catalogue::Kind;

impl Trees {
    /// A combination's actions, or one or two others.
    pub fn actions(&self, rules: &Rules, dice: &mut Dice) -> Vec<Action> {
        match any(&self.vocabulary.phrases, dice) {
            Some(phrase) if dice.chance(0.2) => phrase.actions.clone(),
            _ => (0..1 + u32::from(dice.chance(0.25))).map(|_| self.action(rules, dice)).collect(),
        }
    }

    /// An action that is in use, or else a new one; often with other arguments.
    pub fn action(&self, rules: &Rules, dice: &mut Dice) -> Action {
        let used = any(self.model(rules, dice).actions(), dice).filter(|_| dice.chance(0.4));
        let new = || self.vocabulary.plain_action(*dice.pick(&self.vocabulary.usable));
        let mut action = used.cloned().unwrap_or_else(new);
        while dice.chance(0.5) {
            action = self.varied(action, dice);
        }
        action
    }

    pub fn varied(&self, mut action: Action, dice: &mut Dice) -> Action {
        let params = &self.vocabulary.catalogue.blocks[action.block].args;
        let Some((param, gene)) = any(params.iter().zip(&mut action.args), dice) else {
            return action;
        };
        if let Some(scale) = Scale::of_param(param) {
            *gene = scale.nudge(*gene, dice);
        } else if let Kind::Choice { options, .. } | Kind::Model { options, .. } = &param.kind {
            *gene = (*gene + 1 + below(options.len() - 1, dice) as i64) % options.len() as i64;
        }
        self.vocabulary.mended(action)
    }

    /// A question about a quantity that is in use, or else about any.
    pub fn question(&self, rules: &Rules, dice: &mut Dice) -> Question {
        let asked = self.model(rules, dice).questions();
        let suggested = self.vocabulary.phrases.iter().flat_map(|phrase| &phrase.questions);
        let quantity = match any(asked.chain(suggested), dice) {
            Some(known) if dice.chance(0.3) => known.quantity,
            _ => below(self.vocabulary.catalogue.quantities.len(), dice),
        };
        let comparison = *dice.pick(&[Comparison::AtLeast, Comparison::Less]);
        let mut question = Question { quantity, comparison, number: 0, ever: false };
        let scale = self.scale(&question);
        if scale.is_short() && scale.min < scale.max && dice.chance(0.12) {
            question.comparison = Comparison::Equal;
        }
        // Whether there is any at all is the commonest thing to ask of a count.
        let is_least = scale.is_short() && dice.chance(0.25);
        question.number = if is_least { scale.min } else { scale.draw(dice) };
        question
    }

    pub fn scale(&self, question: &Question) -> Scale {
        let quantity = &self.vocabulary.catalogue.quantities[question.quantity];
        Scale::of_threshold(quantity, question.comparison)
    }

    /// The list itself or a donor, to copy from.
    fn model<'a>(&'a self, rules: &'a Rules, dice: &mut Dice) -> &'a Rules {
        any(&self.donors, dice).filter(|_| dice.chance(0.5)).unwrap_or(rules)
    }
}

/// One of `items`, if there is any.
pub(super) fn any<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Option<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(below(items.len(), dice)))
}

pub(super) fn below(bound: usize, dice: &mut Dice) -> usize {
    dice.below(bound as u32) as usize
}
