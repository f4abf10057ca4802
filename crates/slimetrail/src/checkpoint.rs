//! Saving a game, so that it can go on later without its moves being checked again.

use serde::{Deserialize, Serialize};

use crate::vertex::VertexId;
use crate::{Game, Outcome};

/// Everything that moves have changed in a game. Its JSON is not a stable format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// The vertices that the token has moved to, in order.
    path: Vec<VertexId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
    outcome: Option<Outcome>,
}

impl Game {
    /// Saves the game as it stands, apart from its rules.
    pub fn checkpoint(&self) -> Checkpoint {
        let left = &self.position.trail()[self.setup.slime.len()..];
        let visited = left.iter().copied().chain([self.position.token()]);
        let path = visited.skip(1).collect();
        Checkpoint { path, swapped: self.swapped, outcome: self.outcome.clone() }
    }

    /// The game that a checkpoint saved, of which this must be the opening. `None` if the
    /// checkpoint does not fit the board.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let opening = Game::new(Rules::default())?;
    /// let mut game = opening.clone();
    /// game.play(0, &Move::new("d4"))?;
    /// assert_eq!(opening.resume(game.checkpoint()).unwrap().state(), game.state());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(&self, Checkpoint { path, swapped, outcome }: Checkpoint) -> Option<Self> {
        let board = self.setup.topology.vertices();
        path.iter().all(|vertex| board.contains(vertex)).then(|| {
            let mut game = self.clone();
            path.into_iter().for_each(|to| game.position.advance(to));
            (game.swapped, game.outcome) = (swapped, outcome);
            game
        })
    }
}
