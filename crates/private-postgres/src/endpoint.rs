//! Where PostgreSQL listens, and the URL that leads there.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Error;
use crate::account::Account;
use crate::data_dir::DataDir;
use crate::error::IoContext;

pub(crate) const SUPERUSER: &str = "edgewise";

/// With no TCP this only names the socket file.
const DEFAULT_PORT: u16 = 5432;
const MAX_SOCKET_PATH_BYTES: usize = if cfg!(target_os = "linux") { 107 } else { 103 };
const LONGEST_SOCKET_NAME: &str = "/.s.PGSQL.65535";

const ESCAPED_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const ESCAPED_IN_PATHS: &AsciiSet = &ESCAPED_IN_NAMES.remove(b'/');

#[derive(Debug)]
pub(crate) struct Endpoint {
    socket_dir: PathBuf,
    is_outside_data_dir: bool,
    tcp_port: Option<u16>,
}

impl Endpoint {
    pub fn prepare(dir: &DataDir, account: &Account, tcp_port: Option<u16>) -> Result<Self, Error> {
        let is_outside_data_dir = !can_hold_socket(&dir.socket_dir());
        let socket_dir =
            if is_outside_data_dir { short_socket_dir(dir)? } else { dir.socket_dir() };
        account.claim_dir(&socket_dir)?;
        Ok(Self { socket_dir, is_outside_data_dir, tcp_port })
    }

    pub fn socket_dir(&self) -> &Path {
        &self.socket_dir
    }

    pub fn socket_lock(&self) -> PathBuf {
        self.socket_dir.join(format!(".s.PGSQL.{}.lock", self.port()))
    }

    fn port(&self) -> u16 {
        self.tcp_port.unwrap_or(DEFAULT_PORT)
    }

    pub fn settings(&self) -> [String; 3] {
        let address = if self.tcp_port.is_some() { "127.0.0.1" } else { "" };
        [
            format!("listen_addresses={address}"),
            format!("port={}", self.port()),
            format!("unix_socket_directories={}", self.socket_dir.display()),
        ]
    }

    pub fn url(&self, database: &str) -> String {
        let database = utf8_percent_encode(database, ESCAPED_IN_NAMES);
        let port = self.port();
        if self.tcp_port.is_some() {
            return format!("postgres://{SUPERUSER}@127.0.0.1:{port}/{database}");
        }
        // `host` overrides `localhost`, which is there because URL parsers want a host after a user.
        let socket_dir = self.socket_dir.to_string_lossy();
        let host = utf8_percent_encode(&socket_dir, ESCAPED_IN_PATHS);
        format!("postgres://{SUPERUSER}@localhost:{port}/{database}?host={host}&sslmode=disable")
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        if self.is_outside_data_dir {
            // If a socket is left in it, the next start uses the same directory again.
            let _ = fs::remove_dir(&self.socket_dir);
        }
    }
}

fn can_hold_socket(dir: &Path) -> bool {
    // Both the server and its clients would read a comma as the start of a second directory.
    dir.to_str().is_some_and(|path| {
        path.len() + LONGEST_SOCKET_NAME.len() <= MAX_SOCKET_PATH_BYTES
            && !path.contains(|c: char| c == ',' || c.is_control())
    })
}

/// Named after the data directory's identity, so that the URL outlives a restart.
fn short_socket_dir(dir: &DataDir) -> Result<PathBuf, Error> {
    let metadata = fs::metadata(dir.path()).context("inspect", dir.path())?;
    let (user, device, inode) = (metadata.uid(), metadata.dev(), metadata.ino());
    Ok(format!("/tmp/edgewise-{user}-{device:x}-{inode:x}").into())
}
