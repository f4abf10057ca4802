//! The parts of a request other than its body, parsed at the edge with errors that name the cause.

use std::net::IpAddr;

use axum::extract;
use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::header::USER_AGENT;
use axum::http::request::Parts;
use model::access::{AccessKey, Viewer};
use model::ids::TournamentId;
use model::players::Device;
use model::problem;
use model::problem::{Problem, Refusal};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::answer::{Failure, Result};
use crate::admission::Caller;
use crate::tournaments::Call;

macro_rules! extractor {
    ($name:ty $(where $parameter:ident)?, |$parts:ident| $body:expr) => {
        impl<S: Sync $(, $parameter: DeserializeOwned + Send)?> FromRequestParts<S> for $name {
            type Rejection = Failure;

            async fn from_request_parts($parts: &mut Parts, _: &S) -> Result<Self> {
                $body
            }
        }
    };
}

#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    /// A bad token is an error only on routes that look at it.
    pub caller: Option<problem::Result<Caller>>,
    pub key: Option<AccessKey>,
}

fn visitor(parts: &Parts) -> Result<&Visitor> {
    Ok(parts.extensions.get().ok_or_else(|| Problem::internal("a request was not admitted"))?)
}

extractor!(Caller, |parts| Ok(visitor(parts)?.caller.clone().ok_or(Refusal::MissingToken)??));

/// Takes a bad token for none, since a link to a match must work whatever token the browser holds.
pub struct LenientViewer(pub Viewer);

extractor!(LenientViewer, |parts| {
    let Visitor { caller, key, .. } = visitor(parts)?.clone();
    let is_bad =
        |caller: &problem::Result<_>| caller.as_ref().is_err_and(|it| it.code.status() < 500);
    let player = caller.filter(|it| !is_bad(it)).transpose()?.map(|caller| caller.player);
    Ok(Self(Viewer { player, key }))
});

/// Refuses a bad token, on routes where taking it for none would quietly give another answer.
pub struct StrictViewer(pub Viewer);

extractor!(StrictViewer, |parts| {
    let Visitor { caller, key, .. } = visitor(parts)?.clone();
    Ok(Self(Viewer { player: caller.transpose()?.map(|caller| caller.player), key }))
});

pub struct UserAgent(pub Device);

extractor!(UserAgent, |parts| {
    let agent = parts.headers.get(USER_AGENT).and_then(|value| value.to_str().ok());
    let Some(found) = agent.and_then(|agent| woothee::parser::Parser::new().parse(agent)) else {
        return Ok(Self(Device::default()));
    };
    let known = |name: &str| (name != woothee::woothee::VALUE_UNKNOWN).then(|| name.to_owned());
    Ok(Self(Device { browser: known(found.name), system: known(found.os) }))
});

pub struct Address(pub IpAddr);

extractor!(Address, |parts| Ok(Self(visitor(parts)?.address)));

pub struct IdempotencyKey(pub Option<String>);

impl IdempotencyKey {
    pub fn get(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

extractor!(IdempotencyKey, |parts| {
    let key =
        parts.headers.get("idempotency-key").map(|key| str::from_utf8(key.as_bytes())).transpose();
    Ok(Self(key.map_err(|_| Problem::from(Refusal::IdempotencyKeyNotUtf8))?.map(Into::into)))
});

pub struct Path<T>(pub T);

extractor!(Path<T> where T, |parts| {
    let path = extract::Path::from_request_parts(parts, &()).await;
    path.map(|path| Self(path.0)).map_err(|rejection| Failure::from(Refusal::UnreadablePath { cause: rejection.body_text() }))
});

// The caller, and the tournament that the path names.
extractor!(Call, |parts| {
    #[derive(Deserialize)]
    struct Tournament {
        id: TournamentId,
    }
    let Caller { player, .. } = Caller::from_request_parts(parts, &()).await?;
    let Path(Tournament { id }) = Path::from_request_parts(parts, &()).await?;
    Ok(Self { id, player })
});

/// A parameter with an empty value, as a form sends it, counts as left out.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> Query<T> {
    pub fn of(uri: &Uri) -> Result<Self> {
        let pairs = uri.query().unwrap_or_default().split('&');
        let is_given =
            |pair: &&str| pair.split_once('=').is_none_or(|(_, value)| !value.is_empty());
        let given = format!("/?{}", pairs.filter(is_given).collect::<Vec<_>>().join("&"));
        let uri: Uri = given.parse().map_err(|error| {
            Problem::from(Refusal::UnreadableQuery { cause: format!("{error}") })
        })?;
        let query = extract::Query::try_from_uri(&uri).map_err(|rejection| {
            let cause = rejection.body_text();
            Problem::from(Refusal::UnreadableQuery {
                cause: cause.trim_start_matches("Failed to deserialize query string: ").into(),
            })
        });
        Ok(Self(query?.0))
    }
}

extractor!(Query<T> where T, |parts| Self::of(&parts.uri));
