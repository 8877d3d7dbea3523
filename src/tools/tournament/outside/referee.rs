//! Keeps the position and the clocks of a game with an outside engine, and checks every move.

use super::conversation::Conversation;
use super::limit::Limit;
use super::{Conditions, EngineOption, Wire};
use crate::base::{Millis, Problems, Purpose, Seed, Side};
use crate::files::{RulesFile, Strategy};
use crate::games::board;
use crate::language::catalogue::{Values, in_full};
use crate::play::seat::{Seat, Seating};
use crate::play::{Fault, Transcript};
use crate::tools::tournament::{Fixture, Played, TournamentPlan};

/// The rule option by which a catalogue declares the board games' times.
const CLOCK_RULE: &str = "clock";

/// Plays those fixtures of a plan that have an outside engine in them.
pub struct Referee {
    /// Each entrant's strategy; none for an engine.
    strategies: Vec<Option<Strategy>>,
    /// A strategy without blocks, whose seat keeps the position and moves by lot.
    idle: Strategy,
    seating: &'static Seating,
    takes_turns: bool,
    /// With every default spelled out.
    rules: Values,
    limit: Limit,
    conditions: Conditions,
    /// For each of the first entrants.
    options: Vec<Vec<EngineOption>>,
}

/// One side of a game.
enum Contestant<'a> {
    /// It thinks on the simulated clock, as in any other match.
    Strategy(Box<dyn Seat>),
    Engine(Conversation<'a>),
}

/// One game in progress.
struct RefereedGame<'a> {
    position: Box<dyn Seat>,
    contestants: [Contestant<'a>; 2],
    limit: Limit,
    /// As red sees them.
    moves: Vec<String>,
    /// By each move of a game of turns.
    spent: Vec<Millis>,
}

type Faults = [Option<Fault>; 2];

impl Referee {
    /// The referee of `plan`. Refused if its game has no engines, or its rules are another's.
    pub fn new(plan: &TournamentPlan, conditions: Conditions) -> Result<Self, Problems> {
        let (game, seating) = (plan.game, plan.game.seating()?);
        let idle = plan.stand_in("referee")?;
        plan.settings.setup([&idle; 2])?;
        let standard = RulesFile::standard(crate::files::Format::Rules, game);
        let chosen = plan.settings.rules.as_ref().unwrap_or(&standard);
        let rules = in_full(chosen.params(), chosen.values());
        let times =
            rules.contains_key(CLOCK_RULE).then(|| board::Rules::from_values(rules.clone()));
        let limit = match times {
            Some(board::Rules { clock: Some(clock), .. }) => Limit::Clocks([clock; 2]),
            Some(times) => Limit::Each(times.move_time),
            None => Limit::Each(conditions.move_time),
        };
        let strategies = plan.entrants.iter().map(|entrant| entrant.strategy().cloned()).collect();
        let takes_turns = game.catalogue().takes_turns;
        Ok(Self {
            strategies,
            idle,
            seating,
            takes_turns,
            rules,
            limit,
            conditions,
            options: Vec::new(),
        })
    }

    /// With the options that the engines are sent, in the order of the entrants.
    pub fn with_options(self, options: Vec<Vec<EngineOption>>) -> Self {
        Self { options, ..self }
    }

    /// The options for `entrant` that the engine on `wire` does not list, if it shakes hands.
    pub fn unlisted_options(&self, entrant: usize, wire: &mut dyn Wire) -> Vec<&EngineOption> {
        let (mut engine, options) =
            (Conversation::new(wire, self.conditions), self.options_of(entrant));
        if options.is_empty() || engine.shake_hands().is_err() {
            return Vec::new();
        }
        options.iter().filter(|option| engine.spelling(&option.name).is_none()).collect()
    }

    /// Plays `fixture`. A side without a strategy plays over its wire, and has crashed if it has none.
    pub fn play(&self, fixture: &Fixture, wires: [Option<&mut dyn Wire>; 2]) -> Played {
        // Each side has its own seed, or two random players would throw the same hands.
        let seeds = Side::BOTH.map(|side| fixture.seed.dice(side, Purpose::Strategy).bits().into());
        let [red, blue] = wires;
        let [red, blue] = [(Side::Red, red), (Side::Blue, blue)].map(|(side, wire)| {
            match &self.strategies[fixture.players[side]] {
                Some(strategy) => Ok(Contestant::Strategy(self.seat(strategy, seeds[side]))),
                None => self.greet(wire.ok_or(Fault::Crash)?, fixture.players[side], seeds[side]),
            }
        });
        let contestants = match (red, blue) {
            (Ok(red), Ok(blue)) => [red, blue],
            (red, blue) => {
                let faults = [red.err(), blue.err()];
                return result(fixture, None, Transcript { faults, ..Transcript::default() });
            }
        };
        let position = self.seat(&self.idle, fixture.seed);
        let (moves, spent) = Default::default();
        let mut table = RefereedGame { position, contestants, limit: self.limit, moves, spent };
        if self.takes_turns {
            table.open(self.conditions.opening);
        }
        let (mut faults, opening) = (Faults::default(), table.moves.len() as u32);
        while table.position.outcome().is_none() && faults == Faults::default() {
            faults = if self.takes_turns { table.take_turn() } else { table.play_round() };
        }
        let (moves, spent_ms) = (table.moves.join(" "), table.spent);
        let outside = Transcript { moves, faults: faults.clone(), spent_ms, opening };
        let played = result(fixture, table.position.outcome(), outside);
        for (side, contestant) in Side::BOTH.into_iter().zip(&mut table.contestants) {
            if let (Contestant::Engine(engine), None | Some(Fault::Resignation)) =
                (contestant, &faults[side])
            {
                engine.end(Some(played.points(side)).filter(|&it| it != 1).map(|it| it > 1));
            }
        }
        played
    }

    fn options_of(&self, entrant: usize) -> &[EngineOption] {
        self.options.get(entrant).map_or(&[], Vec::as_slice)
    }

    fn seat(&self, strategy: &Strategy, seed: Seed) -> Box<dyn Seat> {
        let mut seat = (self.seating.seat)(strategy.blocks());
        seat.set_rules(&self.rules);
        seat.begin(seed);
        seat
    }

    /// Tells an engine its seed, and the rules that are numbers. How it shares out its time is its own affair.
    fn greet<'a>(
        &self,
        wire: &'a mut dyn Wire,
        entrant: usize,
        seed: Seed,
    ) -> Result<Contestant<'a>, Fault> {
        let rules = self.rules.iter().filter(|(_, value)| value.is_number());
        let known = (self.seating.seat)(self.idle.blocks()).options();
        let rules = rules.filter(|(name, _)| known.contains(&name.as_str()));
        let rules = rules.map(|(name, value)| (name.as_str(), value.to_string()));
        let options: Vec<_> = rules.chain([("seed", seed.to_string())]).collect();
        let mut conversation = Conversation::new(wire, self.conditions);
        conversation.begin(&options, self.options_of(entrant))?;
        Ok(Contestant::Engine(conversation))
    }
}

impl RefereedGame<'_> {
    /// Makes up to `count` moves by lot, but none that ends the game.
    fn open(&mut self, count: u32) {
        for _ in 0..count {
            let (side, (choice, _)) = (self.position.mover(), self.position.decide(None));
            self.make(self.position.move_name(choice));
            if self.position.outcome().is_some() {
                self.position.undo();
                self.moves.pop();
                return;
            }
            self.charge(side, Millis::ZERO);
        }
    }

    fn charge(&mut self, side: Side, spent: Millis) {
        self.limit.charge(side, spent);
        self.spent.push(spent);
    }

    fn take_turn(&mut self) -> Faults {
        let (side, mut faults) = (self.position.mover(), Faults::default());
        match &mut self.contestants[side] {
            Contestant::Strategy(seat) => {
                seat.set_position(None, &self.moves).expect("legal moves")
            }
            Contestant::Engine(engine) if self.moves.is_empty() => engine.tell("position startpos"),
            Contestant::Engine(engine) => {
                engine.tell(&format!("position startpos moves {}", self.moves.join(" ")));
            }
        }
        match self.ask(side) {
            Ok((word, spent)) => {
                self.charge(side, spent);
                self.make(word);
            }
            Err(fault) => faults[side] = Some(fault),
        }
        faults
    }

    /// Both choose before either is told anything. A round is written with one's own choice first.
    fn play_round(&mut self) -> Faults {
        let words = match Side::BOTH.map(|side| self.ask(side)) {
            [Ok((red, _)), Ok((blue, _))] => [red, blue],
            answers => return answers.map(Result::err),
        };
        for side in Side::BOTH {
            let round = format!("{}{}", words[side], words[side.foe()]);
            match &mut self.contestants[side] {
                Contestant::Strategy(seat) => seat.play(&[round]).expect("a legal round"),
                Contestant::Engine(engine) => engine.tell(&format!("do {round}")),
            }
        }
        self.make(words.concat());
        Faults::default()
    }

    /// The move of `side`, in time, legal, and spelled as every engine knows it, with its time.
    fn ask(&mut self, side: Side) -> Result<(String, Millis), Fault> {
        let (choice, spent) = match &mut self.contestants[side] {
            Contestant::Strategy(seat) => {
                let (choice, spent) = seat.decide(self.limit.clocks());
                if self.limit.clocks().is_some() && spent > self.limit.available(side) {
                    return Err(Fault::Time);
                }
                (choice, spent)
            }
            Contestant::Engine(engine) => {
                let (word, spent) = engine.ask(self.limit, side)?;
                (self.position.read_move(&word).ok_or(Fault::Illegal(word))?, spent)
            }
        };
        Ok((self.position.move_name(choice), spent))
    }

    fn make(&mut self, word: String) {
        self.position.play(std::slice::from_ref(&word)).expect("a move that has been checked");
        self.moves.push(word);
    }
}

/// The result by `outcome` if the game was played to its end, and else by its faults.
fn result(fixture: &Fixture, outcome: Option<crate::play::Outcome>, outside: Transcript) -> Played {
    let (winner, score) = outcome.map_or(outside.forfeit(), |it| (it.winner, it.score));
    Played {
        number: fixture.number,
        winner: winner.into(),
        score,
        course: Played::course_of(&outside.moves),
        outside: Some(Box::new(outside)),
    }
}
