//! Refuses query parameters on routes that take none. Otherwise `POST /matches?visibility=unlisted`
//! would quietly make a public match.

use std::collections::HashSet;
use std::sync::Arc;

use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use model::json::NoKeys;
use utoipa::openapi::path::ParameterIn;
use utoipa::openapi::{OpenApi, RefOr};

use super::answer::Result;
use super::extract::Query;
use super::{API, openapi};

/// The methods and paths of the routes that take no query.
#[derive(Clone)]
pub struct Queryless(Arc<HashSet<(Method, String)>>);

impl Queryless {
    pub fn among(mut api: OpenApi) -> Self {
        let routes = openapi::operations(&mut api).filter_map(|(method, path, operation)| {
            let mut parameters = operation.parameters.iter().flatten();
            let takes_query = parameters.any(|parameter| matches!(parameter, RefOr::T(it) if it.parameter_in == ParameterIn::Query));
            (!takes_query).then(|| (method, format!("{API}{path}")))
        });
        Self(Arc::new(routes.collect()))
    }
}

pub async fn refuse(State(queryless): State<Queryless>, request: Request) -> Result<Request> {
    if request.uri().query().is_some()
        && let Some(path) = request.extensions().get::<MatchedPath>()
        && queryless.0.contains(&(request.method().clone(), path.as_str().into()))
    {
        Query::<NoKeys>::of(request.uri())?;
    }
    Ok(request)
}
