//! A list of entrants as a request's body: JSON or a spreadsheet. And the answer to it.

use axum::extract::{FromRequest, Request};
use axum::http::header::CONTENT_TYPE;
use mime::Mime;
use model::json;
use model::prelude::*;
use model::tournaments::NewEntrant;
use model::tournaments::reports::entrants::EntrantRow;
use model::tournaments::reports::{Named, entrants};
use sheets::{IgnoredColumn, RosterRow};

use crate::app::App;
use crate::compute;
use crate::http::answer::{Failure, Result};
use crate::http::body;
use crate::http::body::Bytes;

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
    pub async fn read(self) -> Result<Listing> {
        compute::run(Cost::Medium, move || if self.is_json() { self.json() } else { self.file() })
            .await
    }

    /// `curl -d` calls everything a form, so the body decides unless it is called CSV.
    fn is_json(&self) -> bool {
        let is_called_csv = self.media_type.as_ref().is_some_and(|it| it.subtype() == mime::CSV);
        let text = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        !is_called_csv && matches!(text.trim_ascii_start().first(), Some(b'[' | b'{'))
    }

    fn json(self) -> Result<Listing> {
        let entrants: Vec<_> =
            json::parse_list(body::text(self.bytes)?.trim_start_matches('\u{feff}'))?;
        let most = sheets::MAX_ENTRANTS;
        model::problem::refuse_if(entrants.len() > most, Refusal::ListTooLong { most })?;
        let rows = (1..=entrants.len()).collect();
        Ok(Listing { entrants: Arc::new(entrants), rows, skipped: vec![], ignored_columns: vec![] })
    }

    fn file(self) -> Result<Listing> {
        let charset = self.media_type.as_ref().and_then(|it| it.get_param(mime::CHARSET));
        let file = sheets::read_roster(&self.bytes, charset.map(|it| it.as_str()))?;
        let entrant = |RosterRow { name, school, rating, .. }| NewEntrant {
            name,
            school,
            rating: rating.map(Into::into),
        };
        let note = |sheets::SkippedRow { row, text }| Skipped { row, text, reason: Reason::Note };
        Ok(Listing {
            rows: file.entrants.iter().map(|entrant| entrant.row).collect(),
            entrants: Arc::new(file.entrants.into_iter().map(entrant).collect()),
            skipped: file.skipped.into_iter().map(note).collect(),
            ignored_columns: file.ignored_columns,
        })
    }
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
    /// Says so if two entrants now have the same name and school.
    warnings: Vec<String>,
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
    /// It follows from the tournament as the roster left it, so a retry gets the same.
    pub fn answer(self, named: &Named, has_entered: bool) -> Entered {
        let Self { entrants: listed, rows, mut skipped, ignored_columns } = self;
        let (items, earlier) =
            if has_entered { entrants::last_and_earlier(named) } else { Default::default() };
        if items.len() < listed.len() {
            // The rows that nobody was entered for. Of equal rows, the later ones were entered.
            let was_entered = entrants::namesakes(&items).repeated_in(listed.iter().rev());
            let listed = listed.iter().zip(rows).zip(was_entered.into_iter().rev());
            skipped.extend(listed.filter(|(_, was_entered)| !was_entered).map(|((it, row), _)| {
                Skipped { row, text: it.name.clone(), reason: Reason::AlreadyEntered }
            }));
            skipped.sort_by_key(|skipped| skipped.row);
        }
        let warnings = entrants::namesake_warning(&items, &earlier).into_iter().collect();
        Entered { items, next: None, warnings, skipped, ignored_columns }
    }
}
