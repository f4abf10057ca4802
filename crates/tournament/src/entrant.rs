//! Who takes part.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Error;

/// The most entrants in a tournament.
pub const MAX_ENTRANTS: usize = 50_000;
/// The longest name of an entrant or a school.
pub const MAX_NAME_CHARS: usize = 200;
/// The highest rating.
pub const MAX_RATING: u32 = 9999;

/// A person or a bot in a tournament. Names need not be unique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = EntrantDetails))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entrant {
    /// The name shown in standings.
    pub name: String,
    /// The school or club. Case, accents and spacing do not make two schools of one.
    pub school: Option<String>,
    /// The strength used for seeding. Unrated entrants are seeded last, in order of entry.
    pub rating: Option<u32>,
}

impl Entrant {
    /// An unrated entrant of no school.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), school: None, rating: None }
    }

    /// The entrant as a tournament would keep it: trimmed, and with a blank school as none.
    pub fn checked(self) -> Result<Self, Error> {
        let name = self.name.trim();
        let school = self.school.as_deref().map(str::trim).filter(|school| !school.is_empty());
        if name.is_empty() {
            return Err(Error::EntrantNameMissing { key: "name" });
        }
        for (key, text) in [("name", name), ("school", school.unwrap_or_default())] {
            if text.chars().nth(MAX_NAME_CHARS).is_some() {
                return Err(Error::EntrantDetailTooLong { key, most: MAX_NAME_CHARS });
            }
        }
        if let Some(rating) = self.rating.filter(|&rating| rating > MAX_RATING) {
            return Err(Error::EntrantRatingTooHigh { key: "rating", rating, most: MAX_RATING });
        }
        Ok(Self { name: name.into(), school: school.map(Into::into), rating: self.rating })
    }
}

/// Orders indices into `entrants` by rating, and then in order of entry.
pub(crate) fn by_rating(
    entrants: &[Entrant],
    chosen: impl IntoIterator<Item = usize>,
) -> Vec<usize> {
    let mut chosen: Vec<_> = chosen.into_iter().collect();
    chosen.sort_by_key(|&entrant| (Reverse(entrants[entrant].rating), entrant));
    chosen
}
