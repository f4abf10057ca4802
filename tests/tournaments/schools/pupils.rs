//! A pupil from a roster: what she is called to whom, and whom she can play.

use super::*;
use crate::common::apply;

#[tokio::test]
async fn strangers_to_a_public_event_see_short_names_unless_it_chooses_full_ones() {
    let node = node().await;
    let class = Class::create(&node, json!({"visibility": "public"})).await;
    let (event, walk_in) = (&class.event, node.player("Walk In").await);
    assert_eq!(walk_in.post(&event.path("/join"), json!({})).await.ok()["name"], "Walk In");
    let table = tables(&event.pair().await)[0].clone();
    let seat = event.entrants.iter().position(|id| table["entrants"][0] == *id).unwrap();
    let (mut socket, first) =
        subscribed(&node, json!({"tournament": event.id}), "tournament").await;
    let leader = |message: &Value| {
        list(&message["leaders"]).iter().find(|row| row["entrant"] == event.entrants[0]).unwrap()["name"].clone()
    };
    let (_, for_teacher) =
        subscribed(&event.organiser, json!({"tournament": event.id}), "tournament").await;
    assert_eq!([leader(&first), leader(&for_teacher)], [SHORT_NAMES[0], NAMES[0]]);
    for (reader, names) in [
        (&*event.organiser, NAMES),
        (&node, SHORT_NAMES),
        (&walk_in, SHORT_NAMES),
        (&class.pupils[1], NAMES),
    ] {
        assert_eq!(class.names_for(reader, "").await, json!(names));
        assert_eq!(reader.look(game(&table)).await["seats"][0]["name"], names[seat]);
        assert_mentions(&reader.get(&event.path("/standings?format=csv")).await.text, names[0]);
    }
    assert_eq!(event.adjust(json!({"full_names": true})).await.ok()["full_names"], true);
    assert_eq!(class.names_for(&node, "").await, json!(NAMES));
    assert_eq!(node.look(game(&table)).await["seats"][0]["name"], NAMES[seat]);
    assert_eq!(leader(&socket.next_of("tournament").await), NAMES[0]);
    node.get(&format!("/players/{}", event.entrants[0])).await.refused(404, "unknown_player");
}

#[tokio::test]
async fn a_short_name_is_a_first_name_and_an_initial_however_the_roster_wrote_it() {
    let node = node().await;
    let cases = [
        ("Ana", "Ana"),
        ("Quintela, Marisa João", "Marisa Q."),
        ("Ana-Rita d'Ávila", "Ana-Rita d."),
        ("12 Rui E\u{301}vora 7B", "Rui E\u{301}."),
        ("rui.evora", "rui e."),
        ("40213", "(hidden)"),
    ];
    let mut event = Event::create(&node, board(json!({})), 0).await;
    event.enter(cases.map(|(name, _)| json!({"name": name})).into()).await;
    let shown = node.get(&event.path("/entrants")).await.ok();
    assert_eq!(column(list(&shown["items"]), "name"), json!(cases.map(|(_, short)| short)));
}

#[tokio::test]
async fn another_organisers_event_does_not_learn_her_full_name() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let other =
        Event::create(&node, online(json!({"visibility": "public", "full_names": true})), 0).await;
    assert_eq!(class.pupils[0].post(&other.path("/join"), json!({})).await.ok()["name"], NAMES[0]);
    assert_eq!(other.items("/entrants").await[0]["name"], SHORT_NAMES[0]);
    for request in
        [json!({"co_organisers": [class.pupils[0].id]}), json!({"organiser": class.pupils[0].id})]
    {
        other.adjust(request).await.refused(422, "invalid_settings");
    }
    class.pupils[0].post("/tournaments", board(json!({}))).await.refused(403, "not_for_pupils");
}

#[tokio::test]
async fn she_plays_bots_classmates_and_friends_by_a_code_but_never_in_public() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let ([marisa, duarte, ..], teacher) = (&class.pupils[..], &class.event.organiser) else {
        unreachable!()
    };
    let stranger = node.player("Stranger").await;
    for (creator, request) in [
        (marisa, json!({"bots": ["beginner"], "visibility": "public"})),
        (marisa, json!({"invite": [duarte.id]})),
        (marisa, json!({"seat": "none"})),
        (teacher, json!({"invite": [marisa.id]})),
    ] {
        let created = creator.post("/matches", slimetrail(request)).await.created();
        assert_eq!(created["visibility"], "private");
        stranger
            .get(&format!("/matches/{}", text(&created["id"])))
            .await
            .refused(404, "unknown_match");
    }
    for (creator, request) in [
        (&stranger, json!({"invite": [marisa.id]})),
        (marisa, json!({"invite": [stranger.id]})),
        (teacher, json!({"invite": [marisa.id, stranger.id], "seat": "none"})),
    ] {
        creator.post("/matches", slimetrail(request)).await.refused(403, "not_approachable");
    }
    marisa
        .act(&stranger.create(slimetrail(json!({}))).await, "join")
        .await
        .refused(403, "not_for_pupils");

    for (host, guest) in [(marisa, &stranger), (&stranger, marisa)] {
        let lobby =
            host.post("/matches", slimetrail(json!({"visibility": "unlisted"}))).await.created();
        let id = text(&lobby["id"]);
        guest.act(id, "join").await.refused(403, "not_approachable");
        guest.post("/join", json!({"code": lobby["join_code"]})).await.ok();
        assert_mentions(&stranger.look(id).await["seats"].to_string(), SHORT_NAMES[0]);
        guest.act(id, "resign").await.ok();
        stranger.act(id, "rematch").await.created();
    }
}

#[tokio::test]
async fn each_watcher_of_a_lobby_is_told_her_name_as_it_would_read_it() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let teacher = &class.event.organiser;
    let id = teacher.create(slimetrail(json!({"visibility": "unlisted"}))).await;
    let mut watchers = Vec::new();
    for (reader, name) in [(&**teacher, NAMES[0]), (&node, SHORT_NAMES[0])] {
        watchers.push((reader, name, subscribed(reader, json!({"match": id}), "snapshot").await));
    }
    class.pupils[0].act(&id, "join").await.ok();
    for (reader, name, (mut socket, mut snapshot)) in watchers {
        apply(&mut snapshot["match"], &socket.next().await);
        assert_eq!(snapshot["match"], reader.look(&id).await);
        assert_eq!(snapshot["match"]["seats"][1]["name"], name);
    }
}

#[tokio::test]
async fn quick_pairing_gives_her_only_a_classmate_and_holds_up_nobody() {
    let node = Node::start(&Database::create().await).await;
    let (class, other_class) =
        (Class::create(&node, json!({})).await, Class::create(&node, json!({})).await);
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    // More lone pupils wait ahead of them all than are ever tried with a newcomer.
    class.pupils[3].post("/seeks", slimetrail(json!({}))).await.created();
    node.db.execute("WITH lone AS (INSERT INTO players (id, name, entered_in) SELECT gen_random_uuid(), 'Lone', gen_random_uuid() FROM generate_series(1, 200) RETURNING id),
         first AS (DELETE FROM seeks RETURNING pool, expires_at)
         INSERT INTO seeks (id, player_id, pool, expires_at) SELECT ('00' || substr(id::text, 3))::uuid, id, pool, expires_at FROM lone, first").await;
    let seek = async |player: &Player| player.post("/seeks", slimetrail(json!({}))).await.created();
    for player in [&class.pupils[0], &other_class.pupils[0], &ana] {
        assert_eq!(seek(player).await["status"], "waiting");
    }
    for (player, opponent, visibility) in
        [(&rui, &ana, "public"), (&class.pupils[1], &class.pupils[0], "private")]
    {
        let paired = player.look(text(&seek(player).await["match"])).await;
        assert_mentions(&paired["seats"].to_string(), &opponent.id);
        assert_eq!(paired["visibility"], visibility);
    }
}

#[tokio::test]
async fn her_teachers_import_of_her_game_is_private_and_erased_with_her() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (teacher, marisa) = (&class.event.organiser, &class.pupils[0]);
    let players = json!([{"id": marisa.id, "name": NAMES[0]}, {"name": "Visitor"}]);
    let imported = teacher
        .post("/records", slimetrail(json!({"players": players, "actions": []})))
        .await
        .created();
    assert_includes(&imported, &json!({"visibility": "private", "seats": players}));
    teacher.delete(&class.event.path(&format!("/entrants/{}", marisa.id))).await.done();
    assert_eq!(teacher.look(text(&imported["id"])).await["seats"][0]["name"], "(erased)");
}
