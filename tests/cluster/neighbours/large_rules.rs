//! Rules of hundreds of kilobytes are stored once, and still reach every reader whole.

use serde_json::json;

use super::*;
use crate::support::{Database, server};

#[tokio::test]
async fn a_round_stores_its_rules_once_and_every_table_has_them() {
    let node = server().await;
    let organiser = node.player("Organiser").await;
    let settings = json!({"game": "slimetrail", "rules": large_rules(100), "visibility": "public"});
    let event = tournament(&organiser, settings, 24).await;
    // No list has pupils' games.
    node.db.execute("UPDATE players SET entered_in = NULL").await;
    let node = restart(node).await;
    let organiser = organiser.on(&node);
    let round = organiser.post(&format!("{event}/rounds"), json!({})).await.created();
    assert_eq!(node.db.count("SELECT count(*) FROM shared_rules").await, 1);
    assert!(node.db.count("SELECT sum(length(body)) FROM events").await < 12 * 1_000);

    let node = restart(node).await;
    let (id, rules) =
        (text(&round["tables"][11]["matches"][0]), node.get(&event).await.ok()["rules"].take());
    let document = node.look(&format!("{id}?version=1")).await;
    assert_eq!(document["rules"], rules);
    assert_eq!(node.get(&format!("/matches/{id}/events")).await.ok()["items"][0]["rules"], rules);
    assert_eq!(node.get(&format!("/matches/{id}/record")).await.ok()["rules"], rules);
    assert_eq!(node.socket(&format!("?match={id}")).await.next().await["match"]["rules"], rules);
    let creation = node.socket(&format!("?match={id}&since=0")).await.next().await;
    assert_eq!((&creation["event"]["rules"], &creation["patch"][0]["value"]), (&rules, &document));

    let first_page = node.get("/matches").await;
    assert!(first_page.text.len() < 600_000 && first_page.ok()["next"].is_string());
    let listed = node.all("/matches").await;
    assert_eq!(listed.len(), 12);
    assert!(listed.iter().all(|it| it["rules"] == rules));
}

#[tokio::test]
async fn large_rules_that_an_earlier_release_copied_into_the_log_are_still_listed() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let id =
        ana.create(json!({"game": "slimetrail", "seat": "all", "rules": large_rules(40)})).await;
    ana.go(&id, &vertex(1)).await.ok();
    let ended = ana.post(&format!("/matches/{id}/resign"), json!({"seat": 0})).await.ok();
    let as_before = r#"UPDATE events SET body = replace(body, '"rules":null', '"rules":' || rules), rules_digest = NULL
                       FROM shared_rules WHERE digest = rules_digest;
                       UPDATE events SET checkpoint = NULL; DELETE FROM shared_rules"#;
    node.db.execute(as_before).await;
    assert_eq!(restart(node).await.all("/matches").await, [ended]);
}

#[tokio::test]
async fn an_event_with_large_rules_has_fewer_groups() {
    let node = server().await;
    let organiser = node.player("Organiser").await;
    let event =
        tournament(&organiser, json!({"game": "slimetrail", "rules": large_rules(100)}), 200).await;
    let refusal = organiser.post(&format!("{event}/groups"), json!({"size": 2})).await;
    assert!(refusal.refused(422, "invalid_settings").contains("at most 8"), "{}", refusal.text);
}

#[tokio::test]
async fn a_feed_brings_every_large_challenge_and_every_cancellation() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let challenge = json!({"game": "slimetrail", "rules": large_rules(600), "invite": [rui.id]});
    let mut ids = Vec::new();
    for _ in 0..8 {
        ids.push(ana.create(challenge.clone()).await);
    }
    let mut feed = rui.socket("").await;
    feed.send(json!({"type": "subscribe", "feed": "me"})).await;
    for _ in &ids {
        assert_eq!(feed.next_of("challenged").await["match"]["rules"]["start"], vertex(0));
    }
    // Nothing is read meanwhile, so these all wait in the server.
    for id in &ids {
        ana.act(id, "cancel").await.ok();
    }
    for id in &ids {
        assert_eq!(feed.next_of("match_ended").await["match"]["id"], *id);
    }
}
