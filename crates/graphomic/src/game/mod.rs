//! A game in progress: what can be asked of it and done to it.

pub(crate) mod adaptation;
mod checkpoint;
mod ending;
mod snapshot;
mod turn;

use std::sync::Arc;

pub use checkpoint::Checkpoint;
use game_basics::RulesVersion;

use crate::optional::{adventurer, items, nomic, points, power_debuff, shop};
use crate::position::Position;
use crate::rules::Layout;
use crate::{Effect, Move, MoveError, Outcome, Rules, SetupError, SetupFault, rules};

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
    /// The position has the rules of the moment, which differ from these once a proposal has passed.
    opening_rules: Arc<Rules>,
    /// Whether a phase in which nobody can act waits for [`Self::end_phase`].
    pub(crate) holds_phases: bool,
    pub(crate) position: Position,
    /// In seat order, the seat whose turn it is. Lower seats have been passed over.
    turn: usize,
    outcome: Option<Outcome>,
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
        let layout = Layout::opening(&rules);
        rules::items::fill_defaults(&mut rules, layout);
        let game = Self::opening(version, Arc::new(rules));
        match game.win() {
            None => Ok(game),
            Some(won) => Err(SetupFault::StartAlreadyWon { seat: won.winners[0] }.at("start")),
        }
    }

    fn opening(version: RulesVersion, rules: Arc<Rules>) -> Self {
        let position = Position::opening(Arc::clone(&rules));
        Self {
            version,
            opening_rules: rules,
            holds_phases: false,
            position,
            turn: 0,
            outcome: None,
        }
    }

    /// The same game before its first move.
    pub(crate) fn restarted(&self) -> Self {
        Self::opening(self.version, Arc::clone(&self.opening_rules))
    }

    /// The version of the rules that the game is played under.
    pub fn version(&self) -> RulesVersion {
        self.version
    }

    /// The rules as they stand, with each item's `value` and `holder` filled in.
    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    /// The number of seats, resigned ones included.
    pub fn players(&self) -> usize {
        self.position.seats.len()
    }

    /// The current phase, counted from 1; after the end, the last one played.
    pub fn phase(&self) -> u32 {
        self.position.phase
    }

    /// The seats that may act now, ascending. Empty when the game is over, and while a
    /// [held](Self::hold_phases) phase waits to be ended.
    ///
    /// ```
    /// use graphomic::{Game, Order, Rules};
    ///
    /// let mut rules = Rules::default();
    /// assert_eq!(Game::new(rules.clone())?.to_move(), [0, 1, 2]);
    /// rules.order = Order::Seats;
    /// assert_eq!(Game::new(rules)?.to_move(), [0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_move(&self) -> Vec<usize> {
        (0..self.players()).filter(|&seat| self.may_act(seat)).collect()
    }

    /// Whether there is such a seat and it has resigned.
    pub fn has_resigned(&self, seat: usize) -> bool {
        self.position.seats.get(seat).is_some_and(|seat| seat.resigned)
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Every move that the seat may play now; empty if it may not act.
    ///
    /// Tree firing is listed once per graph, with the best traversal. Any other valid traversal
    /// is legal too. Of the proposals, only those that turn one rule on or off are listed.
    ///
    /// ```
    /// use graphomic::{Game, Move, Rules};
    ///
    /// // Each of the 3 × 3 entries can go up or down, or the seat can pass.
    /// let moves = Game::new(Rules::default())?.legal_moves(0);
    /// assert_eq!((moves.len(), moves.last()), (19, Some(&Move::Pass)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self, seat: usize) -> Vec<Move> {
        if !self.may_act(seat) {
            return Vec::new();
        }
        if power_debuff::is_owed(&self.position, seat) {
            return power_debuff::legal_moves(&self.position, seat).collect();
        }
        let mut moves = adaptation::legal_moves(&self.position, seat);
        moves.extend(points::legal_moves(&self.position, seat));
        moves.extend(adventurer::legal_moves(&self.position, seat));
        moves.extend(items::legal_moves(&self.position, seat));
        moves.extend(shop::legal_moves(&self.position, seat));
        moves.extend(nomic::legal_moves(&self.position, seat));
        moves.push(Move::Pass);
        moves
    }

    /// What to play for a seat that is out of time: an owed weakening, on the edge with the
    /// lowest graph and target, or else a pass. `None` if the seat may not act.
    ///
    /// ```
    /// use graphomic::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// assert_eq!(game.default_move(0), Some(Move::Pass));
    /// game.play(0, &Move::Pass)?;
    /// assert_eq!(game.default_move(0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn default_move(&self, seat: usize) -> Option<Move> {
        if !self.may_act(seat) {
            None
        } else if power_debuff::is_owed(&self.position, seat) {
            power_debuff::legal_moves(&self.position, seat).next()
        } else {
            Some(Move::Pass)
        }
    }

    /// Plays a move for a seat, and returns what followed from it. A refusal changes nothing.
    ///
    /// ```
    /// use graphomic::{Effect, Game, Move, Points, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.points = Some(Points::default());
    /// let mut game = Game::new(rules)?;
    /// game.play(1, &Move::Adapt { from: 0, to: 2, delta: 1, graph: 0 })?;
    ///
    /// let effects = game.play(0, &Move::Fire { graph: 0, edges: None })?;
    /// assert!(matches!(effects[..], [Effect::Fired { seat: 0, points: 1, .. }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        let effects = self.act(seat, action)?;
        self.add_witnesses();
        Ok(effects)
    }

    /// The game after a move, if it is legal. For searches: it skips the costly witnesses.
    pub(crate) fn after(&self, seat: usize, action: &Move) -> Option<Self> {
        let mut next = self.clone();
        next.act(seat, action).is_ok().then_some(next)
    }

    pub(crate) fn act(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        match self.version {
            RulesVersion::V1 => self.act_v1(seat, action),
        }
    }

    fn act_v1(&mut self, seat: usize, action: &Move) -> Result<Vec<Effect>, MoveError> {
        self.check_turn(seat)?;
        power_debuff::check_comes_first(&self.position, seat, action)?;
        let position = &mut self.position;
        let mut effects = match *action {
            Move::Adapt { from, to, delta, graph } => {
                adaptation::adapt(position, seat, graph, from, to, delta)?
            }
            Move::Pass => self.pass(seat),
            Move::Fire { graph, ref edges } => {
                points::fire(position, seat, graph, edges.as_deref())?
            }
            Move::Advance { to } => adventurer::advance(position, seat, to)?,
            Move::Weaken { to, graph } => power_debuff::weaken(position, seat, graph, to)?,
            Move::Give { ref item, to } => items::give(position, seat, item, to)?,
            Move::Buy { ref item } => shop::buy(position, seat, item)?,
            Move::Sell { ref item } => shop::sell(position, seat, item)?,
            Move::Propose { ref changes } => nomic::propose(position, seat, changes)?,
            Move::Vote { proposal, in_favour } => nomic::vote(position, seat, proposal, in_favour)?,
        };
        effects.extend(self.settle());
        Ok(effects)
    }

    /// Takes a seat out of the game, on turn or not. Its entity and edges stay.
    ///
    /// ```
    /// use graphomic::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.resign(0)?;
    /// assert_eq!(game.to_move(), [1, 2]);
    /// game.resign(2)?;
    /// assert_eq!(game.outcome().unwrap().winners, [1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, seat: usize) -> Result<Vec<Effect>, MoveError> {
        self.check_playing(seat)?;
        self.position.seats[seat].resigned = true;
        let effects = self.settle();
        self.add_witnesses();
        Ok(effects)
    }
}
