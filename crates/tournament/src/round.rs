//! Rounds, and the tables, byes and results in them.

use serde::{Deserialize, Serialize};

/// Who sits where in a round that is yet to be added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    /// The entrants of each table, in seat order.
    pub tables: Vec<Vec<usize>>,
    /// The entrants left without a table. Those who asked for a bye are not listed.
    pub byes: Vec<usize>,
}

/// A round that has been paired. Entrants found nowhere in it were absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Round {
    /// The tables, from number 1, with deciding games that are not needed.
    /// [`Tournament::tables`](crate::Tournament::tables) leaves those out.
    pub tables: Vec<Table>,
    /// Every bye, requested ones included.
    pub byes: Vec<Bye>,
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// The entrants in seat order. Seat 0 moves first.
    pub entrants: Vec<usize>,
    /// How the game ended, if it has.
    pub result: Option<TableResult>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct TableResult {
    /// The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
    pub winners: Vec<usize>,
    /// Whether the game went unplayed, because everyone but the winners was absent.
    #[serde(default)]
    pub forfeit: bool,
    /// In a draw, the seats that take no share: they were absent, resigned or ran out of time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<usize>,
}

impl TableResult {
    /// A played game with one winner.
    pub fn win(seat: usize) -> Self {
        Self::shared_win(vec![seat])
    }

    /// A played game that these seats won together.
    pub fn shared_win(winners: Vec<usize>) -> Self {
        Self { winners, forfeit: false, out: Vec::new() }
    }

    /// A played game with no winner.
    pub fn draw() -> Self {
        Self::shared_win(Vec::new())
    }

    /// A game that went unplayed, for which only these seats turned up.
    pub fn forfeit(winners: Vec<usize>) -> Self {
        Self { winners, forfeit: true, out: Vec::new() }
    }

    /// A game for which only `seat` turned up.
    pub fn forfeit_win(seat: usize) -> Self {
        Self::forfeit(vec![seat])
    }

    /// A game for which nobody turned up.
    pub fn double_forfeit() -> Self {
        Self::forfeit(Vec::new())
    }

    /// The same result with its seats in ascending order, as a tournament keeps it.
    pub fn sorted(mut self) -> Self {
        self.winners.sort_unstable();
        self.out.sort_unstable();
        self
    }

    /// Whether it tells a knockout who goes on: one entrant, or nobody.
    pub(crate) fn is_decisive(&self) -> bool {
        self.winners.len() == 1 || (self.forfeit && self.winners.is_empty())
    }
}

impl Table {
    /// The entrant who won alone.
    pub fn sole_winner(&self) -> Option<usize> {
        match self.result.as_ref()?.winners[..] {
            [seat] => Some(self.entrants[seat]),
            _ => None,
        }
    }
}

/// An entrant's round without a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bye {
    /// Who has it.
    pub entrant: usize,
    /// Why, which decides what it is worth.
    pub kind: ByeKind,
}

/// Why an entrant has no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ByeKind {
    /// Given by the pairing of a Swiss or a knockout, and worth a win.
    Allocated,
    /// Everyone's turn to sit out in an odd round robin, worth nothing.
    Rest,
    /// Requested, and worth a draw.
    Half,
    /// Requested, and worth nothing.
    Zero,
}

/// What a requested bye is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RequestedBye {
    /// Nothing.
    Zero,
    /// A draw: half a point, or one seat's share at larger tables.
    Half,
}

impl From<RequestedBye> for ByeKind {
    fn from(request: RequestedBye) -> Self {
        match request {
            RequestedBye::Zero => Self::Zero,
            RequestedBye::Half => Self::Half,
        }
    }
}

impl Round {
    pub(crate) fn allocated_byes(&self) -> impl Iterator<Item = usize> {
        self.byes.iter().filter(|bye| bye.kind == ByeKind::Allocated).map(|bye| bye.entrant)
    }

    /// The number of the entrant's table; of two games, the first.
    pub fn table_of(&self, entrant: usize) -> Option<usize> {
        self.tables.iter().position(|table| table.entrants.contains(&entrant)).map(|at| at + 1)
    }

    /// Puts each of the two wherever the other is.
    pub(crate) fn exchange(&mut self, a: usize, b: usize) {
        let seated = self.tables.iter_mut().flat_map(|table| &mut table.entrants);
        exchange(seated.chain(self.byes.iter_mut().map(|bye| &mut bye.entrant)), a, b);
    }
}

pub(crate) fn exchange<'a>(places: impl IntoIterator<Item = &'a mut usize>, a: usize, b: usize) {
    for place in places {
        if *place == a {
            *place = b;
        } else if *place == b {
            *place = a;
        }
    }
}
