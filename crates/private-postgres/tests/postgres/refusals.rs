use std::fs;
use std::os::unix::fs::chown;

use nix::unistd::geteuid;
use private_postgres::{Cluster, Error, Options};

use crate::support::{options, scratch};

#[test]
fn missing_binaries_come_with_the_install_command() {
    let dir = scratch();
    let bin_dir = Some(dir.path().to_owned());
    let error = Cluster::start(&Options { bin_dir, ..options(dir.path()) }).unwrap_err();
    assert!(matches!(error, Error::NoBinaries { .. }));
    assert!(error.to_string().contains("install postgresql"), "{error}");
}

#[test]
fn a_cluster_of_another_version_is_left_alone() {
    let dir = scratch();
    let cluster = dir.path().join("postgres");
    fs::create_dir(&cluster).unwrap();
    fs::write(cluster.join("PG_VERSION"), "99\n").unwrap();
    if geteuid().is_root() {
        let error = Cluster::start(&options(dir.path())).unwrap_err();
        assert!(matches!(error, Error::OwnedByRoot { .. }), "{error}");
        chown(&cluster, Some(65534), Some(65534)).unwrap();
    }
    let error = Cluster::start(&options(dir.path())).unwrap_err();
    assert!(error.to_string().contains("Install PostgreSQL 99"), "{error}");
    assert_eq!(fs::read_dir(&cluster).unwrap().count(), 1);
}

#[test]
fn a_closed_ancestor_stops_only_root() {
    let dir = scratch();
    let started = Cluster::start(&options(&dir.path().join("inner/data")));
    match started {
        Err(Error::Untraversable { ancestor, .. }) if geteuid().is_root() => {
            assert_eq!(ancestor, dir.path().canonicalize().unwrap());
        }
        other => assert!(other.unwrap().is_running() && !geteuid().is_root()),
    }
}

#[test]
fn a_file_is_no_data_directory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Cluster::start(&options(file.path())).unwrap_err();
    assert!(error.to_string().starts_with("cannot create the data directory"), "{error}");
}
