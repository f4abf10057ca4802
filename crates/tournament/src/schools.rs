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

/// Ranks the schools of one event, or of several groups together, by the sum of their entrants'
/// points. With `best`, only that many of each school count, so that size alone does not win.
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
/// let schools = rank_schools(&[&event], None);
/// assert_eq!((schools[0].school.as_str(), schools[0].entrants), ("São João", 2));
/// # Ok::<(), tournament::Error>(())
/// ```
pub fn rank_schools(events: &[&Tournament], best: Option<usize>) -> Vec<SchoolStanding> {
    let entrants = || events.iter().flat_map(|event| event.entrants());
    let scores = events.iter().flat_map(|event| event.cells()).map(|cells| score(&cells));
    let mut schools: Vec<(&str, Vec<Parts>)> = Vec::new();
    for ((entrant, number), score) in entrants().zip(school_numbers(entrants())).zip(scores) {
        let (Some(name), Some(number)) = (&entrant.school, number) else { continue };
        if number == schools.len() {
            schools.push((name, Vec::new()));
        }
        schools[number].1.push(score);
    }

    let mut totals = Vec::new();
    for (name, mut scores) in schools {
        scores.sort_by_key(|&score| Reverse(score));
        let total: Parts = scores.iter().take(best.unwrap_or(usize::MAX)).sum();
        totals.push((total, name, scores.len()));
    }
    totals.sort_by_cached_key(|&(total, name, _)| (Reverse(total), plain(name)));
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
        let name = plain(entrant.school.as_deref()?);
        let next = numbers.len();
        (!name.is_empty()).then(|| *numbers.entry(name).or_insert(next))
    };
    entrants.into_iter().map(number).collect()
}

/// A name without the differences that typing it twice brings: case, accents and spacing.
fn plain(name: &str) -> String {
    let accents = '\u{300}'..='\u{36f}';
    let letters = name.nfkd().filter(|letter| !accents.contains(letter));
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
}
