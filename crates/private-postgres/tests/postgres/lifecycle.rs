use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{getpgid, getpgrp};
use private_postgres::{Cluster, Error, Options};

use crate::support::{
    eventually, is_gone, log, options, postmaster, processes, psql, scratch, set_mode,
};

const RECOVERY: &str = "automatic recovery in progress";

#[test]
fn a_new_cluster_is_private_durable_and_locked() {
    let dir = scratch();
    let settings = [("work_mem", "7MB"), ("fsync", "off"), ("listen_addresses", "localhost")];
    let settings = settings.map(|(name, value)| (name.into(), value.into())).into();
    let cluster = Cluster::start(&Options { settings, ..options(dir.path()) }).unwrap();

    let url = cluster.url("postgres");
    assert_eq!(fs::read_to_string(dir.path().join("url")).unwrap().trim(), url);
    assert_eq!(cluster.socket_dir(), dir.path().canonicalize().unwrap().join("socket"));
    assert_eq!(fs::metadata(cluster.socket_dir()).unwrap().mode() & 0o777, 0o700);
    let facts = "SELECT current_user, current_setting('fsync'), current_setting('work_mem'), \
        current_setting('listen_addresses'), pg_encoding_to_char(encoding), datcollate \
        FROM pg_database WHERE datname = 'postgres'";
    assert_eq!(psql(&url, facts), "edgewise|on|7MB||UTF8|C");
    assert_ne!(getpgid(Some(postmaster(dir.path()))).unwrap(), getpgrp());

    let second = Cluster::start(&options(dir.path())).unwrap_err();
    assert!(matches!(second, Error::Locked { .. }), "{second}");
    assert!(second.to_string().contains(&format!("process {}", std::process::id())));
    assert!(cluster.is_running());

    let processes = processes(dir.path(), &url);
    drop(cluster);
    assert!(processes.into_iter().all(is_gone));
    assert!(log(dir.path()).contains("database system is shut down"));
}

#[test]
fn commits_survive_every_way_of_stopping() {
    let dir = scratch();
    let start = || Cluster::start(&options(dir.path())).unwrap();
    let recoveries = || log(dir.path()).matches(RECOVERY).count();

    let cluster = start();
    let url = cluster.url("postgres");
    let record = |event: &str| psql(&url, &format!("INSERT INTO events VALUES ('{event}')"));
    psql(&url, "CREATE TABLE events (name text)");
    record("stop");
    cluster.stop();

    let cluster = start();
    assert_eq!(recoveries(), 0);
    record("crash");
    let processes = processes(dir.path(), &url);
    cluster.crash();
    assert!(processes.into_iter().all(is_gone));

    let cluster = start();
    assert_eq!(recoveries(), 1);
    record("kill");
    kill(postmaster(dir.path()), Signal::SIGKILL).unwrap();
    eventually(|| !cluster.is_running());
    drop(cluster);

    // With its supervisor gone too, the postmaster may linger as a zombie that holds its id.
    let cluster = start();
    record("kill group");
    killpg(getpgid(Some(postmaster(dir.path()))).unwrap(), Signal::SIGKILL).unwrap();
    drop(cluster);

    let _cluster = start();
    assert_eq!(recoveries(), 3);
    assert_eq!(psql(&url, "SELECT name FROM events"), "stop\ncrash\nkill\nkill group");
}

#[test]
fn awkward_paths_work() {
    let dir = scratch();
    set_mode(dir.path(), 0o755);
    let spaced = dir.path().join("a b/ç&d=%20+'e");
    let working_dir = std::env::current_dir().unwrap();
    let to_root: std::path::PathBuf = working_dir.ancestors().skip(1).map(|_| "..").collect();
    let relative = to_root.join(spaced.strip_prefix("/").unwrap());

    let cluster = Cluster::start(&options(&relative)).unwrap();
    assert_eq!(cluster.socket_dir(), spaced.canonicalize().unwrap().join("socket"));
    psql(&cluster.url("postgres"), r#"CREATE DATABASE "x/y z?""#);
    cluster.stop();

    let mut previous = spaced;
    for name in ["long".repeat(40), "com,ma".to_owned()] {
        let moved = dir.path().join(name);
        fs::rename(&previous, &moved).unwrap();
        let cluster = Cluster::start(&options(&moved)).unwrap();
        assert_eq!(psql(&cluster.url("x/y z?"), "SELECT current_database()"), "x/y z?");
        let socket_dir = cluster.socket_dir().to_owned();
        cluster.stop();
        assert!(!socket_dir.exists());
        previous = moved;
    }
}

#[test]
fn tcp_is_on_loopback_only() {
    let dir = scratch();
    let settings = vec![("no_such_setting".into(), "1".into())];
    let error = Cluster::start(&Options { settings, ..options(dir.path()) }).unwrap_err();
    assert!(matches!(error, Error::Exited { .. }));
    assert!(error.to_string().contains("no_such_setting"), "the log is shown: {error}");

    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let cluster = Cluster::start(&Options { tcp_port: Some(port), ..options(dir.path()) }).unwrap();
    let address = "SELECT current_setting('listen_addresses'), inet_server_port()";
    assert_eq!(psql(&cluster.url("postgres"), address), format!("127.0.0.1|{port}"));
}
