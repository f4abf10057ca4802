//! Swiss pairing for tables of three or more, by exchanging entrants for as long as that helps.

use std::cmp::Reverse;

use super::history::History;
use super::{scramble, seats};
use crate::points::POINT;
use crate::{MAX_TABLE_SIZE, Pairing};

// What each flaw of two table-mates costs. A gap in score costs its square, in twelfths of a point.
const MEETINGS_SQUARED: i64 = 1 << 40;
const SCHOOLMATES: i64 = 1 << 30;

/// About the most entrants that are searched together.
const SECTION: usize = 256;
/// The effort spent on shaking a section out of a dead end, in exchanges considered.
const EFFORT: usize = 100_000;

/// The size of each table, largest first. Tables shrink to fit the field, unless that would leave one
/// with two seats, or two short, while one more seat at some tables would do.
pub(super) fn sizes(entrants: usize, wanted: usize) -> Vec<usize> {
    let mut count = entrants.div_ceil(wanted);
    let too_small = entrants / count < (wanted - 1).max(3);
    if too_small && entrants <= (count - 1) * (wanted + 1).min(MAX_TABLE_SIZE) {
        count -= 1;
    }
    (0..count).map(|table| entrants / count + usize::from(table < entrants % count)).collect()
}

pub(super) fn pair(due: &[usize], size: usize, paired: usize, history: &History) -> Pairing {
    // Scrambled within a score, since a roster tends to list each school's pupils together.
    let mut ranked = due.to_vec();
    ranked.sort_by_key(|&entrant| (Reverse(history[entrant].score), scramble([paired, entrant])));

    let sizes = sizes(due.len(), size);
    let mut rest = &ranked[..];
    let mut tables = Vec::new();
    let sections = due.len().div_ceil(SECTION);
    for at in 0..sections {
        let sizes = &sizes[at * sizes.len() / sections..(at + 1) * sizes.len() / sections];
        let (section, later) = rest.split_at(sizes.iter().sum());
        rest = later;
        let mut seated = vec![Vec::new(); sizes.len()];
        for (&entrant, table) in section.iter().zip(search(section, sizes, history)) {
            seated[table].push(entrant);
        }
        tables.extend(seated);
    }
    tables.sort_by_key(|table| Reverse(history[table[0]].score));
    let tables = tables.iter().map(|table| seats::rotate(table, history)).collect();
    Pairing { tables, byes: Vec::new() }
}

/// The table of each entrant.
fn search(entrants: &[usize], sizes: &[usize], history: &History) -> Vec<usize> {
    let cost = |a: usize, b: usize| {
        let gap = (12 * history[a].score.abs_diff(history[b].score) / POINT) as i64;
        let school = i64::from(a != b && history.kept_apart(a, b)) * SCHOOLMATES;
        (history.meetings(a, b) as i64).pow(2) * MEETINGS_SQUARED + school + gap * gap
    };
    let costs: Vec<Vec<_>> =
        entrants.iter().map(|&a| entrants.iter().map(|&b| cost(a, b)).collect()).collect();

    let n = entrants.len();
    let mut best = Seating::in_order(&costs, sizes);
    best.improve();
    for shake in 0..(EFFORT / (n * n)).min(200) {
        if best.total == 0 {
            break;
        }
        let mut shaken = best.clone();
        for exchange in 0..2 + shake % n.div_ceil(2) {
            let [a, b] = [0, 1].map(|end| (scramble([shake, exchange, end]) % n as u64) as usize);
            shaken.exchange(a, b);
        }
        shaken.improve();
        if shaken.total <= best.total {
            best = shaken;
        }
    }
    best.table
}

#[derive(Clone)]
struct Seating<'a> {
    costs: &'a [Vec<i64>],
    table: Vec<usize>,
    /// For each table, each entrant's cost with all who sit there.
    load: Vec<Vec<i64>>,
    total: i64,
}

impl<'a> Seating<'a> {
    fn in_order(costs: &'a [Vec<i64>], sizes: &[usize]) -> Self {
        let table: Vec<_> = (0..sizes.len()).flat_map(|table| vec![table; sizes[table]]).collect();
        let mut load = vec![vec![0; table.len()]; sizes.len()];
        let mut total = 0;
        for (entrant, &at) in table.iter().enumerate() {
            total += load[at][entrant];
            load[at].iter_mut().zip(&costs[entrant]).for_each(|(load, cost)| *load += cost);
        }
        Self { costs, table, load, total }
    }

    /// What exchanging two entrants would add to the total.
    fn change(&self, a: usize, b: usize) -> i64 {
        if self.table[a] == self.table[b] {
            return 0;
        }
        let (at_a, at_b) = (&self.load[self.table[a]], &self.load[self.table[b]]);
        at_b[a] + at_a[b] - at_a[a] - at_b[b] - 2 * self.costs[a][b]
    }

    fn exchange(&mut self, a: usize, b: usize) {
        self.total += self.change(a, b);
        for other in 0..self.table.len() {
            let gain = self.costs[b][other] - self.costs[a][other];
            self.load[self.table[a]][other] += gain;
            self.load[self.table[b]][other] -= gain;
        }
        self.table.swap(a, b);
    }

    fn improve(&mut self) {
        loop {
            let before = self.total;
            for a in 0..self.table.len() {
                // The first exchange that avoids a repeat would often be with a distant score.
                let best = (0..self.table.len()).map(|b| (self.change(a, b), b)).min();
                if let Some((..0, b)) = best {
                    self.exchange(a, b);
                }
            }
            if self.total == before {
                return;
            }
        }
    }
}
