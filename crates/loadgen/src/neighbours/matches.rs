//! What one user can do with matches and sockets.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::inputs;
use super::rogue::{Mischief, Rogue, mischief};
use crate::socket::{Heard, Socket};

const COSTLY_MOVES: usize = 4_000;
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_millis(100);

/// Sends a message until it is not told to slow down, and waits for its answer.
async fn insist(rogue: &Rogue, socket: &mut Socket, message: &Value) -> Result<()> {
    loop {
        socket.send(message.to_string()).await?;
        let text = socket.next().await?;
        let heard = Heard::parse(&text)?;
        rogue.count(heard.code.unwrap_or(heard.r#type));
        match heard.code {
            None => return Ok(()),
            Some("rate_limited" | "too_many_matches") => sleep(PAUSE_AFTER_REFUSAL).await,
            Some(_) => anyhow::bail!("{text}"),
        }
    }
}

async fn create_hot_seat(rogue: &Rogue, rules: Value) -> Result<String> {
    rogue.create("/matches", &json!({"game": "graphomic", "seat": "all", "rules": rules})).await
}

async fn play(rogue: &Rogue, id: &str, moves: impl Iterator<Item = Value>) -> Result<()> {
    let mut socket = Socket::signed_in(&rogue.api, &rogue.token).await?;
    for mut message in moves {
        (message["type"], message["match"]) = ("move".into(), id.into());
        insist(rogue, &mut socket, &message).await?;
    }
    Ok(())
}

async fn play_costly_match(rogue: &Rogue, moves: usize) -> Result<String> {
    let id = create_hot_seat(rogue, inputs::costly_rules(moves)).await?;
    play(rogue, &id, (0..moves).map(inputs::costly_move)).await.map(|()| id)
}

pub async fn read_costly(rogue: &Rogue) -> Result<Mischief> {
    let moves = rogue.size(COSTLY_MOVES);
    let mut paths =
        vec![format!("/matches?player={}", rogue.id), format!("/records?player={}", rogue.id)];
    for id in [
        play_costly_match(rogue, moves).await?,
        rogue.create("/records", &inputs::costly_record(moves)).await?,
    ] {
        let ends = [
            "".into(),
            "/record".into(),
            format!("?version={}", moves - 1),
            format!("/events?after={}", moves / 2),
        ];
        paths.extend(ends.map(|end: String| format!("/matches/{id}{end}")));
    }
    Ok(mischief(async move |rogue| {
        rogue
            .keep_reading(paths.len(), |client| rogue.api.request(Method::GET, &paths[client]))
            .await
    }))
}

pub fn play_costly() -> Mischief {
    mischief(async |rogue| {
        try_join_all((0..rogue.size(64)).map(|_| play_costly_match(rogue, 20_000))).await.map(drop)
    })
}

pub fn import_costly() -> Mischief {
    mischief(async |rogue| {
        let record = inputs::costly_record(rogue.size(COSTLY_MOVES));
        let import =
            || rogue.api.request(Method::POST, "/records").bearer_auth(&rogue.token).json(&record);
        rogue.keep_reading(rogue.size(8), |_| import()).await
    })
}

pub fn leave_running(bots: usize) -> Mischief {
    mischief(async move |rogue| {
        let create = json!({
            "type": "create", "game": "graphomic",
            "seat": if bots == 0 { "all" } else { "none" }, "bots": vec!["easy"; bots],
            "rules": {"players": 16, "max_phases": 10_000}, "clock": {"phase_ms": 100},
        });
        let mut socket = Socket::signed_in(&rogue.api, &rogue.token).await?;
        for _ in 0..rogue.size(5_000) {
            insist(rogue, &mut socket, &create).await?;
        }
        Ok(())
    })
}

/// It is an error if the feed closes before it has brought every challenge.
pub fn challenge() -> Mischief {
    mischief(async |rogue| {
        let (challenged, challenges) =
            (Rogue::sign_up(rogue.api.clone(), 1).await?, rogue.size(30));
        for variety in 0..challenges {
            let rules = inputs::largest_graph(variety);
            rogue
                .post(
                    "/matches",
                    &json!({"game": "slimetrail", "rules": rules, "invite": [challenged.id]}),
                )
                .await?;
        }
        loop {
            let mut feed = Socket::signed_in(&rogue.api, &challenged.token).await?;
            feed.send(json!({"type": "subscribe", "feed": "me"}).to_string()).await?;
            feed = feed.expect("subscribed").await?;
            for _ in 0..challenges {
                feed = feed
                    .expect("challenged")
                    .await
                    .context("a feed did not bring every challenge")?;
            }
            rogue.count("whole feed");
            sleep(Duration::from_secs(1)).await;
        }
    })
}

pub fn read_large_pages() -> Mischief {
    mischief(async |rogue| {
        rogue
            .keep_reading(rogue.size(50), |_| rogue.api.request(Method::GET, "/matches?limit=1000"))
            .await
    })
}

pub fn flood_with_pings() -> Mischief {
    mischief(async |rogue| {
        let flood = async |_| -> Result<()> {
            let mut socket = Socket::signed_in(&rogue.api, &rogue.token).await?;
            loop {
                insist(rogue, &mut socket, &json!({"type": "ping"})).await?;
            }
        };
        try_join_all((0..rogue.size(100)).map(flood)).await.map(drop)
    })
}

pub fn play_to_a_crowd() -> Mischief {
    mischief(async |rogue| {
        let id = create_hot_seat(rogue, json!({"players": 2, "max_phases": 10_000})).await?;
        let mut crowd = Vec::new();
        for _ in 0..rogue.size(1_000) {
            crowd.push(Socket::spectator(&rogue.api, &id).await?);
        }
        let watch = async |mut socket: Socket| -> Result<()> {
            while socket.next().await.is_ok() {}
            Ok(())
        };
        let passes =
            (0..20_000).map(|number| json!({"seat": number % 2, "move": {"type": "pass"}}));
        tokio::try_join!(play(rogue, &id, passes), try_join_all(crowd.into_iter().map(watch)))
            .map(drop)
    })
}
