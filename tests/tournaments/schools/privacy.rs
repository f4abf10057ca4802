//! Private events and matches, and their keys.

use super::*;
use crate::receiver::Receiver;
use crate::support::eventually;

#[tokio::test]
async fn an_event_is_private_by_default_and_opens_to_its_people_and_its_key() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (event, stranger) = (&class.event, node.player("Stranger").await);
    assert_eq!(event.get("").await.ok()["visibility"], "private");
    event.get("/watch-key").await.refused(404, "no_key");
    let groups = event.post("/groups", json!({"size": 2})).await.created();
    let group = event.stage(&groups["items"][0]["id"]);
    let round = group.pair().await;
    let id = game(&tables(&round)[0]);
    let made = group.post("/watch-key", json!({})).await.created();
    let key = text(&made["key"]);
    assert_eq!(
        event.get("/watch-key").await.ok(),
        json!({"key": key, "link": event.path(&format!("?key={key}"))})
    );

    let others_key = Class::create(&node, json!({})).await.key("watch").await;
    for path in [
        event.path("?"),
        event.path("/standings?format=csv&"),
        group.path("/changes?"),
        format!("/results?tournament={}&", group.id),
        format!("/matches/{id}?"),
        format!("/matches/{id}/record?"),
    ] {
        for reader in class.pupils.iter().chain([&event.organiser]) {
            assert_eq!(reader.get(&path).await.status, 200, "{path}");
        }
        assert_eq!(node.get(&format!("{path}key={key}")).await.status, 200, "{path}");
        for wrong in ["", "key=", "key=nonsense", &format!("key={others_key}")] {
            assert_eq!(stranger.get(&format!("{path}{wrong}")).await.status, 404, "{path}{wrong}");
        }
    }
    assert_eq!(class.names_for(&node, &format!("?key={key}")).await, json!(NAMES));
    let helper = node.player("Helper").await;
    group.adjust(json!({"co_organisers": [helper.id]})).await.ok();
    assert_eq!(group.by(&helper).get("/watch-key").await.ok()["key"], key);
    for path in ["/watch-key", "/sign-up-key"] {
        group.by(&helper).post(path, json!({})).await.refused(403, "not_organiser");
    }
    assert_eq!(event.get("/standings").await.headers["cache-control"], "private, no-cache");
    class.pupils[0].get(&event.path("/watch-key")).await.refused(403, "not_organiser");
    event
        .organiser
        .post(&format!("/matches/{id}/watch-key"), json!({}))
        .await
        .refused(409, "tournament_game");
    assert!(!node.log().contains(key));

    event.organiser.delete(&event.path("/watch-key")).await.done();
    node.get(&event.path(&format!("?key={key}"))).await.refused(404, "unknown_tournament");
}

#[tokio::test]
async fn signing_up_takes_a_key_of_its_own_which_shows_no_names() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (event, guest) = (&class.event, node.player("Guest").await);
    let (watch, old) = (class.key("watch").await, class.key("sign-up").await);
    let made = event.post("/sign-up-key", json!({})).await.created();
    let key = text(&made["key"]);
    assert_eq!(made["link"], event.path(&format!("/join?key={key}")));
    let join =
        async |key: &str| guest.post(&event.path(&format!("/join?key={key}")), json!({})).await;
    join(&old).await.refused(404, "unknown_tournament");
    join(&watch).await.refused(403, "sign_up_closed");
    assert_eq!(node.get(&event.path(&format!("?key={key}"))).await.ok()["name"], "Year 7 cup");
    node.get(&event.path(&format!("/entrants?key={key}"))).await.refused(404, "unknown_tournament");
    event.adjust(json!({"sign_up": false})).await.ok();
    join(key).await.refused(403, "sign_up_closed");
    event.adjust(json!({"sign_up": true})).await.ok();
    assert_eq!(join(key).await.ok()["on_roster"], false);
    assert_eq!(class.names_for(&guest, "").await, json!(SHORT_NAMES));
}

#[tokio::test]
async fn a_new_key_cuts_off_those_who_watch_with_the_old_one_on_any_node() {
    let (here, there) = two_nodes().await;
    let class = Class::create(&here, json!({})).await;
    let table = tables(&class.event.pair().await)[0].clone();
    let (id, key) = (game(&table), class.key("watch").await);
    let (mut parent, snapshot) =
        subscribed(&there, json!({"match": id, "key": key}), "snapshot").await;
    assert!(NAMES.contains(&text(&snapshot["match"]["seats"][0]["name"])));
    let (mut projector, _) =
        subscribed(&there, json!({"tournament": class.event.id, "key": key}), "tournament").await;
    let (mut teacher, _) =
        subscribed(&class.event.organiser.on(&there), json!({"match": id}), "snapshot").await;
    let mut by_link = there.socket(&format!("?match={id}&key={key}")).await;
    by_link.next_of("snapshot").await;
    parent.send(json!({"type": "legal_moves", "match": id, "key": key})).await;
    parent.next_of("legal_moves").await;

    class.key("watch").await;
    class.pupil(&table["entrants"][0]).go(id, "d4").await.ok();
    class.event.set(1, 2, json!({"winners": [0]})).await.ok();
    teacher.next_of("diff").await;
    for (socket, code) in [
        (&mut parent, "unknown_match"),
        (&mut by_link, "unknown_match"),
        (&mut projector, "unknown_tournament"),
    ] {
        assert_eq!(socket.next_despite_stalls().await["code"], code);
        assert_eq!(socket.drain().await, Vec::<Value>::new());
    }
}

#[tokio::test]
async fn making_an_event_private_takes_its_games_and_results_with_it() {
    let node = Node::start(&Database::create().await).await;
    let event = Event::create(&node, online(json!({"visibility": "public"})), 0).await;
    let (field, round) = (event.sign_up_four().await, event.pair().await);
    let (over, running) = (&tables(&round)[0], &tables(&round)[1]);
    field.win(over, 0).await;
    let (mut watcher, _) = subscribed(&node, json!({"match": game(running)}), "snapshot").await;
    let counts = async || {
        let mut counts = vec![node.get("/records").await.text.lines().count()];
        for path in ["/tournaments", "/matches", "/results"] {
            counts.push(node.all(path).await.len());
        }
        counts
    };
    assert_eq!(counts().await, [1, 1, 2, 1]);

    assert_eq!(event.adjust(json!({"visibility": "private"})).await.ok()["visibility"], "private");
    field.win(running, 0).await;
    assert_eq!(watcher.next_despite_stalls().await["code"], "unknown_match");
    assert_eq!(counts().await, [0; 4]);
    node.get(&format!("/matches/{}", game(over))).await.refused(404, "unknown_match");
    event.adjust(json!({"visibility": "unlisted"})).await.ok();
    node.look(game(over)).await;
    assert_eq!(counts().await, [0; 4]);
}

#[tokio::test]
async fn a_private_match_is_for_its_players_its_code_and_its_key() {
    let node = node().await;
    let (host, friend, stranger) =
        (node.player("Ana").await, node.player("Rui").await, node.player("Eva").await);
    let request = json!({"game": "graphomic", "rules": {"players": 3}, "visibility": "private"});
    let lobby = host.post("/matches", request).await.created();
    let (id, code) = (text(&lobby["id"]), json!({"code": lobby["join_code"]}));
    let made = host.post(&format!("/matches/{id}/watch-key"), json!({})).await.created();
    assert_eq!(stranger.get(text(&made["link"])).await.ok()["visibility"], "private");
    for command in ["join", "resign", "rematch", "watch-key"] {
        stranger.act(id, command).await.refused(404, "unknown_match");
    }
    friend.post("/join", code.clone()).await.ok();
    let (mut socket, _) = subscribed(&friend, json!({"match": id}), "snapshot").await;
    friend.act(id, "leave").await.ok();
    stranger.post("/join", code).await.ok();
    assert_eq!(socket.next().await["event"]["type"], "left");
    assert_eq!(socket.next().await["code"], "unknown_match");
    friend.get(&format!("/matches/{id}")).await.refused(404, "unknown_match");
}

#[tokio::test]
async fn a_former_organisers_webhook_is_sent_nothing() {
    let mut receiver = Receiver::start().await;
    let node =
        Node::start_with(&Database::create().await, &["--webhook-hosts", &receiver.host]).await;
    let helper = node.player("Helper").await;
    let class = Class::create(&node, json!({"play": "board", "co_organisers": [helper.id]})).await;
    let event = &class.event;
    let hook = json!({"url": receiver.url("/"), "tournament": event.id});
    let hook = helper.post("/webhooks", hook).await.created();
    event.pair().await;
    event.set(1, 1, json!({"winners": [0]})).await.ok();
    assert!(NAMES.contains(&text(&receiver.next().await.unverified()["data"]["seats"][0]["name"])));
    event.adjust(json!({"co_organisers": []})).await.ok();
    event.set(1, 2, json!({"winners": [0]})).await.ok();
    eventually("the result and the round to be withheld", async || {
        let deliveries = helper.all(&format!("/webhooks/{}/deliveries", text(&hook["id"]))).await;
        (deliveries.iter().filter(|it| it["failure"].is_string()).count() == 2).then_some(())
    })
    .await;
    assert!(receiver.calls.is_empty());
}
