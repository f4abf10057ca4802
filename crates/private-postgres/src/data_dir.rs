//! The data directory and the names of what it holds.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use nix::unistd::geteuid;

use crate::account::Account;
use crate::error::IoContext;
use crate::{Error, files};

/// An existing directory, by its absolute path.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

impl DataDir {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let path = std::path::absolute(path).context("find the data directory", path)?;
        let missing: Vec<&Path> = path.ancestors().take_while(|dir| !dir.exists()).collect();
        fs::create_dir_all(&path).context("create the data directory", &path)?;
        if geteuid().is_root() {
            // A strict umask must not shut the database's account out of what was just made for it.
            missing.into_iter().try_for_each(files::allow_traversal)?;
        }
        path.canonicalize().context("find the data directory", &path).map(Self)
    }

    /// One that holds a cluster.
    pub fn existing(path: &Path) -> Result<Self, Error> {
        let dir = Self(path.to_owned());
        if !files::exists(&dir.cluster())? && !files::exists(&dir.upgraded_cluster())? {
            return Err(Error::NoCluster { dir: dir.0 });
        }
        path.canonicalize().context("find the data directory", path).map(Self)
    }

    /// Opens the way for `account`. Directories above this one are not ours to change.
    pub fn admit(&self, account: &Account) -> Result<(), Error> {
        if account.is_current() || account.can_enter(&self.0)? {
            return Ok(());
        }
        let ancestors: Vec<&Path> = self.0.ancestors().skip(1).collect();
        for ancestor in ancestors.into_iter().rev() {
            if !account.can_enter(ancestor)? {
                return Err(Error::Untraversable {
                    dir: self.0.clone(),
                    ancestor: ancestor.to_owned(),
                    user: account.name(),
                });
            }
        }
        files::allow_traversal(&self.0)
    }

    pub fn write_url(&self, url: &str) -> Result<(), Error> {
        let path = self.url_file();
        let mut file = files::open_private(&path)?;
        file.set_len(0).and_then(|()| writeln!(file, "{url}")).context("write", &path)
    }

    /// Only for a directory that has an owner.
    pub fn read_url(&self) -> Result<String, Error> {
        let path = self.url_file();
        let url = if files::exists(&path)? { fs::read_to_string(&path) } else { Ok(String::new()) };
        match url.context("read", &path)?.trim() {
            "" => Err(Error::Busy { dir: self.0.clone() }),
            url => Ok(url.to_owned()),
        }
    }

    pub fn remove_url(&self) -> Result<(), Error> {
        let path = self.url_file();
        files::tolerate(ErrorKind::NotFound, fs::remove_file(&path)).context("remove", &path)
    }

    /// The major version of PostgreSQL that made the cluster.
    pub fn cluster_version(&self) -> Result<u32, Error> {
        let path = self.cluster().join("PG_VERSION");
        let text = fs::read_to_string(&path).context("read", &path)?;
        text.trim().parse().map_err(io::Error::other).context("read a version from", &path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn cluster(&self) -> PathBuf {
        self.0.join("postgres")
    }

    pub fn unfinished_cluster(&self) -> PathBuf {
        self.0.join("postgres.unfinished")
    }

    pub fn upgraded_cluster(&self) -> PathBuf {
        self.0.join("postgres.upgraded")
    }

    pub fn backups(&self) -> PathBuf {
        self.0.join("backups")
    }

    fn url_file(&self) -> PathBuf {
        self.0.join("url")
    }

    pub fn socket_dir(&self) -> PathBuf {
        self.0.join("socket")
    }

    pub fn log(&self) -> PathBuf {
        self.0.join("postgres.log")
    }

    pub fn owner_lock(&self) -> PathBuf {
        self.0.join("owner.lock")
    }

    pub fn processes_lock(&self) -> PathBuf {
        self.0.join("processes.lock")
    }
}
