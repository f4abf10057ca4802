//! What one user can do with tournaments.

use std::collections::HashMap;

use anyhow::Result;
use futures_util::future::try_join_all;
use reqwest::Method;
use reqwest::header::{ETAG, IF_NONE_MATCH};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::inputs;
use super::rogue::{Mischief, Rogue, mischief};

/// They enter results together, each at the rate that one player may.
const CO_ORGANISERS: usize = 8;

#[derive(Clone)]
pub struct Event {
    pub path: String,
    organiser_token: String,
}

/// Those made so far, by their entrants, since making one takes a while.
#[derive(Default)]
pub struct Events(HashMap<usize, Event>);

impl Events {
    /// A Swiss on boards with its first round paired.
    pub async fn paired(&mut self, rogue: &Rogue, entrants: usize) -> Result<Event> {
        if let Some(event) = self.0.get(&entrants) {
            return Ok(event.clone());
        }
        let settings = json!({"name": "Large", "game": "slimetrail", "rounds": 5, "play": "board", "visibility": "unlisted"});
        let path = format!("/tournaments/{}", rogue.create("/tournaments", &settings).await?);
        rogue.post(&format!("{path}/entrants"), &inputs::roster(rogue.size(entrants))).await?;
        rogue.post(&format!("{path}/rounds"), &json!({})).await?;
        Ok(self
            .0
            .entry(entrants)
            .or_insert(Event { path, organiser_token: rogue.token.clone() })
            .clone())
    }

    /// The same with every result of that round.
    pub async fn played(&mut self, rogue: &Rogue, entrants: usize) -> Result<Event> {
        let is_new = !self.0.contains_key(&entrants);
        let event = self.paired(rogue, entrants).await?;
        if is_new {
            let helpers =
                try_join_all((0..CO_ORGANISERS).map(|_| Rogue::sign_up(rogue.api.clone(), 1)))
                    .await?;
            let ids: Vec<_> = helpers.iter().map(|helper| &helper.id).collect();
            rogue.insist(Method::PATCH, &event.path, &json!({"co_organisers": ids})).await?;
            let enter = async |(first, helper): (usize, &Rogue)| -> Result<()> {
                for table in (first..=rogue.size(entrants) / 2).step_by(CO_ORGANISERS) {
                    let path = format!("{}/rounds/1/tables/{table}/result", event.path);
                    helper.insist(Method::PUT, &path, &json!({"winners": [table % 2]})).await?;
                }
                Ok(())
            };
            try_join_all((1..).zip(&helpers).map(enter)).await?;
        }
        Ok(event)
    }
}

pub fn pair_large_rounds() -> Mischief {
    mischief(async |rogue| {
        let roster = inputs::roster(rogue.size(5_000));
        let rules = inputs::largest_graph(0);
        let settings = json!({"name": "Large", "game": "slimetrail", "rules": rules, "rounds": 5, "visibility": "public"});
        loop {
            let path = format!("/tournaments/{}", rogue.create("/tournaments", &settings).await?);
            rogue.post(&format!("{path}/entrants"), &roster).await?;
            rogue.post(&format!("{path}/rounds"), &json!({})).await?;
        }
    })
}

/// With `changing`, no two requests can be sent the same answer.
pub fn leave_unread(event: Event, changing: bool) -> Mischief {
    mischief(async move |rogue| {
        let mut connections = Vec::new();
        for number in 0..rogue.size(100) {
            if changing {
                let renaming = rogue
                    .api
                    .request(Method::PATCH, &event.path)
                    .bearer_auth(&event.organiser_token);
                rogue
                    .try_once(renaming.json(&json!({"name": format!("Edition {number}")})))
                    .await?;
            }
            let mut connection = TcpStream::connect(&rogue.api.address).await?;
            let request =
                format!("GET /api/v1{}/crosstable HTTP/1.1\r\nHost: edgewise\r\n\r\n", event.path);
            connection.write_all(request.as_bytes()).await?;
            connections.push(connection);
        }
        let note_status = async |connection: &TcpStream| -> Result<()> {
            let mut start = *b"HTTP/1.1 ???";
            connection.peek(&mut start).await?;
            let status = String::from_utf8_lossy(&start[9..]).into_owned();
            rogue.count(format!("{status}, unread"));
            anyhow::ensure!(["200", "429"].contains(&&*status), "a report was answered {status}");
            Ok(())
        };
        try_join_all(connections.iter().map(note_status)).await?;
        std::future::pending().await
    })
}

/// The clients are players of their own, so each has a share of the server.
pub async fn read_crosstable(rogue: &Rogue, event: Event, clients: usize) -> Result<Mischief> {
    let tokens =
        try_join_all((0..rogue.size(clients)).map(|_| rogue.api.sign_up("Parent"))).await?;
    Ok(mischief(async move |rogue| {
        let path = format!("{}/crosstable", event.path);
        rogue
            .keep_reading(tokens.len(), |client| {
                rogue.api.request(Method::GET, &path).bearer_auth(&tokens[client])
            })
            .await
    }))
}

pub fn poll(event: Event) -> Mischief {
    mischief(async move |rogue| {
        let request = || rogue.api.request(Method::GET, &format!("{}/crosstable", event.path));
        let tag = crate::api::send(request()).await?.headers()[ETAG].clone();
        rogue.keep_reading(rogue.size(50), |_| request().header(IF_NONE_MATCH, &tag)).await
    })
}
