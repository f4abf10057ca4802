//! What moves change: the graphs, the seats, the items, and by vote the rules. The optional rules
//! work on this alone. Whose turn it is, and whether the game is over, belong to `game`.

mod graphs;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::Layout;
use crate::{Adventurer, Entity, Proposal, Rules};
pub(crate) use graphs::Graphs;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    /// Counted from 1.
    pub phase: u32,
    pub graphs: Graphs,
    pub seats: Vec<Seat>,
    /// One for each of the rules' items, in the same order.
    pub holdings: Vec<Holding>,
    /// Shared, since a search copies positions far more often than anyone votes.
    pub agenda: Arc<Agenda>,
}

/// The proposals that are open, and a count of all that have been made.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Agenda {
    /// Oldest first.
    pub open: Vec<Proposal>,
    pub made: u32,
    /// In all that have been made.
    pub items_listed: usize,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub proposed: bool,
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
            layout: Layout::opening(&rules),
            agenda: Arc::default(),
            rules,
        }
    }

    /// What each row and column stands for, in order.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        (0..self.layout.count()).map(|entity| self.layout.kind_of(entity, &self.rules))
    }

    /// The Shop's number, if it is in play.
    pub fn shop(&self) -> Option<usize> {
        self.layout.shop(&self.rules)
    }

    /// The seats that have not resigned.
    pub fn contenders(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].resigned)
    }
}
