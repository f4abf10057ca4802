//! Flags, their variables, and what a mistake in them says.

use std::process::Output;

use regex::Regex;
use tokio::process::Command;

use super::GUIDE;
use crate::helpers::slimetrail;
use crate::support::{Database, Node, PATIENCE};

async fn output(command: &mut Command) -> Output {
    tokio::time::timeout(PATIENCE, command.output()).await.expect("it kept running").unwrap()
}

/// The flags that a subcommand's help lists, and the variables.
async fn flags_and_variables(subcommand: &str) -> [Vec<String>; 2] {
    let help = output(Node::command().args([subcommand, "--help"])).await.stdout;
    let help = String::from_utf8(help).unwrap();
    [r"(?m)^ {6}(--[a-z-]+)", r"\[env: ([A-Z_]+)"].map(|pattern| {
        Regex::new(pattern).unwrap().captures_iter(&help).map(|found| found[1].into()).collect()
    })
}

#[tokio::test]
async fn every_flag_has_a_variable_and_a_row_in_the_guide() {
    for subcommand in ["serve", "admin", "backup", "restore", "upgrade-postgres", "watch"] {
        let [flags, variables] = flags_and_variables(subcommand).await;
        assert!(!flags.is_empty() && flags.len() == variables.len(), "{flags:?} {variables:?}");
        for (flag, variable) in flags.iter().zip(variables) {
            let row = format!("| `{flag}` | `{variable}` |");
            assert!(GUIDE.contains(&row), "the guide lacks {row}");
        }
    }
}

#[tokio::test]
async fn the_other_commands_flags_have_variables_too() {
    for subcommand in ["analysis", "solve", "simulate"] {
        let [flags, variables] = flags_and_variables(subcommand).await;
        assert!(!flags.is_empty() && flags.len() == variables.len(), "{flags:?} {variables:?}");
    }
}

#[tokio::test]
async fn an_empty_variable_is_unset_and_a_flag_beats_a_variable() {
    let (db, mut command) = (Database::empty().await, Node::command());
    let [_, variables] = flags_and_variables("serve").await;
    command.envs(variables.iter().map(|name| (name, "")));
    command.envs([("DATABASE_URL", db.url.as_str()), ("EDGEWISE_LISTEN", "nonsense")]);
    command.env("EDGEWISE_LOG_FORMAT", "text").args(["serve", "--listen", "127.0.0.1:0"]);
    let node = Node::spawn(command, db).await;
    node.started(slimetrail()).await;
    assert!(node.log().contains(" INFO serving"), "{}", node.log());
}

#[tokio::test]
async fn a_bad_setting_stops_the_server_and_names_the_cause() {
    let (db, newer) = (Database::create().await, Database::create().await);
    let running = Node::start(&newer).await;
    newer.execute("INSERT INTO _sqlx_migrations VALUES (9999, '', now(), true, '', 0)").await;
    let absent = format!("{}_absent", db.url.replacen('@', ":hunter2@", 1));
    for (name, value, cause) in [
        ("EDGEWISE_LISTEN", running.url.trim_start_matches("http://"), "in use"),
        ("EDGEWISE_LOG", "warning", "expected off, error, warn"),
        ("EDGEWISE_TRUSTED_PROXIES", "10.0.0.0/33", "10.0.0.0/8"),
        ("EDGEWISE_RATE_FACTOR", "0", "from 0.001"),
        ("EDGEWISE_READ_TIMEOUT", "15s", "number of seconds"),
        ("EDGEWISE_DATABASE_LISTEN_URL", "direct", "the LISTEN URL is not valid"),
        ("DATABASE_URL", "sqlite:games.db", "must start with postgres://"),
        ("DATABASE_URL", &absent, "does not exist"),
        ("DATABASE_URL", &newer.url, "9999"),
    ] {
        let mut command = Node::command();
        command.envs([("DATABASE_URL", db.url.as_str()), ("EDGEWISE_LISTEN", "127.0.0.1:0")]);
        let ended = output(command.env(name, value).arg("serve")).await;
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(!ended.status.success() && said.contains(cause), "{name}={value}: {said}");
        assert!(!said.contains("hunter2"), "{said}");
    }
}
