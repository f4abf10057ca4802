//! Seating the last round but one of a Swiss in which everyone meets everyone.
//!
//! The last round's pairs are then forced, so it is too late there to keep apart two entrants who
//! both have to move first. This round's seats can still prevent that.

use super::history::History;
use crate::Pairing;

/// Every way to seat this many tables is tried.
const MOST_TABLES: usize = 12;

/// Reverses the fewest tables that leave first moves as balanced as they can be at the end.
pub(super) fn prepare(pairing: &mut Pairing, due: &[usize], history: &History) {
    let tables = &mut pairing.tables;
    if tables.len() > MOST_TABLES {
        return;
    }
    let meets = |a, b| {
        history.meetings(a, b) > 0 || tables.iter().any(|now| now.contains(&a) && now.contains(&b))
    };
    let mut last = Vec::new();
    for &a in due {
        let mut unmet = due.iter().copied().filter(|&b| b != a && !meets(a, b));
        last.push((a, unmet.next()));
        if unmet.next().is_some() {
            return;
        }
    }

    let flaws = |reversed: u32| -> usize {
        let flaws = |entrant: usize, last_seat: Option<usize>| {
            let now = tables.iter().enumerate().find_map(|(at, table)| {
                Some(table.iter().position(|&e| e == entrant)? ^ (reversed >> at & 1) as usize)
            });
            let past = history[entrant].seats.iter().map(|&(seat, _)| seat);
            flaws(&past.chain(now).chain(last_seat).collect::<Vec<_>>())
        };
        let at_best = |&(a, b): &(usize, Option<usize>)| match b {
            None => flaws(a, None),
            Some(b) if b < a => 0,
            Some(b) => {
                let seated = |first, second| flaws(first, Some(0)) + flaws(second, Some(1));
                seated(a, b).min(seated(b, a))
            }
        };
        last.iter().map(at_best).sum()
    };
    let ways = 0..1_u32 << tables.len();
    let best = ways.min_by_key(|&reversed| (flaws(reversed), reversed.count_ones())).unwrap_or(0);
    for (at, table) in tables.iter_mut().enumerate() {
        if best >> at & 1 == 1 {
            table.reverse();
        }
    }
}

/// A lead of three is far worse than the same seat three times running.
fn flaws(seats: &[usize]) -> usize {
    let lead = (2 * seats.iter().sum::<usize>()).abs_diff(seats.len());
    let runs = seats.windows(3).filter(|run| run[0] == run[1] && run[1] == run[2]);
    100 * lead.saturating_sub(2) + runs.count()
}
