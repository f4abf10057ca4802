//! What the caller chooses.

use std::path::PathBuf;

use nix::unistd::geteuid;

/// Where a cluster lives and how it runs.
#[derive(Clone, Debug)]
pub struct Options {
    /// Created if it is missing.
    pub data_dir: PathBuf,
    /// The directory that holds `postgres` and `initdb`, or `None` to search for one.
    pub bin_dir: Option<PathBuf>,
    /// Also listen on this port of 127.0.0.1. This is for tests: any local user can then connect as
    /// the superuser.
    pub tcp_port: Option<u16>,
    /// PostgreSQL settings by name. They cannot turn `fsync` off or change where it listens.
    pub settings: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        Self { data_dir: default_data_dir(), bin_dir: None, tcp_port: None, settings: Vec::new() }
    }
}

/// `/var/lib/edgewise` for root, whose home the database's account could not enter, and otherwise
/// `edgewise` in the user's data directory.
pub fn default_data_dir() -> PathBuf {
    let user_dir = if geteuid().is_root() { None } else { dirs::data_dir() };
    user_dir.unwrap_or_else(|| "/var/lib".into()).join("edgewise")
}
