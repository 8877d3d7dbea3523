//! A priority list in the compact form that a search breeds, which is also how a driver says it.

use crate::base::scramble;
use crate::language::Comparison;

/// A block of the catalogue, with each argument in thousandths or as the index of its option.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Action {
    pub block: usize,
    pub args: Vec<i64>,
    pub sticks: bool,
}

/// A quantity of the catalogue, compared with a number in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Question {
    pub quantity: usize,
    pub comparison: Comparison,
    pub number: i64,
    /// Whether it asks if that has ever been so.
    pub ever: bool,
}

/// Actions to try when all of some questions hold. Without a question or a limit there is just one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rule {
    pub questions: Vec<Question>,
    pub actions: Vec<Action>,
    /// How often they may be carried out, if that is limited.
    pub times: Option<u16>,
}

/// Rules, the highest priority first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rules(pub Vec<Rule>);

impl Rules {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.0.iter().flat_map(|rule| &rule.actions)
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.0.iter().flat_map(|rule| &rule.questions)
    }

    /// How many blocks it has.
    pub fn size(&self) -> usize {
        let around = |rule: &Rule| rule.questions.len().min(1) + usize::from(rule.times.is_some());
        self.0.iter().map(|rule| rule.actions.len() + around(rule)).sum()
    }

    /// Takes out what cannot matter in any match, so that equal lists mostly look equal.
    pub fn tidy(&mut self, is_always_doable: impl Fn(&Action) -> bool) {
        let mut kept: Vec<Rule> = Vec::with_capacity(self.0.len());
        for Rule { mut questions, actions, times } in self.0.drain(..) {
            questions.dedup();
            let before = kept.len();
            for action in actions {
                // A rule above is tried whenever this one is, if it has no limit and asks no more.
                let asks_less =
                    |rule: &Rule| rule.questions.iter().all(|it| questions.contains(it));
                let hides = |it: &Action| {
                    (it.block, &it.args) == (action.block, &action.args) || is_always_doable(it)
                };
                let mut above = kept.iter().filter(|it| it.times.is_none() && asks_less(it));
                if above.any(|rule| rule.actions.iter().any(hides)) {
                    continue;
                }
                let joins_last = match (times, kept.last()) {
                    (None, Some(last @ Rule { times: None, .. })) => {
                        !questions.is_empty() && last.questions == questions
                    }
                    _ => times.is_some() && kept.len() > before,
                };
                match kept.last_mut().filter(|_| joins_last) {
                    Some(last) => last.actions.push(action),
                    None => kept.push(Rule {
                        questions: questions.clone(),
                        actions: vec![action],
                        times,
                    }),
                }
            }
        }
        self.0 = kept;
    }

    /// A hash that is the same on every platform.
    pub fn key(&self) -> u64 {
        self.0.iter().fold(0, |key, Rule { questions, actions, times }| {
            let asked = questions.iter().flat_map(|it| {
                [it.quantity as i64, it.comparison as i64, it.number, it.ever.into()]
            });
            let done = actions.iter().flat_map(|it| {
                [it.block as i64, it.sticks.into()].into_iter().chain(it.args.iter().copied())
            });
            key_of(!key_of(key, asked.chain(times.map(i64::from))), done)
        })
    }

    /// Every list that has one rule, question, action or thing to remember less.
    pub fn cuts(&self) -> Vec<Self> {
        let mut cuts = Vec::new();
        for (at, rule) in self.0.iter().enumerate() {
            cuts.push(self.with(|cut| drop(cut.0.remove(at))));
            cuts.extend(
                (0..rule.questions.len())
                    .map(|it| self.with(|cut| _ = cut.0[at].questions.remove(it))),
            );
            let several = (0..rule.actions.len()).filter(|_| rule.actions.len() > 1);
            cuts.extend(several.map(|it| self.with(|cut| drop(cut.0[at].actions.remove(it)))));
            cuts.extend(rule.times.map(|_| self.with(|cut| cut.0[at].times = None)));
            let evers = (0..rule.questions.len()).filter(|&it| rule.questions[it].ever);
            cuts.extend(evers.map(|it| self.with(|cut| cut.0[at].questions[it].ever = false)));
            let stuck = (0..rule.actions.len()).filter(|&it| rule.actions[it].sticks);
            cuts.extend(stuck.map(|it| self.with(|cut| cut.0[at].actions[it].sticks = false)));
        }
        cuts
    }

    /// Each action's rule, and its place there.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let rules = self.0.iter().enumerate();
        rules.flat_map(|(at, rule)| (0..rule.actions.len()).map(move |place| (at, place))).collect()
    }

    /// A copy that `change` has been made to.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }
}

/// `key` with `numbers` mixed in.
pub(super) fn key_of(key: u64, numbers: impl Iterator<Item = i64>) -> u64 {
    numbers.fold(scramble(key), |key, number| scramble(key ^ number as u64))
}
