//! The games of one pairing. Each is a table of its own, so that it has its own seats and result.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::{Format, Round, Settings, Table, TableResult, Tournament};

/// Which game of which pairing a table is. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOfPairing {
    /// The pairing, which is one table in the room.
    pub pairing: usize,
    /// 1 or 2, or 3 for a knockout's deciding game.
    pub game: usize,
}

impl Settings {
    /// A knockout of two games keeps a third number for the deciding game, so that none ever moves.
    fn tables_per_pairing(&self) -> usize {
        self.games + usize::from(self.games > 1 && self.format == Format::Knockout)
    }

    /// What a table's number stands for.
    ///
    /// ```
    /// let mut settings = tournament::Settings::swiss(3);
    /// settings.games = 2;
    ///
    /// let place = settings.game_at(5);
    /// assert_eq!((place.pairing, place.game), (3, 1));
    /// assert_eq!(settings.tables_with(5), 5..=6);
    /// ```
    pub fn game_at(&self, table: usize) -> GameOfPairing {
        let (before, each) = (table.saturating_sub(1), self.tables_per_pairing());
        GameOfPairing { pairing: before / each + 1, game: before % each + 1 }
    }

    /// The numbers of all the games of a table's pairing.
    pub fn tables_with(&self, table: usize) -> RangeInclusive<usize> {
        let first = table + 1 - self.game_at(table).game;
        first..=first + self.tables_per_pairing() - 1
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Series<'a> {
    pub tables: &'a [Table],
    is_knockout: bool,
}

impl<'a> Series<'a> {
    /// The games that are to be played, each with its index: a deciding game only if it is needed.
    pub fn games(self) -> impl Iterator<Item = (usize, &'a Table)> {
        self.tables.iter().enumerate().filter(move |&(game, _)| self.has_game(game))
    }

    pub fn has_game(self, game: usize) -> bool {
        game < 2 || self.halves().is_some_and(|[first, second]| first == second && first > 0)
    }

    /// Whether the game with this index has no result, or has failed to decide a knockout.
    pub fn is_open(self, game: usize) -> bool {
        let must_decide = self.is_knockout && game + 1 == self.tables.len();
        let result = self.tables[game].result.as_ref();
        self.has_game(game) && result.is_none_or(|result| must_decide && !result.is_decisive())
    }

    pub fn open_games(self) -> usize {
        (0..self.tables.len()).filter(|&game| self.is_open(game)).count()
    }

    pub fn has_result(self) -> bool {
        self.tables.iter().any(|table| table.result.is_some())
    }

    /// Who goes on in a knockout.
    pub fn winner(self) -> Option<usize> {
        if let [only] = self.tables {
            return only.sole_winner();
        }
        let [first, second] = self.halves()?;
        match first.cmp(&second) {
            Ordering::Greater => Some(self.tables[0].entrants[0]),
            Ordering::Less => Some(self.tables[0].entrants[1]),
            Ordering::Equal => self.games().nth(2)?.1.sole_winner(),
        }
    }

    /// The half points from both games, in the first game's seat order.
    fn halves(self) -> Option<[usize; 2]> {
        let (out, back) = (self.tables[0].result.as_ref()?, self.tables[1].result.as_ref()?);
        Some([0, 1].map(|seat| halves(out, seat) + halves(back, 1 - seat)))
    }
}

fn halves(result: &TableResult, seat: usize) -> usize {
    match result.winners[..] {
        [winner] => 2 * usize::from(winner == seat),
        _ => usize::from(!result.forfeit),
    }
}

impl Tournament {
    pub(crate) fn series<'a>(&self, tables: &'a [Table]) -> Series<'a> {
        Series { tables, is_knockout: self.settings.format == Format::Knockout }
    }

    /// A round's pairings, each with the number of its first table.
    pub(crate) fn pairings<'a>(
        &self,
        round: &'a Round,
    ) -> impl Iterator<Item = (usize, Series<'a>)> {
        let each = self.settings.tables_per_pairing();
        (1..).step_by(each).zip(round.tables.chunks(each).map(|tables| self.series(tables)))
    }

    /// The pairing of a table that exists, and the table's index in it.
    pub(crate) fn series_at<'a>(&self, round: &'a Round, table: usize) -> (Series<'a>, usize) {
        let (first, last) = self.settings.tables_with(table).into_inner();
        (self.series(&round.tables[first - 1..last]), table - first)
    }

    /// A new pairing's tables. The games of anyone who has withdrawn are forfeited at once.
    pub(crate) fn lay_tables(&self, entrants: &[usize]) -> Vec<Table> {
        let lay = |game: usize| {
            let mut entrants = entrants.to_vec();
            entrants.rotate_left(game % 2);
            let winners: Vec<_> =
                (0..entrants.len()).filter(|&seat| !self.is_withdrawn(entrants[seat])).collect();
            let is_forfeit = game < self.settings.games && winners.len() < entrants.len();
            Table { entrants, result: is_forfeit.then(|| TableResult::forfeit(winners)) }
        };
        (0..self.settings.tables_per_pairing()).map(lay).collect()
    }
}
