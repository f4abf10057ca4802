//! The lobby list and a player's own feed.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Socket, server};

#[tokio::test]
async fn the_lobby_list_follows_another_node() {
    let (one, two) = two_nodes().await;
    let [ana, rui, eva] = players(&one).await;
    let old = ana.create(json!({"game": "slimetrail", "preset": "hex", "rated": true})).await;
    let custom = ana.create(json!({"game": "graphomic", "rules": {"max_phases": 7}})).await;
    let mut socket = two.socket("").await;
    socket.send(json!({"type": "subscribe", "feed": "lobbies"})).await;
    let whole = socket.next().await;
    assert_eq!(each(list(&whole["items"]), "id"), json!([custom, old]));
    assert_eq!(each(list(&whole["items"]), "preset"), json!([null, "hex"]));
    assert_eq!(each(list(&whole["items"]), "rated"), json!([false, true]));

    ana.create(json!({"game": "slimetrail", "visibility": "unlisted"})).await;
    let new = eva.create(graphomic()).await;
    assert_eq!(socket.next().await["lobby"]["id"], new);
    rui.act(&new, "join").await.ok();
    assert_eq!(seated(&socket.next().await["lobby"]), json!([eva.id, rui.id, null]));
    ana.act(&new, "join").await.ok();
    assert_eq!(socket.next().await, json!({"type": "lobby_closed", "match": new}));
    ana.act(&custom, "cancel").await.ok();
    assert_eq!(socket.next().await, json!({"type": "lobby_closed", "match": custom}));
    one.db.pass_time(2 * HOUR).await;
    assert_eq!(socket.next().await, json!({"type": "lobby_closed", "match": old}));
}

/// Accepts a challenge and plays it out, knowing only what its feed says.
async fn bot(mut socket: Socket) -> Value {
    loop {
        let message = socket.next().await;
        let id = &message["match"]["id"];
        let request = match text(&message["type"]) {
            "challenged" => json!({"type": "join", "match": id}),
            "your_turn" => json!({"type": "legal_moves", "match": id, "seat": message["seats"][0]}),
            "legal_moves" => {
                json!({"type": "move", "match": message["match"], "move": message["items"][0]})
            }
            "match_ended" => return message["match"].clone(),
            "error" => panic!("{message}"),
            _ => continue,
        };
        socket.send(request).await;
    }
}

#[tokio::test]
async fn bots_on_two_nodes_play_both_games_with_one_socket_each() {
    let (one, two) = two_nodes().await;
    let [ana, rui, eva, host] = players(&one).await;
    let rui = rui.on(&two);
    let tables = [
        ("slimetrail", json!({}), vec![&ana, &rui]),
        ("graphomic", json!({"max_phases": 3}), vec![&ana, &rui, &eva]),
        ("graphomic", json!({"max_phases": 3, "order": "seats"}), vec![&rui, &eva, &ana]),
    ];
    for (game, rules, table) in tables {
        let mut bots = Vec::new();
        for player in &table {
            bots.push(tokio::spawn(bot(feed(player).await)));
        }
        let invite: Vec<_> = table.iter().map(|player| &player.id).collect();
        let request = json!({"game": game, "rules": rules, "seat": "none", "invite": invite});
        let id = host.create(request).await;
        for bot in bots {
            let last_heard = bot.await.unwrap();
            assert_eq!(last_heard["status"], "finished");
            assert_eq!(last_heard, one.look(&id).await);
        }
    }
}

#[tokio::test]
async fn a_feed_tells_of_each_turn_once_and_only_its_player() {
    let node = server().await;
    let [ana, rui, eva, ivo] = players(&node).await;
    let (mut told, mut stranger) = (feed(&ana).await, feed(&ivo).await);
    let id = rui.create(json!({"game": "graphomic", "invite": [ana.id]})).await;
    let mut next = async || {
        let message = told.next().await;
        json!([message["type"], message["match"]["version"], message["seats"]])
    };
    assert_eq!(next().await, json!(["challenged", 1, null]));
    ana.act(&id, "join").await.ok();
    eva.act(&id, "join").await.ok();
    assert_eq!(next().await, json!(["match_started", 3, null]));
    assert_eq!(next().await, json!(["your_turn", 3, [1]]));
    for player in [&rui, &ana, &eva] {
        player.play(&id, pass()).await.ok();
    }
    assert_eq!(next().await, json!(["your_turn", 6, [1]]));
    rui.act(&id, "resign").await.ok();
    eva.act(&id, "resign").await.ok();
    assert_eq!(next().await, json!(["match_ended", 8, null]));
    assert!(stranger.drain().await.is_empty());
}

#[tokio::test]
async fn a_new_feed_starts_with_how_things_stand() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let over = seat(&[&ana, &rui], slimetrail()).await;
    ana.act(&over, "resign").await.ok();
    let running = seat(&[&ana, &rui], slimetrail()).await;
    let request = json!({"game": "slimetrail", "invite": [ana.id], "visibility": "unlisted"});
    let challenge = rui.create(request).await;

    let mut told = feed(&ana).await;
    notice(&mut told, "challenged", &challenge).await;
    notice(&mut told, "match_started", &running).await;
    assert_eq!(notice(&mut told, "your_turn", &running).await["seats"], json!([0]));
    assert!(told.drain().await.is_empty());

    told.send(json!({"type": "unsubscribe", "feed": "me"})).await;
    told.drain().await;
    rui.act(&challenge, "cancel").await.ok();
    assert!(told.drain().await.is_empty());
    let subscription = json!({"type": "subscribe", "feed": "me"});
    assert_eq!(error_code(&mut node.socket("").await, subscription).await, "missing_token");
}

#[tokio::test]
async fn a_challenge_that_is_declined_before_the_feed_finds_it_is_still_told() {
    let (one, two) = two_nodes().await;
    let [ana, rui] = players(&one).await;
    let mut told = feed(&ana.on(&two)).await;
    two.signal(Signal::SIGSTOP);
    let id = ana.create(json!({"game": "slimetrail", "invite": [rui.id]})).await;
    rui.act(&id, "decline").await.ok();
    two.signal(Signal::SIGCONT);
    assert_eq!(notice(&mut told, "match_ended", &id).await["match"]["status"], "aborted");

    // The look-up that finds the next challenge does not bring the old one up again.
    let next = rui.create(json!({"game": "slimetrail", "invite": [ana.id]})).await;
    notice(&mut told, "challenged", &next).await;
    assert!(told.drain().await.is_empty());
}
