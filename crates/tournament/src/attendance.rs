//! Points that come without a game, which only those who are there may keep.

use crate::{Cell, Error, Round, TableResult, Tournament};

/// A point that an entrant got in the latest round without playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FreePoint {
    /// Who got it.
    pub entrant: usize,
    /// The table that their opponent forfeited, or `None` for a bye.
    pub table: Option<usize>,
    /// Whether they turned up for their last game before it; `None` if they have had none.
    pub attended_before: Option<bool>,
}

impl Tournament {
    /// The allocated byes and the forfeit wins of the latest round.
    pub fn free_points(&self) -> Vec<FreePoint> {
        let (number, cells) = (self.rounds.len(), self.cells());
        let byes = self.rounds.last().into_iter().flat_map(Round::allocated_byes);
        let mut free: Vec<_> = (byes
            .filter(|&holder| !self.missed_byes.contains(&(number, holder))))
        .map(|holder| (holder, None))
        .collect();
        for (table, seated) in self.tables(number).filter(|it| !self.is_open(number, it.0)) {
            let forfeit = seated.result.iter().filter(|result| result.forfeit);
            let winners = forfeit.flat_map(|result| &result.winners);
            free.extend(winners.map(|&seat| (seated.entrants[seat], Some(table))));
        }
        free.sort_unstable();
        let free_point = |(entrant, table): (usize, _)| {
            let last_game =
                cells[entrant].iter().rfind(|it| it.round < number && it.table.is_some());
            FreePoint { entrant, table, attended_before: last_game.map(Cell::was_attended) }
        };
        free.into_iter().map(free_point).collect()
    }

    /// The forfeit that settles an undecided table, or a pairing's later game, if withdrawals have
    /// left it one contender or none.
    pub fn result_by_withdrawal(&self, round: usize, table: usize) -> Option<TableResult> {
        let is_later_game = self.settings.game_at(table).game > 1;
        let table = self.table(round, table).ok().filter(|_| self.is_open(round, table))?;
        let TableResult { winners, out, .. } =
            table.result.clone().or(is_later_game.then(TableResult::draw))?;
        let contends = |seat: &usize| match winners.is_empty() {
            true => !out.contains(seat),
            false => winners.contains(seat),
        };
        let mut left: Vec<_> = (0..table.entrants.len()).filter(contends).collect();
        left.retain(|&seat| !self.is_withdrawn(table.entrants[seat]));
        (left.len() < 2).then(|| TableResult::forfeit(left))
    }

    /// Those who were away for their bye in a round.
    pub fn missed_byes(&self, round: usize) -> impl Iterator<Item = usize> {
        self.missed_byes.range((round, 0)..(round + 1, 0)).map(|&(_, entrant)| entrant)
    }

    /// Notes that the holder of an allocated bye was away. The bye then scores nothing, unless they
    /// turn up for a later game. In a knockout they go on all the same.
    pub fn miss_bye(&mut self, entrant: usize, round: usize) -> Result<(), Error> {
        self.entrant(entrant)?;
        if self.round(round)?.allocated_byes().all(|holder| holder != entrant) {
            return Err(Error::ByeNotRequested { name: self.name(entrant), round });
        }
        self.missed_byes.insert((round, entrant));
        Ok(())
    }
}
