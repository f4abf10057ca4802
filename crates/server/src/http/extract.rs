//! The parts of a request other than its body, parsed at the edge with errors that name the cause.

use std::net::IpAddr;

use axum::extract::{self, FromRequestParts};
use axum::http::Uri;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::admission::Visitor;
use crate::ids::PlayerId;
use crate::players::TokenHash;
use crate::problem::{Code, Problem, Result};

macro_rules! extractor {
    ($name:ty $(where $parameter:ident)?, |$parts:ident| $body:expr) => {
        impl<S: Sync $(, $parameter: DeserializeOwned + Send)?> FromRequestParts<S> for $name {
            type Rejection = Problem;

            async fn from_request_parts($parts: &mut Parts, _: &S) -> Result<Self> {
                $body
            }
        }
    };
}

fn visitor(parts: &Parts) -> Result<&Visitor> {
    parts.extensions.get().ok_or_else(|| Problem::internal("a request was not admitted"))
}

/// The player whose token the request carries.
#[derive(Clone, Copy)]
pub struct Caller {
    pub player: PlayerId,
    pub token: TokenHash,
}

extractor!(Caller, |parts| {
    let missing = || {
        Err(Code::MissingToken
            .because("send `Authorization: Bearer TOKEN`; POST /api/v1/players gives one"))
    };
    visitor(parts)?.caller.clone().unwrap_or_else(missing)
});

/// For routes that need no token, but show a player more of their own.
pub struct Reader(pub Option<PlayerId>);

extractor!(Reader, |parts| {
    Ok(Self(visitor(parts)?.caller.clone().transpose()?.map(|caller| caller.player)))
});

pub struct Address(pub IpAddr);

extractor!(Address, |parts| Ok(Self(visitor(parts)?.address)));

pub struct IdempotencyKey(Option<String>);

impl IdempotencyKey {
    pub fn get(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

extractor!(IdempotencyKey, |parts| {
    let key =
        parts.headers.get("idempotency-key").map(|key| str::from_utf8(key.as_bytes())).transpose();
    Ok(Self(
        key.map_err(|_| Code::InvalidHeader.because("Idempotency-Key must be UTF-8"))?
            .map(Into::into),
    ))
});

pub struct Path<T>(pub T);

extractor!(Path<T> where T, |parts| {
    let path = extract::Path::from_request_parts(parts, &()).await;
    path.map(|path| Self(path.0)).map_err(|rejection| Code::InvalidPath.because(rejection.body_text()))
});

/// A parameter with an empty value, as a form sends it, counts as left out.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> Query<T> {
    pub fn of(uri: &Uri) -> Result<Self> {
        let pairs = uri.query().unwrap_or_default().split('&');
        let is_given =
            |pair: &&str| pair.split_once('=').is_none_or(|(_, value)| !value.is_empty());
        let given = format!("/?{}", pairs.filter(is_given).collect::<Vec<_>>().join("&"));
        let uri: Uri = given.parse().map_err(|error| Code::InvalidQuery.because(error))?;
        let query = extract::Query::try_from_uri(&uri).map_err(|rejection| {
            let cause = rejection.body_text();
            Code::InvalidQuery
                .because(cause.trim_start_matches("Failed to deserialize query string: "))
        });
        Ok(Self(query?.0))
    }
}

extractor!(Query<T> where T, |parts| Self::of(&parts.uri));
