//! Rows of a roster whose name and school are already entered.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sheets::comparable;
use utoipa::ToSchema;

#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    #[schema(min_length = 1, max_length = 64, examples("Ana"))]
    pub name: String,
    #[schema(max_length = 120)]
    pub school: Option<String>,
    /// Used for seeding only.
    #[schema(maximum = 9999)]
    pub rating: Option<u32>,
}

/// `skip` leaves such rows out, and `enter` takes them for other people of the same name.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Repeats {
    Skip,
    Enter,
}

/// How many people have each name and school.
#[derive(Default)]
pub struct Namesakes(HashMap<(String, String), usize>);

impl Namesakes {
    /// Returns whether there was one before.
    pub fn add(&mut self, name: &str, school: Option<&str>) -> bool {
        let count = self.0.entry(key(name, school)).or_default();
        *count += 1;
        *count > 1
    }

    /// Whether each row is one of these people. A person accounts for one row, so a namesake who
    /// has been added to a list since it was last sent is new.
    pub fn repeated_in<'a>(mut self, roster: impl Iterator<Item = &'a NewEntrant>) -> Vec<bool> {
        let is_repeat = |row: &NewEntrant| {
            let left = self.0.get_mut(&key(&row.name, row.school.as_deref()));
            left.filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        roster.map(is_repeat).collect()
    }
}

/// "EB 2,3" and "EB2, 3" are one school, but "Ana Lia" and "Analia" are two names.
fn key(name: &str, school: Option<&str>) -> (String, String) {
    (comparable(name), comparable(school.unwrap_or_default()).replace(' ', ""))
}
