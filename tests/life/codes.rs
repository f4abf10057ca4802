//! Unlisted lobbies and their join codes.

use serde_json::json;

use crate::helpers::*;
use crate::support::{Answer, Database, Node, Player, server};

async fn unlisted(host: &Player, game: &str) -> (String, String) {
    let request = json!({"game": game, "visibility": "unlisted"});
    let created = host.post("/matches", request).await.created();
    (text(&created["id"]).into(), text(&created["join_code"]).into())
}

async fn enter(player: &Player, code: &str) -> Answer {
    player.post("/join", json!({"code": code})).await
}

#[tokio::test]
async fn a_code_works_as_a_child_types_it() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let (id, _) = unlisted(&ana, "graphomic").await;
    node.db.execute("UPDATE matches SET join_code = '2568VK'").await;
    let typings = [
        "2568VK",
        "2568vk",
        " 256 8vk\n",
        "256-8VK",
        "2 5 6 8 v k.",
        "“256–8Vk”",
        "256\u{a0}8VK\u{200b}",
        "ZSGBUK",
        "zsgbuk",
    ];
    for typed in typings {
        assert_eq!(enter(&rui, typed).await.ok()["id"], id, "{typed:?}");
        rui.act(&id, "leave").await.ok();
    }
    let detail = refused(&node, enter(&rui, "2568V"), 404, "unknown_code").await;
    assert_eq!(detail, "a code has 6 letters and digits, and this has 5");
    for wrong in ["2568VX", "", "\0", "' OR ''='", "ÁÉÍÓÚÇ"] {
        refused(&node, enter(&rui, wrong), 404, "unknown_code").await;
    }
}

#[tokio::test]
async fn every_code_is_short_and_has_nothing_to_misread() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    for _ in 0..30 {
        let (id, code) = unlisted(&ana, "slimetrail").await;
        assert!(code.len() == 6 && !code.contains(|c| "0O1ILZSGBUAEY".contains(c)), "{code}");
        assert_eq!(enter(&rui, &code.to_lowercase()).await.ok()["id"], id);
    }
}

#[tokio::test]
async fn a_used_code_and_a_closed_one_each_say_so() {
    let (one, two) = two_nodes().await;
    let [ana, rui, eva, ivo] = players(&one).await;
    let (id, code) = unlisted(&ana, "graphomic").await;
    let mut socket = rui.on(&two).socket("").await;
    assert_eq!(
        ack(&mut socket, json!({"type": "join", "code": code, "seat": 2})).await["match"],
        id
    );
    let started = enter(&eva, &code).await.ok();
    assert_eq!(seated(&started), json!([ana.id, eva.id, rui.id]));
    assert_eq!(enter(&eva, &code).await.ok(), started);
    refused(&one, enter(&ivo.on(&two), &code), 409, "code_used").await;

    let (id, code) = unlisted(&ana, "slimetrail").await;
    ana.act(&id, "cancel").await.ok();
    refused(&one, enter(&ivo, &code), 409, "code_expired").await;
    assert_eq!(
        error_code(&mut socket, json!({"type": "join", "code": code})).await,
        "code_expired"
    );
}

#[tokio::test]
async fn a_code_is_in_no_public_document_and_its_match_in_no_list() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let (id, _) = unlisted(&ana, "slimetrail").await;
    let code = "KKKKKK";
    node.db.execute(&format!("UPDATE matches SET join_code = '{code}'")).await;
    let path = format!("/matches/{id}/join-code");
    assert_eq!(ana.get(&path).await.ok(), json!({"join_code": code}));
    eva.get(&path).await.refused(403, "not_seated");
    node.get(&path).await.refused(401, "missing_token");

    let mut watcher = node.socket(&format!("?match={id}&since=0")).await;
    watcher.send(json!({"type": "subscribe", "feed": "lobbies"})).await;
    assert_eq!(watcher.next_of("lobbies").await["items"], json!([]));
    assert_eq!(listed(&eva, "status=open").await, json!([]));
    enter(&rui, code).await.ok();
    walk(&id, [&ana, &rui], &BLUE_WINS).await;

    for suffix in ["", "?version=1", "/events", "/record"] {
        let shown = node.get(&format!("/matches/{id}{suffix}")).await.ok().to_string();
        assert!(!shown.contains(code), "{shown}");
    }
    for _ in 1..=6 {
        assert!(!watcher.next_of("diff").await.to_string().contains(code));
    }
    let of_ana = format!("player={}", ana.id);
    for list in ["/matches?", "/records?", &format!("/matches?{of_ana}"), "/results?"] {
        assert!(!eva.get(list).await.text.contains(&id), "{list}");
    }
    assert_eq!(listed(&ana, &of_ana).await, json!([id]));
    assert_eq!(each(&rui.all("/results").await, "match"), json!([id]));

    let public = ana.create(slimetrail()).await;
    ana.get(&format!("/matches/{public}/join-code")).await.refused(404, "no_code");
}

#[tokio::test]
async fn wrong_guesses_are_throttled_for_the_guesser_alone() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let [ana, rui, eva] = players(&node).await;
    let (id, code) = unlisted(&ana, "slimetrail").await;
    for _ in 0..10 {
        enter(&rui, "AAAAAA").await.refused(404, "unknown_code");
    }
    // A guess comes back every six seconds, so a slow run may get a few more.
    let mut socket = rui.socket("").await;
    let (mut over_http, mut on_socket) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        over_http.push(enter(&rui, "AAAAAA").await);
        on_socket.push(error_code(&mut socket, json!({"type": "join", "code": "AAAAAA"})).await);
    }
    let throttled = over_http.iter().find(|answer| answer.status != 404).unwrap();
    throttled.refused(429, "too_many_guesses");
    assert!(on_socket.contains(&json!("too_many_guesses")));
    assert_eq!(enter(&eva, &code).await.ok()["id"], id);
}
