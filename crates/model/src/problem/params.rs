//! The params of refusals that are more than a number or a text, and their English.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

/// What a rate limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Quota {
    AnonymousRequests,
    PlayerRequests,
    SignUps,
    PlayerGuesses,
    AddressGuesses,
    ImportsAndExports,
    BotRequests,
    Analyses,
    SocketMessages,
    ClientMessages,
}

impl fmt::Display for Quota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AnonymousRequests => "requests without a token from one address",
            Self::PlayerRequests => "requests by one player",
            Self::SignUps => "sign-ups from one address",
            Self::PlayerGuesses => "join codes tried by one player",
            Self::AddressGuesses => "join codes tried from one address",
            Self::ImportsAndExports => "imports and exports",
            Self::BotRequests => "requests for bots by one player",
            Self::Analyses => "analyses from one address",
            Self::SocketMessages => "messages on one socket",
            Self::ClientMessages => "messages on the sockets of one player or address",
        })
    }
}

/// Entrants of equal rank in a group, of whom only so many can go on to the final.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tie {
    pub group: String,
    pub places: usize,
    pub count: usize,
    /// The first of them.
    pub names: Vec<String>,
}

pub(super) fn list_ties(ties: &[Tie]) -> String {
    let tie = |tie: &Tie| {
        format!("{}: {} of {}", tie.group, tie.places, first_names(&tie.names, tie.count))
    };
    ties.iter().map(tie).collect::<Vec<_>>().join("; ")
}

/// The names, with a sign that there are more if they are fewer than `count`.
pub(super) fn first_names(names: &[String], count: usize) -> String {
    names.join(", ") + if names.len() < count { ", …" } else { "" }
}
