//! Who moves first, and who sits where.

use super::history::{History, Record};
use super::matching::cheapest;

/// How far back in the seat order the entrant has been, in all. In pairs: second moves minus first.
fn lateness(record: &Record) -> i64 {
    record.seats.iter().map(|&(seat, size)| 2 * seat as i64 + 1 - size as i64).sum()
}

/// The entrant's claim to move first (positive) or second (negative): 1 to alternate, 2 to even out
/// one game, and from [`ABSOLUTE`] up to avoid a lead of three or a third such game running.
pub(super) fn claim(record: &Record) -> i64 {
    let lateness = lateness(record);
    let alternate = |seat| if seat == 0 { -1 } else { 1 };
    match record.seats[..] {
        [] => 0,
        _ if lateness.abs() > 1 => lateness + 2 * lateness.signum(),
        [.., (before, _), (last, _)] if before == last => ABSOLUTE * alternate(last),
        [.., (last, _)] if lateness == 0 => alternate(last),
        _ => 2 * lateness,
    }
}

pub(super) const ABSOLUTE: i64 = 3;

/// A pair in seat order. `higher_first` decides when neither has played.
pub(super) fn order(
    higher: usize,
    lower: usize,
    higher_first: bool,
    history: &History,
) -> Vec<usize> {
    let (high, low) = (&history[higher], &history[lower]);
    let mut past = high.seats.iter().rev().zip(low.seats.iter().rev());
    let higher_first = if claim(high) != claim(low) {
        claim(high) > claim(low)
    } else if let Some((high_seat, low_seat)) = past.find(|(a, b)| a != b) {
        high_seat > low_seat
    } else if claim(high) != 0 {
        claim(high) > 0
    } else {
        higher_first
    };
    if higher_first { vec![higher, lower] } else { vec![lower, higher] }
}

/// A table in the seat order that repeats the fewest seats, the first above all, and otherwise
/// brings forward those who have sat furthest back.
pub(super) fn rotate(entrants: &[usize], history: &History) -> Vec<usize> {
    const REPEAT: i64 = 1 << 24;
    let size = entrants.len();
    let earliest = entrants.iter().map(|&entrant| lateness(&history[entrant])).min().unwrap_or(0);
    // Vertices are the seats, then the entrants.
    let cost = |seat: usize, vertex: usize| {
        let record = &history[entrants[vertex.checked_sub(size).filter(|_| seat < size)?]];
        let repeats = record.seats.iter().filter(|&&(had, _)| had == seat).count() as i64;
        let weight = if seat == 0 { 64 * REPEAT } else { REPEAT };
        Some(repeats * weight + seat as i64 * (lateness(record) - earliest))
    };
    let seating = cheapest(2 * size, cost).expect("anyone may take any seat");
    seating.into_iter().map(|(_, vertex)| entrants[vertex - size]).collect()
}
