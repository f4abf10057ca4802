//! The standings beside each entrant's rounds.

use serde::Serialize;

use crate::{Cell, Standing, Tournament};

/// One entrant's place and rounds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CrosstableRow {
    /// The entrant, with rank, points and tie-breaks.
    pub standing: Standing,
    /// One cell for each round paired or, outside a knockout, for each of its games.
    pub rounds: Vec<Cell>,
}

impl Tournament {
    /// The standings, with each entrant's rounds.
    ///
    /// ```
    /// use tournament::{Entrant, Outcome, Pairing, Settings, TableResult, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// event.add_round(&Pairing { tables: vec![vec![0, 1]], byes: vec![] })?;
    /// event.set_result(1, 1, TableResult::forfeit_win(0))?;
    ///
    /// let first_round = &event.crosstable()[0].rounds[0];
    /// assert_eq!(first_round.outcome, Outcome::ForfeitWin);
    /// assert_eq!(first_round.opponents, [1]);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn crosstable(&self) -> Vec<CrosstableRow> {
        let mut cells = self.cells();
        let standings = self.standings_from(&cells).into_iter();
        standings
            .map(|standing| {
                let rounds = std::mem::take(&mut cells[standing.entrant]);
                CrosstableRow { standing, rounds }
            })
            .collect()
    }
}
