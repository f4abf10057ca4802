//! A tournament in brief.

use tournament::{Format, Tiebreak};

use crate::games::{Kind, schemas};
use crate::matches::{TimeControl, Visibility};
use crate::prelude::*;
use crate::tournaments::change::{Options, Play, Stall};
use crate::tournaments::{Family, Status};

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct Document {
    pub id: TournamentId,
    #[serde(flatten)]
    options: Options,
    status: Status,
    /// Rises with every change to it, its groups and its final.
    revision: u32,
    organiser: PlayerId,
    game: Kind,
    /// With every default filled in. `players` follows each table's size.
    #[schema(value_type = schemas::Rules)]
    rules: Raw,
    clock: Option<TimeControl>,
    rated: bool,
    play: Play,
    visibility: Visibility,
    /// Whether strangers see its pupils' full names, rather than a first name and an initial.
    full_names: bool,
    format: Format,
    /// The rounds that it has in all. Outside a Swiss this follows the field.
    rounds: usize,
    double: bool,
    table_size: usize,
    tiebreaks: Vec<Tiebreak>,
    keep_schools_apart: bool,
    /// How many have entered, withdrawn or not.
    entrants: usize,
    /// The latest round's number, or 0.
    round: usize,
    /// The tables of that round that have no result or are undecided.
    open_tables: Vec<usize>,
    /// When it advances by itself.
    advances_at: Option<Time>,
    /// Why it, or one of its groups or its final, cannot advance though `auto_advance` is on.
    stalled: Option<Stall>,
    /// The event that this is a group or the final of.
    parent: Option<TournamentId>,
    groups: Vec<TournamentId>,
    r#final: Option<TournamentId>,
    created_at: Time,
}

impl Document {
    pub fn of(family: &Family) -> Self {
        let state = &family.state;
        let (setup, settings) = (&state.setup, state.event.settings());
        let stage = family.stages()[0].as_ref();
        Self {
            id: state.id,
            options: state.options.clone(),
            status: state.status(),
            revision: family.revision(),
            organiser: setup.organiser,
            game: setup.game,
            rules: setup.rules.clone(),
            clock: setup.clock,
            rated: setup.rated,
            play: setup.play,
            visibility: setup.visibility,
            full_names: setup.full_names,
            format: settings.format,
            rounds: stage.event.planned_rounds(),
            double: settings.double,
            table_size: settings.table_size,
            tiebreaks: settings.tiebreaks.clone(),
            keep_schools_apart: settings.keep_schools_apart,
            entrants: if state.is_split() { family.players().len() } else { state.players.len() },
            round: state.round(),
            open_tables: state.event.open_tables(),
            advances_at: state.due_at(),
            stalled: state.stall().or_else(|| {
                family.children.iter().find_map(|it| Some(it.stall()?.in_group(&it.options.name)))
            }),
            parent: setup.parent,
            groups: state.groups.clone(),
            r#final: state.r#final,
            created_at: state.log[0].at,
        }
    }

    /// Those of an event's groups, and then of its final.
    pub fn of_children(family: &Family) -> Vec<Self> {
        let alone = |state: &_| Family { state: Clone::clone(state), children: Vec::new() };
        family.children.iter().map(|child| Self::of(&alone(child))).collect()
    }
}
