//! A list of entrants as a request's body: JSON or a spreadsheet. And the answer to it.

use axum::extract::{FromRequest, Request};
use axum::http::header::CONTENT_TYPE;
use mime::Mime;
use model::championships::roster::{self as championship, Row};
use model::json;
use model::prelude::*;
use model::tournaments::reports::entrants::EntrantRow;
use model::tournaments::reports::{Named, entrants};
use model::tournaments::{NewEntrant, Repeats};
use serde::de::DeserializeOwned;
use sheets::{IgnoredColumn, RosterRow, Section};
use utoipa::IntoParams;

use crate::app::App;
use crate::compute;
use crate::http::answer::{Failure, Result};
use crate::http::body;
use crate::http::body::Bytes;
use crate::limits::Limits;

/// Each entrant becomes a player, so a long roster counts as several imports.
const ENTRANTS_PER_CHARGE: usize = 500;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RosterQuery {
    /// What is meant by rows whose name and school are already entered. Without it they are refused.
    #[param(inline)]
    pub repeats: Option<Repeats>,
}

/// Not yet read, so that only an organiser can make the server do that work.
pub struct Roster {
    bytes: Vec<u8>,
    media_type: Option<Mime>,
}

impl FromRequest<Arc<App>> for Roster {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let header = request.headers().get(CONTENT_TYPE);
        let media_type = header.map(|value| value.to_str().ok()?.parse().ok());
        let unreadable = || Problem::from(Refusal::NotAMediaType);
        let media_type = media_type.map(|parsed| parsed.ok_or_else(unreadable)).transpose()?;
        let Bytes::<{ sheets::MAX_BYTES }>(bytes) = Bytes::from_request(request, app).await?;
        Ok(Self { bytes, media_type })
    }
}

impl Roster {
    pub async fn read(self, limits: &Limits, payer: PlayerId) -> Result<Listing> {
        self.read_as(limits, payer, Self::plain).await.map(|(listing, ())| listing)
    }

    /// With each row's game and category. The rows as they were sent tell a retry from another roster.
    pub async fn read_sections(
        self,
        limits: &Limits,
        payer: PlayerId,
    ) -> Result<(Listing, (championship::Roster, Vec<Row>))> {
        self.read_as(limits, payer, Self::with_sections).await
    }

    async fn read_as<T: Send + 'static>(
        self,
        limits: &Limits,
        payer: PlayerId,
        read: fn(Self) -> Result<(Listing, T)>,
    ) -> Result<(Listing, T)> {
        limits.charge(Quota::ImportsAndExports, payer)?;
        let (listing, rest) = compute::run(Cost::Medium, move || read(self)).await?;
        for _ in 0..listing.entrants.len() / ENTRANTS_PER_CHARGE {
            limits.charge(Quota::ImportsAndExports, payer)?;
        }
        Ok((listing, rest))
    }

    fn plain(self) -> Result<(Listing, ())> {
        if self.is_json() {
            return Ok((Listing::of_list(Arc::new(self.json()?)), ()));
        }
        let file = self.file()?;
        let entrant = |row: &RosterRow| NewEntrant {
            name: row.name.clone(),
            school: row.school.clone(),
            rating: row.rating.map(Into::into),
        };
        Ok((Listing::of_file(Arc::new(file.entrants.iter().map(entrant).collect()), file), ()))
    }

    fn with_sections(self) -> Result<(Listing, (championship::Roster, Vec<Row>))> {
        if self.is_json() {
            let rows = self.json()?;
            let roster =
                championship::Roster::new(&rows, |at| Place::Entrant { entrant_number: at + 1 })?;
            return Ok((Listing::of_list(roster.entrants.clone()), (roster, rows)));
        }
        let mut file = self.file()?;
        take_section_columns(&mut file.ignored_columns)?;
        let row = |RosterRow { name, school, rating, game, category, .. }| Row {
            name,
            school,
            rating: rating.map(Into::into),
            game,
            category,
        };
        let rows: Vec<_> = file.entrants.iter().cloned().map(row).collect();
        let roster =
            championship::Roster::new(&rows, |at| Place::Row { row: file.entrants[at].row })?;
        Ok((Listing::of_file(roster.entrants.clone(), file), (roster, rows)))
    }

    /// `curl -d` calls everything a form, so the body decides unless it is called CSV.
    fn is_json(&self) -> bool {
        let is_called_csv = self.media_type.as_ref().is_some_and(|it| it.subtype() == mime::CSV);
        let text = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        !is_called_csv && matches!(text.trim_ascii_start().first(), Some(b'[' | b'{'))
    }

    fn json<T: DeserializeOwned>(self) -> Result<Vec<T>> {
        let entrants = json::parse_list(body::text(self.bytes)?.trim_start_matches('\u{feff}'))?;
        let most = sheets::MAX_ENTRANTS;
        refuse_if(entrants.len() > most, Refusal::ListTooLong { most })?;
        Ok(entrants)
    }

    fn file(self) -> Result<sheets::Roster> {
        let charset = self.media_type.as_ref().and_then(|it| it.get_param(mime::CHARSET));
        Ok(sheets::read_roster(&self.bytes, charset.map(|it| it.as_str()))?)
    }
}

/// A championship reads one column of games, and one of categories if there is one.
fn take_section_columns(unread: &mut Vec<IgnoredColumn>) -> Result<()> {
    for section in [Section::Game, Section::Category] {
        let mut columns = unread.extract_if(.., |it| it.holds == Some(section)).map(|it| it.column);
        match (columns.next(), columns.next()) {
            (Some(column), Some(other_column)) => {
                return Err(Refusal::SectionColumnsAmbiguous { column, other_column }.into());
            }
            (None, _) if section == Section::Game => return Err(Refusal::RosterHasNoGames.into()),
            _ => {}
        }
    }
    Ok(())
}

/// A roster that has been read.
pub struct Listing {
    pub entrants: Arc<Vec<NewEntrant>>,
    /// Where each of them stands.
    rows: Vec<usize>,
    skipped: Vec<Skipped>,
    ignored_columns: Vec<IgnoredColumn>,
}

/// The answer to a roster.
#[derive(Serialize, ToSchema)]
#[schema(as = NewEntrants)]
pub struct Entered {
    items: Vec<EntrantRow>,
    /// Always null.
    #[schema(required)]
    next: Option<String>,
    /// Says so if two entrants now have the same name and school, or a school is over its limit.
    pub warnings: Vec<String>,
    /// The rows under the header that were not entered, in order.
    skipped: Vec<Skipped>,
    ignored_columns: Vec<IgnoredColumn>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SkippedRow)]
struct Skipped {
    /// As a spreadsheet shows it, or the place in a JSON list. Both count from 1.
    row: usize,
    text: String,
    reason: Reason,
}

/// A `note` is any row that is not an entrant, such as a credit line or a total.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SkipReason)]
enum Reason {
    Note,
    AlreadyEntered,
}

impl Listing {
    fn of_list(entrants: Arc<Vec<NewEntrant>>) -> Self {
        Self {
            rows: (1..=entrants.len()).collect(),
            entrants,
            skipped: vec![],
            ignored_columns: vec![],
        }
    }

    fn of_file(entrants: Arc<Vec<NewEntrant>>, file: sheets::Roster) -> Self {
        let note = |sheets::SkippedRow { row, text }| Skipped { row, text, reason: Reason::Note };
        Self {
            entrants,
            rows: file.entrants.iter().map(|entrant| entrant.row).collect(),
            skipped: file.skipped.into_iter().map(note).collect(),
            ignored_columns: file.ignored_columns,
        }
    }

    /// It follows from the tournaments as the roster left them, so a retry gets the same.
    pub fn answer<'a>(self, parts: impl IntoIterator<Item = Part<'a>>) -> Entered {
        let Self { entrants: listed, rows, skipped, ignored_columns } = self;
        let mut answer =
            Entered { items: vec![], next: None, warnings: vec![], skipped, ignored_columns };
        for Part { named, indices, has_entered } in parts {
            let (items, earlier) =
                if has_entered { entrants::last_and_earlier(named) } else { Default::default() };
            if items.len() < indices.len() {
                // The rows that nobody was entered for. Of equal rows, the later ones were entered.
                let from_last = || indices.iter().rev().copied();
                let was_entered =
                    entrants::namesakes(&items).repeated_in(from_last().map(|at| &listed[at]));
                let left_out = from_last().zip(was_entered).filter(|(_, was_entered)| !was_entered);
                answer.skipped.extend(left_out.map(|(at, _)| Skipped {
                    row: rows[at],
                    text: listed[at].name.clone(),
                    reason: Reason::AlreadyEntered,
                }));
            }
            answer.warnings.extend(entrants::namesake_warning(&items, &earlier));
            answer.items.extend(items);
        }
        answer.skipped.sort_by_key(|skipped| skipped.row);
        answer
    }
}

/// What one tournament got of a roster.
pub struct Part<'a> {
    pub named: &'a Named,
    /// Those of its rows, in order.
    pub indices: &'a [usize],
    pub has_entered: bool,
}
