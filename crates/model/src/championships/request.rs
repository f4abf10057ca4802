//! Making a championship, and changing it.

use std::num::NonZero;

use serde_with::rust::double_option;
use tournament::{Format, Settings, Tiebreak, Tournament};

use super::Championship;
use crate::prelude::*;
use crate::tournaments::{self, Draft, Options, Play, Shape, decide};

/// As in the groups of Portugal's championship.
const ROUNDS: usize = 4;

/// The settings are what each of its tournaments starts with; see `NewTournament`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "National championship"})))]
pub struct NewChampionship {
    #[schema(min_length = 1, max_length = 120)]
    name: String,
    #[schema(max_items = 500)]
    pub co_organisers: Option<Vec<PlayerId>>,
    /// How many pupils a school may have in each tournament.
    #[schema(value_type = Option<u32>, minimum = 1)]
    school_limit: Option<NonZero<usize>>,
    format: Option<Format>,
    /// For a Swiss. 4 if left out.
    rounds: Option<usize>,
    double: Option<bool>,
    #[schema(minimum = 1, maximum = 2)]
    games: Option<usize>,
    tiebreaks: Option<Vec<Tiebreak>>,
    keep_schools_apart: Option<bool>,
}

impl NewChampionship {
    pub fn create(
        self,
        id: ChampionshipId,
        organiser: PlayerId,
        now: Time,
    ) -> Result<Championship> {
        let Self { format, rounds, double, games, tiebreaks, keep_schools_apart, .. } = self;
        let shape = Shape { format, rounds, double, games, tiebreaks, keep_schools_apart };
        let settings =
            Tournament::new(shape.applied_to(&Settings::swiss(ROUNDS))?)?.settings().clone();
        let Options { name, co_organisers, .. } =
            checked(self.name, self.co_organisers.unwrap_or_default(), organiser)?;
        let school_limit = self.school_limit.map(NonZero::get);
        Ok(Championship {
            id,
            name,
            organiser,
            co_organisers,
            school_limit,
            settings,
            created_at: now,
        })
    }
}

/// A key that is left out stays as it is.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ChampionshipAdjustments)]
pub struct Adjustments {
    #[schema(min_length = 1, max_length = 120)]
    name: Option<String>,
    /// Replaces the list, in all its tournaments too. Only the organiser may.
    #[schema(max_items = 500)]
    pub co_organisers: Option<Vec<PlayerId>>,
    /// Hands it over with all its tournaments. Only the organiser may, who stays on only if named in `co_organisers`.
    pub organiser: Option<PlayerId>,
    /// Null for no limit.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    school_limit: Option<Option<NonZero<usize>>>,
}

impl Adjustments {
    pub fn handing_over_to(organiser: PlayerId) -> Self {
        Self { name: None, co_organisers: None, organiser: Some(organiser), school_limit: None }
    }

    pub fn names_organisers(&self) -> bool {
        self.co_organisers.is_some() || self.organiser.is_some()
    }

    pub fn applied_to(self, old: &Championship) -> Result<Championship> {
        let organiser = self.organiser.unwrap_or(old.organiser);
        let Options { name, co_organisers, .. } = checked(
            self.name.unwrap_or_else(|| old.name.clone()),
            self.co_organisers.unwrap_or_else(|| old.co_organisers.clone()),
            organiser,
        )?;
        let school_limit = self.school_limit.map_or(old.school_limit, |it| it.map(NonZero::get));
        Ok(Championship { name, organiser, co_organisers, school_limit, ..old.clone() })
    }
}

impl Championship {
    /// Gives one of its tournaments its organisers, in place of those it had `before`. Any that the
    /// tournament has of its own stay.
    pub fn share_organisers(&self, before: &Self, draft: &mut Draft) -> Result<()> {
        let own = draft.state.organisers().filter(|&it| before.organisers().all(|old| old != it));
        let request = tournaments::Adjustments {
            organiser: Some(self.organiser),
            co_organisers: Some(own.chain(self.organisers()).collect()),
            ..Default::default()
        };
        decide::adjust(draft, &request, true)
    }
}

/// A board tournament's options with this name and these co-organisers, under a tournament's limits.
pub(super) fn checked(
    name: String,
    co_organisers: Vec<PlayerId>,
    organiser: PlayerId,
) -> Result<Options> {
    let (name, co_organisers) = (Some(name), Some(co_organisers));
    let given = tournaments::Adjustments { name, co_organisers, ..Default::default() };
    given.applied_to(&Options::defaults(Play::Board), organiser)
}
