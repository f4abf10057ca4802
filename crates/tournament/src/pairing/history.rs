//! What pairing needs to know about each entrant.

use std::ops::Index;

use crate::cells::score;
use crate::points::Parts;
use crate::schools::school_numbers;
use crate::{Outcome, Tournament};

pub(super) struct History(Vec<Record>);

pub(super) struct Record {
    pub score: Parts,
    /// Everyone who has shared a table with them, once for each time, sorted. Forfeits count.
    pub opponents: Vec<usize>,
    /// Their seat and the table's size in each game played.
    pub seats: Vec<(usize, usize)>,
    pub allocated_byes: usize,
    /// Their school, if schools are kept apart.
    school: Option<usize>,
}

impl History {
    pub fn of(event: &Tournament) -> Self {
        let records = event.cells().into_iter().zip(school_numbers(&event.entrants));
        let records = records.map(|(mut cells, school)| {
            let score = score(&cells);
            // A pairing is one meeting, however many games it has.
            cells.retain(|cell| cell.game == 1);
            let mut opponents: Vec<_> =
                cells.iter().flat_map(|cell| &cell.opponents).copied().collect();
            opponents.sort_unstable();
            let played = cells.iter().filter(|cell| cell.was_played());
            let byes = cells.iter().filter(|cell| cell.outcome == Outcome::AllocatedBye);
            Record {
                score,
                opponents,
                seats: played
                    .flat_map(|cell| Some((cell.seat?, cell.opponents.len() + 1)))
                    .collect(),
                allocated_byes: byes.count(),
                school: school.filter(|_| event.settings.keep_schools_apart),
            }
        });
        Self(records.collect())
    }

    pub fn meetings(&self, a: usize, b: usize) -> usize {
        let opponents = &self[a].opponents;
        let first = opponents.partition_point(|&opponent| opponent < b);
        opponents[first..].iter().take_while(|&&opponent| opponent == b).count()
    }

    pub fn kept_apart(&self, a: usize, b: usize) -> bool {
        self[a].school.is_some() && self[a].school == self[b].school
    }
}

impl Index<usize> for History {
    type Output = Record;

    fn index(&self, entrant: usize) -> &Record {
        &self.0[entrant]
    }
}
