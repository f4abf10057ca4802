use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use nix::unistd::Pid;
use private_postgres::{Options, bin_dir};
use tempfile::TempDir;

/// Like `mktemp -d`: closed to other users. `/tmp` keeps the path short on macOS too.
pub fn scratch() -> TempDir {
    let dir = tempfile::tempdir_in("/tmp").unwrap();
    set_mode(dir.path(), 0o700);
    dir
}

pub fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode)).unwrap();
}

pub fn options(data_dir: &Path) -> Options {
    Options { data_dir: data_dir.to_owned(), ..Options::default() }
}

pub fn psql(url: &str, sql: &str) -> String {
    let output = Command::new(bin_dir(None).unwrap().join("psql"))
        .args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", sql, url])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

pub fn log(data_dir: &Path) -> String {
    fs::read_to_string(data_dir.join("postgres.log")).unwrap()
}

pub fn postmaster(data_dir: &Path) -> Pid {
    let text = fs::read_to_string(data_dir.join("postgres/postmaster.pid")).unwrap();
    Pid::from_raw(text.lines().next().unwrap().parse().unwrap())
}

/// The postmaster and its background workers.
pub fn processes(data_dir: &Path, url: &str) -> Vec<Pid> {
    let workers = psql(url, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()");
    let workers = workers.lines().map(|pid| Pid::from_raw(pid.parse().unwrap()));
    workers.chain([postmaster(data_dir)]).collect()
}

pub fn is_gone(pid: Pid) -> bool {
    nix::sys::signal::kill(pid, None).is_err()
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "the condition never held");
        std::thread::sleep(Duration::from_millis(10));
    }
}
