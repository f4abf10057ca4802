//! Blocks, turning challenges off, and names that pass for a bot's.

use super::*;

#[tokio::test]
async fn a_block_keeps_two_players_apart_on_every_node_until_it_is_lifted() {
    let (here, there) = two_nodes().await;
    let (ana, pest) = (here.player("Ana").await, there.player("Pest").await);
    let challenge = |whom: &Player| slimetrail(json!({"invite": [whom.id]}));
    let played = pest.create(challenge(&ana)).await;
    ana.act(&played, "join").await.ok();
    ana.act(&played, "resign").await.ok();
    let waiting = pest.create(challenge(&ana)).await;
    let lobby = ana.post("/matches", slimetrail(json!({"visibility": "unlisted"}))).await.created();

    let path = format!("/players/me/blocks/{}", pest.id);
    ana.put(&path).await.done();
    ana.put(&path).await.done();
    assert_eq!(ana.all("/players/me/blocks").await, [json!({"id": pest.id, "name": "Pest"})]);
    assert_eq!(pest.look(&waiting).await["status"], "aborted");
    for answer in [
        pest.post("/matches", challenge(&ana)).await,
        ana.post("/matches", challenge(&pest)).await,
        pest.act(&played, "rematch").await,
        pest.act(text(&lobby["id"]), "join").await,
        pest.post("/join", json!({"code": lobby["join_code"]})).await,
    ] {
        answer.refused(403, "not_approachable");
    }
    pest.post("/tournaments", board(json!({"co_organisers": [ana.id]})))
        .await
        .refused(422, "invalid_settings");
    for player in [&ana, &pest] {
        assert_eq!(
            player.post("/seeks", slimetrail(json!({}))).await.created()["status"],
            "waiting"
        );
    }
    ana.delete(&path).await.done();
    pest.create(challenge(&ana)).await;
    ana.put(&format!("/players/me/blocks/{}", ana.id)).await.refused(422, "invalid_request");
    ana.put(&format!("/players/me/blocks/{UNKNOWN_ID}")).await.refused(404, "unknown_player");
}

#[tokio::test]
async fn the_list_of_blocks_has_a_limit() {
    let node = node().await;
    let (ana, last) = (node.player("Ana").await, node.player("Last").await);
    let many = "WITH many AS (INSERT INTO players (id, name) SELECT gen_random_uuid(), 'Pest' FROM generate_series(1, 1000) RETURNING id)";
    node.db.execute(&format!("{many} INSERT INTO blocks SELECT '{}', id FROM many", ana.id)).await;
    ana.put(&format!("/players/me/blocks/{}", last.id)).await.refused(409, "too_many_blocks");
    assert_eq!(ana.all("/players/me/blocks").await.len(), 1_000);
}

#[tokio::test]
async fn a_player_who_turns_challenges_off_can_still_send_them() {
    let node = node().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    assert_eq!(ana.get("/players/me").await.ok()["challenges"], true);
    let changed = ana.patch("/players/me", json!({"challenges": false})).await.ok();
    assert_includes(&changed, &json!({"name": "Ana", "challenges": false}));
    let mut socket = rui.socket("").await;
    socket.send(slimetrail(json!({"type": "create", "invite": [ana.id]}))).await;
    assert_eq!(socket.next().await["reason"], "challenge_not_taken");
    ana.create(slimetrail(json!({"invite": [rui.id]}))).await;
}

#[tokio::test]
async fn nobody_passes_for_a_built_in_opponent() {
    let node = node().await;
    let (ana, event) = (node.player("Ana").await, Event::create(&node, board(json!({})), 1).await);
    for name in [
        "Best bot",
        "EASY  BOT 2",
        "hard-bot 🤖",
        "Βеst bοt",
        "Best b0t",
        "BEGINNER BOT",
        "Medium\u{200b} bot",
        "robo facil",
        "Robô Máximo 3",
    ] {
        node.post("/players", json!({"name": name})).await.refused(422, "invalid_name");
        ana.patch("/players/me", json!({"name": name})).await.refused(422, "invalid_name");
        event.post("/entrants", json!([{"name": name}])).await.refused(422, "invalid_entrant");
    }
    for name in ["Ana's bot", "Best", "Abbot", "Hard bot fan", "机器人"] {
        node.player(name).await;
    }
    let record =
        slimetrail(json!({"players": [{"name": "Best bot"}, {"name": "Ana"}], "actions": []}));
    assert_eq!(
        ana.post("/records", record).await.created()["seats"][0]["name"],
        "Best bot (player)"
    );
    let real = ana.post("/matches", slimetrail(json!({"bots": ["best"]}))).await.created();
    assert_eq!(real["seats"][1]["name"], "Best bot");
}
