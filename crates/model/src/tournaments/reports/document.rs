//! A tournament in brief.

use tournament::{Format, Tiebreak};

use crate::any_game::AnyGame;
use crate::games::schemas;
use crate::matches::{TimeControl, Visibility};
use crate::prelude::*;
use crate::tournaments::change::{Options, Play, Stall};
use crate::tournaments::{Family, Status, Warning};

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
    game: AnyGame,
    /// For `other`, and in a championship.
    game_name: Option<String>,
    championship: Option<ChampionshipId>,
    /// In a championship, such as an age group.
    category: Option<String>,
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
    /// The rounds that it has in all. Outside a Swiss this follows the field. In a split event, the most that a group has.
    rounds: usize,
    double: bool,
    /// The games in each pairing.
    games: usize,
    /// Whether the games of someone who quits a round robin before half of it count for nobody.
    annuls_quitters: bool,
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
    /// Whether `auto_advance` waits, since a pairing or the finish was taken back.
    paused: bool,
    /// With those of its groups and final, up to 200.
    warnings: Vec<Warning>,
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
        let in_groups = family.groups().map(|group| group.event.planned_rounds()).max();
        Self {
            id: state.id,
            options: state.options.clone(),
            status: state.status(),
            revision: family.revision(),
            organiser: setup.organiser,
            game: setup.game,
            game_name: setup.game_name.clone(),
            championship: setup.championship,
            category: setup.category.clone(),
            rules: setup.rules.clone(),
            clock: setup.clock,
            rated: setup.rated,
            play: setup.play,
            visibility: setup.visibility,
            full_names: setup.full_names,
            format: settings.format,
            rounds: in_groups.unwrap_or_else(|| state.event.planned_rounds()),
            double: settings.double,
            games: settings.games,
            annuls_quitters: settings.annuls_quitters,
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
            paused: state.is_paused && state.options.auto_advance && !state.event.is_finished(),
            warnings: Warning::all(family),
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
