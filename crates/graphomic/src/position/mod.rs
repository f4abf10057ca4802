//! What moves change: the graphs, the seats and the items. The optional rules work on this alone.
//! Whose turn it is, and whether the game is over, belong to `game`.

mod graphs;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Adventurer, Rules};
pub(crate) use graphs::Graphs;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub rules: Arc<Rules>,
    /// Counted from 1.
    pub phase: u32,
    pub graphs: Graphs,
    pub seats: Vec<Seat>,
    /// One for each of the rules' items, in the same order.
    pub holdings: Vec<Holding>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub resigned: bool,
    pub points: i64,
    pub adventurer: Adventurer,
    pub this_phase: PhaseRecord,
}

/// What a seat has done since the phase began.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PhaseRecord {
    pub moves_used: usize,
    pub passed: bool,
    pub fired: bool,
    pub advanced: bool,
    pub weakened: bool,
}

/// Where one item is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Holding {
    /// The entity that has it.
    pub holder: usize,
    /// The phase in which it last changed hands, which it may do only once in each.
    pub last_moved_in: Option<u32>,
}

impl Position {
    /// The rules must be valid, and have their defaults filled in.
    pub fn opening(rules: Arc<Rules>) -> Self {
        let seat = |home| Seat {
            resigned: false,
            points: 0,
            adventurer: Adventurer { at: home, gold: 0 },
            this_phase: PhaseRecord::default(),
        };
        let holders = rules.listed_items().iter().filter_map(|item| item.holder);
        Self {
            phase: 1,
            graphs: Graphs::starting(&rules),
            seats: (0..rules.players).map(seat).collect(),
            holdings: holders.map(|holder| Holding { holder, last_moved_in: None }).collect(),
            rules,
        }
    }

    /// The seats that have not resigned.
    pub fn contenders(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].resigned)
    }
}
