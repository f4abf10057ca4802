//! Who has entered.

use std::collections::HashSet;

use sheets::Sheet;
use tournament::RequestedBye;

use super::words::{ENTRANTS, NAME, RATING, SCHOOL, WITHDRAWN, Word};
use super::{Named, Selection};
use crate::prelude::*;
use crate::tournaments::change::Change;
use crate::tournaments::namesakes::Namesakes;

#[derive(Serialize, ToSchema)]
#[schema(as = Entrant)]
pub struct EntrantRow {
    /// Also the id of the player who sits in this entrant's matches.
    pub id: PlayerId,
    pub name: String,
    pub school: Option<String>,
    pub rating: Option<u32>,
    pub withdrawn: bool,
    /// Online: whether they were left out of the latest round, having missed a game and not shown up since.
    left_out: bool,
    /// Whether the organisers have hidden the name.
    hidden: bool,
    /// Whether this event's organisers entered them, and so can rename them, sign them in and erase them.
    on_roster: bool,
    /// Those asked for in rounds not yet paired.
    byes: Vec<ComingBye>,
    /// In an event with groups, the entrant's group or the final.
    tournament: TournamentId,
}

#[derive(Serialize, ToSchema)]
pub struct ComingBye {
    round: usize,
    kind: RequestedBye,
}

pub fn row(named: &Named, id: PlayerId) -> Result<EntrantRow> {
    let (stage, index) = named.family.stage_of(id)?;
    let (details, byes) = (stage.entrant(index), stage.event.requested_byes(index));
    Ok(EntrantRow {
        id,
        name: named.name(id),
        school: details.school,
        rating: details.rating,
        withdrawn: stage.event.is_withdrawn(index),
        left_out: stage.is_left_out(id),
        hidden: named.names.hidden.contains(&id),
        on_roster: named.names.on_roster.contains(&id),
        byes: byes.into_iter().map(|(round, kind)| ComingBye { round, kind }).collect(),
        tournament: stage.id,
    })
}

/// In order of entry.
pub fn rows(named: &Named, wanted: &Selection) -> Vec<EntrantRow> {
    let rows = named.family.players().into_iter().filter_map(|id| row(named, id).ok());
    rows.filter(|row| wanted.has_school(row.school.as_deref())).collect()
}

/// Those who entered last, together, and those who were there before.
pub fn last_and_earlier(named: &Named) -> (Vec<EntrantRow>, Vec<EntrantRow>) {
    let entered = named.family.state.latest(|entry| match &entry.change {
        Change::Entered { entrants, .. } => Some(entrants),
        _ => None,
    });
    let new: HashSet<_> = entered.into_iter().flatten().map(|entrant| entrant.id).collect();
    rows(named, &Selection::default()).into_iter().partition(|row| new.contains(&row.id))
}

pub fn namesakes(rows: &[EntrantRow]) -> Namesakes {
    let mut all = Namesakes::default();
    rows.iter().for_each(|row| _ = all.add(&row.name, row.school.as_deref()));
    all
}

/// Says so if any of the new entrants has the name and school of another, new or earlier.
pub fn namesake_warning(new: &[EntrantRow], earlier: &[EntrantRow]) -> Option<String> {
    let mut all = namesakes(earlier);
    let again: Vec<_> =
        new.iter().filter(|row| all.add(&row.name, row.school.as_deref())).collect();
    Some(format!(
        "an earlier entrant has the same name and school as {} of these, starting with {}; \
         if they were listed twice, take them out with remove-entrants",
        again.len(),
        again.first()?.name
    ))
}

pub fn sheet(named: &Named, wanted: &Selection) -> Sheet {
    let language = wanted.language;
    let rows = rows(named, wanted).into_iter().filter_map(|row| {
        let (stage, _) = named.family.stage_of(row.id).ok()?;
        let withdrawn = language.mark(row.withdrawn);
        let id = row.id.to_string().into();
        Some((stage, vec![row.name.into(), row.school.into(), row.rating.into(), withdrawn, id]))
    });
    let header = language.titles([NAME, SCHOOL, RATING, WITHDRAWN, Word("Id", "Id")]);
    named.sheet(language, ENTRANTS, header, rows)
}
