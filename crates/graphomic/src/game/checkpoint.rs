//! Saving a game, so that it can go on later without its moves being played again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::position::{Agenda, Graphs, Holding, Position, Seat};
use crate::rules::Layout;
use crate::{Game, Outcome, Rules};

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
    /// Present once a proposal has been made.
    #[serde(skip_serializing_if = "Option::is_none")]
    agenda: Option<Agenda>,
    /// Present once one has passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    amended: Option<(Rules, Layout)>,
}

impl Game {
    /// Saves the game as it stands, apart from the rules that it began with.
    pub fn checkpoint(&self) -> Checkpoint {
        let Position { rules, layout, phase, graphs, seats, holdings, agenda } = &self.position;
        let is_amended = !Arc::ptr_eq(rules, &self.opening_rules);
        Checkpoint {
            phase: *phase,
            turn: self.turn,
            graphs: graphs.to_rows(),
            seats: seats.clone(),
            holdings: holdings.clone(),
            outcome: self.outcome.clone(),
            agenda: (agenda.made > 0).then(|| Agenda::clone(agenda)),
            amended: is_amended.then(|| (Rules::clone(rules), *layout)),
        }
    }

    /// The game that a checkpoint saved, which must have begun as this one did. `None` if the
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
        let Checkpoint { phase, turn, graphs, seats, holdings, outcome, agenda, amended } =
            checkpoint;
        let opening_rules = Arc::clone(&self.opening_rules);
        let (rules, layout) = match amended {
            Some((rules, layout)) => (Arc::new(rules), layout),
            None => (Arc::clone(&opening_rules), Layout::opening(&opening_rules)),
        };
        let size = layout.count();
        let is_square =
            |rows: &Vec<Vec<i32>>| rows.len() == size && rows.iter().all(|row| row.len() == size);
        let fits = graphs.len() == rules.graphs
            && graphs.iter().all(is_square)
            && seats.len() == self.players()
            && holdings.len() == rules.listed_items().len();
        fits.then(|| {
            let graphs = Graphs::from_rows(&graphs);
            let agenda = Arc::new(agenda.unwrap_or_default());
            let position = Position { rules, layout, phase, graphs, seats, holdings, agenda };
            Self { opening_rules, position, turn, outcome, ..*self }
        })
    }
}
