//! A game from its set-up to its outcome.

use std::sync::Arc;

use game_basics::RulesVersion;
use serde::Serialize;

use crate::error::excerpt;
use crate::position::Position;
use crate::seats::{SEATS, opponent};
use crate::setup::Setup;
use crate::{Geometry, Move, MoveError, Outcome, Reason, Rules, SetupError};

/// A game in progress or finished. Clones share the board, so they are cheap.
///
/// ```
/// use slimetrail::{Game, Move, Rules};
///
/// let game = Game::new(Rules::default())?;
/// let mut trial = game.clone();
/// trial.play(0, &Move::new("d4"))?;
/// assert_eq!((game.to_move(), trial.to_move()), (Some(0), Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    version: RulesVersion,
    pub(crate) setup: Arc<Setup>,
    pub(crate) position: Position,
    pub(crate) swapped: bool,
    pub(crate) outcome: Option<Outcome>,
}

/// What the moves so far have done to the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailState))]
#[non_exhaustive]
pub struct State {
    /// The token's vertex.
    #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
    pub token: String,
    /// The slimed vertices, oldest first, starting with the set-up's own.
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::slime))]
    pub slime: Vec<String>,
    /// Seat 1 has taken over Blue under the pie rule, and seat 0 plays Red. Left out until then.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swapped: bool,
}

impl Game {
    /// Checks the rules and starts a game under their latest version, with seat 0 to move.
    pub fn new(rules: Rules) -> Result<Self, SetupError> {
        Self::with_version(RulesVersion::LATEST, rules)
    }

    /// As [`new`](Self::new), under the given version of the rules, to replay a stored game.
    ///
    /// ```
    /// use slimetrail::{Game, Rules, RulesVersion};
    ///
    /// let game = Game::with_version(RulesVersion::V1, Rules::default())?;
    /// assert_eq!(game.version(), RulesVersion::V1);
    /// # Ok::<(), slimetrail::SetupError>(())
    /// ```
    pub fn with_version(version: RulesVersion, rules: Rules) -> Result<Self, SetupError> {
        let setup = match version {
            RulesVersion::V1 => Setup::new(rules)?,
        };
        let position = Position::opening(&setup)?;
        Ok(Self { version, setup: Arc::new(setup), position, swapped: false, outcome: None })
    }

    /// The version of the rules that the game is played under.
    pub fn version(&self) -> RulesVersion {
        self.version
    }

    /// The set-up with every default filled in, and with a grid's cell names in lower case.
    /// A new game from these rules starts exactly as this one did.
    ///
    /// ```
    /// use slimetrail::{Game, Rules};
    ///
    /// let game = Game::new(Rules::default())?;
    /// assert_eq!(game.rules().start.as_deref(), Some("e5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The seat whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        self.outcome.is_none().then(|| self.next_seat())
    }

    /// The moves open to the seat whose turn it is: by file and then rank on a grid, and by name on
    /// a graph, with any swap last. The list is empty exactly when the game is over.
    ///
    /// ```
    /// use slimetrail::{Game, Rules};
    ///
    /// let game = Game::new(Rules::default())?;
    /// let destinations: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    /// assert_eq!(destinations, ["d4", "d5", "d6", "e4", "e6", "f4", "f5", "f6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let destinations = self.position.destinations(&self.setup);
        let steps = destinations.map(|to| Move::new(self.setup.topology.name(to)));
        steps.chain(self.may_swap().then_some(Move::Swap)).collect()
    }

    /// Makes a move for a seat, and returns it in canonical spelling.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// assert_eq!(game.play(0, &Move::new("D4"))?, Move::new("d4"));
    ///
    /// let refusal = game.play(1, &Move::new("e5")).unwrap_err();
    /// assert_eq!(refusal.to_string(), "e5 is slimed");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, seat: usize, step: &Move) -> Result<Move, MoveError> {
        self.check_can_act(seat)?;
        let (to_move, side) = (self.next_seat(), self.position.mover());
        if seat != to_move {
            return Err(MoveError::OpponentToMove { to_move, side });
        }
        let Some(name) = step.to() else { return self.swap() };
        let Some(to) = self.setup.topology.find(name) else {
            return Err(MoveError::DestinationNotOnBoard { to: excerpt(name) });
        };
        self.position.check(&self.setup, to)?;
        self.position.advance(to);
        self.outcome = self.judge();
        Ok(Move::new(self.setup.topology.name(to)))
    }

    /// Gives the game to the other seat. A player may resign on either turn.
    ///
    /// ```
    /// use slimetrail::{Game, Reason, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.resign(1)?;
    /// let outcome = game.outcome().unwrap();
    /// assert_eq!((&outcome.winners[..], outcome.reason), (&[0][..], Reason::Resignation));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_can_act(seat)?;
        self.outcome = Some(Outcome::win(opponent(seat), Reason::Resignation));
        Ok(())
    }

    /// The game as it was so many moves ago, or `None` if it has had fewer. A swap is a move.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.play(0, &Move::new("d4"))?;
    /// assert_eq!(game.before(1).unwrap().token(), "e5");
    /// assert!(game.before(2).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn before(&self, moves: u32) -> Option<Self> {
        let mut game = Self { outcome: None, ..self.clone() };
        for _ in 0..moves {
            match game.steps() {
                0 => return None,
                1 if game.swapped => game.swapped = false,
                _ => game.position.retreat(),
            }
        }
        Some(game)
    }

    /// Where the token and the slime are.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.play(0, &Move::new("d4"))?;
    /// assert_eq!(game.state().token, "d4");
    /// assert_eq!(game.state().slime, ["e5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self) -> State {
        let slime = self.setup.topology.names(self.position.trail());
        State { token: self.token(), slime, swapped: self.swapped }
    }

    /// The name of the vertex that the token is on.
    pub fn token(&self) -> String {
        self.setup.topology.name(self.position.token())
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// What a client needs to draw the board. No move changes it.
    ///
    /// ```
    /// let game = slimetrail::Game::new(Default::default())?;
    /// let geometry = game.geometry();
    /// let corner = geometry.vertices.iter().find(|vertex| vertex.name == "g1").unwrap();
    /// assert_eq!((corner.x, corner.y), (6.0, 0.0));
    /// # Ok::<(), slimetrail::SetupError>(())
    /// ```
    pub fn geometry(&self) -> Geometry {
        Geometry::of(&self.setup.topology, &self.setup.rules.board)
    }

    /// The game after each legal move, in the order of [`legal_moves`](Self::legal_moves).
    pub(crate) fn successors(&self) -> Vec<Self> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let after = |to| {
            let mut next = self.clone();
            next.position.advance(to);
            next.outcome = next.judge();
            next
        };
        let swap = self.may_swap().then(|| Self { swapped: true, ..self.clone() });
        self.position.destinations(&self.setup).map(after).chain(swap).collect()
    }

    /// The move that led here, if one did.
    pub(crate) fn last_move(&self) -> Move {
        if self.swapped && self.steps() == 1 { Move::Swap } else { Move::new(self.token()) }
    }

    /// The seat on turn or, once the game is over, the one that would be.
    pub(crate) fn next_seat(&self) -> usize {
        self.seat_of(self.position.mover())
    }

    /// How often the token has moved.
    pub(crate) fn steps(&self) -> usize {
        self.position.trail().len() - self.setup.slime.len()
    }

    fn check_can_act(&self, seat: usize) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            Err(MoveError::GameOver)
        } else if seat >= SEATS {
            Err(MoveError::SeatNeitherBlueNorRed { seat })
        } else {
            Ok(())
        }
    }

    fn judge(&self) -> Option<Outcome> {
        if let Some(owner) = self.setup.goal_owner(self.position.token()) {
            Some(Outcome::win(self.seat_of(owner), Reason::Goal))
        } else if !self.position.is_blocked(&self.setup) {
            None
        } else if self.setup.rules.variant.draws_when_blocked() {
            Some(Outcome::draw(Reason::Blocked))
        } else {
            Some(Outcome::win(opponent(self.next_seat()), Reason::Blocked))
        }
    }
}
