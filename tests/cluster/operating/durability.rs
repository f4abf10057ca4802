//! A database that would confirm what it can still lose is corrected, or refused.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use private_postgres::Options;
use serde_json::json;
use tempfile::TempDir;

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

/// A private cluster always asks for `fsync`, so `postgres` is wrapped to have the last word.
fn programs_that_never_sync() -> TempDir {
    let (real, wrapped) = (private_postgres::bin_dir(None).unwrap(), open_directory());
    for (name, setting) in [("initdb", ""), ("postgres", "-c fsync=off")] {
        let script = format!("#!/bin/sh\nexec '{}' \"$@\" {setting}\n", real.join(name).display());
        let path = wrapped.path().join(name);
        fs::write(&path, script).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
    }
    wrapped
}

#[tokio::test]
async fn fsync_off_needs_a_flag_that_says_so() {
    let programs = programs_that_never_sync();
    let bin_dir = Some(programs.path().into());
    let postgres = Postgres::start_with(Options { bin_dir, ..Options::default() }).await;
    let mut command = Node::command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database-url", &postgres.db.url]);
    let refusal = command.output().await.unwrap();
    assert!(!refusal.status.success());
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("--allow-fsync-off"));
    Node::start_with(&postgres.db, &["--allow-fsync-off"]).await.player("Ana").await;
}
