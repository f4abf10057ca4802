//! `edgewise upgrade-postgres`. The later version is the machine's own PostgreSQL under another
//! number, so the cluster that it makes can be served as usual.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::contents::Contents;
use super::shell::{Shell, names_in, recipe, stop};
use crate::helpers::private_node;
use crate::support::eventually;

const UPGRADE: &str = "edgewise upgrade-postgres --postgres-bin";

async fn stopped_server() -> (Shell, Contents) {
    let shell = Shell::new();
    let node = private_node(&shell.data_dir()).await;
    let contents = Contents::make(&node).await;
    node.db.execute("ALTER SYSTEM SET work_mem = '7MB'").await;
    shell.refused("edgewise upgrade-postgres", "is in use").await;
    let has_backup = || node.log().contains("wrote the daily backup");
    eventually("a daily backup", async || has_backup().then_some(())).await;
    stop(node).await;
    (shell, contents)
}

/// The clusters in the data directory, without the days in their names.
fn clusters(shell: &Shell) -> Vec<String> {
    let names = names_in(&shell.data_dir()).into_iter();
    let names = names.filter(|name| name.starts_with("postgres") && name != "postgres.log");
    names.map(|name| name.split('-').next().unwrap().into()).collect()
}

fn cluster_identity(shell: &Shell) -> u64 {
    fs::metadata(shell.data_dir().join("postgres")).unwrap().ino()
}

async fn expect_served(shell: &Shell, contents: &Contents) {
    let node = private_node(&shell.data_dir()).await;
    contents.expect_on(&node).await;
    stop(node).await;
}

#[tokio::test]
async fn the_data_and_the_settings_move_to_the_newest_version() {
    let ((shell, contents), [upgrade]) =
        (stopped_server().await, recipe("A new version of PostgreSQL"));
    shell.install_postgres("earlier", 9, &[]);
    shell.install_postgres("later", 99, &[]);
    let serve = "edgewise serve --listen 127.0.0.1:0 --postgres-bin later";
    shell.refused(serve, "run:\n  edgewise upgrade-postgres --data-dir").await;
    shell.refused(&format!("{UPGRADE} earlier"), "cannot move to an earlier version").await;
    let present = private_postgres::bin_dir(None).unwrap();
    assert!(shell.ok(&format!("{UPGRADE} {present:?}")).await.contains("is already on"));

    let old = cluster_identity(&shell);
    // Last on the path, it is still the newest.
    let said = shell.ok(&format!("PATH=$PATH:$PWD/later\n{upgrade}")).await;
    assert!(said.contains("to 99"), "{said}");
    assert_ne!(cluster_identity(&shell), old);
    assert_eq!(clusters(&shell), ["postgres", "postgres.until"]);
    let node = private_node(&shell.data_dir()).await;
    contents.expect_on(&node).await;
    assert_eq!(node.db.count("SELECT pg_size_bytes(current_setting('work_mem'))").await, 7 << 20);
    stop(node).await;
}

#[tokio::test]
async fn an_upgrade_that_fails_or_is_killed_changes_nothing() {
    let (shell, contents) = stopped_server().await;
    let old = cluster_identity(&shell);
    for (name, hook, cause) in [
        ("no-dump", ("pg_dump", "echo no room >&2; exit 1"), "no room"),
        ("no-rows", ("pg_restore", r#"set -- --schema-only "$@""#), "numbers of rows"),
    ] {
        shell.install_postgres(name, 99, &[hook]);
        let said = shell.refused(&format!("{UPGRADE} {name}"), cause).await;
        assert!(said.contains("the database is as it was"), "{said}");
        assert_eq!(clusters(&shell), ["postgres"]);
    }

    let meanwhile = "edgewise analysis off 2>meanwhile; exec kill -KILL $PPID";
    shell.install_postgres("killed", 99, &[("pg_restore", meanwhile)]);
    shell.refused(&format!("{UPGRADE} killed"), "").await;
    assert!(shell.ok("cat meanwhile").await.contains("being started or upgraded"));
    assert_eq!(clusters(&shell), ["postgres", "postgres.unfinished"]);

    let node = private_node(&shell.data_dir()).await;
    contents.expect_on(&node).await;
    node.db.execute("CREATE DATABASE mine").await;
    stop(node).await;
    shell.refused(&format!("{UPGRADE} killed"), "would leave out the database mine").await;
    assert_eq!((clusters(&shell), cluster_identity(&shell)), (vec!["postgres".into()], old));
}

#[tokio::test]
async fn a_swap_that_was_interrupted_is_completed_by_the_next_start() {
    let (shell, contents) = stopped_server().await;
    let in_data_dir = async |commands: &str| {
        shell.ok(&format!("cd \"$EDGEWISE_DATA_DIR\"; {commands}")).await;
    };
    in_data_dir("mv postgres postgres.upgraded; mkdir postgres").await;
    shell.ok("edgewise backup edgewise.dump").await;
    assert_eq!(clusters(&shell), ["postgres", "postgres.until"]);

    // Between two renames there is no `postgres`, which must not pass for a new directory.
    in_data_dir("mv postgres postgres.upgraded").await;
    expect_served(&shell, &contents).await;
    assert_eq!(clusters(&shell), ["postgres", "postgres.until"]);
}

#[tokio::test]
async fn without_the_old_programs_both_commands_give_steps_that_work() {
    let (shell, contents) = stopped_server().await;
    let daily = r#"for day in "$EDGEWISE_DATA_DIR"/backups/*; do edgewise backup "$day"; done"#;
    shell.ok(daily).await;
    shell.ok(r#"echo 8 >"$EDGEWISE_DATA_DIR/postgres/PG_VERSION""#).await;

    let install = "sudo apt-get install postgresql-8";
    let said = shell.refused("edgewise serve --listen 127.0.0.1:0", install).await;
    assert!(said.ends_with(&shell.refused("edgewise upgrade-postgres", install).await), "{said}");
    assert!(said.contains("edgewise upgrade-postgres --data-dir"), "{said}");
    let (_, from_the_backup) = said.rsplit_once("run:\n").unwrap();
    shell.ok(from_the_backup).await;
    expect_served(&shell, &contents).await;
}
