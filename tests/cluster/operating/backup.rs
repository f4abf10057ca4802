//! `edgewise backup` and `edgewise restore`, with the guide's recipes run as written.

use std::fs;

use super::contents::Contents;
use super::shell::{Shell, mode, names_in, recipe, stop};
use crate::helpers::private_node;
use crate::support::{Database, Node};

fn on(db: &Database, commands: &str) -> String {
    format!("export DATABASE_URL='{}'\n{commands}", db.url)
}

#[tokio::test]
async fn the_private_database_is_backed_up_while_serving_and_restored() {
    let ([back_up, restore], shell) = (recipe("The private database"), Shell::new());
    let node = private_node(&shell.data_dir()).await;
    let contents = Contents::make(&node).await;
    // The variable is for some other database, and would make every query fail.
    shell.ok(&format!("export PGOPTIONS=nonsense\n{back_up}")).await;
    assert_eq!(mode(&shell.path("edgewise.dump")), 0o600);
    contents.play_on().await;
    shell.refused("edgewise restore edgewise.dump", "is in use").await;
    stop(node).await;

    shell.refused("edgewise restore edgewise.dump", "already holds a database").await;
    shell.refused("echo 'SELECT 1' > plain; edgewise restore plain", "--format=custom").await;
    shell.ok(restore).await;
    let node = private_node(&shell.data_dir()).await;
    contents.expect_on(&node).await;
    stop(node).await;
}

#[tokio::test]
async fn a_stopped_private_database_is_backed_up_but_a_missing_one_is_not_made() {
    let shell = Shell::new();
    shell.refused("edgewise backup edgewise.dump", "holds no database").await;
    assert!(names_in(&shell.path("")).is_empty());

    let mut node = private_node(&shell.data_dir()).await;
    let contents = Contents::make(&node).await;
    shell.ok("edgewise analysis on").await;
    node.kill().await;
    shell.refused("edgewise analysis on", "no server is running").await;
    shell.ok("edgewise backup edgewise.dump").await;

    let external = Database::empty().await;
    shell.ok(&on(&external, "edgewise restore edgewise.dump")).await;
    contents.expect_on(&Node::start(&external).await).await;
}

#[tokio::test]
async fn an_external_database_is_backed_up_while_serving_and_restored() {
    let ([back_up, restore], shell) = (recipe("An external database"), Shell::new());
    let (old, new) = (Database::empty().await, Database::empty().await);
    let node = Node::start(&old).await;
    let contents = Contents::make(&node).await;
    shell.ok(&on(&old, back_up)).await;
    shell.refused(&on(&old, restore), "already holds tables").await;

    // Only the last table's data is missing, and yet the database must stay empty.
    let cut_short = "head -c $(($(wc -c <edgewise.dump) - 100)) edgewise.dump | edgewise restore -";
    shell.refused(&on(&new, cut_short), "nothing was restored: pg_restore failed").await;
    new.execute("CREATE VIEW events AS SELECT 1").await;
    shell.refused(&on(&new, restore), r#"relation "events" already exists"#).await;
    new.execute("DROP VIEW events").await;

    shell.ok(&on(&new, restore)).await;
    contents.expect_on(&Node::start(&new).await).await;
}

#[tokio::test]
async fn the_recipe_for_compose_goes_through_standard_output_and_input() {
    let ([back_up, restore], shell) = (recipe("Compose"), Shell::new());
    let (old, new) = (Database::empty().await, Database::empty().await);
    let contents = Contents::make(&Node::start(&old).await).await;
    shell.ok(&on(&old, &back_up.replace("docker compose exec -T node-1 ", ""))).await;
    assert_eq!(mode(&shell.path("edgewise.dump")), 0o600);
    let (_, arguments) = restore.split_once("docker compose run --rm -T tools").unwrap();
    shell.ok(&on(&new, &format!("edgewise {arguments}"))).await;
    contents.expect_on(&Node::start(&new).await).await;
}

#[tokio::test]
async fn a_failed_backup_names_the_cause_and_leaves_the_earlier_file_alone() {
    let (shell, db) = (Shell::new(), Database::create().await);
    shell.install_postgres("old", 9, &[]);
    shell.install_postgres("failing", 99, &[("pg_dump", "echo PGDMP; echo no room >&2; exit 1")]);
    shell.install_postgres("killing", 99, &[("pg_dump", "echo PGDMP; exec kill -KILL $PPID")]);
    shell.ok("mkdir out; echo earlier >out/file; ln -s file out/link").await;
    let version = db.count("SELECT current_setting('server_version_num')::bigint / 10000").await;
    for (arguments, cause) in [
        ("out/file --postgres-bin old", format!("Install `postgresql-client-{version}`").as_str()),
        ("out/file --postgres-bin out", "`postgresql-client`"),
        ("out/file --postgres-bin failing", "pg_dump failed: no room"),
        ("out/file --postgres-bin killing", ""),
        (r#"out/file --database-listen-url "$DATABASE_URL"_absent"#, "does not exist"),
        ("out/link", "not a regular file"),
        ("out", "not a regular file"),
        ("out/missing/file", "cannot create a file in"),
    ] {
        shell.refused(&on(&db, &format!("edgewise backup {arguments}")), cause).await;
        assert_eq!(names_in(&shell.path("out")), ["file", "link"]);
        assert_eq!(fs::read_to_string(shell.path("out/file")).unwrap(), "earlier\n");
    }
    shell.ok(&on(&db, "edgewise backup out/file")).await;
    assert!(fs::read(shell.path("out/file")).unwrap().starts_with(b"PGDMP"));
    assert_eq!(mode(&shell.path("out/file")), 0o600);
}
