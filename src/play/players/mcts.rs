//! Monte Carlo tree search, led by random playouts or by any other [`Guide`].

use super::{Basis, Budget, MOST_MOVES, Move, Moves, Opinion, Thought, TurnGame, Verdict};
use crate::base::Dice;

/// The tree stops growing at 2^21 nodes of 24 bytes; simulations go on from its leaves.
const MOST_NODES: usize = 1 << 21;
/// What one ply of a limit on depth is worth.
const SIMULATIONS_PER_PLY: u32 = 1000;
/// How often a search asks whether it has had its time.
const SIMULATIONS_PER_LOOK: u32 = 16;
/// Progress is reported at every doubling from here.
const FIRST_REPORT: u32 = 1024;

/// What tells MCTS how good a leaf is and which moves to try.
///
/// A simulation follows the move with the highest `mean + curiosity(parent) * novelty(child)`.
pub trait Guide<G> {
    /// How many simulations end at a leaf before the one that gives it children.
    const PATIENCE: u32;
    /// Whether the search leaves out unsafe moves, and passes certain results up the tree.
    const PROVES: bool;

    /// An unfinished position's value for the side to move, from -1 to 1, and its cost in nodes.
    fn value(&mut self, position: &G, dice: &mut Dice) -> (f32, u32);

    /// How promising each move is. Asked just before the position's value.
    fn priors(&mut self, _position: &G) -> [f32; MOST_MOVES] {
        [1.0; MOST_MOVES]
    }

    /// What each move is taken to be worth until it is tried. Asked just after its prior.
    fn first_guesses(&self) -> [f32; MOST_MOVES] {
        [0.0; MOST_MOVES]
    }

    /// Whether it can afford no further simulation.
    fn is_spent(&self) -> bool {
        false
    }

    /// How much a position with so many visits wants to try something new.
    fn curiosity(&self, visits: u32) -> f32;

    /// How new a move with this prior and so many visits is.
    fn novelty(&self, prior: f32, visits: u32) -> f32;
}

/// UCT: one uniformly random playout a leaf, and UCB1 in the tree.
pub struct Playouts;

impl<G: TurnGame> Guide<G> for Playouts {
    const PATIENCE: u32 = 1;
    const PROVES: bool = true;

    #[inline]
    fn value(&mut self, position: &G, dice: &mut Dice) -> (f32, u32) {
        let end = position.played_out(dice);
        let moves = end.ply() - position.ply();
        let for_the_last_mover = f32::from(u8::from(end.is_lost()));
        (if moves % 2 == 1 { for_the_last_mover } else { -for_the_last_mover }, moves)
    }

    #[inline]
    fn curiosity(&self, visits: u32) -> f32 {
        // Read as an integer, a float is its own logarithm to within 0.09, on every platform.
        let log2 = ((visits + 1) as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0;
        (2.0 * std::f32::consts::LN_2 * log2).sqrt()
    }

    #[inline]
    fn novelty(&self, _prior: f32, visits: u32) -> f32 {
        const UNTRIED: f32 = 1e3;
        if visits == 0 { UNTRIED } else { 1.0 / (visits as f32).sqrt() }
    }
}

/// A position in the tree. Values are for the side that moved into it.
#[derive(Clone, Copy, Default)]
struct Node {
    mean: f32,
    novelty: f32,
    prior: f32,
    visits: u32,
    first_child: u32,
    children: u8,
    choice: Move,
    proof: Option<Verdict>,
}

/// The search, with memory that is reused but carries nothing from one search to the next.
#[derive(Default)]
pub struct Mcts {
    /// The root is first, and a node's children lie side by side.
    nodes: Vec<Node>,
}

impl Mcts {
    /// Simulates from an unfinished position until `simulations`, the budget's end or a proof.
    pub fn search<G: TurnGame, U: Guide<G>>(
        &mut self,
        position: &G,
        simulations: u32,
        guide: &mut U,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Opinion {
        let by_depth = budget.limits().depth.map(|plies| plies.saturating_mul(SIMULATIONS_PER_PLY));
        let most = simulations.min(by_depth.unwrap_or(u32::MAX)).min(u32::MAX - 1);
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.expand(0, position, guide);
        while self.nodes[0].proof.is_none() {
            let cost = self.simulate(*position, guide, dice);
            let done = self.nodes[0].visits;
            if !budget.spend(cost.into()) || done >= most || guide.is_spent() {
                break;
            }
            if done.is_multiple_of(SIMULATIONS_PER_LOOK) && self.may_rest(budget) {
                break;
            }
            if done >= FIRST_REPORT && done.is_power_of_two() {
                budget.report(&self.opinion(position));
            }
        }
        let opinion = self.opinion(position);
        budget.report(&opinion);
        opinion
    }

    /// How many simulations of the last search began with each move.
    pub fn visits(&self) -> [u32; MOST_MOVES] {
        std::array::from_fn(|choice| self.child(choice as Move).map_or(0, |child| child.visits))
    }

    /// Runs one simulation, and gives its cost in nodes.
    fn simulate<G: TurnGame, U: Guide<G>>(
        &mut self,
        mut position: G,
        guide: &mut U,
        dice: &mut Dice,
    ) -> u32 {
        let mut path = [0; 65];
        let (mut depth, mut at) = (0, 0);
        while self.nodes[at].children > 0 && self.nodes[at].proof.is_none() {
            at = self.most_urgent_child(at, guide.curiosity(self.nodes[at].visits));
            position = position.after(self.nodes[at].choice);
            depth += 1;
            path[depth] = at as u32;
        }

        if let Some(verdict) = position.verdict() {
            self.nodes[at].proof = Some(verdict.reversed());
        }
        let leaf = self.nodes[at];
        if leaf.proof.is_none() && leaf.visits >= U::PATIENCE && self.nodes.len() < MOST_NODES {
            self.expand(at, &position, guide);
        }
        let (for_the_mover, cost) = match self.nodes[at].proof {
            Some(proof) => (f32::from(proof.reversed() as i8), 0),
            None => guide.value(&position, dice),
        };

        let (mut value, mut proven) = (-for_the_mover, U::PROVES && self.nodes[at].proof.is_some());
        for &index in path[..=depth].iter().rev() {
            let index = index as usize;
            if proven && index != at {
                self.nodes[index].proof = self.proof_from_children(index);
                proven = self.nodes[index].proof.is_some();
            }
            let node = &mut self.nodes[index];
            node.visits += 1;
            node.mean += (value - node.mean) / node.visits as f32;
            node.novelty = guide.novelty(node.prior, node.visits);
            if proven && node.proof == Some(Verdict::Loss) {
                node.mean = f32::MIN;
            }
            value = -value;
        }
        depth as u32 + cost
    }

    #[inline]
    fn most_urgent_child(&self, parent: usize, curiosity: f32) -> usize {
        let (mut highest, mut best) = (f32::NEG_INFINITY, 0);
        for (index, child) in self.children(parent).iter().enumerate() {
            let urgency = child.mean + curiosity * child.novelty;
            if urgency > highest {
                (highest, best) = (urgency, index);
            }
        }
        self.nodes[parent].first_child as usize + best
    }

    fn expand<G: TurnGame, U: Guide<G>>(&mut self, at: usize, position: &G, guide: &mut U) {
        if U::PROVES && !position.winning().is_empty() {
            self.nodes[at].proof = Some(Verdict::Loss);
            return;
        }
        let moves = if U::PROVES { position.safe() } else { position.legal() };
        let (priors, first_child) = (guide.priors(position), self.nodes.len() as u32);
        let guesses = guide.first_guesses();
        for &choice in G::ORDER.iter().filter(|&&choice| moves.contains(choice)) {
            let prior = priors[usize::from(choice)];
            self.nodes.push(Node {
                mean: guesses[usize::from(choice)],
                novelty: guide.novelty(prior, 0),
                prior,
                choice,
                ..Node::default()
            });
        }
        let node = &mut self.nodes[at];
        (node.first_child, node.children) = (first_child, moves.len() as u8);
        node.proof = moves.is_empty().then_some(Verdict::Win);
    }

    fn proof_from_children(&self, parent: usize) -> Option<Verdict> {
        let proofs = || self.children(parent).iter().map(|child| child.proof);
        let best = proofs().max()??;
        (best == Verdict::Win || proofs().all(|proof| proof.is_some())).then(|| best.reversed())
    }

    /// Whether the choice is forced, or its time is up and the most tried move also looks best.
    fn may_rest(&self, budget: &Budget) -> bool {
        let open = || self.children(0).iter().filter(|child| child.proof != Some(Verdict::Loss));
        let settled = || {
            let most_tried = open().max_by_key(|child| child.visits);
            most_tried.is_some_and(|best| open().all(|child| child.mean <= best.mean))
        };
        budget.is_thrifty() && open().count() == 1 || budget.is_past_target() && settled()
    }

    fn opinion<G: TurnGame>(&self, position: &G) -> Opinion {
        let (legal, basis) = (position.legal(), Basis::Simulations(self.nodes[0].visits));
        let winning = position.winning();
        if self.nodes[0].children == 0 && !winning.is_empty() {
            return Opinion::new(winning, basis, winning, |_| Some(Thought::Wins(Some(1))));
        }
        let best: Moves = legal.best_by(|choice| {
            self.child(choice).map(|child| (child.proof.unwrap_or(Verdict::Draw), child.visits))
        });
        Opinion::new(best, basis, legal, |choice| match self.child(choice) {
            None => Some(Thought::Loses(Some(1))),
            Some(child) => match child.proof {
                Some(Verdict::Win) => Some(Thought::Wins(None)),
                Some(Verdict::Draw) => Some(Thought::Draws),
                Some(Verdict::Loss) => Some(Thought::Loses(None)),
                None => {
                    (child.visits > 0).then_some(Thought::Chance((child.mean * 50.0 + 50.5) as u8))
                }
            },
        })
    }

    fn child(&self, choice: Move) -> Option<&Node> {
        self.children(0).iter().find(|child| child.choice == choice)
    }

    #[inline]
    fn children(&self, parent: usize) -> &[Node] {
        let Some(node) = self.nodes.get(parent) else { return &[] };
        &self.nodes[node.first_child as usize..][..node.children.into()]
    }
}
