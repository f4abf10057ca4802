//! A database that would confirm what it can still lose is corrected, or refused.

use private_postgres::Options;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node};

#[tokio::test]
async fn commits_are_synchronous_whatever_the_default() {
    let db = Database::create().await;
    let turn_off = "DO $$ BEGIN
        EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database());
    END $$";
    db.execute(turn_off).await;
    let node = Node::start(&db).await;
    db.execute(
        "CREATE TABLE seen (setting text);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
         AS $$ BEGIN INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
         CREATE TRIGGER note AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION note();
         CREATE TRIGGER note AFTER INSERT ON players FOR EACH ROW EXECUTE FUNCTION note();
         CREATE TRIGGER note AFTER INSERT ON tournament_changes FOR EACH ROW EXECUTE FUNCTION note()",
    )
    .await;
    let (id, players) = node.started(slimetrail()).await;
    players[0].go(&id, "d4").await.ok();
    let request = json!({"name": "Open", "game": "slimetrail", "rounds": 1});
    players[0].post("/tournaments", request).await.created();
    assert_eq!(db.count("SELECT count(*) FROM seen WHERE setting = 'on'").await, 6);
    assert_eq!(db.count("SELECT count(*) FROM seen").await, 6);
}

#[tokio::test]
async fn fsync_off_needs_a_flag_that_says_so() {
    let settings = vec![("fsync".into(), "off".into())];
    let postgres = Postgres::start_with(Options { settings, ..Options::default() }).await;
    let mut command = Node::command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database-url", &postgres.db.url]);
    let refusal = command.output().await.unwrap();
    assert!(!refusal.status.success());
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("--allow-fsync-off"));
    Node::start_with(&postgres.db, &["--allow-fsync-off"]).await.player("Ana").await;
}
