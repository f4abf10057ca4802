//! Telling schools apart, and ranking them.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::cells::score;
use crate::points::{POINT, Parts, ratio};
use crate::{Entrant, Tournament};

/// One school's place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SchoolStanding {
    /// From 1. Schools with equal points share a rank.
    pub rank: usize,
    /// The name, as its first entrant spells it.
    pub school: String,
    /// The sum of the scores that count.
    pub points: f64,
    /// How many entrants it has, whether or not they all count.
    pub entrants: usize,
}

/// Ranks schools by the sum of their entrants' points in some tournaments, each given as its groups
/// or as itself. With `best`, only that many of a school count in each, so that size alone does not win.
///
/// ```
/// use tournament::{Entrant, Settings, Tournament, rank_schools};
///
/// let mut event = Tournament::new(Settings::swiss(3))?;
/// for (name, school) in [("Ana", "São João"), ("Rui", "sao joao")] {
///     let mut entrant = Entrant::new(name);
///     entrant.school = Some(school.into());
///     event.add_entrant(entrant)?;
/// }
/// let schools = rank_schools(&[vec![&event]], None);
/// assert_eq!((schools[0].school.as_str(), schools[0].entrants), ("São João", 2));
/// # Ok::<(), tournament::Error>(())
/// ```
pub fn rank_schools(tournaments: &[Vec<&Tournament>], best: Option<usize>) -> Vec<SchoolStanding> {
    let mut scores = Vec::new();
    for (tournament, groups) in tournaments.iter().enumerate() {
        for group in groups {
            let entrants = group.entrants().iter().zip(group.cells());
            scores.extend(entrants.map(|(entrant, cells)| (entrant, tournament, score(&cells))));
        }
    }
    let mut schools: Vec<(&str, Vec<(usize, Parts)>)> = Vec::new();
    let numbers = school_numbers(scores.iter().map(|(entrant, ..)| *entrant));
    for ((entrant, tournament, score), number) in scores.into_iter().zip(numbers) {
        let (Some(name), Some(number)) = (&entrant.school, number) else { continue };
        if number == schools.len() {
            schools.push((name, Vec::new()));
        }
        schools[number].1.push((tournament, score));
    }

    let mut totals = Vec::new();
    for (name, mut scores) in schools {
        scores.sort_by_key(|&(tournament, score)| (tournament, Reverse(score)));
        let by_tournament = scores.chunk_by(|a, b| a.0 == b.0);
        let counted =
            by_tournament.flat_map(|scores| scores.iter().take(best.unwrap_or(usize::MAX)));
        totals.push((counted.map(|(_, score)| score).sum::<Parts>(), name, scores.len()));
    }
    totals.sort_by_cached_key(|&(total, name, _)| (Reverse(total), school_key(name)));
    (totals.iter())
        .map(|&(total, name, entrants)| SchoolStanding {
            rank: totals.partition_point(|other| other.0 > total) + 1,
            school: name.into(),
            points: ratio(total, POINT),
            entrants,
        })
        .collect()
}

/// Each entrant's school, numbered from 0 in order of appearance.
pub(crate) fn school_numbers<'a>(
    entrants: impl IntoIterator<Item = &'a Entrant>,
) -> Vec<Option<usize>> {
    let mut numbers = HashMap::new();
    let number = |entrant: &Entrant| {
        let name = school_key(entrant.school.as_deref()?);
        let next = numbers.len();
        (!name.is_empty()).then(|| *numbers.entry(name).or_insert(next))
    };
    entrants.into_iter().map(number).collect()
}

/// A school's name without the differences that typing it twice brings: case, accents and spacing.
pub fn school_key(name: &str) -> String {
    let accents = '\u{300}'..='\u{36f}';
    let letters = name.nfkd().filter(|letter| !accents.contains(letter));
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
}
