//! The standings beside each entrant's rounds.

use serde::Serialize;

use crate::{Cell, Standing, Tournament};

/// One entrant's place and rounds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CrosstableRow {
    /// The entrant, with rank, points and tie-breaks.
    pub standing: Standing,
    /// One cell for each round paired.
    pub rounds: Vec<Cell>,
}

impl Tournament {
    /// The standings, with each entrant's rounds.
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
