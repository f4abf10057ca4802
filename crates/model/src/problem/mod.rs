//! Why a request failed, as data. A [`Problem`] has a broad `code`, a finer `reason` and that
//! reason's `params`. Its English `detail` is made from those, and nothing reads it but people.

mod cause;
mod code;
mod params;
mod place;
mod refusal;

use std::cell::RefCell;
use std::fmt;
use std::time::Duration;

use cause::Cause;
pub use cause::params_by_reason;
pub use code::Code;
pub use params::{Quota, Tie};
pub use place::Place;
pub use refusal::Refusal;
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::ids::PlayerId;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Details and params quote the request, so they need a limit of their own.
const LONGEST_TEXT: usize = 2_000;

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    /// Seconds until the same request may succeed.
    pub retry_after: Option<u64>,
    cause: Box<Cause>,
    /// From the innermost out.
    places: Vec<Place>,
}

/// What a client is told of a refusal.
#[derive(Serialize, ToSchema)]
pub struct Explanation {
    /// Stable, for programs. Later releases may add codes.
    #[schema(value_type = String, examples("illegal_move"))]
    pub code: Code,
    /// Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
    pub reason: String,
    /// The particulars, such as the row, the cell, the seat or the limit.
    #[schema(value_type = std::collections::HashMap<String, Value>)]
    pub params: Map<String, Value>,
    /// The cause in English, for people.
    #[schema(examples("b2 would cut off both goals"))]
    pub detail: String,
}

impl Problem {
    /// A fault of the server's own. The cause goes to the log, not to the client.
    pub fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!(target: "edgewise::problem", %cause, "internal error");
        Refusal::ServerFault.into()
    }

    /// A refusal of something that was stored is the server's own fault. It is logged unless it has been.
    pub fn in_stored(self, log_of: impl fmt::Display) -> Self {
        match self.code {
            Code::Internal => self,
            _ => Self::internal(format_args!("the log of {log_of} does not replay: {self}")),
        }
    }

    /// The same reason under another code, as when an illegal move makes a record invalid.
    pub fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }

    pub fn at_key(self, key: impl Into<String>) -> Self {
        self.at(Place::Key { key: key.into() })
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait.as_secs() + 1), ..self }
    }

    /// The players whom it mentions by id, for [`Self::with_names`].
    pub fn players(&self) -> Vec<PlayerId> {
        let players = RefCell::new(Vec::new());
        self.clone().with_names(|player| {
            players.borrow_mut().push(player);
            None
        });
        players.into_inner()
    }

    /// A tournament knows its entrants by their ids, but an organiser wants their names.
    pub fn with_names(mut self, name_of: impl Fn(PlayerId) -> Option<String>) -> Self {
        let rename = |id: &str| id.parse().ok().and_then(&name_of).unwrap_or_else(|| id.to_owned());
        *self.cause = self.cause.rename(rename);
        self
    }

    pub fn explain(&self) -> Explanation {
        let mut params: Map<_, _> = self.places.iter().rev().flat_map(fields).collect();
        params.extend(fields(&self.cause));
        let Some(Value::String(reason)) = params.remove("reason") else {
            unreachable!("every cause is tagged with its reason")
        };
        for value in params.values_mut() {
            if let Value::String(text) = value {
                shorten(text);
            }
        }
        let mut detail = self.to_string();
        shorten(&mut detail);
        Explanation { code: self.code, reason, params, detail }
    }
}

fn fields(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("causes and places are JSON objects"),
    }
}

fn shorten(text: &mut String) {
    if text.len() > LONGEST_TEXT {
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        text.push('…');
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.places.iter().rev().try_for_each(|place| write!(f, "{place}: "))?;
        self.cause.fmt(f)
    }
}

impl std::error::Error for Problem {}

impl<C: Into<Cause>> From<C> for Problem {
    fn from(cause: C) -> Self {
        let cause = cause.into();
        let (code, key) = cause.code_and_key();
        let retry_after = matches!(code.status(), 429 | 503).then_some(1);
        let places = Vec::from_iter(key.map(|key| Place::Key { key: key.into() }));
        Self { code, retry_after, cause: Box::new(cause), places }
    }
}

/// For lists, which leave out a match or tournament whose log is gone or does not replay. The
/// cause has been logged. Any other failure is still the list's own.
pub fn if_readable<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(Problem {
            code: Code::Internal | Code::UnknownMatch | Code::UnknownTournament,
            ..
        }) => Ok(None),
        read => read.map(Some),
    }
}

pub fn refuse_if(is_wrong: bool, refusal: Refusal) -> Result<()> {
    if is_wrong { Err(refusal.into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn places_join_the_params_and_lead_the_detail() {
        let problem = Problem::from(Refusal::TextLength { most: 64, length: 70 })
            .at_key("name")
            .at(Place::Entrant { entrant_number: 3 })
            .with_code(Code::InvalidEntrant);
        assert_eq!(
            json!(problem.explain()),
            json!({
                "code": "invalid_entrant",
                "reason": "text_length",
                "params": {"most": 64, "length": 70, "key": "name", "entrant_number": 3},
                "detail": "entrant 3: name: must be 1 to 64 characters long, not 70",
            })
        );
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        let cause = format!("x{}", "é".repeat(5_000));
        let explanation = Problem::from(Refusal::WrongShape { cause }).explain();
        assert_eq!(explanation.detail, format!("x{}…", "é".repeat(999)));
        assert_eq!(explanation.params["cause"], explanation.detail);
    }
}
