//! Splitting a field into groups, and choosing who goes on to a final.

use std::collections::HashMap;

use serde::Serialize;

use crate::entrant::by_rating;
use crate::schools::school_numbers;
use crate::{Entrant, Error, Tournament};

/// Splits a field into the fewest groups of at most `size`, as indices into `entrants` by seed.
///
/// Sizes differ by at most one, and nobody is left alone. With `g` groups, each takes one of the
/// first `g` seeds, one of the next `g`, and so on. With `keep_schools_apart`, a school's numbers in
/// any two groups also differ by at most one.
///
/// ```
/// use tournament::{Entrant, split_into_groups};
///
/// let field = ["Ana", "Rui", "Inês", "Tiago", "Marta"].map(Entrant::new);
/// assert_eq!(split_into_groups(&field, 3, true)?, [vec![0, 3, 4], vec![1, 2]]);
/// # Ok::<(), tournament::Error>(())
/// ```
pub fn split_into_groups(
    entrants: &[Entrant],
    size: usize,
    keep_schools_apart: bool,
) -> Result<Vec<Vec<usize>>, Error> {
    if size < 2 {
        return Err(Error::GroupTooSmall { key: "size", least: 2 });
    }
    if entrants.len() < 2 {
        return Err(Error::RoundNeedsMoreEntrants { least: 2, present: entrants.len() });
    }
    let count = entrants.len().div_ceil(size).min(entrants.len() / 2);
    let seeds = by_rating(entrants, 0..entrants.len());
    let schools = school_numbers(entrants);

    let mut draw = Draw::default();
    let mut seen = HashMap::new();
    for (pot, members) in seeds.chunks(count).enumerate() {
        // Taken from the back, and in a snake, so that no group always has the best of a pot.
        let mut free: Vec<_> = (0..count).collect();
        if pot % 2 == 0 {
            free.reverse();
        }
        for &entrant in members {
            let batch = match schools[entrant].filter(|_| keep_schools_apart) {
                Some(school) => {
                    let earlier = seen.entry(school).and_modify(|seen| *seen += 1).or_insert(0);
                    Set::Schoolmates(school, *earlier / count)
                }
                None => Set::Alone(entrant),
            };
            draw.place([batch, Set::Pot(pot)], &mut free, count);
        }
    }

    let mut groups = vec![Vec::new(); count];
    for (&(_, group), &entrant) in draw.groups.iter().zip(&seeds) {
        groups[group].push(entrant);
    }
    Ok(groups)
}

/// Entrants who must all be in different groups. No set outnumbers the groups.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Set {
    Pot(usize),
    /// A school, and which batch of its entrants.
    Schoolmates(usize, usize),
    Alone(usize),
}

/// Each entrant is an edge from a batch of schoolmates to a pot, and each group a colour. By Kőnig's
/// theorem these edges can always be coloured so that no two of one colour share an end.
#[derive(Default)]
struct Draw {
    /// The sets and the group of each seed placed so far.
    groups: Vec<([Set; 2], usize)>,
    /// The seed that a set has in a group.
    taken: HashMap<(Set, usize), usize>,
}

impl Draw {
    /// Places the next seed in one of the groups that its pot has `free`.
    fn place(&mut self, sets: [Set; 2], free: &mut Vec<usize>, count: usize) {
        let has_room = |group: &usize| !self.taken.contains_key(&(sets[0], *group));
        let group = match free.iter().rposition(has_room) {
            Some(at) => free.remove(at),
            None => {
                let other = (0..count).find(has_room).expect("no set outnumbers the groups");
                let group = free.pop().expect("no pot outnumbers the groups");
                self.make_room(sets[0], group, other);
                group
            }
        };
        self.groups.push((sets, group));
        self.taken.extend(sets.map(|set| ((set, group), self.groups.len() - 1)));
    }

    /// Moves the set's entrant from one group to another, and whoever is then in the way back.
    fn make_room(&mut self, mut set: Set, mut from: usize, mut to: usize) {
        let mut moves = Vec::new();
        while let Some(&seed) = self.taken.get(&(set, from)) {
            moves.push((seed, to));
            let [batch, pot] = self.groups[seed].0;
            set = if set == batch { pot } else { batch };
            (from, to) = (to, from);
        }
        for &(seed, _) in &moves {
            let (sets, old) = self.groups[seed];
            for set in sets {
                self.taken.remove(&(set, old));
            }
        }
        for (seed, new) in moves {
            self.groups[seed].1 = new;
            self.taken.extend(self.groups[seed].0.map(|set| ((set, new), seed)));
        }
    }
}

/// Someone who goes on to a final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Qualifier {
    /// The index of their group.
    pub group: usize,
    /// Their index in that group.
    pub entrant: usize,
    /// Their place among that group's qualifiers, from 0.
    pub place: usize,
    /// Their rank in that group.
    pub rank: usize,
    /// Whether they share that rank with someone who is left out, and went on as the higher seed.
    pub tied: bool,
}

/// The first `top` of each group who have not withdrawn: all the winners, then all the runners-up and
/// so on, each by points.
///
/// ```
/// use tournament::{Entrant, Pairing, Settings, TableResult, Tournament, qualifiers};
///
/// let mut event = Tournament::new(Settings::swiss(3))?;
/// for name in ["Ana", "Rui"] {
///     event.add_entrant(Entrant::new(name))?;
/// }
/// event.add_round(&Pairing { tables: vec![vec![0, 1]], byes: vec![] })?;
/// event.set_result(1, 1, TableResult::win(1))?;
///
/// let through = qualifiers(&[&event], 1);
/// assert_eq!((through.len(), through[0].group, through[0].entrant), (1, 0, 1));
/// # Ok::<(), tournament::Error>(())
/// ```
pub fn qualifiers(groups: &[&Tournament], top: usize) -> Vec<Qualifier> {
    let mut chosen = Vec::new();
    for (group, event) in groups.iter().enumerate() {
        let mut standings = event.standings();
        standings.retain(|standing| !event.is_withdrawn(standing.entrant));
        let first_out = standings.get(top).map(|standing| standing.rank);
        for (place, standing) in standings.iter().take(top).enumerate() {
            let (entrant, rank) = (standing.entrant, standing.rank);
            let qualifier =
                Qualifier { group, entrant, place, rank, tied: first_out == Some(rank) };
            chosen.push((standing.points, qualifier));
        }
    }
    chosen.sort_by(|a, b| a.1.place.cmp(&b.1.place).then(b.0.total_cmp(&a.0)));
    chosen.into_iter().map(|(_, qualifier)| qualifier).collect()
}

/// Everyone who shares the rank that the cut after `top` runs through, by seed; nobody if it is clean.
pub fn tied_at_cut(group: &Tournament, top: usize) -> Vec<usize> {
    let mut standings = group.standings();
    standings.retain(|standing| !group.is_withdrawn(standing.entrant));
    let rank_at = |place: usize| standings.get(place).map(|standing| standing.rank);
    let shared = rank_at(top).filter(|&rank| rank_at(top.wrapping_sub(1)) == Some(rank));
    standings.iter().filter(|it| Some(it.rank) == shared).map(|it| it.entrant).collect()
}
