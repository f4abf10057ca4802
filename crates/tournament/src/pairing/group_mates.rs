//! Seeds a final so that those who come from one group meet as late as can be.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{berger, knockout, scramble, tables};
use crate::{Format, MAX_ROUND_ROBIN_ENTRANTS, Settings};

/// How often the search shakes up its best order and tries again.
const ATTEMPTS: usize = 400;
/// Bounds the time for a huge final, in pairs of seeds looked at.
const MOST_WORK: usize = 50_000_000;
/// A meeting costs 2 to this power times what it would a round later.
const BITS_PER_ROUND: u32 = 6;
/// Meetings from this round on are all late enough. No knockout has more rounds.
const LATEST_ROUND: u32 = 17;

/// Where a finalist comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = FinalistOrigin))]
pub struct Origin {
    /// The index of their group.
    pub group: usize,
    /// Their place in it, from 0 for its winner.
    pub place: usize,
}

/// Reorders the first seeds of a field of `entrants`, whose origins are given from the first seed
/// down, and returns their indices in the new order. Group winners keep their seeds, and the others
/// change places only with those who came as far in another group.
///
/// ```
/// use tournament::{Format, Origin, Settings, separate_group_mates};
///
/// // A1, B1, B2, A2 would meet as A1–A2 and B1–B2.
/// let origins = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(group, place)| Origin { group, place });
/// let order = separate_group_mates(&Settings::new(Format::Knockout), 4, &origins);
/// assert_eq!(order, [0, 1, 3, 2]);
/// ```
pub fn separate_group_mates(
    settings: &Settings,
    entrants: usize,
    origins: &[Origin],
) -> Vec<usize> {
    let mut search = Search::new(Meetings::of(settings, entrants), origins);
    search.descend();
    let mut best = (search.total_cost(), search.seed_of.clone());
    for attempt in 0..ATTEMPTS {
        if search.work > MOST_WORK {
            break;
        }
        search.shake(attempt);
        search.descend();
        let cost = search.total_cost();
        if cost < best.0 {
            best = (cost, search.seed_of.clone());
        } else if cost > best.0 {
            search.seed_of.clone_from(&best.1);
        }
    }
    let mut order: Vec<_> = (0..origins.len()).collect();
    order.sort_by_key(|&finalist| best.1[finalist]);
    order
}

/// When two seeds can first meet, as far as a format fixes that beforehand.
enum Meetings {
    /// Each seed's position in the bracket.
    Bracket(Vec<usize>),
    /// The round of each pair of seeds.
    Schedule(Vec<Vec<u32>>),
    /// Each seed's table in round 1. Later rounds depend on results.
    FirstRound(Vec<usize>),
}

impl Meetings {
    fn of(settings: &Settings, entrants: usize) -> Self {
        let seeds: Vec<_> = (0..entrants).collect();
        let by_table = |table: &dyn Fn(usize) -> usize| {
            Self::FirstRound(seeds.iter().map(|&seed| table(seed)).collect())
        };
        match (settings.format, settings.table_size) {
            (Format::Knockout, 2) => {
                let slots = knockout::slots(entrants);
                let mut positions = vec![0; slots.len()];
                slots.iter().enumerate().for_each(|(position, &seed)| positions[seed] = position);
                Self::Bracket(positions)
            }
            (Format::Knockout | Format::Swiss, size @ 3..) if entrants > 1 => {
                let count = tables::sizes(entrants, size).len();
                by_table(&|seed| knockout::snake(seed, count))
            }
            (Format::RoundRobin, _) if entrants <= MAX_ROUND_ROBIN_ENTRANTS => {
                let mut rounds = vec![vec![0; entrants]; entrants];
                for paired in 0..berger::rounds(entrants, false) {
                    for table in berger::pair(&seeds, paired, settings.double).tables {
                        rounds[table[0]][table[1]] = paired as u32 + 1;
                        rounds[table[1]][table[0]] = paired as u32 + 1;
                    }
                }
                Self::Schedule(rounds)
            }
            // The top half meets the bottom half, and an odd seed out has the bye.
            (Format::Swiss, 2) => {
                let half = entrants / 2;
                by_table(&|seed| if seed < 2 * half { seed % half } else { half })
            }
            _ => by_table(&|seed| seed),
        }
    }

    fn cost(&self, a: usize, b: usize) -> u128 {
        let round = match self {
            Self::Bracket(positions) => (positions[a] ^ positions[b]).ilog2() + 1,
            Self::Schedule(rounds) => rounds[a][b],
            Self::FirstRound(tables) if tables[a] == tables[b] => 1,
            Self::FirstRound(_) => LATEST_ROUND,
        };
        1 << (BITS_PER_ROUND * LATEST_ROUND.saturating_sub(round))
    }
}

/// A local search over exchanges of seeds. Finalists are indices into the origins.
struct Search<'a> {
    meetings: Meetings,
    origins: &'a [Origin],
    seed_of: Vec<usize>,
    groups: HashMap<usize, Vec<usize>>,
    /// The sets of finalists who may exchange seeds.
    pots: Vec<Vec<usize>>,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(meetings: Meetings, origins: &'a [Origin]) -> Self {
        let seed_of: Vec<_> = (0..origins.len()).collect();
        let mut groups = HashMap::<_, Vec<_>>::new();
        seed_of.iter().for_each(|&it| groups.entry(origins[it].group).or_default().push(it));
        let pots = seed_of.chunk_by(|&a, &b| origins[a].place == origins[b].place);
        let pots = pots.filter(|pot| origins[pot[0]].place > 0).map(<[usize]>::to_vec).collect();
        Self { meetings, origins, seed_of, groups, pots, work: 0 }
    }

    fn cost_of(&mut self, finalist: usize) -> u128 {
        let group = &self.groups[&self.origins[finalist].group];
        self.work += group.len();
        let mates = group.iter().filter(|&&mate| mate != finalist);
        mates.map(|&mate| self.meetings.cost(self.seed_of[finalist], self.seed_of[mate])).sum()
    }

    fn total_cost(&mut self) -> u128 {
        (0..self.origins.len()).map(|finalist| self.cost_of(finalist)).sum()
    }

    /// Makes every exchange that helps, among the lowest seeds first, until none does.
    fn descend(&mut self) {
        let pots = self.pots.clone();
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for pot in &pots {
                for (at, &one) in pot.iter().enumerate().rev() {
                    if self.work > MOST_WORK {
                        return;
                    }
                    for &other in pot[..at].iter().rev() {
                        has_improved |= self.exchange_if_better(one, other);
                    }
                }
            }
        }
    }

    fn exchange_if_better(&mut self, one: usize, other: usize) -> bool {
        let before = self.cost_of(one) + self.cost_of(other);
        self.seed_of.swap(one, other);
        let is_better = self.cost_of(one) + self.cost_of(other) < before;
        if !is_better {
            self.seed_of.swap(one, other);
        }
        is_better
    }

    /// Makes a few arbitrary exchanges, since the way to a better order can lead through worse ones.
    fn shake(&mut self, attempt: usize) {
        for step in 0..(2 + attempt % 6).min(2 * self.pots.len()) {
            let pick = |salt, among: usize| scramble([attempt, step, salt]) as usize % among;
            let pot = &self.pots[pick(0, self.pots.len())];
            self.seed_of.swap(pot[pick(1, pot.len())], pot[pick(2, pot.len())]);
        }
    }
}
