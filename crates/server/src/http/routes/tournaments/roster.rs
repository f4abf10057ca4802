//! A list of entrants as a request's body: JSON, CSV or xlsx.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::header::CONTENT_TYPE;
use mime::Mime;
use sheets::{RosterError, RosterErrorKind, RosterRow};

use crate::app::App;
use crate::compute::{self, Cost};
use crate::http::body::{self, Bytes};
use crate::json;
use crate::problem::{Code, Problem, Result};
use crate::tournaments::operations::entrants::NewEntrant;

/// Not yet read, so that only an organiser can make the server do that work.
pub struct Roster {
    bytes: Vec<u8>,
    media_type: Option<Mime>,
}

impl FromRequest<Arc<App>> for Roster {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let header = request.headers().get(CONTENT_TYPE);
        let media_type = header.map(|value| value.to_str().ok()?.parse().ok());
        let unreadable = || Code::InvalidHeader.because("Content-Type is not a media type");
        let media_type = media_type.map(|parsed| parsed.ok_or_else(unreadable)).transpose()?;
        let Bytes::<{ sheets::MAX_BYTES }>(bytes) = Bytes::from_request(request, app).await?;
        Ok(Self { bytes, media_type })
    }
}

impl Roster {
    pub async fn read(self) -> Result<Vec<NewEntrant>> {
        compute::run(Cost::Long, move || if self.is_json() { self.json() } else { self.file() })
            .await
    }

    /// `curl -d` calls everything a form, so the body decides unless it is called CSV.
    fn is_json(&self) -> bool {
        let is_called_csv = self.media_type.as_ref().is_some_and(|it| it.subtype() == mime::CSV);
        let text = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        !is_called_csv && matches!(text.trim_ascii_start().first(), Some(b'[' | b'{'))
    }

    fn json(self) -> Result<Vec<NewEntrant>> {
        let entrants: Vec<_> =
            json::parse_list(body::text(self.bytes)?.trim_start_matches('\u{feff}'))?;
        if entrants.len() > sheets::MAX_ENTRANTS {
            let most = sheets::MAX_ENTRANTS;
            return Err(Code::TooLarge.because(format_args!("the list has over {most} entrants")));
        }
        Ok(entrants)
    }

    fn file(self) -> Result<Vec<NewEntrant>> {
        let charset = self.media_type.as_ref().and_then(|it| it.get_param(mime::CHARSET));
        let rows =
            sheets::read_roster(&self.bytes, charset.map(|it| it.as_str())).map_err(refusal)?;
        let entrant = |RosterRow { name, school, rating, .. }| NewEntrant {
            name,
            school,
            rating: rating.map(Into::into),
        };
        Ok(rows.into_iter().map(entrant).collect())
    }
}

fn refusal(error: RosterError) -> Problem {
    match error.kind() {
        RosterErrorKind::TooLarge => Code::TooLarge,
        RosterErrorKind::Unreadable => Code::InvalidText,
        RosterErrorKind::Invalid => Code::InvalidRoster,
    }
    .because(error)
}
