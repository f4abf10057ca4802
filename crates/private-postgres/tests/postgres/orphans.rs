//! The owner here is a second copy of the test program, which never drops its cluster.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::getpgid;
use private_postgres::Cluster;

use crate::support::{eventually, is_gone, log, options, postmaster, processes, psql, scratch};

const OWNER_DIR: &str = "PRIVATE_POSTGRES_TEST_OWNER_DIR";
const READY: &str = "the cluster is ready";

/// In the copy, owns a cluster until standard input ends. In the original, does nothing.
fn become_owner_if_asked() {
    static CLUSTER: OnceLock<Cluster> = OnceLock::new();
    let Some(dir) = std::env::var_os(OWNER_DIR) else {
        return;
    };
    let starter = std::thread::spawn(move || Cluster::start(&options(dir.as_ref())).unwrap());
    CLUSTER.set(starter.join().unwrap()).unwrap();
    println!("{READY}");
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
    std::process::exit(0);
}

fn spawn_owner(dir: &Path) -> Child {
    let this_test = std::thread::current().name().unwrap().to_owned();
    Command::new(std::env::current_exe().unwrap())
        .args(["--exact", &this_test, "--nocapture"])
        .env(OWNER_DIR, dir)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Returns the owner and the URL.
fn ready_owner(dir: &Path) -> (Child, String) {
    let mut owner = spawn_owner(dir);
    let mut lines = BufReader::new(owner.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(READY)));
    (owner, fs::read_to_string(dir.join("url")).unwrap().trim().to_owned())
}

#[test]
fn postgres_ends_with_its_owner() {
    become_owner_if_asked();
    let dir = scratch();
    for is_killed in [true, false] {
        let (mut owner, url) = ready_owner(dir.path());
        let processes = processes(dir.path(), &url);
        if is_killed {
            owner.kill().unwrap();
        }
        assert_eq!(owner.wait().unwrap().success(), !is_killed);
        eventually(|| processes.iter().copied().all(is_gone));
    }
    assert_eq!(log(dir.path()).matches("database system is shut down").count(), 2);
}

#[test]
fn a_start_can_follow_a_kill_at_once() {
    become_owner_if_asked();
    let dir = scratch();

    let mut during_initdb = spawn_owner(dir.path());
    eventually(|| dir.path().join("postgres.unfinished/PG_VERSION").exists());
    during_initdb.kill().unwrap();

    let (mut while_serving, url) = ready_owner(dir.path());
    psql(&url, "CREATE TABLE kept AS SELECT 42 AS answer");
    while_serving.kill().unwrap();

    // With the supervisor dead as well, only the next start can stop the postmaster. SIGUSR1 ends
    // the shells of the group, and merely wakes PostgreSQL.
    let (mut with_supervisor, _) = ready_owner(dir.path());
    killpg(getpgid(Some(postmaster(dir.path()))).unwrap(), Signal::SIGUSR1).unwrap();
    with_supervisor.kill().unwrap();

    let _cluster = Cluster::start(&options(dir.path())).unwrap();
    assert_eq!(psql(&url, "SELECT answer FROM kept"), "42");
    for owner in [&mut during_initdb, &mut while_serving, &mut with_supervisor] {
        assert!(!owner.wait().unwrap().success());
    }
}
