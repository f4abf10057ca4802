//! What a reader wants of a report.

use std::num::NonZero;

use tournament::school_key;

use super::words::Language;
use crate::prelude::*;
use crate::tournaments::State;

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub language: Language,
    /// Only this school's rows. Ranks stay those among everyone.
    pub school: Option<School>,
    /// Only this round's pairings.
    pub round: Option<usize>,
    /// How many of a school's scores count in each tournament.
    pub best: Option<NonZero<usize>>,
    /// How many places get a certificate of their own.
    pub places: Option<usize>,
}

/// A school, however it is spelt.
#[derive(Clone, Debug)]
pub struct School(String);

impl School {
    pub fn named(name: &str) -> Self {
        Self(school_key(name))
    }
}

impl Selection {
    pub fn has_school(&self, school: Option<&str>) -> bool {
        self.school
            .as_ref()
            .is_none_or(|wanted| school.is_some_and(|it| school_key(it) == wanted.0))
    }

    pub(super) fn has_any(&self, stage: &State, players: &[PlayerId]) -> bool {
        let school = |index: usize| stage.event.entrants()[index].school.as_deref();
        self.school.is_none()
            || players.iter().flat_map(|&it| stage.index(it)).any(|it| self.has_school(school(it)))
    }
}
