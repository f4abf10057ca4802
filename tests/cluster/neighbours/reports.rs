//! Work on a tournament is done once for all its readers.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use super::*;
use crate::support::{Answer, server};

const MADE: &str = "edgewise_reports_made_total";

#[tokio::test]
async fn a_report_is_made_once_until_the_event_or_a_name_changes() {
    let node = server().await;
    let (organiser, ana) = (node.player("Organiser").await, node.player("Ana").await);
    let event = tournament(
        &organiser,
        json!({"game": "slimetrail", "play": "board", "sign_up": true}),
        1_000,
    )
    .await;
    ana.post(&format!("{event}/join"), json!({})).await.ok();
    let node = restart(node).await;
    let (organiser, ana, path) =
        (organiser.on(&node), ana.on(&node), format!("{event}/crosstable"));
    let read_together = async || {
        let mut answers = join_all((0..30).map(|_| node.get(&path))).await;
        assert!(answers.iter().all(|it| it.status == 200 && it.text == answers[0].text));
        answers.remove(0)
    };
    let rename = async |player: &Player, name: &str| {
        Answer::to(player.request(Method::PATCH, "/players/me").json(&json!({"name": name})))
            .await
            .ok()
    };

    let first = read_together().await;
    rename(&organiser, "No entrant").await;
    assert_eq!(read_together().await.headers["etag"], first.headers["etag"]);
    assert_eq!(node.metric(MADE).await, 1.0);

    rename(&ana, "Ana Sofia").await;
    assert!(read_together().await.text.contains("Ana Sofia"));
    organiser.post(&format!("{event}/rounds"), json!({})).await.created();
    assert!(read_together().await.text.contains(r#""outcome":"open""#));
    assert_eq!(node.metric(MADE).await, 3.0);
}

#[tokio::test]
async fn a_log_of_many_pages_is_read_whole() {
    let node = server().await;
    let organiser = node.player("Organiser").await;
    let event = tournament(&organiser, json!({"game": "slimetrail", "play": "board"}), 4).await;
    Answer::to(organiser.request(Method::PATCH, &event).json(&json!({"name": "Renamed"})))
        .await
        .ok();
    let copies = "INSERT INTO tournament_changes (tournament_id, revision, at, author, body)
                  SELECT tournament_id, n, at, author, replace(body, 'Renamed', 'Name ' || n)
                  FROM tournament_changes, generate_series(4, 10100) n WHERE revision = 3";
    node.db.execute(copies).await;
    for node in [&node, &Node::start(&node.db).await] {
        let read = node.get(&event).await.ok();
        assert_eq!((&read["revision"], &read["name"]), (&json!(10_100), &json!("Name 10100")));
    }

    // That is more than four entrants need, so it can only be played to its end.
    Answer::to(organiser.request(Method::PATCH, &event).json(&json!({"name": "Again"})))
        .await
        .refused(409, "tournament_full");
    organiser.post(&format!("{event}/rounds"), json!({})).await.created();
    let enter = async |table: usize, winner: usize| {
        let path = format!("{event}/rounds/1/tables/{table}/result");
        Answer::to(organiser.request(Method::PUT, &path).json(&json!({"winners": [winner]}))).await
    };
    enter(1, 0).await.ok();
    enter(1, 1).await.refused(409, "tournament_full");
    enter(2, 0).await.ok();
    organiser.post(&format!("{event}/finish"), json!({"early": true})).await.ok();
}

#[tokio::test]
async fn the_list_of_tournaments_reads_no_log_that_has_not_changed() {
    let node = server().await;
    let organiser = node.player("Organiser").await;
    let settings = json!({"game": "slimetrail", "play": "board", "visibility": "public"});
    let event = tournament(&organiser, settings, 8).await;
    let is_listed_as_it_stands =
        async || assert_eq!(node.all("/tournaments").await, [node.get(&event).await.ok()]);
    is_listed_as_it_stands().await;
    let groups = organiser.post(&format!("{event}/groups"), json!({"size": 4})).await.created();
    is_listed_as_it_stands().await;
    organiser
        .post(&format!("/tournaments/{}/rounds", text(&groups["items"][1]["id"])), json!({}))
        .await
        .created();
    is_listed_as_it_stands().await;

    let listed = node.all("/tournaments").await;
    node.db.execute("UPDATE tournament_changes SET body = 'unreadable'").await;
    assert_eq!(restart(node).await.all("/tournaments").await, listed);
}
