//! A game in progress: what can be asked of it and done to it.

pub(crate) mod adaptation;
mod ending;
mod turn;

use std::sync::Arc;

use game_basics::RulesVersion;

use crate::optional::items::{self, Holding};
use crate::optional::second_graph::Graphs;
use crate::optional::{adventurer, points, power_debuff, shop};
use crate::rules::warnings;
use crate::{
    Adventurer, Effect, Move, MoveError, Outcome, Rules, SetupError, SetupFault, State, Warning,
};

/// A game of Graphomic. Clones share the rules, and copy a few kilobytes at most.
///
/// ```
/// use graphomic::{Game, Move, MoveError, Rules};
///
/// let mut game = Game::new(Rules::default())?;
/// game.play(1, &Move::Pass)?;
/// assert_eq!(game.to_move(), [0, 2]);
/// assert_eq!(game.play(1, &Move::Pass), Err(MoveError::SeatHasPassed { seat: 1, phase: 1 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    version: RulesVersion,
    rules: Arc<Rules>,
    phase: u32,
    /// In seat order, the seat whose turn it is. Lower seats have been passed over.
    turn: usize,
    outcome: Option<Outcome>,
    pub(crate) graphs: Graphs,
    pub(crate) seats: Vec<Seat>,
    /// One for each of the rules' items, in the same order.
    pub(crate) holdings: Vec<Holding>,
}

#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub resigned: bool,
    pub points: i64,
    pub adventurer: Adventurer,
    pub this_phase: PhaseRecord,
}

/// What a seat has done since the phase began.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PhaseRecord {
    pub moves_used: usize,
    pub passed: bool,
    pub fired: bool,
    pub advanced: bool,
    pub weakened: bool,
}

impl Game {
    /// Starts a game under the latest version of the rules, unless they are out of range,
    /// contradictory or already won.
    pub fn new(rules: Rules) -> Result<Self, SetupError> {
        Self::with_version(RulesVersion::LATEST, rules)
    }

    /// As [`new`](Self::new), under the given version of the rules, to replay a stored game.
    ///
    /// ```
    /// use graphomic::{Game, Rules, RulesVersion};
    ///
    /// let game = Game::with_version(RulesVersion::V1, Rules::default())?;
    /// assert_eq!(game.version(), RulesVersion::V1);
    /// # Ok::<(), graphomic::SetupError>(())
    /// ```
    pub fn with_version(version: RulesVersion, mut rules: Rules) -> Result<Self, SetupError> {
        rules.validate()?;
        items::fill_defaults(&mut rules);
        let game = Self::opening(version, Arc::new(rules));
        match game.win() {
            None => Ok(game),
            Some(won) => Err(SetupFault::StartAlreadyWon { seat: won.winners[0] }.at("start")),
        }
    }

    fn opening(version: RulesVersion, rules: Arc<Rules>) -> Self {
        let seat = |home| Seat {
            resigned: false,
            points: 0,
            adventurer: Adventurer { at: home, gold: 0 },
            this_phase: PhaseRecord::default(),
        };
        Self {
            version,
            phase: 1,
            turn: 0,
            outcome: None,
            graphs: Graphs::starting(&rules),
            seats: (0..rules.players).map(seat).collect(),
            holdings: items::starting_holdings(&rules),
            rules,
        }
    }

    pub(crate) fn restarted(&self) -> Self {
        Self::opening(self.version, Arc::clone(&self.rules))
    }

    /// The version of the rules that the game is played under.
    pub fn version(&self) -> RulesVersion {
        self.version
    }

    /// The rules, with each item's `value` and `holder` filled in.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What makes the set-up degenerate, if anything. The answer does not change during play.
    pub fn warnings(&self) -> Vec<Warning> {
        warnings::of(self)
    }

    /// The number of seats, resigned ones included.
    pub fn players(&self) -> usize {
        self.seats.len()
    }

    /// The current phase, counted from 1; after the end, the last one played.
    pub fn phase(&self) -> u32 {
        self.phase
    }

    /// The seats that may act now, ascending. Empty exactly when the game is over.
    pub fn to_move(&self) -> Vec<usize> {
        (0..self.players()).filter(|&seat| self.may_act(seat)).collect()
    }

    /// Whether there is such a seat and it has resigned.
    pub fn has_resigned(&self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.resigned)
    }

    /// A snapshot to show to players.
    pub fn state(&self) -> State {
        State::of(self)
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Every move that the seat may play now; empty if it may not act.
    ///
    /// Tree firing is listed once per graph, with the best traversal. Any other valid traversal
    /// is legal too.
    pub fn legal_moves(&self, seat: usize) -> Vec<Move> {
        if !self.may_act(seat) {
            return Vec::new();
        }
        if power_debuff::is_owed(self, seat) {
            return power_debuff::legal_moves(self, seat).collect();
        }
        let mut moves = adaptation::legal_moves(self, seat);
        moves.extend(points::legal_moves(self, seat));
        moves.extend(adventurer::legal_moves(self, seat));
        moves.extend(items::legal_moves(self, seat));
        moves.extend(shop::legal_moves(self, seat));
        moves.push(Move::Pass);
        moves
    }

    /// What to play for a seat that is out of time: an owed weakening, on the edge with the
    /// lowest graph and target, or else a pass. `None` if the seat may not act.
    pub fn default_move(&self, seat: usize) -> Option<Move> {
        if !self.may_act(seat) {
            None
        } else if power_debuff::is_owed(self, seat) {
            power_debuff::legal_moves(self, seat).next()
        } else {
            Some(Move::Pass)
        }
    }

    /// Plays a move for a seat, and returns what followed from it. A refusal changes nothing.
    pub fn play(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        let effects = self.act(seat, action)?;
        self.add_witnesses();
        Ok(effects)
    }

    /// The game after a legal move, for a search: a win comes without its costly witnesses.
    pub(crate) fn after(&self, seat: usize, action: &Move) -> Option<Self> {
        let mut next = self.clone();
        next.act(seat, action).is_ok().then_some(next)
    }

    fn act(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        match self.version {
            RulesVersion::V1 => self.act_v1(seat, action),
        }
    }

    fn act_v1(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        self.check_turn(seat)?;
        power_debuff::check_comes_first(self, seat, action)?;
        let mut effects = match *action {
            Move::Adapt { from, to, delta, graph } => {
                adaptation::adapt(self, seat, graph, from, to, delta)?
            }
            Move::Pass => self.pass(seat),
            Move::Fire { graph, ref edges } => points::fire(self, seat, graph, edges.as_deref())?,
            Move::Advance { to } => adventurer::advance(self, seat, to)?,
            Move::Weaken { to, graph } => power_debuff::weaken(self, seat, graph, to)?,
            Move::Give { ref item, to } => items::give(self, seat, item, to)?,
            Move::Buy { ref item } => shop::buy(self, seat, item)?,
            Move::Sell { ref item } => shop::sell(self, seat, item)?,
        };
        effects.extend(self.settle());
        Ok(effects)
    }

    /// Takes a seat out of the game, on turn or not. Its entity and edges stay.
    pub fn resign(&mut self, seat: usize) -> Result<Vec<Effect>, MoveError> {
        self.check_playing(seat)?;
        self.seats[seat].resigned = true;
        let effect = self.settle();
        self.add_witnesses();
        Ok(effect.into_iter().collect())
    }

    /// The seats that have not resigned.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|&seat| !self.seats[seat].resigned)
    }
}
