//! `edgewise admin` beside running nodes, and a server that is closed to sign-ups.

use super::*;

/// The cells of what it printed, or its error.
async fn try_admin(db: &Database, arguments: &[&str]) -> Result<Vec<Vec<String>>, String> {
    let mut command = Node::command();
    let output =
        command.env("DATABASE_URL", &db.url).arg("admin").args(arguments).output().await.unwrap();
    let [said, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let cells = said.lines().map(|line| line.split('\t').map(String::from).collect());
    if output.status.success() { Ok(cells.collect()) } else { Err(error) }
}

async fn admin(db: &Database, arguments: &[&str]) -> Vec<Vec<String>> {
    try_admin(db, arguments).await.unwrap()
}

#[tokio::test]
async fn the_operator_finds_a_teacher_and_lets_her_back_in() {
    let node = Node::start(&Database::create().await).await;
    let event = Class::create(&node, json!({})).await.event;
    Event::create(&node, board(json!({})), 0).await;
    assert_eq!(admin(&node.db, &["players"]).await.len(), 1 + 6);
    assert_eq!(admin(&node.db, &["players", &event.id]).await.len(), 1 + 4);
    let found = admin(&node.db, &["players", "ursula"]).await;
    assert_eq!(
        [&found[1][0], &found[1][3], &found[1][4]],
        [&event.entrants[2], &event.id, NAMES[2]]
    );
    assert_eq!(admin(&node.db, &["events"]).await.len(), 1 + 2);
    let found = admin(&node.db, &["events", "YEAR 7"]).await;
    assert_eq!(
        found[1..],
        [[&event.id, "open", "private", "4", &event.organiser.id, "Organiser", "Year 7 cup"]]
    );

    let code = json!({"code": admin(&node.db, &["code", &event.organiser.id]).await[1][1]});
    assert_eq!(node.post("/sign-in", code.clone()).await.created()["id"], event.organiser.id);
    node.post("/sign-in", code).await.refused(404, "unknown_code");
    assert_mentions(
        &try_admin(&node.db, &["code", UNKNOWN_ID]).await.unwrap_err(),
        "there is no player",
    );
    assert_eq!(node.db.count("SELECT count(*) FROM nodes").await, 1);
}

#[tokio::test]
async fn a_rename_a_ban_and_an_erasure_hold_on_every_node_at_once() {
    let (here, there) = two_nodes().await;
    let (id, players) = here.started(slimetrail(json!({}))).await;
    let (pest, db) = (players[0].on(&there), &here.db);
    let code =
        json!({"code": pest.post("/players/me/recovery-code", json!({})).await.created()["code"]});
    let (mut watcher, _) = subscribed(&there, json!({"match": id}), "snapshot").await;
    let mut socket = pest.socket("").await;
    admin(db, &["rename", &pest.id, "Renamed"]).await;
    assert_eq!(there.look(&id).await["seats"][0]["name"], "Renamed");

    admin(db, &["ban", &pest.id]).await;
    for answer in [
        pest.get("/players/me").await,
        players[0].go(&id, "d4").await,
        here.post("/sign-in", code).await,
    ] {
        answer.refused(403, "banned");
    }
    assert_eq!(socket.until_closed().await.1.unwrap().0, 4401);
    assert_eq!(watcher.next_of("diff").await["event"]["type"], "resigned");
    assert_eq!(admin(db, &["players", "renamed"]).await[1][2], "banned");
    admin(db, &["unban", &pest.id]).await;
    pest.get("/players/me").await.ok();

    admin(db, &["erase", &pest.id]).await;
    pest.get("/players/me").await.refused(401, "invalid_token");
    assert_eq!(here.look(&id).await["seats"][0]["name"], "(erased)");
}

#[tokio::test]
async fn the_operator_transfers_and_deletes_an_event() {
    let node = Node::start(&Database::create().await).await;
    let (class, heir) = (Class::create(&node, json!({})).await, node.player("Heir").await);
    let event = &class.event;
    event.pair().await;
    let refused = try_admin(&node.db, &["erase", &event.organiser.id]).await.unwrap_err();
    assert_mentions(&refused, "hand those over or delete them");
    let pupil = &event.entrants[0];
    let refused = try_admin(&node.db, &["transfer", &event.id, pupil]).await.unwrap_err();
    assert_mentions(&refused, pupil);
    admin(&node.db, &["transfer", &event.id, &heir.id]).await;
    event.get("").await.refused(404, "unknown_tournament");
    assert_eq!(class.names_for(&heir, "").await, json!(NAMES));
    admin(&node.db, &["delete", &event.id]).await;
    event.by(&heir).get("").await.refused(404, "unknown_tournament");
    assert_eq!(tables_with(&node.db, NAMES[0]).await, [""; 0]);
}

#[tokio::test]
async fn the_operator_finds_transfers_and_deletes_a_championship_whole() {
    let node = Node::start(&Database::create().await).await;
    let (founder, heir) = (node.player("Founder").await, node.player("Heir").await);
    let made = founder.post("/championships", json!({"name": "National"})).await.created();
    let (id, db) = (text(&made["id"]), &node.db);
    let path = format!("/championships/{id}");
    let roster = json!([{"name": NAMES[0], "game": "Hex"}, {"name": NAMES[1], "game": "Go"}]);
    let entered = founder.post(&format!("{path}/entrants"), roster).await.created();
    let hex = text(&entered["items"][0]["tournament"]);
    assert_eq!(admin(db, &["events", "founder"]).await.len(), 1 + 3);
    assert_eq!(
        admin(db, &["events", "national"]).await[1..],
        [[id, "championship", "private", "2", &founder.id, "Founder", "National"]]
    );

    let refused = try_admin(db, &["transfer", hex, &heir.id]).await.unwrap_err();
    assert_mentions(&refused, "part of a championship");
    let pupil = text(&entered["items"][0]["id"]);
    assert_mentions(&try_admin(db, &["transfer", id, pupil]).await.unwrap_err(), pupil);
    admin(db, &["transfer", id, &heir.id]).await;
    founder.get(&path).await.refused(404, "unknown_championship");
    founder.get(&format!("/tournaments/{hex}")).await.refused(404, "unknown_tournament");
    let tournaments = heir.get(&path).await.ok()["tournaments"].clone();
    assert_eq!(column(list(&tournaments), "organiser"), json!([heir.id, heir.id]));
    admin(db, &["erase", &founder.id]).await;

    admin(db, &["delete", id]).await;
    heir.get(&path).await.refused(404, "unknown_championship");
    assert_eq!(tables_with(db, NAMES[0]).await, [""; 0]);
}

#[tokio::test]
async fn the_operators_command_never_migrates_a_database() {
    let db = Database::empty().await;
    assert_mentions(&try_admin(&db, &["players"]).await.unwrap_err(), "not a database that");
    sqlx::migrate!("../../migrations").run_to(13, &mut db.connect().await).await.unwrap();
    assert_mentions(&try_admin(&db, &["players"]).await.unwrap_err(), "another release");
    assert_eq!(db.count("SELECT max(version) FROM _sqlx_migrations").await, 13);
}

#[tokio::test]
async fn a_closed_server_admits_only_those_with_a_code() {
    let node = Node::start_with(&Database::create().await, &["--sign-up", "closed"]).await;
    assert_eq!(node.get("/server").await.ok()["sign_up"], "closed");
    node.post("/players", json!({"name": "Stranger"})).await.refused(403, "sign_up_closed");
    let code = json!({"code": admin(&node.db, &["add", "Teacher"]).await[1][1]});
    let organiser = node.as_player(&node.post("/sign-in", code).await.created());
    let id = text(&organiser.post("/tournaments", board(json!({}))).await.created()["id"]).into();
    let mut event = Event { id, organiser, entrants: Vec::new() };
    event.enter(json!([{"name": NAMES[0]}])).await;
    assert_eq!(event.sign_in().await.0.len(), 1);
}
