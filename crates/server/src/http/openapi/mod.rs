//! The OpenAPI document, made from the routes.

mod bodies;
mod by_game;
mod for_generators;
mod layout;
mod names;
mod schemas;

use axum::http::Method;
use model::prelude::*;
use model::problem::params_by_reason;
use utoipa::openapi::extensions::ExtensionsBuilder;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, ObjectBuilder, Ref, ResponseBuilder, Type};
use utoipa::{IntoParams, OpenApi};

use super::answer::{PROBLEM_JSON, ProblemDocument};
use super::extract::IdempotencyKey;
use super::{API, access_key, routes};
use crate::connections::Message;
use crate::socket::ClientMessage;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Edgewise",
        description = "Play Slimetrail and Graphomic over HTTP, and watch over a WebSocket.\n\n\
            Requests with unknown keys are refused. Answers are open: ignore keys, types, reasons \
            and codes that you don't know. The socket's messages are the schemas `ClientMessage` \
            and `ServerMessage`.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    tags(
        (name = "Players", description = "Signing up, tokens and profiles"),
        (name = "Lobbies", description = "Getting into a match"),
        (name = "Play", description = "Moves, and other ways to end a match"),
        (name = "Matches", description = "Reading and watching. Only a private match needs a token or a key"),
        (name = "Results", description = "The results feed, ratings and records"),
        (name = "Analysis", description = "Who wins a position, and where a match was lost; no token needed"),
        (name = "Puzzles", description = "Slimetrail positions with one winning move; a token keeps your progress"),
        (name = "Tournaments", description = "Events, their groups and finals"),
        (name = "Championships", description = "Several tournaments from one roster, with shared organisers"),
        (name = "Entrants", description = "Rosters, signing up, withdrawals, byes and links"),
        (name = "Rounds", description = "Pairing, swapping and results"),
        (name = "Reports", description = "Standings and more, as JSON, CSV, xlsx or TRF"),
        (name = "Keys", description = "Links to private events and matches"),
        (name = "Webhooks", description = "Being called when matches, rounds and tournaments finish"),
        (name = "Server", description = "Games, time, health and metrics"),
    ),
    components(schemas(ProblemDocument, ClientMessage, Message)),
)]
struct Outline;

pub fn yaml() -> String {
    let mut document = Outline::openapi()
        .merge_from(routes::root().into_openapi())
        .nest(API, routes::api().into_openapi());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (method, path, operation) in operations(&mut document) {
        add_problems(operation);
        if access_key::is_taken_by(&method, path) {
            add_key(operation);
        }
    }
    if let Some(components) = &mut document.components {
        components
            .responses
            .extend(["4", "5"].map(|class| (format!("Problem{class}XX"), problems(class).into())));
    }
    document.extensions =
        Some(ExtensionsBuilder::new().add("x-reasons", to_value(&params_by_reason())).build());
    let mut document = to_value(&document);
    for_generators::restate(&mut document);
    layout::to_yaml(&document)
}

/// Every operation, with its method and path.
pub(super) fn operations(
    document: &mut utoipa::openapi::OpenApi,
) -> impl Iterator<Item = (Method, &str, &mut Operation)> {
    document.paths.paths.iter_mut().flat_map(|(path, item)| {
        let methods = [
            (Method::GET, &mut item.get),
            (Method::POST, &mut item.post),
            (Method::PUT, &mut item.put),
            (Method::PATCH, &mut item.patch),
            (Method::DELETE, &mut item.delete),
        ];
        let methods = methods.into_iter();
        methods.filter_map(|(method, operation)| Some((method, path.as_str(), operation.as_mut()?)))
    })
}

/// What a key opens, a token of one of its players or organisers opens too.
fn add_key(operation: &mut Operation) {
    let key = ParameterBuilder::new()
        .name("key")
        .parameter_in(ParameterIn::Query)
        .description(Some(
            "Opens a private event or match: its watch key or, to sign up, its sign-up key.",
        ))
        .schema(Some(Ref::from_schema_name("AccessKey")));
    operation.parameters.get_or_insert_default().push(key.build().into());
    let token = SecurityRequirement::new("token", Vec::<String>::new());
    operation.security.get_or_insert_with(|| vec![SecurityRequirement::default(), token]);
}

fn add_problems(operation: &mut Operation) {
    for class in ["4XX", "5XX"] {
        operation
            .responses
            .responses
            .insert(class.into(), Ref::from_response_name(format!("Problem{class}")).into());
    }
}

fn problems(class: &str) -> ResponseBuilder {
    let codes = Code::ALL.iter().filter(|code| code.status().to_string().starts_with(class));
    let codes: Vec<_> =
        codes.map(|code| format!("{} `{}`", code.status(), code.as_str())).collect();
    ResponseBuilder::new()
        .description(format!("A problem: {}.", codes.join(", ")))
        .content(PROBLEM_JSON, Content::new(Some(Ref::from_schema_name("Problem"))))
}

impl IntoParams for IdempotencyKey {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<utoipa::openapi::path::Parameter> {
        let key = ParameterBuilder::new()
            .name("Idempotency-Key")
            .parameter_in(ParameterIn::Header)
            .description(Some("Makes the request apply once: a retry with the same key gets the first answer again."))
            .schema(Some(ObjectBuilder::new().schema_type(Type::String).min_length(Some(1)).max_length(Some(255))));
        vec![key.build()]
    }
}
