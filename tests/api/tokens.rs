//! Tokens: adding, revoking, and keeping them secret.

use reqwest::Method;
use serde_json::json;

use crate::common::{UNKNOWN_ID, ask, assert_includes, column, duel, go, text};
use crate::support::{Answer, Database, Node, server};

#[tokio::test]
async fn a_revoked_token_stops_working_at_once_and_its_sockets_close() {
    let server = server().await;
    let (id, blue, red) = duel(&server).await;
    let added = blue.post("/players/me/tokens", json!({})).await.created();
    let laptop = server.with_token(text(&added["token"]));
    assert_eq!(laptop.get("/players/me").await.ok()["id"], blue.id);
    let tokens = blue.all("/players/me/tokens?limit=1").await;
    assert_eq!(column(&tokens, "current"), json!([true, false]));
    assert_eq!(tokens[1]["id"], added["id"]);

    let (mut revoked, mut kept) = (laptop.socket("").await, blue.socket("").await);
    let path = format!("/players/me/tokens/{}", text(&added["id"]));
    red.delete(&path).await.refused(404, "unknown_token");
    assert_eq!(blue.delete(&path).await.status, 204);
    laptop.get("/players/me").await.refused(401, "invalid_token");
    let (heard, close) = revoked.until_closed().await;
    assert_eq!((heard, close), (vec![], Some((4401, "the token was revoked".into()))));
    let again = json!({"type": "auth", "token": added["token"]});
    assert_eq!(ask(&mut server.socket("").await, again).await["code"], "invalid_token");
    assert_eq!(ask(&mut kept, go("one", &id, "d4")).await["version"], 3);

    blue.delete(&path).await.refused(404, "unknown_token");
    let only = format!("/players/me/tokens/{}", text(&tokens[0]["id"]));
    blue.delete(&only).await.refused(409, "last_token");
}

#[tokio::test]
async fn signing_out_revokes_even_the_last_token_and_so_does_its_key() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let added = ana.post("/players/me/tokens", json!({})).await.created();
    let laptop = server.with_token(text(&added["token"]));
    let outlook = laptop.get("/sign-out").await.ok();
    assert_includes(&outlook, &json!({"other_tokens": 1, "is_on_roster": false}));
    server.with_token(text(&outlook["key"])).get("/players/me").await.refused(401, "invalid_token");
    server.post("/sign-out", json!({})).await.refused(401, "missing_token");

    let by_key = json!({"key": outlook["key"]});
    for (leaving, sender, body) in [(&laptop, &*server, &by_key), (&*ana, &*ana, &json!({}))] {
        let mut socket = leaving.socket("").await;
        assert_eq!(sender.post("/sign-out", body.clone()).await.status, 204);
        leaving.get("/players/me").await.refused(401, "invalid_token");
        assert_eq!(socket.until_closed().await.1, Some((4401, "the token was revoked".into())));
    }
    assert_eq!(server.post("/sign-out", by_key).await.status, 204);
    assert_eq!(server.get(&format!("/players/{}", ana.id)).await.ok()["name"], "Ana");
}

#[tokio::test]
async fn only_a_bearer_token_in_the_header_signs_a_request() {
    let server = server().await;
    let (ana, namesake) = (server.player(" Ana ").await, server.player("Ana").await);
    assert!(ana.id != namesake.id && ana.token != namesake.token && ana.token.len() > 64);
    let me = |authorization: String| {
        Answer::to(
            server.request(Method::GET, "/players/me").header("Authorization", authorization),
        )
    };
    let profile = me(format!("bearer {}", ana.token)).await.ok();
    assert_includes(&profile, &json!({"id": ana.id, "name": "Ana"}));
    for wrong in [ana.token.clone(), format!("Basic {}", ana.token), format!("Bearer {}", ana.id)] {
        me(wrong).await.refused(401, "invalid_token");
    }
    let anonymous = server.get("/players/me").await;
    anonymous.refused(401, "missing_token");
    assert_eq!(anonymous.headers["www-authenticate"], "Bearer");
    server.get(&format!("/players/me?token={}", ana.token)).await.refused(400, "invalid_query");
    server.get(&format!("/ws?token={}", ana.token)).await.refused(400, "invalid_query");
    server.get(&format!("/players/{UNKNOWN_ID}")).await.refused(404, "unknown_player");

    for _ in 1..50 {
        ana.post("/players/me/tokens", json!({})).await.created();
    }
    ana.post("/players/me/tokens", json!({})).await.refused(409, "too_many_tokens");
}

#[tokio::test]
async fn a_token_is_in_no_table_log_or_document() {
    let flags = ["--no-rate-limits", "--log", "trace"];
    let server = Node::start_with(&Database::create().await, &flags).await;
    let (id, blue, red) = duel(&server).await;
    let (token, secret) = (&blue.token, &blue.token["ew_".len()..]);
    let mut socket = blue.socket(&format!("?match={id}&since=0")).await;
    socket.send(go("one", &id, "d4")).await;
    socket.next_of("ack").await;
    red.act(&id, "resign").await.ok();

    // The places where a token gets pasted by mistake.
    for path in ["/matches/", "/matches?token=", "/players/me/tokens/", "//"] {
        assert!(blue.get(&format!("{path}{token}")).await.status >= 400);
    }
    Answer::to(blue.request(Method::GET, "/games").header("X-Request-Id", token)).await.ok();

    let mut public = json!(socket.drain().await).to_string();
    let (game, player) = (format!("/matches/{id}"), format!("/players/{}", blue.id));
    let lists = ["/matches", "/results", "/players/me", "/players/me/tokens"];
    public += &server.metrics().await;
    for path in [&game, &format!("{game}/events"), &format!("{game}/record"), &player] {
        public += &blue.get(path).await.ok().to_string();
    }
    for path in lists {
        public += &blue.get(path).await.text;
    }
    assert!(public.contains(&blue.id) && !public.contains(secret));
    let log = server.log();
    assert!(log.contains(&id));
    assert_eq!(log.lines().find(|line| line.contains(secret)), None);

    let hashed = format!("SELECT count(*) FROM tokens WHERE hash = sha256('{token}')");
    assert_eq!(server.db.count(&hashed).await, 1);
    let dumps_with = async |needle: &str| {
        let dump = "schema_to_xml('public', true, false, '')::text";
        server.db.count(&format!("SELECT count(*) WHERE strpos({dump}, '{needle}') > 0")).await
    };
    assert_eq!((dumps_with(&blue.id).await, dumps_with(secret).await), (1, 0));
}
