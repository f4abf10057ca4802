//! The backups that a server makes of its private database, and their end.

use std::fs;

use chrono::{Days, Utc};
use nix::sys::signal::Signal;
use private_postgres::DAYS_KEPT;

use super::contents::Contents;
use super::shell::{BACKUPS_GUIDE, Shell, mode, names_in, stop};
use crate::helpers::{private_node, slimetrail};
use crate::support::{Database, Node, PATIENCE, within};

const WROTE: &str = "wrote the daily backup";

fn days_ago(days: i64) -> String {
    (Utc::now().date_naive() - Days::new(days as u64)).to_string()
}

/// Backups run at the lowest priority, so a busy machine leaves them little time.
async fn await_backups(what: &str, probe: impl AsyncFnMut() -> Option<()>) {
    within(5 * PATIENCE, what, probe).await;
}

async fn await_log(node: &Node, text: &str) {
    await_backups(text, async || node.log().contains(text).then_some(())).await;
}

#[tokio::test]
async fn each_day_s_first_start_makes_a_backup_and_old_copies_go() {
    assert!(BACKUPS_GUIDE.contains(&format!("**{DAYS_KEPT} days**")));
    let shell = Shell::new();
    let (data_dir, backups) = (shell.data_dir(), shell.data_dir().join("backups"));
    let node = private_node(&data_dir).await;
    await_log(&node, WROTE).await;
    let contents = Contents::make(&node).await;
    stop(node).await;

    // A day short of the limit, these would expire if the test ran over midnight.
    let (recent, old) = (days_ago(DAYS_KEPT - 2), days_ago(DAYS_KEPT));
    shell
        .ok(&format!(
            r#"cd "$EDGEWISE_DATA_DIR"
            mv backups/*.dump backups/{recent}.dump
            touch backups/{old}.dump backups/{old}-mine.dump backups/.partial-backup-x
            mkdir -p postgres.until-{recent} postgres.until-{old}/base postgres.until-{old}.2"#
        ))
        .await;
    let node = private_node(&data_dir).await;
    let is_tidy = || !backups.join(".partial-backup-x").exists();
    await_backups("old copies to go", async || is_tidy().then_some(())).await;
    stop(node).await;

    let mut kept = names_in(&backups);
    let latest = backups.join(kept.pop().unwrap());
    assert_eq!(kept, [format!("{old}-mine.dump"), format!("{recent}.dump")]);
    assert_eq!((mode(&backups), mode(&latest)), (0o700, 0o600));
    let mut retired = names_in(&data_dir);
    retired.retain(|name| name.starts_with("postgres.until"));
    assert_eq!(retired, [format!("postgres.until-{recent}")]);

    let db = Database::empty().await;
    shell.ok(&format!("edgewise restore --database-url {} {latest:?}", db.url)).await;
    contents.expect_on(&Node::start(&db).await).await;
}

#[tokio::test]
async fn a_day_s_backup_is_made_once() {
    let shell = Shell::new();
    let backups = shell.data_dir().join("backups");
    fs::create_dir_all(&backups).unwrap();
    let tomorrow = (Utc::now().date_naive() + Days::new(1)).to_string();
    let [today, tomorrow, old] =
        [days_ago(0), tomorrow, days_ago(30)].map(|day| backups.join(format!("{day}.dump")));
    for file in [&today, &tomorrow, &old] {
        fs::write(file, "earlier").unwrap();
    }
    let node = private_node(&shell.data_dir()).await;
    await_backups("the old backup to go", async || (!old.exists()).then_some(())).await;
    assert!(!node.log().contains(WROTE));
    assert_eq!(fs::read(today).unwrap(), b"earlier");
    stop(node).await;
}

#[tokio::test]
async fn a_failure_is_logged_and_stops_neither_the_server_nor_the_deleting() {
    let shell = Shell::new();
    let failing = r#"echo "no room, at niceness $(nice)" >&2; exit 1"#;
    shell.install_postgres("bin", 99, &[("pg_dump", failing)]);
    let old = shell.data_dir().join(format!("backups/{}.dump", days_ago(30)));
    fs::create_dir_all(old.parent().unwrap()).unwrap();
    fs::write(&old, "").unwrap();

    let serve = shell.command("exec edgewise serve --listen 127.0.0.1:0 --postgres-bin bin");
    let node = Node::spawn(serve, Database { url: String::new() }).await;
    await_log(&node, "the daily backup failed").await;
    let cause = if cfg!(target_os = "linux") { "no room, at niceness 19" } else { "no room" };
    assert!(node.log().contains(cause), "{}", node.log());
    await_backups("the old backup to go", async || (!old.exists()).then_some(())).await;
    node.started(slimetrail()).await;
    stop(node).await;
}

#[tokio::test]
async fn a_backup_that_a_shutdown_cuts_short_is_no_failure() {
    let shell = Shell::new();
    let status = shell.data_dir().join("postgres/postmaster.pid");
    let begun = shell.path("begun");
    let slow =
        format!("touch {begun:?}; while grep -qs ready {status:?}; do sleep 0.01; done; exit 1");
    shell.install_postgres("bin", 99, &[("pg_dump", &slow)]);
    let serve = shell.command("exec edgewise serve --listen 127.0.0.1:0 --postgres-bin bin");
    let mut node = Node::spawn(serve, Database { url: String::new() }).await;
    await_backups("the backup to begin", async || begun.exists().then_some(())).await;

    node.signal(Signal::SIGTERM);
    assert!(node.exited().await.success());
    assert!(!node.log().contains("ERROR"), "{}", node.log());
}
