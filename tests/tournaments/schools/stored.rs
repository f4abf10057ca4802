//! Pupils and events that are already stored.

use super::*;
use crate::fixture::Fixture;

#[tokio::test]
async fn a_pupil_who_played_in_public_under_an_earlier_release_is_sheltered() {
    let node = Node::start(&Database::create().await).await;
    let (id, players) = node.started(slimetrail(json!({"rated": true}))).await;
    for (player, cell) in players.iter().cycle().zip(["d4", "c3", "b2", "a1"]) {
        player.go(&id, cell).await.ok();
    }
    let (pupil, opponent) = (&players[0], &players[1]);
    pupil.create(slimetrail(json!({}))).await;
    let lists = [
        "/matches",
        &format!("/matches?player={}", pupil.id),
        "/results",
        "/records",
        "/leaderboards/slimetrail",
    ];
    for path in lists {
        assert_mentions(&node.get(path).await.text, &pupil.id);
    }
    // This is all that told a pupil from anyone else.
    let (name, event) = (NAMES[0], Event::create(&node, board(json!({})), 0).await.id);
    node.db
        .execute(&format!(
            "UPDATE players SET name = '{name}', entered_in = '{event}' WHERE id = '{}'",
            pupil.id
        ))
        .await;

    let upgraded = Node::start(&node.db).await;
    for path in lists {
        let answer = upgraded.get(path).await;
        assert!(
            answer.status == 200 && !answer.text.contains(&pupil.id),
            "{path}: {}",
            answer.text
        );
    }
    assert_eq!(
        subscribed(&upgraded, json!({"feed": "lobbies"}), "lobbies").await.1["items"],
        json!([])
    );
    upgraded.get(&format!("/matches/{id}")).await.refused(404, "unknown_match");
    assert_eq!(opponent.on(&upgraded).look(&id).await["seats"][0]["name"], SHORT_NAMES[0]);
    assert_eq!(pupil.on(&upgraded).all(lists[1]).await.len(), 2);
}

/// If this fails, change the code: the fixture stands for data that people already have.
#[tokio::test]
async fn a_private_event_opens_with_its_keys_bars_blocks_and_codes() {
    let fixture = Fixture {
        last_migration: 16,
        rows: include_str!("../fixtures/0.3.0/schools/rows.sql"),
        answers: include_str!("../fixtures/0.3.0/schools/answers.jsonl"),
    };
    let node = Node::start(&fixture.load().await).await;
    let teacher = node.post("/sign-in", json!({"code": "2222-3333-4444-5555"})).await.created();
    fixture.check_answers(&node.as_player(&teacher)).await;
}
