//! Creating, finding, joining and leaving lobbies.

use futures_util::future::join_all;
use serde_json::json;

use crate::common::{assert_includes, column, graphomic, list, pass, slimetrail, text};
use crate::support::server;

#[tokio::test]
async fn a_lobby_fills_from_the_lowest_seat_and_the_last_starts_play() {
    let server = server().await;
    let [ana, rui, eva, leo] =
        join_all(["Ana", "Rui", "Eva", "Leo"].map(|name| server.player(name)))
            .await
            .try_into()
            .ok()
            .unwrap();
    let created = ana.post("/matches", json!({"game": "graphomic", "seat": 1})).await.created();
    let id = text(&created["id"]);
    let lobby = json!({
        "game": "graphomic", "rules": {"players": 3, "order": "free"}, "status": "open", "version": 1,
        "seats": [null, {"id": ana.id, "name": "Ana"}, null], "to_move": [], "result": null,
        "visibility": "public",
    });
    assert_includes(&created, &lobby);
    ana.play(id, pass()).await.refused(409, "match_not_started");

    let joined = rui.act(id, "join").await.ok();
    assert_eq!(column(list(&joined["seats"]), "name"), json!(["Rui", "Ana", null]));
    assert_eq!(rui.act(id, "join").await.ok(), joined);
    assert_eq!(rui.act(id, "leave").await.ok()["seats"], created["seats"]);
    rui.act(id, "leave").await.refused(403, "not_seated");

    eva.act(id, "join").await.ok();
    let started = rui.post_bytes(&format!("/matches/{id}/join"), "").await.ok();
    assert_includes(&started, &json!({"status": "playing", "version": 5, "to_move": [0, 1, 2]}));
    assert_eq!(column(list(&started["seats"]), "name"), json!(["Eva", "Ana", "Rui"]));
    leo.act(id, "join").await.refused(409, "match_full");
    rui.act(id, "leave").await.refused(409, "match_started");
    ana.act(id, "cancel").await.refused(409, "match_started");
    assert_eq!(eva.act(id, "join").await.ok(), started);

    let id = ana.create(graphomic(json!({}))).await;
    rui.act(&id, "join").await.ok();
    rui.act(&id, "cancel").await.refused(403, "not_creator");
    let cancelled = ana.act(&id, "cancel").await.ok();
    assert_includes(&cancelled, &json!({"status": "aborted", "result": null, "to_move": []}));
    leo.act(&id, "join").await.refused(409, "match_over");

    let id = ana.create(slimetrail()).await;
    assert_eq!(ana.act(&id, "leave").await.ok()["status"], "aborted");
    assert!(server.all("/matches?status=open").await.is_empty());
}

#[tokio::test]
async fn exactly_one_of_many_gets_the_last_seat() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let rivals = join_all((0..24).map(|_| server.player("Rival"))).await;
    for _ in 0..5 {
        let id = ana.create(slimetrail()).await;
        let answers = join_all(rivals.iter().map(|rival| rival.act(&id, "join"))).await;
        let (won, lost): (Vec<_>, _) =
            rivals.iter().zip(answers).partition(|(_, answer)| answer.status == 200);
        assert_eq!(won.len(), 1);
        lost.iter().for_each(|(_, answer)| drop(answer.refused(409, "match_full")));
        let seats = json!([{"id": ana.id}, {"id": won[0].0.id}]);
        assert_includes(&server.look(&id).await, &json!({"version": 2, "seats": seats}));
    }
}

#[tokio::test]
async fn lists_filter_and_page_newest_first_and_hide_the_unlisted() {
    let server = server().await;
    let (ana, rui) = (server.player("Ana").await, server.player("Rui").await);
    let open = ana.create(slimetrail()).await;
    let other_game = rui.create(graphomic(json!({}))).await;
    let hidden = ana.create(json!({"game": "slimetrail", "visibility": "unlisted"})).await;
    let [playing, finished] = [ana.create(slimetrail()).await, ana.create(slimetrail()).await];
    rui.act(&playing, "join").await.ok();
    rui.act(&finished, "join").await.ok();
    rui.act(&finished, "resign").await.ok();

    let (anyone, of_ana) = (&*server, format!("player={}", ana.id));
    for (reader, query, ids) in [
        (anyone, "", json!([finished, playing, other_game, open])),
        (&*ana, "", json!([finished, playing, other_game, open])),
        (anyone, "status=open", json!([other_game, open])),
        (anyone, "status=open&game=slimetrail", json!([open])),
        (anyone, "status=playing&game=&player=", json!([playing])),
        (anyone, "status=aborted", json!([])),
        (anyone, &format!("player={}&status=finished", rui.id), json!([finished])),
        (anyone, &of_ana, json!([finished, playing, open])),
        (&*rui, &of_ana, json!([finished, playing, open])),
        (&*ana, &of_ana, json!([finished, playing, hidden, open])),
    ] {
        for limit in [1, 2, 1_000] {
            let found = reader.all(&format!("/matches?{query}&limit={limit}")).await;
            assert_eq!(column(&found, "id"), ids, "{query}");
        }
    }
    assert_eq!(server.look(&hidden).await["visibility"], "unlisted");

    let first = server.get("/matches?limit=2").await.ok();
    assert_eq!(first["items"][1], server.look(&playing).await);
    ana.create(slimetrail()).await;
    let rest = server.get(&format!("/matches?limit=2&after={}", text(&first["next"]))).await.ok();
    assert_includes(&rest, &json!({"items": [{"id": other_game}, {"id": open}], "next": null}));
}
