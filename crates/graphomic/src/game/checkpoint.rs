//! Saving a game, so that it can go on later without its moves being played again.

use serde::{Deserialize, Serialize};

use crate::position::{Graphs, Holding, Position, Seat};
use crate::{Game, Outcome};

/// Everything that moves have changed in a game. Its JSON is not a stable format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    phase: u32,
    turn: usize,
    graphs: Vec<Vec<Vec<i32>>>,
    seats: Vec<Seat>,
    holdings: Vec<Holding>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Saves the game as it stands, apart from its rules.
    pub fn checkpoint(&self) -> Checkpoint {
        let Position { rules: _, phase, graphs, seats, holdings } = &self.position;
        Checkpoint {
            phase: *phase,
            turn: self.turn,
            graphs: graphs.to_rows(),
            seats: seats.clone(),
            holdings: holdings.clone(),
            outcome: self.outcome.clone(),
        }
    }

    /// The game that a checkpoint saved, which must have had this game's rules. `None` if the
    /// checkpoint is of another size of game.
    ///
    /// ```
    /// use graphomic::{Game, Move, Rules};
    ///
    /// let opening = Game::new(Rules::default())?;
    /// let mut game = opening.clone();
    /// game.play(1, &Move::Pass)?;
    /// assert_eq!(opening.resume(game.checkpoint()).unwrap().state(), game.state());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(&self, checkpoint: Checkpoint) -> Option<Self> {
        let Checkpoint { phase, turn, graphs, seats, holdings, outcome } = checkpoint;
        let rules = self.position.rules.clone();
        let size = rules.entity_count();
        let is_square =
            |rows: &Vec<Vec<i32>>| rows.len() == size && rows.iter().all(|row| row.len() == size);
        let fits = graphs.len() == rules.graphs
            && graphs.iter().all(is_square)
            && seats.len() == self.players()
            && holdings.len() == self.position.holdings.len();
        fits.then(|| {
            let graphs = Graphs::from_rows(&graphs);
            let position = Position { rules, phase, graphs, seats, holdings };
            Self { version: self.version, position, turn, outcome }
        })
    }
}
