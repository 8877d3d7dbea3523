//! The ways in which a list of rules is changed.

use super::climb::Breeder;
use super::parts::{any, below};
use super::rules::{Action, Question, Rule, Rules};
use super::vocabulary::Vocabulary;
use crate::base::Dice;
use crate::language::Block;

/// More questions in one `if` are hard to say.
const MOST_QUESTIONS: usize = 2;

/// The chance that a change comes with another, since some help only together.
const ONE_MORE: f64 = 0.25;

type Mutation = fn(&Trees, &mut Rules, &mut Dice) -> Option<()>;

/// Each way with how often it is tried. One that does not apply to a list gives `None`.
const MUTATIONS: [(u32, Mutation); 12] = [
    (15, Trees::change_argument),
    (12, Trees::move_threshold),
    (5, Trees::replace_question),
    (9, Trees::add_question),
    (10, Trees::insert_actions),
    (4, Trees::replace_action),
    (6, Trees::move_action),
    (6, Trees::move_rule),
    (7, Trees::cut),
    (16, Trees::add_rule),
    (14, Trees::graft),
    (5, Trees::remember),
];

/// Breeds strategies of a game.
pub(super) struct Trees {
    pub vocabulary: Vocabulary,
    pub max_blocks: usize,
    /// Other lists, whose parts may be borrowed.
    pub donors: Vec<Rules>,
}

impl Breeder for Trees {
    type Genome = Rules;

    fn adopt(&self, blocks: &[Block]) -> Option<Rules> {
        self.vocabulary.rules(blocks)
    }

    fn start(&self, dice: &mut Dice) -> Rules {
        (0..6).fold(Rules::default(), |rules, turn| {
            let grow = if turn < 4 { Self::insert_actions } else { Self::add_rule };
            let grown = self.vocabulary.tidied(rules.with(|rules| _ = grow(self, rules, dice)));
            if self.is_too_large(&grown) { rules } else { grown }
        })
    }

    fn child(&self, parent: &Rules, dice: &mut Dice) -> Option<Rules> {
        let mut rules = parent.clone();
        loop {
            let mut lot = dice.below(MUTATIONS.iter().map(|(weight, _)| weight).sum());
            let (_, mutate) = MUTATIONS
                .iter()
                .find(|(weight, _)| lot.checked_sub(*weight).map(|rest| lot = rest).is_none())?;
            mutate(self, &mut rules, dice)?;
            rules = self.vocabulary.tidied(rules);
            // A full list can still trade one part for another.
            if self.is_too_large(&rules) {
                self.cut(&mut rules, dice)?;
                rules = self.vocabulary.tidied(rules);
            }
            if !dice.chance(ONE_MORE) {
                return Some(rules).filter(|rules| !self.is_too_large(rules));
            }
        }
    }

    fn simpler(&self, rules: &Rules) -> Vec<Rules> {
        let mut simpler = rules.cuts();
        for ((at, place), action) in rules.places().into_iter().zip(rules.actions()) {
            let plain = self.vocabulary.plain_action(action.block);
            for arg in (0..plain.args.len()).filter(|&arg| plain.args[arg] != action.args[arg]) {
                let mut reset = action.clone();
                reset.args[arg] = plain.args[arg];
                let reset = self.vocabulary.mended(reset);
                simpler.push(rules.with(|rules| rules.0[at].actions[place] = reset));
            }
        }
        simpler.into_iter().map(|rules| self.vocabulary.tidied(rules)).collect()
    }

    fn is_too_large(&self, rules: &Rules) -> bool {
        self.vocabulary.head.len() + rules.size() > self.max_blocks
    }

    fn blocks(&self, rules: &Rules) -> Vec<Block> {
        self.vocabulary.blocks(rules)
    }

    fn bulk(&self, rules: &Rules) -> f64 {
        let further: usize = rules.0.iter().map(|it| it.questions.len().saturating_sub(1)).sum();
        let remembered = rules.questions().filter(|it| it.ever).count()
            + rules.actions().filter(|it| it.sticks).count();
        (rules.size() + remembered) as f64 + further as f64 / 2.0
    }

    fn key(&self, rules: &Rules) -> u64 {
        rules.key()
    }
}

impl Trees {
    fn change_argument(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let action = any(actions_of(rules).filter(|action| !action.args.is_empty()), dice)?;
        *action = self.varied(action.clone(), dice);
        Some(())
    }

    fn move_threshold(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let question = any_question(rules, dice)?;
        question.number = self.scale(question).nudge(question.number, dice);
        Some(())
    }

    fn replace_question(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let question = self.question(rules, dice);
        *any_question(rules, dice)? = question;
        Some(())
    }

    fn add_question(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let question = self.question(rules, dice);
        let roomy = rules.0.iter_mut().filter(|rule| rule.questions.len() < MOST_QUESTIONS);
        any(roomy, dice)?.questions.push(question);
        Some(())
    }

    fn insert_actions(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let actions = self.actions(rules, dice);
        insert(rules, actions, dice);
        Some(())
    }

    fn replace_action(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let action = self.action(rules, dice);
        *any(actions_of(rules), dice)? = action;
        Some(())
    }

    fn move_action(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let (at, place) = any(rules.places(), dice)?;
        let action = rules.0[at].actions.remove(place);
        insert(rules, vec![action], dice);
        Some(())
    }

    fn move_rule(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let rule = rules.0.remove(any(0..rules.0.len(), dice)?);
        rules.0.insert(below(rules.0.len() + 1, dice), rule);
        Some(())
    }

    fn cut(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let rule = any(&mut rules.0, dice)?;
        match below(rule.questions.len() + rule.actions.len() + 1, dice) {
            0 => rule.actions.clear(),
            lot if lot <= rule.actions.len() => drop(rule.actions.remove(lot - 1)),
            lot => _ = rule.questions.remove(lot - 1 - rule.actions.len()),
        }
        Some(())
    }

    fn add_rule(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let asking = self.vocabulary.phrases.iter().filter(|rule| !rule.questions.is_empty());
        let mut rule = match any(asking, dice) {
            Some(phrase) if dice.chance(0.15) => phrase.clone(),
            _ => Rule {
                questions: vec![self.question(rules, dice)],
                actions: self.actions(rules, dice),
                times: None,
            },
        };
        if rule.questions.len() < MOST_QUESTIONS && dice.chance(0.15) {
            rule.questions.push(self.question(rules, dice));
        }
        // The further down it stands, the less often it is reached.
        let at = below(rules.0.len() + 1, dice).min(below(rules.0.len() + 1, dice));
        rules.0.insert(at, rule);
        Some(())
    }

    /// Makes an action stick, a question ask "ever", or a rule run out; or undoes that.
    fn remember(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        match dice.below(3) {
            0 if self.vocabulary.catalogue.has_robots() => {
                any(actions_of(rules), dice)?.sticks ^= true
            }
            1 => any_question(rules, dice)?.ever ^= true,
            _ => any(&mut rules.0, dice)?.times = Some(*dice.pick(&[1, 1, 1, 2, 2, 3, 4, 6])),
        }
        Some(())
    }

    /// Borrows a rule or two of another list, about as far down as they stand there.
    fn graft(&self, rules: &mut Rules, dice: &mut Dice) -> Option<()> {
        let donor = &any(&self.donors, dice)?.0;
        let from = any(0..donor.len(), dice)?;
        let borrowed = donor[from..].iter().take(1 + usize::from(dice.chance(0.3))).cloned();
        let near = from * rules.0.len() / donor.len() + below(3, dice);
        let at = near.saturating_sub(1).min(rules.0.len());
        let replaced = usize::from(at < rules.0.len() && dice.chance(0.3));
        rules.0.splice(at..at + replaced, borrowed);
        Some(())
    }
}

/// Puts `actions` into a rule that asks something, or between two rules.
fn insert(rules: &mut Rules, actions: Vec<Action>, dice: &mut Dice) {
    match any(rules.0.iter_mut().filter(|rule| !rule.questions.is_empty()), dice) {
        Some(rule) if dice.chance(0.4) => {
            let gap = below(rule.actions.len() + 1, dice);
            rule.actions.splice(gap..gap, actions);
        }
        _ => rules.0.insert(below(rules.0.len() + 1, dice), Rule { actions, ..Rule::default() }),
    }
}

fn actions_of(rules: &mut Rules) -> impl Iterator<Item = &mut Action> {
    rules.0.iter_mut().flat_map(|rule| &mut rule.actions)
}

fn any_question<'a>(rules: &'a mut Rules, dice: &mut Dice) -> Option<&'a mut Question> {
    any(rules.0.iter_mut().flat_map(|rule| &mut rule.questions), dice)
}
