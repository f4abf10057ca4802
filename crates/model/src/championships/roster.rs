//! Dealing one roster into a tournament for each game and category.

use std::collections::{BTreeMap, HashSet};

use super::request::checked;
use super::{Championship, MOST_ENTRANTS, MOST_TOURNAMENTS};
use crate::any_game::AnyGame;
use crate::games::Kind;
use crate::matches::Visibility;
use crate::players::check_text;
use crate::prelude::*;
use crate::tournaments::decide::{rosters, within};
use crate::tournaments::reports::{Named, Selection, entrants};
use crate::tournaments::{Draft, NewEntrant, Play, Repeats, Section, TournamentSetup};

/// So that both together make a tournament's name.
const LONGEST_SECTION_NAME: usize = 58;

#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewChampionshipEntrant)]
pub struct Row {
    #[schema(min_length = 1, max_length = 64, examples("Ana"))]
    pub name: String,
    #[schema(max_length = 120)]
    pub school: Option<String>,
    /// Used for seeding only.
    #[schema(maximum = 9999)]
    pub rating: Option<u32>,
    #[schema(required, value_type = String, min_length = 1, max_length = 58, examples("Rastros"))]
    pub game: Option<String>,
    /// Such as an age group.
    #[schema(max_length = 58)]
    pub category: Option<String>,
}

/// A roster whose rows all have a tournament to go to.
pub struct Roster {
    pub entrants: Arc<Vec<NewEntrant>>,
    /// By [`Section::key`]: the section as it is first spelt, and its rows' indices.
    sections: BTreeMap<String, (Section, Vec<usize>)>,
    /// By index: where each section's first row stands.
    places: BTreeMap<usize, Place>,
}

impl Roster {
    /// `place` says where the row with an index stands, for a refusal.
    pub fn new(rows: &[Row], place: impl Fn(usize) -> Place) -> Result<Self> {
        let (mut entrants, mut sections) = (Vec::new(), BTreeMap::new());
        for (index, row) in rows.iter().enumerate() {
            let section = section_of(row).map_err(|problem| problem.at(place(index)))?;
            sections.entry(section.key()).or_insert((section, Vec::new())).1.push(index);
            let most = MOST_TOURNAMENTS;
            refuse_if(sections.len() > most, Refusal::TooManyTournaments { most })?;
            let Row { name, school, rating, .. } = row.clone();
            entrants.push(NewEntrant { name, school, rating });
        }
        let places = sections.values().map(|(_, rows)| (rows[0], place(rows[0]))).collect();
        Ok(Self { entrants: Arc::new(entrants), sections, places })
    }

    /// Where a game has categories, in this roster or an earlier one, an empty cell is a slip.
    fn require_categories(&self, existing: &[Named]) -> Result<()> {
        let known: Vec<_> =
            existing.iter().filter_map(|it| Section::of(&it.family.state.setup)).collect();
        let all = self.sections.values().map(|it| &it.0).chain(&known);
        let with_categories: HashSet<_> =
            all.filter(|it| it.category.is_some()).map(Section::game_key).collect();
        let is_slip = |it: &Section| {
            let is_new = known.iter().all(|known| known.key() != it.key());
            is_new && it.category.is_none() && with_categories.contains(&it.game_key())
        };
        let slips = self.sections.values().filter(|it| is_slip(&it.0));
        let Some(row) = slips.map(|(_, rows)| rows[0]).min() else { return Ok(()) };
        let name = self.entrants[row].name.clone();
        Err(Problem::from(Refusal::EntrantHasNoCategory { name }).at(self.places[&row].clone()))
    }

    /// The indices of the rows that belong in a tournament.
    pub fn rows_for(&self, setup: &TournamentSetup) -> &[usize] {
        let section = Section::of(setup).and_then(|section| self.sections.get(&section.key()));
        section.map_or(&[], |(_, rows)| rows)
    }

    /// Drafts every tournament that gains entrants, new ones too. `existing` are all that there are.
    pub fn enter(
        &self,
        championship: &Championship,
        existing: &[Named],
        repeats: Option<Repeats>,
        (now, by, new_id): (Time, PlayerId, NewId),
    ) -> Result<Vec<Draft>> {
        self.require_categories(existing)?;
        let mut is_repeat = vec![false; self.entrants.len()];
        let (mut drafts, mut unplaced) = (Vec::new(), self.sections.clone());
        for named in existing {
            let section = Section::of(&named.family.state.setup);
            let Some((_, rows)) = section.and_then(|it| unplaced.remove(&it.key())) else {
                continue;
            };
            let known = entrants::namesakes(&entrants::rows(named, &Selection::default()));
            let repeated = known.repeated_in(rows.iter().map(|&row| &self.entrants[row]));
            rows.iter().zip(repeated).for_each(|(&row, repeated)| is_repeat[row] = repeated);
            drafts.push((named.family.draft(now, Some(by), new_id), rows));
        }
        let most = MOST_TOURNAMENTS;
        refuse_if(existing.len() + unplaced.len() > most, Refusal::TooManyTournaments { most })?;
        for (section, rows) in unplaced.into_values() {
            let options = checked(
                section.title(),
                championship.co_organisers.clone(),
                championship.organiser,
            )?;
            drafts.push((
                Draft::create(championship.setup_for(section)?, options, now, by, new_id)?,
                rows,
            ));
        }

        let mut newcomers = rosters::newcomers(&self.entrants, &is_repeat, repeats, new_id)?;
        let entered: usize = existing.iter().map(|named| named.family.players().len()).sum();
        let is_too_large = entered + newcomers.iter().flatten().count() > MOST_ENTRANTS;
        refuse_if(is_too_large, Refusal::ChampionshipTooLarge { most: MOST_ENTRANTS })?;
        for (draft, rows) in &mut drafts {
            let theirs = rows.iter().filter_map(|&row| newcomers[row].take());
            rosters::enter(draft, theirs, None).map_err(|problem| within(draft, problem))?;
        }
        Ok(drafts.into_iter().map(|it| it.0).filter(|it| !it.unstored().is_empty()).collect())
    }
}

fn section_of(row: &Row) -> Result<Section> {
    let read = |key, text: &Option<String>| {
        let text = text.as_deref().filter(|text| !text.trim().is_empty());
        let checked =
            text.map(|text| check_text(key, text, LONGEST_SECTION_NAME).map(String::from));
        checked.transpose().map_err(|problem| problem.with_code(Code::InvalidRoster))
    };
    let game = read("game", &row.game)?;
    let game = game.ok_or_else(|| Refusal::EntrantHasNoGame { name: row.name.clone() })?;
    refuse_if(
        game.contains([',', ';', '/']),
        Refusal::EntrantHasSeveralGames { name: row.name.clone() },
    )?;
    Ok(Section { game, category: read("category", &row.category)? })
}

impl Championship {
    fn setup_for(&self, section: Section) -> Result<TournamentSetup> {
        let (game, rules) = match section.is_slimetrail() {
            true => (AnyGame::Slimetrail, Kind::Slimetrail.preset("rastros")?.rules.clone()),
            false => (AnyGame::Other, AnyGame::no_rules()),
        };
        Ok(TournamentSetup {
            organiser: self.organiser,
            parent: None,
            game,
            game_name: Some(section.game),
            championship: Some(self.id),
            category: section.category,
            rules,
            clock: None,
            rated: false,
            play: Play::Board,
            visibility: Visibility::Private,
            full_names: false,
            settings: self.settings.clone(),
        })
    }
}
