//! A tournament in progress.

use crate::tools::work::{Progress, Work};
use std::collections::BTreeMap;

use super::batches::Batches;
use super::draw::Draw;
use super::report::title_chances;
use super::sequence::Sequence;
use super::storing::Terms;
use super::{
    Bracket, Entrant, EntrantKind, Fixture, Format, Game, Played, Test, TournamentPlan,
    TournamentReport,
};
use crate::base::Problems;
use crate::files::MatchRequest;
use crate::text;
use crate::tools::ratings::{
    Fingerprint, LOG_HEADER, Ladder, Player, Players, RankedBy, Rated, Trail, games_leading_to,
};

/// Hands out games, and counts their results in a fixed order, whichever comes in first.
pub struct Tournament {
    plan: TournamentPlan,
    draw: Draw,
    /// The number of the next fixture to hand out.
    next: usize,
    played: Vec<Played>,
    /// Results that wait for one with a lower number.
    early: BTreeMap<usize, Played>,
    ladder: Ladder,
    rated: Vec<Rated>,
    terms: Terms,
    sequence: Option<Sequence>,
    pub(super) batches: Batches,
}

impl Tournament {
    /// The tournament of `plan`, not yet begun.
    pub fn new(plan: TournamentPlan) -> Result<Self, Problems> {
        plan.admit()?;
        let (mut draw, ladder) = (Draw::new(&plan), ladder(&plan));
        draw.go_on(&plan, &[], &ladder);
        let (played, early, rated) = Default::default();
        let sequence = match plan.format {
            Format::Sprt { test, .. } => Some(Sequence::new(test)),
            _ => None,
        };
        let terms = Terms::new(&plan, &[]);
        Ok(Self {
            plan,
            draw,
            next: 0,
            played,
            early,
            ladder,
            rated,
            terms,
            sequence,
            batches: Batches::default(),
        })
    }

    /// The tournament of `plan`, after the results that [`Tournament::played`] once gave.
    pub fn resume(
        plan: TournamentPlan,
        played: impl IntoIterator<Item = Played>,
    ) -> Result<Self, Problems> {
        let mut tournament = Self::new(plan)?;
        for (number, played) in played.into_iter().enumerate() {
            if played.number != number || tournament.is_over() {
                let game = number + 1;
                return Err(text!(
                    "保存された {game} 試合目の結果が、この大会と合いません",
                    "the saved result of game {game} does not fit this tournament"
                )
                .into());
            }
            tournament.enter_result(played);
        }
        Ok(tournament)
    }

    /// Up to `most` games that nobody has taken. There are none while they depend on those that are out.
    pub fn next_fixtures(&mut self, most: usize) -> Vec<Fixture> {
        let mut taken = Vec::new();
        self.next = self.next.max(self.played.len());
        while taken.len() < most && !self.is_over() {
            if self.next == self.draw.fixtures.all.len() {
                self.draw.go_on(&self.plan, &self.played, &self.ladder);
            }
            let Some(&fixture) = self.draw.fixtures.all.get(self.next) else { break };
            taken.extend((!self.early.contains_key(&self.next)).then_some(fixture));
            self.next += 1;
        }
        taken
    }

    /// Takes the result of a game. A second result, or one that comes after the end, is ignored.
    pub fn enter_result(&mut self, played: Played) {
        if (self.played.len()..self.draw.fixtures.all.len()).contains(&played.number) {
            self.early.entry(played.number).or_insert(played);
        }
        while !self.is_over()
            && let Some(played) = self.early.remove(&self.played.len())
        {
            self.count(played);
        }
    }

    /// Rates the games so far anew, with the entrants starting as `players`.
    ///
    /// It is for a tournament that is over: matching by rating would go another way when resumed.
    pub fn rate_from(&mut self, players: impl IntoIterator<Item = Player>) {
        self.plan.entrants.iter_mut().zip(players).for_each(|(it, player)| it.player = player);
        self.terms = Terms::new(&self.plan, &self.played);
        (self.ladder, self.rated) = self.rated_anew(&self.plan);
    }

    /// The entrants as `database` has them now.
    pub fn entrants_in(&self, database: &Players) -> Vec<Player> {
        self.plan.entrants.iter().map(|it| database.entrant(&it.player.name)).collect()
    }

    /// Adds to `database` those of the games so far that it lacks, rated from its present ratings.
    /// Gives how many those were.
    pub fn store_in(&self, database: &mut Players) -> u64 {
        let (mut plan, now) = (self.plan.clone(), self.entrants_in(database));
        let starts = self.plan.entrants.iter().map(|it| it.player.clone());
        let results = self.rated.iter().map(|game| (game.players, game.winner));
        let unmarked = games_leading_to(plan.method, starts, &now, results);
        let terms = Terms::new(&plan, &self.played);
        for ((index, entrant), player) in plan.entrants.iter_mut().enumerate().zip(now) {
            entrant.player = player;
            terms.mark(index, &mut entrant.player, unmarked);
        }
        let (ladder, rated) = self.rated_anew(&plan);
        let mut players = ladder.final_players();
        players.iter_mut().enumerate().for_each(|(index, it)| terms.mark(index, it, rated.len()));
        let added = ladder.games() - ladder.repeated();
        if added > 0 {
            // Its game log must not be counted on top of it, whichever ratings that was written with.
            for games in [&self.rated, &rated] {
                let trail = trail(&players, games);
                trail.mark(&mut players[0]);
            }
        }
        database.store(players);
        added
    }

    /// Whether every game has been counted, or the test has ended.
    pub fn is_over(&self) -> bool {
        self.played.len() == self.draw.fixtures.all.len()
            || self.sequence.as_ref().is_some_and(Sequence::is_over)
    }

    /// Its plan.
    pub fn plan(&self) -> &TournamentPlan {
        &self.plan
    }

    /// How many games it has, without the replays of level ties. A test may end sooner.
    pub fn planned(&self) -> u64 {
        self.plan.format.games(self.plan.entrants.len(), self.plan.legs())
    }

    /// The results that have been counted, in order.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The ratings now. A player's index there is the entrant's.
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// How a sequential test stands.
    pub fn test(&self) -> Option<&Test> {
        self.sequence.as_ref().map(|sequence| &sequence.test)
    }

    /// How a cup went, if it is over.
    pub fn cup(&self, round: usize) -> Option<Bracket> {
        self.draw.brackets.get(round).cloned()
    }

    /// A game that has been counted.
    pub fn game(&self, number: usize) -> Option<Game> {
        let (played, rated) = (self.played.get(number)?.clone(), self.rated[number]);
        Some(Game { fixture: self.draw.fixtures.all[number], played, rated })
    }

    /// The games that have been counted, in order.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        (0..self.played.len()).filter_map(|number| self.game(number))
    }

    /// The match that opens a game's replay. Plain players have none, nor an engine before it has played.
    pub fn match_of(&self, number: usize) -> Option<MatchRequest> {
        let Fixture { players, stage, seed, .. } = *self.draw.fixtures.all.get(number)?;
        let transcript = self.played.get(number).and_then(|it| it.outside.as_deref().cloned());
        let [red, blue] = players.map(|index| match &self.plan.entrants[index] {
            Entrant { kind: EntrantKind::Engine(_), player } if transcript.is_some() => {
                self.plan.stand_in(&player.name).ok()
            }
            entrant => entrant.strategy().cloned(),
        });
        let settings = self.plan.settings_in(stage).ok()?;
        Some(MatchRequest { red: red?, blue: blue?, seed, settings, takeover: None, transcript })
    }

    /// The text of the game log.
    pub fn log(&self) -> String {
        let rows = self.rated.iter().map(|rated| self.ladder.log_row(rated));
        [LOG_HEADER.to_owned()].into_iter().chain(rows).collect()
    }

    /// What the games so far show.
    pub fn report(&self) -> TournamentReport {
        let Progress { done: games, planned, finished: over } = self.progress();
        TournamentReport {
            model: self.plan.settings.model(),
            games,
            planned,
            over,
            ratings: self.ladder.report(),
            bracket: self.cup(0),
            titles: title_chances(&self.draw.brackets, self.plan.entrants.len()),
            test: self.test().cloned(),
        }
    }

    /// The games so far, rated for the entrants of `plan`.
    fn rated_anew(&self, plan: &TournamentPlan) -> (Ladder, Vec<Rated>) {
        let (mut ladder, terms) = (ladder(plan), Terms::new(plan, &self.played));
        let games = self.rated.iter().zip(&self.played);
        let rated =
            games.map(|(it, played)| rate(&mut ladder, &terms, it.players, played)).collect();
        (ladder, rated)
    }

    fn count(&mut self, played: Played) {
        let players = self.draw.fixtures.all[played.number].players;
        self.rated.push(rate(&mut self.ladder, &self.terms, players, &played));
        if let Some(sequence) = &mut self.sequence
            && played.number % 2 == 1
        {
            sequence.count(&self.played[played.number - 1], &played);
        }
        self.played.push(played);
        if self.played.len() == self.draw.fixtures.all.len() {
            self.draw.go_on(&self.plan, &self.played, &self.ladder);
        }
    }
}

fn ladder(plan: &TournamentPlan) -> Ladder {
    let ranked_by = match plan.format {
        Format::RoundRobin { .. } => RankedBy::Points,
        _ => RankedBy::Rating,
    };
    let mut ladder = Ladder::new(plan.method).ranked_by(ranked_by);
    for entrant in &plan.entrants {
        ladder.enter(entrant.player.clone());
    }
    ladder
}

fn rate(ladder: &mut Ladder, terms: &Terms, players: [usize; 2], played: &Played) -> Rated {
    let rate = if terms.is_repeat(played.number, players) { Ladder::repeat } else { Ladder::play };
    rate(ladder, players, played.winner)
}

/// The trail of the log that is written of `games`.
fn trail(players: &[Player], games: &[Rated]) -> Trail {
    let names: Vec<_> = players.iter().map(Player::name_print).collect();
    let (mut trail, undated) = (Trail::new(), Fingerprint::default().then_words(""));
    for game in games {
        trail.add(game.players.map(|it| names[it]), game.winner, undated, game.before.map(Some));
    }
    trail
}
