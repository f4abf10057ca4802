//! Reports over all of a championship's tournaments.

use sheets::{Cell, Sheet};

use crate::matches::PlayerView;
use crate::prelude::*;
use crate::tournaments::reports::entrants::{self, EntrantRow};
use crate::tournaments::reports::standings::{self, StandingRow};
use crate::tournaments::reports::words::{
    ENTRANTS, Language, NAME, POINTS, RANK, RATING, SCHOOL, STAGE, STANDINGS, TOURNAMENT,
    WITHDRAWN, Word,
};
use crate::tournaments::reports::{Named, Selection, schools};
use crate::tournaments::{State, Status};

/// Where in a championship a row belongs.
#[derive(Serialize, ToSchema)]
#[schema(as = ChampionshipStage)]
pub struct Whereabouts {
    /// The whole tournament.
    event: TournamentId,
    tournament_name: String,
    /// A group's or the final's. Null in a tournament that is not split.
    stage_name: Option<String>,
}

impl Whereabouts {
    fn of(named: &Named, stage: &State) -> Self {
        let event = &named.family.state;
        let stage_name = stage.setup.parent.map(|_| stage.options.name.clone());
        Self { event: event.id, tournament_name: event.options.name.clone(), stage_name }
    }

    fn cells(self, language: Language) -> Vec<Cell> {
        vec![self.tournament_name.into(), self.stage_name.map(|it| language.stage_name(&it)).into()]
    }
}

#[derive(Serialize, ToSchema)]
pub struct ChampionshipStanding {
    #[serde(flatten)]
    whereabouts: Whereabouts,
    #[serde(flatten)]
    row: StandingRow,
}

#[derive(Serialize, ToSchema)]
pub struct ChampionshipEntrant {
    #[serde(flatten)]
    whereabouts: Whereabouts,
    #[serde(flatten)]
    row: EntrantRow,
}

pub fn standings(tournaments: &[&Named], wanted: &Selection) -> Vec<ChampionshipStanding> {
    let rows = tournaments.iter().flat_map(|named| {
        standings::each(named, wanted).map(|(stage, row)| ChampionshipStanding {
            whereabouts: Whereabouts::of(named, stage),
            row,
        })
    });
    rows.collect()
}

pub fn standings_sheet(tournaments: &[&Named], wanted: &Selection) -> Sheet {
    let language = wanted.language;
    let rows = standings(tournaments, wanted).into_iter().map(
        |ChampionshipStanding { whereabouts, row }| {
            let withdrawn = language.mark(row.withdrawn);
            let own = vec![
                row.rank.into(),
                row.name.into(),
                row.school.into(),
                row.points.into(),
                withdrawn,
            ];
            [whereabouts.cells(language), own].concat()
        },
    );
    let header = language.titles([TOURNAMENT, STAGE, RANK, NAME, SCHOOL, POINTS, WITHDRAWN]);
    language.sheet(STANDINGS, header, rows)
}

pub fn entrants(tournaments: &[&Named], wanted: &Selection) -> Vec<ChampionshipEntrant> {
    let rows = tournaments.iter().flat_map(|named| {
        entrants::rows(named, wanted).into_iter().filter_map(|row| {
            let (stage, _) = named.family.stage_of(row.id).ok()?;
            Some(ChampionshipEntrant { whereabouts: Whereabouts::of(named, stage), row })
        })
    });
    rows.collect()
}

/// It has a roster's columns, so that it can be entered in another championship.
pub fn entrants_sheet(tournaments: &[&Named], wanted: &Selection) -> Sheet {
    let language = wanted.language;
    let rows = tournaments.iter().flat_map(|&named| {
        let setup = &named.family.state.setup;
        let section = [setup.game_name.clone().into(), setup.category.clone().into()];
        entrants(&[named], wanted).into_iter().map(
            move |ChampionshipEntrant { whereabouts, row }| {
                let withdrawn = language.mark(row.withdrawn);
                let own = [row.name.into(), row.school.into(), row.rating.into(), withdrawn];
                [&whereabouts.cells(language)[..], &own, &section].concat()
            },
        )
    });
    let (game, category) = (Word("Game", "Jogo"), Word("Category", "Categoria"));
    let header = [TOURNAMENT, STAGE, NAME, SCHOOL, RATING, WITHDRAWN, game, category];
    language.sheet(ENTRANTS, language.titles(header), rows)
}

/// For one workbook.
pub fn all_sheets(tournaments: &[&Named], wanted: &Selection) -> Vec<Sheet> {
    [standings_sheet, schools::sheet, entrants_sheet].map(|sheet| sheet(tournaments, wanted)).into()
}

/// A group, a final or an unsplit tournament, with the games that it is waiting for.
#[derive(Serialize, ToSchema)]
pub struct Room {
    /// The whole tournament.
    tournament: TournamentId,
    tournament_name: String,
    /// Where its results are entered: the group, the final or the tournament itself.
    stage: TournamentId,
    /// Null in a tournament that is not split.
    stage_name: Option<String>,
    status: Status,
    entrants: usize,
    /// The latest round's number, or 0.
    round: usize,
    rounds: usize,
    /// How many games that round has.
    tables: usize,
    open_tables: Vec<OpenTable>,
}

/// Its numbers are as in `Table`.
#[derive(Serialize, ToSchema)]
pub struct OpenTable {
    number: usize,
    pairing: usize,
    game: usize,
    /// In seat order.
    entrants: Vec<PlayerView>,
}

pub fn rooms(tournaments: &[Named]) -> Vec<Room> {
    let rooms =
        tournaments.iter().flat_map(|named| named.family.stages().iter().map(|it| room(named, it)));
    rooms.collect()
}

fn room(named: &Named, stage: &State) -> Room {
    let (Whereabouts { event, tournament_name, stage_name }, round) =
        (Whereabouts::of(named, stage), stage.round());
    let open = stage.event.tables(round).filter(|&(number, _)| stage.event.is_open(round, number));
    let open_tables = open.map(|(number, table)| {
        let place = stage.event.settings().game_at(number);
        let entrants = stage.ids(&table.entrants).into_iter().map(|it| named.player(it)).collect();
        OpenTable { number, pairing: place.pairing, game: place.game, entrants }
    });
    Room {
        tournament: event,
        tournament_name,
        stage: stage.id,
        stage_name,
        status: stage.status(),
        entrants: stage.players.len(),
        round,
        rounds: stage.event.planned_rounds(),
        tables: stage.event.tables(round).count(),
        open_tables: open_tables.collect(),
    }
}
