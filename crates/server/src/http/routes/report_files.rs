//! What a report's query can ask for, and the report as JSON or as a file.

use std::num::NonZero;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use model::tournaments::reports::words::{Language, Word};
use model::tournaments::reports::{School, Selection};
use sheets::{Dialect, Sheet};

use super::prelude::*;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// The reports' names, which are also those of their files.
pub mod names {
    use super::Word;

    pub const CERTIFICATES: Word = Word("certificates", "diplomas");
    pub const CHAMPIONSHIP: Word = Word("championship", "campeonato");
    pub const CROSSTABLE: Word = Word("crosstable", "quadro");
    pub const ENTRANTS: Word = Word("entrants", "participantes");
    pub const GAMES: Word = Word("games", "partidas");
    pub const PAIRINGS: Word = Word("pairings", "emparelhamentos");
    pub const SCHOOLS: Word = Word("schools", "escolas");
    pub const STANDINGS: Word = Word("standings", "classificacao");
    pub const TOURNAMENT: Word = Word("tournament", "torneio");
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
    Trf,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Delimiter {
    Comma,
    Semicolon,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReportQuery {
    /// `trf` gives a whole tournament as TRF-16, whichever report is asked.
    #[param(inline)]
    format: Option<Format>,
    /// For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
    #[param(inline)]
    delimiter: Option<Delimiter>,
    /// Of a file's titles and words.
    #[param(inline)]
    language: Option<Language>,
    /// Only this school's rows. Case, accents and spacing are ignored.
    school: Option<String>,
    /// For pairings: only this round.
    round: Option<usize>,
    /// For the ranking by school: counts only so many of each school's scores in each tournament.
    #[param(value_type = Option<u32>, minimum = 1)]
    best: Option<NonZero<usize>>,
    /// For certificates: how many places are awarded. 3 if left out.
    places: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WorkbookQuery {
    /// Of its titles and words.
    #[param(inline)]
    language: Option<Language>,
    /// Only this school's rows. Case, accents and spacing are ignored.
    school: Option<String>,
}

impl From<WorkbookQuery> for ReportQuery {
    fn from(WorkbookQuery { language, school }: WorkbookQuery) -> Self {
        Self { format: Some(Format::Xlsx), language, school, ..Self::default() }
    }
}

impl ReportQuery {
    pub fn format(&self) -> Format {
        self.format.unwrap_or_default()
    }

    pub fn selection(&self, Word(report, _): Word) -> Result<Selection> {
        let Self { round, best, places, .. } = *self;
        let owners = [
            (round.is_some(), names::PAIRINGS),
            (best.is_some(), names::SCHOOLS),
            (places.is_some(), names::CERTIFICATES),
        ];
        let is_misplaced = owners.iter().any(|&(is_given, owner)| is_given && owner.0 != report);
        refuse_if(is_misplaced, Refusal::ParameterForOtherReport)?;
        let (language, school) =
            (self.language.unwrap_or_default(), self.school.as_deref().map(School::named));
        Ok(Selection { language, school, round, best, places })
    }

    /// As xlsx if that is asked for, and otherwise the first of them as CSV.
    pub fn write(&self, sheets: &[Sheet]) -> model::problem::Result<Vec<u8>> {
        Ok(match (self.format(), self.delimiter) {
            (Format::Xlsx, _) => sheets::to_xlsx(sheets)?,
            (_, Some(Delimiter::Semicolon)) => sheets::to_csv(&sheets[0], Dialect::Semicolon),
            (_, Some(Delimiter::Comma) | None) => sheets::to_csv(&sheets[0], Dialect::Comma),
        })
    }

    pub fn respond(&self, name: Word, report: Bytes) -> Response {
        let (extension, media_type) = match self.format() {
            Format::Json => return Written(report).into_response(),
            Format::Csv => ("csv", "text/csv; charset=utf-8"),
            Format::Xlsx => ("xlsx", XLSX),
            Format::Trf => ("trf", "text/plain; charset=utf-8"),
        };
        let name = self.language.unwrap_or_default().say(name);
        let disposition = format!("attachment; filename=\"{name}.{extension}\"");
        ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition)], report).into_response()
    }
}
