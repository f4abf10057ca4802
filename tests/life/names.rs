//! Renaming and erasure.

use reqwest::Method;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Answer, Client, Node, Player, server};

async fn rename(player: &Player, name: &str) -> Answer {
    Answer::to(player.request(Method::PATCH, "/players/me").json(&json!({"name": name}))).await
}

/// A finished, rated match between the two, and every path that shows the first one's name.
async fn leave_traces(named: &Player, other: &Player) -> (String, Vec<String>) {
    let id = other.create(json!({"game": "slimetrail", "rated": true, "invite": [named.id]})).await;
    named.act(&id, "join").await.ok();
    walk(&id, [other, named], &BLUE_WINS).await;
    let copy = other.post("/records", record(other, &id).await).await.created();
    let paths = vec![
        format!("/matches/{id}"),
        format!("/matches/{id}?version=1"),
        format!("/matches/{id}/record"),
        format!("/matches/{}", text(&copy["id"])),
        format!("/players/{}", named.id),
        "/matches".into(),
        "/results".into(),
        "/records".into(),
        "/leaderboards/slimetrail".into(),
    ];
    (id, paths)
}

/// What each path shows, and then the diff that seats the player.
async fn shown(node: &Client, id: &str, paths: &[String]) -> Vec<String> {
    let mut texts = Vec::new();
    for path in paths {
        let answer = node.get(path).await;
        assert_eq!(answer.status, 200, "{path}");
        texts.push(answer.text);
    }
    let mut socket = node.socket(&format!("?match={id}&since=1")).await;
    texts.push(socket.next_of("diff").await.to_string());
    texts
}

async fn assert_everywhere(nodes: [&Node; 2], id: &str, paths: &[String], name: &str, not: &str) {
    for node in nodes {
        for text in shown(node, id, paths).await {
            assert!(text.contains(name) && !text.contains(not), "{text}");
        }
    }
}

#[tokio::test]
async fn a_new_name_shows_at_once_everywhere_on_every_node() {
    let (one, two) = two_nodes().await;
    let [ana, rui] = players(&one).await;
    let (id, paths) = leave_traces(&ana, &rui).await;
    assert_everywhere([&one, &two], &id, &paths, "Ana", "Inês").await;
    ana.create(slimetrail()).await;
    let mut lobbies = two.socket("").await;
    lobbies.send(json!({"type": "subscribe", "feed": "lobbies"})).await;
    lobbies.next_of("lobbies").await;

    assert_eq!(rename(&ana, " Inês ").await.ok()["name"], "Inês");
    assert_everywhere([&two, &one], &id, &paths, "Inês", "Ana").await;
    assert_eq!(lobbies.next().await["lobby"]["seats"][0]["name"], "Inês");
    assert_eq!(two.look(&id).await["version"], 6);

    for wrong in ["", " ", "a\nb", "\u{200b}\u{3164}", &"x".repeat(65)] {
        rename(&ana, wrong).await.refused(422, "invalid_name");
    }
    assert_eq!(ana.get("/players/me").await.ok()["name"], "Inês");
}

#[tokio::test]
async fn erasure_removes_the_name_and_tokens_and_leaves_the_games_whole() {
    let (one, two) = two_nodes().await;
    let [ana, rui] = players(&one).await;
    let (id, mut paths) = leave_traces(&ana, &rui).await;
    assert_everywhere([&one, &two], &id, &paths, "Ana", "(erased)").await;
    let spare =
        two.with_token(text(&ana.post("/players/me/tokens", json!({})).await.created()["token"]));
    let mut socket = spare.socket("").await;
    let (old_record, old_events) = (record(&one, &id).await, events(&one, &id).await);
    let opponent = rui.get("/players/me").await.ok();

    assert_eq!(ana.delete("/players/me").await.status, 204);
    for client in [&spare, &*ana] {
        client.get("/players/me").await.refused(401, "invalid_token");
    }
    assert!(socket.until_closed().await.1.is_some());
    let leaderboard = paths.pop().unwrap();
    assert_eq!(each(&two.all(&leaderboard).await, "name"), json!(["Rui"]));
    let brought_back = rui.post("/records", old_record).await.created();
    paths.push(format!("/matches/{}", text(&brought_back["id"])));
    assert_everywhere([&two, &one], &id, &paths, "(erased)", "Ana").await;
    let stored = "SELECT (SELECT count(*) FROM players WHERE name = 'Ana')
                       + (SELECT count(*) FROM events WHERE body LIKE '%Ana%')";
    assert_eq!(one.db.count(stored).await, 0);

    assert_eq!(events(&two, &id).await, old_events);
    assert_eq!(rui.get("/players/me").await.ok(), opponent);
    let detail = refused(&one, rui.act(&id, "rematch"), 422, "invalid_invitation").await;
    assert!(detail.contains("erased"), "{detail}");
}

#[tokio::test]
async fn nobody_is_left_waiting_for_an_erased_player() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let own = ana.create(slimetrail()).await;
    let hosted = ana.create(json!({"game": "slimetrail", "seat": "none"})).await;
    let challenge = rui.create(json!({"game": "slimetrail", "invite": [ana.id]})).await;
    let joined = seat(&[&rui, &ana], graphomic()).await;
    let duel = seat(&[&ana, &rui], slimetrail()).await;
    let table = seat(&[&ana, &rui, &eva], graphomic()).await;
    let alone = ana.create(json!({"game": "graphomic", "seat": "all"})).await;
    ana.post("/seeks", slimetrail()).await.created();

    assert_eq!(ana.delete("/players/me").await.status, 204);
    assert_eq!(listed(&node, "status=aborted").await, json!([challenge, hosted, own]));
    assert_eq!(listed(&node, "status=finished").await, json!([alone, duel]));
    assert_eq!(node.look(&duel).await["result"], json!({"winners": [1], "reason": "resignation"}));
    assert_eq!(seated(&node.look(&joined).await), json!([rui.id, null, null]));
    assert_eq!(node.look(&table).await["to_move"], json!([1, 2]));
    assert_eq!(rui.post("/seeks", slimetrail()).await.created()["status"], "waiting");
}
